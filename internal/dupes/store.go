package dupes

import (
	"encoding/binary"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

const slabSize = 1 << 20

// position is where a member is stored. Later members have higher positions.
type position uint64

// store packs members into slabs of bytes: about 50 for a 9x9 board, and
// nothing for the garbage collector to trace.
type store struct{ slabs [][]byte }

func (s *store) add(m Member) position {
	const longest = 6*binary.MaxVarintLen64 + grid.MaxCells + len(rules.Key{})
	if len(s.slabs) == 0 || len(s.slabs[len(s.slabs)-1])+longest > slabSize {
		s.slabs = append(s.slabs, make([]byte, 0, slabSize))
	}
	last := len(s.slabs) - 1
	slab, shape, cells := s.slabs[last], m.Board.Shape(), m.Board.Cells()
	at := position(last)*slabSize + position(len(slab))
	var key []byte
	if m.Rules != (rules.Key{}) {
		key = m.Rules[:]
	}
	for _, number := range [...]int{m.Source, m.Record, m.Line, m.Column, shape.BoxHeight()*16 + shape.BoxWidth(), len(key)} {
		slab = binary.AppendUvarint(slab, uint64(number))
	}
	slab = append(slab, key...)
	// The low four bits of "." and "1" to "9" all differ, so two such cells share a byte.
	for ; shape.Size() <= 9 && len(cells) > 1; cells = cells[2:] {
		slab = append(slab, cells[0]<<4|cells[1]&15)
	}
	s.slabs[last] = append(slab, cells...)
	return at
}

func (s *store) get(at position) Member {
	packed := s.slabs[at/slabSize][at%slabSize:]
	next := func() int {
		number, length := binary.Uvarint(packed)
		packed = packed[length:]
		return int(number)
	}
	m := Member{Source: next(), Record: next(), Line: next(), Column: next()}
	boxes, keyLength := next(), next()
	shape, _ := grid.NewShape(boxes/16, boxes%16) // it was a shape when it was stored
	packed = packed[copy(m.Rules[:keyLength], packed):]
	const withLowBits = "0123456789????.?"
	cells := make([]byte, 0, shape.Cells())
	for ; shape.Size() <= 9 && len(cells)+1 < cap(cells); packed = packed[1:] {
		cells = append(cells, withLowBits[packed[0]>>4], withLowBits[packed[0]&15])
	}
	m.Board = grid.NewBoard(shape, string(append(cells, packed[:cap(cells)-len(cells)]...)))
	return m
}
