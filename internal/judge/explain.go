package judge

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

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

// Explain works out why a board that has no solution has none, under some rules or the classic ones for nil.
// With a rule that was not read there are no repairs, since none could be shown to leave a solution.
func Explain(s *solver.Solver, budget *solver.Budget, board grid.Board, r *rules.Rules) *Explanation {
	x := &explainer{solver: s, budget: budget, rules: r}
	e := &Explanation{board: board}
	clues, constraints := x.suspects(e)
	// A repair must change a member of every core. A classic core is found quickly, and leaves few clues to try.
	// A variant's can take much longer than the repairs, which are what a setter wants.
	if r.IsClassic() {
		x.findCore(e, clues, nil)
		clues = e.Core
	}
	if !r.IsPartial() {
		e.RuleRepairs, e.Repairs = x.ruleRepairs(board, constraints), x.repairs(board, clues)
	}
	if !r.IsClassic() {
		x.findCore(e, clues, constraints)
	}
	e.Complete = x.err == nil
	return e
}

// suspects notes the plainest reason that there is, and returns some clues and constraints that have no solution together.
func (x *explainer) suspects(e *Explanation) (clues []int, constraints []*rules.Constraint) {
	board := e.board
	if conflicts := x.rules.Conflicts(board); conflicts != nil {
		e.conflict = &conflicts[0]
		return slices.Clone(conflicts[0].Cells[:2]), nil
	}
	clues = board.Clues()
	if x.rules.IsClassic() {
		if e.argument = findArgument(board); e.argument != nil {
			clues = shrink(clues, func(kept []int) bool { return e.argument.holdsOn(board.Only(kept)) })
		}
		return clues, nil
	}
	// If time has run out, the first search says so.
	if violated, _ := Violations(x.solver, x.budget, board, x.rules); violated != nil {
		e.violated = violated[0]
		return slices.DeleteFunc(clues, func(cell int) bool { return !slices.Contains(e.violated.Cells, cell) }), violated[:1]
	}
	for i := range x.rules.Constraints {
		constraints = append(constraints, &x.rules.Constraints[i])
	}
	return clues, constraints
}

// findCore drops each suspect that the others have no solution without.
func (x *explainer) findCore(e *Explanation, clues []int, constraints []*rules.Constraint) {
	board := e.board
	if e.conflict != nil {
		e.Core = clues
		return
	}
	// The many pairs of a rule such as anti-knight go first. A core that kept them and lost the cages would be long, and slow to prove.
	constraints = slices.Clone(constraints)
	slices.SortStableFunc(constraints, func(a, b *rules.Constraint) int { return x.breadth(a) - x.breadth(b) })
	constraints = shrink(constraints, func(kept []*rules.Constraint) bool { return x.count(board.Only(clues), x.only(kept), 1) == 0 })
	fewer := x.only(constraints)
	clues = shrink(clues, func(kept []int) bool { return x.count(board.Only(kept), fewer, 1) == 0 })
	if x.err != nil {
		return
	}
	slices.SortStableFunc(constraints, func(a, b *rules.Constraint) int { return a.Figure - b.Figure })
	e.Core, e.CoreRules = clues, constraints
	if len(constraints) == 0 && !x.rules.IsClassic() && x.rules.HasBoxes() {
		// The clues fail by the classic rules, which have an argument of their own.
		e.board = board.Only(clues)
		e.argument = findArgument(e.board)
	}
}

// breadth is 1 for a constraint of a rule that covers the whole board, and else 0.
func (x *explainer) breadth(c *rules.Constraint) int {
	if rules.Named(x.rules.Figures[c.Figure].Rule).Look == rules.WholeBoard {
		return 1
	}
	return 0
}

// explainer searches until its budget runs out, and from then on proves nothing.
type explainer struct {
	solver *solver.Solver
	budget *solver.Budget
	rules  *rules.Rules
	err    error
}

// solve returns a board's solutions up to a limit, and the first keep of them. The count is -1 if time has run out.
func (x *explainer) solve(board grid.Board, r *rules.Rules, limit, keep int) (count int, solutions []grid.Board) {
	if x.err == nil {
		x.err = x.budget.Err()
	}
	if x.err == nil {
		count, solutions, x.err = x.solver.SolveUnder(x.budget, board, r, limit, keep)
	}
	if x.err != nil {
		return -1, nil
	}
	return count, solutions
}

func (x *explainer) count(board grid.Board, r *rules.Rules, limit int) int {
	count, _ := x.solve(board, r, limit, 0)
	return count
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

// shrink drops each item that the rest are enough without, from the last to the first. After a drop it tries twice as
// many at once, since each proof that the rest are enough may be slow.
func shrink[T any](items []T, enough func(kept []T) bool) []T {
	for end, step := len(items), 1; end > 0; {
		step = min(step, end)
		switch fewer := slices.Delete(slices.Clone(items), end-step, end); {
		case enough(fewer):
			items, end, step = fewer, end-step, 2*step
		case step > 1:
			step = max(step/4, 1)
		default:
			end--
		}
	}
	return items
}
