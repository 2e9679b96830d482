package sudoku

import (
	"errors"

	"github.com/sudoku/sudoku/internal/canon"
)

// Canonical returns the one board that stands for all of this board's disguises.
// Two boards have the same canonical form when relabelling digits, transposing
// (if the boxes are square), and reordering bands, stacks, or the rows and
// columns inside them turns one into the other.
//
// It is the disguise with the least text form, where "." sorts before digits.
// That will not change, so it is safe to store. The board must be valid and at
// most 9x9, and may have any number of solutions.
func (b Board) Canonical() (Board, error) {
	if b.Size() > canon.MaxSize {
		return Board{}, errors.New("sudoku: boards above 9x9 have no canonical form")
	}
	if !b.Valid() {
		return Board{}, errors.New("sudoku: a board with conflicts has no canonical form")
	}
	return Board{canon.Form(b.grid)}, nil
}
