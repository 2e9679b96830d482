package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
)

// This file writes the steps that work on sums. A row's values are the indexes of its bits.

// deBruijn times a power of two has different top four bits for each power.
const deBruijn = 0x09AF

// indexOf returns the index of each lane's one bit, or 0 if it has none.
func indexOf(bit vector) vector {
	return shuffle("bitIndexes", func(top int) (index int) {
		for int(uint16(deBruijn<<index)>>12) != top {
			index++
		}
		return index
	}, shiftDown(mul(bit, constant(deBruijn)), 12))
}

// bitAt returns the bit with an index, or none for an index above 15.
func bitAt(index vector) vector {
	// Both bytes look in one table, the high byte with eight less. An index with its top bit set gives zero.
	both := mul(lesser(index, constant(16)), constant(0x0101))
	both = apply(VPADDUSB, constant(0x7070), apply(VPSUBB, constant(0x0800), both))
	return shuffle("bitsByIndex", func(i int) int { return 1 << i & 0xFF }, both)
}

func reversed(v vector) vector {
	lows := shuffle("reversedLow", func(i int) int { return int(bits.Reverse8(uint8(i))) }, and(v, constant(0x0F0F)))
	highs := shuffle("reversedHigh", func(i int) int { return int(bits.Reverse8(uint8(i << 4))) }, and(shiftDown(v, 4), constant(0x0F0F)))
	bytes := or(lows, highs)
	return or(shiftUp(bytes, 8), shiftDown(bytes, 8))
}

func (m *machine) mirror() {
	m.start(0)
	m.list(3)(func(item words) {
		store(and(reversed(m.load(item(0))), m.row(item(2))), m.row(item(1)))
	})
}

// atMost works out the least sum in two ways: of each term's lowest value, and with each term of a group
// moved up past the values that the earlier ones took. What either leaves to spare bounds every term.
func (m *machine) atMost() {
	step, terms := m.start(1), m.list(3)
	spare, spareMoved, taken := spread(step(0)), spread(step(0)), filled(0)
	firstFree := func(taken, from vector) vector { return without(add(taken, from), taken) }
	terms(func(term words) {
		low := lowest(m.load(term(0)))
		andInto(taken, spread(term(2)))
		moved := firstFree(taken, low)
		orInto(taken, moved)
		store(taken, m.row(term(1)))
		VPSUBW(indexOf(low), spare, spare)
		VPSUBW(indexOf(moved), spareMoved, spareMoved)
	})
	m.end(step, and(or(spare, spareMoved), constant(0x8000)))
	aboveLow, aboveRun := bitAt(add(spare, constant(1))), bitAt(spareMoved)
	terms(func(term words) {
		row := m.row(term(0))
		values := load(row)
		low := lowest(values)
		// Without this term, the others save at most the top of the run of taken values that its lowest is in.
		afterRun := firstFree(m.load(term(1)), low)
		store(and(and(values, less1(mul(low, aboveLow))), less1(mul(afterRun, aboveRun))), row)
	})
}

// lastPair turns the other open term's mirror by what is left of the total. That is exact modulo 16, and atMost does the rest.
func (m *machine) lastPair() {
	step, terms := m.start(1), m.list(2)
	left, open, mirrors := spread(step(0)), filled(0), filled(0)
	terms(func(term words) {
		values := m.load(term(0))
		others := allButLowest(values)
		VPSUBW(indexOf(whereZero(others, values)), left, left)
		VPADDW(lesser(others, constant(1)), open, open)
		xorInto(mirrors, whereAny(others, m.load(term(1))))
	})
	turn := bitAt(and(add(left, constant(1)), constant(15)))
	inPairs := whereZero(xor(open, constant(2)), filled(0xFFFF))
	terms(func(term words) {
		row := m.row(term(0))
		values, other := load(row), xor(mirrors, m.row(term(1)))
		partners := or(mul(other, turn), apply(VPMULHUW, turn, other))
		store(without(values, whereAny(allButLowest(values), without(inPairs, partners))), row)
	})
}
