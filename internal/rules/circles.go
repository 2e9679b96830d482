package rules

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

func (b *builder) countingCircles(f *Figure) {
	cells := inOrder(f.Cells)
	var parts []Part
	for digit := 1; digit <= b.size; digit++ {
		parts = append(parts, b.counting(cells, digit, digit, rightCounts(digit, b.size, len(cells))))
	}
	c := b.add("the counting circles at %s", "must hold each of their digits as many times as it says", parts...)
	c.onBoard = b.countsByUnit(cells)
	c.CanMeet = func(board grid.Board) bool {
		unused, left := b.digits, len(cells)
		for digit, count := range countsOf(digitsOf(board, cells)) {
			if digit > 0 && count > digit {
				return false
			}
			unused, left = unused&^(1<<digit), left-digit
		}
		return someAddUpTo(unused, left)
	}
	c.shows = func(board grid.Board) string {
		digits := digitsOf(board, cells)
		counts := countsOf(digits)
		return "they hold " + inTimes(slices.DeleteFunc(inOrder(digits), func(digit int) bool { return counts[digit] == digit }), counts)
	}
}

// rightCounts returns a test of how often a digit is in some circles. The digits that are used
// add up to the number of circles, so some cannot be among them, and others must be.
func rightCounts(digit, greatest, circles int) func(count int) bool {
	others := grid.AllDigits(greatest) &^ (1 << digit)
	mayLack, mayHave := someAddUpTo(others, circles), someAddUpTo(others, circles-digit)
	return func(count int) bool { return count == 0 && mayLack || count == digit && mayHave }
}

// countsByUnit counts each digit knowing that a unit has it at most once. So no digit is greater than the
// number of units that cover the circles. A digit that must be in most of them is counted by each kind of unit.
func (b *builder) countsByUnit(cells []int) (parts []Part) {
	covers := b.coversByUnits(cells)
	fewest := slices.MinFunc(covers, func(x, y [][]int) int { return len(x) - len(y) })
	for digit := 1; digit <= b.size; digit++ {
		isRight := rightCounts(digit, min(b.size, len(fewest)), len(cells))
		parts = append(parts, b.countInPieces(fewest, digit, isRight))
		for _, pieces := range covers {
			if &pieces[0] != &fewest[0] && isRight(digit) && 2*digit > len(pieces) {
				parts = append(parts, b.countInPieces(pieces, digit, isRight))
			}
		}
	}
	return parts
}

func (b *builder) countInPieces(pieces [][]int, digit int, isRight func(count int) bool) Part {
	var ending []int // for each cell, the length of the piece that ends at it, or 0
	for _, piece := range pieces {
		ending = append(append(ending, make([]int, len(piece)-1)...), len(piece))
		b.variety = append(b.variety, len(piece))
	}
	b.variety = append(b.variety, -digit)
	type tally struct {
		count       int
		isInThisOne bool
	}
	return automaton(b, slices.Concat(pieces...), tally{}, func(t tally, index, held int) (tally, bool) {
		if held != digit {
			return tally{t.count, t.isInThisOne && ending[index] == 0}, t.isInThisOne || ending[index] != b.size
		}
		return tally{t.count + 1, ending[index] == 0}, !t.isInThisOne && t.count < digit
	}, func(t tally) bool { return isRight(t.count) })
}

// coversByUnits splits some cells into few pieces, each within one unit: by each kind of unit alone, and by all together.
func (b *builder) coversByUnits(cells []int) (covers [][][]int) {
	units := b.Shape.Geometry().Units
	if b.noBoxes {
		units = units[:2*b.size]
	}
	for _, tried := range append(slices.Collect(slices.Chunk(units, b.size)), units) {
		var pieces [][]int
		for left := slices.Clone(cells); len(left) > 0; {
			var largest []int
			for _, unit := range tried {
				if piece := slices.DeleteFunc(slices.Clone(unit.Cells), func(cell int) bool { return !slices.Contains(left, cell) }); len(piece) > len(largest) {
					largest = piece
				}
			}
			pieces, left = append(pieces, largest), slices.DeleteFunc(left, func(cell int) bool { return slices.Contains(largest, cell) })
		}
		covers = append(covers, pieces)
	}
	return covers
}
