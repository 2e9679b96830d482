package judge

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// variant gives a board that has rules its verdict.
func (j *Judge) variant(budget *solver.Budget, puzzle *record.Entry) Verdict {
	if conflicts := puzzle.Rules.Conflicts(puzzle.Board); conflicts != nil {
		return Verdict{Status: Conflict, Conflicts: conflicts}
	}
	violated, err := Violations(&j.Solver, budget, puzzle.Board, puzzle.Rules)
	if violated != nil {
		return Verdict{Status: Violation, Violations: violated}
	} else if err != nil {
		return Verdict{Status: Undecided}
	}
	v := Verdict{Status: j.ifValid(puzzle.Board)}
	if puzzle.Rules.Unknown == nil {
		if j.needsTally(&v) {
			j.search(budget, puzzle, solver.Tally{}, true, &v)
		}
		return v
	}
	// A rule that is not known can only take solutions away, so only the lack of one is sure.
	if v.Status == Undecided {
		if count, err := j.count(budget, puzzle, solver.Tally{}, 1); count == 0 && err == nil {
			return Verdict{Status: Unsolvable}
		}
	}
	if v.Status.Passed() {
		v.Status = Undecided
	}
	return v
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
	case err != nil || r.Unknown != nil:
		g.Status = AnswerUndecided
	default:
		g.Status = Correct
	}
	return g
}
