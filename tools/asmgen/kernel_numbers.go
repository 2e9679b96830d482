package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// writeNumerals writes the conversion of an array's bytes to digits, a vector at a time.
func writeNumerals() {
	begin("numerals", "func(text, numbers []byte, offset uint32) int",
		"is Numerals for a text that is at least as long as numbers.")
	text, numbers := Mem{Base: Load(Param("text").Base(), GP64())}, Mem{Base: Load(Param("numbers").Base(), GP64())}
	left, written := Load(Param("numbers").Len(), GP64()), GP64()
	offset := XMM()
	VMOVD(Load(Param("offset"), GP32()), offset)
	offsets := apply(VPBROADCASTB, offset)
	nines := bytesOf("nines", func(int) byte { return 9 })
	zeros := bytesOf("numeralZeros", func(int) byte { return '0' })
	XORQ(written, written)

	Label("next")
	SUBQ(U8(32), left)
	JL(done)
	digits := load(numbers.Idx(written, 1))
	VPSUBB(offsets, digits, digits)
	excess := apply(VPSUBUSB, nines, digits)
	VPTEST(excess, excess)
	JNE(done)
	VPADDB(zeros, digits, digits)
	VMOVDQU(digits, text.Idx(written, 1))
	ADDQ(U8(32), written)
	JMP(LabelRef("next"))

	finishWith(written)
}
