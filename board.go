package sudoku

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// Board is a grid of digits and blanks with a side of 4, 6, 8, 9, 10, 12, 16 or
// 25. It need not be valid. Boards are immutable, can be compared with == and
// used as map keys, and are safe to share between goroutines. The zero value is
// the empty 9x9 board.
type Board struct{ grid grid.Board }

// New returns the board with the given rows, in which 0 is a blank. Its boxes
// are the squarest that are no higher than wide, such as 2x3 on a 6x6 board.
func New(rows [][]int) (Board, error) {
	size := len(rows)
	shape, err := grid.DefaultShape(size)
	if err != nil {
		return Board{}, fmt.Errorf("sudoku: %w", err)
	}
	digits := make([]uint8, 0, shape.Cells())
	for r, row := range rows {
		if len(row) != size {
			return Board{}, fmt.Errorf("sudoku: row %d has %d cells, but a %s board has %d in a row", r+1, len(row), shape.Dimensions(), size)
		}
		for c, digit := range row {
			if digit < 0 || digit > size {
				return Board{}, errNotADigit(Cell{r, c}, digit, size)
			}
			digits = append(digits, uint8(digit))
		}
	}
	return Board{grid.FromDigits(shape, digits)}, nil
}

// Rows returns the board's digits, with 0 for a blank. It is the inverse of [New], but for boxes of an unusual shape.
func (b Board) Rows() [][]int {
	digits := make([]int, b.Size()*b.Size())
	for cell := range digits {
		digits[cell] = b.grid.At(cell)
	}
	return slices.Collect(slices.Chunk(digits, b.Size()))
}

func errNotADigit(cell Cell, digit, size int) error {
	return fmt.Errorf("sudoku: %v cannot hold %d; want 1 to %d, or 0 for a blank", cell, digit, size)
}

// Size returns the side of the board, which is also its highest digit.
func (b Board) Size() int { return b.grid.Shape().Size() }

// Box returns the height and width of the board's boxes.
func (b Board) Box() (height, width int) {
	return b.grid.Shape().BoxHeight(), b.grid.Shape().BoxWidth()
}

// WithBox returns the same cells in boxes of another shape, such as 3x2 on a 6x6 board.
func (b Board) WithBox(height, width int) (Board, error) {
	shape, err := grid.NewShape(height, width)
	if err != nil || shape.Size() != b.Size() {
		return Board{}, fmt.Errorf("sudoku: boxes of %dx%d do not fit a %s board", height, width, b.grid.Shape().Dimensions())
	}
	return Board{grid.NewBoard(shape, b.grid.Cells())}, nil
}

// At returns the digit in a cell, or 0 if it is blank or off the board.
func (b Board) At(row, column int) int {
	cell, ok := b.index(row, column)
	if !ok {
		return 0
	}
	return b.grid.At(cell)
}

// With returns a copy of the board with a digit in a cell, or with that cell
// blank if the digit is 0. The move need not be legal; see [Board.CanPlace].
func (b Board) With(row, column, digit int) (Board, error) {
	cell, ok := b.index(row, column)
	if !ok {
		return Board{}, fmt.Errorf("sudoku: %v is off a %s board", Cell{row, column}, b.grid.Shape().Dimensions())
	}
	if digit < 0 || digit > b.Size() {
		return Board{}, errNotADigit(Cell{row, column}, digit, b.Size())
	}
	return Board{b.grid.With(cell, digit)}, nil
}

func (b Board) index(row, column int) (cell int, onBoard bool) {
	return row*b.Size() + column, min(row, column) >= 0 && max(row, column) < b.Size()
}

// Cell is a place on a board. Both fields count from 0.
type Cell struct{ Row, Column int }

// String returns the cell's name, which counts from 1, as in "r4c7".
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c.Row+1, c.Column+1) }

func (b Board) cell(index int) Cell { return Cell{index / b.Size(), index % b.Size()} }

// convert maps a list, and keeps an empty one nil.
func convert[From, To any](items []From, to func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, to(item))
	}
	return converted
}
