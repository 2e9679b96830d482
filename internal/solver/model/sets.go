package model

import "math/bits"

// This file has the rule that some cells hold all of one of some sets of digits, as a cage or a renban does.

// setBits has a bit for each set of a family.
type setBits struct{ low, high uint64 }

// mostSets is enough for all the ways to choose some of nine digits.
const mostSets = 128

func (s setBits) and(t setBits) setBits    { return setBits{s.low & t.low, s.high & t.high} }
func (s setBits) or(t setBits) setBits     { return setBits{s.low | t.low, s.high | t.high} }
func (s setBits) andNot(t setBits) setBits { return setBits{s.low &^ t.low, s.high &^ t.high} }
func (s setBits) isEmpty() bool            { return s.low|s.high == 0 }

// flag returns 1 if there is a set, and else 0.
func (s setBits) flag() values { return values((s.low | s.high | -(s.low | s.high)) >> 63) }

// Family is the rule for up to mostSets sets.
type Family struct {
	Sets    []values
	all     setBits
	digits  values    // of all the sets
	with    []setBits // by digit
	byChunk [][1 << chunkSize]setBits

	// If not nil, the sets are all those of their length, and the first variable is their sum less the least that there is.
	BySum []setBits
}

const familyWork = 20

// chunkSize is how many digits are looked up at once, so that nine take two lookups.
const chunkSize = 5

func setBit(index int) setBits { return setBits{1 << index, 1 << uint(index-64)} }

func newFamily(size int, sets []values) *Family {
	f := &Family{Sets: sets, with: make([]setBits, size+chunkSize), byChunk: make([][1 << chunkSize]setBits, size/chunkSize+1)}
	for i, set := range sets {
		f.all, f.digits = f.all.or(setBit(i)), f.digits|set
		for ; set != 0; set &= set - 1 {
			f.with[Lowest(set)] = f.with[Lowest(set)].or(setBit(i))
		}
	}
	for chunk := range f.byChunk {
		for digits := 1; digits < 1<<chunkSize; digits++ {
			f.byChunk[chunk][digits] = f.byChunk[chunk][digits&(digits-1)].or(f.with[chunk*chunkSize+bits.TrailingZeros(uint(digits))])
		}
	}
	return f
}

// meeting returns the sets that have any of some digits.
func (f *Family) meeting(digits values) (sets setBits) {
	for i := range f.byChunk {
		sets, digits = sets.or(f.byChunk[i][digits%(1<<chunkSize)]), digits>>chunkSize
	}
	return sets
}

// cellsIn returns the part of a frame's list that is for cells.
func (f *Family) cellsIn(list []values) []values { return list[min(len(f.BySum), 1):] }

// fitting returns the sets whose sum is left, that give each cell a digit, and whose digits all have a cell.
func (f *Family) fitting(has []values) (sets setBits, possible values) {
	sets = f.all
	if f.BySum != nil {
		sets = setBits{}
		for sums := has[0]; sums != 0; sums &= sums - 1 {
			sets = sets.or(f.BySum[Lowest(sums)])
		}
	}
	for _, digits := range f.cellsIn(has) {
		sets, possible = sets.and(f.meeting(digits)), possible|digits
	}
	return sets.andNot(f.meeting(^possible)), possible
}

func (f *Family) Filter(fr *Frame) bool {
	sets, possible := f.fitting(fr.Has)
	if sets.isEmpty() {
		return false
	}
	if f.BySum != nil {
		var kept values
		for sums := fr.Has[0]; sums != 0; sums &= sums - 1 {
			kept |= sums & -sums & -sets.and(f.BySum[Lowest(sums)]).flag()
		}
		fr.Has[0] = kept
	}
	cells := f.cellsIn(fr.Has)
	var placed values
	for _, digits := range cells {
		placed |= IfSingle(digits)
	}
	some, optional := placed, placed
	for digits := possible &^ placed; digits != 0; digits &= digits - 1 {
		with, digit := f.with[Lowest(digits)], digits&-digits
		some, optional = some|digit&-sets.and(with).flag(), optional|digit&-sets.andNot(with).flag()
	}
	for i := range cells {
		cells[i] &= some
	}
	fr.Needed = possible &^ optional
	return true
}

func (f *Family) Refute(fr *Frame) { f.RefuteWithout(fr, 0) }

// RefuteWithout is refute for the sets that lack a digit.
func (f *Family) RefuteWithout(fr *Frame, digit int) {
	sets, _ := f.fitting(fr.Wide)
	sets = sets.andNot(f.with[digit])
	if f.BySum != nil {
		for sums := fr.Wide[0] &^ fr.Has[0]; sums != 0; sums &= sums - 1 {
			if own := f.BySum[Lowest(sums)]; !sets.and(own).isEmpty() {
				fr.Wide[0], sets = fr.Wide[0]&^(sums&-sums), sets.andNot(own)
			}
		}
	}
	has, wide := f.cellsIn(fr.Has), f.cellsIn(fr.Wide)
	var possible values
	for i := range has {
		possible |= has[i]
		missed := sets.andNot(f.meeting(has[i]))
		if missed.isEmpty() {
			continue
		}
		for digits := wide[i] &^ has[i]; digits != 0; digits &= digits - 1 {
			wide[i] &^= digits & -digits & -missed.and(f.with[Lowest(digits)]).flag()
		}
		sets = sets.andNot(missed)
	}
	for digits := f.digits &^ possible; digits != 0 && !sets.isEmpty(); digits &= digits - 1 {
		if with := f.with[Lowest(digits)]; !sets.and(with).isEmpty() {
			sets = sets.andNot(with)
			for i := range wide {
				wide[i] &^= digits & -digits
			}
		}
	}
}
