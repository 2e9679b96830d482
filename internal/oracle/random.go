package oracle

import (
	"math/rand/v2"
	"strings"
)

// Seeded returns a generator that gives the same numbers in every run.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 36)) }

// FullGrid returns a random solved board.
func (r Rules) FullGrid(random *rand.Rand) string {
	n := r.Size()
	board := make([]byte, n*n)
	for cell := range board {
		row, column := cell/n, cell%n
		board[cell] = r.Digits()[(row%r.Height*r.Width+row/r.Height+column)%n]
	}
	grid := string(board)
	// Disguises alone would keep the pattern above, so cycles are swapped too.
	for range 4 * n {
		grid = r.Disguise(random, r.swapCycle(grid, random.IntN(n)))
	}
	return grid
}

// swapCycle trades cells between the first two rows, starting at a column and
// going on until both rows are whole again.
func (r Rules) swapCycle(grid string, column int) string {
	board, n := []byte(grid), r.Size()
	for lost := board[column]; ; {
		board[column], board[n+column] = board[n+column], board[column]
		if board[column] == lost {
			return string(board)
		}
		column = strings.IndexByte(grid[:n], board[column])
	}
}

// Thin returns the board with all but some randomly chosen cells blanked.
func Thin(random *rand.Rand, grid string, kept int) string {
	board := []byte(grid)
	for _, cell := range random.Perm(len(board))[kept:] {
		board[cell] = '.'
	}
	return string(board)
}

// Puzzle returns a random board with the given number of clues and at least one solution.
func (r Rules) Puzzle(random *rand.Rand, clues int) string {
	return Thin(random, r.FullGrid(random), clues)
}

// Mistype returns the board with a random digit in a random cell.
func (r Rules) Mistype(random *rand.Rand, board string) string {
	cell, digit := random.IntN(len(board)), random.IntN(r.Size())
	return board[:cell] + r.Digits()[digit:digit+1] + board[cell+1:]
}

// Disguise applies a random symmetry and relabels the digits.
func (r Rules) Disguise(random *rand.Rand, board string) string {
	n := r.Size()
	order := func(groups, members int) (lines []int) {
		for _, group := range random.Perm(groups) {
			for _, member := range random.Perm(members) {
				lines = append(lines, group*members+member)
			}
		}
		return lines
	}
	rows, columns, labels := order(r.Width, r.Height), order(r.Height, r.Width), random.Perm(n)
	transpose := r.Height == r.Width && random.IntN(2) == 0
	disguised := make([]byte, len(board))
	for cell := range disguised {
		row, column := rows[cell/n], columns[cell%n]
		if transpose {
			row, column = column, row
		}
		disguised[cell] = '.'
		if digit := strings.IndexByte(r.Digits(), board[row*n+column]); digit >= 0 {
			disguised[cell] = r.Digits()[labels[digit]]
		}
	}
	return string(disguised)
}
