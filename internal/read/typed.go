package read

import (
	"errors"
	"io"
	"slices"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// OpenRows returns the input of a binary table or array. A row's number is its line.
func OpenRows(source value.Rows, format string, o Options) (*Input, error) {
	return open(o, func(r *reader) {
		var c *table.Columns
		done := 0
		r.layout, r.locate = format, func(int) record.Place { return record.Place{Line: max(done, 1), Column: 1} }
		for r.err == nil {
			rows, err := source.Read(mostSearched / 2)
			if rows = withCells(rows); c == nil && !r.hasRecord {
				c = r.chooseTyped(rows)
			}
			for len(rows) > 0 && r.err == nil {
				passed := r.skipRows(c, rows)
				if done += max(passed, 1); passed == 0 && c != nil {
					r.tables.Row(c, &rows[0], &r.query)
				} else if passed == 0 {
					r.tables.Document(&rows[0], &r.query)
				}
				rows = rows[max(passed, 1):]
			}
			if errors.Is(err, io.EOF) {
				return
			}
			r.Stop(-1, err)
		}
	})
}

// withCells gathers the cells of each row, if they have a column each.
func withCells(rows []value.Value) []value.Value {
	var names []string
	for i := 0; len(rows) > 0 && i < len(rows[0].Items); i++ {
		names = append(names, rows[0].Items[i].Key)
	}
	if header := table.NewHeader(names); header.HasCells() {
		rows = slices.Clone(rows)
		for i := range rows {
			rows[i] = header.Row(slices.Clone(rows[i].Items))
		}
	}
	return rows
}

// chooseTyped returns the columns that some rows show, or nil if each is to be read as a document.
func (r *reader) chooseTyped(rows []value.Value) *table.Columns {
	c, first := r.chooseColumns(func() (row *value.Value) {
		if len(rows) > 0 {
			row, rows = &rows[0], rows[1:]
		}
		return row
	}, true)
	if c == nil || c.Pairs[0].Puzzle.Branches() && !r.tables.IsRow(c, first, &r.query) {
		return nil
	}
	return c
}

// skipRows is the fast path for binary rows. It counts some rows at the start that it can prove to pass, and returns their number.
func (r *reader) skipRows(c *table.Columns, rows []value.Value) (count int) {
	if !r.SkipValid || r.NoFastPath || c == nil || len(c.Pairs) != 1 || r.fast.reading.Size != 9 || r.tables.MayNameRules(&rows[0]) {
		return 0
	}
	p, fitted := &c.Pairs[0], r.fitted()
	for ; count < min(len(rows), kernel.Batch); count++ {
		row := &rows[count]
		puzzle, answer := p.Puzzle.Find(row), p.Answer.Find(row)
		if puzzle == nil || len(puzzle.Text) != kernel.Cells || p.HasAnswer && (answer == nil || len(answer.Text) != kernel.Cells) {
			break
		}
		*fitted.Board(count, 0) = [kernel.Cells]byte(bytesOf(puzzle.Text))
		if p.HasAnswer {
			*fitted.Board(count, 1) = [kernel.Cells]byte(bytesOf(answer.Text))
		}
		for i := range row.Items {
			if v := &row.Items[i]; v != puzzle && v != answer && (v.IsContainer() || r.tables.Holds(v)) {
				return r.countPassed(r.prove(count, p.HasAnswer), p.HasAnswer)
			}
		}
	}
	return r.countPassed(r.prove(count, p.HasAnswer), p.HasAnswer)
}
