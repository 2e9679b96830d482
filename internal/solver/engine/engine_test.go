package engine

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
	"github.com/sudoku/sudoku/internal/solver/tests"
)

func TestTheEngineLearnsOnlyWhatEverySolutionMeets(t *testing.T) {
	var builder model.Builder
	var m model.Model
	e := new(Engine)
	random, learned := oracle.Seeded(10), 0
	for round := range 900 {
		puzzle, r, want, ok := tests.RandomVariant(random, round)
		if !ok || builder.Board(tests.Unlimited(), &m, puzzle.Shape(), r) != nil {
			continue
		}
		// The shortest turns, with restarts and forgetting between them, must lose nothing.
		e.Load(tests.Unlimited(), &m, tests.DigitsOf(puzzle))
		e.Begin(tests.Unlimited(), search.Findings{Limit: tests.MostByOracle, Keep: tests.MostByOracle}, nil)
		for turn := 0; !e.Advance(puzzle.Shape(), 1); turn++ {
			if turn%200 == 199 {
				e.restart()
				e.forget()
			}
		}
		if got := tests.SortedCells(e.Found.Solutions); !slices.Equal(got, want) {
			t.Fatalf("round %d: %d solutions; want %d", round, len(got), len(want))
		}
		for index := range int32(len(e.stored)) {
			literals := e.literalsOf(index)
			if slices.ContainsFunc(literals, func(l literal) bool { return int(l.Variable) >= e.Cells }) {
				continue
			}
			learned++
			for _, full := range e.Found.Solutions {
				if !slices.ContainsFunc(literals, func(l literal) bool { return l.In.Has(full.At(int(l.Variable))) }) {
					t.Fatalf("round %d: %v breaks the clause %v", round, full, literals)
				}
			}
		}
	}
	if learned < 200 {
		t.Errorf("only %d clauses were tested", learned)
	}
}

func TestPartnersChangeNothing(t *testing.T) {
	const limit = 20_000
	puzzle := tests.BoardOf(oracle.Classic, oracle.Classic.Puzzle(oracle.Seeded(12), 18))
	var m model.Model
	if err := new(model.Builder).Board(tests.Unlimited(), &m, grid.Classic, nil); err != nil {
		t.Fatal(err)
	}
	var results [2][]grid.Board
	for i, cores := range []*search.Cores{nil, search.NewCores(3)} {
		e, budget, wanted := new(Engine), &search.Budget{Context: t.Context(), Cores: cores}, search.Findings{Limit: limit, Keep: limit}
		e.Load(budget, &m, tests.DigitsOf(puzzle))
		e.Begin(budget, wanted, nil)
		found, err := e.Finish(grid.Classic, wanted, nil)
		if err != nil || found.Count != limit || len(e.partners) != cores.Idle() {
			t.Fatalf("%d solutions, %v, with %d partners", found.Count, err, len(e.partners))
		}
		results[i] = found.Solutions
	}
	if !slices.Equal(results[0], results[1]) {
		t.Error("the solutions differ with more cores")
	}
}
