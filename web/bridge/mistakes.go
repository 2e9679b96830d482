//go:build js

package main

import (
	"errors"
	"slices"
	"syscall/js"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
)

// mistakes finds the entries that are in no solution of the puzzle. Where there are several
// solutions the other entries may still clash, and it then finds a minimal set that does.
func mistakes(argument js.Value, _ func(object)) (object, error) {
	g, err := gameFrom(argument)
	if err != nil {
		return nil, err
	}
	allowed := budget(judge.DefaultTimeout)
	// solve returns solutions that have the given entries. After an error it returns none.
	solve := func(entries []int, limit int) (solutions []grid.Board) {
		if err == nil {
			err = allowed.Err()
		}
		if err == nil {
			board := g.puzzle
			for _, cell := range entries {
				board = board.With(cell, g.answer.At(cell))
			}
			_, solutions, err = theJudge.Solver.SolveUnder(allowed, board, g.rules, limit, limit)
		}
		return solutions
	}

	known := solve(nil, 2)
	isUnique := len(known) == 1
	if g.rules.IsPartial() && (g.rules.IsOtherBoard() || !isUnique || g.rules.Solution == nil || *g.rules.Solution != known[0]) {
		return nil, errors.New("the entries cannot be checked, since the puzzle has rules that were not read")
	}
	var wrong, possible, clash []int
	for _, cell := range g.answer.Clues() {
		if g.puzzle.At(cell) != 0 {
			continue
		}
		hasEntry := func(solution grid.Board) bool { return solution.At(cell) == g.answer.At(cell) }
		if !isUnique && !slices.ContainsFunc(known, hasEntry) {
			known = append(known, solve([]int{cell}, 1)...)
		}
		if slices.ContainsFunc(known, hasEntry) {
			possible = append(possible, cell)
		} else {
			wrong = append(wrong, cell)
		}
	}
	if !isUnique && len(solve(possible, 1)) == 0 {
		clash = possible
		for i := len(clash) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(clash), i, i+1); len(solve(fewer, 1)) == 0 {
				clash = fewer
			}
		}
	}
	if err != nil {
		return nil, errors.New("time ran out before the entries were checked")
	}
	return object{"wrong": plain(wrong), "clash": plain(clash)}, nil
}
