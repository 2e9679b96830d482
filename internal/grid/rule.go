package grid

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/kernel"
)

// Conflict is a digit that appears more than once in a unit.
type Conflict struct {
	Digit int
	Unit  Unit
	Cells []int
}

// DigitSet has bit d set for each digit d in it.
type DigitSet uint32

// AllDigits returns the set of the digits from 1 to size.
func AllDigits(size int) DigitSet { return 1<<(size+1) - 2 }

// Has reports whether the digit is in the set.
func (s DigitSet) Has(digit int) bool { return s>>digit&1 != 0 }

// Digits lists the set in rising order.
func (s DigitSet) Digits() []int {
	var digits []int
	for ; s != 0; s &= s - 1 {
		digits = append(digits, bits.TrailingZeros32(uint32(s)))
	}
	return digits
}

// Valid reports whether no digit repeats in a unit. It does not allocate.
func (b Board) Valid() bool {
	if b.shape == Classic {
		return kernel.ValidString(b.Cells())
	}
	var seen [3][MaxSize]DigitSet
	for cell := range len(b.cells) {
		digit := DigitSet(1) << digitOf(b.cells[cell]) &^ 1
		for kind, index := range b.shape.unitIndexes(cell) {
			if seen[kind][index]&digit != 0 {
				return false
			}
			seen[kind][index] |= digit
		}
	}
	return true
}

// Conflicts lists each repeated digit of each unit: rows, columns, then boxes, by index, then digit.
func (b Board) Conflicts() []Conflict {
	var conflicts []Conflict
	cells := b.Cells()
	for _, unit := range b.shape.Geometry().Units {
		var seen, repeated DigitSet
		for _, cell := range unit.Cells {
			digit := DigitSet(1) << digitOf(cells[cell])
			repeated |= seen & digit
			seen |= digit
		}
		for _, digit := range (repeated &^ 1).Digits() {
			holders := make([]int, 0, 2)
			for _, cell := range unit.Cells {
				if cells[cell] == Symbols[digit] {
					holders = append(holders, cell)
				}
			}
			conflicts = append(conflicts, Conflict{digit, unit, holders})
		}
	}
	return conflicts
}

// Candidates returns the digits that no other cell in the cell's units holds.
func (b Board) Candidates(cell int) DigitSet {
	geometry := b.shape.Geometry()
	free := AllDigits(b.shape.Size())
	for _, unit := range geometry.UnitsOf[cell] {
		for _, peer := range geometry.Units[unit].Cells {
			if peer != cell {
				free &^= 1 << b.At(peer)
			}
		}
	}
	return free
}
