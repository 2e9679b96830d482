// Package solver finds and counts solutions. It has four engines:
//
//   - lanes is a depth-first search of many 9x9 boards at once, in vector registers (lanes.go);
//   - bands is a band-oriented depth-first search of one 9x9 board, in pure Go (bands.go);
//   - clauses is a CDCL SAT solver, for other sizes and for boards on which plain guessing stalls (clauses.go);
//   - domains is constraint propagation with dom/wdeg branching, for variants (domains.go).
//
// A classic board goes from the lanes to the bands to the clauses, as each gives up; a large
// count goes from the bands to the lanes. variants.go says how a variant is searched.
package solver

import (
	"errors"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// Solver holds the engines' memory, for reuse by one goroutine. Its zero value is ready.
type Solver struct {
	lanes   *lanes
	bands   bands
	clauses *clauses
	domains domains

	rules      *rules.Rules // those from which the board's model was built
	board      model
	constraint model // of the last constraint that was checked alone

	// Guesses counts the branches that the 9x9 engines have taken.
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
	found := findings{limit: limit, keep: keep}
	err = errStalled
	if board.Shape() == grid.Classic {
		err = s.searchClassic(budget, board, &found)
	}
	if err == errStalled {
		found.reset()
		err = s.clauseEngine().search(budget, board, &found)
	}
	return found.count, found.solutions, err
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

func (s *Solver) clauseEngine() *clauses {
	if s.clauses == nil {
		s.clauses = new(clauses)
	}
	return s.clauses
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

func (s laneSet) String() string { return [...]string{"pure Go", "AVX2", "AVX-512"}[s] }
