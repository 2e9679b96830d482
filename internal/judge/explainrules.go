package judge

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// RuleRepair is a change of one constraint's sum that leaves exactly one solution.
type RuleRepair struct {
	*rules.Constraint
	To int
}

// ExplainUnder is Explain under some rules, or the classic ones for nil. With a rule that is
// not known there are no repairs, since none could be shown to leave a solution.
func ExplainUnder(s *solver.Solver, budget *solver.Budget, board grid.Board, r *rules.Rules) *Explanation {
	if r.IsClassic() && r.Unchecked() == nil {
		return Explain(s, budget, board)
	}
	x := &explainer{solver: s, budget: budget, rules: r}
	e := &Explanation{board: board}
	clues := board.Clues()
	var constraints []*rules.Constraint
	for i := range r.Constraints {
		constraints = append(constraints, &r.Constraints[i])
	}
	violated, _ := Violations(s, budget, board, r) // if time has run out, the first search says so
	if conflicts := r.Conflicts(board); conflicts != nil {
		e.conflict, clues, constraints = &conflicts[0], slices.Clone(conflicts[0].Cells[:2]), nil
	} else if violated != nil {
		e.violated, constraints = violated[0], violated[:1]
		clues = slices.DeleteFunc(clues, func(cell int) bool { return !slices.Contains(violated[0].Cells, cell) })
	}
	// Repairs come first: they are what a setter wants, and a core can take much longer.
	if r.Unknown == nil {
		e.RuleRepairs, e.Repairs = x.ruleRepairs(board, constraints), x.repairs(board, clues)
	}
	constraints = shrink(constraints, func(kept []*rules.Constraint) bool { return x.isUnsolvable(board.Only(clues), x.only(kept)) })
	fewer := x.only(constraints)
	clues = shrink(clues, func(kept []int) bool { return x.isUnsolvable(board.Only(kept), fewer) })
	e.Complete = x.err == nil
	if e.Complete {
		e.Core, e.CoreRules = clues, constraints
	}
	if e.Complete && len(constraints) == 0 && e.conflict == nil && e.violated == nil && r.HasBoxes() {
		// The clues fail by the classic rules, which have an argument of their own.
		e.board = board.Only(clues)
		e.argument = findArgument(e.board)
	}
	return e
}

// explainer searches until its budget runs out, and from then on proves nothing.
type explainer struct {
	solver *solver.Solver
	budget *solver.Budget
	rules  *rules.Rules
	err    error
}

// count returns a board's solutions up to a limit, or -1 if time has run out.
func (x *explainer) count(board grid.Board, r *rules.Rules, limit int) (count int) {
	if x.err == nil {
		x.err = x.budget.Err()
	}
	if x.err == nil {
		count, _, x.err = x.solver.SolveUnder(x.budget, board, r, limit, 0)
	}
	if x.err != nil {
		return -1
	}
	return count
}

func (x *explainer) isUnsolvable(board grid.Board, r *rules.Rules) bool {
	return x.count(board, r, 1) == 0
}

func (x *explainer) only(constraints []*rules.Constraint) *rules.Rules {
	kept := make([]rules.Constraint, 0, len(constraints))
	for _, c := range constraints {
		if x.err == nil {
			kept = append(kept, *c)
		}
	}
	return x.rules.Only(kept)
}

func (x *explainer) repairs(board grid.Board, suspects []int) (repairs []Repair) {
	for _, cell := range suspects {
		if x.count(board.With(cell, 0), x.rules, 1) < 1 {
			continue
		}
		for digit := 1; digit <= board.Shape().Size(); digit++ {
			if digit != board.At(cell) && x.count(board.With(cell, digit), x.rules, 2) == 1 {
				repairs = append(repairs, Repair{cell, board.At(cell), digit})
			}
		}
	}
	return repairs
}

func (x *explainer) ruleRepairs(board grid.Board, suspects []*rules.Constraint) (repairs []RuleRepair) {
	all := x.rules.Constraints
	for i := range all {
		c := &all[i]
		if !c.HasSum() || !slices.Contains(suspects, c) {
			continue
		}
		for sum := 0; sum <= len(c.Cells)*board.Shape().Size() && x.err == nil; sum++ {
			changed := c.WithSum(sum)
			var can bool
			can, x.err = x.solver.CanMeet(x.budget, board, &changed)
			if !can || sum == c.Sum {
				continue
			}
			if x.count(board, x.rules.Only(slices.Replace(slices.Clone(all), i, i+1, changed)), 2) == 1 {
				repairs = append(repairs, RuleRepair{c, sum})
			}
		}
	}
	return repairs
}
