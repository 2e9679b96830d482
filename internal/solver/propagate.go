package solver

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file removes the digits that the rules exclude. Each function reports false at a dead end.

// keep narrows a cell to some digits.
func (e *domains) keep(cell int, digits grid.DigitSet) bool {
	old := e.digits[cell]
	if old&^digits == 0 {
		return true
	}
	return e.narrow(cell, old&digits)
}

func (e *domains) narrow(cell int, digits grid.DigitSet) bool {
	if digits == 0 {
		return false
	}
	e.digits[cell] = digits
	if isSingle(digits) {
		e.placed = append(e.placed, cell)
	}
	if !e.isChanged[cell] {
		e.isChanged[cell], e.changed = true, append(e.changed, cell)
	}
	return true
}

// propagate runs the checks until none removes a digit. It also gives up when the budget runs out.
func (e *domains) propagate() bool {
	alive := e.settle()
	for next := 0; alive && next < len(e.waiting); {
		c := &e.checks[e.waiting[next]]
		e.isWaiting[e.waiting[next]] = false
		next++
		if alive = e.run(c) && e.spend(len(c.Cells)+len(c.Rows)+len(c.Sets)); !alive {
			e.blame(c.Cells...)
		}
		alive = alive && (len(e.changed) == 0 || e.settle())
	}
	for _, index := range e.waiting {
		e.isWaiting[index] = false
	}
	for _, cell := range e.changed {
		e.isChanged[cell] = false
	}
	e.waiting, e.changed, e.placed = e.waiting[:0], e.changed[:0], e.placed[:0]
	return alive
}

// settle takes each placed digit from its peers, and then wakes the checks of the cells that have changed.
func (e *domains) settle() bool {
	for i := 0; i < len(e.placed); i++ {
		cell := e.placed[i]
		digit := e.digits[cell]
		for _, peer := range e.peers[cell] {
			if old := e.digits[peer]; old&digit != 0 && !e.narrow(peer, old&^digit) {
				e.blame(cell, peer)
				return false
			}
		}
	}
	for _, cell := range e.changed {
		e.isChanged[cell] = false
		for _, index := range e.watchers[cell] {
			if !e.isWaiting[index] {
				e.isWaiting[index], e.waiting = true, append(e.waiting, index)
			}
		}
	}
	e.placed, e.changed = e.placed[:0], e.changed[:0]
	return true
}

func (e *domains) run(c *check) bool {
	switch c.method {
	case byPlaces:
		return e.placeAll(c.Cells, e.all)
	case bySets:
		return e.fitSets(c)
	case byPairs:
		a, b := c.Cells[0], c.Cells[1]
		return e.keep(b, partners(&c.Pairs[0], e.digits[a])) && e.keep(a, partners(&c.Pairs[1], e.digits[b]))
	case byTotals:
		return e.fitTotal(c)
	case byRows:
		return e.fitRows(c)
	}
	return false
}

func partners(of *[grid.MaxSize + 1]grid.DigitSet, digits grid.DigitSet) (allowed grid.DigitSet) {
	for ; digits != 0; digits &= digits - 1 {
		allowed |= of[lowest(digits)]
	}
	return allowed
}

// placeAll puts each of some needed digits into the cells, where only one of them can take it.
func (e *domains) placeAll(cells []int, needed grid.DigitSet) bool {
	var once, twice, placed grid.DigitSet
	for _, cell := range cells {
		digits := e.digits[cell]
		twice |= once & digits
		once |= digits
		if isSingle(digits) {
			placed |= digits
		}
	}
	if hidden := needed &^ twice &^ placed; hidden != 0 {
		for _, cell := range cells {
			if own := e.digits[cell] & hidden; own != 0 && (!isSingle(own) || !e.keep(cell, own)) {
				return false
			}
		}
	}
	return needed&^once == 0
}

// matchSets returns the digits that are in some, and in all, of the sets that cells with the given digits could hold.
func matchSets(sets, cells []grid.DigitSet) (some, all grid.DigitSet) {
	var possible, placed grid.DigitSet
	for _, digits := range cells {
		possible |= digits
		if isSingle(digits) {
			placed |= digits
		}
	}
	all = possible
nextSet:
	for _, set := range sets {
		if set&^possible|placed&^set != 0 {
			continue
		}
		for _, digits := range cells {
			if !isSingle(digits) && digits&set&^placed == 0 {
				continue nextSet
			}
		}
		some, all = some|set, all&set
	}
	return some, all
}

func (e *domains) fitSets(c *check) bool {
	if len(c.Cells) == 0 {
		return len(c.Sets) > 0
	}
	var placed grid.DigitSet
	own := e.scratch[:len(c.Cells)]
	for i, cell := range c.Cells {
		own[i] = e.digits[cell]
		if isSingle(own[i]) {
			placed |= own[i]
		}
	}
	some, needed := matchSets(c.Sets, own)
	for _, cell := range c.Cells {
		if !e.keep(cell, some) {
			return false
		}
	}
	needed &^= placed
	return needed == 0 || e.placeAll(c.Cells, needed) && e.confine(c.Cells, needed)
}

// confine takes each digit that must be in some cells from the other cells that see all its places.
func (e *domains) confine(cells []int, needed grid.DigitSet) bool {
	for ; needed != 0; needed &= needed - 1 {
		digit := needed & -needed
		for word := range (len(e.digits) + 63) / 64 {
			seen := ^uint64(0)
			for _, cell := range cells {
				if e.digits[cell]&digit != 0 {
					seen &= e.sees[cell][word]
				}
			}
			// With no place left, the check that follows the last removal finds the dead end.
			for ; seen != 0 && seen != ^uint64(0); seen &= seen - 1 {
				if !e.keep(64*word+bits.TrailingZeros64(seen), ^digit) {
					return false
				}
			}
		}
	}
	return true
}

func (e *domains) fitRows(c *check) bool {
	var allowed, fitted [grid.MaxSize]grid.DigitSet
nextRow:
	for i := range c.Rows {
		row := &c.Rows[i]
		for at, cell := range c.Cells {
			if fitted[at] = e.digits[cell] & row.Digits[at]; fitted[at] == 0 {
				continue nextRow
			}
		}
		inside, outside := e.all, e.all
		if row.Start < row.End {
			var needed grid.DigitSet
			inside, needed = c.matchSpan(fitted[row.Start:row.End])
			outside &^= needed
		}
		for at := range c.Cells {
			if row.Start <= at && at < row.End {
				fitted[at] &= inside
			} else {
				fitted[at] &= outside
			}
			if fitted[at] == 0 {
				continue nextRow
			}
		}
		for at := range c.Cells {
			allowed[at] |= fitted[at]
		}
	}
	for at, cell := range c.Cells {
		if !e.keep(cell, allowed[at]) {
			return false
		}
	}
	return true
}

// matchSpan is matchSets for the cells of a row's span. Without a list of sets, it goes by their least and greatest sums.
func (c *check) matchSpan(cells []grid.DigitSet) (some, all grid.DigitSet) {
	if sets := c.spanSets[len(cells)]; sets != nil {
		return matchSets(sets, cells)
	}
	least, most := 0, 0
	for _, digits := range cells {
		least, most, some = least+lowest(digits), most+highest(digits), some|digits
	}
	if c.Total < least || c.Total > most {
		return 0, 0
	}
	return some, 0
}
