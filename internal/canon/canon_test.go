package canon

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
)

var four = oracle.AllRules[0]

func boardOf(rules oracle.Rules, cells string) grid.Board {
	shape, _ := grid.NewShape(rules.Height, rules.Width)
	return grid.NewBoard(shape, cells)
}

// lineOrders lists every order of the lines that keeps each group of them together.
func lineOrders(size, group int, chosen []int) (orders [][]int) {
	if len(chosen) == size {
		return [][]int{slices.Clone(chosen)}
	}
	for line := range size {
		if !slices.Contains(chosen, line) && (len(chosen)%group == 0 || line/group == chosen[len(chosen)-1]/group) {
			orders = append(orders, lineOrders(size, group, append(chosen, line))...)
		}
	}
	return orders
}

// leastDisguise tries every symmetry, and numbers the digits as they appear.
func leastDisguise(rules oracle.Rules, board string) string {
	n, least := rules.Size(), "~"
	steps := [][2]int{{n, 1}}
	if rules.Height == rules.Width {
		steps = append(steps, [2]int{1, n})
	}
	text, columnOrders := make([]byte, n*n), lineOrders(n, rules.Width, nil)
	for _, step := range steps {
		for _, rows := range lineOrders(n, rules.Height, nil) {
			for _, columns := range columnOrders {
				labels, next := [64]byte{'.': '.'}, byte('1')
				for cell := range text {
					symbol := board[rows[cell/n]*step[0]+columns[cell%n]*step[1]]
					if labels[symbol] == 0 {
						labels[symbol], next = next, next+1
					}
					text[cell] = labels[symbol]
					if cell == 2*n && string(text[:cell]) > least {
						break
					}
				}
				if string(text) < least {
					least = string(text)
				}
			}
		}
	}
	return least
}

func TestFormIsTheLeastDisguise(t *testing.T) {
	random := oracle.Seeded(1)
	for _, c := range []struct {
		rules  oracle.Rules
		boards int
	}{{four, 1000}, {oracle.Rules{Height: 2, Width: 3}, 100}, {oracle.Rules{Height: 3, Width: 2}, 100}, {oracle.Rules{Height: 2, Width: 4}, 3}, {oracle.Classic, 3}} {
		cells := c.rules.Size() * c.rules.Size()
		for i := range c.boards {
			board := c.rules.Puzzle(random, []int{cells, cells / 3, random.IntN(cells / 4), random.IntN(cells)}[min(i, 3)])
			if got, want := Form(boardOf(c.rules, board)).Cells(), leastDisguise(c.rules, board); got != want {
				t.Errorf("%v %s: got %s, want %s", c.rules, board, got, want)
			}
		}
	}
}

func TestDisguisesAreAlikeAndNearMissesAreNot(t *testing.T) {
	var hasher Hasher
	random := oracle.Seeded(2)
	for _, rules := range oracle.AllRules[:4] {
		for clues := range rules.Size()*rules.Size() + 1 {
			cells := rules.Puzzle(random, clues)
			board, disguised := boardOf(rules, cells), boardOf(rules, rules.Disguise(random, cells))
			if Form(board) != Form(disguised) || hasher.Hash(board) != hasher.Hash(disguised) {
				t.Errorf("%v and %v differ", board, disguised)
			}
			// No symmetry changes how often the digits appear.
			if near := rules.Mistype(random, cells); rules.Valid(near) && !slices.Equal(digitCounts(near), digitCounts(cells)) && Form(boardOf(rules, near)) == Form(board) {
				t.Errorf("%s and %s are alike", near, cells)
			}
		}
	}
}

func digitCounts(board string) (counts []int) {
	for _, digit := range "123456789" {
		counts = append(counts, strings.Count(board, string(digit)))
	}
	slices.Sort(counts)
	return counts
}

func TestFullGridsOfFourAreOfTwoKinds(t *testing.T) {
	classes := map[string]int{}
	for _, full := range four.Solutions(strings.Repeat(".", 16), 1000) {
		classes[Form(boardOf(four, full)).Cells()]++
	}
	if len(classes) != 2 || classes["1234341221434321"] != 96 || classes["1234341223414123"] != 192 {
		t.Errorf("got %v", classes)
	}
}
