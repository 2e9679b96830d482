package judge

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// Grade is what an answer is worth, by the rules and the clues alone.
type Grade struct {
	Status     AnswerStatus
	Board      grid.Board
	Problem    *record.Problem // for AnswerMalformed, which has no Board
	Changed    []int
	Conflicts  []grid.Conflict
	Violations []*rules.Constraint
	Wrong      []int // entries that differ from the puzzle's one solution, if that is known

	Accuracy *float64 // if it was asked for, and there is one
	TimedOut bool     // the search for Accuracy was cut short
}

func (j *Judge) grade(budget *solver.Budget, r *record.Record, v *Verdict) *Grade {
	g := GradeUnder(&j.Solver, budget, r.Puzzle.Board, r.Puzzle.Rules, r.Answer)
	if len(v.Solutions) == 1 && j.Require != Solvable {
		g.CompareWith(v.Solutions[0])
	}
	if j.CellAccuracy {
		g.Accuracy = j.accuracy(budget, r.Puzzle.Board, r.Puzzle.Rules, g)
	}
	return g
}

// GradeOf grades an answer to a puzzle.
func GradeOf(puzzle grid.Board, answer *record.Entry) *Grade {
	shape := puzzle.Shape()
	if answer.Problem != nil {
		return &Grade{Status: AnswerMalformed, Problem: answer.Problem}
	}
	if other := answer.Board.Shape(); other.Size() != shape.Size() {
		message := fmt.Sprintf("a %s board cannot answer a %s puzzle", other.Dimensions(), shape.Dimensions())
		return &Grade{Status: AnswerMalformed, Problem: &record.Problem{Place: answer.Place, Message: message}}
	}
	// The puzzle's boxes are the rules, however the answer is drawn.
	g := &Grade{Board: grid.NewBoard(shape, answer.Board.Cells())}
	entries, count := g.Board.Cells(), 0
	var changed [grid.MaxCells]int
	for cell, clue := range []byte(puzzle.Cells()) {
		// Which cells are clues cannot be predicted, so there is no branch on it.
		changed[count] = cell
		count += min(int(clue^grid.Blank)*int(clue^entries[cell]), 1)
	}
	if count > 0 {
		g.Changed = slices.Clone(changed[:count])
	}
	switch {
	case g.Changed != nil:
		g.Status = ChangedClue
	case !g.Board.Valid():
		g.Status, g.Conflicts = AnswerConflict, g.Board.Conflicts()
	case g.Board.Blanks() > 0:
		g.Status = AnswerIncomplete
	}
	return g
}

// CompareWith finds the entries that differ from the puzzle's only solution.
func (g *Grade) CompareWith(solution grid.Board) {
	if g.Status == AnswerMalformed || g.Status == Correct {
		return
	}
	for _, cell := range g.Board.Clues() {
		if g.Board.At(cell) != solution.At(cell) {
			g.Wrong = append(g.Wrong, cell)
		}
	}
}
