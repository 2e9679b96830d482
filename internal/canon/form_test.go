package canon

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
)

// allShapes has every shape of box that has a canonical form.
var allShapes = []oracle.Rules{four, {Height: 2, Width: 3}, {Height: 3, Width: 2}, {Height: 2, Width: 4}, {Height: 4, Width: 2}, oracle.Classic}

// patterned returns the full grid whose rows are shifts of one another. It has
// many symmetries, so many drafts tie.
func patterned(rules oracle.Rules) string {
	size := rules.Size()
	cells := make([]byte, size*size)
	for cell := range cells {
		row, column := cell/size, cell%size
		cells[cell] = rules.Digits()[(row%rules.Height*rules.Width+row/rules.Height+column)%size]
	}
	return string(cells)
}

func TestFormAgreesWithTheSimpleSearch(t *testing.T) {
	random := oracle.Seeded(3)
	for _, rules := range allShapes {
		size := rules.Size()
		for i := range 24 {
			full := rules.FullGrid(random)
			if i%4 == 0 {
				full = patterned(rules)
			}
			var boards []string
			for clues := range size*size + 1 {
				boards = append(boards, oracle.Thin(random, full, clues))
			}
			// With whole digits left out, every line has as many clues as the others.
			for _, digit := range rules.Digits() {
				full = strings.ReplaceAll(full, string(digit), ".")
				boards = append(boards, full)
			}
			for _, cells := range boards {
				board := boardOf(rules, rules.Disguise(random, cells))
				if got, want := Form(board), simpleForm(board); got != want {
					t.Fatalf("%v: got %v, want %v", board, got, want)
				}
			}
		}
	}
}

// Users store forms, so testdata/forms.txt must never change. Each line is a board and its form.
func TestStoredFormsStillHold(t *testing.T) {
	text, err := os.ReadFile("testdata/forms.txt")
	if err != nil || len(text) == 0 {
		t.Fatalf("no forms: %v", err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		board, ok := grid.FromText(fields[0])
		if got := Form(board).String(); !ok || got != fields[1] {
			t.Errorf("%s: got %s, want %s", fields[0], got, fields[1])
		}
	}
}

func BenchmarkForm(b *testing.B) {
	for _, rules := range allShapes {
		cells := rules.Size() * rules.Size()
		for _, clues := range []int{0, 2, cells / 5, cells / 3, cells * 2 / 3, cells - 2, cells} {
			random := oracle.Seeded(4)
			boards := make([]grid.Board, 500)
			for i := range boards {
				boards[i] = boardOf(rules, rules.Puzzle(random, clues))
			}
			run := func(name string, form func(grid.Board) grid.Board) {
				b.Run(fmt.Sprintf("boxes=%dx%d/clues=%d/%s", rules.Height, rules.Width, clues, name), func(b *testing.B) {
					for i := 0; b.Loop(); i++ {
						form(boards[i%len(boards)])
					}
				})
			}
			run("Form", Form)
			run("simple", simpleForm)
		}
	}
}
