package judge

import (
	"context"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/solver"
)

// Advice is where a puzzle's several solutions differ, and how to leave just one. If time ran out it is empty.
type Advice struct {
	Choices   []Choice
	Additions []Addition
	Complete  bool
}

// Choice is a cell on which the solutions differ, with every digit that one of them has there.
type Choice struct {
	Cell   int
	Digits []int
}

// Addition is a new clue that leaves exactly one solution.
type Addition struct{ Cell, Digit int }

// Advice advises on a puzzle with several solutions, of which some may be known.
func (j *Judge) Advice(ctx context.Context, puzzle *record.Entry, known []grid.Board) *Advice {
	j.Cores.Use()
	defer j.Cores.Free()
	return j.advise(new(j.budget(ctx)), puzzle, known)
}

func (j *Judge) advise(budget *solver.Budget, puzzle *record.Entry, known []grid.Board) *Advice {
	board, size := puzzle.Board, puzzle.Board.Shape().Size()
	// A digit that two solutions have in a cell needs no search of its own.
	once, twice := make([]grid.DigitSet, size*size), make([]grid.DigitSet, size*size)
	seen := map[grid.Board]bool{}
	note := func(solutions []grid.Board) {
		for _, solution := range solutions {
			for cell := 0; cell < len(once) && !seen[solution]; cell++ {
				digit := grid.DigitSet(1) << solution.At(cell)
				once[cell], twice[cell] = once[cell]|digit, twice[cell]|once[cell]&digit
			}
			seen[solution] = true
		}
	}
	note(known)
	a := &Advice{Complete: true}
	for cell := range once {
		for digit := 1; digit <= size && board.At(cell) == 0; digit++ {
			if twice[cell].Has(digit) || puzzle.Rules.Conflicts(board.With(cell, digit)) != nil {
				continue
			}
			count, solutions, err := j.Solver.SolveWith(budget, board, puzzle.Rules, cell, digit, 2, 2)
			if err != nil || budget.Err() != nil {
				return &Advice{}
			}
			if note(solutions); count == 1 {
				a.Additions = append(a.Additions, Addition{cell, digit})
			}
		}
		if digits := once[cell]; digits&(digits-1) != 0 {
			a.Choices = append(a.Choices, Choice{cell, digits.Digits()})
		}
	}
	return a
}
