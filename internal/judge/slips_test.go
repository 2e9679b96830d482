package judge_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

var links = flag.String("links", "../../examples/killer.txt", "`files` with a variant on each line, with commas between them")

// spoil gives one dot the other colour, turns a thermometer round, moves a line's end or changes a sum by one.
// It returns the index of that figure, and nil rules if the puzzle has none of them.
func spoil(random *rand.Rand, r *rules.Rules) (int, *rules.Rules) {
	for _, i := range random.Perm(len(r.Figures)) {
		figures := slices.Clone(r.Figures)
		f, size := &figures[i], r.Shape.Size()
		f.Cells = slices.Clone(f.Cells)
		switch look, last := rules.Named(f.Rule).Look, len(f.Cells)-1; {
		case f.Rule == "difference":
			f.Rule, f.Numbers = "ratio", []int{2}
		case f.Rule == "ratio":
			f.Rule, f.Numbers = "difference", []int{1}
		case f.Rule == "xv":
			f.Numbers = []int{15 - f.Numbers[0]}
		case f.Rule == "thermometer" && random.IntN(2) == 0:
			slices.Reverse(f.Cells)
		case look == rules.OnLine && last > 0:
			f.Cells[last] = f.Cells[last-1] + []int{1, -1, size, -size}[random.IntN(4)]
		case len(f.Numbers) == 1 && (f.Rule == "cage" || look == rules.Outside):
			f.Numbers = []int{f.Numbers[0] + 2*random.IntN(2) - 1}
		default:
			continue
		}
		if spoiled, err := rules.Build(r.Shape, figures); err == nil {
			return i, spoiled
		}
	}
	return 0, nil
}

// BenchmarkSlips spoils each puzzle once in each round. Where that leaves no solution, it looks for the slip among the suspects.
func BenchmarkSlips(b *testing.B) {
	var puzzles []record.Entry
	for path := range strings.SplitSeq(*links, ",") {
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			if puzzle, problem := read.ParseUnder(line, nil); problem == nil && !puzzle.Rules.IsClassic() && !puzzle.Rules.IsOtherBoard() {
				puzzles = append(puzzles, puzzle)
			}
		}
	}
	j := judge.Judge{Options: judge.Options{Require: judge.Solvable, Explain: true, SkipsCore: true, Timeout: judge.DefaultTimeout}}
	random, found, foundSoon := oracle.Seeded(1), 0.0, 0.0
	var suspects, milliseconds []float64
	for b.Loop() {
		for _, puzzle := range puzzles {
			var index int
			if index, puzzle.Rules = spoil(random, puzzle.Rules); puzzle.Rules == nil {
				continue
			}
			start := time.Now()
			e := j.Records(b.Context(), []record.Record{{Puzzle: puzzle}}, nil)[0].Explanation
			if e == nil {
				continue
			}
			taken := time.Since(start)
			suspects, milliseconds = append(suspects, float64(len(e.Suspects))), append(milliseconds, 1000*taken.Seconds())
			if slices.ContainsFunc(e.Suspects, func(c *rules.Constraint) bool { return c.Figure == index }) {
				found++
				if taken < time.Second {
					foundSoon++
				}
			}
		}
	}
	if trials := len(suspects); trials > 0 {
		slices.Sort(suspects)
		slices.Sort(milliseconds)
		b.ReportMetric(float64(trials), "trials")
		b.ReportMetric(100*found/float64(trials), "%found")
		b.ReportMetric(100*foundSoon/float64(trials), "%done-in-1s")
		b.ReportMetric(suspects[trials/2], "median-suspects")
		b.ReportMetric(suspects[trials*9/10], "p90-suspects")
		b.ReportMetric(milliseconds[trials/2], "median-ms")
	}
}
