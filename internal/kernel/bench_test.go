package kernel

import (
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/oracle"
)

// textbook is the usual answer: one pass, with a bit mask per row, column and box.
func textbook(board []byte) bool {
	var rows, columns, boxes [9]uint16
	for row := range 9 {
		for column := range 9 {
			cell := board[row*9+column]
			if cell == '.' {
				continue
			}
			bit, box := uint16(1)<<(cell-'1'), row/3*3+column/3
			if (rows[row]|columns[column]|boxes[box])&bit != 0 {
				return false
			}
			rows[row] |= bit
			columns[column] |= bit
			boxes[box] |= bit
		}
	}
	return true
}

// BenchmarkKernels times each kernel and the textbook loop in turns on the same
// 4,096 puzzles of 22 to 32 clues, and reports the ratio.
func BenchmarkKernels(b *testing.B) {
	const boards, stride = 4096, Cells + 1
	random := oracle.Seeded(1)
	var text []byte
	for range boards {
		text = append(text, oracle.Classic.Puzzle(random, 22+random.IntN(11))+"\n"...)
	}
	for kernel := pureGo; kernel <= best; kernel++ {
		b.Run(kernel.String(), func(b *testing.B) {
			const passes = 16 // about as long as one pass of the textbook loop
			var ours, theirs time.Duration
			for b.Loop() {
				start := time.Now()
				for at := 0; at < len(text); at += stride {
					if !textbook(text[at:]) {
						b.Fatal("the textbook loop refused a valid board")
					}
				}
				theirs += time.Since(start)
				start = time.Now()
				for range passes {
					if run(kernel, text, stride, lf) != boards {
						b.Fatal("the kernel refused a valid board")
					}
				}
				ours += time.Since(start) / passes
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(ours)/float64(b.N*boards), "ns/board")
			b.ReportMetric(float64(theirs)/float64(ours), "x-textbook")
		})
	}
}
