package read

import (
	"bytes"
	"strings"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/cells"
)

// sparseGrid is the template of a grid whose blanks are empty fields, so that its cells move from board to board.
type sparseGrid struct {
	marks []byte              // its text without the digits
	after [kernel.Cells]uint8 // for each cell, the index of the mark after it

	seen, before [256]byte // for each mark, the byte in its place and the one before that
}

func newSparseGrid(source string, start int, b *cells.Found) *sparseGrid {
	g, cell := new(sparseGrid), 0
	for at := start; at < len(source); at++ {
		if cell < kernel.Cells && b.Positions[cell] == at {
			g.after[cell] = uint8(len(g.marks))
			cell++
			if source[at] == b.Board.Cells()[cell-1] {
				continue
			}
		}
		g.marks = append(g.marks, source[at])
	}
	if cell < kernel.Cells || len(g.marks) >= len(g.seen) || strings.Trim(string(g.marks), ",;\t\r\n") != "" {
		return nil
	}
	return g
}

// digitOrDot is the cell that a byte before a mark stands for.
var digitOrDot, isClue = func() (cell, isClue [256]byte) {
	for b := range cell {
		cell[b] = '.'
		if '1' <= b && b <= '9' {
			cell[b], isClue[b] = byte(b), 1
		}
	}
	return cell, isClue
}()

// fit is kernel.Fitted.Fit for such grids.
func (g *sparseGrid) fit(text []byte, at int, f *kernel.Fitted, most int) (count int) {
	for ; count < most && at+len(g.marks)+kernel.Cells <= len(text); count++ {
		// Whether a field is empty cannot be predicted, so this loop has no branch on it.
		length, previous, marks := 0, byte(0), uint8(len(g.marks))
		for mark, window := uint8(0), text[at:at+len(g.marks)+kernel.Cells]; mark < marks && length < len(window); length++ {
			b := window[length]
			g.seen[mark], g.before[mark], previous = b, previous, b
			mark += 1 - isClue[b]
		}
		board, clues := f.Board(count, 0), 0
		for cell, mark := range g.after {
			board[cell] = digitOrDot[g.before[mark]]
			clues += int(isClue[g.before[mark]])
		}
		if clues == 0 || length != len(g.marks)+clues || !bytes.Equal(g.seen[:marks], g.marks) || isClue[text[at+length-1]] != 0 {
			break
		}
		f.Places[count].Starts[0], f.Places[count].End = int32(at+int(g.after[0])), int32(at+length)
		at += length
	}
	return count
}
