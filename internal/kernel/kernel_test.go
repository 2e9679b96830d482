package kernel

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
)

func eachKernel(t *testing.T, test func(t *testing.T, kernel level)) {
	for kernel := pureGo; kernel <= best; kernel++ {
		t.Run(kernel.String(), func(t *testing.T) { test(t, kernel) })
	}
}

func agree(t *testing.T, kernel level, board []byte) {
	t.Helper()
	want := oracle.Classic.Valid(strings.ReplaceAll(string(board), "0", "."))
	if got := run(kernel, board, Cells, ending{}) == 1; got != want {
		t.Fatalf("%q: valid = %v, want %v", board, got, want)
	}
}

func emptyBoard() []byte { return []byte(strings.Repeat(".", Cells)) }

func TestEveryPairOfCells(t *testing.T) {
	eachKernel(t, func(t *testing.T, kernel level) {
		for a := range Cells {
			for b := range a {
				for digit := byte('1'); digit <= '9'; digit++ {
					board := emptyBoard()
					board[a], board[b] = digit, digit
					agree(t, kernel, board)
				}
			}
		}
	})
}

func TestEveryByteInEveryCell(t *testing.T) {
	puzzle := oracle.Classic.Puzzle(oracle.Seeded(1), 12)
	eachKernel(t, func(t *testing.T, kernel level) {
		for cell := range Cells {
			for value := range 256 {
				for _, board := range [][]byte{emptyBoard(), []byte(puzzle)} {
					board[cell] = byte(value)
					agree(t, kernel, board)
				}
			}
		}
	})
}

func TestRandomBoards(t *testing.T) {
	eachKernel(t, func(t *testing.T, kernel level) {
		random := oracle.Seeded(2)
		for range 100 {
			full := oracle.Classic.FullGrid(random)
			for clues := range Cells + 1 {
				board := oracle.Thin(random, full, clues)
				for range random.IntN(3) {
					board = oracle.Classic.Mistype(random, board)
				}
				agree(t, kernel, []byte(board))
			}
		}
	})
}

// Many repeats of one digit could carry from one counter into the next.
func TestCountersDoNotOverflow(t *testing.T) {
	eachKernel(t, func(t *testing.T, kernel level) {
		for value := range 256 {
			for repeats := range Cells + 1 {
				board := emptyBoard()
				for cell := range repeats {
					board[cell] = byte(value)
				}
				agree(t, kernel, board)
			}
		}
	})
}

func TestRunStopsAtTheFirstBadByte(t *testing.T) {
	board := oracle.Classic.Puzzle(oracle.Seeded(3), 30)
	eachKernel(t, func(t *testing.T, kernel level) {
		for lineEnd, end := range map[string]ending{"\n": lf, "\r\n": crlf} {
			stride := Cells + len(lineEnd)
			for at := range 3 * stride {
				text := []byte(strings.Repeat(board+lineEnd, 3))
				if got := run(kernel, text[:at], stride, end); got != at/stride {
					t.Fatalf("cut at byte %d: %d lines passed", at, got)
				}
				text[at] = 'x'
				if got := run(kernel, text, stride, end); got != at/stride {
					t.Fatalf("stray byte %d: %d lines passed", at, got)
				}
			}
		}
	})
}

func TestFills(t *testing.T) {
	random := oracle.Seeded(4)
	full := oracle.Classic.FullGrid(random)
	puzzle := oracle.Thin(random, full, 30)
	for cell := range Cells {
		for value := range 256 {
			for side := range 2 {
				pair := [2][]byte{[]byte(puzzle), []byte(full)}
				pair[side][cell] = byte(value)
				want := oracle.Classic.Solves(strings.ReplaceAll(string(pair[0]), "0", "."), string(pair[1]))
				p, a := (*[Cells]byte)(pair[0]), (*[Cells]byte)(pair[1])
				if got, plain := fills(best, p, a) && Valid(a), fills(pureGo, p, a) && Valid(a); got != want || plain != want {
					t.Fatalf("%q solved by %q: %v, and %v in pure Go", pair[0], pair[1], got, plain)
				}
			}
		}
	}
}
