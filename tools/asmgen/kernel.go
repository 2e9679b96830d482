package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file starts the kernels that check 9x9 boards for validity.

func writeKernels() {
	boardLoop(checkAVX2)
	isAVX512 = true
	boardLoop(checkAVX512)
	isAVX512 = false
	writeFills()
	writeFit()
	writeNumerals()
}

// done is where a kernel goes when its input ends or fails.
const done LabelRef = "done"

func finishWith(count reg.Register) {
	Label(string(done))
	VZEROUPPER()
	Store(count, ReturnIndex(0))
	RET()
}

// boardLoop takes a function that loads its constants and returns the code for one board, which jumps to done if that is invalid.
func boardLoop(setUp func() func(board Mem)) {
	begin("run", "func(text []byte, stride int, endMask, endWant uint32) int",
		"counts the valid boards at the start of text, one every stride bytes.")
	board := Mem{Base: Load(Param("text").Base(), GP64())}
	left := Load(Param("text").Len(), GP64())
	stride := argument("stride")
	endMask, endWant := Load(Param("endMask"), GP32()), Load(Param("endWant"), GP32())
	passed, end := GP64(), GP32()
	XORQ(passed, passed)
	check := setUp()

	Label("next")
	SUBQ(stride, left)
	JL(done)
	MOVL(board.Idx(stride, 1).Offset(-4), end)
	ANDL(endMask, end)
	CMPL(end, endWant)
	JNE(done)
	check(board)
	INCQ(passed)
	ADDQ(stride, board.Base)
	JMP(LabelRef("next"))

	finishWith(passed)
}

// bytesOf fills a register with the bytes that byteAt gives.
func bytesOf(name string, byteAt func(i int) byte) vector {
	return load(table(name, int(fresh().Size()), byteAt))
}

// cellWithNibble is a byte-shuffle table that maps each cell character to
// itself, by its low four bits, and every other byte to something else.
func cellWithNibble(i int) byte {
	return "0123456789\x80\x80\x80\x80.\x80"[i%16]
}
