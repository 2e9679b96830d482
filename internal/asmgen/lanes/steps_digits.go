package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// This file writes the steps that work on sets of digits.

func (m *machine) differ() {
	step, cells := m.start(1), m.list(1)
	once, twice, placed, failed, least := m.filled(0), m.filled(0), m.filled(0), m.filled(0), m.filled(1)
	cells(func(cell words) {
		digits := m.load(m.row(cell.at(0)))
		single := m.whereZero(m.allButLowest(digits), digits)
		m.orAndInto(failed, placed, single)
		m.orInto(placed, single)
		m.orAndInto(twice, once, digits)
		m.orInto(once, digits)
		VPMINUW(digits, least, least)
	})
	needed := m.load(m.row(step.at(0)))
	m.orInto(failed, m.or(m.without(needed, once), m.less1(least)))
	hidden := m.without(needed, twice)
	cells(func(cell words) {
		row := m.row(cell.at(0))
		digits := m.load(row)
		digits = m.without(digits, m.whereAny(m.allButLowest(digits), placed))
		own := m.and(digits, hidden)
		m.orAndInto(failed, own, m.less1(own))
		m.store(m.or(own, m.whereZero(own, digits)), row)
	})
	m.end(step, failed)
}

func (m *machine) sets() {
	step, cells := m.start(4), m.list(1)
	meeting, digitsOf, lacking, needed := step.at(0), step.at(1), step.at(2), step.at(3)
	fitting, possible := m.filled(0xFFFF), m.filled(0)
	cells(func(cell words) {
		digits := m.load(m.row(cell.at(0)))
		m.orInto(possible, digits)
		m.andInto(fitting, m.mapped(digits, meeting))
	})
	fitting = m.without(fitting, m.mapped(m.xor(possible, m.constant(0xFFFF)), meeting))
	kept := m.mapped(fitting, digitsOf)
	m.store(m.without(kept, m.mapped(fitting, lacking)), m.row(needed))
	cells(func(cell words) {
		row := m.row(cell.at(0))
		m.store(m.and(kept, row), row)
	})
	m.end(step, m.whereZero(fitting, m.filled(1)))
}

// anyMapped returns a step's row, and the union of its sources.
func (m *machine) anyMapped() (step words, row Mem, union vector) {
	step, sources, union := m.start(2), m.list(2), m.filled(0)
	sources(func(source words) { m.orInto(union, m.mapped(m.load(m.row(source.at(0))), source.at(1))) })
	return step, m.row(step.at(0)), union
}

func (m *machine) keepAny() {
	step, row, kept := m.anyMapped()
	kept = m.and(kept, m.row(step.at(1)))
	m.store(kept, row)
	m.end(step, m.whereZero(kept, m.filled(1)))
}

func (m *machine) setToAny() {
	_, row, union := m.anyMapped()
	m.store(union, row)
}

func (m *machine) setToAll() {
	step, sources := m.start(2), m.list(2)
	kept := m.load(m.row(step.at(1)))
	sources(func(source words) { m.andInto(kept, m.mapped(m.load(m.row(source.at(0))), source.at(1))) })
	m.store(kept, m.row(step.at(0)))
}

func (m *machine) lock() {
	step, possible := m.start(1), m.filled(0)
	m.list(1)(func(other words) { m.orInto(possible, m.load(m.row(other.at(0)))) })
	locked := m.without(m.load(m.row(step.at(0))), possible)
	m.list(1)(func(target words) {
		row := m.row(target.at(0))
		m.store(m.without(m.load(row), locked), row)
	})
}

func (m *machine) compare() {
	step, changed := m.start(1), m.filled(0)
	m.list(2)(func(pair words) {
		now, saved := m.load(m.row(pair.at(0))), m.row(pair.at(1))
		m.orInto(changed, m.xor(now, saved))
		m.store(now, saved)
	})
	m.store(changed, m.row(step.at(0)))
}

func (m *machine) pairs() {
	m.start(0)
	cells, once, twice, thrice := m.list(2), m.filled(0), m.filled(0), m.filled(0)
	cells(func(cell words) {
		digits := m.load(m.row(cell.at(0)))
		m.orAndInto(thrice, twice, digits)
		m.orAndInto(twice, once, digits)
		m.orInto(once, digits)
	})
	paired := m.without(twice, thrice)
	cells(func(cell words) {
		marks := m.row(cell.at(1))
		m.store(m.andOr(paired, m.row(cell.at(0)), m.load(marks)), marks)
	})
}

func (m *machine) best() {
	step, best := m.start(2), m.filled(0)
	penalties := m.loadTable(offsetBy(m.tables, step.at(1)))
	m.list(3)(func(cell words) {
		others := m.allButLowest(m.load(m.row(cell.at(0))))
		countIn := func(v vector) vector {
			return m.shuffle("bitCounts", func(i int) int { return bits.OnesCount(uint(i)) }, m.and(v, m.constant(0x0F0F)))
		}
		count := apply(m, VPMADDUBSW, m.constant(0x0101), m.add(countIn(others), countIn(apply(m, VPSRLW, U8(4), others))))
		penalty := m.whereZero(m.load(m.row(cell.at(1))), apply(m, VPSLLW, U8(8), apply(m, VPSHUFB, count, penalties)))
		VPMAXUW(m.whereAny(others, m.sub(m.spread(m.row(cell.at(2))), penalty)), best, best)
	})
	m.store(best, m.row(step.at(0)))
}
