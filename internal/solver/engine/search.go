package engine

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// position is how far an engine's search has come.
type position struct {
	path         []step
	isRefuted    bool // the board has no solution, whatever is supposed
	Conflicts    int
	ClauseLength float64 // the mean of those that were learned lately
	Found        search.Findings
}

// step is a guess that the search is held to, so that it finds no solution twice.
type step struct {
	literal
	flipped bool // its other side is done, or not wanted
}

// Begin starts a search for the solutions in which some literals hold. What the engine
// learns holds without them, so it is kept from one search to the next.
func (e *Engine) Begin(budget *search.Budget, wanted search.Findings, supposed []model.Literal) {
	e.budget, e.Err = budget, nil
	e.restart()
	e.path, e.Found = e.path[:0], wanted
	for _, l := range supposed {
		e.path = append(e.path, step{literal(l), true})
	}
}

// Advance searches until it has done so much more work, and reports whether the search is over.
func (e *Engine) Advance(shape grid.Shape, work int64) (isOver bool) {
	for until := e.workDone() + work; e.workDone() < until; {
		if e.isRefuted || !e.spend(1) {
			return true
		}
		if !e.propagate() {
			e.afterConflict()
		} else if !e.descend(shape) {
			return true
		}
	}
	return e.isRefuted
}

// descend makes the next guess. Where there is none, it turns to another branch, and reports false if none is left.
func (e *Engine) descend(shape grid.Shape) bool {
	depth := len(e.levels)
	if depth == 0 {
		e.settleRoot()
	}
	if depth < len(e.path) {
		if next := e.path[depth].literal; !e.fails(next) {
			e.guess(next)
			return true
		}
		e.path = e.path[:depth+1]
		return e.turn()
	}
	if next, ok := e.choose(); ok {
		e.guess(next)
		return true
	}
	if !e.guessCellsOnly() {
		return false
	}
	for _, l := range e.guesses[len(e.path):] {
		e.path = append(e.path, step{literal: l})
	}
	return e.Found.Add(func() grid.Board { return model.BoardFrom(shape, e.domains[:e.Cells]) }) && e.turn()
}

// guessCellsOnly reaches the present solution again if a helper was guessed. A solution may fit both sides
// of such a guess, as when two options hold, and would then be found twice. It reports false if the budget runs out.
func (e *Engine) guessCellsOnly() bool {
	if !slices.ContainsFunc(e.guesses, func(l literal) bool { return int(l.Variable) >= e.Cells }) {
		return true
	}
	solution := slices.Clone(e.domains[:e.Cells])
	e.backtrack(len(e.path))
	for cell, digit := range solution {
		if e.domains[cell] != digit {
			e.guess(literal{int32(cell), digit})
			e.propagate()
		}
	}
	return e.Err == nil
}

// turn takes the other side of the path's last open step, and reports false if there is none.
func (e *Engine) turn() bool {
	for last := len(e.path) - 1; last >= 0; last-- {
		if !e.path[last].flipped {
			e.path = append(e.path[:last], step{e.path[last].not(), true})
			e.backtrack(last)
			return true
		}
	}
	return false
}

// The first restart comes early, since the first guesses had no activities to go by. The rest are
// evenly spaced, since the Luby sequence took no fewer conflicts.
const firstRestart, conflictsPerRestart = 200, 400

func (e *Engine) afterConflict() {
	if e.Err != nil {
		return
	}
	e.Conflicts++
	if len(e.levels) == 0 || !e.learn() {
		e.isRefuted = true
		return
	}
	e.decay()
	if e.Conflicts%conflictsPerRestart == firstRestart || e.isCrowded() {
		e.restart()
	}
}

// restart gives up all guesses. The path and the activities lead back to where the search was, if that is still best.
func (e *Engine) restart() {
	if len(e.levels) > 0 {
		e.backtrack(0)
		e.clearAgenda()
	}
	if e.isCrowded() {
		e.forget()
	}
}
