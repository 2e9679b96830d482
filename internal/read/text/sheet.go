package text

import (
	"slices"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// ResetSheet gives the scanner a sheet's rows in place of a text. A position
// is then a row's index times the width, plus a column's.
func (s *Scanner) ResetSheet(rows [][]value.Value, width int) {
	s.Reset("", true)
	s.sheet, s.width = rows, width
}

// NextInSheet returns the frame that starts at a row's position.
func (s *Scanner) NextInSheet(at int) Frame {
	s.Options.Usual = s.Context.Usual
	if f, ok := s.grid(at); ok {
		return f
	}
	r := s.sheetRow(at)
	f := Frame{Kind: Prose, End: r.end}
	if r.kind == softRow {
		f.Kind = Space
	}
	written := slices.DeleteFunc(slices.Clone(r.cells), func(c cells.Cell) bool { return c.Code == cells.Empty })
	if len(written) > cells.Fewest {
		for _, found := range s.flat(r.cells, span{}, cells.Alone) {
			f.Boards = append(f.Boards, found.Found)
		}
	}
	for i := range s.sheet[at/s.width] {
		f.Boards = append(f.Boards, s.BoardsIn(&s.sheet[at/s.width][i]).Boards...)
	}
	if len(f.Boards) > 0 {
		f.Kind = Boards
		s.pair(&f)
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
			cell.Text, cell.Code = values[column].String(), s.CodeOf(&values[column])
			written = append(written, &values[column])
		}
		r.cells = append(r.cells, cell)
	}
	switch {
	case len(written) == 1 && len(written[0].String()) >= 4:
		// A whole row in one cell.
		r = s.splitRow(written[0].String(), 0)
		for i := range r.cells {
			r.cells[i].At = written[0].At
		}
		r.end, r.boxes = at+s.width, nil
		if len(r.cells) > widestRow {
			r.kind = textLine
		}
	case isMostlyCells(r.cells):
		r.classify("0")
	}
	return r
}
