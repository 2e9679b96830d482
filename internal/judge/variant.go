package judge

import (
	"context"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// overtimeShare is the part of the timeout that is left to look for a violation after a search has used it all.
const overtimeShare = 10

// settleMentions gives a puzzle the rules that its prompt names, unless it has exactly one solution without them.
// A harness's boilerplate mentions rules that most of its puzzles lack.
func (j *Judge) settleMentions(ctx context.Context, puzzle *record.Entry) {
	budget, count := j.budget(ctx), 0
	if puzzle.Rules.Conflicts(puzzle.Board) == nil {
		count, _ = j.count(&budget, puzzle, solver.Tally{}, 2) // if time runs out, the rules stay unread
	}
	if count != 1 || budget.Err() != nil {
		puzzle.Rules = puzzle.Mentioned
	}
	puzzle.Mentioned = nil
}

// variant gives a board that has rules its verdict.
func (j *Judge) variant(budget *solver.Budget, puzzle *record.Entry) Verdict {
	if puzzle.Rules.IsOtherBoard() {
		return Verdict{Status: Undecided, ForUnread: true}
	}
	if conflicts := puzzle.Rules.Conflicts(puzzle.Board); conflicts != nil {
		return Verdict{Status: Conflict, Conflicts: conflicts}
	}
	v := Verdict{Status: j.ifValid(puzzle.Board)}
	// A solution shows that no constraint is violated, which is quicker than to look at each.
	if v.Status == Undecided && !puzzle.Rules.IsPartial() {
		j.search(budget, puzzle, solver.Tally{}, true, &v)
		if v.Status != Unsolvable && v.Status != Undecided {
			return v
		}
		if budget.Err() != nil {
			budget = &solver.Budget{Context: budget.Context, Timeout: budget.Timeout / overtimeShare}
		}
	}
	violated, err := Violations(&j.Solver, budget, puzzle.Board, puzzle.Rules)
	switch {
	case violated != nil:
		return Verdict{Status: Violation, Violations: violated}
	case err != nil && v.Status != Unsolvable:
		return Verdict{Status: Undecided}
	case puzzle.Rules.IsPartial():
		j.underUnread(budget, puzzle, &v)
	case v.Status == Valid && j.FindDeadEnds:
		j.search(budget, puzzle, solver.Tally{}, true, &v)
	}
	return v
}

// underUnread settles what two facts allow: a rule that was not read can only take solutions away,
// and the setter's solution, if it meets the rules that were read, meets the others too.
func (j *Judge) underUnread(budget *solver.Budget, puzzle *record.Entry, v *Verdict) {
	solution := puzzle.Rules.Solution
	fits := solution != nil && GradeUnder(&j.Solver, budget, puzzle.Board, puzzle.Rules, &record.Entry{Board: *solution}).Status == Correct
	switch {
	case v.Status == Incomplete, v.Status.Passed() && fits:
		return
	case v.Status.Passed():
		v.Status, v.ForUnread = Undecided, true
		return
	case fits && (j.CountTo == 1 || j.CountTo == 0 && j.Require == Solvable):
		v.Status, v.Count, v.Solutions = Solvable, j.CountTo, []grid.Board{*solution}
		return
	}
	count, err := j.count(budget, puzzle, solver.Tally{}, 2)
	switch {
	case err != nil:
	case count == 0:
		v.Status = Unsolvable
	case count == 1 && fits && (j.CountTo > 0 || j.Require == Unique):
		v.Status, v.Count, v.Solutions = Unique, min(j.CountTo, 1), []grid.Board{*solution}
	default:
		v.ForUnread, v.UnderRead = true, count
	}
}

// spareRules returns the figures that a unique puzzle can do without, each on its own.
func (j *Judge) spareRules(budget *solver.Budget, puzzle *record.Entry, solution grid.Board) (spare []*rules.Constraint, err error) {
	for i := range puzzle.Rules.Figures {
		if err := budget.Err(); err != nil {
			return nil, err
		}
		rest, dropped := puzzle.Rules.Without(i)
		if dropped == nil {
			continue
		}
		// Where all dots are given, the lack of one is a rule too, and may leave another solution.
		count, solutions, err := j.Solver.SolveUnder(budget, puzzle.Board, rest, 2, 1)
		if err != nil {
			return nil, err
		} else if count == 1 && solutions[0] == solution {
			spare = append(spare, dropped)
		}
	}
	return spare, nil
}

// Violations returns the constraints that no way to fill their own blank cells meets.
func Violations(s *solver.Solver, budget *solver.Budget, board grid.Board, r *rules.Rules) (violated []*rules.Constraint, err error) {
	if r == nil {
		return nil, nil
	}
	for i := range r.Constraints {
		can, err := s.CanMeet(budget, board, &r.Constraints[i])
		if err != nil {
			return violated, err
		}
		if !can {
			violated = append(violated, &r.Constraints[i])
		}
	}
	return violated, nil
}

// GradeUnder is GradeOf under some rules, or the classic ones for nil.
func GradeUnder(s *solver.Solver, budget *solver.Budget, puzzle grid.Board, r *rules.Rules, answer *record.Entry) *Grade {
	g := GradeOf(puzzle, answer)
	if r == nil || g.Status == AnswerMalformed || g.Status == ChangedClue {
		return g
	}
	if r.IsOtherBoard() {
		return &Grade{Status: AnswerUndecided, Board: g.Board}
	}
	g.Conflicts = r.Conflicts(g.Board)
	if g.Conflicts != nil {
		return g
	}
	var err error
	g.Violations, err = Violations(s, budget, g.Board, r)
	switch {
	case g.Violations != nil:
		g.Status = AnswerViolation
	case g.Board.Blanks() > 0:
		g.Status = AnswerIncomplete
	case err != nil || r.IsPartial() && (r.Solution == nil || *r.Solution != g.Board):
		g.Status = AnswerUndecided
	default:
		g.Status = Correct
	}
	return g
}
