package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// avx512Sweep is what a sweep carries from box to box.
type avx512Sweep struct {
	singles vectors

	changed, faults vector // non-zero in a lane once that has happened
	least           vector // the lowest cell, so zero once one has no candidate
}

func writeSweepAVX512() {
	begin("sweep", "func(cells *[81][32]uint16, scratch *[99][32]uint16) (changed, dead uint32)",
		"removes candidates once in every box. It returns the lanes in which a triad changed, and those without a solution.")
	cells, scratch := parameter("cells"), parameter("scratch")
	gatherTriads(cells.from(0), scratch, func(vector) {})

	start := firstBox(cells, scratch)
	s := avx512Sweep{
		singles: scratch.from(singlesOfBox),
		changed: filled(0),
		faults:  filled(0),
		least:   filled(allDigits),
	}
	eachBox(start, s.box)
	dead, empty := nonZeroLanes(s.faults), nonZeroLanes(s.least)
	NOTL(empty)
	ORL(empty, dead)
	Store(nonZeroLanes(s.changed), Return("changed"))
	Store(dead, Return("dead"))
	leave()
}

func (s avx512Sweep) box(b box) {
	var inColumn [3]vector
	for k := range inColumn {
		inColumn[k] = b.allowed(k, b.columnTriad)
	}
	var candidates, placed tally
	for row := range 3 {
		inRow := b.allowed(row, b.rowTriad)
		for column := range 3 {
			i := row*3 + column
			digits := logic(first&second&third, load(b.cell(i)), inRow, inColumn[column])
			store(digits, b.cell(i))
			single := masked(VPTESTNMW, less1(digits), digits, digits)
			store(single, s.singles.at(i))
			candidates.count(digits)
			placed.count(single)
		}
	}
	orInto(s.faults, placed.twice)
	orDifferenceInto(s.faults, candidates.once, constant(allDigits))
	hidden := xor(candidates.twice, constant(allDigits))
	free := xor(placed.once, constant(allDigits))

	for row := range 3 {
		var cells [3]vector
		for column := range cells {
			i := row*3 + column
			digits := load(b.cell(i))
			cells[column] = andOr(ifShared(digits, hidden, free), digits, s.singles.at(i))
			store(cells[column], b.cell(i))
			VPMINUW(cells[column], s.least, s.least)
			if row == 2 {
				s.update(b.columnTriad(0, column), or3(load(b.cell(column)), load(b.cell(3+column)), cells[column]))
			}
		}
		s.update(b.rowTriad(0, row), or3(cells[0], cells[1], cells[2]))
	}
}

func (s avx512Sweep) update(triad Mem, digits vector) {
	orDifferenceInto(s.changed, digits, triad)
	store(digits, triad)
}

// tally is the digits seen at least once, and at least twice, among some cells.
type tally struct {
	once, twice vector
	waiting     vector // a cell that will be counted together with the next
}

func orDifferenceInto(total, a, b Op) { VPTERNLOGD(orWithXor, b, a, total) }

// ifShared returns wanted where it meets digits.
func ifShared(digits, wanted, otherwise vector) vector {
	shared, result := K(), ZMM()
	VPTESTMW(wanted, digits, shared)
	VMOVDQA64(otherwise, result)
	VMOVDQU16(wanted, shared, result)
	return result
}

// count adds a cell to a tally, which is complete after an odd number of cells.
func (t *tally) count(digits vector) {
	switch {
	case t.once == nil:
		t.once = digits
	case t.waiting == nil:
		t.waiting = digits
	default:
		twice := logic(first&second|first&third|second&third, t.once, t.waiting, digits)
		if t.twice != nil {
			orInto(twice, t.twice)
		}
		*t = tally{once: or3(t.once, t.waiting, digits), twice: twice}
	}
}
