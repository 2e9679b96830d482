// Package dupes finds the boards of a collection that are copies of each other.
package dupes

import (
	"hash/maphash"

	"github.com/sudoku/sudoku/internal/canon"
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// Puzzle is a board, and what stands for its rules.
type Puzzle struct {
	Board grid.Board
	Rules rules.Key
}

// PuzzleOf returns what is compared of an entry. A board with very few clues may owe its solution to any field of its row.
func PuzzleOf(e *record.Entry) Puzzle {
	if e.Row != (rules.Key{}) && (e.Rules == nil || e.Rules.Unchecked() != nil || !e.Rules.Own) {
		return Puzzle{e.Board, e.Row}
	}
	return Puzzle{e.Board, e.Rules.Key()}
}

// IsExact reports whether only exact copies of the puzzle are found: it is too large, or has rules, which disguises do not keep.
func (p Puzzle) IsExact() bool {
	return p.Board.Shape().Size() > canon.MaxSize || p.Rules != rules.Key{}
}

// Place is where a puzzle came from.
type Place struct{ Source, Record, Line, Column int }

// Hasher gives copies of a board the same hash. It is for one goroutine.
type Hasher struct{ symmetric canon.Hasher }

var seed = maphash.MakeSeed()

// Hash hashes a valid puzzle.
func (h *Hasher) Hash(p Puzzle) uint64 {
	if p.IsExact() {
		return maphash.Comparable(seed, p)
	}
	return h.symmetric.Hash(p.Board)
}

// formOf returns what a puzzle has in common with its copies, and with nothing else.
func formOf(p Puzzle) Puzzle {
	if !p.IsExact() {
		p.Board = canon.Form(p.Board)
	}
	return p
}
