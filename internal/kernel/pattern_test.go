package kernel

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
)

func setOf(members string) (set ByteSet) {
	for _, b := range []byte(members) {
		set.Add(b)
	}
	return set
}

// rowPattern fits a name of up to 40 letters and at most 3 digits, a comma, a board and a line end.
func rowPattern() []Step {
	steps := []Step{{Allowed: setOf("abc123"), Least: 1, Most: 40, MostCells: 3}, {Length: 1, Board: 1, Skip: Cells}, {Length: 1}}
	steps[1].Mask[0], steps[1].Want[0] = 0xFF, ','
	steps[2].Mask[0], steps[2].Want[0] = 0xFF, '\n'
	return steps
}

func TestRecordsFitAPatternUntilOneDiffers(t *testing.T) {
	random := oracle.Seeded(6)
	board := oracle.Classic.Puzzle(random, 30)
	eachKernel(t, func(t *testing.T, kernel level) {
		for _, misfit := range []string{",", "d,", "é,", "a1231,", "a;", strings.Repeat("a", 41) + ",", "a,1"} {
			var text string
			var ends []int32
			for range random.IntN(Batch) {
				text += "1" + strings.Repeat("b", random.IntN(38)) + "23," + board + "\n"
				ends = append(ends, int32(len(text)))
			}
			text += misfit + board + "\n" + strings.Repeat(" ", 2*StepBytes)
			f := &Fitted{CellLike: setOf("123")}
			if got := fit(kernel, []byte(text), 0, rowPattern(), f, Batch); got != len(ends) || f.Valid(got) != got {
				t.Fatalf("before %q: %d records fit and %d are valid, want %d", misfit, got, f.Valid(got), len(ends))
			}
			for i, end := range ends {
				if place := f.Places[i]; place.End != end || place.Starts[0] != end-Cells-1 || string(f.Board(i, 0)[:]) != board {
					t.Fatalf("record %d is at %v, and ends at %d", i, place, end)
				}
			}
		}
	})
}
