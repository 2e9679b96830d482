// Package solver finds and counts solutions. It gives a classic 9x9 board to package classic. Variants, other sizes,
// and boards on which plain guessing stalls become a model (package model), for which two searches race (race.go):
//
//   - package engine is constraint propagation with clause learning, known as lazy clause generation;
//   - package swarm is a depth-first search of many branches at once, in vector registers.
package solver

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver/classic"
	"github.com/sudoku/sudoku/internal/solver/engine"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// Budget is how long a search may go on, and Cores those that it may borrow.
type (
	Budget = search.Budget
	Cores  = search.Cores
)

// NewCores returns so many cores, none of them in use.
var NewCores = search.NewCores

// Tally is a board's number of solutions, up to a limit.
type Tally = classic.Tally

// Solver holds the engines' memory, for reuse by one goroutine. Its zero value is ready.
type Solver struct {
	classic classic.Solver

	builder   model.Builder
	board     model.Model
	race      race
	loaded    grid.Board   // into the race
	rules     *rules.Rules // of the board's model
	hasLoaded bool

	constraint model.Model // of the last constraint that was checked alone
	checker    engine.Engine

	// Guesses counts the branches that have been taken. For a model, it counts those that were dead ends.
	Guesses int
}

// Solve counts a board's solutions up to limit, and returns the first keep of
// them. They are the same in every run. If the budget runs out it returns its
// error, with what was found until then.
func (s *Solver) Solve(budget *Budget, board grid.Board, limit, keep int) (count int, solutions []grid.Board, err error) {
	if limit < 1 || !board.Valid() {
		return 0, nil, nil
	}
	if board.Shape() == grid.Classic {
		found := search.Findings{Limit: limit, Keep: keep}
		if err := s.classic.Search(budget, board, &found, &s.Guesses); err != classic.ErrStalled {
			return found.Count, found.Solutions, err
		}
	}
	return s.searchModel(budget, board, nil, limit, keep)
}

// TallyQuickly counts the solutions of many boards up to a small limit, in
// at most a few milliseconds each. It may leave any of them not Known, for
// [Solver.Solve]. The tallies are written over those given.
func (s *Solver) TallyQuickly(boards []grid.Board, limit int, withSolutions bool, tallies []Tally) {
	s.Guesses += s.classic.Tally(boards, limit, withSolutions, tallies)
}

// CountEach returns each board's number of solutions up to 2, under some rules or the classic ones for nil.
func (s *Solver) CountEach(budget *Budget, boards []grid.Board, r *rules.Rules) ([]int, error) {
	tallies, counts := make([]Tally, len(boards)), make([]int, len(boards))
	if r.IsClassic() {
		s.TallyQuickly(boards, 2, false, tallies)
	}
	for i, tally := range tallies {
		counts[i] = tally.Count
		if tally.Known {
			continue
		}
		err := budget.Err()
		if err == nil {
			counts[i], _, err = s.SolveUnder(budget, boards[i], r, 2, 0)
		}
		if err != nil {
			return nil, err
		}
	}
	return counts, nil
}

// Name returns the vector code that this CPU gets.
func Name() string { return map[int]string{0: "pure Go", 16: "AVX2", 32: "AVX-512"}[search.Lanes] }
