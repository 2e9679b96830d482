package solver

import (
	"github.com/sudoku/sudoku/internal/grid"
)

// This file propagates cells that differ and must hold certain digits, such as a unit or a cage.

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

// fitSets keeps the digits of the sets that still fit, and finds places for those that are in all of them.
func (e *domains) fitSets(c *check) bool {
	if len(c.Cells) == 0 {
		return len(c.sets) > 0
	}
	var placed grid.DigitSet
	own := e.scratch[:len(c.Cells)]
	for i, cell := range c.Cells {
		own[i] = e.digits[cell]
		if isSingle(own[i]) {
			placed |= own[i]
		}
	}
	some, needed := matchSets(c.sets, own)
	for _, cell := range c.Cells {
		if !e.keep(cell, some) {
			return false
		}
	}
	needed &^= placed
	return needed == 0 || e.placeAll(c.Cells, needed) && e.confine(c.Cells, needed)
}

// confine takes each digit that must be in some cells from the other cells that see all its places.
// Players call this locked candidates.
func (e *domains) confine(cells []int, needed grid.DigitSet) bool {
	for ; needed != 0; needed &= needed - 1 {
		digit, places := needed&-needed, e.placesOf(lowest(needed))
		for word := range places {
			seen := places[word]
			for _, cell := range cells {
				lacks := uint64(int64(e.digits[cell]&digit)-1) >> 63 // computed, since a branch here is hard to predict
				seen &= e.sees[cell][word] | -lacks
			}
			// If the digit has lost its last place, this is a dead end and any removal is sound.
			if seen != 0 && !e.removeFrom(word, seen, digit, places) {
				return false
			}
		}
	}
	return true
}

// sumSets remembers the lists of sets of digits with a sum, since the same cages come up again and again.
type sumSets map[[3]int][]grid.DigitSet

// thatMake is setsThatMake, for a list that must not be changed.
func (s *sumSets) thatMake(size, count, total int) []grid.DigitSet {
	if total < 0 || total > count*size {
		return []grid.DigitSet{}
	}
	sets, isKnown := (*s)[[3]int{size, count, total}]
	if !isKnown {
		if *s == nil {
			*s = sumSets{}
		}
		sets = setsThatMake(size, count, total)
		(*s)[[3]int{size, count, total}] = sets
	}
	return sets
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
