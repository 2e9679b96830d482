package dupes

import (
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
)

func TestASetAgreesWithAMapOfForms(t *testing.T) {
	for name, hash := range hashes {
		random := oracle.Seeded(2)
		var set Set
		forms := map[Puzzle]bool{}
		for _, rules := range oracle.AllRules {
			var originals []string
			for range 12 {
				originals = append(originals, rules.Puzzle(random, rules.Size()*rules.Size()/3))
			}
			for range 60 {
				cells := originals[random.IntN(len(originals))]
				if random.IntN(2) == 0 {
					cells = rules.Disguise(random, cells)
				}
				var board Puzzle
				board.Board, _ = grid.FromText(cells)
				form := formOf(board)
				if random.IntN(2) == 0 {
					if got := set.Has(board, hash(board)); got != forms[form] {
						t.Fatalf("with the %s hash, Has(%s) = %v", name, cells, got)
					}
					continue
				}
				if got := set.Add(board, hash(board)); got == forms[form] {
					t.Fatalf("with the %s hash, Add(%s) = %v", name, cells, got)
				}
				forms[form] = true
			}
		}
	}
}
