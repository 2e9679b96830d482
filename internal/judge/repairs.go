package judge

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// Repair is a change of one clue that leaves exactly one solution.
type Repair struct{ Cell, From, To int }

// RuleRepair is a change of one constraint's sum that leaves exactly one solution.
type RuleRepair struct {
	*rules.Constraint
	From, To int
}

// mostSampled is how many solutions are listed without a suspect. If that is all, they settle each of its repairs.
const mostSampled = 200

func (x *explainer) repairs(board grid.Board, suspects []int) (repairs []Repair) {
	if x.rules.IsClassic() {
		return x.classicRepairs(board, suspects)
	}
	for _, cell := range suspects {
		without := board.With(cell, 0)
		_, sample := x.solve(without, x.rules, mostSampled, mostSampled)
		for digit := 1; digit <= board.Shape().Size() && x.err == nil; digit++ {
			count := len(slices.DeleteFunc(slices.Clone(sample), func(solution grid.Board) bool { return solution.At(cell) != digit }))
			if count < 2 && len(sample) == mostSampled && digit != board.At(cell) {
				count, _, x.err = x.solver.SolveWith(x.budget, without, x.rules, cell, digit, 2, 0)
			}
			if count == 1 && x.err == nil {
				repairs = append(repairs, Repair{cell, board.At(cell), digit})
			}
		}
	}
	return repairs
}

// classicRepairs counts all changed boards together, which is quickest for the lanes.
func (x *explainer) classicRepairs(board grid.Board, suspects []int) (repairs []Repair) {
	var changes []Repair
	var changed []grid.Board
	for _, cell := range suspects {
		for digit := 1; digit <= board.Shape().Size(); digit++ {
			if other := board.With(cell, digit); digit != board.At(cell) && other.Valid() {
				changes, changed = append(changes, Repair{cell, board.At(cell), digit}), append(changed, other)
			}
		}
	}
	var counts []int
	if x.err == nil {
		counts, x.err = x.solver.CountEach(x.budget, changed, nil)
	}
	for i, count := range counts {
		if count == 1 {
			repairs = append(repairs, changes[i])
		}
	}
	return repairs
}

func (x *explainer) ruleRepairs(board grid.Board, suspects []*rules.Constraint) (repairs []RuleRepair) {
	for _, c := range suspects {
		if !c.HasSum() {
			continue
		}
		rest := x.without(c)
		_, sample := x.solve(board, rest, mostSampled, mostSampled)
		for sum := 0; sum <= len(c.Cells)*board.Shape().Size() && len(sample) > 0 && x.err == nil; sum++ {
			changed := c.WithSum(sum)
			if sum == c.Sum || !x.canMeet(board, &changed) {
				continue
			}
			count := 0
			for j := 0; j < len(sample) && count < 2; j++ {
				if x.canMeet(sample[j], &changed) {
					count++
				}
			}
			if count < 2 && len(sample) == mostSampled {
				count = x.count(board, x.rules.Only(append(slices.Clip(rest.Constraints), changed)), 2)
			}
			if count == 1 && x.err == nil {
				repairs = append(repairs, RuleRepair{c, c.Sum, sum})
			}
		}
	}
	return repairs
}

func (x *explainer) canMeet(board grid.Board, c *rules.Constraint) (can bool) {
	if x.err == nil {
		can, x.err = x.solver.CanMeet(x.budget, board, c)
	}
	return can
}
