package main

import (
	. "github.com/mmcloughlin/avo/build"
)

// writeFills writes the comparison of an answer with its puzzle, in three loads that overlap.
func writeFills() {
	begin("fills", "func(puzzle, answer *[81]byte) bool",
		"reports whether answer has no blank, and keeps every clue of puzzle.")
	puzzle, answer := pointer("puzzle"), pointer("answer")
	dots := bytesOf("dots", func(int) byte { return '.' })
	zeros := bytesOf("zeros", func(int) byte { return '0' })
	good := apply(VPCMPEQB, dots, dots)
	for _, at := range []int{0, 32, 81 - 32} {
		clues, entries := load(puzzle.Offset(at)), load(answer.Offset(at))
		kept, blank := apply(VPCMPEQB, clues, entries), apply(VPCMPEQB, clues, dots)
		orInto(kept, blank)
		VPCMPEQB(clues, zeros, blank)
		orInto(kept, blank)
		andInto(good, kept)
		VPCMPGTB(zeros, entries, entries) // both blanks sort below '1'
		andInto(good, entries)
	}
	lanes, all := GP32(), GP8()
	VPMOVMSKB(good, lanes)
	VZEROUPPER()
	INCL(lanes)
	SETEQ(all)
	Store(all, ReturnIndex(0))
	RET()
}
