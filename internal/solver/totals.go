package solver

import (
	"github.com/sudoku/sudoku/internal/grid"
)

// This file propagates a weighted sum: by its bounds, or by subset sums when few cells are open.

// term is an open cell of a sum. Each of its digits adds some excess to the least that the cell can.
type term struct {
	cell, weight int
	base         int // the digit that adds least
}

func (t term) excess(digit int) int { return t.weight * (digit - t.base) }

// mostExactTerms is the open cells up to which every reachable total is worked out. Above it, gaps between them are rare.
const mostExactTerms = 4

// exactBelow is the bits of the word that holds a set of totals.
const exactBelow = 64

// fitTotal keeps the digits with which the cells can still make the total.
func (e *domains) fitTotal(c *check) bool {
	terms, wanted, spread, widest := e.terms[:0], c.Total, 0, 0
	for i, cell := range c.Cells {
		low, high := lowest(e.digits[cell]), highest(e.digits[cell])
		t := term{cell, c.Weights[i], low}
		if t.weight < 0 {
			t.base, high = high, low
		}
		wanted -= t.weight * t.base
		if most := t.excess(high); most > 0 {
			terms, spread, widest = append(terms, t), spread+most, max(widest, most)
		}
	}
	e.terms = terms
	switch {
	case wanted < 0 || wanted > spread:
		return false
	case len(terms) <= mostExactTerms && wanted < exactBelow:
		return e.fitExactly(terms, wanted)
	case widest <= min(wanted, spread-wanted):
		return true
	}
	for _, t := range terms {
		// A cell may add no more than is wanted, nor fall short of its most by more than can be spared.
		digits, step := e.digits[t.cell], max(t.weight, -t.weight)
		above, below := min(wanted/step, e.size), min((spread-wanted)/step, e.size)
		if t.weight < 0 {
			above, below = below, above
		}
		if !e.keep(t.cell, grid.AllDigits(min(lowest(digits)+above, e.size))&^grid.AllDigits(max(highest(digits)-below-1, 0))) {
			return false
		}
	}
	return true
}

// fitExactly keeps the digits with which the terms can make an excess. Sets of sums are bits of a word.
func (e *domains) fitExactly(terms []term, wanted int) bool {
	if len(terms) == 2 && terms[0].weight == terms[1].weight && e.sees[terms[0].cell].has(terms[1].cell) && !e.dropHalf(terms, wanted) {
		return false
	}
	reached := [mostExactTerms + 1]uint64{1}
	for i, t := range terms {
		for digits := e.digits[t.cell]; digits != 0; digits &= digits - 1 {
			reached[i+1] |= reached[i] << uint(t.excess(lowest(digits)))
		}
	}
	goals := uint64(1) << wanted
	for i := len(terms) - 1; i >= 0; i-- {
		t, kept, earlier := terms[i], grid.DigitSet(0), uint64(0)
		for digits := e.digits[t.cell]; digits != 0; digits &= digits - 1 {
			if before := goals >> uint(t.excess(lowest(digits))) & reached[i]; before != 0 {
				kept, earlier = kept|digits&-digits, earlier|before
			}
		}
		if !e.keep(t.cell, kept) {
			return false
		}
		goals = earlier
	}
	return true
}

// dropHalf removes the digit that two cells which must differ would both need.
func (e *domains) dropHalf(terms []term, wanted int) bool {
	a, b := terms[0], terms[1]
	total := wanted/a.weight + a.base + b.base
	if total%2 != 0 || total < 2 {
		return true
	}
	return e.keep(a.cell, ^(1<<(total/2))) && e.keep(b.cell, ^(1<<(total/2)))
}
