package npy

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// votingBoards is how many of the first boards decide whether 1 was added to every cell.
const votingBoards = 64

// cellCoder turns blocks of numbers into values of kind Cells.
type cellCoder struct {
	*header
	cells  int           // in a board
	boards []value.Value // each one's Text is its part of codes
	codes  []byte

	offset     byte      // added to every stored cell
	table      [256]byte // the code of each byte or, for wider types, of each number below 256
	hadForeign bool      // whether any of the boards has a Number to clear
}

func newCellCoder(h *header, cells int, boards []value.Value) *cellCoder {
	c := &cellCoder{header: h, cells: cells, boards: boards, codes: make([]byte, len(boards)*cells)}
	for i := range boards {
		boards[i] = value.Value{Kind: value.Cells, Text: decode.Alias(c.codes[i*cells:][:cells])}
	}
	return c
}

// decideOffset recognises arrays with 1 added to every cell, as HRM and TRM data sets have.
func (c *cellCoder) decideOffset(firstBlock []byte) {
	boardBytes, votes := c.cells*c.width, 0
	for board := range slices.Chunk(firstBlock[:min(len(firstBlock), votingBoards*boardBytes)], boardBytes) {
		votes += offsetVote(c.numbers(board))
	}
	if votes > 0 {
		c.offset = 1
	}
	for i := range c.table {
		number := float64(i)
		if c.width == 1 {
			number = c.number([]byte{byte(i)})
		}
		c.table[i] = c.code(number)
	}
}

// offsetVote returns 1 if a board looks as if 1 was added to every cell, -1 if it looks plain, and 0 if it does not tell.
func offsetVote(board []float64) int {
	const strays = 1 // wrong cells that do not change a board's vote
	size := cells.SizeOf(len(board))
	var blanks, ones, tooHigh int
	for _, number := range board {
		switch {
		case number <= 0 || math.IsNaN(number):
			blanks++
		case number == 1:
			ones++
		case number == float64(size+1):
			tooHigh++
		}
	}
	switch {
	case blanks == len(board): // padding, in either kind of array
		return 0
	case blanks > strays:
		return -1
	case ones <= size+strays && tooHigh < size/2:
		return -1 // a full grid; with 1 taken off, one that has a stray 10 would pass as a puzzle
	case tooHigh > 0:
		return 1
	}
	return 0
}

func (c *cellCoder) code(stored float64) byte {
	switch {
	case math.IsNaN(stored):
		return cells.Empty
	case c.offset > 0 && stored < float64(c.offset):
		return cells.Foreign // not MinusOne, which would be a blank
	}
	return cells.OfNumber(stored - float64(c.offset))
}

// convert sets the first boards from a block of little-endian elements.
func (c *cellCoder) convert(block []byte) {
	codes := c.codes[:len(block)/c.width]
	switch {
	case c.width == 1:
		c.convertBytes(codes, block)
	case c.kind == 'f':
		c.convertFloats(codes, block)
	default:
		c.convertIntegers(codes, block)
	}
	c.noteForeign(codes, block)
}

// convertBytes takes many cells at once where all of them are 0 to 9.
func (c *cellCoder) convertBytes(codes, block []byte) {
	for len(block) > 0 {
		done := kernel.Numerals(codes, block, c.offset)
		end := min(done+kernel.NumeralRun, len(block))
		for i := done; i < end; i++ {
			codes[i] = c.table[block[i]]
		}
		codes, block = codes[end:], block[end:]
	}
}

// convertIntegers converts a block by its elements' low bytes if they have no others, and else one by one.
func (c *cellCoder) convertIntegers(codes, block []byte) {
	done, fit := lowBytes(codes, block, c.width)
	if !fit {
		done = 0
	}
	c.convertBytes(codes[:done], codes[:done])
	minusOne := c.code(-1)
	for i := done; i < len(codes); i++ {
		switch number := c.number(block[i*c.width:]); {
		case number == -1:
			codes[i] = minusOne
		case 0 <= number && number <= math.MaxUint8:
			codes[i] = c.table[byte(number)]
		default:
			codes[i] = cells.Foreign
		}
	}
}

// lowBytes copies the low byte of each element of 2, 4 or 8 bytes, but for the last few.
// It returns how many that was, and whether all their other bytes were 0.
func lowBytes(low, block []byte, width int) (done int, fit bool) {
	const step = 32 // bytes
	order := binary.LittleEndian
	var high uint64
	for ; len(block) >= step; block = block[step:] {
		a, b, c, d := order.Uint64(block), order.Uint64(block[8:16]), order.Uint64(block[16:24]), order.Uint64(block[24:32])
		switch width {
		case 2:
			high |= (a | b | c | d) & 0xFF00FF00FF00FF00
			order.PutUint64(low[done:done+8], packFour(a)|packFour(b)<<32)
			order.PutUint64(low[done+8:done+16], packFour(c)|packFour(d)<<32)
			done += 16
		case 4:
			high |= (a | b | c | d) & 0xFFFFFF00FFFFFF00
			first, second := a|b<<16, c|d<<16
			order.PutUint64(low[done:done+8], uint64(uint32(first|first>>24))|(second|second>>24)<<32)
			done += 8
		default:
			high |= (a | b | c | d) &^ 0xFF
			order.PutUint32(low[done:done+4], uint32(a|b<<8|c<<16|d<<24))
			done += 4
		}
	}
	return done, high == 0
}

// packFour moves bytes 0, 2, 4 and 6 of a word, whose others are 0, to bytes 0 to 3.
func packFour(word uint64) uint64 {
	pairs := (word | word>>8) & 0x0000FFFF0000FFFF
	return (pairs | pairs>>16) & 0xFFFFFFFF
}

func (c *cellCoder) convertFloats(codes, block []byte) {
	for i := range codes {
		var number float64
		switch c.width {
		case 4:
			number = float64(math.Float32frombits(binary.LittleEndian.Uint32(block[4*i : 4*i+4])))
		case 8:
			number = math.Float64frombits(binary.LittleEndian.Uint64(block[8*i : 8*i+8]))
		default:
			number = c.number(block[i*c.width:])
		}
		if small := byte(int32(number)); float64(small) == number {
			codes[i] = c.table[small]
		} else {
			codes[i] = c.code(number)
		}
	}
}

// noteForeign sets each board's Number to its first stored number that is no cell.
func (c *cellCoder) noteForeign(codes, block []byte) {
	if c.hadForeign {
		for i := range c.boards {
			c.boards[i].Number = 0
		}
		c.hadForeign = false
	}
	for start := 0; ; {
		found := bytes.IndexByte(codes[start:], cells.Foreign)
		if found < 0 {
			return
		}
		board := (start + found) / c.cells
		c.boards[board].Number, c.hadForeign = c.number(block[(start+found)*c.width:]), true
		start = (board + 1) * c.cells
	}
}
