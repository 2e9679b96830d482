package read

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// fieldsTable is the grammar of a CSV file, and how the rows of a sheet's table are read.
type fieldsTable struct {
	delimiter byte
	width     int // fields in a row
	first     int // the index of the first row with a board
	header    table.Header
	columns   *table.Columns
}

// planCSV returns the plan for the delimiter that makes the widest table, or nil if none makes one.
func (c *chooser) planCSV(isKnown bool) (p *plan, err error) {
	delimiters := ",;\t|"
	if c.needsTable() {
		delimiters += ": "
	}
	var best *fieldsTable
	for _, delimiter := range []byte(delimiters) {
		rows, starts := c.csvRows(delimiter)
		t, start := c.findTable(rows, isKnown || c.needsTable())
		if t == nil || best != nil && !t.isBetterThan(best) {
			continue
		}
		if isMarkdown := delimiter == '|' && rows(start)[0].Kind == value.Null; !isMarkdown || c.needsTable() {
			best, t.delimiter = t, delimiter
			p, err = &plan{grammar: t, start: int64((*starts)[start])}, c.chooseColumns(t, rows)
		}
	}
	return p, err
}

// isBetterThan prefers several columns to one, and then a header to none.
func (t *fieldsTable) isBetterThan(other *fieldsTable) bool {
	return t.width > 1 && (other.width == 1 || other.header.Names == nil && t.header.Names != nil)
}

// csvRows splits the first rows as they are asked for, and keeps where each starts.
func (c *chooser) csvRows(delimiter byte) (fieldRows, *[]int) {
	var rows [][]value.Value
	starts := []int{0}
	return func(index int) []value.Value {
		for len(rows) <= index {
			at := starts[len(rows)]
			fields, next := table.SplitCSV(nil, c.text, at, delimiter, c.final && len(c.text) == len(c.all))
			if next <= at {
				c.starved = c.starved || !c.hasAll()
				return nil
			}
			rows, starts = append(rows, fields), append(starts, next)
		}
		return rows[index]
	}, &starts
}

func (t *fieldsTable) next(r *reader, at int) (end int, err error) {
	r.frame.layout, r.frame.inTable = "table", true
	r.fields, end = table.SplitCSV(r.fields[:0], r.text, at, t.delimiter, r.final)
	switch {
	case end >= 0:
		written := strings.TrimSpace(r.text[at:end])
		if isTableComment(written) { // a grid in comments takes several lines, so look ahead
			if f := r.scanner.Next(at); f.Kind == text.NeedMore {
				return needMore, nil
			} else if f.Kind == text.Boards && f.Boards[0].Layout == cells.Grid {
				r.leave(record.Commented)
			}
		}
		return end, t.read(r, r.fields, written)
	case r.scanner.IsTooLong(at):
		return r.dropLine(at, at+record.Limit/2)
	}
	return needMore, nil
}

func isTableComment(written string) bool {
	return strings.HasPrefix(written, "# ") || strings.HasPrefix(written, "//") || written == "#"
}

// read reads a row of a CSV file or a sheet.
func (t *fieldsTable) read(r *reader, fields []value.Value, written string) error {
	isAnswerList := r.Puzzle != nil && t.width == 1
	switch {
	case t.header.IsRepeatedBy(fields):
		r.skipHeader(written)
		return nil
	case written == "" && isAnswerList:
		return r.emptyAnswer()
	case table.IsEmpty(fields) && written != `""`:
		return nil
	}
	row := t.header.Row(fields)
	if isTableComment(written) && !isAnswerList {
		if puzzle := t.columns.Puzzle.Find(&row); puzzle == nil || t.width == 1 || !r.scanner.Holds(puzzle) {
			if r.scanner.Holds(&row) {
				r.leave(record.Commented)
			}
			r.skip(written)
			return nil
		}
	}
	r.fast.noteRow(&row)
	listed := len(r.out.Records)
	_, err := r.tables.Row(&table.Table{Columns: t.columns}, &row, &r.query)
	r.listRest(&row, listed)
	return err
}
