package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// instructions are the steps that differ between AVX2 and AVX-512. Those that return a vector leave their inputs alone.
type instructions interface {
	name() string
	fresh() vector
	constant(word uint16) Op
	load(from Op) vector
	loadTable(from Mem) vector // 16 bytes, for a byte shuffle
	store(v vector, to Mem)

	// These change their first argument, for a total over a loop.
	orInto(total, a vector)
	andInto(total, a vector)
	xorInto(total, a vector)
	orAndInto(total, a, b vector)

	and(a vector, b Op) vector
	xor(a vector, b Op) vector
	or(a vector, b Op) vector
	without(a, b vector) vector
	or3(a, b, c vector) vector
	whereZero(test, v vector) vector // v in the lanes where test is zero, and zero in the others
	whereAny(test, v vector) vector  // the other way round
	andOr(a vector, b, c Op) vector  // a&b | c, where b or c is a register
	countBits(digits vector) vector
	nonZeroLanes(v vector) reg.GPVirtual

	// writeSweep writes one pass of deductions over the nine boxes, as sweep.go describes.
	writeSweep()

	// picker returns the code that takes lanes of from by sources, and of kept where sources is negative.
	picker(sources Mem) func(from, kept Mem) vector
}

// apply emits an instruction into a fresh register, which it returns.
func apply(set instructions, emit func(...Op), a, b Op) vector {
	result := set.fresh()
	emit(a, b, result)
	return result
}

// constants are 32 bytes with the same word in every lane, declared on first use.
type constants map[uint16]Mem

var declared = constants{}

func (c constants) constant(word uint16) Op {
	if _, ok := c[word]; !ok {
		c[word] = GLOBL(fmt.Sprintf("words%04x", word), RODATA|NOPTR)
		for at := 0; at < 32; at += 8 {
			DATA(at, U64(uint64(word)*0x0001000100010001))
		}
	}
	return c[word]
}
