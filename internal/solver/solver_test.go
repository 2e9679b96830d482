package solver

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
)

func boardOf(rules oracle.Rules, cells string) grid.Board {
	shape, err := grid.NewShape(rules.Height, rules.Width)
	if err != nil {
		panic(err)
	}
	return grid.NewBoard(shape, cells)
}

func unlimited() *Budget { return &Budget{Context: context.Background()} }

// counter counts each board's solutions up to two, and gives the solution of those that have one.
type counter func(boards []grid.Board) []Tally

func oneByOne(search func(board grid.Board, found *findings) error) counter {
	return func(boards []grid.Board) (tallies []Tally) {
		for _, board := range boards {
			found := findings{limit: 2, keep: 1}
			tally := Tally{Known: search(board, &found) == nil}
			tally.Count = found.count
			if found.count > 0 {
				tally.Solution = found.solutions[0]
			}
			tallies = append(tallies, tally)
		}
		return tallies
	}
}

// engines returns all that this CPU can run.
func engines() map[string]counter {
	var b bands
	var s Solver
	all := map[string]counter{
		"bands": oneByOne(func(board grid.Board, found *findings) error {
			return b.search(unlimited(), board.Cells(), found, new(int))
		}),
		"model": oneByOne(func(board grid.Board, found *findings) (err error) {
			found.count, found.solutions, err = s.searchModel(unlimited(), board, nil, found.limit, found.keep)
			return err
		}),
	}
	for set := avx2; set <= bestLanes; set++ {
		l := newLanes(set)
		all["lanes "+set.String()] = func(boards []grid.Board) []Tally {
			tallies := make([]Tally, len(boards))
			l.tally(boards, 2, true, tallies)
			return tallies
		}
	}
	return all
}

// mixedBoards returns valid boards with no, one and many solutions.
func mixedBoards(random *rand.Rand, rules oracle.Rules, count int) (boards []string) {
	cells := rules.Size() * rules.Size()
	for len(boards) < count {
		board := rules.Puzzle(random, cells*36/100+cells*max(rules.Size()-9, 0)/35+random.IntN(cells/5))
		for range random.IntN(4) {
			board = rules.Mistype(random, board)
		}
		if rules.Valid(board) {
			boards = append(boards, board)
		}
	}
	return boards
}

func TestEnginesAgreeWithTheOracle(t *testing.T) {
	rules, random := oracle.Classic, oracle.Seeded(1)
	var boards []grid.Board
	var want [][]string
	var kinds [3]int
	for _, cells := range append(mixedBoards(random, rules, 600), rules.FullGrid(random), strings.Repeat(".", 81)) {
		solutions := rules.Solutions(cells, 2)
		kinds[len(solutions)]++
		// A disguise changes the search, and must not change its outcome.
		boards, want = append(boards, boardOf(rules, cells), boardOf(rules, rules.Disguise(random, cells))), append(want, solutions, solutions)
	}
	if slices.Min(kinds[:]) < 30 {
		t.Fatalf("boards with no, one and many solutions: %v; want more of each", kinds)
	}
	for name, count := range engines() {
		for i, got := range count(boards) {
			if !got.Known && boards[i].Blanks() == 81 && strings.HasPrefix(name, "lanes") {
				continue // its guesses overflow their stack, so they hand it on
			}
			if !got.Known || got.Count != len(want[i]) || got.Count == 1 && !rules.Solves(boards[i].Cells(), got.Solution.Cells()) {
				t.Errorf("%s on %v: %+v, want %v", name, boards[i], got, want[i])
			}
		}
	}
}

func TestEverySizeAgreesWithTheOracle(t *testing.T) {
	var s Solver
	random := oracle.Seeded(2)
	for _, rules := range append(slices.Clone(oracle.AllRules[:7]), oracle.Rules{Height: 3, Width: 2}, oracle.Rules{Height: 6, Width: 2}) {
		for _, cells := range mixedBoards(random, rules, max(400/rules.Size()/rules.Size(), 4)*3) {
			want := rules.Solutions(cells, 5)
			count, solutions, err := s.Solve(unlimited(), boardOf(rules, cells), 5, 5)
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
	if count, _, err := new(Solver).Solve(unlimited(), boardOf(oracle.AllRules[0], ""), 1000, 0); count != 288 || err != nil {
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
			if _, _, err := new(Solver).Solve(budget, boardOf(rules, ""), 1<<30, 0); !errors.Is(err, want) {
				t.Errorf("%v: got %v, want %v", rules, err, want)
			}
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	var s Solver
	var boards []grid.Board
	for _, cells := range mixedBoards(oracle.Seeded(3), oracle.Classic, 50) {
		boards = append(boards, boardOf(oracle.Classic, cells))
	}
	budget, tallies := unlimited(), make([]Tally, len(boards))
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
			disguised = append(disguised, boardOf(oracle.Classic, oracle.Classic.Disguise(random, cells)))
		}
		if got, err := s.CountEach(unlimited(), disguised, nil); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

var sets = flag.String("sets", "", "a pattern for files of 9x9 puzzles")

func readSets(tb testing.TB) map[string][]grid.Board {
	paths, _ := filepath.Glob(*sets)
	if paths == nil {
		tb.Skip("needs -sets")
	}
	boards := map[string][]grid.Board{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		for cells := range strings.FieldsSeq(string(text)) {
			name := filepath.Base(path)
			boards[name] = append(boards[name], boardOf(oracle.Classic, strings.ReplaceAll(cells, "0", ".")))
		}
	}
	return boards
}

// The engines are compared on the sets, and on a million mutations of them.
func TestEnginesAgreeOnSets(t *testing.T) {
	var boards []grid.Board
	named := readSets(t)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		boards = append(boards, named[name]...)
	}
	random, originals := oracle.Seeded(5), len(boards)
	for len(boards) < originals+1e6 {
		board := boards[random.IntN(originals)]
		clues := board.Clues()
		board = board.With([]int{clues[random.IntN(len(clues))], random.IntN(81)}[random.IntN(2)], random.IntN(10))
		if board.Valid() {
			boards = append(boards, board)
		}
	}
	all, outcomes := engines(), map[string]int{}
	for batch := range slices.Chunk(boards, 500) {
		want := all["model"](batch)
		for name, count := range all {
			tallies := want
			if name != "model" {
				tallies = count(batch)
			}
			for i, got := range tallies {
				outcomes[fmt.Sprint(name, " ", got.Known, " ", got.Count)]++
				if got.Known && (got.Count != want[i].Count || got.Count == 1 && got != want[i]) {
					t.Errorf("%s on %v: %+v, but the model gives %+v", name, batch[i], got, want[i])
				}
			}
		}
	}
	t.Log(len(boards), "boards; by engine, whether it finished, and count:", outcomes)
}
