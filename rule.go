package sudoku

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
)

// Valid reports whether no digit repeats in a row, column or box. A valid board
// need not be solvable. It does not allocate.
func (b Board) Valid() bool { return b.grid.Valid() }

// Conflicts returns one conflict for each unit and digit that repeats in it:
// rows, columns, then boxes, by index, then digit. A valid board has none.
func (b Board) Conflicts() []Conflict { return convert(b.grid.Conflicts(), b.conflict) }

// CanPlace reports whether a digit could go in a cell without repeating in the
// cell's row, column or box. What the cell holds now does not count.
func (b Board) CanPlace(row, column, digit int) bool {
	cell, ok := b.index(row, column)
	return ok && digit > 0 && b.grid.Candidates(cell).Has(digit)
}

// Candidates returns the digits for which [Board.CanPlace] is true, in rising order.
func (b Board) Candidates(row, column int) []int {
	cell, ok := b.index(row, column)
	if !ok {
		return nil
	}
	return b.grid.Candidates(cell).Digits()
}

// Unit is a kind of group in which no digit may repeat.
type Unit string

// The kinds of unit.
const (
	Row    Unit = "row"
	Column Unit = "column"
	Box    Unit = "box"
)

// Conflict is a digit that appears more than once in a unit.
type Conflict struct {
	Digit int
	Unit  Unit
	Index int    // of the unit, from 0; boxes count across
	Cells []Cell // in reading order
}

// String returns a sentence such as "8 appears twice in box 1: r1c1, r3c3".
func (c Conflict) String() string {
	return string(judge.AppendConflict(nil, widest, c.judged(), judge.Numeral))
}

func (b Board) conflict(c grid.Conflict) Conflict {
	return Conflict{c.Digit, Unit(c.Unit.Kind.String()), c.Unit.Index, convert(c.Cells, b.cell)}
}
