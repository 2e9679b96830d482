package solver

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/model"
)

// This file breaks value symmetry. Where rules only forbid repeats, digits that no clue has are alike, and each
// solution stands for one with every order of them. Without that, an empty jigsaw is refuted 9! times over.

// unusedDigits returns such digits, and literals that put them in order into a unit that has all the other digits.
// It returns nothing if there is no such unit.
func unusedDigits(m *model.Model, board grid.Board) (unused []int, inOrder []model.Literal) {
	if len(m.Checks) > len(m.Units) || len(m.Clauses) > 0 {
		return nil, nil
	}
	digits := m.All
	for cell := range m.Cells {
		digits &^= 1 << board.At(cell)
	}
	if model.IsSingle(digits) {
		return nil, nil
	}
	unused = digits.Digits()
	for _, unit := range m.Units {
		blanks := slices.DeleteFunc(slices.Clone(unit), func(cell int32) bool { return board.At(int(cell)) != 0 })
		if len(blanks) == len(unused) {
			for i, cell := range blanks {
				inOrder = append(inOrder, model.Literal{Variable: cell, In: 1 << unused[i]})
			}
			return unused, inOrder
		}
	}
	return nil, nil
}

// orders returns the number of orders of so many digits, up to a limit.
func orders(digits, limit int) int {
	count := 1
	for ; digits > 1; digits-- {
		count = productUpTo(count, digits, limit)
	}
	return count
}

func productUpTo(a, b, limit int) int {
	if a > limit/b {
		return limit
	}
	return a * b
}

// reordered returns a solution with some of its digits in the order with an index.
func reordered(solution grid.Board, digits []int, index int) grid.Board {
	left, cells := slices.Clone(digits), []byte(solution.Cells())
	for _, digit := range digits {
		at := index % len(left)
		for cell := range cells {
			if solution.At(cell) == digit {
				cells[cell] = grid.Symbols[left[at]]
			}
		}
		index, left = index/len(left), slices.Delete(left, at, at+1)
	}
	return grid.NewBoard(solution.Shape(), string(cells))
}
