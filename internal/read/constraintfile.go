package read

import (
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// constraintFile is the kind of a file that is one constraint string. Only its name shows it.
const constraintFile Kind = "iss"

type oneString struct{}

func (c *chooser) planConstraintFile() (*plan, error) {
	if c.starved = !c.hasAll(); !variant.IsStringFile(c.text) {
		return c.planFreeText(), nil
	}
	return &plan{grammar: oneString{}}, c.whole("constraint string", record.Limit)
}

func (oneString) next(r *reader, _ int) (end int, err error) {
	if !r.final {
		return needMore, nil
	}
	r.frame.layout, r.frame.isValue = "lines", true // so that filter keeps or drops it whole
	return len(r.text), r.Record(&table.Row{Puzzle: variant.ReadStringFile(r.text, &r.cells)})
}
