package solver

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// longestImplied is the cells of an implied sum from which on it rules out too little to pay for itself.
const longestImplied = 8

// impliedSums returns the sums that follow from the units and the cages. A row of a 9x9 board adds up to 45,
// so its cells outside the cages that lie within it add up to 45 less those. Players call them innies and outies.
func impliedSums(shape grid.Shape, parts []rules.Part) (implied []rules.Part) {
	n := shape.Size()
	var cages []*rules.Part // no two overlap
	var caged cellSet
	var areas [][]int
	for i := range parts {
		part := &parts[i]
		if isPlainSum(part) && !slices.ContainsFunc(part.Cells, caged.has) {
			cages = append(cages, part)
			for _, cell := range part.Cells {
				caged.add(cell)
			}
		}
	}
	if cages == nil {
		return nil
	}
	// The rows and then the columns come first among the parts.
	for first := range 2 * n {
		var area []int
		for _, line := range parts[first : (first/n+1)*n] {
			area = append(slices.Clip(area), line.Cells...)
			areas = append(areas, area)
		}
	}
	for _, part := range parts[2*n:] {
		if part.Kind == rules.Distinct && len(part.Cells) == n {
			areas = append(areas, part.Cells)
		}
	}
	known := map[[2]cellSet]int{}
	for _, area := range areas {
		total := len(area) * (n + 1) / 2
		for _, mayGoOutside := range []bool{false, true} {
			sum, sides := restOf(area, total, cages, &caged, mayGoOutside)
			if before, isKnown := known[sides]; len(sum.Cells) <= longestImplied && (!isKnown || before != sum.Total) {
				known[sides], implied = sum.Total, append(implied, sum)
			}
		}
	}
	return implied
}

// restOf takes the cages off an area's total. For a cage that crosses its edge, either the cells
// inside remain or, if they are fewer and it may, those outside are subtracted. It also returns the cells of each sign.
func restOf(area []int, total int, cages []*rules.Part, caged *cellSet, mayGoOutside bool) (sum rules.Part, sides [2]cellSet) {
	sum = rules.Part{Kind: rules.Sum, Total: total}
	addTerm := func(cell, side int) {
		sum.Cells, sum.Weights = append(sum.Cells, cell), append(sum.Weights, 1-2*side)
		sides[side].add(cell)
	}
	var inArea cellSet
	for _, cell := range area {
		inArea.add(cell)
		if !caged.has(cell) {
			addTerm(cell, 0)
		}
	}
	for _, cage := range cages {
		inside := 0
		for _, cell := range cage.Cells {
			if inArea.has(cell) {
				inside++
			}
		}
		side := 0
		if inside == len(cage.Cells) || mayGoOutside && 2*inside > len(cage.Cells) {
			side, sum.Total = 1, sum.Total-cage.Total
		}
		for _, cell := range cage.Cells {
			if inArea.has(cell) == (side == 0) {
				addTerm(cell, side)
			}
		}
	}
	if sides[0] == (cellSet{}) {
		sum.Total, sides = -sum.Total, [2]cellSet{sides[1]}
		for i := range sum.Weights {
			sum.Weights[i] = 1
		}
	}
	return sum, sides
}
