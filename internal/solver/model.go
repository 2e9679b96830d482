package solver

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// model is some cells and the rules between them, in the form that propagation works on.
type model struct {
	size     int
	all      grid.DigitSet
	sees     []cellSet // for each cell, those that cannot hold its digit
	peers    [][]int   // the same, as lists
	checks   []check
	watchers [][]int // for each cell, the checks that it is in
}

// check is a propagator: it removes the digits that one part rules out.
type check struct {
	rules.Part
	method   method
	spanSets [][]grid.DigitSet // of a table: for each length of span, the sets that make its total
}

type method uint8

const (
	byPlaces  method = iota // every digit needs a place among the cells
	bySets                  // the cells hold one of some sets of digits
	byPairs                 // a relation
	byTotals                // a weighted sum
	byRows                  // a table
	byFailing               // there are more cells than digits
)

// cellSet has a bit for each cell.
type cellSet [(grid.MaxCells + 63) / 64]uint64

func (s *cellSet) add(cell int)      { s[cell/64] |= 1 << (cell % 64) }
func (s *cellSet) has(cell int) bool { return s[cell/64]>>(cell%64)&1 != 0 }

func newModel(size, cells int, parts []rules.Part) *model {
	m := &model{size: size, all: grid.AllDigits(size), sees: make([]cellSet, cells), peers: make([][]int, cells), watchers: make([][]int, cells)}
	for _, part := range parts {
		if part.Kind == rules.Distinct {
			m.separate(part.Cells)
		}
	}
	for _, part := range parts {
		m.add(part)
	}
	return m
}

// modelOf returns the model of a whole board.
func modelOf(r *rules.Rules) *model {
	var parts []rules.Part
	for _, unit := range r.Shape.Geometry().Units {
		if unit.Kind != grid.Box || r.HasBoxes() {
			parts = append(parts, rules.Part{Kind: rules.Distinct, Cells: unit.Cells})
		}
	}
	for i := range r.Constraints {
		parts = append(parts, r.Constraints[i].Parts...)
	}
	m := newModel(r.Shape.Size(), r.Shape.Cells(), parts)
	for _, part := range impliedSums(r.Shape, parts) {
		m.add(part)
	}
	return m
}

// separate notes that no two of some cells are equal.
func (m *model) separate(cells []int) {
	for _, cell := range cells {
		for _, other := range cells {
			if other != cell && !m.sees[cell].has(other) {
				m.sees[cell].add(other)
				m.peers[cell] = append(m.peers[cell], other)
			}
		}
	}
}

func (m *model) allDiffer(cells []int) bool {
	for i, cell := range cells {
		if slices.ContainsFunc(cells[:i], func(other int) bool { return !m.sees[cell].has(other) }) {
			return false
		}
	}
	return true
}

func (m *model) add(part rules.Part) {
	c := check{Part: part}
	switch part.Kind {
	case rules.Distinct:
		switch {
		case len(part.Cells) > m.size:
			c.method = byFailing
		case part.Sets != nil:
			c.method = bySets
		case len(part.Cells) < m.size:
			return // the peers say it all
		}
	case rules.Relation:
		c.method = byPairs
	case rules.Sum:
		c.method = byTotals
		if isPlainSum(&part) && m.allDiffer(part.Cells) {
			if c.Sets = setsThatMake(m.size, len(part.Cells), part.Total); c.Sets != nil {
				c.method = bySets
			}
		}
	case rules.Table:
		c.method = byRows
		for length := 0; length < len(part.Cells) && part.Total > 0; length++ {
			c.spanSets = append(c.spanSets, setsThatMake(m.size, length, part.Total))
		}
	}
	for _, cell := range part.Cells {
		m.watchers[cell] = append(m.watchers[cell], len(m.checks))
	}
	m.checks = append(m.checks, c)
}

func isPlainSum(part *rules.Part) bool {
	return part.Kind == rules.Sum && !slices.ContainsFunc(part.Weights, func(weight int) bool { return weight != 1 })
}

// mostSets keeps the list for a long cage on a large board from taking longer than it saves.
const mostSets = 600

// setsThatMake lists the sets of so many digits with a total, or returns nil if there are too many.
func setsThatMake(size, count, total int) []grid.DigitSet {
	sets := []grid.DigitSet{}
	var extend func(set grid.DigitSet, highest, count, total int)
	extend = func(set grid.DigitSet, highest, count, total int) {
		switch least := count * (count + 1) / 2; {
		case count > highest || total < least || total > least+count*(highest-count) || len(sets) > mostSets:
		case count == 0:
			sets = append(sets, set)
		default:
			extend(set|1<<highest, highest-1, count-1, total-highest)
			extend(set, highest-1, count, total)
		}
	}
	extend(0, size, count, total)
	if len(sets) > mostSets {
		return nil
	}
	return sets
}

func isSingle(digits grid.DigitSet) bool { return digits&(digits-1) == 0 }
func lowest(digits grid.DigitSet) int    { return bits.TrailingZeros32(uint32(digits)) }
func highest(digits grid.DigitSet) int   { return bits.Len32(uint32(digits)) - 1 }
func countOf(digits grid.DigitSet) int   { return bits.OnesCount32(uint32(digits)) }
