package grid

import (
	"math/bits"
	"slices"
	"strings"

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

// Count returns how many digits are in the set.
func (s DigitSet) Count() int { return bits.OnesCount32(uint32(s)) }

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
	// Each clue adds a digit to the sets of its three units, unless it is there already.
	var columns, boxes [MaxSize]DigitSet
	size, height, width := b.shape.Size(), b.shape.BoxHeight(), b.shape.BoxWidth()
	count := func(digits DigitSet) int { return (digits &^ 1).Count() }
	total := 0
	for row := 0; row*size < len(b.cells); row++ {
		var inRow DigitSet
		for start, box := 0, row/height*height; start < size; start, box = start+width, box+1 {
			var inBox DigitSet
			seen := columns[start:][:width]
			for i, symbol := range []byte(b.cells[row*size+start:][:width]) {
				digit := DigitSet(1) << digitOf(symbol)
				seen[i], inBox = seen[i]|digit, inBox|digit
			}
			boxes[box], inRow = boxes[box]|inBox, inRow|inBox
		}
		total += count(inRow)
	}
	for i := range size {
		total += count(columns[i]) + count(boxes[i])
	}
	return total == 3*(len(b.cells)-strings.Count(b.cells, "."))
}

// Conflicts lists each repeated digit of each unit: rows, columns, then boxes, by index, then digit.
func (b Board) Conflicts() []Conflict {
	cells, geometry := b.Cells(), b.shape.Geometry()
	// Which cells are clues cannot be predicted, so they are listed without a branch.
	var clues [MaxCells]uint16
	count := 0
	for cell := range len(cells) {
		clues[count] = uint16(cell)
		count += min(digitOf(cells[cell]), 1)
	}
	var seen, repeated [3 * MaxSize]DigitSet
	for _, cell := range clues[:count] {
		digit := DigitSet(1) << digitOf(cells[cell])
		for _, unit := range &geometry.UnitsOf[cell] {
			repeated[unit] |= seen[unit] & digit
			seen[unit] |= digit
		}
	}
	if b.shape.BoxHeight() == 1 {
		clear(repeated[2*b.shape.Size():]) // those boxes are the rows
	}
	total := 0
	for _, digits := range repeated[:len(geometry.Units)] {
		total += digits.Count()
	}
	if total == 0 {
		return nil
	}
	// The conflicts' lists share one allocation, which is enough if each has two cells.
	conflicts, holders := make([]Conflict, 0, total), make([]int, 0, 2*total)
	for i := range geometry.Units {
		for rest := repeated[i]; rest != 0; rest &= rest - 1 {
			digit, first := bits.TrailingZeros32(uint32(rest)), len(holders)
			for _, cell := range geometry.Units[i].Cells {
				if cells[cell] == Symbols[digit] {
					holders = append(holders, cell)
				}
			}
			conflicts = append(conflicts, Conflict{digit, geometry.Units[i], slices.Clip(holders[first:])})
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
