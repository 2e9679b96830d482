package text

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/record"
)

// damagedGrid reads rows that make no board as what is left of one. It tries the sizes that the rows are wide enough
// for, from the largest since a sheet pads its rows, and then those that they may have lost or gained cells from.
func (s *Scanner) damagedGrid(at int) (f Frame, ok bool) {
	if f, ok = s.narrow(at); !ok {
		f, ok = s.sideBySide(at)
	}
	for _, size := range []int{9, 25, 16, 12, 10, 8, 6, 4} {
		if b := s.blockAt(at, size); !ok && b.startsWide() {
			f, ok = b.damaged()
		}
	}
	for _, size := range []int{s.Context.Usual.Size(), 9} {
		if !ok && size != 0 {
			f, ok = s.blockAt(at, size).damaged()
		}
	}
	return f, ok
}

// startsWide reports whether the first rows have a board's cells, or at least half of them do.
func (b *block) startsWide() bool {
	b.row(threshold.SampledRows - 1)
	return !areMost(b.rows, func(r blockRow) bool { return !r.fits(b.size) })
}

// damaged makes a frame of the rows that the block starts with, if they count as what is left of a board.
func (b *block) damaged() (f Frame, ok bool) {
	padding := b.padding()
	if b.row(padding+1) == nil || padding == b.size {
		return f, false
	}
	b.row(padding + b.size)
	if hasRules(b.rows) {
		return b.takingRowsForRules().damaged()
	}
	height := padding + b.damagedHeight(padding)
	rows := b.rows[:height]
	for len(rows) != b.size && mayBeRule(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	if len(rows) == padding+1 || b.isOtherThing(rows) {
		return f, false
	}
	f = gridFrame(b.diagnose(rows, padding), rows[len(rows)-1].end)
	board := &f.Boards[0]
	if areIrregular(rows) {
		board.Doubt()
		board.Company = cells.AmongWords
	}
	return f, b.counts(board, f.End)
}

// diagnose says what is wrong with some rows, of which the first may be a sheet's padding.
func (b *block) diagnose(rows []blockRow, padding int) cells.Found {
	shape := b.Options.Boxes(b.size)
	var lists [][]cells.Cell
	for _, r := range rows[padding:] {
		lists = append(lists, withoutPadding(r.cells, b.size))
	}
	list := b.cellsOfBoard(rows, shape)
	if list != nil {
		lists = slices.Collect(slices.Chunk(list, b.size))
	}
	if areMost(lists, func(row []cells.Cell) bool { return distance(len(row), b.size) > threshold.CellsAmiss }) {
		return cells.Found{} // these are not the rows of a board of this size
	}
	board := b.Options.ReadRows(lists, shape)
	switch {
	case !board.Whole() && (padding == 0 || len(lists) >= b.size):
	case b.hasEmptyHeader():
		board.Fail(board.At, "either the table's empty header is the board's first row, or a row is lost; write 0 in the blank cells of the first row, or add the lost row")
	case list != nil && padding == 0:
		board.Fail(board.At, "a blank line or rule falls inside a band of the grid")
	default:
		board.Fail(board.At, "empty rows or columns around the grid hide where it starts; write 0 in its blank cells")
	}
	return board
}

// sideBySide recognises rows that are a few boards wide, and only one board high.
func (s *Scanner) sideBySide(at int) (f Frame, ok bool) {
	width := len(s.rowAt(at).cells)
	for _, size := range cells.Likeliest {
		b := s.blockAt(at, size)
		if width < 2*size || b.row(size-1) == nil || b.follower(0, 0) != nil {
			continue
		}
		var left []cells.Cell
		for _, r := range b.rows[:size] {
			if len(r.cells) == width {
				left = append(left, r.cells[:size]...)
			}
		}
		if board, ok := s.typicalBoard(left, size); ok && (size == 9 || b.isLaidOutAsGrid()) {
			board.Fail(board.At, "each row has %d cells; grids side by side are not read, so put one under another", width)
			return gridFrame(board, b.rows[size-1].end), true
		}
	}
	return f, false
}

// isLaidOutAsGrid reports whether a board's first rows are regular, and have gaps only between bands.
func (b *block) isLaidOutAsGrid() bool {
	_, hasBands := b.boxesDrawn(0)
	return hasBands && !areIrregular(b.rows[:b.size])
}

// typicalBoard reports whether cells in a layout that is not read are plainly a whole board.
func (s *Scanner) typicalBoard(list []cells.Cell, size int) (board cells.Found, ok bool) {
	if len(list) != size*size {
		return board, false
	}
	board = s.Options.Read(list, s.Options.Boxes(size), cells.InRows)
	return board, board.Whole() && board.Typical
}

// narrow reads lines with fewer cells than any board's row. If they hold a 9x9 board, it is in a form that is not read.
// Otherwise they are passed in one step, so that each line of a long column of numbers is not read 81 times.
func (s *Scanner) narrow(at int) (f Frame, ok bool) {
	whole, width := grid.Classic.Cells(), len(s.rowAt(at).cells)
	isNarrow := func(r *row) bool {
		return r.kind == cellRow && !r.decorated && len(r.cells) == width && width < threshold.FewestFields
	}
	var list []cells.Cell
	for r := s.rowAt(at); isNarrow(r) && len(list) < 2*whole; r = s.rowAt(r.end) {
		list, f.End = append(list, r.cells...), r.end
	}
	if board, ok := s.typicalBoard(list, grid.Classic.Size()); ok {
		board.Fail(board.At, "found %d lines of %s each; a board is read as one line, or a row to a line", whole/width, record.Plural(width, "cell"))
		return gridFrame(board, f.End), true
	}
	return Frame{Kind: Prose, End: f.End}, len(list) >= threshold.AboutHalf
}

// damagedHeight counts the rows from first that belong to one damaged board, so that the next board is not shifted.
// It takes the rows between two gaps together, for as long as they leave the board no more than a row too high.
func (b *block) damagedHeight(first int) int {
	height, widestGap := b.unbroken(first), 0
	for height < b.size && b.row(first+height) != nil {
		length, gap := b.unbroken(first+height), b.rows[first+height].gap.lines
		isTooHigh := length == b.size || height+length > b.size+1
		isSetApart := height > b.size/2 && widestGap > 0 && gap > widestGap
		if isTooHigh || isSetApart || b.startsOwnBoard(first+height) {
			return height
		}
		height, widestGap = height+length, max(widestGap, gap)
	}
	if height == b.size && !b.goesOn(first) {
		for b.follower(first, height-b.size) != nil {
			height++
		}
	}
	return height
}

// startsOwnBoard reports whether a whole board of any size starts at a row, and is not made of the rows of two grids.
func (b *block) startsOwnBoard(index int) bool {
	first, second := b.rows[index], b.row(index+1)
	isAfterTitle := b.isTitle(first, b.rows[index-1])
	if second == nil || !isAfterTitle && first.gap.lines <= second.gap.lines {
		return false
	}
	f, ok := b.wholeGrid(first.at)
	if !ok || isAfterTitle {
		return ok
	}
	end := index + 1
	for b.row(end) != nil && b.rows[end].at < f.End {
		end++
	}
	isInside := func(edge gap) bool {
		return slices.ContainsFunc(b.rows[index+1:end], func(r blockRow) bool { return r.gap.isLike(edge) })
	}
	return b.row(end) == nil || !isInside(first.gap) && !isInside(b.rows[end].gap)
}

// unbroken counts the rows from first that have no gap between them, up to a board's height.
func (b *block) unbroken(first int) int {
	length := 1
	for length < b.size && b.load(first+length, 0) != nil {
		length++
	}
	return length
}
