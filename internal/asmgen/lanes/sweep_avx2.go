package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// The AVX2 sweep keeps a box's nine cells in registers, which leaves too few for
// what it carries from box to box. That goes in the scratch space:
const (
	earlierSum = afterSingles + iota // of all triads, before the sweep
	triadSum                         // the same after it; triads only lose digits, so any change lowers it
	leastCell                        // zero once a cell has no candidate
	inEveryBox                       // the digits that have a place in each box
	faults                           // non-zero once a digit is placed twice in a box
)

// solvedSum is the sum of the triads when each digit has just one row and one column in every box.
const solvedSum = 9 * 2 * allDigits

func (s avx2) writeSweep() {
	s.writeGather()
	TEXT("sweepAVX2", NOSPLIT, "func(cells *[81][32]uint16, scratch *[99][32]uint16) (changed, dead uint32)")
	Pragma("noescape")
	Doc("sweepAVX2 removes candidates once in every box. It returns the unsolved lanes in which a triad changed, and those without a solution.",
		"It needs the scratch space as gatherAVX2 or an earlier sweep left it.")
	cells, scratch := parameter("cells"), parameter("scratch")
	s.store(s.load(scratch.at(triadSum)), scratch.at(earlierSum))
	s.store(s.load(s.constant(0)), scratch.at(triadSum))
	s.store(s.load(s.constant(0)), scratch.at(faults))
	s.store(s.load(s.constant(allDigits)), scratch.at(leastCell))
	s.store(s.load(s.constant(allDigits)), scratch.at(inEveryBox))
	eachBox(firstBox(s, cells, scratch), func(b box) { s.finish(b, s.placeSingles(s.applyBandRule(b), scratch), scratch) })

	// A full board needs no further sweep to prove it: the last box of each band and
	// each stack was narrowed by the other two as they now are, and still has every digit.
	sum := s.load(scratch.at(triadSum))
	changed := s.nonZeroLanes(apply(s, VPMINUW, s.xor(sum, scratch.at(earlierSum)), s.xor(sum, s.constant(solvedSum))))
	Store(changed, Return("changed"))
	missing := s.xor(s.load(scratch.at(inEveryBox)), s.constant(allDigits))
	Store(s.nonZeroLanes(s.or3(missing, s.isZero(s.load(scratch.at(leastCell))), s.load(scratch.at(faults)))), Return("dead"))
	VZEROUPPER()
	RET()
}

func (s avx2) writeGather() {
	TEXT("gatherAVX2", NOSPLIT, "func(cells *[81][32]uint16, scratch *[99][32]uint16)")
	Pragma("noescape")
	Doc("gatherAVX2 prepares the scratch space for sweepAVX2.")
	cells, scratch := parameter("cells"), parameter("scratch")
	sum := s.load(s.constant(0))
	gatherTriads(s, cells, scratch, func(triad vector) { VPADDW(triad, sum, sum) })
	s.store(sum, scratch.at(triadSum))
	VZEROUPPER()
	RET()
}

// applyBandRule loads a box's cells, without the digits that their triads may not hold.
func (s avx2) applyBandRule(b box) (cells [9]vector) {
	for column := range 3 {
		allowed := b.allowed(column, b.columnTriad)
		for i := column; i < 9; i += 3 {
			cells[i] = s.and(allowed, b.cell(i))
		}
	}
	for row := range 3 {
		allowed := b.allowed(row, b.rowTriad)
		for i := row * 3; i < row*3+3; i++ {
			cells[i] = s.and(allowed, cells[i])
		}
	}
	return cells
}

// placeSingles applies naked and hidden singles within a box.
func (s avx2) placeSingles(cells [9]vector, scratch vectors) [9]vector {
	var once, twice, placed, placedSum vector
	for i, digits := range cells {
		single := s.and(s.isZero(s.and(apply(s, VPADDW, s.constant(0xFFFF), digits), digits)), digits)
		s.store(single, scratch.at(singlesOfBox+i))
		placed, placedSum = total(s.union, placed, single), total(s.sum, placedSum, single)
		if once != nil {
			twice = total(s.union, twice, s.and(once, digits))
		}
		if i < len(cells)-1 {
			once = total(s.union, once, digits)
		}
	}
	// A digit that is placed twice carries in the sum, which then differs from the union.
	s.store(s.union(scratch.at(faults), s.xor(placed, placedSum)), scratch.at(faults))
	for i, digits := range cells {
		ifHidden := bitwise(VPSIGNW, twice, andNot(digits, twice)) // twice if the cell has a digit's only place, else 0
		cells[i] = andNot(or(andNot(digits, placed), scratch.at(singlesOfBox+i)), ifHidden)
	}
	return cells
}

// finish stores a box's cells and triads.
func (s avx2) finish(b box, cells [9]vector, scratch vectors) {
	var sum, present, least vector
	for k := range 3 {
		inRow := s.or3(cells[k*3], cells[k*3+1], cells[k*3+2])
		s.store(inRow, b.rowTriad(0, k))
		sum, present = total(s.sum, sum, inRow), total(s.union, present, inRow)
	}
	s.store(s.and(present, scratch.at(inEveryBox)), scratch.at(inEveryBox))
	for k := range 3 {
		inColumn := s.or3(cells[k], cells[k+3], cells[k+6])
		s.store(inColumn, b.columnTriad(0, k))
		sum = s.sum(inColumn, sum)
	}
	s.store(s.sum(scratch.at(triadSum), sum), scratch.at(triadSum))
	for i, digits := range cells {
		s.store(digits, b.cell(i))
		least = total(s.least, least, digits)
	}
	s.store(s.least(scratch.at(leastCell), least), scratch.at(leastCell))
}

func (avx2) union(a Op, b vector) vector   { return or(b, a) }
func (s avx2) sum(a Op, b vector) vector   { return apply(s, VPADDW, a, b) }
func (s avx2) least(a Op, b vector) vector { return apply(s, VPMINUW, a, b) }
