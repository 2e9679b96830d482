// Command kernel writes the vector kernels that check 9x9 boards for validity.
package main

import (
	"encoding/binary"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	ConstraintExpr("!purego")
	boardLoop("runAVX2", checkAVX2)
	boardLoop("runAVX512", checkAVX512)
	writeFills()
	writeFit()
	writeNumerals()
	Generate()
}

// checker loads its constants, and returns the code for one board, which jumps
// to invalid if the board is.
type checker func() func(board Mem, invalid LabelRef)

func boardLoop(name string, setUp checker) {
	TEXT(name, NOSPLIT, "func(text []byte, stride int, endMask, endWant uint32) int")
	Pragma("noescape")
	Doc(name + " counts the valid boards at the start of text, one every stride bytes.")
	board := Mem{Base: Load(Param("text").Base(), GP64())}
	left := Load(Param("text").Len(), GP64())
	stride := Load(Param("stride"), GP64())
	endMask, endWant := Load(Param("endMask"), GP32()), Load(Param("endWant"), GP32())
	passed, end := GP64(), GP32()
	XORQ(passed, passed)
	check := setUp()

	Label("next")
	SUBQ(stride, left)
	JL(LabelRef("done"))
	MOVL(board.Idx(stride, 1).Offset(-4), end)
	ANDL(endMask, end)
	CMPL(end, endWant)
	JNE(LabelRef("done"))
	check(board, "done")
	INCQ(passed)
	ADDQ(stride, board.Base)
	JMP(LabelRef("next"))

	Label("done")
	VZEROUPPER()
	Store(passed, ReturnIndex(0))
	RET()
}

// constant fills a register with the bytes that byteAt gives.
func constant(name string, into reg.VecVirtual, byteAt func(i int) byte) reg.VecVirtual {
	table := GLOBL(name, RODATA|NOPTR)
	for at := 0; at < int(into.Size()); at += 8 {
		var word [8]byte
		for i := range word {
			word[i] = byteAt(at + i)
		}
		DATA(at, U64(binary.LittleEndian.Uint64(word[:])))
	}
	if into.Size() == 64 {
		VMOVDQU64(table, into)
	} else {
		VMOVDQU(table, into)
	}
	return into
}

// cellWithNibble is a byte-shuffle table that maps each cell character to
// itself, by its low four bits, and every other byte to something else.
func cellWithNibble(i int) byte {
	return "0123456789\x80\x80\x80\x80.\x80"[i%16]
}
