package model

import (
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/rules"
)

// This file adds up long sums that run side by side, such as little killers on neighbouring diagonals. Together
// they have more cells in each box, which cannot all be high, so their sum may be much tighter than any one of them.

const (
	mostJoined     = 48  // sums that are tried, each with each
	shortestJoined = 4   // a shorter sum is tight enough alone
	mostGroupsKept = 0.8 // of those that two sums have apart; if none merge, their bounds only add up
	leastTightness = 1
)

type longSum struct {
	cells         CellSet
	total, groups int
	tightness     float64 // how many standard deviations the total is from the mean
}

func (b *Builder) measured(cells CellSet, total int) longSum {
	sum := longSum{cells: cells, total: total}
	var mean, variance float64
	for ; cells != (CellSet{}); sum.groups++ {
		count := len(b.takeGroup(&cells))
		mean, variance = mean+float64(count*(b.Size+1))/2, variance+float64(count*(b.Size-count)*(b.Size+1))/12
	}
	sum.tightness = math.Abs(float64(total)-mean) / math.Sqrt(max(variance, 1))
	return sum
}

// joinedSums keeps adding to each long sum the other one that makes it tightest.
func (b *Builder) joinedSums() (joined []rules.Part) {
	var sums, found []longSum
	for i := range b.parts {
		if part := &b.parts[i]; len(sums) < mostJoined && len(part.Cells) >= shortestJoined && isPlainSum(part) && !b.allDiffer(part.Cells) {
			sums = append(sums, b.measured(CellSetOf(part.Cells), part.Total))
		}
	}
	for _, sum := range sums {
		for {
			best := sum
			for _, other := range sums {
				if sum.cells.Shared(&other.cells, b.Words) > 0 {
					continue
				}
				cells := sum.cells
				for word := range b.Words {
					cells[word] |= other.cells[word]
				}
				both := b.measured(cells, sum.total+other.total)
				if both.tightness > max(best.tightness, other.tightness) && float64(both.groups) <= mostGroupsKept*float64(sum.groups+other.groups) {
					best = both
				}
			}
			if best == sum || slices.Contains(found, best) {
				break
			}
			sum, found = best, append(found, best)
			if sum.tightness > leastTightness {
				cells := slices.Collect(Members(sum.cells[:b.Words]))
				joined = append(joined, rules.Part{Kind: rules.Sum, Cells: cells, Weights: slices.Repeat([]int{1}, len(cells)), Total: sum.total})
			}
		}
	}
	return joined
}
