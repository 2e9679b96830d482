package model

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the sets of cells and of digits, and helpers that reuse memory.

// CellSet has a bit for each cell. Loops that must be fast look only at the words that a model uses.
type CellSet [(grid.MaxCells + 63) / 64]uint64

// CellSetOf returns the set of some cells.
func CellSetOf(cells []int) (s CellSet) {
	for _, cell := range cells {
		s.add(cell)
	}
	return s
}

func (s *CellSet) add(cell int)      { s[uint(cell)/64] |= 1 << (uint(cell) % 64) }
func (s *CellSet) remove(cell int)   { s[uint(cell)/64] &^= 1 << (uint(cell) % 64) }
func (s *CellSet) Has(cell int) bool { return s[uint(cell)/64]>>(uint(cell)%64)&1 != 0 }

// Shared counts the cells that two sets both have, in their first so many words.
func (s *CellSet) Shared(other *CellSet, words int) (count int) {
	for word := range words {
		count += bits.OnesCount64(s[word] & other[word])
	}
	return count
}

// Members yields the index of each bit that is set in some words.
func Members(words []uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range words {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// IsSingle reports whether a set has at most one digit.
func IsSingle(digits grid.DigitSet) bool { return digits&(digits-1) == 0 }
func Lowest(digits grid.DigitSet) int    { return bits.TrailingZeros32(uint32(digits)) }
func Highest(digits grid.DigitSet) int   { return bits.Len32(uint32(digits)) - 1 }
func CountOf(digits grid.DigitSet) int   { return bits.OnesCount32(uint32(digits)) }

// IfSingle returns some digits if they are just one, and else none. It has no branch to mispredict.
func IfSingle(digits grid.DigitSet) grid.DigitSet {
	return digits & grid.DigitSet((int64(digits&(digits-1))-1)>>63)
}

// allIfAny returns every value, or none for none. It has no branch either.
func allIfAny(some values) values { return values(-int64(some) >> 63) }

// between returns the values from one to another. Either may lie outside those that there are.
func between(low, high int) values {
	return values(uint64(1)<<min(max(high+1, 0), 32)-1) &^ values(uint64(1)<<min(max(low, 0), 32)-1)
}

// Zeroed returns length zero values in the memory of the old ones.
func Zeroed[T any](items []T, length int) []T {
	items = slices.Grow(items[:0], length)[:length]
	clear(items)
	return items
}

// Emptied returns count empty lists that reuse the memory of the old ones.
func Emptied[T any](lists [][]T, count int) [][]T {
	lists = slices.Grow(lists[:0], count)[:count]
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}
