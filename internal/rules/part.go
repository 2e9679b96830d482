package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// Kind is one of the primitives.
type Kind uint8

// The primitives.
const (
	Distinct  Kind = iota // no digit repeats
	Relation              // between the digits of two cells
	Sum                   // of the digits times their weights
	Table                 // the digits fit one of its rows; with one cell, that is the cell's allowed digits
	Automaton             // the digits, in the cells' order, are a path through its layers
	Choice                // all the parts of at least one option hold
)

// Part is a primitive on some cells.
type Part struct {
	Kind  Kind
	Cells []int

	Sets    []grid.DigitSet // for Distinct, if not nil: the cells hold all of one of these
	Pairs   *Pairs          // for Relation
	Weights []int           // for Sum
	Rows    []Row           // for Table
	Layers  []Layer         // for Automaton
	Options [][]Part        // for Choice, whose cells are those of them all
	Total   int             // for Sum, and for a Table's rows that have a span
}

// Pairs is, for each digit in either cell of a relation, the digits that the other may hold.
type Pairs [2][grid.MaxSize + 1]grid.DigitSet

// Row is the digits that each cell of a table may hold.
type Row struct {
	Digits []grid.DigitSet
	// The cells from Start to before End, if there are any, also differ and add up to the table's total.
	Start, End int
}

func distinct(cells []int) Part { return Part{Kind: Distinct, Cells: inOrder(cells)} }

func sorted[T cmp.Ordered](items []T) []T {
	items = slices.Clone(items)
	slices.Sort(items)
	return items
}

func inOrder[T cmp.Ordered](items []T) []T { return slices.Compact(sorted(items)) }

func digitsWhere(size int, holds func(digit int) bool) (digits grid.DigitSet) {
	for digit := 1; digit <= size; digit++ {
		if holds(digit) {
			digits |= 1 << digit
		}
	}
	return digits
}

func related(a, b int, pairs *Pairs) Part {
	if a == b {
		return allowed(a, digitsWhere(grid.MaxSize, func(digit int) bool { return pairs[0][digit].Has(digit) }))
	}
	return Part{Kind: Relation, Cells: []int{a, b}, Pairs: pairs}
}

// rowOf returns a row that allows each of so many cells the same digits.
func rowOf(cells int, digits grid.DigitSet) Row {
	return Row{Digits: slices.Repeat([]grid.DigitSet{digits}, cells)}
}

func allowed(cell int, digits grid.DigitSet) Part {
	return Part{Kind: Table, Cells: []int{cell}, Rows: []Row{rowOf(1, digits)}}
}

// sum returns the part in which each cell counts as often as it is listed.
func sum(cells []int, total int) Part {
	p := Part{Kind: Sum, Total: total, Cells: make([]int, 0, len(cells)), Weights: make([]int, 0, len(cells))}
	for _, cell := range sorted(cells) {
		p.addTerm(cell, 1)
	}
	return p
}

func (p *Part) addTerm(cell, weight int) {
	if i := slices.Index(p.Cells, cell); i >= 0 {
		p.Weights[i] += weight
	} else {
		p.Cells, p.Weights = append(p.Cells, cell), append(p.Weights, weight)
	}
}

// equation returns the part in which two lists of cells have the same sum.
func equation(cells, others []int) Part {
	p := sum(cells, 0)
	for _, cell := range others {
		p.addTerm(cell, -1)
	}
	return p
}

// CellsOf returns the cells of some parts, in reading order.
func CellsOf(parts []Part) (cells []int) {
	for _, part := range parts {
		cells = append(cells, part.Cells...)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// text is the same for parts that ask the same.
func (p Part) text() string {
	switch {
	case p.Kind == Choice:
		var options []string
		for _, option := range p.Options {
			var parts []string
			for _, part := range option {
				parts = append(parts, part.text())
			}
			options = append(options, fmt.Sprint(sorted(parts)))
		}
		return fmt.Sprint(sorted(options))
	case p.Kind != Relation:
		return fmt.Sprint(p)
	case p.Cells[0] > p.Cells[1]:
		return fmt.Sprint(p.Cells[1], p.Cells[0], p.Pairs[1])
	}
	return fmt.Sprint(p.Cells[0], p.Cells[1], p.Pairs[0])
}
