// Package oracle states the rules as plainly as possible, for tests and
// benchmarks to compare the fast code with. It shares no code with the product.
package oracle

import "strings"

// Symbols is a blank and then each digit.
const Symbols = ".123456789ABCDEFGHIJKLMNOP"

// Rules are those of the board whose boxes have this height and width.
type Rules struct{ Height, Width int }

// Classic is the rules of the 9x9 board.
var Classic = Rules{3, 3}

// AllRules has the usual boxes for each size, smallest first.
var AllRules = []Rules{{2, 2}, {2, 3}, {2, 4}, Classic, {2, 5}, {3, 4}, {4, 4}, {5, 5}}

// Size returns the side of the board.
func (r Rules) Size() int { return r.Height * r.Width }

// Digits returns the symbols that a filled cell may hold.
func (r Rules) Digits() string { return Symbols[1 : r.Size()+1] }

// Peers reports whether two different cells share a row, a column or a box.
func (r Rules) Peers(a, b int) bool {
	n := r.Size()
	sameBox := a/n/r.Height == b/n/r.Height && a%n/r.Width == b%n/r.Width
	return a != b && (a/n == b/n || a%n == b%n || sameBox)
}

// Valid reports whether every cell is a blank, or a digit that no peer has.
func (r Rules) Valid(board string) bool {
	for cell := range len(board) {
		digit := board[cell]
		if digit != '.' && (strings.IndexByte(r.Digits(), digit) < 0 || !r.fits([]byte(board), cell, digit)) {
			return false
		}
	}
	return len(board) == r.Size()*r.Size()
}

func (r Rules) fits(board []byte, cell int, digit byte) bool {
	for other, held := range board {
		if held == digit && r.Peers(cell, other) {
			return false
		}
	}
	return true
}

// Solves reports whether answer is full and valid, and keeps the puzzle's clues.
func (r Rules) Solves(puzzle, answer string) bool {
	if !r.Valid(answer) || strings.Contains(answer, ".") {
		return false
	}
	for cell := range len(puzzle) {
		if puzzle[cell] != '.' && puzzle[cell] != answer[cell] {
			return false
		}
	}
	return true
}

// Solutions finds up to limit solutions by trying each digit in the tightest cell.
func (r Rules) Solutions(puzzle string, limit int) []string {
	if !r.Valid(puzzle) {
		return nil
	}
	board := []byte(puzzle)
	peers := make([][]int, len(board))
	for a := range board {
		for b := range board {
			if r.Peers(a, b) {
				peers[a] = append(peers[a], b)
			}
		}
	}
	var found []string
	var search func()
	search = func() {
		cell, digits := r.tightestCell(board, peers)
		if cell < 0 {
			found = append(found, string(board))
			return
		}
		for i := 0; i < len(digits) && len(found) < limit; i++ {
			board[cell] = digits[i]
			search()
		}
		board[cell] = '.'
	}
	search()
	return found
}

func (r Rules) tightestCell(board []byte, peers [][]int) (tightest int, digits []byte) {
	tightest = -1
	for cell := range board {
		if board[cell] != '.' {
			continue
		}
		var taken [128]bool
		for _, peer := range peers[cell] {
			taken[board[peer]] = true
		}
		free := make([]byte, 0, len(Symbols))
		for _, digit := range []byte(r.Digits()) {
			if !taken[digit] {
				free = append(free, digit)
			}
		}
		if tightest < 0 || len(free) < len(digits) {
			tightest, digits = cell, append(digits[:0], free...)
		}
		if len(digits) < 2 {
			break
		}
	}
	return tightest, digits
}
