package dupes

import (
	"bytes"
	"encoding/binary"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

const slabSize = 1 << 20

// position is where a member is stored. Later members have higher positions.
type position uint64

// nowhere is the position of no member.
const nowhere = ^position(0)

// store packs members into slabs of bytes: about 50 for a 9x9 board, and
// nothing for the garbage collector to trace.
//
// A member is the length of its packed puzzle, that puzzle, and its place. An
// exact copy may instead have a length of 0, and the position that holds its puzzle.
type store struct {
	slabs   [][]byte
	scratch []byte
}

// add stores a member. If it is an exact copy of the one at similar, which may
// be nowhere, the two share their puzzle.
func (s *store) add(p Puzzle, place Place, similar position) position {
	const longest = 5*binary.MaxVarintLen64 + 1 + grid.MaxCells + len(rules.Key{})
	if len(s.slabs) == 0 || len(s.slabs[len(s.slabs)-1])+longest > slabSize {
		s.slabs = append(s.slabs, make([]byte, 0, slabSize))
	}
	at, slab := s.end(), s.slabs[len(s.slabs)-1]
	s.scratch = appendPacked(s.scratch[:0], p)
	if similar != nowhere && bytes.Equal(s.packed(similar), s.scratch) {
		holder, _, _ := s.parts(similar)
		slab = binary.AppendUvarint(append(slab, 0), uint64(holder))
	} else {
		slab = append(binary.AppendUvarint(slab, uint64(len(s.scratch))), s.scratch...)
	}
	for _, number := range [...]int{place.Source, place.Record, place.Line, place.Column} {
		slab = binary.AppendUvarint(slab, uint64(number))
	}
	s.slabs[len(s.slabs)-1] = slab
	return at
}

// end returns a position above those of all members so far, and not above any later one's.
func (s *store) end() position {
	if len(s.slabs) == 0 {
		return 0
	}
	last := len(s.slabs) - 1
	return position(last)*slabSize + position(len(s.slabs[last]))
}

// parts returns the position that holds a member's puzzle, the packed puzzle
// if that is the member's own position, and the bytes that start with its place.
func (s *store) parts(at position) (holder position, packed, place []byte) {
	length, rest := cutNumber(s.slabs[at/slabSize][at%slabSize:])
	if length > 0 {
		return at, rest[:length], rest[length:]
	}
	shared, rest := cutNumber(rest)
	return position(shared), nil, rest
}

// packed returns bytes that are equal for exact copies, and for nothing else.
func (s *store) packed(at position) []byte {
	holder, packed, _ := s.parts(at)
	if holder != at {
		_, packed, _ = s.parts(holder)
	}
	return packed
}

func (s *store) puzzle(at position) Puzzle { return unpack(s.packed(at)) }

func (s *store) place(at position) Place {
	_, _, rest := s.parts(at)
	next := func() int {
		var number uint64
		number, rest = cutNumber(rest)
		return int(number)
	}
	return Place{Source: next(), Record: next(), Line: next(), Column: next()}
}

func cutNumber(data []byte) (number uint64, rest []byte) {
	number, length := binary.Uvarint(data)
	return number, data[length:]
}
