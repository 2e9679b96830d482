package engine

import (
	"math"
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/rules"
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

// load returns an engine that has begun to look for all solutions of an empty board.
func load(t *testing.T, plain oracle.Rules, figures ...rules.Figure) (*Engine, grid.Board, *rules.Rules) {
	empty, e, m := tests.BoardOf(plain, ""), new(Engine), new(model.Model)
	r, err := rules.Build(empty.Shape(), figures)
	if err == nil {
		err = new(model.Builder).Board(tests.Unlimited(), m, empty.Shape(), r)
	}
	if err != nil {
		t.Fatal(err)
	}
	e.Load(tests.Unlimited(), m, tests.DigitsOf(empty))
	e.Begin(tests.Unlimited(), search.Findings{Limit: tests.MostByOracle, Keep: tests.MostByOracle}, nil)
	return e, empty, r
}

func TestASolutionThatMeetsSeveralOptionsIsFoundOnce(t *testing.T) {
	plain := oracle.AllRules[0]
	odd := func(cell int) rules.Figure { return rules.Figure{Rule: "odd", Cells: []int{cell}} }
	e, empty, r := load(t, plain, rules.Figure{Rule: "or", Children: []rules.Figure{odd(0), odd(6), odd(15)}})
	for _, guard := range e.Guessable {
		e.activity[e.Cells*e.Size+int(guard)] = 1e9
	}
	e.Advance(empty.Shape(), math.MaxInt32)
	want := slices.DeleteFunc(plain.Solutions(empty.Cells(), tests.MostByOracle), func(full string) bool { return !tests.MeetsAll(full, r) })
	slices.Sort(want)
	if got := tests.SortedCells(e.Found.Solutions); !slices.Equal(got, want) {
		t.Errorf("%d solutions; want %d", len(got), len(want))
	}
}

func TestPiecesThatFillAUnitMakeItsTotal(t *testing.T) {
	// Each row of the first box has the sum of one cell, and three digits cannot make 45.
	var figures []rules.Figure
	for row := range 3 {
		figures = append(figures, rules.Figure{Rule: "region-sum", Cells: []int{9 * row, 9*row + 1, 9*row + 2, 9*row + 3}})
	}
	if e, _, _ := load(t, oracle.Classic, figures...); !e.Refutes() {
		t.Error("propagation does not refute it")
	}
}

func TestACountIsAtLeastTheCellsThatShareAUnit(t *testing.T) {
	e, _, _ := load(t, oracle.Classic, rules.Figure{Rule: "count-distinct", Cells: []int{0, 1, 2, 3, 80}, Others: []int{40}})
	if e.Refutes() || !slices.Equal(e.domains[40].Digits(), []int{4, 5}) {
		t.Errorf("the count may be %v; want 4 or 5", e.domains[40].Digits())
	}
}

func TestCellsThatSeeEachOtherAreNotRelatedByEqualDigits(t *testing.T) {
	if e, _, _ := load(t, oracle.Classic, rules.Figure{Rule: "palindrome", Cells: []int{0, 1, 2}}); !e.Refutes() {
		t.Error("propagation does not refute a palindrome within a row")
	}
}

func TestAModularLineRepeatsInsideAChoice(t *testing.T) {
	line := rules.Figure{Rule: "modular", Cells: []int{0, 1, 2, 3, 4, 5, 6, 7, 8}, Numbers: []int{8}}
	e, _, _ := load(t, oracle.Classic, rules.Figure{Rule: "or", Children: []rules.Figure{line}})
	if e.Refutes() || !slices.Equal(e.domains[0].Digits(), []int{1, 9}) {
		t.Errorf("its first cell may be %v; want 1 or 9", e.domains[0].Digits())
	}
}
