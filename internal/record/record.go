// Package record is what reading hands on: boards with their places in the
// input, or the reasons why they could not be read. It is all that the judge and
// the report know of reading.
package record

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// Limit is the length in bytes of the longest link, constraint string or quoted field that is read.
const Limit = 1 << 20

// Place is a position in the input. Both count from 1; in text, columns count bytes.
type Place struct{ Line, Column int }

// Entry is a board as it was read, or the problem that prevented that.
type Entry struct {
	Board   grid.Board
	Rules   *rules.Rules // nil for a classic board
	Problem *Problem
	Place   // of the first cell

	// Mentioned stands in for Rules unless the board has exactly one classic solution. It has those that a prompt names.
	Mentioned *rules.Rules
	// Row is a digest of the row of a board that has too few clues to be a puzzle without its other fields.
	Row rules.Key

	Symbols  *[]string // the digits as the input writes them; nil for those of the text form
	Cells    []Place   // kept only where a finding may need them
	Adjacent bool      // the cells are consecutive bytes
}

// PlaceOf returns where a cell was written, or else where the board starts.
func (e *Entry) PlaceOf(cell int) Place {
	switch {
	case e.Adjacent:
		return Place{e.Line, e.Column + cell}
	case e.Cells != nil:
		return e.Cells[cell]
	}
	return e.Place
}

// Symbol returns a digit as the input writes it.
func (e *Entry) Symbol(digit int) string {
	if e.Symbols == nil {
		return grid.Symbols[digit : digit+1]
	}
	return (*e.Symbols)[digit-1]
}

func (e *Entry) moveDown(lines int) {
	e.Line += lines
	for i := range e.Cells {
		e.Cells[i].Line += lines
	}
	if e.Problem != nil {
		e.Problem.Line += lines
	}
}

// Record is a puzzle and, if the input gives one, its answer. A puzzle with
// several answers has a record for each, with the same number.
type Record struct {
	Number int // from 1
	Sample int // from 1, if the answer is one of a list
	Puzzle Entry
	Answer *Entry
	Kept   []string // the JSON of each column that is to be kept
	Span   *Span    // if spans were asked for, and the record can be deleted; the records of one row share it

	HasOwnAnswer bool // the answer is part of the puzzle's own format
	LacksAnswer  bool // the file of answers has none for it, so Answer is a problem at the puzzle's place
}

// Repeats reports whether the record before had the same puzzle.
func (r *Record) Repeats() bool { return r.Sample > 1 }
