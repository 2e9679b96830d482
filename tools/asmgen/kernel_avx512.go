package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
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
func checkAVX512() func(Mem) {
	cells := bytesOf("cells512", cellWithNibble)
	shifts := bytesOf("shifts", func(i int) byte {
		if digit := i % 16; 1 <= digit && digit <= 9 {
			return byte(digit)
		}
		return 16 // shifts the bit out, so a blank counts for nothing
	})
	one := bytesOf("one", func(i int) byte { return byte(1 - i%2) })
	var kthCells [9]vector
	for k := range kthCells {
		kthCells[k] = bytesOf(fmt.Sprint("cell", k), func(i int) byte {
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

	return func(board Mem) {
		head, tail := load(board), load(board.Offset(tailStart))
		faults := apply(VPSHUFB, head, cells)
		VPXORQ(head, faults, faults)
		VPTERNLOGQ(orWithXor, tail, apply(VPSHUFB, tail, cells), faults)
		VPSHUFB(head, shifts, head)
		VPSHUFB(tail, shifts, tail)

		var bits [9]vector
		for k := range bits {
			bits[k] = apply(VMOVDQA64, kthCells[k])
			VPERMI2B_Z(tail, head, lowBytes, bits[k])
			VPSLLVW(bits[k], one, bits[k])
		}
		sum, union := add(bits[1], bits[0]), bits[0]
		for _, b := range bits[2:] {
			VPADDW(b, sum, sum)
		}
		for k := 1; k < 9; k += 2 {
			VPTERNLOGQ(orOfThree, bits[k], bits[k+1], union)
		}
		VPTERNLOGQ(orWithXor, sum, union, faults)
		faulty := K()
		VPTESTMD(faults, faults, faulty)
		KORTESTW(faulty, faulty)
		JNZ(done)
	}
}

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
