package npy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
)

const (
	longestCellText  = 3 // as in "5.0" or "nan"
	largestSmallCell = 5 // of a 4x4 board, if 1 was added
)

// layout is how an array's elements make records.
type layout struct {
	records  int
	boards   int // in a record: a puzzle, or a puzzle and its answer
	elements int // in a board
}

// squeezed returns the shape without its dimensions of 1.
func (h *header) squeezed() []int {
	return slices.DeleteFunc(slices.Clone(h.shape), func(length int) bool { return length == 1 })
}

// findLayout works out which dimensions make a board, from the last. The first elements settle what the shape does not.
func (h *header) findLayout(first []byte) (layout, error) {
	shape := h.squeezed()
	var inner int
	var ok bool
	if h.holdsText() {
		inner, ok = h.textDimensions(shape, first)
	} else {
		numbers := h.numbers(first)
		if hasOneHotShape(shape) && areBits(numbers) {
			return layout{}, decode.Unsupported("a one-hot array of shape "+h.shapeText(), "save the digits themselves, in a shape like (N, 9, 9)")
		}
		inner, ok = cellDimensions(shape)
		if slices.Equal(shape, []int{16, 16}) && !slices.ContainsFunc(numbers, func(n float64) bool { return n > largestSmallCell }) {
			inner = 1 // sixteen 4x4 boards
		}
	}
	if h.kind == 'b' {
		return layout{}, fmt.Errorf("%w: the array holds booleans", record.ErrNoBoard)
	}
	if !ok || slices.Contains(shape, 0) {
		return layout{}, fmt.Errorf("%w in an array of shape %s; want one like (N, 9, 9) or (N, 81)", record.ErrNoBoard, h.shapeText())
	}
	outer := shape[:len(shape)-inner]
	l := layout{boards: 1, elements: product(shape[len(outer):])}
	// (N, 2, 81) holds pairs even if N is 1, but (2, 81) is two puzzles.
	if len(outer) == 2 && outer[1] == 2 || len(outer) == 1 && outer[0] == 2 && h.shape[0] == 1 {
		l.boards, outer = 2, outer[:len(outer)-1]
	}
	if len(outer) > 1 && h.fortran {
		return layout{}, decode.Unsupported("Fortran order for an array of shape "+h.shapeText(), "save it in C order")
	}
	l.records = product(outer)
	return l, nil
}

// cellDimensions returns how many of the last dimensions make a board with an element for each cell.
func cellDimensions(shape []int) (count int, ok bool) {
	last := fromEnd(shape, 0)
	if last == fromEnd(shape, 1) && slices.Contains(grid.Sizes, last) {
		return 2, true
	}
	return 1, cells.SizeOf(last) != 0
}

// textDimensions returns how many of the last dimensions make a board of strings. A string may be a
// cell, a row or a whole board. The type's width does not tell which, since numpy often pads it.
func (h *header) textDimensions(shape []int, first []byte) (count int, ok bool) {
	var lengths []int
	hasLargeDigit := false
	for element := range slices.Chunk(first, h.width) {
		if text := h.text(element); text != "" {
			lengths = append(lengths, len([]rune(text)))
			hasLargeDigit = hasLargeDigit || strings.ContainsAny(strings.ToUpper(text), "56789ABCDEFGHIJKLMNOP")
		}
	}
	slices.Sort(lengths)
	median, last := fromEnd(lengths, len(lengths)/2), fromEnd(shape, 0)
	switch {
	case median <= longestCellText:
		if count, ok := cellDimensions(shape); ok {
			return count, true
		}
	case median == cells.Smallest && !hasLargeDigit: // 4x4 boards, even if there are sixteen
	case slices.Contains(grid.Sizes, last) && (median == last || median < cells.Smallest):
		return 1, true
	}
	characters := h.width
	if h.kind == 'U' {
		characters /= utf32Width
	}
	return 0, characters >= cells.Smallest
}

// hasOneHotShape reports whether the last dimensions are a board's with one
// more for the digit, before or after, as in (81, 9), (9, 9, 10) or (9, 81).
func hasOneHotShape(shape []int) bool {
	for _, size := range grid.Sizes {
		for _, digits := range []int{size, size + 1} {
			for _, end := range [][]int{{size, size, digits}, {digits, size, size}, {size * size, digits}, {digits, size * size}} {
				if slices.Equal(shape[max(len(shape)-len(end), 0):], end) {
					return true
				}
			}
		}
	}
	return false
}

// areBits reports whether there are both zeros and ones, and nothing else.
func areBits(numbers []float64) bool {
	return slices.Contains(numbers, 0) && slices.Contains(numbers, 1) &&
		!slices.ContainsFunc(numbers, func(n float64) bool { return n != 0 && n != 1 })
}

// fromEnd returns the item that is so many before the last, or 0 if there is none.
func fromEnd(list []int, count int) int {
	if count >= len(list) {
		return 0
	}
	return list[len(list)-1-count]
}

func product(lengths []int) int {
	result := 1
	for _, length := range lengths {
		result *= length
	}
	return result
}
