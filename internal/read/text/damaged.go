package text

import (
	"slices"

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
	b.row(padding + b.size)
	if i := slices.IndexFunc(b.rows, isSoft); i >= 0 && !usesBlank(b.rows, &b.rows[i]) {
		if b, padding = (&block{Scanner: b.Scanner, size: b.size, next: at, softIsGap: true}), 0; b.row(0) == nil {
			return f, false
		}
	}
	height := padding + b.damagedHeight(padding)
	for height > padding+1 && height != b.size && isSoft(b.rows[height-1]) {
		height--
	}
	rows := b.rows[:height]
	if b.isOtherThing(rows) || height == 1 && b.isLabels(rows[0].cells) {
		return f, false
	}
	var list []cells.Cell
	var problem *cells.Fault
	if height == b.size {
		list, problem = b.cellsOfBoard(rows, b.Options.Boxes(b.size))
	}
	for i := padding; i < height && (problem != nil || height != b.size); i++ {
		list = append(list, b.withoutPadding(rows[i].cells)...)
	}
	if len(list) == 0 {
		return f, false
	}
	board := b.Options.Read(list, b.Options.Boxes(b.size), b.companyOf(rows))
	board.Layout = cells.Grid
	switch width := len(rows[padding].cells); {
	case width > b.size+1 && width%b.size == 0 && height >= b.size && !rows[padding].fields:
		board.Fail(board.At, "each row has %d cells; grids side by side are not read, so put one under another", width)
		board.Evidence = b.Options.Read(list[:b.size*b.size], b.Options.Boxes(b.size), cells.Alone).Evidence
	case width < 4:
		board.Fail(board.At, "found %d lines of %s each; a board is read as one line, or a row to a line", height, record.Plural(width, "cell"))
	case padding > 0 && height-padding < b.size:
		board.Fail(board.At, "empty rows around the grid hide where it starts; write 0 in its blank cells")
	case height != b.size:
		board.Fail(board.At, "the grid has %s, but a %s board has %d", record.Plural(height-padding, "row"), b.dimensions(b.size), b.size)
	case problem != nil:
		board.Board, board.Fault = cells.Found{}.Board, problem
	case board.Whole():
		board.Fail(board.At, "a blank line or rule falls inside a band of the grid")
	}
	return Frame{Kind: Boards, End: rows[height-1].end, Boards: []cells.Found{board}}, board.Evidence != cells.None
}

// withoutPadding takes a label, or a sheet's empty columns, off a row.
func (b *block) withoutPadding(list []cells.Cell) []cells.Cell {
	for len(list) > b.size && (list[len(list)-1].Code == cells.Empty || list[len(list)-1].Code == cells.Foreign && list[len(list)-2].Code == cells.Empty) {
		list = list[:len(list)-1]
	}
	for len(list) > b.size && (list[0].Code == cells.Empty || list[0].Code == cells.Foreign || len(list) == b.size+1 && !cells.IsDigit(list[0].Code)) {
		list = list[1:]
	}
	return list
}

func (b *block) companyOf(rows []blockRow) cells.Company {
	last, wide := rows[len(rows)-1], 0
	for _, r := range rows {
		if difference := len(b.withoutPadding(r.cells)) - b.size; max(difference, -difference) <= 1 || difference%b.size == 0 {
			wide++
		}
	}
	switch {
	case b.Context.Usual.Size() == b.size && b.final && b.endsInside(last.end) && len(rows[0].cells) < b.size && len(rows[0].cells) > 3:
		return cells.AmongBoards
	case last.decorated && len(rows)*2 < b.size, wide*2 < len(rows):
		return cells.AmongWords
	case b.Context.Usual.Size() != b.size:
	case len(rows[0].cells) == b.size:
		return cells.AmongBoards
	}
	return cells.Alone
}

// damagedHeight counts the rows from first that belong to one damaged board, so that the next board is not shifted.
func (b *block) damagedHeight(first int) int {
	n, band := b.size, b.Options.Boxes(b.size).BoxHeight()
	if len(b.rows[first].cells) < 4 && b.row(first+1) != nil && len(b.rows[first+1].cells) < 4 {
		height := 1 // of a board with a cell or three to a line
		for height < 2*n*n && b.load(first+height, 0) != nil && len(b.rows[first+height].cells) < 4 {
			height++
		}
		return height
	}
	// Bands with a row too few or too many are still the bands of one board.
	height, bands := 0, 0
	for ; bands < n/band && b.row(first+height) != nil; bands++ {
		length := b.unbroken(first + height)
		if length < band-1 || length > band+1 || length < 2 || bands == 2 && b.rows[first+height].gap.lines > b.rows[first+b.unbroken(first)].gap.lines {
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
