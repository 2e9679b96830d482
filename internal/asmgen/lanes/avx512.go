package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 needs the F, BW and BITALG extensions.
type avx512 struct{ constants }

func newAVX512() avx512 { return avx512{declared} }

func (avx512) name() string           { return "AVX512" }
func (avx512) fresh() vector          { return ZMM() }
func (avx512) store(v vector, to Mem) { VMOVDQU64(v, to) }

// constant broadcasts four bytes. The linker aligns data to 32 bytes at most, so in
// some builds every 64-byte constant would span two cache lines, and be slow to read.
func (s avx512) constant(word uint16) Op {
	v := ZMM()
	VPBROADCASTD(s.constants.constant(word), v)
	return v
}

func (avx512) load(from Op) vector {
	v := ZMM()
	VMOVDQU64(from, v)
	return v
}

// The three inputs of VPTERNLOG, as truth tables.
const first, second, third = 0xF0, 0xCC, 0xAA

func logic(table uint8, a vector, b, c Op) vector {
	result := ZMM()
	VMOVDQA64(a, result)
	VPTERNLOGD(U8(table), c, b, result)
	return result
}

func (s avx512) and(a vector, b Op) vector { return apply(s, VPANDD, b, a) }
func (s avx512) xor(a vector, b Op) vector { return apply(s, VPXORD, b, a) }
func (avx512) or3(a, b, c vector) vector   { return logic(first|second|third, a, b, c) }
func (avx512) and3(a, b, c vector) vector  { return logic(first&second&third, a, b, c) }
func (avx512) orInto(total, a vector)      { VPORD(a, total, total) }

func (s avx512) or(a vector, b Op) vector      { return apply(s, VPORD, b, a) }
func (s avx512) without(a, b vector) vector    { return apply(s, VPANDND, a, b) }
func (avx512) andInto(total, a vector)         { VPANDD(a, total, total) }
func (avx512) xorInto(total, a vector)         { VPXORD(a, total, total) }
func (avx512) orAndInto(total, a, b vector)    { VPTERNLOGD(U8(first|second&third), b, a, total) }
func (avx512) whereZero(test, v vector) vector { return masked(VPTESTNMW, test, v) }
func (avx512) whereAny(test, v vector) vector  { return masked(VPTESTMW, test, v) }

func masked(emitTest func(...Op), test, v vector) vector {
	mask, result := K(), ZMM()
	emitTest(test, test, mask)
	VMOVDQU16_Z(v, mask, result)
	return result
}

func (avx512) loadTable(from Mem) vector {
	v := ZMM()
	VBROADCASTI32X4(from, v)
	return v
}

func (avx512) andOr(a vector, b, c Op) vector {
	if IsMem(b) {
		return logic(first&third|second, a, c, b)
	}
	return logic(first&second|third, a, b, c)
}

func (avx512) countBits(digits vector) vector {
	count := ZMM()
	VPOPCNTW(digits, count)
	return count
}

func (avx512) nonZeroLanes(v vector) reg.GPVirtual {
	mask, lanes := K(), GP32()
	VPTESTMW(v, v, mask)
	KMOVD(mask, lanes)
	return lanes
}

func (s avx512) picker(sources Mem) func(from, kept Mem) vector {
	indexes, taken := s.load(sources), K()
	VPMOVW2M(indexes, taken)
	KNOTD(taken, taken)
	return func(from, kept Mem) vector {
		result := s.load(kept)
		VPERMW(s.load(from), indexes, taken, result)
		return result
	}
}
