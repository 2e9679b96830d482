package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// This file writes the steps that work on sets of digits.

func (m *machine) differ() {
	step, cells := m.start(1), m.list(1)
	once, twice, placed, failed, least := filled(0), filled(0), filled(0), filled(0), filled(1)
	cells(func(cell words) {
		digits := m.load(cell(0))
		single := whereZero(allButLowest(digits), digits)
		orAndInto(failed, placed, single)
		orInto(placed, single)
		orAndInto(twice, once, digits)
		orInto(once, digits)
		VPMINUW(digits, least, least)
	})
	needed := m.load(step(0))
	orInto(failed, or(without(needed, once), less1(least)))
	hidden := without(needed, twice)
	cells(func(cell words) {
		row := m.row(cell(0))
		digits := load(row)
		digits = without(digits, whereAny(allButLowest(digits), placed))
		own := and(digits, hidden)
		orAndInto(failed, own, less1(own))
		store(or(own, whereZero(own, digits)), row)
	})
	m.end(step, failed)
}

func (m *machine) sets() {
	step, cells := m.start(4), m.list(1)
	meeting, digitsOf, lacking, needed := step(0), step(1), step(2), step(3)
	fitting, possible := filled(0xFFFF), filled(0)
	cells(func(cell words) {
		digits := m.load(cell(0))
		orInto(possible, digits)
		andInto(fitting, m.mapped(digits, meeting))
	})
	fitting = without(fitting, m.mapped(xor(possible, constant(0xFFFF)), meeting))
	kept := m.mapped(fitting, digitsOf)
	store(without(kept, m.mapped(fitting, lacking)), m.row(needed))
	cells(func(cell words) {
		row := m.row(cell(0))
		totalAt(and, row, kept)
	})
	m.end(step, whereZero(fitting, filled(1)))
}

// anyMapped returns a step's row, and the union of its sources.
func (m *machine) anyMapped() (step words, row Mem, union vector) {
	step, sources, union := m.start(2), m.list(2), filled(0)
	sources(func(source words) { orInto(union, m.mapped(m.load(source(0)), source(1))) })
	return step, m.row(step(0)), union
}

func (m *machine) keepAny() {
	step, row, kept := m.anyMapped()
	kept = and(kept, m.row(step(1)))
	store(kept, row)
	m.end(step, whereZero(kept, filled(1)))
}

func (m *machine) setToAny() {
	_, row, union := m.anyMapped()
	store(union, row)
}

func (m *machine) setToAll() {
	step, sources := m.start(2), m.list(2)
	kept := m.load(step(1))
	sources(func(source words) { andInto(kept, m.mapped(m.load(source(0)), source(1))) })
	store(kept, m.row(step(0)))
}

func (m *machine) lock() {
	step, possible := m.start(1), filled(0)
	m.list(1)(func(other words) { orInto(possible, m.load(other(0))) })
	locked := without(m.load(step(0)), possible)
	m.list(1)(func(target words) {
		row := m.row(target(0))
		store(without(load(row), locked), row)
	})
}

func (m *machine) compare() {
	step, changed := m.start(1), filled(0)
	m.list(2)(func(pair words) {
		now, saved := m.load(pair(0)), m.row(pair(1))
		orInto(changed, xor(now, saved))
		store(now, saved)
	})
	store(changed, m.row(step(0)))
}

func (m *machine) pairs() {
	m.start(0)
	cells, once, twice, thrice := m.list(2), filled(0), filled(0), filled(0)
	cells(func(cell words) {
		digits := m.load(cell(0))
		orAndInto(thrice, twice, digits)
		orAndInto(twice, once, digits)
		orInto(once, digits)
	})
	paired := without(twice, thrice)
	cells(func(cell words) {
		marks := m.row(cell(1))
		store(andOr(paired, m.row(cell(0)), load(marks)), marks)
	})
}

func (m *machine) best() {
	step, best := m.start(2), filled(0)
	penalties := loadTable(offsetBy(m.tables, step(1)))
	m.list(3)(func(cell words) {
		others := allButLowest(m.load(cell(0)))
		countIn := func(v vector) vector {
			return shuffle("bitCounts", func(i int) int { return bits.OnesCount(uint(i)) }, and(v, constant(0x0F0F)))
		}
		count := apply(VPMADDUBSW, constant(0x0101), add(countIn(others), countIn(shiftDown(others, 4))))
		penalty := whereZero(m.load(cell(1)), shiftUp(apply(VPSHUFB, count, penalties), 8))
		VPMAXUW(whereAny(others, sub(spread(m.row(cell(2))), penalty)), best, best)
	})
	store(best, m.row(step(0)))
}
