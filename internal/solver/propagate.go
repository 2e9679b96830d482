package solver

import (
	"math/bits"
	"slices"
)

// This file removes the values that the rules exclude, until nothing more follows.

// agenda is what propagation has yet to look at.
type agenda struct {
	placed    []int32  // cells whose digit their peers may still have
	changed   []uint64 // a bit for each variable
	unvisited []uint64 // the same, for those whose clauses have not been visited since
	waiting   []uint64 // a bit for each check
}

func (e *engine) resetAgenda() {
	e.placed = e.placed[:0]
	e.changed, e.waiting = zeroed(e.changed, (len(e.domains)+63)/64), zeroed(e.waiting, (len(e.checks)+63)/64)
	e.unvisited = zeroed(e.unvisited, len(e.changed))
	for index := range e.checks {
		e.waiting[index/64] |= 1 << (index % 64)
	}
	for cell, digits := range e.domains[:e.cells] {
		if digits != 0 && isSingle(digits) {
			e.placed = append(e.placed, int32(cell))
		}
	}
}

// slowWork is the work of a check that should not run while quicker ones wait, such as a wide automaton.
const slowWork = 500

// propagate draws every consequence, the cheapest first. It also reports false when the budget runs out.
func (e *engine) propagate() bool {
	for index, fits := -1, true; fits && e.clearPeers(); {
		e.wake()
		if index >= 0 && e.checks[index].work > slowWork {
			index = -1 // the quick checks come first again
		}
		index = e.nextWaiting(index + 1)
		if index >= 0 {
			fits = e.run(int32(index)) && e.spend(e.checks[index].work)
			continue
		}
		events := len(e.trail)
		if fits = e.visitChanged(); fits && len(e.trail) == events {
			return true
		}
	}
	e.clearAgenda()
	return false
}

// visitChanged visits the clauses of each variable that has changed.
func (e *engine) visitChanged() bool {
	for variable := range members(e.unvisited) {
		if !e.visitClauses(int32(variable)) {
			return false
		}
	}
	clear(e.unvisited)
	return true
}

func (e *engine) clearAgenda() {
	clear(e.waiting)
	clear(e.changed)
	clear(e.unvisited)
	e.placed = e.placed[:0]
}

// nextWaiting takes the next check off those that wait, going round from an index. It returns -1 if there is none.
func (e *engine) nextWaiting(from int) int {
	for {
		skipped := uint64(1)<<(uint(from)%64) - 1
		for word := from / 64; word < len(e.waiting); word++ {
			if checks := e.waiting[word] &^ skipped; checks != 0 {
				e.waiting[word] &^= checks & -checks
				return 64*word + bits.TrailingZeros64(checks)
			}
			skipped = 0
		}
		if from == 0 {
			return -1
		}
		from = 0
	}
}

// wake passes each change on to the variable's checks and clauses.
func (e *engine) wake() {
	for word, changed := range e.changed {
		e.unvisited[word] |= changed
		for e.changed[word] = 0; changed != 0; changed &= changed - 1 {
			for _, w := range e.watchers[64*word+bits.TrailingZeros64(changed)] {
				e.waiting[w.word] |= w.checks
			}
		}
	}
}

func (e *engine) clearPeers() bool {
	domains := e.domains
	for i := 0; i < len(e.placed); i++ {
		cell := e.placed[i]
		digit, peers := domains[cell], e.peers[cell]
		why := reason{byPeer, uint8(lowest(digit)), cell}
		for ; len(peers) > 0; peers = peers[min(len(peers), 64):] {
			var holders uint64 // gathered first, since a branch for each peer is hard to predict
			for at, peer := range peers[:min(len(peers), 64)] {
				holders |= uint64(domains[peer]>>(why.digit%32)&1) << (uint(at) % 64)
			}
			for ; holders != 0; holders &= holders - 1 {
				peer := peers[bits.TrailingZeros64(holders)]
				if domains[peer] == digit {
					return e.keep(peer, ^digit, why)
				}
				e.remove(peer, digit, why)
			}
		}
	}
	e.placed = e.placed[:0]
	return true
}

// run runs one check. While its guard may still be off, it only finds out whether it must be.
func (e *engine) run(index int32) bool {
	c, why := &e.checks[index], reason{kind: byCheck, index: index}
	if c.rule == nil {
		return e.placeAll(index, c.variables, e.all)
	}
	if c.guard != none && e.domains[c.guard] == off {
		return true
	}
	f := &e.frame
	f.resize(len(c.variables))
	has := f.has[:len(c.variables)]
	for i, variable := range c.variables {
		has[i] = e.domains[variable]
	}
	f.needed = 0
	fits := c.rule.filter(f)
	switch {
	case c.guard != none && e.domains[c.guard] != on:
		return fits || e.keep(c.guard, off, why)
	case !fits:
		return e.fail(why)
	}
	for i, variable := range c.variables {
		if e.domains[variable]&^has[i] != 0 && !e.keep(variable, has[i], why) {
			return false
		}
	}
	if c.isSettling {
		e.wake()
		e.waiting[index/64] &^= 1 << (index % 64)
	}
	if f.needed == 0 {
		return true
	}
	cells := e.cellsOf(c)
	return e.placeAll(index, cells, f.needed) && e.confine(index, cells, f.needed)
}

// placeAll puts each of some needed digits into a check's cells, where only one of them can take it.
func (e *engine) placeAll(index int32, cells []int32, needed values) bool {
	var once, twice, placed values
	domains := e.domains
	for _, cell := range cells {
		digits := domains[cell]
		twice |= once & digits
		once |= digits
		placed |= ifSingle(digits)
	}
	if missing := needed &^ once; missing != 0 {
		return e.fail(reason{byPlace, uint8(lowest(missing)), index})
	}
	for hidden := needed &^ twice &^ placed; hidden != 0; hidden &= hidden - 1 {
		digit, at := hidden&-hidden, 0
		why := reason{byPlace, uint8(lowest(hidden)), index}
		for at < len(cells) && domains[cells[at]]&digit == 0 {
			at++
		}
		if at == len(cells) {
			return e.fail(why)
		}
		e.keep(cells[at], digit, why)
	}
	return true
}

// confine takes each digit that must be in a check's cells from the other cells that see all its places.
// Players call this locked candidates.
func (e *engine) confine(index int32, cells []int32, needed values) bool {
	for ; needed != 0; needed &= needed - 1 {
		digit, why := needed&-needed, reason{byLock, uint8(lowest(needed)), index}
		for word := range e.words {
			seen := ^uint64(0)
			for _, cell := range cells {
				lacks := uint64(int64(e.domains[cell]&digit)-1) >> 63 // computed, since a branch here is hard to predict
				seen &= e.sees[cell][word] | -lacks
			}
			if seen == ^uint64(0) && !slices.ContainsFunc(cells, func(cell int32) bool { return e.domains[cell]&digit != 0 }) {
				return e.fail(reason{byPlace, why.digit, index})
			}
			for ; seen != 0; seen &= seen - 1 {
				if cell := int32(64*word + bits.TrailingZeros64(seen)); e.domains[cell]&digit != 0 && !e.keep(cell, ^digit, why) {
					return false
				}
			}
		}
	}
	return true
}
