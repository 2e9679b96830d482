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
)

func sortedCells(boards []grid.Board) (cells []string) {
	for _, board := range boards {
		cells = append(cells, board.Cells())
	}
	slices.Sort(cells)
	return cells
}

func TestVariantsAgreeWithTheOracle(t *testing.T) {
	var s Solver
	var outcomes [3]int
	random := oracle.Seeded(6)
	for round := range 900 {
		puzzle, r, want, ok := randomVariant(random, round)
		if !ok {
			continue
		}
		outcomes[min(len(want), 2)]++
		for _, asked := range [][2]int{{mostByOracle, mostByOracle}, {mostByOracle, 0}, {mostByOracle, 2}, {7, 0}, {2, 2}} {
			count, kept, err := s.SolveUnder(unlimited(), puzzle, r, asked[0], asked[1])
			right := slices.DeleteFunc(slices.Compact(sortedCells(kept)), func(full string) bool { return !slices.Contains(want, full) })
			if err != nil || count != min(len(want), asked[0]) || len(right) != min(count, asked[1]) {
				t.Fatalf("round %d, limit and keep %v: %d solutions, %d kept right, %v; want %d", round, asked, count, len(right), err, len(want))
			}
		}
		for range 10 {
			cell, digit := random.IntN(puzzle.Shape().Cells()), 1+random.IntN(puzzle.Shape().Size())
			with := slices.DeleteFunc(slices.Clone(want), func(full string) bool { return full[cell] != oracle.Symbols[digit] })
			if count, _, err := s.SolveWith(unlimited(), puzzle, r, cell, digit, mostByOracle, 0); err != nil || count != len(with) {
				t.Fatalf("round %d, with %d in cell %d: %d solutions, %v; want %d", round, digit, cell, count, err, len(with))
			}
		}
	}
	if slices.Min(outcomes[:]) < 30 {
		t.Errorf("boards with no, one and many solutions: %v; want more of each", outcomes)
	}
}

func TestTheEngineLearnsOnlyWhatEverySolutionMeets(t *testing.T) {
	var s Solver
	random, learned := oracle.Seeded(10), 0
	for round := range 900 {
		puzzle, r, want, ok := randomVariant(random, round)
		if !ok || s.load(unlimited(), puzzle, r) != nil {
			continue
		}
		// The shortest turns, with restarts and forgetting between them, must lose nothing.
		e := &s.race.engine
		e.begin(findings{limit: mostByOracle, keep: mostByOracle}, nil)
		for turn := 0; !e.advance(puzzle.Shape(), 1); turn++ {
			if turn%200 == 199 {
				e.restart()
				e.forget()
			}
		}
		if got := sortedCells(e.found.solutions); !slices.Equal(got, want) {
			t.Fatalf("round %d: %d solutions; want %d", round, len(got), len(want))
		}
		for index := range int32(len(e.stored)) {
			literals := e.literalsOf(index)
			if slices.ContainsFunc(literals, func(l literal) bool { return int(l.variable) >= e.cells }) {
				continue
			}
			learned++
			for _, full := range e.found.solutions {
				if !slices.ContainsFunc(literals, func(l literal) bool { return l.in.Has(full.At(int(l.variable))) }) {
					t.Fatalf("round %d: %v breaks the clause %v", round, full, literals)
				}
			}
		}
	}
	if learned < 200 {
		t.Errorf("only %d clauses were tested", learned)
	}
}

func TestSwarmsAgreeWithTheOracle(t *testing.T) {
	var s Solver
	random, compiled := oracle.Seeded(11), 0
	for round := 0; round < 1200 && bestLanes != noLanes; round++ {
		puzzle, r, want, ok := randomVariant(random, round)
		if !ok || s.load(unlimited(), puzzle, r) != nil || s.race.engine.isRefuted || !s.race.compiler.compile(&s.board) {
			continue
		}
		compiled++
		for set := avx2; set <= bestLanes; set++ {
			var pair [2]swarm
			for i := range pair {
				pair[i].join(&s.race.compiler, set.width(), s.race.compiler.firstWeights(), 1)
				pair[i].drop(findings{limit: mostByOracle, keep: mostByOracle})
			}
			pair[0].begin(s.race.engine.domains)
			for !pair[0].isIdle() || !pair[1].isIdle() {
				pair[0].advance(puzzle.Shape(), 3)
				if len(pair[0].waiting) > 0 {
					pair[0].giveTo(&pair[1])
				}
				pair[1].advance(puzzle.Shape(), 3)
			}
			if got := sortedCells(append(pair[0].found.solutions, pair[1].found.solutions...)); !slices.Equal(got, want) {
				t.Fatalf("round %d, %v: %d solutions; want %d", round, set, len(got), len(want))
			}
		}
	}
	if bestLanes == noLanes {
		t.Skip("this CPU has no swarms")
	} else if compiled < 600 {
		t.Errorf("only %d models were compiled", compiled)
	}
}

// Sparse boards take many turns. The second rule is a choice, which only the engine knows, so it has partners and no swarms.
func TestIdleCoresChangeNothing(t *testing.T) {
	random := oracle.Seeded(12)
	full := boardOf(oracle.Classic, oracle.Classic.FullGrid(random))
	cage := rules.Figure{Rule: "cage", Cells: []int{0, 1}, Numbers: []int{full.At(0) + full.At(1)}}
	for _, figure := range []rules.Figure{cage, {Rule: "or", Children: []rules.Figure{cage, cage}}} {
		r, _ := rules.Build(grid.Classic, []rules.Figure{figure})
		puzzle := boardOf(oracle.Classic, oracle.Thin(random, full.Cells(), 18))
		for _, keep := range []int{0, 20_000} {
			var results [2][]grid.Board
			for i, cores := range []*Cores{nil, NewCores(3)} {
				var s Solver
				count, solutions, err := s.SolveUnder(&Budget{Context: t.Context(), Cores: cores}, puzzle, r, 20_000, keep)
				if err != nil || count != 20_000 || cores != nil && (cores.idle() != 3 || s.race.active < 2 && len(s.race.partners) == 0) {
					t.Fatalf("%s: %d solutions, %v, with %d swarms and %d partners", figure.Rule, count, err, s.race.active, len(s.race.partners))
				}
				results[i] = solutions
			}
			if !slices.Equal(results[0], results[1]) || len(slices.Compact(sortedCells(results[1]))) != keep {
				t.Errorf("%s: the solutions differ with more cores, or repeat", figure.Rule)
			}
		}
	}
}

func named(t *testing.T, plain oracle.Rules, name string) *rules.Rules {
	r, err := rules.With(nil, boardOf(plain, "").Shape(), []string{name})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestLargeEmptyVariantsAreFilled(t *testing.T) {
	for _, plain := range []oracle.Rules{{Height: 4, Width: 4}, {Height: 5, Width: 5}} {
		for _, name := range []string{"diagonal", "disjoint", "anti-knight", "anti-king"} {
			r := named(t, plain, name)
			_, solutions, err := new(Solver).SolveUnder(unlimited(), boardOf(plain, ""), r, 2, 2)
			got := slices.Compact(sortedCells(solutions))
			if err != nil || len(got) != 2 || slices.ContainsFunc(got, func(full string) bool { return !plain.Valid(full) || !meetsAll(full, r) }) {
				t.Errorf("%v %s: %v, %v", plain, name, got, err)
			}
		}
	}
}

func TestLargeBoardsAreSolved(t *testing.T) {
	plain, random := oracle.Rules{Height: 5, Width: 5}, oracle.Seeded(9)
	for _, clues := range []int{0, 100, 300, 300, 300, 330} {
		puzzle := boardOf(plain, plain.Puzzle(random, clues))
		count, solutions, err := new(Solver).Solve(unlimited(), puzzle, 2, 2)
		right := slices.DeleteFunc(slices.Compact(sortedCells(solutions)), func(full string) bool { return !plain.Solves(puzzle.Cells(), full) })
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
			if _, _, err := s.SolveUnder(budget, boardOf(plain, ""), r, 1<<30, 0); !errors.Is(err, want) {
				t.Errorf("%v: got %v, want %v", plain, err, want)
			}
		}
	}
}
