package report

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// hintAtSlip is for a variant with several solutions.
const hintAtSlip = "a clue or a constraint may be missing or mistyped"

// culprits writes what may be at fault in a puzzle with no solution, and returns the cells to mark.
func (t *Text) culprits(puzzle *record.Entry, e *judge.Explanation) (cells []int) {
	shape := puzzle.Board.Shape()
	constraints := e.Suspects
	if puzzle.Rules.IsClassic() || !e.PointsAtSlip() {
		cells, constraints = slices.Clone(e.Core), e.CoreRules
		if constraints == nil && cells != nil {
			t.note("these clues cannot stand together: %s", judge.AppendCells(nil, shape, cells))
		} else if len(cells) > 0 {
			t.note("the clues: %s", judge.AppendCells(nil, shape, cells))
		}
		t.constraints(puzzle, "", constraints)
	}
	t.repairs(puzzle, e, e.Suspects == nil)
	unrepaired := func(suspects []*rules.Constraint) []*rules.Constraint {
		return slices.DeleteFunc(slices.Clone(suspects), func(c *rules.Constraint) bool {
			return slices.ContainsFunc(e.RuleRepairs, func(r judge.RuleRepair) bool { return r.Constraint == c })
		})
	}
	t.constraints(puzzle, "there is exactly one solution without this: ", unrepaired(e.Suspects[:e.Unique]))
	t.constraints(puzzle, "there are several solutions without this: ", unrepaired(e.Suspects[e.Unique:]))

	for _, r := range e.Repairs {
		cells = append(cells, r.Cell)
	}
	for _, c := range constraints {
		cells = append(cells, c.Cells...)
	}
	slices.Sort(cells)
	cells = slices.Compact(cells)
	if len(cells) == shape.Cells() {
		return e.Core // marking every cell would point at nothing
	}
	return cells
}

func (t *Text) constraints(puzzle *record.Entry, prefix string, all []*rules.Constraint) {
	const mostListed = 8
	for _, c := range all[:min(len(all), mostListed)] {
		t.note("%s%s", prefix, judge.Describe(puzzle.Board.Shape(), c))
	}
	if more := len(all) - mostListed; more > 0 {
		t.note("and %d more; --explain --format json lists them all", more)
	}
}

// repairs writes the changes that would leave exactly one solution, or why there are none.
func (t *Text) repairs(puzzle *record.Entry, e *judge.Explanation, sayIfNone bool) {
	if puzzle.Rules.IsPartial() {
		t.note("that is the puzzle as it is stored; not read: %s", unreadNames(puzzle.Rules))
		sayIfNone = false
	}
	if e == nil {
		return
	}
	if !e.Complete {
		t.note("this explanation is unfinished: time ran out; allow more with --explain and --timeout")
	}
	for _, r := range e.RuleRepairs {
		t.note("did you mean %d for %s? That gives exactly one solution.", r.To, judge.Describe(puzzle.Board.Shape(), r.Constraint))
	}
	var changes []string
	for _, r := range e.Repairs {
		changes = append(changes, puzzle.Symbol(r.To)+" at "+puzzle.Board.Shape().CellName(r.Cell))
	}
	switch {
	case len(changes) == 1:
		t.note("did you mean %s? That gives exactly one solution.", changes[0])
	case len(changes) > 1:
		t.note("did you mean %s? Each gives exactly one solution.", judge.List(changes, "or"))
	case !e.Complete || !sayIfNone || e.RuleRepairs != nil:
	case puzzle.Rules.IsClassic():
		t.note("no change of one clue gives exactly one solution")
	default:
		t.note("no change of one clue or sum gives exactly one solution")
	}
}

func (t *Text) additions(puzzle *record.Entry, a *judge.Advice) {
	const mostListed = 3
	opening := "was a clue lost? There"
	if !puzzle.Rules.IsClassic() {
		t.note(hintAtSlip)
		opening = "there"
	}
	if a == nil || a.Additions == nil {
		return
	}
	var clues []string
	for _, addition := range a.Additions[:min(len(a.Additions), mostListed)] {
		clues = append(clues, puzzle.Symbol(addition.Digit)+" at "+puzzle.Board.Shape().CellName(addition.Cell))
	}
	if more := len(a.Additions) - mostListed; more > 0 {
		clues = append(clues, fmt.Sprintf("any of %d more", more))
	}
	t.note("%s is exactly one solution with %s.", opening, judge.List(clues, "or"))
}
