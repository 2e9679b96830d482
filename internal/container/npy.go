package container

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/grid"
)

// npyText writes each board of an array as a JSON object.
type npyText struct {
	npyHeader
	stream io.Reader
	ranges *io.SectionReader // for Fortran order, in which each board is spread over the whole file

	records, boards, cells int // a record is a puzzle, or a puzzle and its answer
	done                   int
	block                  []byte
	added                  float64 // to every cell, as HRM and TRM data sets do
}

func openNumpy(file io.Reader) ([]Part, error) {
	header, err := readNpyHeader(file)
	if err != nil {
		return nil, err
	}
	n := &npyText{npyHeader: header, stream: file}
	if slices.Equal(n.shape, []int{16, 16}) || n.fortran && len(n.shape) > 1 {
		if n.ranges, err = randomAccess(file); err != nil {
			return nil, err
		}
		n.stream = n.ranges
	}
	if err := n.divide(); err != nil {
		return nil, err
	}
	return recordsPart(n.more), nil
}

// divide works out which dimensions make a board, from the last.
func (n *npyText) divide() error {
	outer := n.shape
	last := func(i int) int {
		if i >= len(outer) {
			return 0
		}
		return outer[len(outer)-1-i]
	}
	side := int(math.Sqrt(float64(last(0))))
	switch {
	case n.holdsText() && n.width >= 16 && (n.kind == 'S' || n.width >= 64) && (last(0) != 16 || n.width > 64):
		n.cells = 1
	case n.holdsText() && n.width > 8 && slices.Contains(grid.Sizes, last(0)):
		n.cells, outer = last(0), outer[:len(outer)-1] // a string for each row
	case last(0) == last(1) && slices.Contains(grid.Sizes, last(0)) && !n.isSixteenSmallBoards():
		n.cells, outer = last(0)*last(0), outer[:len(outer)-2]
	case side*side == last(0) && slices.Contains(grid.Sizes, side):
		n.cells, outer = last(0), outer[:len(outer)-1]
	case n.holdsText() && n.width >= 16:
		n.cells = 1
	default:
		return fmt.Errorf("an array of shape %v holds no boards; want one like (N, 9, 9) or (N, 81)", n.shape)
	}
	n.records, n.boards = 1, 1
	if len(outer) == 2 && outer[1] == 2 {
		n.boards, outer = 2, outer[:1]
	}
	if len(outer) > 1 && n.fortran {
		return fmt.Errorf("an array of shape %v is read only in C order", n.shape)
	}
	for _, count := range outer {
		n.records *= count
	}
	return nil
}

// isSixteenSmallBoards tells sixteen 4x4 boards from one 16x16 by their digits.
func (n *npyText) isSixteenSmallBoards() bool {
	if !slices.Equal(n.shape, []int{16, 16}) || n.holdsText() {
		return false
	}
	all := make([]byte, 256*n.width)
	_, _ = n.ranges.ReadAt(all, 0) // a short file is reported when it is read
	for element := range slices.Chunk(all, n.width) {
		if n.number(element) > 5 {
			return false
		}
	}
	return true
}

func (n *npyText) more(text []byte) ([]byte, error) {
	elements := n.boards * n.cells
	count := min(n.records-n.done, max(256<<10/(elements*n.width), 1))
	if count == 0 {
		return text, n.end()
	}
	n.block = slices.Grow(n.block[:0], count*elements*n.width)[:count*elements*n.width]
	var err error
	if n.fortran && len(n.shape) > 1 {
		count, err = n.readAcross(count)
	} else {
		var length int
		length, err = io.ReadFull(n.stream, n.block)
		count = length / (elements * n.width)
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	block := n.block[:count*elements*n.width]
	if n.done == 0 && !n.holdsText() {
		n.findOffset(block)
	}
	for record := range slices.Chunk(block, elements*n.width) {
		text = n.appendBoard(append(text, `{"puzzle":`...), record[:n.cells*n.width])
		if n.boards == 2 {
			text = n.appendBoard(append(text, `,"answer":`...), record[n.cells*n.width:])
		}
		text = append(text, "}\n"...)
	}
	n.done += count
	return text, damage("npy", err)
}

// end reads past the array, since that is where a decompressor checks its sum.
func (n *npyText) end() error {
	if n.ranges != nil {
		return io.EOF
	}
	if _, err := io.ReadFull(n.stream, make([]byte, 1)); err != nil {
		return err
	}
	return errors.New("the npy file goes on after its array, and the rest was not checked")
}

// readAcross fills the block from a file in Fortran order, where the first index changes fastest.
func (n *npyText) readAcross(count int) (int, error) {
	inner, elements := n.shape, n.boards*n.cells
	if n.records > 1 {
		inner = inner[1:]
	}
	run := make([]byte, count*n.width)
	for element := range elements {
		reversed := 0
		for rest, i := element, len(inner)-1; i >= 0; rest, i = rest/inner[i], i-1 {
			reversed = reversed*inner[i] + rest%inner[i]
		}
		if length, err := n.ranges.ReadAt(run, (int64(reversed)*int64(n.records)+int64(n.done))*int64(n.width)); length < len(run) {
			return 0, err
		}
		for record := range count {
			copy(n.block[(record*elements+element)*n.width:], run[record*n.width:][:n.width])
		}
	}
	return count, nil
}

// findOffset recognises arrays with 1 added to every cell: they have no 0, and a digit one too high.
func (n *npyText) findOffset(block []byte) {
	least, most := math.Inf(1), math.Inf(-1)
	for element := range slices.Chunk(block, n.width) {
		least, most = min(least, n.number(element)), max(most, n.number(element))
	}
	if least >= 1 && most == math.Sqrt(float64(n.cells))+1 {
		n.added = 1
	}
}

func (n *npyText) appendBoard(text, board []byte) []byte {
	if n.cells == 1 {
		return appendString(text, n.text(board))
	}
	text = append(text, '[')
	for element := range slices.Chunk(board, n.width) {
		if n.holdsText() {
			text = appendString(text, n.text(element))
		} else if value := n.number(element) - n.added; 0 <= value && value <= 9 && value == float64(int(value)) {
			text = append(text, '0'+byte(value))
		} else {
			text = strconv.AppendFloat(text, value, 'G', -1, 64)
		}
		text = append(text, ',')
	}
	return append(text[:len(text)-1], ']')
}
