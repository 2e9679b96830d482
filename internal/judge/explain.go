package judge

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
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
	Suspects    []*rules.Constraint // without any one of which there is a solution
	Unique      int                 // how many of the first suspects leave exactly one
	Complete    bool
	Unasked     bool // the user did not ask for it

	board    grid.Board
	conflict *grid.Conflict
	argument *argument
	violated *rules.Constraint

	// These have no solution together. They are the core, once that is found.
	clues       []int
	constraints []*rules.Constraint
}

// Explanation works out why a puzzle that has no solution has none.
func (j *Judge) Explanation(ctx context.Context, puzzle *record.Entry) *Explanation {
	j.Cores.Use()
	defer j.Cores.Free()
	return j.explain(new(j.budget(ctx)), puzzle.Board, puzzle.Rules)
}

// explain finds no repairs under a rule that was not read, since none could be shown to leave a solution.
func (j *Judge) explain(budget *solver.Budget, board grid.Board, r *rules.Rules) *Explanation {
	x := &explainer{solver: &j.Solver, budget: budget, rules: r}
	e := &Explanation{board: board}
	e.clues, e.constraints = x.plainReason(e)
	// A repair must change a member of every core. A classic core is found quickly, and leaves few clues to try.
	// A variant's can take much longer than the suspects and repairs, which are what a setter wants.
	if r.IsClassic() {
		x.findCore(e)
	}
	x.findSuspects(e, e.constraints)
	if !r.IsPartial() {
		e.RuleRepairs, e.Repairs = x.ruleRepairs(board, e.Suspects), x.repairs(board, e.clues)
	}
	if !r.IsClassic() && !(j.SkipsCore && e.PointsAtSlip()) {
		x.findCore(e)
	}
	e.Complete = x.err == nil
	return e
}

// PointsAtSlip reports whether the explanation has a suspect or a repair.
func (e *Explanation) PointsAtSlip() bool { return e.Suspects != nil || e.Repairs != nil }

// findSuspects looks among some constraints for those without which alone there is a solution.
// If there is none without them all, no one of them is a suspect, so it halves the list and asks again.
func (x *explainer) findSuspects(e *Explanation, among []*rules.Constraint) {
	if len(among) == 0 {
		return
	}
	half := len(among) / 2
	limit := 1
	if half == 0 {
		limit = 2
	}
	switch count := x.count(e.board, x.without(among...), limit); {
	case count < 1:
	case half > 0:
		x.findSuspects(e, among[:half])
		x.findSuspects(e, among[half:])
	case count == 1:
		e.Suspects = slices.Insert(e.Suspects, e.Unique, among[0])
		e.Unique++
	default:
		e.Suspects = append(e.Suspects, among[0])
	}
}

// plainReason notes the plainest reason that there is, and returns some clues and constraints that have no solution together.
func (x *explainer) plainReason(e *Explanation) (clues []int, constraints []*rules.Constraint) {
	board := e.board
	if conflicts := x.rules.Conflicts(board); conflicts != nil {
		e.conflict = &conflicts[0]
		return slices.Clone(conflicts[0].Cells[:2]), nil
	}
	clues = board.Clues()
	// If time has run out, the first search says so.
	if violated, _ := Violations(x.solver, x.budget, board, x.rules); violated != nil {
		e.violated = violated[0]
		return slices.DeleteFunc(clues, func(cell int) bool { return !slices.Contains(e.violated.Cells, cell) }), violated[:1]
	}
	if x.rules.HasBoxes() {
		if e.argument = findArgument(board); e.argument != nil {
			return shrink(clues, func(kept []int) bool { return e.argument.holdsOn(board.Only(kept)) }), nil
		}
	}
	for i := 0; x.rules != nil && i < len(x.rules.Constraints); i++ {
		constraints = append(constraints, &x.rules.Constraints[i])
	}
	return clues, constraints
}

// findCore drops each clue and constraint that the others have no solution without.
func (x *explainer) findCore(e *Explanation) {
	board, clues := e.board, e.clues
	if e.conflict != nil {
		e.Core = clues
		return
	}
	// The many pairs of a rule such as anti-knight go first. A core that kept them and lost the cages would be long, and slow to prove.
	constraints := slices.Clone(e.constraints)
	slices.SortStableFunc(constraints, func(a, b *rules.Constraint) int { return x.breadth(a) - x.breadth(b) })
	constraints = shrink(constraints, func(kept []*rules.Constraint) bool { return x.count(board.Only(clues), x.only(kept), 1) == 0 })
	fewer := x.only(constraints)
	clues = shrink(clues, func(kept []int) bool { return x.count(board.Only(kept), fewer, 1) == 0 })
	if x.err != nil {
		return
	}
	slices.SortStableFunc(constraints, func(a, b *rules.Constraint) int { return a.Figure - b.Figure })
	e.Core, e.CoreRules = clues, constraints
	e.clues, e.constraints = clues, constraints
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

// without returns the rules less some constraints that are next to each other in their list.
func (x *explainer) without(dropped ...*rules.Constraint) *rules.Rules {
	all, first := x.rules.Constraints, 0
	for &all[first] != dropped[0] {
		first++
	}
	return x.rules.Only(slices.Concat(all[:first], all[first+len(dropped):]))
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
