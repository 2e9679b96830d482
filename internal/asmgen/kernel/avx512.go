package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// tailStart is where the second of a board's two overlapping loads begins.
const tailStart = 81 - 64

// checkAVX512 gives each of the 27 units a 16-bit lane:
//
//	lane      0 ... 8    9 ... 17     18 ... 26    27 ... 31
//	unit      rows       columns      boxes        rows again
//
// Nine permutes each fetch the k-th cell of every unit, as one bit per digit.
// A unit has no repeat when the sum of its cells equals their OR.
func checkAVX512() func(Mem, LabelRef) {
	cells := constant("cells512", ZMM(), cellWithNibble)
	shifts := constant("shifts", ZMM(), func(i int) byte {
		if digit := i % 16; 1 <= digit && digit <= 9 {
			return byte(digit)
		}
		return 16 // shifts the bit out, so a blank counts for nothing
	})
	one := constant("one", ZMM(), func(i int) byte { return byte(1 - i%2) })
	var kthCells [9]reg.VecVirtual
	for k := range kthCells {
		kthCells[k] = constant(fmt.Sprint("cell", k), ZMM(), func(i int) byte {
			cell := cellOfUnit(i/2%27, k)
			if cell >= 64 {
				cell += 64 - tailStart
			}
			return byte(cell)
		})
	}
	lowBytes, pattern := K(), GP64()
	MOVQ(U64(0x5555555555555555), pattern)
	KMOVQ(pattern, lowBytes)

	return func(board Mem, invalid LabelRef) {
		head, tail, faults := ZMM(), ZMM(), ZMM()
		VMOVDQU64(board, head)
		VMOVDQU64(board.Offset(tailStart), tail)
		VPSHUFB(head, cells, faults)
		VPXORQ(head, faults, faults)
		expected := ZMM()
		VPSHUFB(tail, cells, expected)
		VPTERNLOGQ(U8(orWithXor), tail, expected, faults)
		VPSHUFB(head, shifts, head)
		VPSHUFB(tail, shifts, tail)

		var bits [9]reg.VecVirtual
		for k := range bits {
			bits[k] = ZMM()
			VMOVDQA64(kthCells[k], bits[k])
			VPERMI2B_Z(tail, head, lowBytes, bits[k])
			VPSLLVW(bits[k], one, bits[k])
		}
		sum, union := ZMM(), bits[0]
		VPADDW(bits[0], bits[1], sum)
		for _, b := range bits[2:] {
			VPADDW(b, sum, sum)
		}
		for k := 1; k < 9; k += 2 {
			VPTERNLOGQ(U8(orOfThree), bits[k], bits[k+1], union)
		}
		VPTERNLOGQ(U8(orWithXor), sum, union, faults)
		faulty := K()
		VPTESTMD(faults, faults, faulty)
		KORTESTW(faulty, faulty)
		JNZ(invalid)
	}
}

// Truth tables for VPTERNLOG, whose destination is the first of its three inputs.
const (
	first, second, third = 0xF0, 0xCC, 0xAA

	orOfThree = first | second | third
	orWithXor = first | (second ^ third)
)

func cellOfUnit(unit, k int) int {
	switch index := unit % 9; unit / 9 {
	case 0:
		return index*9 + k
	case 1:
		return k*9 + index
	default:
		return (index/3*3+k/3)*9 + index%3*3 + k%3
	}
}
