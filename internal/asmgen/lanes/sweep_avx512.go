package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// avx512Sweep is what a sweep carries from box to box.
type avx512Sweep struct {
	avx512
	singles vectors

	changed, faults vector // non-zero in a lane once that has happened
	least           vector // the lowest cell, so zero once one has no candidate
}

func (set avx512) writeSweep() {
	TEXT("sweepAVX512", NOSPLIT, "func(cells *[81][32]uint16, scratch *[99][32]uint16) (changed, dead uint32)")
	Pragma("noescape")
	Doc("sweepAVX512 removes candidates once in every box. It returns the lanes in which a triad changed, and those without a solution.")
	cells, scratch := parameter("cells"), parameter("scratch")
	gatherTriads(set, cells.from(0), scratch, func(vector) {})

	start := firstBox(set, cells, scratch)
	s := avx512Sweep{
		avx512:  set,
		singles: scratch.from(singlesOfBox),
		changed: set.load(set.constant(0)),
		faults:  set.load(set.constant(0)),
		least:   set.load(set.constant(allDigits)),
	}
	eachBox(start, s.box)
	dead, empty := set.nonZeroLanes(s.faults), set.nonZeroLanes(s.least)
	NOTL(empty)
	ORL(empty, dead)
	Store(set.nonZeroLanes(s.changed), Return("changed"))
	Store(dead, Return("dead"))
	VZEROUPPER()
	RET()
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
			digits := s.and3(s.load(b.cell(i)), inRow, inColumn[column])
			s.store(digits, b.cell(i))
			single := s.ifSingle(digits)
			s.store(single, s.singles.at(i))
			candidates = s.count(candidates, digits)
			placed = s.count(placed, single)
		}
	}
	s.orInto(s.faults, placed.twice)
	s.orDifferenceInto(s.faults, candidates.once, s.constant(allDigits))
	hidden := s.xor(candidates.twice, s.constant(allDigits))
	free := s.xor(placed.once, s.constant(allDigits))

	for row := range 3 {
		var cells [3]vector
		for column := range cells {
			i := row*3 + column
			digits := s.load(b.cell(i))
			cells[column] = s.andOr(s.ifShared(digits, hidden, free), digits, s.singles.at(i))
			s.store(cells[column], b.cell(i))
			VPMINUW(cells[column], s.least, s.least)
			if row == 2 {
				s.update(b.columnTriad(0, column), s.or3(s.load(b.cell(column)), s.load(b.cell(3+column)), cells[column]))
			}
		}
		s.update(b.rowTriad(0, row), s.or3(cells[0], cells[1], cells[2]))
	}
}

func (s avx512Sweep) update(triad Mem, digits vector) {
	s.orDifferenceInto(s.changed, digits, triad)
	s.store(digits, triad)
}

// tally is the digits seen at least once, and at least twice, among some cells.
type tally struct {
	once, twice vector
	waiting     vector // a cell that will be counted together with the next
}

func (avx512) orDifferenceInto(total, a vector, b Op) {
	VPTERNLOGD(U8(first|(second^third)), b, a, total)
}

// ifSingle returns digits if it has one bit, else 0.
func (s avx512) ifSingle(digits vector) vector {
	isSingle, single := K(), ZMM()
	VPTESTNMW(apply(s, VPADDW, s.constant(0xFFFF), digits), digits, isSingle)
	VMOVDQU16_Z(digits, isSingle, single)
	return single
}

// ifShared returns wanted where it meets digits.
func (avx512) ifShared(digits, wanted, otherwise vector) vector {
	shared, result := K(), ZMM()
	VPTESTMW(wanted, digits, shared)
	VMOVDQA64(otherwise, result)
	VMOVDQU16(wanted, shared, result)
	return result
}

// count adds a cell to a tally, which is complete after an odd number of cells.
func (s avx512) count(t tally, digits vector) tally {
	switch {
	case t.once == nil:
		return tally{once: digits}
	case t.waiting == nil:
		return tally{t.once, t.twice, digits}
	}
	twice := logic(first&second|first&third|second&third, t.once, t.waiting, digits)
	if t.twice != nil {
		s.orInto(twice, t.twice)
	}
	return tally{once: s.or3(t.once, t.waiting, digits), twice: twice}
}
