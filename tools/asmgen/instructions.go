package main

import (
	"fmt"
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has the operations on vectors, each for both instruction sets. Those that return a vector leave their inputs alone.

// isAVX512 says which set is being written. Like avo's own state, it holds for all that is emitted until it changes.
// AVX-512 needs the F, BW and BITALG extensions.
var isAVX512 bool

type vector = reg.VecVirtual

func fresh() vector {
	if isAVX512 {
		return ZMM()
	}
	return YMM()
}

// apply emits an instruction into a fresh register, which it returns. The inputs are in the assembler's order.
func apply(emit func(...Op), inputs ...Op) vector {
	result := fresh()
	emit(append(inputs, result)...)
	return result
}

// either returns an instruction that the two sets spell differently.
func either(forAVX2 func(Op, Op, Op), forAVX512 func(...Op)) func(...Op) {
	return func(ops ...Op) {
		if isAVX512 {
			forAVX512(ops...)
		} else {
			forAVX2(ops[0], ops[1], ops[2])
		}
	}
}

// operation returns an instruction as a function with its inputs in the usual order. Only b may be in memory.
func operation(emit func(...Op)) func(a, b Op) vector {
	return func(a, b Op) vector { return apply(emit, b, a) }
}

// accumulation returns an instruction as a function that changes its first argument, for a total over a loop.
func accumulation(emit func(...Op)) func(total, a Op) {
	return func(total, a Op) { emit(a, total, total) }
}

var (
	and    = operation(either(VPAND, VPANDD))
	or     = operation(either(VPOR, VPORD))
	xor    = operation(either(VPXOR, VPXORD))
	add    = operation(VPADDW)
	sub    = operation(VPSUBW)
	mul    = operation(VPMULLW)
	lesser = operation(VPMINUW)

	andInto = accumulation(either(VPAND, VPANDD))
	orInto  = accumulation(either(VPOR, VPORD))
	xorInto = accumulation(either(VPXOR, VPXORD))
)

func without(a, b vector) vector       { return apply(either(VPANDN, VPANDND), a, b) }
func shiftUp(v vector, by U8) vector   { return apply(VPSLLW, by, v) }
func shiftDown(v vector, by U8) vector { return apply(VPSRLW, by, v) }
func filled(word uint16) vector        { return load(constant(word)) }

// total folds the next vector into one that starts as nil.
func total(fold func(a, b Op) vector, sofar, next vector) vector {
	if sofar == nil {
		return next
	}
	return fold(sofar, next)
}

// totalAt is total for one that is kept in memory.
func totalAt(fold func(a, b Op) vector, sofar Mem, next vector) { store(fold(next, sofar), sofar) }

func store(from, to Op) {
	if isAVX512 {
		VMOVDQU64(from, to)
	} else {
		VMOVDQU(from, to)
	}
}

func load(from Op) vector {
	v := fresh()
	store(from, v)
	return v
}

// loadTable repeats 16 bytes, for a byte shuffle.
func loadTable(from Mem) vector {
	if isAVX512 {
		return apply(VBROADCASTI32X4, from)
	}
	v := YMM()
	VBROADCASTI128(from, v)
	return v
}

var declared = map[string]Mem{}

// table returns some constant bytes, which it declares on first use.
func table(name string, size int, byteAt func(i int) byte) Mem {
	if _, ok := declared[name]; !ok {
		declared[name] = GLOBL(name, RODATA|NOPTR)
		for at := 0; at < size; at += 8 {
			var word U64
			for i := range 8 {
				word |= U64(byteAt(at+i)) << (8 * i)
			}
			DATA(at, word)
		}
	}
	return declared[name]
}

// constant has the same word in every lane. AVX-512 broadcasts four bytes of it: the linker aligns data to 32
// bytes at most, so in some builds every 64-byte constant would span two cache lines, and be slow to read.
func constant(word uint16) Op {
	words := table(fmt.Sprintf("words%04x", word), 32, func(i int) byte { return byte(word >> (i % 2 * 8)) })
	if isAVX512 {
		return apply(VPBROADCASTD, words)
	}
	return words
}

// Truth tables for VPTERNLOG, whose destination is the first of its three inputs.
const (
	first, second, third U8 = 0xF0, 0xCC, 0xAA

	orOfThree = first | second | third
	orWithXor = first | (second ^ third)
)

// logic is any function of three bits, for AVX-512 alone.
func logic(truths U8, a, b, c Op) vector {
	result := apply(VMOVDQA64, a)
	VPTERNLOGD(truths, c, b, result)
	return result
}

func or3(a, b, c vector) vector {
	if isAVX512 {
		return logic(orOfThree, a, b, c)
	}
	return or(or(a, b), c)
}

// andOr is a&b | c, where b or c is a register.
func andOr(a, b, c Op) vector {
	switch {
	case !isAVX512:
		return or(and(a, b), c)
	case IsMem(b):
		return logic(first&third|second, a, c, b)
	}
	return logic(first&second|third, a, b, c)
}

func orAndInto(total, a, b vector) {
	if isAVX512 {
		VPTERNLOGD(first|second&third, b, a, total)
	} else {
		orInto(total, and(a, b))
	}
}

// isZero fills the lanes that are zero, for AVX2 alone.
func isZero(v vector) vector { return apply(VPCMPEQW, constant(0), v) }

// masked returns v in the lanes where a&b passes a test, and zero in the others, for AVX-512 alone.
func masked(emitTest func(...Op), a, b, v vector) vector {
	mask, result := K(), ZMM()
	emitTest(a, b, mask)
	VMOVDQU16_Z(v, mask, result)
	return result
}

// whereZero returns v in the lanes where test is zero, and zero in the others.
func whereZero(test, v vector) vector {
	if isAVX512 {
		return masked(VPTESTNMW, test, test, v)
	}
	return and(v, isZero(test))
}

// whereAny is the other way round.
func whereAny(test, v vector) vector {
	if isAVX512 {
		return masked(VPTESTMW, test, test, v)
	}
	return without(v, isZero(test))
}

func bitsInNibble() Mem {
	return table("bitsInNibble", 32, func(i int) byte { return byte(bits.OnesCount(uint(i % 16))) })
}

func countBits(digits vector) vector {
	if isAVX512 {
		return apply(VPOPCNTW, digits)
	}
	counts := load(bitsInNibble())
	outer := apply(VPSHUFB, and(digits, constant(0x0F0F)), counts)
	middle := apply(VPSHUFB, shiftDown(digits, 4), counts) // the shuffle ignores the ninth digit's bit
	return apply(VPMADDUBSW, constant(0x0101), apply(VPADDB, outer, middle))
}

func nonZeroLanes(v vector) reg.GPVirtual {
	lanes := GP32()
	if isAVX512 {
		mask := K()
		VPTESTMW(v, v, mask)
		KMOVD(mask, lanes)
		return lanes
	}
	zero, upper := isZero(v), XMM()
	VEXTRACTI128(U8(1), zero, upper)
	VPACKSSWB(upper, zero.AsX(), upper)
	VPMOVMSKB(upper, lanes)
	XORL(U32(0xFFFF), lanes)
	return lanes
}

// picker returns the code that takes lanes of from by indexes, and of kept where the index is negative.
func picker(indexes vector) func(from, kept Mem) vector {
	if isAVX512 {
		taken := K()
		VPMOVW2M(indexes, taken)
		KNOTD(taken, taken)
		return func(from, kept Mem) vector {
			result := load(kept)
			VPERMW(load(from), indexes, taken, result)
			return result
		}
	}
	// A byte shuffle reaches only one half of a register, so each half of from is shuffled on its own.
	keeps := apply(VPSRAW, U8(15), indexes)
	inUpper := apply(VPCMPGTW, constant(7), indexes)
	bytes := or(apply(VPADDW, constant(0x0100), mul(indexes, constant(0x0202))), keeps)
	controls := []vector{or(bytes, inUpper), or(bytes, isZero(inUpper))}
	return func(from, kept Mem) vector {
		result := and(keeps, kept)
		for half, control := range controls {
			orInto(result, apply(VPSHUFB, control, loadTable(from.Offset(16*half))))
		}
		return result
	}
}
