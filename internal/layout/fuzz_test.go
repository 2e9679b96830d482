package layout

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/sudoku/sudoku/internal/oracle"
)

func FuzzLines(f *testing.F)  { fuzz(f, Lines, lineStyle) }
func FuzzGrids(f *testing.F)  { fuzz(f, Grids, gridStyle) }
func FuzzArrays(f *testing.F) { fuzz(f, Arrays, arrayStyle) }
func FuzzDetect(f *testing.F) { fuzz(f, Auto, randomStyle) }

func fuzz(f *testing.F, kind Kind, newStyle func(*rand.Rand, oracle.Rules) style) {
	random := oracle.Seeded(1)
	for range 40 {
		rules := pick(random, oracle.Classic, oracle.AllRules[0])
		f.Add(newStyle(random, rules).write(randomBoards(random, rules, pick(random, 1, 2, 6))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		o := Options{Kind: kind}
		records, _ := readText(text, o)
		lines := strings.Count(text, "\n") + strings.Count(text, "\r") + 1
		for i, record := range records {
			e := record.Puzzle
			if record.Number != i+1 || e.Line < 1 || e.Line > lines || e.Column < 1 {
				t.Fatalf("record %d of %d lines is %s", i+1, lines, describe(record))
			}
			if e.Problem != nil && strings.ContainsFunc(e.Problem.Message, unicode.IsControl) {
				t.Fatalf("a control character is in %q", e.Problem.Message)
			}
			if again, problem := Parse(e.Board.String()); problem != nil || again != e.Board {
				t.Fatalf("%v reads back as %v, %v", e.Board, again, problem)
			}
		}
		if err := firstDifference(trace(text, o, 1<<20), trace(text, o, 7)); err != nil {
			t.Fatalf("whole against in steps: %v", err)
		}
		if kind == Lines {
			if err := firstDifference(first(failuresOf(text, true)), first(failuresOf(text, false))); err != nil {
				t.Fatalf("fast against general: %v", err)
			}
		}
	})
}
