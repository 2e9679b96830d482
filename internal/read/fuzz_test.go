package read_test

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
)

func FuzzLines(f *testing.F)  { fuzzStyle(f, lineStyle) }
func FuzzGrids(f *testing.F)  { fuzzStyle(f, gridStyle) }
func FuzzArrays(f *testing.F) { fuzzStyle(f, arrayStyle) }

func fuzzStyle(f *testing.F, newStyle func(*rand.Rand, oracle.Rules) style) {
	random := oracle.Seeded(1)
	for range 40 {
		rules := pick(random, oracle.Classic, oracle.AllRules[0])
		f.Add(newStyle(random, rules).write(randomBoards(random, rules, pick(random, 1, 2, 6))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		o := read.Options{SkipValid: len(text)%2 == 0}
		checkRecords(t, text, readText(text, o))
		split, _ := readShared(dribble{strings.NewReader(text), oracle.Seeded(1)}, o, 2)
		if err := cmp.Or(compareWithPlain(split, text, o), checkSpans(text)); err != nil {
			t.Fatal(err)
		}
	})
}

// FuzzFiles starts from a file in each format, under its name.
func FuzzFiles(f *testing.F) {
	for i, l := range layouts {
		f.Add(uint8(i), false, l.write(2, 0, -1, ""))
	}
	f.Fuzz(func(t *testing.T, layout uint8, extract bool, text string) {
		o := named(layouts[int(layout)%len(layouts)].name)
		o.Extract = extract
		checkRecords(t, text, readText(text, o))
	})
}

// checkRecords wants each record to have a place in the text, a message that is safe to print, and a board that can be stored.
func checkRecords(t *testing.T, text string, out outcome) {
	lines := strings.Count(text, "\n") + strings.Count(text, "\r") + 1
	for _, r := range out.Records {
		e := r.Puzzle
		if e.Line < 1 || e.Line > lines || e.Column < 1 {
			t.Fatalf("in %d lines, a record is %s", lines, describe(r))
		}
		if e.Problem != nil && strings.ContainsFunc(e.Problem.Message, unicode.IsControl) {
			t.Fatalf("a control character is in %q", e.Problem.Message)
		}
		if again, problem := read.Parse(e.Board.String()); problem != nil || again != e.Board {
			t.Fatalf("%v reads back as %v, %v", e.Board, again, problem)
		}
	}
}
