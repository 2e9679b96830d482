package text

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/variant"
)

// Array reads a list as one board: of cells, of rows, or of rows as strings. A variant editor's object is one too.
// If it holds other things, what is found has no ground and no size.
func (s *Scanner) Array(v *value.Value) (f cells.Found) {
	if variant.IsDocument(v) {
		return variant.ReadDocument(v, &s.Options)
	}
	if v.Kind != value.List || len(v.Items) < 2 || isTiny(v) {
		return f
	}
	list := make([]cells.Cell, 0, grid.Classic.Cells())
	var rows [][]cells.Cell
	isFlat, smallBoards := true, 0
	for i := range v.Items {
		before, ok := len(list), false
		if list, ok = s.appendCells(list, &v.Items[i]); !ok {
			return f
		}
		row := list[before:]
		rows, isFlat = append(rows, row), isFlat && len(row) == 1 && v.Items[i].Kind != value.List
		smallBoards += smallBoardVote(row)
	}
	switch {
	case smallBoards > 0 || isHalfForeign(list):
	case !isFlat:
		f = s.rowsOfList(rows)
		f.Layout = cells.Array
	case isInReadingOrder(v.Items):
		f, _ = s.Options.ReadAnySize(list, cells.AmongWords, func(f *cells.Found) bool { return f.Ground != cells.None })
		f.Layout = cells.List
	}
	return f
}

// isTiny is a quick test for a list, such as a call's arguments, whose items have too few parts to be even half a 4x4 board.
func isTiny(v *value.Value) bool {
	parts := 0
	for i := 0; i < len(v.Items) && parts < threshold.SmallestBoard/2; i++ {
		item := &v.Items[i]
		if len(item.Items) > 0 && item.Items[0].IsContainer() {
			return false
		}
		parts += max(len(item.Items), len(item.Text), 1)
	}
	return parts < threshold.SmallestBoard/2
}

// isHalfForeign reports whether half or more of what stands in cells' places is something else.
func isHalfForeign(list []cells.Cell) bool {
	foreign := 0
	for _, c := range list {
		if c.Code == cells.Foreign {
			foreign++
		}
	}
	return 2*foreign >= len(list)
}

// isInReadingOrder is false for objects that name their rows and are not a whole board in that order, as a list of moves is not.
func isInReadingOrder(items []value.Value) bool {
	size := cells.SizeOf(len(items))
	for i := range items {
		if row := rowName(&items[i]); row != "" && (size == 0 || row != rowName(&items[i-i%size])) {
			return false
		}
	}
	return true
}

func rowName(cell *value.Value) string {
	return cmp.Or(cell.Member("row"), cell.Member("r"), cell.Member("y"), &value.Value{}).String()
}

// rowsOfList reads rows if most of them are about as long as a board's.
func (s *Scanner) rowsOfList(rows [][]cells.Cell) (f cells.Found) {
	var widths []int
	for _, row := range rows {
		widths = append(widths, len(row))
	}
	slices.Sort(widths)
	usual, narrow := widths[len(widths)/2], widths[len(widths)/4]
	if usual*len(rows) == grid.Classic.Cells() && usual == widths[0] {
		return s.Options.ReadRows(rows, s.Options.Boxes(grid.Classic.Size())) // or 27 rows of 3, whose order is not known
	}
	size := usual
	if !slices.Contains(grid.Sizes, size) || len(rows) == grid.Classic.Size() {
		size = len(rows)
	}
	isRagged := distance(narrow, size) > threshold.CellsAmiss && len(rows) >= size/2
	if !slices.Contains(grid.Sizes, size) || distance(usual, size) > threshold.CellsAmiss || isRagged {
		return f
	}
	return s.Options.ReadRows(rows, s.Options.Boxes(size))
}

// smallBoardVote is 1 for cells that look like a whole 4x4 board, and -1 for those that look like a row of a 16x16.
func smallBoardVote(row []cells.Cell) (vote int) {
	if distance(len(row), threshold.SmallestBoard) > threshold.SmallBoardAmiss {
		return 0
	}
	for _, c := range row {
		if cells.Standard(4).Digit(c.Code) != 0 {
			vote = 1
		} else if cells.Standard(grid.MaxSize).Digit(c.Code) != 0 {
			return -1
		}
	}
	return vote
}

// appendCells appends the cells of a list's item, unless it has more than a row could.
func (s *Scanner) appendCells(list []cells.Cell, v *value.Value) (_ []cells.Cell, ok bool) {
	if own := cmp.Or(v.Member("value"), v.Member("digit")); own != nil && !own.IsContainer() && !s.Holds(v) {
		v = own // an app's cell
	}
	cell := cells.Cell{Text: v.Text, At: v.At, Code: s.codeOf(v)}
	switch {
	case v.Kind == value.Object || len(v.Text) > threshold.LongestRowText:
		return list, false
	case v.Kind == value.List:
		for i, before := 0, len(list); i < len(v.Items); i++ {
			if list, ok = s.appendCells(list, &v.Items[i]); !ok || len(list)-before > threshold.WidestRow {
				return list, false
			}
		}
		return list, true
	case len(v.Text) > threshold.WidestRow && !strings.ContainsAny(v.Text, " ,|"):
		return list, false
	case mayBeRowText(v, cell.Code):
		if r := s.splitRow(v.Text, v.At); r.kind >= rowOrRule && len(r.cells) > 1 {
			for i := 0; i < len(r.cells) && !v.Verbatim; i++ {
				r.cells[i].At = v.At
			}
			return append(list, r.cells...), len(r.cells) <= threshold.WidestRow
		}
		return append(list, cell), !s.mayHoldBoard(v.Text)
	case cell.Code == cells.Foreign:
		cell.Text = v.String()
	}
	return append(list, cell), true
}

// mayBeRowText reports whether a value could be several cells, as 530070000, "53." and "007" are.
func mayBeRowText(v *value.Value, code byte) bool {
	if v.Kind != value.String {
		return code == cells.Foreign && len(v.Text) >= threshold.ShortestRowNumber && !isDecimal(v.Text)
	}
	return len(v.Text) >= threshold.ShortestRowText && (code == cells.Foreign || v.Text[0] == '0')
}

// codeOf returns the code of a value that stands for one cell.
func (s *Scanner) codeOf(v *value.Value) byte {
	switch {
	case v.Kind == value.Hole:
		return cells.Unwritten
	case v.Kind == value.Unreadable:
		return cells.Unreadable
	case v.Kind == value.Null || math.IsNaN(v.Number): // pandas writes a blank as NaN
		return cells.Empty
	case v.Kind == value.Number && v.Text == "":
		return cells.OfNumber(v.Number)
	case v.Kind == value.Number || v.Kind == value.String:
		return s.Options.OfToken(strings.Trim(v.Text, " "))
	}
	return cells.Foreign
}
