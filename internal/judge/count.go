package judge

import (
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/solver"
)

// mostTallied is how far the boards of a batch are counted side by side. One with more solutions
// can keep the solver's lanes busy alone, and is counted again.
const mostTallied = 1024

// talliedTo returns the count at which a batch's tallies stop, when more than one solution matters.
func (j *Judge) talliedTo() int { return min(max(j.CountTo, 2), mostTallied) }

// count returns a board's number of solutions up to a limit, from its tally if that settles it.
func (j *Judge) count(budget *solver.Budget, puzzle *record.Entry, tally solver.Tally, limit int) (int, error) {
	if tally.Known && (tally.Count < j.talliedTo() || limit <= j.talliedTo()) {
		return min(tally.Count, limit), nil
	}
	count, _, err := j.Solver.SolveUnder(budget, puzzle.Board, puzzle.Rules, limit, 0)
	return count, err
}

// byCounting gives a valid board its count, and the status that the count shows.
func (j *Judge) byCounting(budget *solver.Budget, puzzle *record.Entry, tally solver.Tally, v *Verdict) {
	count, err := j.count(budget, puzzle, tally, j.CountTo)
	switch {
	case err != nil:
		return
	case count == 0:
		v.Status = Unsolvable
	case count > 1:
		v.Status = Multiple
	case j.CountTo == 1:
		v.Status = Solvable
	default:
		v.Status = Unique
	}
	v.Count = count
}
