package engine

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/solver/model"
)

// This file removes the values that the rules exclude, until nothing more follows.

// agenda is what propagation has yet to look at.
type agenda struct {
	placed    []int32  // cells whose digit their peers may still have
	changed   []uint64 // a bit for each variable
	unvisited []uint64 // the same, for those whose clauses have not been visited since
	waiting   []uint64 // a bit for each check
}

func (e *Engine) resetAgenda() {
	e.placed = e.placed[:0]
	e.changed, e.waiting = model.Zeroed(e.changed, (len(e.domains)+63)/64), model.Zeroed(e.waiting, (len(e.Checks)+63)/64)
	e.unvisited = model.Zeroed(e.unvisited, len(e.changed))
	for index := range e.Checks {
		e.waiting[index/64] |= 1 << (index % 64)
	}
	for cell, digits := range e.domains[:e.Cells] {
		if digits != 0 && model.IsSingle(digits) {
			e.placed = append(e.placed, int32(cell))
		}
	}
}

// slowWork is the work of a check that should not run while quicker ones wait, such as a wide automaton.
const slowWork = 500

// Refutes reports whether propagation alone shows that there is no solution.
func (e *Engine) Refutes() bool { return (e.isRefuted || !e.propagate()) && e.Err == nil }

// propagate draws every consequence, the cheapest first. It also reports false when the budget runs out.
func (e *Engine) propagate() bool {
	for index, fits := -1, true; fits && e.clearPeers(); {
		e.wake()
		if index >= 0 && e.Checks[index].Work > slowWork {
			index = -1 // the quick checks come first again
		}
		index = e.nextWaiting(index + 1)
		if index >= 0 {
			fits = e.run(int32(index)) && e.spend(e.Checks[index].Work)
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
func (e *Engine) visitChanged() bool {
	for variable := range model.Members(e.unvisited) {
		if !e.visitClauses(int32(variable)) {
			return false
		}
	}
	clear(e.unvisited)
	return true
}

func (e *Engine) clearAgenda() {
	clear(e.waiting)
	clear(e.changed)
	clear(e.unvisited)
	e.placed = e.placed[:0]
}

// nextWaiting takes the next check off those that wait, going round from an index. It returns -1 if there is none.
func (e *Engine) nextWaiting(from int) int {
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
func (e *Engine) wake() {
	for word, changed := range e.changed {
		e.unvisited[word] |= changed
		for e.changed[word] = 0; changed != 0; changed &= changed - 1 {
			for _, w := range e.Watchers[64*word+bits.TrailingZeros64(changed)] {
				e.waiting[w.Word] |= w.Checks
			}
		}
	}
}

func (e *Engine) clearPeers() bool {
	domains := e.domains
	for i := 0; i < len(e.placed); i++ {
		cell := e.placed[i]
		digit, peers := domains[cell], e.Peers[cell]
		why := reason{byPeer, uint8(model.Lowest(digit)), cell}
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
func (e *Engine) run(index int32) bool {
	c, why := &e.Checks[index], reason{kind: byCheck, index: index}
	if c.Rule == nil {
		return e.placeAll(index, c.Variables, e.All)
	}
	if c.Guard != model.None && e.domains[c.Guard] == model.Off {
		return true
	}
	f := &e.frame
	f.Resize(len(c.Variables))
	has := f.Has[:len(c.Variables)]
	for i, variable := range c.Variables {
		has[i] = e.domains[variable]
	}
	f.Needed = 0
	fits := c.Rule.Filter(f)
	switch {
	case c.Guard != model.None && e.domains[c.Guard] != model.On:
		return fits || e.keep(c.Guard, model.Off, why)
	case !fits:
		return e.fail(why)
	}
	for i, variable := range c.Variables {
		if e.domains[variable]&^has[i] != 0 && !e.keep(variable, has[i], why) {
			return false
		}
	}
	if c.IsSettling {
		e.wake()
		e.waiting[index/64] &^= 1 << (index % 64)
	}
	if f.Needed == 0 {
		return true
	}
	cells := e.CellsOf(c)
	return e.placeAll(index, cells, f.Needed) && e.confine(index, cells, f.Needed)
}

// placeAll puts each of some needed digits into a check's cells, where only one of them can take it.
func (e *Engine) placeAll(index int32, cells []int32, needed values) bool {
	var once, twice, placed values
	domains := e.domains
	for _, cell := range cells {
		digits := domains[cell]
		twice |= once & digits
		once |= digits
		placed |= model.IfSingle(digits)
	}
	if missing := needed &^ once; missing != 0 {
		return e.fail(reason{byPlace, uint8(model.Lowest(missing)), index})
	}
	for hidden := needed &^ twice &^ placed; hidden != 0; hidden &= hidden - 1 {
		digit, at := hidden&-hidden, 0
		why := reason{byPlace, uint8(model.Lowest(hidden)), index}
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
func (e *Engine) confine(index int32, cells []int32, needed values) bool {
	for ; needed != 0; needed &= needed - 1 {
		digit, why := needed&-needed, reason{byLock, uint8(model.Lowest(needed)), index}
		for word := range e.Words {
			seen := ^uint64(0)
			for _, cell := range cells {
				lacks := uint64(int64(e.domains[cell]&digit)-1) >> 63 // computed, since a branch here is hard to predict
				seen &= e.Sees[cell][word] | -lacks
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
