package judge

import (
	"errors"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// IsLegal reports whether the digit in a cell is in no conflict, and under no violated constraint.
func (j *Judge) IsLegal(budget *solver.Budget, board grid.Board, r *rules.Rules, cell int) (bool, error) {
	if slices.ContainsFunc(r.Conflicts(board), func(c grid.Conflict) bool { return slices.Contains(c.Cells, cell) }) {
		return false, nil
	}
	for i := 0; r != nil && i < len(r.Constraints); i++ {
		if c := &r.Constraints[i]; slices.Contains(c.Cells, cell) {
			if can, err := j.Solver.CanMeet(budget, board, c); !can || err != nil {
				return false, err
			}
		}
	}
	return true, nil
}

// Mistakes finds a player's entries that are in no solution of the puzzle. Where there are several
// solutions the other entries may still clash, and it then finds a minimal set that does.
func (j *Judge) Mistakes(budget *solver.Budget, puzzle, answer grid.Board, r *rules.Rules) (wrong, clash []int, err error) {
	x := &explainer{solver: &j.Solver, budget: budget}
	solve := func(entries []int, limit int) []grid.Board {
		board := puzzle
		for _, cell := range entries {
			board = board.With(cell, answer.At(cell))
		}
		_, solutions := x.solve(board, r, limit, limit)
		return solutions
	}
	known := solve(nil, 2)
	isUnique := len(known) == 1
	if r.IsPartial() && (r.IsOtherBoard() || !isUnique || r.Solution == nil || *r.Solution != known[0]) {
		return nil, nil, errors.New("the entries cannot be checked, since the puzzle has rules that were not read")
	}
	var possible []int
	for _, cell := range answer.Clues() {
		if puzzle.At(cell) != 0 {
			continue
		}
		hasEntry := func(solution grid.Board) bool { return solution.At(cell) == answer.At(cell) }
		if !isUnique && !slices.ContainsFunc(known, hasEntry) {
			known = append(known, solve([]int{cell}, 1)...)
		}
		if slices.ContainsFunc(known, hasEntry) {
			possible = append(possible, cell)
		} else {
			wrong = append(wrong, cell)
		}
	}
	if clashes := func(entries []int) bool { return len(solve(entries, 1)) == 0 }; !isUnique && clashes(possible) {
		clash = shrink(possible, clashes)
	}
	if x.err != nil {
		return nil, nil, errors.New("time ran out before the entries were checked")
	}
	return wrong, clash, nil
}
