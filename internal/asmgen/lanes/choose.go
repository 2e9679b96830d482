package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// The scratch space of choose holds:
const (
	counts     = 0  // 81: each cell's number of candidates
	rowSums    = 81 // 9: of those counts
	columnSums = 90 // 9
)

// writeChoose writes the choice of a cell to guess in. It prefers few
// candidates in the cell, then many in its units, where a guess tells most.
// Each cell gets a key, and the first of the least keys wins:
//
//	bits    15 ... 12         11 ... 4                       3 ... 0
//	holds   candidates - 2    255 - candidates in its units  column
//
// A solved cell wraps around to the top, so it wins only when all are solved.
func writeChoose(set instructions) {
	TEXT("choose"+set.name(), NOSPLIT, "func(cells *[81][32]uint16, scratch *[99][32]uint16, keys *[9][32]uint16) (unsolved uint32)")
	Pragma("noescape")
	Doc("choose" + set.name() + " leaves each lane's best cell to guess in at keys[0], and returns the lanes that have one.")
	cells, scratch, keys := parameter("cells"), parameter("scratch"), parameter("keys")
	columns := scratch.from(columnSums)
	add := func(a Op, b vector) vector { return apply(set, VPADDW, a, b) }
	least := func(a Op, b vector) vector { return apply(set, VPMINUW, a, b) }

	zero := set.load(set.constant(0))
	for column := range 9 {
		set.store(zero, columns.at(column))
	}
	count, rows, boxes := scratch.from(counts), scratch.from(rowSums), keys.from(0) // keys lends its space to the box sums
	repeat("sums", 3, func() {
		var rowSum [3]vector
		for box := range 3 {
			var boxSum vector
			for column := box * 3; column < box*3+3; column++ {
				var triad vector
				for row := range 3 {
					candidates := set.countBits(set.load(cells.at(row*9 + column)))
					set.store(candidates, count.at(row*9+column))
					triad, rowSum[row] = total(add, triad, candidates), total(add, rowSum[row], candidates)
				}
				set.store(add(columns.at(column), triad), columns.at(column))
				boxSum = total(add, boxSum, triad)
			}
			set.store(boxSum, boxes.at(box))
		}
		for row, sum := range rowSum {
			set.store(sum, rows.at(row))
		}
		cells.advance(27)
		count.advance(27)
		rows.advance(3)
		boxes.advance(3)
	})

	weight := func(sum vector) vector { return apply(set, VPSLLW, U8(4), sum) }
	for column := range 9 {
		base := set.load(set.constant(uint16(0xE000 + 255<<4 + column)))
		set.store(apply(set, VPSUBW, weight(set.load(columns.at(column))), base), columns.at(column))
	}
	count, rows = scratch.from(counts), scratch.from(rowSums)
	repeat("keys", 3, func() {
		boxSum := [3]vector{set.load(keys.at(0)), set.load(keys.at(1)), set.load(keys.at(2))}
		for row := range 3 {
			var best vector
			for box := range 3 {
				var bestOfTriad vector
				for column := box * 3; column < box*3+3; column++ {
					key := add(columns.at(column), apply(set, VPSLLW, U8(12), set.load(count.at(row*9+column))))
					bestOfTriad = total(least, bestOfTriad, key)
				}
				best = total(least, best, apply(set, VPSUBW, weight(add(rows.at(row), boxSum[box])), bestOfTriad))
			}
			set.store(best, keys.at(row))
		}
		count.advance(27)
		rows.advance(3)
		keys.advance(3)
	})

	// Rows that do not have the least key are put out of reach, at 128 and up.
	keys = parameter("keys")
	var best, rowStart vector
	for row := range 9 {
		best = total(least, best, set.load(keys.at(row)))
	}
	for row := range 9 {
		worse := least(set.constant(1), apply(set, VPSUBW, best, set.load(keys.at(row))))
		rowStart = total(least, rowStart, add(set.constant(uint16(row*9)), apply(set, VPSLLW, U8(7), worse)))
	}
	set.store(add(rowStart, set.and(best, set.constant(15))), keys.at(0))
	Store(set.nonZeroLanes(set.xor(set.and(best, set.constant(0xF000)), set.constant(0xF000))), Return("unsolved"))
	VZEROUPPER()
	RET()
}

// total folds the next vector into one that starts as nil.
func total(fold func(Op, vector) vector, sofar, next vector) vector {
	if sofar == nil {
		return next
	}
	return fold(next, sofar)
}
