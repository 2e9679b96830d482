package read

import (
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
			rows, err := source.Read(2 * kernel.Batch)
			if rows = withCells(rows); c == nil && !r.hasRecord {
				c = r.chooseColumns(rows)
			}
			for len(rows) > 0 && r.err == nil {
				passed := r.skipRows(c, rows)
				done += max(passed, 1)
				switch r.span = new(record.Span); {
				case passed > 0:
				case c != nil && (!c.Puzzle.Branches() || r.tables.IsRow(c, &rows[0])):
					r.tables.Row(c, &rows[0])
				default:
					r.tables.Document(&rows[0])
				}
				rows = rows[max(passed, 1):]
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

// skipRows is the fast path for binary rows. It counts some rows at the start that it can prove to pass, and returns their number.
func (r *reader) skipRows(c *table.Columns, rows []value.Value) (count int) {
	if !r.SkipValid || r.NoFastPath || c == nil || len(c.Pairs) != 1 || r.fast.last.Puzzle.Size() != 9 || r.fast.last.Named.HasField {
		return 0
	}
	fit := func(v *value.Value, which int) bool {
		return v != nil && len(v.Text) == kernel.Cells && copy(r.fitted.Board(count, which)[:], v.Text) > 0
	}
	for ; count < min(len(rows), kernel.Batch); count++ {
		row := &rows[count]
		puzzle, answer := c.Puzzle.Find(row), c.Answer.Find(row)
		fits := fit(puzzle, 0) && (!c.HasAnswer || fit(answer, 1))
		for i := range row.Items {
			v := &row.Items[i]
			fits = fits && (v == puzzle || v == answer || !v.IsContainer() && !r.tables.Holds(v))
		}
		if !fits {
			break
		}
	}
	return r.prove(count, c.HasAnswer)
}
