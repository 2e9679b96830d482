package solver

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/solver/tests"
)

func TestEverySizeAgreesWithTheOracle(t *testing.T) {
	var s Solver
	random := oracle.Seeded(2)
	for _, rules := range append(slices.Clone(oracle.AllRules[:7]), oracle.Rules{Height: 3, Width: 2}, oracle.Rules{Height: 6, Width: 2}) {
		for _, cells := range tests.MixedBoards(random, rules, max(400/rules.Size()/rules.Size(), 4)*3) {
			want := rules.Solutions(cells, 5)
			count, solutions, err := s.Solve(tests.Unlimited(), tests.BoardOf(rules, cells), 5, 5)
			distinct := map[grid.Board]bool{}
			for _, solution := range solutions {
				if rules.Solves(cells, solution.Cells()) {
					distinct[solution] = true
				}
			}
			if err != nil || count != len(want) || len(distinct) != count {
				t.Errorf("%v %s: %d solutions, of which %d are right and distinct, %v; want %d", rules, cells, count, len(distinct), err, len(want))
			}
		}
	}
}

func TestThereAre288FullGridsOfFour(t *testing.T) {
	if count, _, err := new(Solver).Solve(tests.Unlimited(), tests.BoardOf(oracle.AllRules[0], ""), 1000, 0); count != 288 || err != nil {
		t.Errorf("got %d, %v", count, err)
	}
}

func TestSearchesStop(t *testing.T) {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	for _, rules := range []oracle.Rules{oracle.Classic, {Height: 5, Width: 5}} {
		for want, budget := range map[error]*Budget{
			context.Canceled:         {Context: cancelled},
			context.DeadlineExceeded: {Context: context.Background(), Timeout: time.Millisecond},
		} {
			if _, _, err := new(Solver).Solve(budget, tests.BoardOf(rules, ""), 1<<30, 0); !errors.Is(err, want) {
				t.Errorf("%v: got %v, want %v", rules, err, want)
			}
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	var s Solver
	var boards []grid.Board
	for _, cells := range tests.MixedBoards(oracle.Seeded(3), oracle.Classic, 50) {
		boards = append(boards, tests.BoardOf(oracle.Classic, cells))
	}
	budget, tallies := tests.Unlimited(), make([]Tally, len(boards))
	if allocations := testing.AllocsPerRun(3, func() {
		s.TallyQuickly(boards, 2, false, tallies)
		for _, board := range boards {
			if _, _, err := s.Solve(budget, board, 2, 0); err != nil {
				t.Fatal(err)
			}
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// sparseBoards stall solvers that only guess. Each line has a board and its count up to two.
func sparseBoards(tb testing.TB) (boards []string, counts []int) {
	text, err := os.ReadFile("testdata/sparse.txt")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if line[0] != '#' {
			boards, counts = append(boards, line[:81]), append(counts, int(line[82]-'0'))
		}
	}
	return boards, counts
}

func TestSparseBoardsAreDecided(t *testing.T) {
	var s Solver
	random := oracle.Seeded(4)
	boards, want := sparseBoards(t)
	for range 3 {
		var disguised []grid.Board
		for _, cells := range boards {
			disguised = append(disguised, tests.BoardOf(oracle.Classic, oracle.Classic.Disguise(random, cells)))
		}
		if got, err := s.CountEach(tests.Unlimited(), disguised, nil); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func TestACountThatWasStoppedLeavesNothingBehind(t *testing.T) {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	var s Solver
	if _, _, err := s.Solve(&Budget{Context: cancelled}, tests.BoardOf(oracle.Classic, ""), 1<<30, 0); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	full := tests.BoardOf(oracle.Classic, oracle.Classic.FullGrid(oracle.Seeded(8)))
	if counts, err := s.CountEach(tests.Unlimited(), slices.Repeat([]grid.Board{full}, 40), nil); err != nil || slices.Min(counts) != 1 || slices.Max(counts) != 1 {
		t.Errorf("got %v, %v", counts, err)
	}
}
