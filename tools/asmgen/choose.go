package main

import (
	. "github.com/mmcloughlin/avo/build"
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
func writeChoose() {
	begin("choose", "func(cells *[81][32]uint16, scratch *[99][32]uint16, keys *[9][32]uint16) (unsolved uint32)",
		"leaves each lane's best cell to guess in at keys[0], and returns the lanes that have one.")
	cells, scratch, keys := parameter("cells"), parameter("scratch"), parameter("keys")
	columns := scratch.from(columnSums)

	zero := filled(0)
	for column := range 9 {
		store(zero, columns.at(column))
	}
	count, rows, boxes := scratch.from(counts), scratch.from(rowSums), keys.from(0) // keys lends its space to the box sums
	repeat("sums", 3, func() {
		var rowSum [3]vector
		for box := range 3 {
			var boxSum vector
			for column := box * 3; column < box*3+3; column++ {
				var triad vector
				for row := range 3 {
					candidates := countBits(load(cells.at(row*9 + column)))
					store(candidates, count.at(row*9+column))
					triad, rowSum[row] = total(add, triad, candidates), total(add, rowSum[row], candidates)
				}
				totalAt(add, columns.at(column), triad)
				boxSum = total(add, boxSum, triad)
			}
			store(boxSum, boxes.at(box))
		}
		for row, sum := range rowSum {
			store(sum, rows.at(row))
		}
		cells.advance(27)
		count.advance(27)
		rows.advance(3)
		boxes.advance(3)
	})

	for column := range 9 {
		base := filled(uint16(0xE000 + 255<<4 + column))
		store(sub(base, shiftUp(load(columns.at(column)), 4)), columns.at(column))
	}
	count, rows = scratch.from(counts), scratch.from(rowSums)
	repeat("keys", 3, func() {
		boxSum := [3]vector{load(keys.at(0)), load(keys.at(1)), load(keys.at(2))}
		for row := range 3 {
			var best vector
			for box := range 3 {
				var bestOfTriad vector
				for column := box * 3; column < box*3+3; column++ {
					key := add(shiftUp(load(count.at(row*9+column)), 12), columns.at(column))
					bestOfTriad = total(lesser, bestOfTriad, key)
				}
				best = total(lesser, best, sub(bestOfTriad, shiftUp(add(boxSum[box], rows.at(row)), 4)))
			}
			store(best, keys.at(row))
		}
		count.advance(27)
		rows.advance(3)
		keys.advance(3)
	})

	// Rows that do not have the least key are put out of reach, at 128 and up.
	keys = parameter("keys")
	var best, rowStart vector
	for row := range 9 {
		best = total(lesser, best, load(keys.at(row)))
	}
	for row := range 9 {
		worse := apply(VPMINUW, constant(1), sub(load(keys.at(row)), best))
		rowStart = total(lesser, rowStart, apply(VPADDW, constant(uint16(row*9)), shiftUp(worse, 7)))
	}
	store(add(and(best, constant(15)), rowStart), keys.at(0))
	Store(nonZeroLanes(xor(and(best, constant(0xF000)), constant(0xF000))), Return("unsolved"))
	leave()
}
