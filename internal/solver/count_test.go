package solver

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
)

func TestCountsAgreeWithTheOracle(t *testing.T) {
	const most = 3000
	random := oracle.Seeded(7)
	var boards []grid.Board
	var want []int
	for i := range 40 {
		cells := oracle.Classic.Puzzle(random, 23+i/4)
		boards, want = append(boards, boardOf(oracle.Classic, cells)), append(want, len(oracle.Classic.Solutions(cells, most)))
	}
	if slices.Min(want) >= solutionsBeforeLanes || slices.Max(want) < most {
		t.Fatalf("counts %v; want a wider range", want)
	}
	solvers := []*Solver{new(Solver)}
	for set := avx2; set <= bestLanes; set++ {
		solvers = append(solvers, &Solver{lanes: newLanes(set)})
	}
	for _, s := range solvers {
		tallies := make([]Tally, len(boards))
		s.TallyQuickly(boards, 500, false, tallies)
		for i, board := range boards {
			if tallies[i].Known && tallies[i].Count != min(want[i], 500) {
				t.Errorf("%v: a tally of %d, want %d up to 500", board, tallies[i].Count, want[i])
			}
			for _, limit := range []int{solutionsBeforeLanes, solutionsBeforeLanes + 1, want[i], most} {
				count, kept, err := s.Solve(unlimited(), board, limit, 1)
				if err != nil || count != min(want[i], limit) || len(kept) != 1 || !oracle.Classic.Solves(board.Cells(), kept[0].Cells()) {
					t.Errorf("%v up to %d: %d, %v, %v; want %d", board, limit, count, kept, err, want[i])
				}
			}
		}
	}
}

func TestACountThatWasStoppedLeavesNothingBehind(t *testing.T) {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	var s Solver
	if _, _, err := s.Solve(&Budget{Context: cancelled}, boardOf(oracle.Classic, ""), 1<<30, 0); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	full := boardOf(oracle.Classic, oracle.Classic.FullGrid(oracle.Seeded(8)))
	if counts, err := s.CountEach(unlimited(), slices.Repeat([]grid.Board{full}, 40), nil); err != nil || slices.Min(counts) != 1 || slices.Max(counts) != 1 {
		t.Errorf("got %v, %v", counts, err)
	}
}
