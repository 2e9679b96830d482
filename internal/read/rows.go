package read

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// This file has what CSV, JSON Lines and binary tables share.

// readRows reads the rows from an offset on, after any title above them, which is free text.
func (r *reader) readRows(f lineFormat, title, top int) {
	r.readApart(r.src.Text(0, top), title, r.src.Place)
	r.readLines(f, top)
}

// chooseColumns returns the columns that some rows show, or nil.
func (r *reader) chooseColumns(rows []value.Value) *table.Columns {
	if len(rows) == 0 || r.Stop(-1, r.tables.Require(rows)) {
		return nil
	}
	c, err := r.tables.Choose(rows)
	r.Stop(rows[0].At, err)
	return c
}

// fence is what a table that was copied from Markdown has around it.
const fence = "```"

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "//") || line == "#" || line == fence
}

// readComments reads the lines of comment from an offset on, and returns their end. They may be a grid, so they are read together.
func (r *reader) readComments(start int) (end int) {
	for end = start; end-start < record.Limit; r.SkipLines(1) {
		line, next := r.src.Line(end)
		if !isComment(line) && (line != "" || next == end) {
			break
		}
		end = next
	}
	r.tables.Comments(r.src.Text(start, end), start-r.base)
	return end
}

// startRow readies the reader for a row that takes the lines from one offset to another.
func (r *reader) startRow(layout string, start, end int) {
	r.layout = layout
	if r.keep(start); r.Spans {
		r.span = record.NewSpan(start, end)
	}
}
