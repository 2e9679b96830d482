package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/read/value"
)

// ResetSheet gives the scanner a sheet's rows in place of a text. A position
// is then a row's index times the width, plus a column's.
func (s *Scanner) ResetSheet(rows [][]value.Value, width int) {
	s.Reset("", true)
	s.sheet, s.width = rows, width
}

// nextInSheet returns the frame that starts at a row's position.
func (s *Scanner) nextInSheet(at int) Frame {
	if f, ok := s.grid(at); ok {
		return f
	}
	r := s.sheetRow(at)
	f := Frame{Kind: Prose, End: r.end}
	values := s.sheet[at/s.width]
	for i := range values {
		f.Boards = append(f.Boards, s.inString(&values[i], nil, func(b *cells.Found) bool { return b.IsMost() && s.counts(b, r.end) }).Boards...)
	}
	if l := (line{Scanner: s, end: r.end}); f.Boards == nil && r.fields && l.addFlat(r.cells, span{0, s.width}, cells.Alone) {
		for _, found := range l.found {
			f.Boards = append(f.Boards, found.Found)
		}
	}
	switch {
	case f.Boards != nil:
		f.Kind = Boards
		pair(f.Boards)
	case r.kind == rowOrRule:
		f.Kind = Space
	}
	return f
}

func (s *Scanner) sheetRow(at int) *row {
	r := &row{end: at + s.width, fields: true}
	if at/s.width >= len(s.sheet) {
		return r
	}
	values := s.sheet[at/s.width]
	var written []*value.Value
	for column := range s.width {
		cell := cells.Cell{At: at + column, Code: cells.Empty}
		if column < len(values) && values[column].Kind != value.Null {
			cell.Text, cell.Code = values[column].String(), s.codeOf(&values[column])
			written = append(written, &values[column])
		}
		r.cells = append(r.cells, cell)
	}
	switch {
	case len(written) == 1 && len(written[0].String()) >= threshold.FewestFields:
		// A whole row in one cell.
		r = s.splitRow(written[0].String(), 0)
		for i := range r.cells {
			r.cells[i].At = written[0].At
		}
		r.end, r.boxes = at+s.width, nil
		if len(r.cells) > threshold.WidestRow || strings.Contains(written[0].Text, "\n") {
			r.kind = textLine
		}
	case isMostlyCells(r.cells) && !slices.ContainsFunc(written, s.Holds): // a note beside a grid is not checked
		r.classify("0")
	}
	return r
}
