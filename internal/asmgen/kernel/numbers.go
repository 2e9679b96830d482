package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// writeNumerals writes the conversion of an array's bytes to digits, a vector at a time.
func writeNumerals() {
	TEXT("numeralsAVX2", NOSPLIT, "func(text, numbers []byte, offset uint32) int")
	Pragma("noescape")
	Doc("numeralsAVX2 is Numerals for a text that is at least as long as numbers.")
	text, numbers := Mem{Base: Load(Param("text").Base(), GP64())}, Mem{Base: Load(Param("numbers").Base(), GP64())}
	left, done := Load(Param("numbers").Len(), GP64()), GP64()
	offset, offsets := XMM(), YMM()
	VMOVD(Load(Param("offset"), GP32()), offset)
	VPBROADCASTB(offset, offsets)
	nines := constant("nines", YMM(), func(int) byte { return 9 })
	zeros := constant("numeralZeros", YMM(), func(int) byte { return '0' })
	XORQ(done, done)

	Label("next")
	SUBQ(U8(32), left)
	JL(LabelRef("done"))
	digits, excess := YMM(), YMM()
	VMOVDQU(numbers.Idx(done, 1), digits)
	VPSUBB(offsets, digits, digits)
	VPSUBUSB(nines, digits, excess)
	VPTEST(excess, excess)
	JNE(LabelRef("done"))
	VPADDB(zeros, digits, digits)
	VMOVDQU(digits, text.Idx(done, 1))
	ADDQ(U8(32), done)
	JMP(LabelRef("next"))

	Label("done")
	VZEROUPPER()
	Store(done, ReturnIndex(0))
	RET()
}
