package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// A sweep is one pass of deductions over the nine boxes. Each box sees what the
// boxes before it found. In a box it applies the band rule both ways, and then
// naked and hidden singles. Together those give the singles of rows and
// columns, and locked candidates.
//
// This file has what the sweeps of both instruction sets share.

// A triad is the three cells that a box shares with a row or a column, and its
// vector is the OR of theirs. The scratch space of a sweep holds:
const (
	rowTriads    = 0  // 27, by row and then box
	columnTriads = 27 // 27, by band and then column
	singlesOfBox = 54 // 9: each cell's digit if it has just one, else 0
	afterSingles = 63 // the rest is for each instruction set's own use
)

const allDigits = 0x1FF

// gatherTriads works out every triad, and shows it to each.
func gatherTriads(cells, scratch vectors, each func(triad vector)) {
	across, down := scratch.from(rowTriads), scratch.from(columnTriads)
	repeat("triads", 3, func() {
		for box := range 3 {
			var cell [9]vector
			for i := range cell {
				cell[i] = load(cells.at(i/3*9 + box*3 + i%3))
			}
			for k := range 3 {
				inRow := or3(cell[k*3], cell[k*3+1], cell[k*3+2])
				store(inRow, across.at(k*3+box))
				inColumn := or3(cell[k], cell[k+3], cell[k+6])
				store(inColumn, down.at(box*3+k))
				each(inRow)
				each(inColumn)
			}
		}
		cells.advance(27)
		across.advance(9)
		down.advance(9)
	})
}

// box is the addresses of one box and of the triads around it.
type box struct {
	index  int        // in its band
	cells  vectors    // of the band
	across vectors    // the band's row triads
	down   [3]vectors // the column triads of this band and of the other two
}

func firstBox(cells, scratch vectors) box {
	return box{
		cells:  cells,
		across: scratch.from(rowTriads),
		down:   [3]vectors{scratch.from(columnTriads), scratch.from(columnTriads + 9), scratch.from(columnTriads + 18)},
	}
}

// eachBox emits body for the boxes of a band, in a loop over the bands.
func eachBox(b box, body func(box)) {
	repeat("bands", 3, func() {
		for b.index = range 3 {
			body(b)
		}
		b.cells.advance(27)
		b.across.advance(9)
		XCHGQ(b.down[0].Base, b.down[1].Base)
		XCHGQ(b.down[1].Base, b.down[2].Base)
	})
}

func (b box) cell(i int) Mem { return b.cells.at(i/3*9 + b.index*3 + i%3) }

// rowTriad returns the k-th row triad of the box so many boxes on, and columnTriad the same downwards.
func (b box) rowTriad(on, k int) Mem    { return b.across.at(k*3 + (b.index+on)%3) }
func (b box) columnTriad(on, k int) Mem { return b.down[on].at(b.index*3 + k) }

// allowed returns the digits that may go in the box's k-th triad. In a band, a
// digit takes one triad in each row and each box, so for the triad marked ? it
// needs both triads marked a, or both marked b:
//
//	? . .
//	. a b
//	. b a
func (b box) allowed(k int, triad func(on, k int) Mem) vector {
	next, last := (k+1)%3, (k+2)%3
	a := and(load(triad(1, next)), triad(2, last))
	return andOr(load(triad(1, last)), triad(2, next), a)
}
