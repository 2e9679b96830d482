package canon

import (
	"encoding/binary"

	"github.com/sudoku/sudoku/internal/grid"
)

// packed holds four bits for each of MaxSize positions. The first position is
// highest, so rows compare as their text does: "..1.2...3" is 0x001020003.
type packed uint64

const (
	ones    packed = 0x111111111
	inOrder packed = 0x012345678
)

// shiftOf returns the lowest bit of a position.
func shiftOf(position int) uint { return uint(4*(MaxSize-1-position)) & 63 }

func (p packed) at(position int) uint8 { return uint8(p >> shiftOf(position) & 15) }

// putText writes the symbols of all MaxSize positions. The first eight are spread
// over the bytes of a word, and each is added to ".", which is 2 below "0".
func (p packed) putText(text []byte) {
	const eachByte = 0x0101010101010101
	digits := uint64(p >> 4)
	digits = (digits | digits<<16) & 0x0000FFFF0000FFFF
	digits = (digits | digits<<8) & 0x00FF00FF00FF00FF
	digits = (digits | digits<<4) & 0x0F0F0F0F0F0F0F0F
	clues := (digits + 15*eachByte) >> 4 & eachByte
	binary.BigEndian.PutUint64(text, grid.Blank*eachByte+2*clues+digits)
	text[8] = grid.Symbols[p.at(8)]
}

// A swap exchanges two positions of a stack, or two whole stacks.
type swap struct {
	right    packed // the bits of the later one
	distance uint8  // in bits, to the earlier one
}

// appendSwaps appends a sorting network (insertion sort) for count runs of
// positions, each of the given length, that begin at start.
func appendSwaps(swaps []swap, start, count, length int) []swap {
	for later := range count {
		right := packed(1<<(4*length)-1) << shiftOf(start+(later+1)*length-1)
		for earlier := range later {
			swaps = append(swaps, swap{right, uint8(4 * length * (later - earlier))})
		}
	}
	return swaps
}

// sides returns the two things that the swap would exchange, lined up for comparing.
func (s swap) sides(p packed) (left, right packed) {
	return p >> (s.distance & 63) & s.right, p & s.right
}

func (s swap) apply(p packed) packed {
	left, right := s.sides(p)
	return p ^ (left ^ right) ^ (left^right)<<(s.distance&63)
}

// sorted returns the least row that the swaps can make.
func (p packed) sorted(swaps []swap) packed {
	for _, s := range swaps {
		p = min(p, s.apply(p))
	}
	return p
}

// sortedBy makes in p the swaps that sort a row.
func (p packed) sortedBy(row packed, swaps []swap) packed {
	for _, s := range swaps {
		swappedRow, swapped := s.apply(row), s.apply(p)
		if swappedRow < row {
			p = swapped
		}
		row = min(row, swappedRow)
	}
	return p
}
