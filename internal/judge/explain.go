package judge

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// Repair is a change of one clue that leaves exactly one solution.
type Repair struct{ Cell, From, To int }

// Explanation is why a board has no solution. If time ran out it is not
// Complete, and holds only the parts that were finished.
type Explanation struct {
	Core        []int // clues that have no solution by themselves, and gain one if any is dropped
	Repairs     []Repair
	CoreRules   []*rules.Constraint // with these, on a variant
	RuleRepairs []RuleRepair
	Complete    bool
	Unasked     bool // the user did not ask for it

	board    grid.Board
	conflict *grid.Conflict
	argument *argument
	violated *rules.Constraint
}

// Explain works out why a board that has no solution has none.
func Explain(s *solver.Solver, budget *solver.Budget, board grid.Board) *Explanation {
	e := &Explanation{board: board}
	// A repair must change a clue of every core, so only one core's clues are tried.
	var suspects []int
	if conflicts := board.Conflicts(); len(conflicts) > 0 {
		e.conflict, e.Core = &conflicts[0], slices.Clone(conflicts[0].Cells[:2])
		suspects = slices.Clone(e.Core)
		for _, c := range conflicts {
			suspects = slices.DeleteFunc(suspects, func(cell int) bool { return !slices.Contains(c.Cells, cell) })
		}
	} else {
		clues := board.Clues()
		e.argument = findArgument(board)
		if e.argument != nil {
			clues = shrink(clues, func(kept []int) bool { return e.argument.holdsOn(board.Only(kept)) })
		}
		var err error
		if e.Core, err = findCore(s, budget, board, clues); err != nil {
			return e
		}
		suspects = e.Core
	}

	var repairs []Repair
	var repaired []grid.Board
	for _, cell := range suspects {
		for _, digit := range board.Candidates(cell).Digits() {
			if changed := board.With(cell, digit); digit != board.At(cell) && changed.Valid() {
				repairs, repaired = append(repairs, Repair{cell, board.At(cell), digit}), append(repaired, changed)
			}
		}
	}
	counts, err := s.CountEach(budget, repaired, nil)
	for i, count := range counts {
		if count == 1 {
			e.Repairs = append(e.Repairs, repairs[i])
		}
	}
	e.Complete = err == nil
	return e
}

func findCore(s *solver.Solver, budget *solver.Budget, board grid.Board, clues []int) (core []int, err error) {
	core = shrink(clues, func(kept []int) bool {
		count := 1
		if err == nil {
			err = budget.Err()
		}
		if err == nil {
			count, _, err = s.Solve(budget, board.Only(kept), 1, 0)
		}
		return count == 0 && err == nil
	})
	if err != nil {
		return nil, err
	}
	return core, nil
}

// shrink drops each item that the rest are enough without.
func shrink[T any](items []T, enough func(kept []T) bool) []T {
	for i := len(items) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(items), i, i+1); enough(fewer) {
			items = fewer
		}
	}
	return items
}
