package grid

import (
	"math"
	"strings"
)

// Symbols is how the text form writes a blank and then each digit.
const Symbols = ".123456789ABCDEFGHIJKLMNOP"

// Blank is the text form of an empty cell.
const Blank = '.'

var allBlank = strings.Repeat(".", MaxCells)

// Board is an immutable, comparable board. Its zero value is the empty 9x9 board.
type Board struct {
	shape Shape
	cells string // in Symbols; "" when there are no clues, so that equal boards compare equal
}

// NewBoard returns the board with the given cells, which must be as many as
// the shape has and written in Symbols.
func NewBoard(shape Shape, cells string) Board {
	if cells == allBlank[:len(cells)] {
		cells = ""
	}
	return Board{shape, cells}
}

// FromDigits returns the board whose cells hold the given digits.
func FromDigits(shape Shape, digits []uint8) Board {
	var buffer [MaxCells]byte
	cells := buffer[:len(digits)]
	for cell, digit := range digits {
		cells[cell] = Symbols[digit]
	}
	return NewBoard(shape, string(cells))
}

// FromText reads the text form, and nothing else.
func FromText(text string) (Board, bool) {
	boxes, cells, prefixed := strings.Cut(text, ":")
	if !prefixed {
		cells = text
	}
	shape, err := DefaultShape(int(math.Sqrt(float64(len(cells)))))
	if boxes == "1x5" || boxes == "1x7" {
		shape, err = VariantShape(int(boxes[2] - '0'))
	} else if prefixed {
		shape, err = ParseShape(boxes)
	}
	if err != nil || len(cells) != shape.Cells() || strings.Trim(cells, Symbols[:shape.Size()+1]) != "" {
		return Board{}, false
	}
	return NewBoard(shape, cells), true
}

// Shape returns the shape of the board's boxes.
func (b Board) Shape() Shape { return b.shape }

// Cells returns one of Symbols for each cell.
func (b Board) Cells() string {
	if b.cells == "" {
		return allBlank[:b.shape.Cells()]
	}
	return b.cells
}

// String returns the text form: the cells, after a prefix such as "3x2:" if the boxes are unusual.
func (b Board) String() string {
	if b.shape == Classic || b.shape.IsDefault() {
		return b.Cells()
	}
	return b.shape.String() + ":" + b.Cells()
}

// At returns a cell's digit, or 0 for a blank.
func (b Board) At(cell int) int { return digitOf(b.Cells()[cell]) }

// With returns a copy with one cell changed.
func (b Board) With(cell, digit int) Board {
	cells := b.Cells()
	return NewBoard(b.shape, cells[:cell]+Symbols[digit:digit+1]+cells[cell+1:])
}

// Blanks counts the empty cells.
func (b Board) Blanks() int { return strings.Count(b.Cells(), ".") }

// Clues lists the filled cells.
func (b Board) Clues() []int {
	var clues []int
	for cell, symbol := range []byte(b.cells) {
		if symbol != Blank {
			clues = append(clues, cell)
		}
	}
	return clues
}

// Only returns the board with every cell but the given ones blanked.
func (b Board) Only(kept []int) Board {
	cells := []byte(allBlank[:b.shape.Cells()])
	for _, cell := range kept {
		cells[cell] = b.Cells()[cell]
	}
	return NewBoard(b.shape, string(cells))
}

var symbolDigits = func() (of [256]uint8) {
	for digit := range len(Symbols) {
		of[Symbols[digit]] = uint8(digit)
	}
	return of
}()

func digitOf(symbol byte) int { return int(symbolDigits[symbol] & 31) }
