package read_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
)

// The text form is what users store, so it must read back as it was, wherever it is put.
func TestTheTextFormReadsBackInEveryShapeAndPlace(t *testing.T) {
	random := oracle.Seeded(8)
	for height := 2; height <= 8; height++ {
		for width := 2; width <= 8; width++ {
			shape, err := grid.NewShape(height, width)
			if err != nil {
				continue
			}
			for _, filled := range []float64{0, 0.02, 0.3, 1} {
				var want []string
				for range 5 {
					size, labels, digits := shape.Size(), random.Perm(shape.Size()), make([]uint8, shape.Cells())
					for cell := range digits {
						if row := cell / size; random.Float64() < filled {
							digits[cell] = uint8(1 + labels[(width*(row%height)+row/height+cell)%size])
						}
					}
					want = append(want, grid.FromDigits(shape, digits).String())
				}
				for _, layout := range [][2]string{{"", "%s\n"}, {"id,puzzle\n", "7,%s\n"}, {"", `{"board":%q}` + "\n"}} {
					var text strings.Builder
					text.WriteString(layout[0])
					for _, form := range want {
						fmt.Fprintf(&text, layout[1], form)
					}
					if err := readText(text.String(), read.Options{}).wantOnly(want...); err != nil {
						t.Error(showing(text.String(), err))
					}
				}
			}
		}
	}
}
