package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// writeFills writes the comparison of an answer with its puzzle, in three loads that overlap.
func writeFills() {
	TEXT("fillsAVX2", NOSPLIT, "func(puzzle, answer *[81]byte) bool")
	Pragma("noescape")
	Doc("fillsAVX2 reports whether answer has no blank, and keeps every clue of puzzle.")
	puzzle, answer := Mem{Base: Load(Param("puzzle"), GP64())}, Mem{Base: Load(Param("answer"), GP64())}
	dots := constant("dots", YMM(), func(int) byte { return '.' })
	zeros := constant("zeros", YMM(), func(int) byte { return '0' })
	good := YMM()
	VPCMPEQB(dots, dots, good)
	for _, at := range []int{0, 32, 81 - 32} {
		clues, entries, kept, blank := YMM(), YMM(), YMM(), YMM()
		VMOVDQU(puzzle.Offset(at), clues)
		VMOVDQU(answer.Offset(at), entries)
		VPCMPEQB(clues, entries, kept)
		VPCMPEQB(clues, dots, blank)
		VPOR(blank, kept, kept)
		VPCMPEQB(clues, zeros, blank)
		VPOR(blank, kept, kept)
		VPAND(kept, good, good)
		VPCMPGTB(zeros, entries, entries) // both blanks sort below '1'
		VPAND(entries, good, good)
	}
	lanes, all := GP32(), GP8()
	VPMOVMSKB(good, lanes)
	VZEROUPPER()
	INCL(lanes)
	SETEQ(all)
	Store(all, ReturnIndex(0))
	RET()
}
