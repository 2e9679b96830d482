package judge

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/solver"
)

func TestMistakesAgreeWithAllSolutions(t *testing.T) {
	random, plain, withWrong, withClash := oracle.Seeded(1), oracle.AllRules[0], 0, 0
	for round := range 200 {
		text := oracle.Thin(random, plain.FullGrid(random), 2+round%6)
		solutions := plain.Solutions(text, 1000)
		puzzle, _ := grid.FromText(text)
		answer := puzzle
		for range 4 {
			if cell := random.IntN(len(text)); puzzle.At(cell) == 0 {
				answer = answer.With(cell, 1+random.IntN(plain.Size()))
			}
		}
		fit := func(entries ...int) bool {
			return slices.ContainsFunc(solutions, func(solution string) bool {
				return !slices.ContainsFunc(entries, func(cell int) bool { return solution[cell] != answer.Cells()[cell] })
			})
		}
		wrong, clash, err := new(Judge).Mistakes(&solver.Budget{Context: t.Context()}, puzzle, answer, nil)
		if want := slices.DeleteFunc(answer.Clues(), func(cell int) bool { return fit(cell) }); !slices.Equal(wrong, want) || err != nil {
			t.Fatalf("%v, %v: got %v, %v; want %v", puzzle, answer, wrong, err, want)
		}
		others := slices.DeleteFunc(answer.Clues(), func(cell int) bool { return !fit(cell) })
		if fit(others...) != (clash == nil) || clash != nil && fit(clash...) {
			t.Fatalf("%v, %v: got the clash %v", puzzle, answer, clash)
		}
		for i := range clash {
			if !fit(slices.Delete(slices.Clone(clash), i, i+1)...) {
				t.Fatalf("%v, %v: the clash %v does not need %d", puzzle, answer, clash, clash[i])
			}
		}
		withWrong, withClash = withWrong+min(len(wrong), 1), withClash+min(len(clash), 1)
	}
	if min(withWrong, withClash) < 20 {
		t.Errorf("%d games with wrong entries and %d with a clash test too little", withWrong, withClash)
	}
}
