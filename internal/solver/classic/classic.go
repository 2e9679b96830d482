// Package classic has two searches for the classic 9x9 board:
//
//   - lanes is a depth-first search of many boards at once, in vector registers (lanes.go);
//   - bands is a band-oriented depth-first search of one board, in pure Go (bands.go).
//
// A board goes from the lanes to the bands, and a large count from the bands to the lanes.
package classic

import (
	"errors"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// Solver holds the memory of both searches. Its zero value is ready.
type Solver struct {
	lanes *lanes
	bands bands
}

// ErrStalled is how a search gives up a board on which it has guessed too long.
var ErrStalled = errors.New("solver: stalled")

// solutionsBeforeLanes is how many solutions the bands find before they leave the rest of a count
// to the lanes. By then there are likely to be enough branches to fill those.
const solutionsBeforeLanes = 64

// Search searches a valid board with the bands. They find the solutions that are kept, so those are the same on every CPU.
func (s *Solver) Search(budget *search.Budget, board grid.Board, found *search.Findings, guesses *int) error {
	if first := max(found.Keep, solutionsBeforeLanes); search.Lanes > 0 && first < found.Limit {
		limit := found.Limit
		found.Limit = first
		err := s.bands.search(budget, board.Cells(), found, guesses)
		found.Limit = limit
		if err != nil || found.Count < first {
			return err
		}
		if err = s.laneEngine().countAll(budget, s.bands.unsearched(), found, guesses); err != ErrStalled {
			return err
		}
		found.Reset()
	}
	return s.bands.search(budget, board.Cells(), found, guesses)
}

func (s *Solver) laneEngine() *lanes {
	if s.lanes == nil {
		s.lanes = newLanes(search.Lanes)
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

// Tally counts the solutions of many boards up to a small limit, or leaves their tallies not Known.
func (s *Solver) Tally(boards []grid.Board, limit int, withSolutions bool, tallies []Tally) (guesses int) {
	clear(tallies)
	if search.Lanes == 0 || len(boards) < fewestForLanes {
		return 0
	}
	return s.laneEngine().tally(boards, limit, withSolutions, tallies)
}
