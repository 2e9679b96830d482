package classic

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/solver/engine"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
	"github.com/sudoku/sudoku/internal/solver/tests"
)

// counter counts each board's solutions up to two, and gives the solution of those that have one.
type counter func(boards []grid.Board) []Tally

func oneByOne(find func(board grid.Board, found *search.Findings) error) counter {
	return func(boards []grid.Board) (tallies []Tally) {
		for _, board := range boards {
			found := search.Findings{Limit: 2, Keep: 1}
			tally := Tally{Known: find(board, &found) == nil}
			tally.Count = found.Count
			if found.Count > 0 {
				tally.Solution = found.Solutions[0]
			}
			tallies = append(tallies, tally)
		}
		return tallies
	}
}

// engines returns all that this CPU can run.
func engines() map[string]counter {
	var b bands
	var m model.Model
	var e engine.Engine
	if err := new(model.Builder).Board(tests.Unlimited(), &m, grid.Classic, nil); err != nil {
		panic(err)
	}
	all := map[string]counter{
		"bands": oneByOne(func(board grid.Board, found *search.Findings) error {
			return b.search(tests.Unlimited(), board.Cells(), found, new(int))
		}),
		"model": oneByOne(func(board grid.Board, found *search.Findings) (err error) {
			budget := tests.Unlimited()
			e.Load(budget, &m, tests.DigitsOf(board))
			e.Begin(budget, *found, nil)
			*found, err = e.Finish(grid.Classic, *found, nil)
			return err
		}),
	}
	for width := 16; width <= search.Lanes; width *= 2 {
		l := newLanes(width)
		all[fmt.Sprint("lanes of ", width)] = func(boards []grid.Board) []Tally {
			tallies := make([]Tally, len(boards))
			l.tally(boards, 2, true, tallies)
			return tallies
		}
	}
	return all
}

func TestEnginesAgreeWithTheOracle(t *testing.T) {
	rules, random := oracle.Classic, oracle.Seeded(1)
	var boards []grid.Board
	var want [][]string
	var kinds [3]int
	for _, cells := range append(tests.MixedBoards(random, rules, 600), rules.FullGrid(random), strings.Repeat(".", 81)) {
		solutions := rules.Solutions(cells, 2)
		kinds[len(solutions)]++
		// A disguise changes the search, and must not change its outcome.
		boards, want = append(boards, tests.BoardOf(rules, cells), tests.BoardOf(rules, rules.Disguise(random, cells))), append(want, solutions, solutions)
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

var sets = flag.String("sets", "", "a pattern for files of 9x9 puzzles")

// minimalPuzzles returns puzzles that need every clue, and so some guesses.
func minimalPuzzles(count int) (puzzles []grid.Board) {
	random, bands := oracle.Seeded(15), engines()["bands"]
	for range count {
		puzzle := tests.BoardOf(oracle.Classic, oracle.Classic.FullGrid(random))
		for _, cell := range random.Perm(81) {
			if bands([]grid.Board{puzzle.With(cell, 0)})[0].Count == 1 {
				puzzle = puzzle.With(cell, 0)
			}
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles
}

// readSets returns the sets that the flag names, or else a small one that is made here.
func readSets(tb testing.TB) map[string][]grid.Board {
	if *sets == "" {
		return map[string][]grid.Board{"minimal": minimalPuzzles(200)}
	}
	paths, _ := filepath.Glob(*sets)
	if paths == nil {
		tb.Fatalf("no file matches %s", *sets)
	}
	boards := map[string][]grid.Board{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		for cells := range strings.FieldsSeq(string(text)) {
			name := filepath.Base(path)
			boards[name] = append(boards[name], tests.BoardOf(oracle.Classic, strings.ReplaceAll(cells, "0", ".")))
		}
	}
	return boards
}

// The engines are compared on the sets, and on mutations of them.
func TestEnginesAgreeOnSets(t *testing.T) {
	var boards []grid.Board
	named := readSets(t)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		boards = append(boards, named[name]...)
	}
	random, originals := oracle.Seeded(5), len(boards)
	for len(boards) < originals+min(20*originals, 1e6) {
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

// BenchmarkSets counts guesses beside time, to tell a change in the search from one in the step.
func BenchmarkSets(b *testing.B) {
	for name, puzzles := range readSets(b) {
		b.Run(name, func(b *testing.B) {
			var s Solver
			guesses, tallies := 0, make([]Tally, len(puzzles))
			for b.Loop() {
				guesses += s.Tally(puzzles, 2, false, tallies)
				for i, tally := range tallies {
					if tally.Known {
						continue
					}
					if err := s.Search(tests.Unlimited(), puzzles[i], &search.Findings{Limit: 2}, &guesses); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(puzzles)), "µs/puzzle")
			b.ReportMetric(float64(guesses)/float64(b.N*len(puzzles)), "guesses/puzzle")
		})
	}
}

func TestCountsAgreeWithTheOracle(t *testing.T) {
	const most = 3000
	random := oracle.Seeded(7)
	var boards []grid.Board
	var want []int
	for i := range 40 {
		cells := oracle.Classic.Puzzle(random, 23+i/4)
		boards, want = append(boards, tests.BoardOf(oracle.Classic, cells)), append(want, len(oracle.Classic.Solutions(cells, most)))
	}
	if slices.Min(want) >= solutionsBeforeLanes || slices.Max(want) < most {
		t.Fatalf("counts %v; want a wider range", want)
	}
	solvers := []*Solver{new(Solver)}
	for width := 16; width <= search.Lanes; width *= 2 {
		solvers = append(solvers, &Solver{lanes: newLanes(width)})
	}
	for _, s := range solvers {
		tallies := make([]Tally, len(boards))
		s.Tally(boards, 500, false, tallies)
		for i, board := range boards {
			if tallies[i].Known && tallies[i].Count != min(want[i], 500) {
				t.Errorf("%v: a tally of %d, want %d up to 500", board, tallies[i].Count, want[i])
			}
			for _, limit := range []int{solutionsBeforeLanes, solutionsBeforeLanes + 1, want[i], most} {
				found := search.Findings{Limit: limit, Keep: 1}
				err := s.Search(tests.Unlimited(), board, &found, new(int))
				count, kept := found.Count, found.Solutions
				if err != nil || count != min(want[i], limit) || len(kept) != 1 || !oracle.Classic.Solves(board.Cells(), kept[0].Cells()) {
					t.Errorf("%v up to %d: %d, %v, %v; want %d", board, limit, count, kept, err, want[i])
				}
			}
		}
	}
}
