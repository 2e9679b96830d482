package canon

import (
	"bytes"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

type simpleLine = [MaxSize]uint8

// simpleForm is the oracle for Form: slow, but fast enough for thousands of 9x9 boards.
//
// It builds the disguise from the top. The first row fixes where the blanks
// go, which leaves few orders of the columns; for each of those, rows are
// placed one by one and given up at the first cell that is worse than the best.
func simpleForm(board grid.Board) grid.Board {
	shape := board.Shape()
	s := simpleSearch{size: shape.Size(), height: shape.BoxHeight(), width: shape.BoxWidth()}
	views := []view{s.viewOf(func(row, column int) int { return board.At(row*s.size + column) })}
	if s.height == s.width {
		views = append(views, s.viewOf(func(row, column int) int { return board.At(column*s.size + row) }))
	}
	s.pattern = simpleLine{2}
	for _, v := range views {
		for row := range s.size {
			if pattern := s.leastPattern(&v.rows[row]); bytes.Compare(pattern[:], s.pattern[:]) < 0 {
				s.pattern = pattern
			}
		}
	}
	for _, s.view = range views {
		for s.first = range s.size {
			if s.leastPattern(&s.rows[s.first]) == s.pattern && !s.emptyRows.standsIn(s.first, 0, s.height) {
				s.orderColumns(0, 0)
			}
		}
	}
	var digits []uint8
	for _, row := range s.best[:s.size] {
		digits = append(digits, row[:s.size]...)
	}
	return grid.FromDigits(shape, digits)
}

func (s lineSet) has(i int) bool { return s>>i&1 != 0 }

// standsIn reports whether an unused empty line before line i would do just as
// well: one in its own group, or, if all of that group is empty, one in another such group.
func (s lineSet) standsIn(i int, used lineSet, groupSize int) bool {
	free, whole, start := s&^used, lineSet(1)<<groupSize-1, i-i%groupSize
	if !free.has(i) {
		return false
	}
	for other := 0; other < start && free>>start&whole == whole; other += groupSize {
		if free>>other&whole == whole {
			return true
		}
	}
	return free&(1<<i-1<<start) != 0
}

// view is the board, or its transpose.
type view struct {
	rows                    [MaxSize]simpleLine
	emptyRows, emptyColumns lineSet
}

type simpleSearch struct {
	size, height, width int
	pattern             simpleLine // 1 where the least first row has a digit

	view
	first   int // the row that goes on top
	columns [MaxSize]int

	best  [MaxSize]simpleLine
	known int // rows of best that have been filled
}

func (s *simpleSearch) viewOf(at func(row, column int) int) view {
	v := view{emptyRows: 1<<s.size - 1, emptyColumns: 1<<s.size - 1}
	for row := range s.size {
		for column := range s.size {
			v.rows[row][column] = uint8(at(row, column))
			if v.rows[row][column] != 0 {
				v.emptyRows, v.emptyColumns = v.emptyRows&^(1<<row), v.emptyColumns&^(1<<column)
			}
		}
	}
	return v
}

// leastPattern puts a row's emptiest stacks first, and the blanks first in each.
func (s *simpleSearch) leastPattern(row *simpleLine) (pattern simpleLine) {
	var counts [MaxSize / 2]int
	for column, digit := range row[:s.size] {
		counts[column/s.width] += int(min(digit, 1))
	}
	slices.Sort(counts[:s.height])
	for stack, count := range counts[:s.height] {
		for i := range count {
			pattern[(stack+1)*s.width-1-i] = 1
		}
	}
	return pattern
}

// following returns the lines that may take position at, after previous.
func (s *simpleSearch) following(at, previous, groupSize int) (from, to int) {
	if at%groupSize == 0 {
		return 0, s.size
	}
	from = previous - previous%groupSize
	return from, from + groupSize
}

// orderColumns tries each order of the columns that gives the first row its pattern.
func (s *simpleSearch) orderColumns(at int, used lineSet) {
	if at == s.size {
		s.placeRow(0, s.first, 0, numbering{})
		return
	}
	from, to := s.following(at, s.columns[max(at-1, 0)], s.width)
	for column := from; column < to; column++ {
		if !used.has(column) && min(s.rows[s.first][column], 1) == s.pattern[at] && !s.emptyColumns.standsIn(column, used, s.width) {
			s.columns[at] = column
			s.orderColumns(at+1, used|1<<column)
		}
	}
}

// numbering numbers the digits in the order in which they appear, which is the least way.
type numbering struct {
	of   [MaxSize + 1]uint8
	last uint8
}

func (s *simpleSearch) placeRow(at, row int, used lineSet, l numbering) {
	var text simpleLine
	better := at >= s.known
	for i, column := range s.columns[:s.size] {
		digit := s.rows[row][column]
		if digit != 0 && l.of[digit] == 0 {
			l.last++
			l.of[digit] = l.last
		}
		text[i] = l.of[digit]
		if !better && text[i] != s.best[at][i] {
			better = text[i] < s.best[at][i]
			if !better {
				return
			}
		}
	}
	if better {
		s.best[at], s.known = text, at+1
	}
	used |= 1 << row
	from, to := s.following(at+1, row, s.height)
	for next := from; next < to; next++ {
		if !used.has(next) && !s.emptyRows.standsIn(next, used, s.height) {
			s.placeRow(at+1, next, used, l)
		}
	}
}
