package rules

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the rules that cover the whole board.

// Groups returns the cells that have each number above 0, in the order of their first cells.
func Groups(numberOf []int) (groups [][]int) {
	indexOf := map[int]int{}
	for cell, number := range numberOf {
		if number <= 0 {
			continue
		}
		if _, ok := indexOf[number]; !ok {
			indexOf[number], groups = len(groups), append(groups, nil)
		}
		groups[indexOf[number]] = append(groups[indexOf[number]], cell)
	}
	return groups
}

func (b *builder) jigsaw(f *Figure) {
	if b.need(len(f.Numbers) == b.Shape.Cells(), "a region for each cell") {
		for _, cells := range Groups(f.Numbers) {
			b.add("the jigsaw region at %s", "", distinct(cells))
		}
	}
}

func (b *builder) diagonal(f *Figure) {
	first, down := f.Cells[0], 1
	if first != 0 {
		down = -1
	}
	if !b.need(first == 0 || first == b.size*(b.size-1), "to start in a corner of column 1") {
		return
	}
	cells := Ray(b.Shape, first/b.size, 0, down, 1)
	b.add("the diagonal "+b.ends(cells), "", distinct(cells))
}

func (b *builder) disjoint(f *Figure) {
	boxes, placeOf := b.Shape, make([]int, b.Shape.Cells())
	if len(f.Numbers) > 0 {
		var err error
		if boxes, err = grid.NewShape(f.Numbers[0], b.size/max(f.Numbers[0], 1)); !b.need(err == nil && boxes.Size() == b.size, "boxes that fit the board") {
			return
		}
	}
	for cell := range placeOf {
		placeOf[cell] = 1 + cell/b.size%boxes.BoxHeight()*boxes.BoxWidth() + cell%boxes.BoxWidth()
	}
	for _, cells := range Groups(placeOf) {
		b.add("the disjoint group at %s", "", distinct(cells))
	}
}

func (b *builder) antiKnight(*Figure) { b.differAt([]offset{{1, -2}, {1, 2}, {2, -1}, {2, 1}}) }
func (b *builder) antiKing(*Figure)   { b.differAt([]offset{{1, -1}, {1, 1}}) }

func (b *builder) differAt(moves []offset) {
	name := "the " + b.figure.Rule + " pair %s"
	for _, pair := range b.pairsApart(moves...) {
		b.add(name, "must differ", distinct(pair[:]))
	}
}

func (b *builder) antiTaxicab(*Figure) {
	for steps := 2; steps <= b.size; steps++ {
		pairs := b.relation(func(x, y int) bool { return x != steps || y != steps })
		demand := fmt.Sprintf("are %d steps apart, so they must not both hold %[1]d", steps)
		for down := 1; down < steps; down++ { // cells in one row or column differ anyway
			for _, pair := range b.pairsApart(offset{down, down - steps}, offset{down, steps - down}) {
				b.add("the cells %s", demand, related(pair[0], pair[1], pairs))
			}
		}
	}
}

// mark is what may stand between two cells.
type mark uint8

const (
	noMark mark = iota
	dot
	letter
)

var marks = map[string]mark{"difference": dot, "ratio": dot, "xv": letter}

type markedPair struct {
	mark          mark
	first, second int
}

// neighbours adds a constraint, under some rule's name, for each pair of side neighbours that lacks some mark.
func (b *builder) neighbours(rule, name, demand string, frees mark, holds func(x, y int) bool) {
	pairs := b.relation(holds)
	for _, pair := range b.pairsApart(offset{0, 1}, offset{1, 0}) {
		if !b.marked[markedPair{frees, pair[0], pair[1]}] {
			b.add(name, demand, related(pair[0], pair[1], pairs)).Rule = rule
		}
	}
}

func (b *builder) nonconsecutive(f *Figure) {
	b.neighbours(f.Rule, "the nonconsecutive neighbours %s", "must not differ by 1", dot, func(x, y int) bool { return apart(x, y) != 1 })
}

func (b *builder) antiConsecutive(f *Figure) {
	b.neighbours(f.Rule, "the neighbours %s", "must not differ by 1", noMark, func(x, y int) bool { return apart(x, y) != 1 })
}

func (b *builder) allRatios(f *Figure) {
	ratios := inOrder(f.Numbers)
	b.neighbours("ratio", "the neighbours %s", "have no dot, so their ratio must not be "+listed(ratios, "or"), dot, func(x, y int) bool {
		return !slices.ContainsFunc(ratios, func(times int) bool { return hasRatio(x, y, times) })
	})
}

func (b *builder) allXV(*Figure) {
	b.neighbours("xv", "the neighbours %s", "have no X or V, so they must not add up to 10 or 5", letter, func(x, y int) bool { return x+y != 10 && x+y != 5 })
}

// groupsOf returns a bit for each of some masks that has a digit.
func groupsOf(masks []int, digit int) (groups int) {
	for i, mask := range masks {
		groups |= mask >> digit & 1 << i
	}
	return groups
}

// inWords writes groups of digits as in "123, 456, 789".
func (b *builder) inWords(masks []int) (words string) {
	for i, mask := range masks {
		if i > 0 {
			words += ", "
		}
		for _, digit := range (grid.DigitSet(mask) & b.digits).Digits() {
			words += grid.Symbols[digit : digit+1]
		}
	}
	return words
}

func (b *builder) globalGroups(f *Figure) {
	if !b.need(len(f.Numbers) <= b.size, "no more groups than digits") {
		return
	}
	demand, rows := "must hold a digit of each of "+b.inWords(f.Numbers), b.placings(f.Numbers)
	for _, corner := range b.pairsApart(offset{1, 1}) {
		square := []int{corner[0], corner[0] + 1, corner[1] - 1, corner[1]}
		var parts []Part
		for _, mask := range f.Numbers {
			var places [][]Part
			for _, cell := range square {
				places = append(places, []Part{allowed(cell, grid.DigitSet(mask))})
			}
			parts = append(parts, b.asTable(places))
		}
		c := b.add("the square at %s", demand, parts...)
		if rows != nil {
			c.onBoard = []Part{{Kind: Table, Cells: square, Rows: rows}}
		}
	}
}

// placings lists the ways to give each of some groups a cell of its own in a square. It gives none if one digit could serve two groups.
func (b *builder) placings(masks []int) []Row {
	rows, seen := []Row{rowOf(4, b.digits)}, 0
	for _, mask := range masks {
		digits := grid.DigitSet(mask) & b.digits
		if seen&mask != 0 || digits == b.digits {
			return nil
		}
		rows, seen = b.placed(rows, digits), seen|mask
	}
	return rows
}

func (b *builder) dutchFlatmates(*Figure) {
	middle := (b.size + 1) / 2
	demand := fmt.Sprintf("may hold %d only under a 1 or over a %d", middle, b.size)
	for cell := range b.Shape.Cells() {
		options := [][]Part{{allowed(cell, b.digits&^(1<<middle))}}
		if above, ok := b.step(cell, offset{-1, 0}); ok {
			options = append(options, []Part{allowed(above, 1<<1)})
		}
		if below, ok := b.step(cell, offset{1, 0}); ok {
			options = append(options, []Part{allowed(below, 1<<b.size)})
		}
		b.add("the cell "+b.Shape.CellName(cell), demand, b.asTable(options))
	}
}

// asTable returns a choice among options that only allow single cells some digits, as a table, which is quicker.
func (b *builder) asTable(options [][]Part) Part {
	table := Part{Kind: Table, Cells: CellsOf(slices.Concat(options...))}
	for _, option := range options {
		row := rowOf(len(table.Cells), b.digits)
		for _, part := range option {
			row.Digits[slices.Index(table.Cells, part.Cells[0])] &= part.Rows[0].Digits[0]
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
