package swarm

import (
	"math"

	"github.com/sudoku/sudoku/internal/solver/swarm/steps"
)

// This file puts a compiler's steps together into the program that a swarm runs between guesses.

// sweepsPerRound is about as many passes over the rules as follow from one guess. A lane that needs more waits for the next round.
const sweepsPerRound = 3

// A cell's key is the logarithm of its weight over its digits, in a byte.
const (
	keysPerDoubling = 16
	mostPenalty     = 3 * keysPerDoubling // for 16 digits against 2
)

func (c *compiler) writeRound() {
	cells := make([]int, c.Cells)
	for row := range cells {
		cells[row] = row
	}
	saved := c.newRows(len(cells))
	c.changed, c.best, c.paired, c.keys = c.newRows(1), c.newRows(1), c.newRows(c.Cells), c.newRows(c.Cells/steps.MostLanes+1)
	p := &c.round
	for sweep := range sweepsPerRound {
		if sweep == sweepsPerRound-1 {
			p.Compare(cells, saved, c.changed)
		}
		p.Append(&c.distinctSteps)
		if sweep == 1 {
			p.Append(&c.lockSteps) // more often saves less than it costs
		}
		p.Append(&c.tableSteps)
		c.appendSums(p)
	}
	p.Compare(cells, saved, c.changed)
	for _, group := range c.groups {
		if group.needed == c.allDigits {
			p.Pairs(group.cells, c.paired)
		}
	}
	var penalties [16]byte
	for others := 1; others < len(penalties); others++ {
		penalties[others] = byte(math.Round(keysPerDoubling * math.Log2(float64(others+1)/2)))
	}
	p.Best(c.best, cells, c.paired, c.keys, c.tables.Bytes(penalties))
	p.End()
}

func (c *compiler) appendSums(p *steps.Program) {
	var there, back []steps.Mirror
	for cell, mirror := range c.mirrorOf {
		if mirror != 0 {
			there = append(there, steps.Mirror{From: cell, To: mirror, Within: c.everything})
			back = append(back, steps.Mirror{From: mirror, To: cell, Within: cell})
		}
	}
	if there != nil {
		p.Mirror(there)
		p.Append(&c.sumSteps)
		p.Mirror(back)
	}
}

// firstWeights prefers cells with many rules, until there are dead ends to go by.
func (c *compiler) firstWeights() []float32 {
	weights := make([]float32, c.Cells)
	for _, cells := range c.blamed {
		for _, cell := range cells {
			weights[cell]++
		}
	}
	return weights
}
