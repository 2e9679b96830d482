package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// This file writes the steps that work on sums. A row's values are the indexes of its bits.

// deBruijn times a power of two has different top four bits for each power.
const deBruijn = 0x09AF

// indexOf returns the index of each lane's one bit, or 0 if it has none.
func (m *machine) indexOf(bit vector) vector {
	return m.shuffle("bitIndexes", func(top int) (index int) {
		for int(uint16(deBruijn<<index)>>12) != top {
			index++
		}
		return index
	}, apply(m, VPSRLW, U8(12), m.mul(bit, m.constant(deBruijn))))
}

// bitAt returns the bit with an index, or none for an index above 15.
func (m *machine) bitAt(index vector) vector {
	// Both bytes look in one table, the high byte with eight less. An index with its top bit set gives zero.
	both := m.mul(apply(m, VPMINUW, m.constant(16), index), m.constant(0x0101))
	both = apply(m, VPADDUSB, m.constant(0x7070), apply(m, VPSUBB, m.constant(0x0800), both))
	return m.shuffle("bitsByIndex", func(i int) int { return 1 << i & 0xFF }, both)
}

func (m *machine) reversed(v vector) vector {
	lows := m.shuffle("reversedLow", func(i int) int { return int(bits.Reverse8(uint8(i))) }, m.and(v, m.constant(0x0F0F)))
	highs := m.shuffle("reversedHigh", func(i int) int { return int(bits.Reverse8(uint8(i << 4))) }, m.and(apply(m, VPSRLW, U8(4), v), m.constant(0x0F0F)))
	bytes := m.or(lows, highs)
	return m.or(apply(m, VPSLLW, U8(8), bytes), apply(m, VPSRLW, U8(8), bytes))
}

func (m *machine) mirror() {
	m.start(0)
	m.list(3)(func(item words) {
		m.store(m.and(m.reversed(m.load(m.row(item.at(0)))), m.row(item.at(2))), m.row(item.at(1)))
	})
}

// atMost works out the least sum in two ways: of each term's lowest value, and with each term of a group
// moved up past the values that the earlier ones took. What either leaves to spare bounds every term.
func (m *machine) atMost() {
	step, terms := m.start(1), m.list(3)
	spare, spareMoved, taken := m.spread(step.at(0)), m.spread(step.at(0)), m.filled(0)
	firstFree := func(taken, from vector) vector { return m.without(m.add(taken, from), taken) }
	terms(func(term words) {
		low := m.lowest(m.load(m.row(term.at(0))))
		m.andInto(taken, m.spread(term.at(2)))
		moved := firstFree(taken, low)
		m.orInto(taken, moved)
		m.store(taken, m.row(term.at(1)))
		VPSUBW(m.indexOf(low), spare, spare)
		VPSUBW(m.indexOf(moved), spareMoved, spareMoved)
	})
	m.end(step, m.and(m.or(spare, spareMoved), m.constant(0x8000)))
	aboveLow, aboveRun := m.bitAt(m.add(spare, m.constant(1))), m.bitAt(spareMoved)
	terms(func(term words) {
		row := m.row(term.at(0))
		values := m.load(row)
		low := m.lowest(values)
		// Without this term, the others save at most the top of the run of taken values that its lowest is in.
		afterRun := firstFree(m.load(m.row(term.at(1))), low)
		m.store(m.and(m.and(values, m.less1(m.mul(low, aboveLow))), m.less1(m.mul(afterRun, aboveRun))), row)
	})
}

// lastPair turns the other open term's mirror by what is left of the total. That is exact modulo 16, and atMost does the rest.
func (m *machine) lastPair() {
	step, terms := m.start(1), m.list(2)
	left, open, mirrors := m.spread(step.at(0)), m.filled(0), m.filled(0)
	terms(func(term words) {
		values := m.load(m.row(term.at(0)))
		others := m.allButLowest(values)
		VPSUBW(m.indexOf(m.whereZero(others, values)), left, left)
		VPADDW(apply(m, VPMINUW, m.constant(1), others), open, open)
		m.xorInto(mirrors, m.whereAny(others, m.load(m.row(term.at(1)))))
	})
	turn := m.bitAt(m.and(m.add(left, m.constant(1)), m.constant(15)))
	inPairs := m.whereZero(m.xor(open, m.constant(2)), m.filled(0xFFFF))
	terms(func(term words) {
		row := m.row(term.at(0))
		values, other := m.load(row), m.xor(mirrors, m.row(term.at(1)))
		partners := m.or(m.mul(other, turn), apply(m, VPMULHUW, turn, other))
		m.store(m.without(values, m.whereAny(m.allButLowest(values), m.without(inPairs, partners))), row)
	})
}
