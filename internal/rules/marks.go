package rules

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the rules that are marks on an edge or a corner.

func (b *builder) onEdge(name, demand string, holds func(x, y int) bool) {
	b.add(name, demand, related(b.figure.Cells[0], b.figure.Cells[1], b.relation(holds)))
}

func (b *builder) difference(f *Figure) {
	gap := f.Numbers[0]
	b.onEdge("the difference dot at %s", fmt.Sprint("needs digits that differ by ", gap), func(x, y int) bool { return apart(x, y) == gap })
}

func (b *builder) ratio(f *Figure) {
	times := f.Numbers[0]
	b.onEdge("the ratio dot at %s", fmt.Sprintf("needs one digit to be %d times the other", times), func(x, y int) bool { return hasRatio(x, y, times) })
}

func hasRatio(x, y, times int) bool { return x == times*y || y == times*x }

func (b *builder) xv(f *Figure) {
	total, name := f.Numbers[0], "the sum mark at %s"
	if letter, ok := map[int]string{10: "X", 5: "V"}[total]; ok {
		name = "the " + letter + " at %s"
	}
	b.onEdge(name, fmt.Sprint("must add up to ", total), func(x, y int) bool { return x+y == total })
}

func (b *builder) greaterThan(f *Figure) {
	b.onEdge("the cell "+b.Shape.CellName(f.Cells[0]), "must be greater than "+b.Shape.CellName(f.Cells[1]), func(x, y int) bool { return x > y })
}

func (b *builder) quadruple(f *Figure) {
	if len(f.Numbers) == 0 || !b.needDigits(f.Numbers) {
		return
	}
	cells, digits := inOrder(f.Cells), sorted(f.Numbers)
	rows := []Row{rowOf(len(cells), b.digits)}
	for _, digit := range digits {
		rows = b.placed(rows, 1<<digit)
	}
	b.add("the quadruple at %s", "must hold "+listed(digits, "and"), Part{Kind: Table, Cells: cells, Rows: rows})
}

// placed returns each way to give some digits a cell of their own in one of some rows.
func (b *builder) placed(rows []Row, digits grid.DigitSet) (longer []Row) {
	for _, row := range rows {
		for i, held := range row.Digits {
			if held == b.digits {
				longer = append(longer, Row{Digits: slices.Replace(slices.Clone(row.Digits), i, i+1, digits)})
			}
		}
	}
	return longer
}
