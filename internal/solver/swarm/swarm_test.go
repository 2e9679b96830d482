package swarm

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/solver/engine"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
	"github.com/sudoku/sudoku/internal/solver/tests"
)

func TestSwarmsAgreeWithTheOracle(t *testing.T) {
	var builder model.Builder
	var m model.Model
	var e engine.Engine
	var c compiler
	random, compiled := oracle.Seeded(11), 0
	for round := 0; round < 1200 && search.Lanes != 0; round++ {
		puzzle, r, want, ok := tests.RandomVariant(random, round)
		if !ok || builder.Board(tests.Unlimited(), &m, puzzle.Shape(), r) != nil || !c.compile(&m) {
			continue
		}
		e.Load(tests.Unlimited(), &m, tests.DigitsOf(puzzle))
		e.Begin(tests.Unlimited(), search.Findings{Limit: 1}, nil)
		if e.Advance(puzzle.Shape(), 1) && e.Found.Count == 0 {
			continue // the swarms start from what the engine deduces without a guess
		}
		domains := make([]grid.DigitSet, m.Cells)
		for cell := range domains {
			domains[cell] = e.RootOf(cell)
		}
		compiled++
		for lanes := 16; lanes <= search.Lanes; lanes *= 2 {
			var pair [2]*swarm
			for i := range pair {
				pair[i] = newSwarm(&c, lanes, c.firstWeights(), 1)
				pair[i].drop(search.Findings{Limit: tests.MostByOracle, Keep: tests.MostByOracle})
			}
			pair[0].begin(domains)
			for !pair[0].isIdle() || !pair[1].isIdle() {
				pair[0].advance(puzzle.Shape(), 3)
				if len(pair[0].waiting) > 0 {
					pair[0].giveTo(pair[1])
				}
				pair[1].advance(puzzle.Shape(), 3)
			}
			if got := tests.SortedCells(append(pair[0].found.Solutions, pair[1].found.Solutions...)); !slices.Equal(got, want) {
				t.Fatalf("round %d, %d lanes: %d solutions; want %d", round, lanes, len(got), len(want))
			}
		}
	}
	if search.Lanes == 0 {
		t.Skip("this CPU has no swarms")
	} else if compiled < 600 {
		t.Errorf("only %d models were compiled", compiled)
	}
}
