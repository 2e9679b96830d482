package read

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/oracle"
)

func FuzzLines(f *testing.F)  { fuzz(f, lineStyle) }
func FuzzGrids(f *testing.F)  { fuzz(f, gridStyle) }
func FuzzArrays(f *testing.F) { fuzz(f, arrayStyle) }

func fuzz(f *testing.F, newStyle func(*rand.Rand, oracle.Rules) style) {
	random := oracle.Seeded(1)
	for range 40 {
		rules := pick(random, oracle.Classic, oracle.AllRules[0])
		f.Add(newStyle(random, rules).write(randomBoards(random, rules, pick(random, 1, 2, 6))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		records, _ := readText(text, Options{})
		lines := strings.Count(text, "\n") + strings.Count(text, "\r") + 1
		for _, r := range records {
			e := r.Puzzle
			if e.Line < 1 || e.Line > lines || e.Column < 1 {
				t.Fatalf("in %d lines, a record is %s", lines, describe(r))
			}
			if e.Problem != nil && strings.ContainsFunc(e.Problem.Message, unicode.IsControl) {
				t.Fatalf("a control character is in %q", e.Problem.Message)
			}
			if again, problem := Parse(e.Board.String()); problem != nil || again != e.Board {
				t.Fatalf("%v reads back as %v, %v", e.Board, again, problem)
			}
		}
		o := Options{SkipValid: len(text)%2 == 0}
		split, _ := trace(dribble{strings.NewReader(text), oracle.Seeded(1)}, o)
		err := firstDifference(split, whole(text, o))
		if utf8.ValidString(text) && !strings.ContainsAny(text, "\x00\uFEFF") {
			err = errors.Join(err, checkTiling(strings.NewReader(text), text, o))
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
