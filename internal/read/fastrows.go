package read

import (
	"unsafe"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
)

// skipsRow is the fast path for binary rows. It counts a flat row if it can prove that it passes.
func (r *reader) skipsRow(c *table.Columns, row *value.Value) bool {
	if !r.SkipValid || r.NoFastPath || r.cells.FixedSize() != 0 || c.Several || len(r.out.Readings) == 0 || r.out.Readings[0].Size != 9 || c.Watched != nil {
		return false
	}
	puzzle, answer := row, row
	if len(c.Puzzle) > 0 {
		puzzle, answer = c.Puzzle.Find(row), nil
		if c.HasAnswer {
			answer = c.Answer.Find(row)
		}
		for i := range row.Items {
			if v := &row.Items[i]; v != puzzle && v != answer && (v.IsContainer() || v.Kind == value.Cells || v.Number > 1e40 || len(v.Text) > 8 && r.scanner.Holds(v)) {
				return false
			}
		}
	}
	board := func(v *value.Value) *[kernel.Cells]byte {
		if v == nil || len(v.Text) != kernel.Cells {
			return nil
		}
		return (*[kernel.Cells]byte)(unsafe.Pointer(unsafe.StringData(v.Text)))
	}
	switch p, a := board(puzzle), board(answer); {
	case p != nil && !c.HasAnswer && kernel.Valid(p):
	case p != nil && a != nil && c.HasAnswer && kernel.Solves(p, a):
		r.out.PassedAnswers++
	default:
		return false
	}
	r.out.Passed++
	r.records++
	return true
}
