package solver

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the sets of cells and of digits, and helpers that reuse memory.

// cellSet has a bit for each cell. Loops that must be fast look only at the words that a model uses.
type cellSet [(grid.MaxCells + 63) / 64]uint64

func cellSetOf(cells []int) (s cellSet) {
	for _, cell := range cells {
		s.add(cell)
	}
	return s
}

func (s *cellSet) add(cell int)      { s[uint(cell)/64] |= 1 << (uint(cell) % 64) }
func (s *cellSet) remove(cell int)   { s[uint(cell)/64] &^= 1 << (uint(cell) % 64) }
func (s *cellSet) has(cell int) bool { return s[uint(cell)/64]>>(uint(cell)%64)&1 != 0 }

// members yields the index of each bit that is set in some words.
func members(words []uint64) iter.Seq[int] {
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

func countAll(words []uint64) (count int) {
	for _, word := range words {
		count += bits.OnesCount64(word)
	}
	return count
}

func isSingle(digits grid.DigitSet) bool { return digits&(digits-1) == 0 }
func lowest(digits grid.DigitSet) int    { return bits.TrailingZeros32(uint32(digits)) }
func highest(digits grid.DigitSet) int   { return bits.Len32(uint32(digits)) - 1 }
func countOf(digits grid.DigitSet) int   { return bits.OnesCount32(uint32(digits)) }

// zeroed returns length zero values in the memory of the old ones.
func zeroed[T any](items []T, length int) []T {
	items = slices.Grow(items[:0], length)[:length]
	clear(items)
	return items
}

// emptied returns count empty lists that reuse the memory of the old ones.
func emptied[T any](lists [][]T, count int) [][]T {
	lists = slices.Grow(lists[:0], count)[:count]
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}
