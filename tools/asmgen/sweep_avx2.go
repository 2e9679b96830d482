package main

import (
	. "github.com/mmcloughlin/avo/build"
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

func writeSweepAVX2() {
	writeGather()
	begin("sweep", "func(cells *[81][32]uint16, scratch *[99][32]uint16) (changed, dead uint32)",
		"removes candidates once in every box. It returns the unsolved lanes in which a triad changed, and those without a solution.\n"+
			"It needs the scratch space as gatherAVX2 or an earlier sweep left it.")
	cells, scratch := parameter("cells"), parameter("scratch")
	store(load(scratch.at(triadSum)), scratch.at(earlierSum))
	store(filled(0), scratch.at(triadSum))
	store(filled(0), scratch.at(faults))
	store(filled(allDigits), scratch.at(leastCell))
	store(filled(allDigits), scratch.at(inEveryBox))
	eachBox(firstBox(cells, scratch), func(b box) { finish(b, placeSingles(applyBandRule(b), scratch), scratch) })

	// A full board needs no further sweep to prove it: the last box of each band and
	// each stack was narrowed by the other two as they now are, and still has every digit.
	sum := load(scratch.at(triadSum))
	changed := nonZeroLanes(apply(VPMINUW, xor(sum, scratch.at(earlierSum)), xor(sum, constant(solvedSum))))
	Store(changed, Return("changed"))
	missing := xor(load(scratch.at(inEveryBox)), constant(allDigits))
	Store(nonZeroLanes(or3(missing, isZero(load(scratch.at(leastCell))), load(scratch.at(faults)))), Return("dead"))
	leave()
}

func writeGather() {
	begin("gather", "func(cells *[81][32]uint16, scratch *[99][32]uint16)",
		"prepares the scratch space for sweepAVX2.")
	cells, scratch := parameter("cells"), parameter("scratch")
	sum := filled(0)
	gatherTriads(cells, scratch, func(triad vector) { VPADDW(triad, sum, sum) })
	store(sum, scratch.at(triadSum))
	leave()
}

// applyBandRule loads a box's cells, without the digits that their triads may not hold.
func applyBandRule(b box) (cells [9]vector) {
	for column := range 3 {
		allowed := b.allowed(column, b.columnTriad)
		for i := column; i < 9; i += 3 {
			cells[i] = and(allowed, b.cell(i))
		}
	}
	for row := range 3 {
		allowed := b.allowed(row, b.rowTriad)
		for i := row * 3; i < row*3+3; i++ {
			cells[i] = and(allowed, cells[i])
		}
	}
	return cells
}

// placeSingles applies naked and hidden singles within a box.
func placeSingles(cells [9]vector, scratch vectors) [9]vector {
	var once, twice, placed, placedSum vector
	for i, digits := range cells {
		single := and(isZero(and(less1(digits), digits)), digits)
		store(single, scratch.at(singlesOfBox+i))
		placed, placedSum = total(or, placed, single), total(add, placedSum, single)
		if once != nil {
			twice = total(or, twice, and(once, digits))
		}
		if i < len(cells)-1 {
			once = total(or, once, digits)
		}
	}
	// A digit that is placed twice carries in the sum, which then differs from the union.
	totalAt(or, scratch.at(faults), xor(placed, placedSum))
	for i, digits := range cells {
		unshared, ifHidden := without(digits, twice), YMM()
		VPSIGNW(unshared, twice, ifHidden) // twice if the cell has a digit's only place, else 0
		cells[i] = without(or(without(digits, placed), scratch.at(singlesOfBox+i)), ifHidden)
	}
	return cells
}

// finish stores a box's cells and triads.
func finish(b box, cells [9]vector, scratch vectors) {
	var sum, present, least vector
	for k := range 3 {
		inRow := or3(cells[k*3], cells[k*3+1], cells[k*3+2])
		store(inRow, b.rowTriad(0, k))
		sum, present = total(add, sum, inRow), total(or, present, inRow)
	}
	totalAt(and, scratch.at(inEveryBox), present)
	for k := range 3 {
		inColumn := or3(cells[k], cells[k+3], cells[k+6])
		store(inColumn, b.columnTriad(0, k))
		sum = add(sum, inColumn)
	}
	totalAt(add, scratch.at(triadSum), sum)
	for i, digits := range cells {
		store(digits, b.cell(i))
		least = total(lesser, least, digits)
	}
	totalAt(lesser, scratch.at(leastCell), least)
}
