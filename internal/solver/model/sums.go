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
	sum := &Linear{total: part.Total, CellTotal: part.Total}
	var variables []int32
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
			group := b.takeGroup(&cells)
			sum.Groups = append(sum.Groups, group)
			variable, least := b.sumOf(group)
			variables, sum.Weights, sum.total = append(variables, variable), append(sum.Weights, weight), sum.total-weight*least
		}
	}
	b.addCheck(sum, variables, guard, 2*b.Size+4*len(variables))
}

// takeGroup takes cells that all differ from some: the most that one unit has, and any others that see those.
func (b *Builder) takeGroup(cells *CellSet) (group []int) {
	var best CellSet
	most := 1
	for i := range b.unitSets[:min(len(b.unitSets), 6*b.Size)] {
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

// sumOf returns a variable whose value, plus some least sum, is that of a group's cells.
func (b *Builder) sumOf(group []int) (variable int32, least int) {
	if len(group) == 1 {
		return int32(group[0]), 0
	}
	key := CellSetOf(group)
	variable, isKnown := b.groups[key]
	if !isKnown {
		if b.groups == nil {
			b.groups = map[CellSet]int32{}
		}
		f := b.summing(len(group))
		variable = b.addVariable(between(0, len(f.BySum)-1))
		b.addCheck(f, variablesOf(group, variable), None, familyWork)
		b.groups[key] = variable
	}
	return variable, len(group) * (len(group) + 1) / 2
}
