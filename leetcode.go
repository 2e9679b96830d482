package sudoku

import (
	"bytes"

	"github.com/sudoku/sudoku/internal/kernel"
)

// IsValidSudoku answers LeetCode problem 36, strictly. It reports whether board
// is 9 rows of 9 bytes, each '1' to '9' or '.', with no digit twice in a row, a
// column or a 3x3 box. It does not allocate.
func IsValidSudoku(board [][]byte) bool {
	if len(board) != 9 {
		return false
	}
	var cells [kernel.Cells]byte
	for i, row := range board {
		if len(row) != 9 {
			return false
		}
		*(*[9]byte)(cells[9*i:]) = [9]byte(row)
	}
	// The kernel also takes '0' for a blank, which LeetCode does not.
	return kernel.Valid(&cells) && bytes.IndexByte(cells[:], '0') < 0
}
