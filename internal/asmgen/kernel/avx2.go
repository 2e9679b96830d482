package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// checkAVX2 gives each row a register, with one bit per digit in a cell's byte.
// The digits are split over the halves, which leaves room to add nine cells:
//
//	byte      0 ... 8            9 ... 15    16 ... 24          25 ... 31
//	holds     digits 1 to 5      zero        digits 6 to 9      zero
//
// The OR of a unit's cells equals their sum if no digit repeats, and is less
// otherwise. Each cell is in three units, so the board is valid when the ORs of
// all 27 units add up to three times the sum of its cells.
func checkAVX2() func(Mem, LabelRef) {
	cells := constant("cells256", YMM(), cellWithNibble)
	bits := constant("bits", YMM(), func(i int) byte {
		if bit := i%16 - 1 - 5*(i/16); 0 <= bit && bit < 5-i/16 {
			return 1 << bit
		}
		return 0
	})
	keep := func(name string, kept func(i int) bool) reg.VecVirtual {
		return constant(name, YMM(), func(i int) byte {
			if kept(i % 16) {
				return 0xFF
			}
			return 0
		})
	}
	rowBytes := keep("rowBytes", func(i int) bool { return i < 9 })
	boxStarts := keep("boxStarts", func(i int) bool { return i < 9 && i%3 == 0 })
	evenBytes := keep("evenBytes", func(i int) bool { return i%2 == 0 })
	zero := YMM()
	VPXOR(zero, zero, zero)

	return func(board Mem, invalid LabelRef) {
		var faults reg.VecVirtual
		for _, at := range []int{0, 32, 81 - 32} {
			text := YMM()
			VMOVDQU(board.Offset(at), text)
			faults = merge(VPOR, faults, apply(VPXOR, text, apply(VPSHUFB, text, cells)))
		}

		var sum, columns, boxes reg.VecVirtual
		var rows rowFolder
		for band := range 3 {
			var union reg.VecVirtual
			for r := band * 3; r < band*3+3; r++ {
				row := apply(VPAND, rowBytes, apply(VPSHUFB, loadRow(board, r), bits))
				sum, union = merge(VPADDB, sum, row), merge(VPOR, union, row)
				rows.add(row)
			}
			columns = merge(VPOR, columns, union)
			threes := apply(VPOR, apply(VPSRLDQ, U8(1), union), apply(VPSRLDQ, U8(2), union))
			boxes = merge(VPADDB, boxes, apply(VPOR, union, threes))
		}

		// A byte holds at most 31 for each OR in it, so these sums fit.
		unions := apply(VPADDB, columns, apply(VPAND, boxStarts, boxes))
		unions = apply(VPADDB, unions, rows.unions(evenBytes))
		total := apply(VPSADBW, zero, sum)
		missing := apply(VPSUBQ, apply(VPSADBW, zero, unions), apply(VPADDQ, total, apply(VPADDQ, total, total)))
		missing = apply(VPADDQ, missing, apply(VPSHUFD, U8(0b01001110), missing))
		faults = apply(VPOR, faults, missing)
		VPTEST(faults, faults)
		JNZ(invalid)
	}
}

// loadRow puts a row at the start of both halves, without reading past the board.
func loadRow(board Mem, r int) reg.VecVirtual {
	row, at := YMM(), min(r*9, 81-16)
	VBROADCASTI128(board.Offset(at), row)
	if at < r*9 {
		VPSRLDQ(U8(r*9-at), row, row)
	}
	return row
}

// rowFolder ORs each row's cells together. Interleaving two registers and
// ORing the halves folds both at once, so eight rows end up side by side.
type rowFolder struct {
	waiting [4]reg.VecVirtual // by the number of folds done
}

func (f *rowFolder) add(row reg.VecVirtual) {
	interleave := [][2]func(a, b reg.VecVirtual) reg.VecVirtual{
		{bind(VPUNPCKLWD), bind(VPUNPCKHWD)},
		{bind(VPUNPCKLDQ), bind(VPUNPCKHDQ)},
		{bind(VPUNPCKLQDQ), bind(VPUNPCKHQDQ)},
	}
	folds := 0
	for ; f.waiting[folds] != nil; folds++ {
		other := f.waiting[folds]
		f.waiting[folds] = nil
		row = apply(VPOR, interleave[folds][0](row, other), interleave[folds][1](row, other))
	}
	f.waiting[folds] = row
}

// unions returns bytes whose total is that of the nine rows' ORs.
func (f *rowFolder) unions(evenBytes reg.VecVirtual) reg.VecVirtual {
	foldWords := func(words reg.VecVirtual) reg.VecVirtual {
		return apply(VPAND, evenBytes, apply(VPOR, words, apply(VPSRLW, U8(8), words)))
	}
	last := f.waiting[0]
	for _, bytes := range []uint8{8, 4, 2} {
		last = apply(VPOR, last, apply(VPSRLDQ, U8(bytes), last))
	}
	// Shifting the finished word to the top drops the partial ones beside it.
	last = apply(VPSLLDQ, U8(14), last)
	return apply(VPADDB, foldWords(f.waiting[3]), foldWords(last))
}

// instruction is the two ways in which avo declares an instruction with two inputs.
type instruction interface {
	func(...Op) | func(Op, Op, Op)
}

// apply emits an instruction into a fresh register, which it returns.
func apply[I instruction](emit I, a, b Op) reg.VecVirtual {
	result := YMM()
	switch emit := any(emit).(type) {
	case func(...Op):
		emit(a, b, result)
	case func(Op, Op, Op):
		emit(a, b, result)
	}
	return result
}

func bind[I instruction](emit I) func(a, b reg.VecVirtual) reg.VecVirtual {
	return func(a, b reg.VecVirtual) reg.VecVirtual { return apply(emit, a, b) }
}

// merge is apply for a running total that starts as nil.
func merge[I instruction](emit I, total, next reg.VecVirtual) reg.VecVirtual {
	if total == nil {
		return next
	}
	return apply(emit, total, next)
}
