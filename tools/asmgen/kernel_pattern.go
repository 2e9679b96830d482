package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of kernel.Step.
const (
	stepMask, stepWant, stepAllowed = 0, 32, 64

	stepLength, stepBoard, stepSkip    = 80, 84, 88
	stepLeast, stepMost, stepMostCells = 92, 96, 100
	stepSize                           = 104
)

// The layout of kernel.Fitted.
const (
	batch, placeSize, boardStride = 64, 16, 96

	fittedBoards   = batch * placeSize
	fittedCellLike = fittedBoards + 2*batch*boardStride
)

// writeFit writes the matching of records against a pattern. fitPureGo in package kernel says what it does.
func writeFit() {
	begin("fit", "func(text []byte, at int, steps *byte, stepCount int, fitted *byte, most int) int",
		"counts the records in a row, up to most, that fit the steps from text[at] on.")
	text, lastLoad := Load(Param("text").Base(), GP64()), Load(Param("text").Len(), GP64())
	SUBQ(Imm(32), lastLoad)
	at, place, stepsEnd := argument("at"), argument("fitted"), argument("stepCount")
	step, copies, count, scratch := GP64(), GP64(), GP64(), GP64()
	IMUL3Q(Imm(stepSize), stepsEnd, stepsEnd)
	ADDQ(Load(Param("steps"), scratch), stepsEnd)
	LEAQ(Mem{Base: place, Disp: fittedBoards - batch*boardStride}, copies) // boards count from 1
	XORQ(count, count)
	here := Mem{Base: text, Index: at, Scale: 1}
	field := func(offset int) Mem { return Mem{Base: step, Disp: offset} }
	bytes, cellLike := YMM(), loadTable(Mem{Base: place, Disp: fittedCellLike})
	lowHalf := bytesOf("lowHalf", func(int) byte { return 15 })
	bitOfHighHalf := bytesOf("bitOfHighHalf", func(i int) byte { return byte(1 << (i % 16)) })

	stopNearTheEnd := func() {
		CMPQ(at, lastLoad)
		JG(done)
	}

	Label("record")
	CMPQ(count, Load(Param("most"), scratch))
	JGE(done)
	Load(Param("steps"), step)

	Label("step")
	stopNearTheEnd()
	VMOVDQU(field(stepWant), bytes)
	VPXOR(here, bytes, bytes)
	VPTEST(field(stepMask), bytes)
	JNE(done)
	MOVLQSX(field(stepLength), scratch)
	ADDQ(scratch, at)

	MOVLQSX(field(stepBoard), scratch)
	TESTQ(scratch, scratch)
	JE(LabelRef("field"))
	MOVL(at.(reg.GPVirtual).As32(), Mem{Base: place, Index: scratch, Scale: 4})
	CMPL(field(stepSkip), Imm(0))
	JE(LabelRef("field"))
	IMUL3Q(U32(batch*boardStride), scratch, scratch)
	ADDQ(Imm(boardStride-32), at)
	stopNearTheEnd()
	for offset := 0; offset < boardStride; offset += 32 {
		VMOVDQU(here.Offset(offset-(boardStride-32)), bytes)
		VMOVDQU(bytes, Mem{Base: copies, Index: scratch, Scale: 1, Disp: offset})
	}
	ADDQ(Imm(81-(boardStride-32)), at)

	Label("field")
	CMPL(field(stepMost), Imm(0))
	JE(LabelRef("nextStep"))
	length, cells, outside, run := GP64(), GP64(), GP64(), GP64()
	XORQ(length, length)
	XORQ(cells, cells)
	allowed, bit, member := loadTable(field(stepAllowed)), YMM(), YMM()

	Label("vector")
	stopNearTheEnd()
	VMOVDQU(here, bytes)
	VPSRLW(Imm(4), bytes, bit)
	VPAND(lowHalf, bit, bit)
	VPSHUFB(bit, bitOfHighHalf, bit)
	// notIn sets a bit for each byte that a set lacks. A byte above ASCII shuffles to 0, and so is in none.
	notIn := func(set vector, lanes reg.GPVirtual) {
		zero := YMM()
		VPXOR(zero, zero, zero)
		VPSHUFB(bytes, set, member)
		VPAND(bit, member, member)
		VPCMPEQB(zero, member, member)
		VPMOVMSKB(member, lanes.As32())
	}
	notIn(allowed, outside)
	TZCNTL(outside.As32(), run.As32())
	notIn(cellLike, scratch)
	NOTL(scratch.As32())
	BZHIQ(run, scratch, scratch)
	POPCNTQ(scratch, scratch)
	ADDQ(scratch, cells)
	ADDQ(run, at)
	ADDQ(run, length)
	CMPL(length.As32(), field(stepMost))
	JG(done)
	TESTQ(outside, outside)
	JE(LabelRef("vector"))
	CMPL(length.As32(), field(stepLeast))
	JL(done)
	CMPL(cells.As32(), field(stepMostCells))
	JG(done)

	Label("nextStep")
	ADDQ(Imm(stepSize), step)
	CMPQ(step, stepsEnd)
	JL(LabelRef("step"))
	MOVL(at.(reg.GPVirtual).As32(), Mem{Base: place})
	ADDQ(Imm(placeSize), place)
	ADDQ(Imm(boardStride), copies)
	INCQ(count)
	JMP(LabelRef("record"))

	finishWith(count)
}
