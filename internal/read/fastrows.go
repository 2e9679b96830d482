package read

import (
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
)

// skipRows is the fast path for binary rows. It counts the flat rows at the start that it can prove to pass, and returns their number.
func (r *reader) skipRows(c *table.Columns, rows []value.Value) (skipped int) {
	isPlain := c != nil && !c.Several && c.Watched == nil && r.cells.FixedSize() == 0
	if !r.SkipValid || r.NoFastPath || !isPlain || !r.fast.sawRow {
		return 0
	}
	// Small batches at first waste little on an input that often fails.
	for most, fitted := 4, r.fitted(); skipped < len(rows); most = min(4*most, kernel.Batch) {
		count := 0
		for count < most && skipped+count < len(rows) && r.copyBoards(c, &rows[skipped+count], fitted, count) {
			count++
		}
		if c.HasAnswer {
			count = fitted.Solved(count)
			r.out.PassedAnswers += count
		} else {
			count = fitted.Valid(count)
		}
		skipped += count
		if count < most {
			break
		}
	}
	r.out.Passed, r.records, r.lines = r.out.Passed+skipped, r.records+skipped, r.lines+skipped
	return skipped
}

// copyBoards copies a row's 9x9 puzzle and answer to a place in a batch, unless the row may have other boards.
func (r *reader) copyBoards(c *table.Columns, row *value.Value, fitted *kernel.Fitted, index int) bool {
	puzzle, answer := row, row
	if len(c.Puzzle) > 0 {
		puzzle, answer = c.Puzzle.Find(row), nil
		if c.HasAnswer {
			answer = c.Answer.Find(row)
		}
		for i := range row.Items {
			if v := &row.Items[i]; v != puzzle && v != answer && r.mayHoldBoard(v) {
				return false
			}
		}
	}
	if puzzle == nil || len(puzzle.Text) != kernel.Cells || c.HasAnswer && (answer == nil || len(answer.Text) != kernel.Cells) {
		return false
	}
	copy(fitted.Board(index, 0)[:], puzzle.Text)
	if c.HasAnswer {
		copy(fitted.Board(index, 1)[:], answer.Text)
	}
	return true
}

func (r *reader) mayHoldBoard(v *value.Value) bool {
	const roundedBoard, shortestRounded = 1e40, len("4.30E+78")
	return v.IsContainer() || v.Kind == value.Cells || v.Number > roundedBoard || len(v.Text) >= shortestRounded && r.scanner.Holds(v)
}
