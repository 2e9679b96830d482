package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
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
func checkAVX2() func(Mem) {
	cells := bytesOf("cells256", cellWithNibble)
	bits := bytesOf("bits", func(i int) byte {
		if bit := i%16 - 1 - 5*(i/16); 0 <= bit && bit < 5-i/16 {
			return 1 << bit
		}
		return 0
	})
	keep := func(name string, kept func(i int) bool) vector {
		return bytesOf(name, func(i int) byte {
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

	return func(board Mem) {
		var faults vector
		for _, at := range []int{0, 32, 81 - 32} {
			text := load(board.Offset(at))
			faults = total(union, faults, xor(apply(VPSHUFB, text, cells), text))
		}

		var sum, columns, boxes vector
		var rows rowFolder
		for band := range 3 {
			var inBand vector
			for r := band * 3; r < band*3+3; r++ {
				row := and(apply(VPSHUFB, loadRow(board, r), bits), rowBytes)
				sum, inBand = total(addBytes, sum, row), total(union, inBand, row)
				rows.add(row)
			}
			columns = total(union, columns, inBand)
			threes := union(apply3(VPSRLDQ, U8(1), inBand), apply3(VPSRLDQ, U8(2), inBand))
			boxes = total(addBytes, boxes, union(inBand, threes))
		}

		// A byte holds at most 31 for each OR in it, so these sums fit.
		unions := addBytes(columns, and(boxes, boxStarts))
		unions = addBytes(unions, rows.unions(evenBytes))
		all := apply3(VPSADBW, zero, sum)
		missing := apply(VPSUBQ, apply3(VPSADBW, zero, unions), apply(VPADDQ, all, apply(VPADDQ, all, all)))
		missing = apply(VPADDQ, missing, apply(VPSHUFD, U8(0b01001110), missing))
		faults = union(faults, missing)
		VPTEST(faults, faults)
		JNZ(done)
	}
}

// union and addBytes take their inputs in the assembler's order.
func union(a, b Op) vector    { return or(b, a) }
func addBytes(a, b Op) vector { return apply(VPADDB, a, b) }

// apply3 is apply for the instructions that avo declares with exactly three operands.
func apply3(emit func(Op, Op, Op), a, b Op) vector {
	result := YMM()
	emit(a, b, result)
	return result
}

// loadRow puts a row at the start of both halves, without reading past the board.
func loadRow(board Mem, r int) vector {
	at := min(r*9, 81-16)
	row := loadTable(board.Offset(at))
	if at < r*9 {
		VPSRLDQ(U8(r*9-at), row, row)
	}
	return row
}

// rowFolder ORs each row's cells together. Interleaving two registers and
// ORing the halves folds both at once, so eight rows end up side by side.
type rowFolder struct {
	waiting [4]vector // by the number of folds done
}

func (f *rowFolder) add(row vector) {
	interleave := [][2]func(...Op){{VPUNPCKLWD, VPUNPCKHWD}, {VPUNPCKLDQ, VPUNPCKHDQ}, {VPUNPCKLQDQ, VPUNPCKHQDQ}}
	folds := 0
	for ; f.waiting[folds] != nil; folds++ {
		other := f.waiting[folds]
		f.waiting[folds] = nil
		row = union(apply(interleave[folds][0], row, other), apply(interleave[folds][1], row, other))
	}
	f.waiting[folds] = row
}

// unions returns bytes whose total is that of the nine rows' ORs.
func (f *rowFolder) unions(evenBytes vector) vector {
	foldWords := func(words vector) vector {
		return and(union(words, shiftDown(words, 8)), evenBytes)
	}
	last := f.waiting[0]
	for _, bytes := range []uint8{8, 4, 2} {
		last = union(last, apply3(VPSRLDQ, U8(bytes), last))
	}
	// Shifting the finished word to the top drops the partial ones beside it.
	last = apply3(VPSLLDQ, U8(14), last)
	return addBytes(foldWords(f.waiting[3]), foldWords(last))
}
