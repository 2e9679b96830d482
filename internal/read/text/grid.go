package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/threshold"
)

// grid reads the board with one row a line that starts at a position, or what is left of one.
func (s *Scanner) grid(at int) (f Frame, ok bool) {
	if end, ok := s.labelledTable(at); ok {
		return Frame{Kind: Prose, End: end}, true
	}
	if f, ok = s.wholeGrid(at); ok || s.starved {
		return f, true
	}
	if s.isBoardByItself(at) {
		return f, false
	}
	if s.sheet == nil {
		if f, ok = s.unplacedGrid(at); ok || s.starved {
			return f, true
		}
		line, next := s.lineAt(at)
		if bullet, rest := cutBullet(line); bullet != 0 {
			s.bullet = bullet
			defer func() { s.bullet = 0 }()
			if f, ok = s.wholeGrid(at); ok || s.starved {
				return f, true
			}
			// In a damaged grid, it is a blank unless it starts the next row too and is not among the cells.
			if !s.rowAt(at).isRow() || s.rowAt(next).kind == textLine || strings.IndexByte(rest, bullet) >= 0 {
				s.bullet = 0
			}
		}
	}
	if s.isLookingAhead || !s.rowAt(at).isRow() || s.isAboveBoard(at) {
		return f, s.starved
	}
	if f, ok = s.damagedGrid(at); !ok {
		f, ok = s.longTable(at)
	}
	return f, ok || s.starved
}

// longTable passes over many equally wide rows that start no board, since trying each in turn takes a hundred times as long.
// It leaves the last ones, and stops at a row that could be a 9x9 board's.
func (s *Scanner) longTable(at int) (f Frame, ok bool) {
	width, nine := len(s.rowAt(at).cells), cells.Standard(9)
	isNoCell := func(c cells.Cell) bool { return nine.Digit(c.Code) == 0 && !cells.IsBlank(c.Code) }
	var ends []int
	for r := s.rowAt(at); r.kind == cellRow && len(r.cells) == width && len(ends) < threshold.LongTable; at, r = r.end, s.rowAt(r.end) {
		if width == 9 && !slices.ContainsFunc(r.cells, isNoCell) || width >= threshold.SmallestBoard && s.isBoardByItself(at) {
			break
		}
		ends = append(ends, r.end)
	}
	if len(ends) < threshold.LongTable {
		return f, false
	}
	return Frame{Kind: Prose, End: ends[len(ends)-threshold.WidestRow]}, true
}

// labelledTable recognises a square table whose first row and column count alike, and that has no board's size without them.
func (s *Scanner) labelledTable(at int) (end int, ok bool) {
	header := s.rowAt(at).cellsOf(0)
	inner := len(header) - 1
	if inner+1 < threshold.FewestFields || cells.SizeOf(inner*inner) != 0 || !areLabels(header[1:], inner) {
		return 0, false
	}
	b := s.blockAt(at, inner+1)
	for i := 1; i <= inner; i++ {
		if b.row(i) == nil || b.rows[i].cells[0].Code != header[i].Code {
			return 0, false
		}
	}
	return b.rows[inner].end, true
}

// isBoardByItself reports whether a line that may be a row of a 16x16 grid, or a sheet's row, is a whole board.
func (s *Scanner) isBoardByItself(at int) bool {
	if len(s.rowAt(at).cells) < threshold.SmallestBoard {
		return false
	}
	if s.sheet != nil {
		return cells.SizeOf(len(s.rowAt(at).cells)) > 4
	}
	line, end := s.lineAt(at)
	return slices.ContainsFunc(s.words(line, at, end).Boards, func(b cells.Found) bool { return b.Whole() || b.Cells > threshold.WidestRow })
}

// isAboveBoard reports whether a line such as "2024" is the title of a whole board, and not one row too many.
func (s *Scanner) isAboveBoard(at int) bool {
	next := s.rowAt(at).end
	for titles := 1; titles <= threshold.MostTitles && s.rowAt(next).kind == cellRow; titles++ {
		if below, ok := s.wholeGrid(next); ok && below.Kind == Boards {
			b := s.blockAt(at, below.Boards[0].Size())
			return b.row(titles) == nil || b.isTitle(b.rows[0], b.rows[titles]) || hasRules(b.rows)
		}
		next = s.rowAt(next).end
	}
	return false
}

// wholeGrid reads the grid that starts at a position, if nothing in it is amiss.
func (s *Scanner) wholeGrid(at int) (f Frame, ok bool) {
	first := s.rowAt(at)
	for _, size := range cells.Likeliest {
		if !first.isRow() || !first.fits(size) {
			continue
		}
		b := s.blockAt(at, size)
		if f, ok = b.board(); !ok && slices.ContainsFunc(b.rows, mayBeRule) {
			f, ok = b.takingRowsForRules().board()
		}
		if ok {
			return f, true
		}
	}
	return f, false
}

// firstRow finds the one place at which the block can hold a whole board. It never asks whether the board is valid.
func (b *block) firstRow() (first int, ok bool) {
	padding := b.padding()
	switch {
	case b.isColumnLabels(padding):
		return padding + 1, true
	case !b.hasRows(0):
		return 0, false
	case padding == 0:
		return 0, b.endsAt(0) || b.goesOn(0)
	case padding == b.size:
		isBetweenBoards := b.rows[0].fields && !b.rows[0].framed && b.Context.Usual != nil
		return 0, b.follower(0, 0) == nil && !isBetweenBoards // an empty board, and not a sheet's padding
	case b.hasEmptyHeader():
		return 1, b.hasRows(1) && b.endsAt(1)
	case b.follower(0, 0) == nil && !b.Context.touching: // under a board, an empty row may only set the next apart
		return 0, true
	case b.hasRows(padding) && b.endsAt(padding) && !mayBeRule(b.rows[padding+b.size-1]):
		return padding, true
	}
	return 0, b.goesOn(0) && !mayBeRule(b.rows[b.size])
}

// isColumnLabels reports whether a row counts the columns of a board under it. Solved
// boards often all start with 123456789, so in a run of them that row is no label.
func (b *block) isColumnLabels(index int) bool {
	if b.row(index) == nil || !areLabels(b.rows[index].cells, b.size) || !b.hasRows(index+1) {
		return false
	}
	if _, hasBands := b.boxesDrawn(index + 1); !hasBands {
		return false
	}
	next := b.follower(index+1, 0)
	return next == nil || mayBeRule(*next) || areLabels(next.cells, b.size) && !areLabels(b.rows[index+b.size].cells, b.size)
}

// hasEmptyHeader reports whether the block is a Markdown table with nothing in its header.
func (b *block) hasEmptyHeader() bool {
	return b.row(1) != nil && b.rows[1].gap.markdown && mayBeRule(b.rows[0])
}

// board makes a frame of the whole board that the block starts with, if there is one.
func (b *block) board() (f Frame, ok bool) {
	first, ok := b.firstRow()
	if !ok {
		return f, false
	}
	shape, ok := b.boxesDrawn(first)
	rows := b.rows[first : first+b.size]
	if !ok || b.isOtherThing(rows) || hasRules(rows) {
		return f, false
	}
	list := b.cellsOfBoard(rows, shape)
	if list == nil || b.isSmallerBoard(list) {
		return f, false
	}
	board := b.Options.Read(list, shape, cells.InRows)
	if !board.Whole() && !board.Fault.Stops {
		return f, false
	}
	if b.size != 9 && areIrregular(rows) {
		board.Doubt()
	}
	last := rows[b.size-1]
	if f = gridFrame(board, last.end); !b.counts(&f.Boards[0], f.End) {
		return Frame{Kind: Prose, End: f.End}, board.IsRegions
	}
	f.Words = rows[1].decorated || last.decorated
	return f, true
}

// areIrregular reports whether most rows have words around them or uneven groups of cells, as lines of code and logs have.
func areIrregular(rows []blockRow) bool {
	return areMost(rows, func(r blockRow) bool { return r.decorated || r.uneven })
}

func gridFrame(board cells.Found, end int) Frame {
	board.Layout = cells.Grid
	return Frame{Kind: Boards, End: end, Boards: []cells.Found{board}}
}

// hasRules reports whether the rows that may be rules are so, since the other rows mark their blanks differently.
func hasRules(rows []blockRow) bool {
	if !slices.ContainsFunc(rows, mayBeRule) {
		return false
	}
	var used, inside []cells.Cell // by the other rows; a row's first cell may be a label's mark
	for _, r := range rows {
		if !mayBeRule(r) {
			used, inside = append(used, r.cells...), append(inside, r.cells[1:]...)
		}
	}
	return used != nil && slices.ContainsFunc(rows, func(r blockRow) bool {
		isMark := func(c cells.Cell) bool { return c.Code == r.cells[0].Code }
		isOtherMark := func(c cells.Cell) bool { return isWrittenBlank(c) && !isMark(c) }
		return mayBeRule(r) && (!slices.ContainsFunc(used, isMark) || slices.ContainsFunc(inside, isOtherMark))
	})
}

// isOtherThing reports whether some rows are a table of decimal numbers, or 4x4 boards
// on lines. Unless a flag settles it, only their digits tell sixteen of those from one 16x16 grid.
func (b *block) isOtherThing(rows []blockRow) bool {
	votes := 0
	for _, r := range rows {
		votes += smallBoardVote(r.cells)
	}
	size := b.Options.FixedSize()
	wantsGrid := size == 16 || size != 4 && b.Only != nil && *b.Only == cells.Grid
	areDecimals := countOf(rows, func(r blockRow) bool { return r.decimals })*100 > len(rows)*threshold.PercentDecimalRows
	return areDecimals || votes > 0 && !wantsGrid
}

// isSmallerBoard reports whether the cells of a board above 9x9 are those of a smaller one, with labels or a sheet's padding.
func (b *block) isSmallerBoard(list []cells.Cell) bool {
	if b.size <= 9 || b.size == b.Options.FixedSize() {
		return false
	}
	smaller := grid.Sizes[slices.Index(grid.Sizes, b.size)-1]
	var firstColumn, lastColumn []cells.Cell
	for row := range slices.Chunk(list, b.size) {
		firstColumn, lastColumn = append(firstColumn, row[0]), append(lastColumn, row[b.size-1])
	}
	needsSize := func(c cells.Cell) bool { return cells.Standard(b.size).Digit(c.Code) > smaller }
	hasMargin := areLabels(firstColumn[1:], b.size-1) || !slices.ContainsFunc(firstColumn, isWritten) || !slices.ContainsFunc(lastColumn, isWritten)
	return hasMargin && !slices.ContainsFunc(list, needsSize)
}

// boxesDrawn returns the boxes that a board's gaps and bars draw, unless a gap falls inside a band.
func (b *block) boxesDrawn(first int) (grid.Shape, bool) {
	drawn := b.Options.Boxes(b.size)
	if b.Options.Shape != nil {
		return drawn, b.hasBands(first, drawn.BoxHeight())
	}
	if b.rows[first+b.size-1].group == drawn.BoxHeight() {
		drawn = drawn.Transposed()
	}
	if b.hasBands(first, drawn.BoxHeight()) {
		return drawn, true
	}
	return drawn.Transposed(), b.hasBands(first, drawn.BoxWidth())
}

// hasBands reports whether the gaps of a board are alike inside bands of some height, and no narrower between them.
// Those between bands may differ only if no more rows follow, as the wider one may else be the end of a shorter grid.
func (b *block) hasBands(first, height int) bool {
	var inside, between []int
	areAlike := true
	for i := 1; i < b.size; i++ {
		switch g := b.rows[first+i].gap; {
		case i == 1 && g.markdown:
		case i%height == 0:
			between, areAlike = append(between, g.lines), areAlike && g.isLike(b.rows[first+height].gap)
		default:
			inside = append(inside, g.lines)
		}
	}
	if slices.Min(inside) != slices.Max(inside) || slices.Min(between) < inside[0] {
		return false
	}
	return areAlike || inside[0] == 0 && b.row(first+b.size) == nil
}
