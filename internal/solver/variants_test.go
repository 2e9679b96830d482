package solver

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver/search"
	"github.com/sudoku/sudoku/internal/solver/tests"
)

func TestVariantsAgreeWithTheOracle(t *testing.T) {
	var s Solver
	var outcomes [3]int
	random := oracle.Seeded(6)
	for round := range 900 {
		puzzle, r, want, ok := tests.RandomVariant(random, round)
		if !ok {
			continue
		}
		outcomes[min(len(want), 2)]++
		for _, asked := range [][2]int{{tests.MostByOracle, tests.MostByOracle}, {tests.MostByOracle, 0}, {tests.MostByOracle, 2}, {7, 0}, {2, 2}} {
			count, kept, err := s.SolveUnder(tests.Unlimited(), puzzle, r, asked[0], asked[1])
			right := slices.DeleteFunc(slices.Compact(tests.SortedCells(kept)), func(full string) bool { return !slices.Contains(want, full) })
			if err != nil || count != min(len(want), asked[0]) || len(right) != min(count, asked[1]) {
				t.Fatalf("round %d, limit and keep %v: %d solutions, %d kept right, %v; want %d", round, asked, count, len(right), err, len(want))
			}
		}
		for range 10 {
			cell, digit := random.IntN(puzzle.Shape().Cells()), 1+random.IntN(puzzle.Shape().Size())
			with := slices.DeleteFunc(slices.Clone(want), func(full string) bool { return full[cell] != oracle.Symbols[digit] })
			if count, _, err := s.SolveWith(tests.Unlimited(), puzzle, r, cell, digit, tests.MostByOracle, 0); err != nil || count != len(with) {
				t.Fatalf("round %d, with %d in cell %d: %d solutions, %v; want %d", round, digit, cell, count, err, len(with))
			}
		}
	}
	if slices.Min(outcomes[:]) < 30 {
		t.Errorf("boards with no, one and many solutions: %v; want more of each", outcomes)
	}
}

// Sparse boards take many turns. The second rule is a choice, which only the engine knows, so it has partners and no swarms.
func TestIdleCoresChangeNothing(t *testing.T) {
	random := oracle.Seeded(12)
	full := tests.BoardOf(oracle.Classic, oracle.Classic.FullGrid(random))
	cage := rules.Figure{Rule: "cage", Cells: []int{0, 1}, Numbers: []int{full.At(0) + full.At(1)}}
	for _, figure := range []rules.Figure{cage, {Rule: "or", Children: []rules.Figure{cage, cage}}} {
		r, _ := rules.Build(grid.Classic, []rules.Figure{figure})
		puzzle := tests.BoardOf(oracle.Classic, oracle.Thin(random, full.Cells(), 18))
		for _, keep := range []int{0, 20_000} {
			var results [2][]grid.Board
			for i, cores := range []*Cores{nil, NewCores(3)} {
				var s Solver
				count, solutions, err := s.SolveUnder(&Budget{Context: t.Context(), Cores: cores}, puzzle, r, 20_000, keep)
				if err != nil || count != 20_000 || cores != nil && (cores.Idle() != 3 || s.race.hasSwarms && s.race.team.Count() < 2) {
					t.Fatalf("%s: %d solutions, %v, with %d swarms", figure.Rule, count, err, s.race.team.Count())
				}
				results[i] = solutions
			}
			if !slices.Equal(results[0], results[1]) || len(slices.Compact(tests.SortedCells(results[1]))) != keep {
				t.Errorf("%s: the solutions differ with more cores, or repeat", figure.Rule)
			}
		}
	}
}

func named(t *testing.T, plain oracle.Rules, name string) *rules.Rules {
	r, err := rules.With(nil, tests.BoardOf(plain, "").Shape(), []string{name})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestLargeEmptyVariantsAreFilled(t *testing.T) {
	for _, plain := range []oracle.Rules{{Height: 4, Width: 4}, {Height: 5, Width: 5}} {
		for _, name := range []string{"diagonal", "disjoint", "anti-knight", "anti-king"} {
			r := named(t, plain, name)
			_, solutions, err := new(Solver).SolveUnder(tests.Unlimited(), tests.BoardOf(plain, ""), r, 2, 2)
			got := slices.Compact(tests.SortedCells(solutions))
			if err != nil || len(got) != 2 || slices.ContainsFunc(got, func(full string) bool { return !plain.Valid(full) || !tests.MeetsAll(full, r) }) {
				t.Errorf("%v %s: %v, %v", plain, name, got, err)
			}
		}
	}
}

func TestLargeBoardsAreSolved(t *testing.T) {
	plain, random := oracle.Rules{Height: 5, Width: 5}, oracle.Seeded(9)
	for _, clues := range []int{0, 100, 300, 300, 300, 330} {
		puzzle := tests.BoardOf(plain, plain.Puzzle(random, clues))
		count, solutions, err := new(Solver).Solve(tests.Unlimited(), puzzle, 2, 2)
		right := slices.DeleteFunc(slices.Compact(tests.SortedCells(solutions)), func(full string) bool { return !plain.Solves(puzzle.Cells(), full) })
		if count == 0 || len(right) != count || err != nil {
			t.Errorf("%v: %d solutions, %d right, %v", puzzle, count, len(right), err)
		}
	}
}

func TestVariantSearchesStop(t *testing.T) {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	var s Solver
	for _, plain := range []oracle.Rules{oracle.Classic, {Height: 5, Width: 5}} {
		// On the larger board, this rule has so many parts that the budget is asked while the model is built.
		r := named(t, plain, "nonconsecutive")
		for want, budget := range map[error]*Budget{
			context.Canceled:         {Context: cancelled},
			context.DeadlineExceeded: {Context: context.Background(), Timeout: time.Millisecond},
		} {
			if _, _, err := s.SolveUnder(budget, tests.BoardOf(plain, ""), r, 1<<30, 0); !errors.Is(err, want) {
				t.Errorf("%v: got %v, want %v", plain, err, want)
			}
		}
	}
}

func TestTheEngineGetsMoreWorkWhenItsClausesAreShortOrTheRaceIsLong(t *testing.T) {
	full := tests.BoardOf(oracle.Classic, oracle.Classic.FullGrid(oracle.Seeded(16)))
	var s Solver
	if err := s.load(tests.Unlimited(), full, nil); err != nil {
		t.Fatal(err)
	} else if search.Lanes == 0 {
		t.Skip("this CPU has no swarms")
	}
	s.race.team.Load(&s.board, search.Lanes)
	share := func(beyondDepth float64, turn int) float64 {
		s.race.engine.ClauseLength = s.race.team.Depth() + beyondDepth
		return s.race.engineShare(turn)
	}
	if long, short, late := share(10, 1), share(-10, 1), share(10, 1000); long > 0.1 || short < 0.6 || short > 0.7 || late < 0.25 {
		t.Errorf("shares of %v with long clauses, %v with short ones, and %v late in the race", long, short, late)
	}
}

func TestCountingCirclesAreDecidedAsASearchWould(t *testing.T) {
	var s Solver
	plain, random, outcomes := oracle.AllRules[0], oracle.Seeded(17), map[bool]int{}
	for range 300 {
		board := tests.BoardOf(plain, "")
		cells := random.Perm(16)[:1+random.IntN(11)]
		for _, cell := range cells[:random.IntN(len(cells)+1)] {
			board = board.With(cell, 1+random.IntN(4))
		}
		r, _ := rules.Build(board.Shape(), []rules.Figure{{Rule: "counting-circles", Cells: cells}})
		c := &r.Constraints[0]
		want, err := s.canMeetParts(tests.Unlimited(), board, c.Parts, c.Cells)
		if outcomes[want]++; err != nil || c.CanMeet(board) != want {
			t.Fatalf("%v with circles at %v: a search gives %v, %v", board, cells, want, err)
		}
	}
	if min(outcomes[true], outcomes[false]) < 50 {
		t.Errorf("outcomes %v; want more of each", outcomes)
	}
}
