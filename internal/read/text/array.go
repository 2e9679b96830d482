package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/read/variant"
	"github.com/sudoku/sudoku/internal/record"
)

// Array reads a list as one board: of cells, of rows, or of rows as strings. An f-puzzles object is one too.
// If it holds other things, what is found has no evidence and no size.
func (s *Scanner) Array(v *value.Value) (f cells.Found) {
	if variant.IsFPuzzles(v) {
		return variant.ReadFPuzzles(v, &s.Options)
	}
	f = s.list(v)
	if f.Size() != 0 && !f.Whole() && hasHole(v) {
		if other := s.list(new(withLastHoles(*v))); other.Size() != 0 && other.Whole() {
			return other
		}
	}
	return f
}

func hasHole(v *value.Value) bool {
	return v.Kind == value.Hole || slices.ContainsFunc(v.Items, func(item value.Value) bool { return hasHole(&item) })
}

// withLastHoles takes the nothing after a row's last comma for a blank, as people do who write [5,3,,,7,,,,] for nine cells.
func withLastHoles(v value.Value) value.Value {
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = withLastHoles(item)
	}
	if v.EndsInComma && !slices.ContainsFunc(v.Items, func(item value.Value) bool { return item.IsContainer() }) {
		v.Items = append(v.Items, value.Value{Kind: value.Hole, At: v.At})
	}
	return v
}

func (s *Scanner) list(v *value.Value) (f cells.Found) {
	if v.Kind != value.List || len(v.Items) < 2 {
		return f
	}
	list, widths := make([]cells.Cell, 0, min(len(v.Items)*max(len(v.Items[0].Items), 1), 81)), make([]int, 0, min(len(v.Items), 81))
	flat, smallBoards, strays := true, 0, 0
	for i := range v.Items {
		item, before := &v.Items[i], len(list)
		var ok bool
		if list, ok = s.appendCells(list, item); !ok || len(list)-before > widestRow {
			return f
		}
		widths = append(widths, len(list)-before)
		flat = flat && widths[i] == 1 && !item.IsContainer()
		smallBoards += smallBoardVote(list[before:])
		for _, c := range list[before:] {
			if c.Code == cells.Foreign {
				strays++
			}
		}
		if strays > cells.Fewest && strays*2 > len(list) {
			return f // a long list of something else
		}
	}
	switch {
	case smallBoards > 0 || strays*2 >= len(list):
		return f
	case flat:
		f = s.Options.ReadAnySize(list, cells.AmongWords)
		if f.Cells != f.Size()*f.Size() {
			f.Fail(f.At, "the list has %s, but a %s board has %d", record.Plural(f.Cells, "cell"), s.dimensions(f.Size()), f.Size()*f.Size())
		}
	default:
		f = s.rowsOfList(v, list, widths)
	}
	f.Layout = cells.Array
	return f
}

func (s *Scanner) dimensions(size int) string { return s.Options.Boxes(size).Dimensions() }

func (s *Scanner) rowsOfList(v *value.Value, list []cells.Cell, widths []int) (f cells.Found) {
	usualWidth := slices.Sorted(slices.Values(widths))[len(widths)/2]
	size := usualWidth
	if cells.SizeOf(size*size) == 0 || len(widths) == 9 {
		size = len(widths)
	}
	switch {
	case cells.SizeOf(len(list)) > 4 && cells.SizeOf(len(list)) != size && slices.Min(widths) == slices.Max(widths):
		size = cells.SizeOf(len(list)) // cells in bands or boxes, whose order is not known
	case cells.SizeOf(size*size) == 0 || max(usualWidth-size, size-usualWidth) > 1:
		return f
	}
	company := cells.AmongWords
	if size == usualWidth && !slices.ContainsFunc(v.Items, func(item value.Value) bool { return item.Kind != v.Items[0].Kind }) {
		company = cells.Alone
		if size == s.Options.Usual.Size() && len(widths)*2 >= size {
			company = cells.AmongBoards
		}
	}
	f = s.Options.Read(list, s.Options.Boxes(size), company)
	if odd := slices.IndexFunc(widths, func(width int) bool { return width != size }); odd >= 0 {
		s.failRow(&f, v.Items[odd].At, odd, widths[odd])
	} else if len(widths) != size {
		f.Fail(v.At, "the array has %s, but a %s board has %d", record.Plural(len(widths), "row"), s.dimensions(size), size)
	}
	return f
}

func (s *Scanner) failRow(f *cells.Found, at, index, width int) {
	f.Fail(at, "row %d has %s, but a %s board has %d in a row", index+1, record.Plural(width, "cell"), s.dimensions(f.Size()), f.Size())
}

// smallBoardVote is 1 for cells that look like a whole 4x4 board, and -1 for those that look like a row of a 16x16.
func smallBoardVote(row []cells.Cell) (vote int) {
	if len(row) < 13 || len(row) > 19 {
		return 0
	}
	for _, c := range row {
		switch {
		case '1' <= c.Code && c.Code <= '4':
			vote = 1
		case cells.Standard(16).Digit(c.Code) > 4, 'h' <= c.Code|0x20 && c.Code|0x20 <= 'p':
			return -1
		}
	}
	return vote
}

// appendCells appends the cells of a list's item, unless it has more than a row could.
func (s *Scanner) appendCells(list []cells.Cell, v *value.Value) (_ []cells.Cell, ok bool) {
	cell := cells.Cell{Text: v.Text, At: v.At, Code: s.CodeOf(v)}
	const longestRow = 8 * widestRow
	switch {
	case v.Kind == value.Object || len(v.Items) > widestRow || len(v.Text) > longestRow:
		return list, false
	case v.Kind == value.List:
		for i, before := 0, len(list); i < len(v.Items); i++ {
			if list, ok = s.appendCells(list, &v.Items[i]); !ok || len(list)-before > widestRow {
				return list, false
			}
		}
		return list, true
	case v.IsName:
	case len(v.Text) > widestRow && !strings.ContainsAny(v.Text, " ,|"):
		return list, false
	case mayBeRowText(v, cell.Code):
		if r := s.splitRow(v.Text, v.At); r.kind >= softRow && len(r.cells) > 1 {
			for i := 0; i < len(r.cells) && !v.Verbatim; i++ {
				r.cells[i].At = v.At
			}
			return append(list, r.cells...), true
		}
		return append(list, cell), !s.Options.MayHoldBoard(v.Text) && !variant.MayHold(v.Text, &s.Options)
	case cell.Code == cells.Foreign:
		cell.Text = v.String()
	}
	return append(list, cell), true
}

// mayBeRowText reports whether a value could be several cells, as 530070000, "53." and "007" are.
func mayBeRowText(v *value.Value, code byte) bool {
	if v.Kind == value.String && len(v.Text) >= 3 && v.Text[0] == '0' {
		return true
	}
	return code == cells.Foreign && (len(v.Text) >= 9 && !isDecimal(v.Text) || len(v.Text) >= 3 && v.Kind == value.String)
}

// CodeOf returns the code of a value that stands for one cell.
func (s *Scanner) CodeOf(v *value.Value) byte {
	switch {
	case v.Kind == value.Hole:
		return cells.Unwritten
	case v.Kind == value.Null:
		return cells.Empty
	case v.Kind == value.Number && v.Text == "":
		if v.Number != v.Number {
			return cells.Empty // NaN, as pandas writes a blank
		}
		return cells.OfNumber(v.Number)
	case v.Kind == value.Number || v.Kind == value.String:
		text := v.Text
		if len(text) > 0 && len(text) < 4 {
			text = span{0, len(text)}.trim(text, " ").of(text)
		}
		return s.Options.OfToken(text)
	}
	return cells.Foreign
}

// mayBeBoard is false for most lists in which the test would find nothing, and is much quicker than reading them.
func mayBeBoard(v *value.Value) bool {
	const fewest = 8 // two rows of a 4x4
	count := 0
	for i := 0; i < len(v.Items) && count < fewest; i++ {
		switch item := &v.Items[i]; {
		case item.IsContainer():
			count += len(item.Items)
			if len(item.Items) > 0 && item.Items[0].IsContainer() {
				count = fewest
			}
		case len(item.Text) > 2 && (item.Kind == value.String || len(item.Text) >= 9) && !item.IsName:
			count += len(item.Text)
		default:
			count++
		}
	}
	return count >= fewest
}
