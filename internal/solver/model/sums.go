package model

import (
	"slices"

	"github.com/sudoku/sudoku/internal/rules"
)

// This file states a sum. Its cells are split into groups that cannot repeat a digit, each with a variable
// for its own sum. Nine cells of a diagonal may seem to make 9, but as three groups they make at least 18.

func (b *Builder) addSum(part *rules.Part, guard int32) {
	if isPlainSum(part) && len(part.Cells) > 0 && b.allDiffer(part.Cells) {
		if f := b.making(len(part.Cells), part.Total); f != nil {
			b.addCheck(f, variablesOf(part.Cells), guard, familyWork)
			return
		}
	}
	sum := &Linear{CellTotal: part.Total}
	for _, weight := range slices.Compact(slices.Sorted(slices.Values(part.Weights))) {
		if weight == 0 {
			continue
		}
		var cells CellSet
		for i, cell := range part.Cells {
			if part.Weights[i] == weight {
				cells.add(cell)
			}
		}
		for cells != (CellSet{}) {
			sum.Groups, sum.Weights = append(sum.Groups, b.takeGroup(&cells)), append(sum.Weights, weight)
		}
	}
	b.addLinear(sum, guard)
}

// addLinear gives each of a sum's groups its variable.
func (b *Builder) addLinear(sum *Linear, guard int32) {
	var variables []int32
	sum.total = sum.CellTotal
	for i, cells := range sum.Groups {
		variable := int32(cells[0])
		if len(cells) > 1 {
			variable = b.sumOf(cells)
			sum.total -= sum.Weights[i] * len(cells) * (len(cells) + 1) / 2
			if sum.CellTotal == 0 && guard == None {
				b.Guessable = append(b.Guessable, variable)
			}
		}
		variables = append(variables, variable)
	}
	b.addCheck(sum, variables, guard, 2*b.Size+4*len(variables))
}

// mostUngrouped is how many of a unit's cells may lie outside its groups, for its sum to say much about those.
const mostUngrouped = 4

// addUnitSums says that the groups in a unit, and its other cells, make the unit's total. So three pieces of
// region sum lines that fill a box make 45.
func (b *Builder) addUnitSums() {
	for _, rest := range b.unitSets {
		sum := &Linear{CellTotal: b.Size * (b.Size + 1) / 2, IsOfUnit: true}
		for _, g := range b.groups {
			if g.set.Shared(&rest, b.Words) == len(g.cells) {
				sum.Groups = append(sum.Groups, g.cells)
				for _, cell := range g.cells {
					rest.remove(cell)
				}
			}
		}
		if sum.Groups == nil || rest.Shared(&rest, b.Words) > mostUngrouped {
			continue
		}
		for rest != (CellSet{}) {
			sum.Groups = append(sum.Groups, b.takeGroup(&rest))
		}
		sum.Weights = slices.Repeat([]int{1}, len(sum.Groups))
		b.addLinear(sum, None)
	}
}

// takeGroup takes cells that all differ from some: the most that one unit has, and any others that see those.
func (b *Builder) takeGroup(cells *CellSet) (group []int) {
	var best CellSet
	most := 1
	for i := range b.unitSets {
		if shared := cells.Shared(&b.unitSets[i], b.Words); shared > most {
			best, most = b.unitSets[i], shared
		}
	}
	for word := range b.Words {
		best[word] &= cells[word]
	}
	group = slices.Collect(Members(best[:b.Words]))
	for cell := range Members(cells[:b.Words]) {
		if b.seesAll(cell, group) {
			group = append(group, cell)
		}
	}
	for len(group) > 1 && (len(group) > b.Size || b.summing(len(group)) == nil) {
		group = group[:len(group)-1]
	}
	for _, cell := range group {
		cells.remove(cell)
	}
	return group
}

// summed is a group of two or more cells that differ, with the variable for their sum less the least that it can be.
type summed struct {
	cells    []int
	set      CellSet
	variable int32
}

// sumOf returns the variable of a group.
func (b *Builder) sumOf(cells []int) int32 {
	set := CellSetOf(cells)
	if i := slices.IndexFunc(b.groups, func(g summed) bool { return g.set == set }); i >= 0 {
		return b.groups[i].variable
	}
	f := b.summing(len(cells))
	variable := b.addVariable(between(0, len(f.BySum)-1))
	b.addCheck(f, variablesOf(cells, variable), None, familyWork)
	b.groups = append(b.groups, summed{cells, set, variable})
	return variable
}
