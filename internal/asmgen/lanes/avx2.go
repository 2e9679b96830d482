package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type avx2 struct {
	constants
	bitsInNibble Mem
}

func newAVX2() avx2 {
	table := GLOBL("bitsInNibble", RODATA|NOPTR)
	for half := 0; half < 32; half += 16 {
		DATA(half, U64(0x0302020102010100))
		DATA(half+8, U64(0x0403030203020201))
	}
	return avx2{declared, table}
}

func (avx2) name() string           { return "AVX2" }
func (avx2) fresh() vector          { return YMM() }
func (avx2) store(v vector, to Mem) { VMOVDQU(v, to) }

func (avx2) load(from Op) vector {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

func bitwise(emit func(Op, Op, Op), a vector, b Op) vector {
	result := YMM()
	emit(b, a, result)
	return result
}

func or(a vector, b Op) vector                { return bitwise(VPOR, a, b) }
func andNot(a Op, b vector) vector            { return bitwise(VPANDN, b, a) }
func (avx2) and(a vector, b Op) vector        { return bitwise(VPAND, a, b) }
func (avx2) xor(a vector, b Op) vector        { return bitwise(VPXOR, a, b) }
func (avx2) or3(a, b, c vector) vector        { return or(or(a, b), c) }
func (s avx2) andOr(a vector, b, c Op) vector { return or(s.and(a, b), c) }
func (avx2) orInto(total, a vector)           { VPOR(a, total, total) }
func (s avx2) isZero(v vector) vector         { return apply(s, VPCMPEQW, s.constant(0), v) }

func (avx2) or(a vector, b Op) vector          { return or(a, b) }
func (avx2) without(a, b vector) vector        { return andNot(a, b) }
func (avx2) andInto(total, a vector)           { VPAND(a, total, total) }
func (avx2) xorInto(total, a vector)           { VPXOR(a, total, total) }
func (s avx2) orAndInto(total, a, b vector)    { s.orInto(total, s.and(a, b)) }
func (s avx2) whereZero(test, v vector) vector { return s.and(v, s.isZero(test)) }
func (s avx2) whereAny(test, v vector) vector  { return andNot(v, s.isZero(test)) }

func (avx2) loadTable(from Mem) vector {
	v := YMM()
	VBROADCASTI128(from, v)
	return v
}

func (s avx2) countBits(digits vector) vector {
	table := s.load(s.bitsInNibble)
	outer := apply(s, VPSHUFB, s.and(digits, s.constant(0x0F0F)), table)
	middle := apply(s, VPSHUFB, apply(s, VPSRLW, U8(4), digits), table) // the shuffle ignores the ninth digit's bit
	bytes := apply(s, VPADDB, outer, middle)
	return apply(s, VPMADDUBSW, s.constant(0x0101), bytes)
}

func (s avx2) nonZeroLanes(v vector) reg.GPVirtual {
	zero, upper, lanes := s.isZero(v), XMM(), GP32()
	VEXTRACTI128(U8(1), zero, upper)
	VPACKSSWB(upper, zero.AsX(), upper)
	VPMOVMSKB(upper, lanes)
	XORL(U32(0xFFFF), lanes)
	return lanes
}

// A byte shuffle reaches only one half of a register, so each half of from is shuffled on its own.
func (s avx2) picker(sources Mem) func(from, kept Mem) vector {
	indexes := s.load(sources)
	keeps := apply(s, VPSRAW, U8(15), indexes)
	inUpper := apply(s, VPCMPGTW, s.constant(7), indexes)
	bytes := or(apply(s, VPADDW, s.constant(0x0100), apply(s, VPMULLW, s.constant(0x0202), indexes)), keeps)
	controls := []vector{or(bytes, inUpper), or(bytes, s.isZero(inUpper))}
	return func(from, kept Mem) vector {
		result := s.and(keeps, kept)
		for half, control := range controls {
			words := YMM()
			VBROADCASTI128(from.Offset(16*half), words)
			s.orInto(result, apply(s, VPSHUFB, control, words))
		}
		return result
	}
}
