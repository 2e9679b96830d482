package solver

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/solver/tests"
)

// timeToCount returns the least of three times to count to two, which leaves out the machine's pauses.
func timeToCount(tb testing.TB, s *Solver, boards ...grid.Board) time.Duration {
	least := time.Hour
	for range 3 {
		start := time.Now()
		if _, err := s.CountEach(tests.Unlimited(), boards, nil); err != nil {
			tb.Fatal(err)
		}
		least = min(least, time.Since(start))
	}
	return least
}

// BenchmarkStalls reports the slowest of 100 disguises of each sparse board,
// which passes through every engine that gives up on it.
func BenchmarkStalls(b *testing.B) {
	var s Solver
	random := oracle.Seeded(1)
	sparse, _ := sparseBoards(b)
	batch := slices.Repeat([]grid.Board{tests.BoardOf(oracle.Classic, oracle.Classic.FullGrid(random))}, 4) // enough for the lanes
	var worst time.Duration
	for b.Loop() {
		for _, cells := range slices.Repeat(sparse, 100) {
			batch[0] = tests.BoardOf(oracle.Classic, oracle.Classic.Disguise(random, cells))
			worst = max(worst, timeToCount(b, &s, batch...))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(worst.Seconds()*1e3, "ms-worst")
}

// BenchmarkSizes proves puzzles unique that were thinned at random until few clues could go.
func BenchmarkSizes(b *testing.B) {
	for _, rules := range []oracle.Rules{{Height: 2, Width: 2}, {Height: 2, Width: 3}, {Height: 3, Width: 4}, {Height: 4, Width: 4}} {
		b.Run(fmt.Sprintf("%dx%[1]d", rules.Size()), func(b *testing.B) {
			var s Solver
			random := oracle.Seeded(2)
			puzzles := make([]grid.Board, 10)
			for i := range puzzles {
				puzzles[i] = tests.BoardOf(rules, rules.FullGrid(random))
				cells := random.Perm(rules.Size() * rules.Size())
				for _, cell := range cells[:len(cells)*4/5] {
					if count, _, _ := s.Solve(tests.Unlimited(), puzzles[i].With(cell, 0), 2, 0); count == 1 {
						puzzles[i] = puzzles[i].With(cell, 0)
					}
				}
			}
			for b.Loop() {
				if counts, err := s.CountEach(tests.Unlimited(), puzzles, nil); err != nil || slices.Max(counts) != 1 {
					b.Fatal(counts, err)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(puzzles)), "µs/puzzle")
		})
	}
}
