// Package judge gives records their verdicts, with the evidence for them.
package judge

import (
	"context"
	"slices"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// DefaultTimeout is how long one board is searched unless the user says otherwise.
const DefaultTimeout = 10 * time.Second

// Detail is how much evidence is worked out.
type Detail int

// The levels of detail.
const (
	ForAll Detail = iota
	ForFailures
	ForNone
)

// Options say what to ask of each board.
type Options struct {
	Require Status
	Detail  Detail
	Explain bool          // every board that has no solution, or several
	Timeout time.Duration // for one board; 0 for none
	Cores   *solver.Cores // that all judges of a run share, or nil

	SkipsCore    bool // of a variant that has a suspect or a repair, for output that shows only those
	CountTo      int  // if set, solutions are counted up to it, and Require does not matter
	CellAccuracy bool // work out each answer's share of right cells
	FindDeadEnds bool // look whether a board that passes as valid has no solution
}

// Searches reports whether judging a record may take the solver.
func (o *Options) Searches() bool {
	return o.Require.NeedsSearch() || o.Explain || o.CountTo > 0 || o.CellAccuracy
}

// OnlyCountsValid reports whether a valid board, with a correct answer or none, needs no verdict of its own.
func (o *Options) OnlyCountsValid() bool {
	return o.Require == Valid && o.Detail != ForAll && o.CountTo == 0 && !o.FindDeadEnds
}

// Verdict is a board's status and the evidence that goes with it.
type Verdict struct {
	Status      Status
	Conflicts   []grid.Conflict
	Violations  []*rules.Constraint
	Solutions   []grid.Board // one, or two for Multiple
	Redundant   []int
	SpareRules  []*rules.Constraint // for Redundant too
	Advice      *Advice             // for Multiple
	Explanation *Explanation
	Grade       *Grade

	Count   int  // of solutions, with CountTo
	DeadEnd bool // with FindDeadEnds: it passes as valid, and has no solution

	ForUnread bool // it is Undecided for rules that were not read, and not for lack of time
	UnderRead int  // then 1 or 2, if it was shown to have one solution or several under the others
}

// OK reports whether the board passed, and its answer if it has one.
func (v *Verdict) OK() bool {
	return v.Status.Passed() && (v.Grade == nil || v.Grade.Status == Correct)
}

// Judge holds a solver and scratch space, for one goroutine.
type Judge struct {
	Options

	Solver  solver.Solver
	boards  []grid.Board
	tallies []solver.Tally
	keys    keys
}

// Records writes a verdict for each record over the given ones, and returns them.
func (j *Judge) Records(ctx context.Context, records []record.Record, verdicts []Verdict) []Verdict {
	verdicts = slices.Grow(verdicts[:0], len(records))[:len(records)]
	clear(verdicts)
	j.Cores.Use()
	defer j.Cores.Free()
	j.boards = j.boards[:0]
	withSolutions := j.Detail == ForAll || j.Detail == ForFailures && j.Require == Minimal
	for i := range records {
		r := &records[i]
		if r.Puzzle.Mentioned != nil {
			j.settleMentions(ctx, &r.Puzzle)
		}
		if r.Puzzle.Rules != nil {
			continue
		}
		j.byTheRule(&r.Puzzle, &verdicts[i])
		if j.needsTally(&verdicts[i]) {
			j.boards = append(j.boards, r.Puzzle.Board)
			withSolutions = withSolutions || r.Answer != nil && j.Detail != ForNone
		}
	}
	// Which of several solutions the lanes meet first depends on the batch, so
	// one that will be shown must be proved the only one.
	limit := 2
	switch {
	case j.CountTo > 0:
		limit = j.talliedTo()
	case j.Require == Solvable && !withSolutions:
		limit = 1
	}
	j.tallies = slices.Grow(j.tallies[:0], len(j.boards))[:len(j.boards)]
	j.Solver.TallyQuickly(j.boards, limit, withSolutions, j.tallies)

	tallies := j.tallies
	var budget solver.Budget // outside the loop, since it is on the heap
	for i := range records {
		r, v := &records[i], &verdicts[i]
		budget = j.budget(ctx)
		if r.Puzzle.Rules != nil {
			*v = j.variant(&budget, &r.Puzzle)
		} else if j.needsTally(v) {
			j.search(&budget, &r.Puzzle, tallies[0], withSolutions, v)
			tallies = tallies[1:]
		}
		if j.Explain && j.Detail != ForNone && v.LacksSolution() {
			v.Explanation = j.explain(&budget, r.Puzzle.Board, r.Puzzle.Rules)
		}
		if j.Explain && j.Detail != ForNone && v.Status == Multiple {
			v.Advice = j.advise(&budget, &r.Puzzle, v.Solutions)
		}
		if r.Answer != nil {
			v.Grade = j.grade(&budget, r, v)
		}
	}
	return verdicts
}

func (j *Judge) budget(ctx context.Context) solver.Budget {
	return solver.Budget{Context: ctx, Timeout: j.Timeout, Cores: j.Cores}
}

func (j *Judge) needsTally(v *Verdict) bool {
	return v.Status == Undecided || v.Status == Valid && j.FindDeadEnds
}

// search settles what is asked of a valid board, starting from its tally.
func (j *Judge) search(budget *solver.Budget, puzzle *record.Entry, tally solver.Tally, withSolution bool, v *Verdict) {
	switch {
	case j.CountTo > 0:
		j.byCounting(budget, puzzle, tally, v)
	case v.Status == Valid:
		count, err := j.count(budget, puzzle, tally, 1)
		v.DeadEnd = count == 0 && err == nil
	default:
		j.bySearch(budget, puzzle, tally, withSolution, v)
	}
}

// IsUnknown reports whether nothing can be said of the board: it is malformed or undecided.
func (v *Verdict) IsUnknown() bool { return v.Status == Malformed || v.Status == Undecided }

// LacksSolution reports whether the board is known to have no solution, which can be explained.
func (v *Verdict) LacksSolution() bool {
	return v.Status == Conflict || v.Status == Violation || v.Status == Unsolvable
}

// byTheRule settles what needs no search, and leaves the rest Undecided.
func (j *Judge) byTheRule(puzzle *record.Entry, v *Verdict) {
	switch {
	case puzzle.Problem != nil:
		v.Status = Malformed
	case puzzle.Board.Valid():
		v.Status = j.ifValid(puzzle.Board)
	case j.Detail == ForNone:
		v.Status = Conflict
	default:
		v.Status, v.Conflicts = Conflict, puzzle.Board.Conflicts()
	}
}

// ifValid returns the status of a valid board, which is Undecided if it needs a search.
func (j *Judge) ifValid(board grid.Board) Status {
	switch {
	case j.Require.NeedsSearch() || j.CountTo > 0:
		return Undecided
	case j.Require == Solved && board.Blanks() > 0:
		return Incomplete
	}
	return j.Require
}

func (j *Judge) bySearch(budget *solver.Budget, puzzle *record.Entry, tally solver.Tally, withSolution bool, v *Verdict) {
	limit := 2
	if j.Require == Solvable {
		limit = 1
	}
	count := tally.Count
	showsSeveral := count > 1 && (j.Detail == ForAll || j.Detail == ForFailures && j.Require != Solvable)
	if !tally.Known || showsSeveral {
		keep := limit
		if j.Detail == ForNone && puzzle.Rules == nil {
			keep = 0
		}
		var err error
		if count, v.Solutions, err = j.Solver.SolveUnder(budget, puzzle.Board, puzzle.Rules, limit, keep); err != nil {
			v.Solutions = nil
			return
		}
	} else if count == 1 && withSolution {
		v.Solutions = []grid.Board{tally.Solution}
	}

	switch {
	case count == 0:
		v.Status = Unsolvable
	case count > 1 && j.Require != Solvable:
		v.Status = Multiple
	case j.Require == Minimal:
		j.byRemoval(budget, puzzle, v)
	default:
		v.Status = j.Require
	}
}

// byRemoval looks for clues and rules that a unique puzzle can do without.
func (j *Judge) byRemoval(budget *solver.Budget, puzzle *record.Entry, v *Verdict) {
	clues := puzzle.Board.Clues()
	fewer := make([]grid.Board, len(clues))
	for i, cell := range clues {
		fewer[i] = puzzle.Board.With(cell, 0)
	}
	counts, err := j.Solver.CountEach(budget, fewer, puzzle.Rules)
	if err == nil && puzzle.Rules != nil {
		v.SpareRules, err = j.spareRules(budget, puzzle, v.Solutions[0])
	}
	if err != nil {
		v.Solutions = nil
		return
	}
	v.Status = Minimal
	if v.SpareRules != nil {
		v.Status = Redundant
	}
	for i, count := range counts {
		if count == 1 {
			v.Status, v.Redundant = Redundant, append(v.Redundant, clues[i])
		}
	}
}
