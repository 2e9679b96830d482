package solver

import (
	"github.com/sudoku/sudoku/internal/grid"
)

// This file propagates a table.

// fitRows keeps the digits of the rows that still fit.
func (e *domains) fitRows(c *check) bool {
	var allowed, fitted [grid.MaxSize]grid.DigitSet
nextRow:
	for i := range c.Rows {
		row := &c.Rows[i]
		for at, cell := range c.Cells {
			if fitted[at] = e.digits[cell] & row.Digits[at]; fitted[at] == 0 {
				continue nextRow
			}
		}
		inside, outside := e.all, e.all
		if row.Start < row.End {
			var needed grid.DigitSet
			inside, needed = c.matchSpan(fitted[row.Start:row.End])
			outside &^= needed
		}
		for at := range c.Cells {
			if row.Start <= at && at < row.End {
				fitted[at] &= inside
			} else {
				fitted[at] &= outside
			}
			if fitted[at] == 0 {
				continue nextRow
			}
		}
		for at := range c.Cells {
			allowed[at] |= fitted[at]
		}
	}
	for at, cell := range c.Cells {
		if !e.keep(cell, allowed[at]) {
			return false
		}
	}
	return true
}

// matchSpan is matchSets for the cells of a row's span. Without a list of sets, it goes by their least and greatest sums.
func (c *check) matchSpan(cells []grid.DigitSet) (some, all grid.DigitSet) {
	if sets := c.spanSets[len(cells)]; sets != nil {
		return matchSets(sets, cells)
	}
	least, most := 0, 0
	for _, digits := range cells {
		least, most, some = least+lowest(digits), most+highest(digits), some|digits
	}
	if c.Total < least || c.Total > most {
		return 0, 0
	}
	return some, 0
}
