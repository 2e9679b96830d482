package judge

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// longestArgument is how many forced digits a person is asked to follow.
const longestArgument = 4

// demand is something that every solution has: a digit in a cell, or a place for a digit in a unit.
type demand struct {
	cell  int // if unit is nil
	unit  *grid.Unit
	digit int
}

// placement is a digit in a cell.
type placement struct{ cell, digit int }

// forced is the only way left to meet a demand.
type forced struct {
	demand
	only placement
}

// argument is a few forced digits, after which a demand cannot be met.
type argument struct {
	steps   []forced
	deadEnd demand
}

// ways lists up to two placements that would meet the demand, and reports whether it is met already.
func (d demand) ways(board grid.Board, candidates func(cell int) grid.DigitSet) (ways []placement, met bool) {
	if d.unit == nil {
		if board.At(d.cell) != 0 {
			return nil, true
		}
		digits := candidates(d.cell).Digits()
		for _, digit := range digits[:min(len(digits), 2)] {
			ways = append(ways, placement{d.cell, digit})
		}
		return ways, false
	}
	for _, cell := range d.unit.Cells {
		switch held := board.At(cell); {
		case held == d.digit:
			return nil, true
		case held == 0 && len(ways) < 2 && candidates(cell).Has(d.digit):
			ways = append(ways, placement{cell, d.digit})
		}
	}
	return ways, false
}

func demandsOf(shape grid.Shape) (demands []demand) {
	for cell := range shape.Cells() {
		demands = append(demands, demand{cell: cell})
	}
	units := shape.Geometry().Units
	for i := range units {
		for digit := 1; digit <= shape.Size(); digit++ {
			demands = append(demands, demand{unit: &units[i], digit: digit})
		}
	}
	return demands
}

// findArgument returns the shortest argument that it finds against a valid board, or nil.
func findArgument(start grid.Board) *argument {
	demands, board := demandsOf(start.Shape()), start
	candidates := make([]grid.DigitSet, start.Shape().Cells())
	var steps []forced
	// Each round makes only the steps that the one before allows, so short chains come first.
	for range longestArgument + 1 {
		for cell := range candidates {
			candidates[cell] = board.Candidates(cell)
		}
		var next []forced
		var best *argument
		tries := 0
		for _, d := range demands {
			ways, met := d.ways(board, func(cell int) grid.DigitSet { return candidates[cell] })
			switch {
			case len(ways) == 1:
				next = append(next, forced{d, ways[0]})
			case len(ways) == 0 && !met && tries < 8:
				a := &argument{deadEnd: d}
				a.steps = shrink(steps, func(kept []forced) bool { return (&argument{kept, d}).holdsOn(start) })
				tries++
				if best == nil || len(a.steps) < len(best.steps) {
					best = a
				}
			}
		}
		if best != nil && len(best.steps) > longestArgument {
			return nil
		} else if best != nil {
			return best
		}
		for _, step := range next {
			if board.At(step.only.cell) == 0 && board.Candidates(step.only.cell).Has(step.only.digit) {
				board, steps = board.With(step.only.cell, step.only.digit), append(steps, step)
			}
		}
	}
	return nil
}

// holdsOn reports whether each step is forced on the board, and leads to the dead end.
func (a *argument) holdsOn(board grid.Board) bool {
	for _, step := range a.steps {
		if ways, _ := step.ways(board, board.Candidates); !slices.Equal(ways, []placement{step.only}) {
			return false
		}
		board = board.With(step.only.cell, step.only.digit)
	}
	ways, met := a.deadEnd.ways(board, board.Candidates)
	return len(ways) == 0 && !met
}
