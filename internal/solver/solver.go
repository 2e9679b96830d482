// Package solver finds and counts solutions. It has two searches for the classic 9x9 board:
//
//   - lanes is a depth-first search of many boards at once, in vector registers (lanes.go);
//   - bands is a band-oriented depth-first search of one board, in pure Go (bands.go).
//
// A board goes from the lanes to the bands, and a large count from the bands to the lanes. Variants, other sizes,
// and boards on which plain guessing stalls become a model (model.go), for which two more searches race (race.go):
//
//   - engine is constraint propagation with clause learning, known as lazy clause generation (engine.go);
//   - swarm is a depth-first search of many branches at once, in vector registers (swarm.go).
package solver

import (
	"errors"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// Solver holds the engines' memory, for reuse by one goroutine. Its zero value is ready.
type Solver struct {
	lanes *lanes
	bands bands

	builder   builder
	board     model
	race      race
	loaded    grid.Board   // into the race
	rules     *rules.Rules // of the board's model
	hasLoaded bool

	constraint model // of the last constraint that was checked alone
	checker    engine

	// Guesses counts the branches that have been taken. For a model, it counts those that were dead ends.
	Guesses int
}

// errStalled is how an engine gives up a board on which it has guessed too long.
var errStalled = errors.New("solver: stalled")

// Solve counts a board's solutions up to limit, and returns the first keep of
// them. They are the same in every run. If the budget runs out it returns its
// error, with what was found until then.
func (s *Solver) Solve(budget *Budget, board grid.Board, limit, keep int) (count int, solutions []grid.Board, err error) {
	if limit < 1 || !board.Valid() {
		return 0, nil, nil
	}
	if board.Shape() == grid.Classic {
		found := findings{limit: limit, keep: keep}
		if err := s.searchClassic(budget, board, &found); err != errStalled {
			return found.count, found.solutions, err
		}
	}
	return s.searchModel(budget, board, nil, limit, keep)
}

// solutionsBeforeLanes is how many solutions the bands find before they leave the rest of a count
// to the lanes. By then there are likely to be enough branches to fill those.
const solutionsBeforeLanes = 64

// searchClassic searches a 9x9 board with the bands. They find the solutions that are kept, so those are the same on every CPU.
func (s *Solver) searchClassic(budget *Budget, board grid.Board, found *findings) error {
	if first := max(found.keep, solutionsBeforeLanes); bestLanes != noLanes && first < found.limit {
		limit := found.limit
		found.limit = first
		err := s.bands.search(budget, board.Cells(), found, &s.Guesses)
		found.limit = limit
		if err != nil || found.count < first {
			return err
		}
		if err = s.laneEngine().countAll(budget, s.bands.unsearched(), found, &s.Guesses); err != errStalled {
			return err
		}
		found.reset()
	}
	return s.bands.search(budget, board.Cells(), found, &s.Guesses)
}

func (s *Solver) laneEngine() *lanes {
	if s.lanes == nil {
		s.lanes = newLanes(bestLanes)
	}
	return s.lanes
}

// Tally is a board's number of solutions, up to a limit.
type Tally struct {
	Count    int
	Known    bool
	Solution grid.Board // when asked for, and the count is 1
}

// fewestForLanes is the least number of boards on which the lanes are faster than the bands.
const fewestForLanes = 4

// TallyQuickly counts the solutions of many boards up to a small limit, in
// at most a few milliseconds each. It may leave any of them not Known, for
// [Solver.Solve]. The tallies are written over those given.
func (s *Solver) TallyQuickly(boards []grid.Board, limit int, withSolutions bool, tallies []Tally) {
	clear(tallies)
	if bestLanes == noLanes || len(boards) < fewestForLanes {
		return
	}
	s.Guesses += s.laneEngine().tally(boards, limit, withSolutions, tallies)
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

// Name returns the engine that 9x9 boards meet first on this CPU.
func Name() string { return bestLanes.String() }

// laneSet is a set of CPU features with vector code of its own.
type laneSet int

const (
	noLanes laneSet = iota
	avx2
	avx512
)

func (s laneSet) width() int { return [...]int{0, 16, 32}[s] }

func (s laneSet) String() string { return [...]string{"pure Go", "AVX2", "AVX-512"}[s] }
