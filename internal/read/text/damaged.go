package text

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
)

// damagedGrid reads rows that make no board as what is left of one, at the first size at which they are nearly one.
func (s *Scanner) damagedGrid(at int) (f Frame, ok bool) {
	for i, size := range append([]int{9, 25, 16, 12, 10, 8, 6, 4}, s.Context.Usual.Size(), 9) {
		b := &block{Scanner: s, size: size, next: at}
		if anyWidth := i >= len(likeliestSizes); size == 0 || !anyWidth && !b.isMostlyWide() {
			continue
		}
		if f, ok = b.damaged(at); ok || s.starved {
			return f, true
		}
	}
	return f, false
}

func (b *block) isMostlyWide() bool {
	const sample = 3
	wide, seen := 0, 0
	for ; seen < sample && b.row(seen) != nil; seen++ {
		if b.isWide(b.rows[seen].row, b.rows[seen].cells) {
			wide++
		}
	}
	return wide*2 >= seen && wide > 0
}

func (b *block) damaged(at int) (f Frame, ok bool) {
	padding := b.padding()
	if b.row(padding) == nil || padding == b.size {
		return f, false
	}
	if b.isNarrow(padding) && b.isNarrow(padding+1) {
		return b.narrow(padding)
	}
	b.row(padding + b.size)
	if i := slices.IndexFunc(b.rows, isSoft); i >= 0 && !usesBlank(b.rows, &b.rows[i]) {
		b, padding = &block{Scanner: b.Scanner, size: b.size, next: at, softIsGap: true}, 0
		if b.row(0) == nil {
			return f, false
		}
	}
	height := padding + b.damagedHeight(padding)
	for height > padding+1 && height != b.size && isSoft(b.rows[height-1]) {
		height--
	}
	if i := slices.IndexFunc(b.rows[padding+1:height], b.holdsOwnBoard); i >= 0 {
		height = padding + 1 + i
	}
	rows, shape := b.rows[:height], b.Options.Boxes(b.size)
	if b.isOtherThing(rows) || height == 1 && b.isLabels(rows[0].cells) {
		return f, false
	}
	var list []cells.Cell
	var problem *cells.Fault
	if height == b.size {
		list, problem = b.cellsOfBoard(rows, shape)
	}
	if problem != nil || height != b.size {
		list = b.allCells(rows[padding:])
	}
	if len(list) == 0 {
		return f, false
	}
	board := b.Options.Read(list, shape, b.companyOf(rows))
	switch width := len(rows[padding].cells); {
	case width > b.size+1 && width%b.size == 0 && height >= b.size && !rows[padding].fields && len(list) >= shape.Cells():
		board.Fail(board.At, "each row has %d cells; grids side by side are not read, so put one under another", width)
		board.Evidence = b.Options.Read(list[:shape.Cells()], shape, cells.Alone).Evidence
	case padding > 0 && height-padding < b.size:
		board.Fail(board.At, "empty rows around the grid hide where it starts; write 0 in its blank cells")
	case height != b.size:
		board.Fail(board.At, "the grid has %s, but a %s board has %d", record.Plural(height-padding, "row"), shape.Dimensions(), b.size)
	case problem != nil:
		board.Board, board.Fault = grid.Board{}, problem
	case board.Whole():
		board.Fail(board.At, "a blank line or rule falls inside a band of the grid")
	}
	return gridFrame(board, rows[height-1].end), board.Evidence != cells.None
}

// holdsOwnBoard reports whether a line has a whole board, which a damaged line above must not take for its next row.
func (b *block) holdsOwnBoard(r blockRow) bool {
	if b.sheet != nil || len(r.cells) < cells.Fewest || b.isWide(r.row, r.cells) {
		return false
	}
	f := b.words(lineOf(b.text[r.at:r.end]), r.at, r.end)
	return f.Kind == Boards && f.Boards[0].Whole()
}

// isNarrow reports whether a row has fewer cells than that of any board.
func (b *block) isNarrow(index int) bool { return b.row(index) != nil && len(b.rows[index].cells) < 4 }

// narrow reads the rows from first as a board with a cell or three to a line.
func (b *block) narrow(first int) (f Frame, ok bool) {
	height := 1
	for height < 2*b.size*b.size && b.load(first+height, 0) != nil && b.isNarrow(first+height) {
		height++
	}
	rows := b.rows[first : first+height]
	list := b.allCells(rows)
	if len(list) == 0 {
		return f, false
	}
	board := b.Options.Read(list, b.Options.Boxes(b.size), b.companyOf(rows))
	board.Fail(board.At, "found %d lines of %s each; a board is read as one line, or a row to a line", height, record.Plural(len(rows[0].cells), "cell"))
	if board.Evidence != cells.None && (board.Typical || board.Blanks*2 >= board.Cells) {
		return gridFrame(board, rows[height-1].end), true
	}
	// Half of a long column of numbers is passed in one step, or each of its lines would be read a hundred times.
	return Frame{Kind: Prose, End: rows[height/2].end}, height > 2*b.size
}

func (b *block) allCells(rows []blockRow) (list []cells.Cell) {
	for _, r := range rows {
		list = append(list, b.withoutPadding(r.cells)...)
	}
	return list
}

// withoutPadding takes a label, or a sheet's empty columns, off a row.
func (b *block) withoutPadding(list []cells.Cell) []cells.Cell {
	for len(list) > b.size {
		last, before := list[len(list)-1].Code, list[len(list)-2].Code
		if isNote := last == cells.Foreign && before == cells.Empty; last != cells.Empty && !isNote {
			break
		}
		list = list[:len(list)-1]
	}
	for len(list) > b.size && (isFiller(list[0]) || len(list) == b.size+1 && !cells.IsDigit(list[0].Code)) {
		list = list[1:]
	}
	return list
}

func (b *block) companyOf(rows []blockRow) cells.Company {
	first, last := b.withoutPadding(rows[0].cells), rows[len(rows)-1]
	wide, drawn := 0, 0
	for _, r := range rows {
		list := b.withoutPadding(r.cells)
		if difference := len(list) - b.size; max(difference, -difference) <= 1 || difference%b.size == 0 {
			wide++
		}
		if len(list) == b.size && list[b.size-1].At-list[0].At >= b.size && slices.ContainsFunc(list, isWrittenBlank) {
			drawn++ // with its cells set apart, unlike a year or a price
		}
	}
	followsBoard := b.Context.Usual.Size() == b.size
	switch {
	case followsBoard && b.endsInside(last.end) && 3 < len(first) && len(first) < b.size:
		return cells.AmongBoards
	case last.decorated && len(rows)*2 < b.size, wide*2 < len(rows):
		return cells.AmongWords
	case followsBoard && len(first) == b.size, b.size < 9 && drawn*2 >= b.size:
		return cells.AmongBoards
	}
	return cells.Alone
}

// damagedHeight counts the rows from first that belong to one damaged board, so that the next board is not shifted.
func (b *block) damagedHeight(first int) int {
	n, band := b.size, b.Options.Boxes(b.size).BoxHeight()
	// Bands with a row too few or too many are still the bands of one board.
	height, bands := 0, 0
	for ; bands < n/band && b.row(first+height) != nil; bands++ {
		length := b.unbroken(first + height)
		afterWiderGap := bands == 2 && b.rows[first+height].gap.lines > b.rows[first+b.unbroken(first)].gap.lines
		if length < max(band-1, 2) || length > band+1 || afterWiderGap {
			break
		}
		height += length
	}
	if bands == n/band && height >= n-1 && height <= n+1 {
		return height
	}
	height = b.regularRows(first, band)
	for height >= n && height < n+n/2 && !b.goesOn(first) && b.follower(first, first+height) != nil {
		height++
	}
	return height
}

// unbroken counts the rows from first that have no gap between them, up to a board's height.
func (b *block) unbroken(first int) (length int) {
	for length = 1; length < b.size && b.load(first+length, 0) != nil; {
		length++
	}
	return length
}
