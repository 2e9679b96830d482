package read

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// rowFormat is what CSV and JSON Lines share.
type rowFormat struct {
	layout  string
	columns *table.Columns
}

func (f *rowFormat) start(r *reader, _ int) { r.layout = f.layout }
func (f *rowFormat) end(r *reader)          { r.readComments() }

// cut ends a piece at the end of a line, but not of a comment, which may go on.
func (f *rowFormat) cut(_ *reader, text string) int {
	for {
		text = text[:strings.LastIndexByte(text, '\n')+1]
		start := strings.LastIndexByte(text[:max(len(text)-1, 0)], '\n') + 1
		if !isComment(text[start:]) {
			return len(text)
		}
		text = text[:start]
	}
}

// readRows reads the rows from an offset on, after any title above them, which is free text.
func (r *reader) readRows(f lineFormat, title, top int) {
	r.readApart(r.src.Text(title, top), func(at int) record.Place { return r.src.Place(title + at) })
	f.start(r, top)
	r.readLines(f, top)
}

// mostSearched is how many rows without a board a table may start with.
const mostSearched = 1000

// chooseColumns pulls rows until one has a puzzle, and returns the columns and that row, or nil.
// If it may wait, it lets the rows after that settle what the first leaves open.
func (r *reader) chooseColumns(next func() *value.Value, mayWait bool) (c *table.Columns, first *value.Value) {
	var rows []value.Value
	var err error
	for first = next(); first != nil && len(rows) < mostSearched; first = next() {
		rows = append(rows, *first)
		if last := rows[len(rows)-1:]; r.query.Unmatched(last) == "" {
			if c, err = r.tables.Choose(last, &r.query); c != nil || err != nil || r.tables.Holds(first) {
				break
			}
		}
	}
	if first == nil || len(rows) == mostSearched {
		r.Stop(-1, r.tables.Require(rows, &r.query))
		return nil, nil
	}
	for more := 0; mayWait && more < value.MostSampled; more++ {
		if row := next(); row != nil {
			rows = append(rows, *row)
		}
	}
	if mayWait {
		c, err = r.tables.Choose(rows, &r.query)
	}
	r.Stop(first.At, err)
	return c, first
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "//") || line == "#"
}

// addComment notes a line that is a comment, and returns its end. Those in a row may be a grid, so they are read together.
func (r *reader) addComment(start, end int) int {
	if r.comments.End != start || end-r.comments.Start > record.Limit {
		r.readComments()
		r.comments.Start = start
	}
	r.comments.End = end
	r.SkipLines(1)
	return end
}

func (r *reader) readComments() {
	if lines := r.comments; lines.End > lines.Start {
		r.tables.Comments(r.src.Text(lines.Start, lines.End), lines.Start)
	}
	r.comments = record.Range{}
}

// startRow readies the reader for a row that takes the lines from one offset to another.
func (r *reader) startRow(start, end int) {
	r.readComments()
	if r.keep(start); r.Spans {
		r.span = &record.Span{Range: record.Range{Start: start, End: end}}
	}
}
