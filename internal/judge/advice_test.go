package judge

import (
	"reflect"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/record"
)

func TestAdviceAgreesWithAllSolutions(t *testing.T) {
	const limit = 2000
	random, withAdditions := oracle.Seeded(1), 0
	for round := range 60 {
		plain := []oracle.Rules{oracle.AllRules[0], oracle.AllRules[1], oracle.Classic}[round%3]
		puzzle := oracle.Thin(random, plain.FullGrid(random), plain.Size()*plain.Size()*2/5-2)
		solutions := plain.Solutions(puzzle, limit)
		if len(solutions) == 1 || len(solutions) == limit {
			continue
		}
		want := &Advice{Complete: true}
		for cell := range puzzle {
			var digits grid.DigitSet
			for digit := 1; digit <= plain.Size(); digit++ {
				count := 0
				for _, solution := range solutions {
					if solution[cell] == oracle.Symbols[digit] {
						count, digits = count+1, digits|1<<digit
					}
				}
				if count == 1 {
					want.Additions = append(want.Additions, Addition{cell, digit})
				}
			}
			if len(digits.Digits()) > 1 {
				want.Choices = append(want.Choices, Choice{cell, digits.Digits()})
			}
		}
		board, _ := grid.FromText(puzzle)
		j := Judge{Options: Options{Require: Unique, Explain: true}}
		if got := j.Records(t.Context(), []record.Record{{Puzzle: record.Entry{Board: board}}}, nil)[0].Advice; !reflect.DeepEqual(got, want) {
			t.Fatalf("%s:\ngot  %v\nwant %v", puzzle, got, want)
		}
		withAdditions += min(len(want.Additions), 1)
	}
	if withAdditions < 10 {
		t.Errorf("only %d puzzles had additions", withAdditions)
	}
}
