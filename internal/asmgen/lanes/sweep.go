package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// A triad is the three cells that a box shares with a row or a column, and its
// vector is the OR of theirs. The scratch space of a sweep holds:
const (
	rowTriads    = 0  // 27, by row and then box
	columnTriads = 27 // 27, by band and then column
	singlesOfBox = 54 // 9: each cell's digit if it has just one, else 0
)

// writeSweep writes one pass of deductions over the nine boxes. Each box sees
// what the boxes before it found.
func writeSweep(set instructions) {
	TEXT("sweep"+set.name(), NOSPLIT, "func(cells *[81][32]uint16, scratch *[99][32]uint16) (changed, dead uint32)")
	Pragma("noescape")
	Doc("sweep" + set.name() + " removes candidates once in every box. It returns the lanes in which a triad changed, and those without a solution.")
	cells, scratch := parameter("cells"), parameter("scratch")
	gatherTriads(set, cells.from(0), scratch)

	s := sweeper{
		set:     set,
		cells:   cells,
		across:  scratch.from(rowTriads),
		down:    [3]vectors{scratch.from(columnTriads), scratch.from(columnTriads + 9), scratch.from(columnTriads + 18)},
		singles: scratch.from(singlesOfBox),
		changed: set.load(set.constant(0)),
		faults:  set.load(set.constant(0)),
		least:   set.load(set.constant(allDigits)),
	}
	repeat("bands", 3, func() {
		for box := range 3 {
			s.box(box)
		}
		s.cells.advance(27)
		s.across.advance(9)
		XCHGQ(s.down[0].Base, s.down[1].Base)
		XCHGQ(s.down[1].Base, s.down[2].Base)
	})
	dead, empty := set.nonZeroLanes(s.faults), set.nonZeroLanes(s.least)
	NOTL(empty)
	ORL(empty, dead)
	Store(set.nonZeroLanes(s.changed), Return("changed"))
	Store(dead, Return("dead"))
	VZEROUPPER()
	RET()
}

const allDigits = 0x1FF

func gatherTriads(set instructions, cells, scratch vectors) {
	across, down := scratch.from(rowTriads), scratch.from(columnTriads)
	repeat("triads", 3, func() {
		for box := range 3 {
			var cell [9]vector
			for i := range cell {
				cell[i] = set.load(cells.at(i/3*9 + box*3 + i%3))
			}
			for k := range 3 {
				set.store(set.or3(cell[k*3], cell[k*3+1], cell[k*3+2]), across.at(k*3+box))
				set.store(set.or3(cell[k], cell[k+3], cell[k+6]), down.at(box*3+k))
			}
		}
		cells.advance(27)
		across.advance(9)
		down.advance(9)
	})
}

// sweeper works on one band.
type sweeper struct {
	set     instructions
	cells   vectors
	across  vectors    // the band's row triads
	down    [3]vectors // the column triads of this band and of the other two
	singles vectors

	changed, faults vector // non-zero in a lane once that has happened
	least           vector // the lowest cell, so zero once one has no candidate
}

// allowed returns the digits that may go in a box's k-th triad. In a band, a
// digit takes one triad in each row and each box, so for the triad marked ? it
// needs both triads marked a, or both marked b:
//
//	? . .
//	. a b
//	. b a
func (s *sweeper) allowed(k int, second, third func(k int) Mem) vector {
	next, last := (k+1)%3, (k+2)%3
	a := s.set.and(s.set.load(second(next)), third(last))
	return s.set.andOr(s.set.load(second(last)), third(next), a)
}

// box applies the band rule both ways, then naked and hidden singles within the
// box. Together those give the singles of rows and columns, and locked candidates.
func (s *sweeper) box(box int) {
	set := s.set
	cell := func(i int) Mem { return s.cells.at(i/3*9 + box*3 + i%3) }
	across := func(shift int) func(int) Mem { return func(k int) Mem { return s.across.at(k*3 + (box+shift)%3) } }
	down := func(band int) func(int) Mem { return func(k int) Mem { return s.down[band].at(box*3 + k) } }

	var inColumn [3]vector
	for k := range inColumn {
		inColumn[k] = s.allowed(k, down(1), down(2))
	}
	var candidates, placed tally
	for row := range 3 {
		inRow := s.allowed(row, across(1), across(2))
		for column := range 3 {
			i := row*3 + column
			digits := set.and3(set.load(cell(i)), inRow, inColumn[column])
			set.store(digits, cell(i))
			single := set.ifSingle(digits)
			set.store(single, s.singles.at(i))
			candidates = set.count(candidates, digits)
			placed = set.count(placed, single)
		}
	}
	set.orInto(s.faults, placed.twice)
	set.orDifferenceInto(s.faults, candidates.once, set.constant(allDigits))
	hidden := set.xor(candidates.twice, set.constant(allDigits))
	free := set.xor(placed.once, set.constant(allDigits))

	for row := range 3 {
		var cells [3]vector
		for column := range cells {
			i := row*3 + column
			digits := set.load(cell(i))
			cells[column] = set.andOr(set.ifShared(digits, hidden, free), digits, s.singles.at(i))
			set.store(cells[column], cell(i))
			VPMINUW(cells[column], s.least, s.least)
			if row == 2 {
				s.update(down(0)(column), set.or3(set.load(cell(column)), set.load(cell(3+column)), cells[column]))
			}
		}
		s.update(across(0)(row), set.or3(cells[0], cells[1], cells[2]))
	}
}

func (s *sweeper) update(triad Mem, digits vector) {
	s.set.orDifferenceInto(s.changed, digits, triad)
	s.set.store(digits, triad)
}

// tally is the digits seen at least once, and at least twice, among some cells.
type tally struct {
	once, twice vector
	waiting     vector // a cell that will be counted together with the next
}
