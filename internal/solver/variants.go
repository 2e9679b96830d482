package solver

import (
	"context"
	"math"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver/engine"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// SolveUnder is [Solver.Solve] under some rules, or the classic ones for nil.
func (s *Solver) SolveUnder(budget *Budget, board grid.Board, r *rules.Rules, limit, keep int) (count int, solutions []grid.Board, err error) {
	if r.IsClassic() || limit < 1 {
		return s.Solve(budget, board, limit, keep)
	}
	return s.searchModel(budget, board, r, limit, keep)
}

// SolveWith is [Solver.SolveUnder] for the board with one more clue. It is quicker when
// it is asked again and again about the same board, since it keeps what it has learned.
func (s *Solver) SolveWith(budget *Budget, board grid.Board, r *rules.Rules, cell, digit, limit, keep int) (count int, solutions []grid.Board, err error) {
	if r.IsClassic() && board.Shape() == grid.Classic {
		return s.Solve(budget, board.With(cell, digit), limit, keep)
	}
	if !s.hasModel(board.Shape(), r) || s.loaded != board || s.race.engine.Err != nil {
		if err := s.load(budget, board, r); err != nil {
			return 0, nil, err
		}
	}
	found, err := s.race.run(budget, search.Findings{Limit: limit, Keep: keep}, []model.Literal{{Variable: int32(cell), In: 1 << digit}}, &s.Guesses)
	return found.Count, found.Solutions, err
}

func (s *Solver) hasModel(shape grid.Shape, r *rules.Rules) bool {
	return s.hasLoaded && s.rules == r && s.loaded.Shape() == shape
}

func (s *Solver) load(budget *Budget, board grid.Board, r *rules.Rules) error {
	if !s.hasModel(board.Shape(), r) {
		s.hasLoaded = false
		s.race.isCompiled = false
		if err := s.builder.Board(budget, &s.board, board.Shape(), r); err != nil {
			return err
		}
	}
	s.rules, s.loaded, s.hasLoaded = r, board, true
	s.race.load(budget, &s.board, board)
	return nil
}

func (s *Solver) searchModel(budget *Budget, board grid.Board, r *rules.Rules, limit, keep int) (count int, solutions []grid.Board, err error) {
	if err := s.load(budget, board, r); err != nil {
		return 0, nil, err
	}
	unused, inOrder := unusedDigits(&s.board, board)
	copies := orders(len(unused), limit)
	found, err := s.race.run(budget, search.Findings{Limit: (limit-1)/copies + 1, Keep: keep}, inOrder, &s.Guesses)
	if copies == 1 {
		return found.Count, found.Solutions, err
	}
	for _, solution := range found.Solutions {
		for index := range min(copies, min(keep, limit)-len(solutions)) {
			solutions = append(solutions, reordered(solution, unused, index))
		}
	}
	return productUpTo(found.Count, copies, limit), solutions, err
}

// CanMeet reports whether some way to fill a constraint's blank cells meets it, with no other rule in view.
func (s *Solver) CanMeet(budget *Budget, board grid.Board, c *rules.Constraint) (can bool, err error) {
	size := board.Shape().Size()
	switch part := &c.Parts[0]; {
	case c.CanMeet != nil:
		return c.CanMeet(board), nil
	case len(c.Parts) > 1:
	case part.Kind == rules.Distinct && part.Sets == nil:
		var seen, repeated grid.DigitSet
		for _, cell := range part.Cells {
			digit := grid.DigitSet(1) << board.At(cell)
			seen, repeated = seen|digit, repeated|seen&digit
		}
		return repeated&^1 == 0 && len(part.Cells) <= size, nil
	case part.Kind == rules.Relation:
		first, second := digitsFor(board.At(part.Cells[0]), size), digitsFor(board.At(part.Cells[1]), size)
		return model.Partners(&part.Pairs[0], first)&second != 0, nil
	}
	// What meets the stricter parts meets the constraint, and is found sooner.
	if stricter := c.OnBoard(); &stricter[0] != &c.Parts[0] {
		if can, err := s.canMeetParts(budget, board, stricter, c.Cells); can || err != nil {
			return can, err
		}
	}
	return s.canMeetParts(budget, board, c.Parts, c.Cells)
}

func (s *Solver) canMeetParts(budget *Budget, board grid.Board, parts []rules.Part, cells []int) (can bool, err error) {
	e, size := &s.checker, board.Shape().Size()
	if err := s.builder.Parts(budget, &s.constraint, size, parts, cells); err != nil {
		return false, err
	}
	e.Load(budget, &s.constraint, func(cell int) grid.DigitSet { return digitsFor(board.At(cells[cell]), size) })
	e.Begin(budget, search.Findings{Limit: 1}, nil)
	e.Advance(board.Shape(), math.MaxInt64/2)
	return e.Found.Count > 0, e.Err
}

// Refuter returns a test of whether propagation alone shows that a board's digits cannot meet some parts.
// It is exact where they have no blanks. It makes no search, and gives up once it has taken the time of a short one.
func Refuter(size int, parts []rules.Part) func(grid.Board) bool {
	cells := rules.CellsOf(parts)
	e, m, budget := new(engine.Engine), new(model.Model), &Budget{Context: context.Background(), Timeout: time.Second}
	err := new(model.Builder).Parts(budget, m, size, parts, cells)
	return func(board grid.Board) bool {
		if err != nil {
			return false
		}
		e.Load(budget, m, func(cell int) grid.DigitSet { return digitsFor(board.At(cells[cell]), size) })
		isRefuted := e.Refutes()
		err = e.Err
		return isRefuted
	}
}

// digitsFor returns what a cell with a clue, or 0, may hold.
func digitsFor(clue, size int) grid.DigitSet {
	if clue == 0 {
		return grid.AllDigits(size)
	}
	return 1 << clue
}
