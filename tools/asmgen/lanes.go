package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// This file starts the vector code of the solver that works on many boards
// at once. The search itself is in Go, in internal/solver/classic/lanes.go.
//
// Each cell has a vector, and each board has one 16-bit lane in all 81 of them,
// which holds that cell's candidates, one bit per digit:
//
//	           lane 0       lane 1       ...   lane 31
//	cell 0     000010000    111111111          010000110
//	cell 1     101100001    000000100          000000001
//	...
//	cell 80    000000110    110011000          001000000
//
// So every rule is plain bitwise logic between whole vectors, with no shuffles
// and no branches. AVX2 uses the first 16 lanes of the same layout. sweep.go
// describes the deductions, and choose.go the guesses. Variants have the same layout, but their
// deductions are a program that is made for each puzzle; steps.go writes its interpreter.

// vectorBytes is the distance between vectors in memory.
const vectorBytes = 64

func writeSolver() {
	bitsInNibble() // so that it comes first
	for _, isAVX512 = range []bool{false, true} {
		switch {
		case *forSteps:
			writeRun()
			continue
		case isAVX512:
			writeSweepAVX512()
		default:
			writeSweepAVX2()
		}
		writeChoose()
		writeMove()
	}
}

// vectors is an array of vectors in memory.
type vectors struct{ Mem }

func parameter(name string) vectors { return vectors{pointer(name)} }

func (v vectors) at(i int) Mem { return v.Offset(i * vectorBytes) }

// from returns a pointer of its own to the vectors from i on.
func (v vectors) from(i int) vectors {
	own := GP64()
	LEAQ(v.at(i), own)
	return vectors{Mem{Base: own}}
}

func (v vectors) advance(count int) { ADDQ(U32(count*vectorBytes), v.Base) }

// repeat emits body once, in a loop that runs the given number of times.
func repeat(label string, times int, body func()) {
	left := GP32()
	MOVL(U32(times), left)
	Label(label)
	body()
	DECL(left)
	JNZ(LabelRef(label))
}

// writeMove writes the copy between the lanes and the stack of boards that
// wait, which has the same layout with longer rows.
func writeMove() {
	begin("move", "func(to *uint16, toStride int, from *uint16, fromStride int, sources *[32]int16)",
		"gives each lane of to the board in lane sources[lane] of from, unless that is negative.")
	to, from := parameter("to"), parameter("from")
	toStride, fromStride := argument("toStride"), argument("fromStride")
	pick := picker(load(pointer("sources")))
	repeat("cells", 81/3, func() {
		for range 3 {
			store(pick(from.Mem, to.Mem), to.Mem)
			ADDQ(toStride, to.Base)
			ADDQ(fromStride, from.Base)
		}
	})
	leave()
}
