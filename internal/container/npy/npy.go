// Package npy reads NumPy's arrays as boards, or as pairs of a puzzle and its answer.
package npy

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
)

const (
	// A block of records is converted at once. It is small enough to stay in the
	// processor's cache, and large enough for votingBoards of any size and type.
	blockBytes   = 512 << 10
	blockRecords = 2048

	// sampleElements is how many of the first elements settle what a shape means, if they fit in a block.
	sampleElements = 4096
)

var errAfterArray = errors.New("the npy file goes on after its array, and the rest was not checked")

// reader reads an array's records, a block at a time.
type reader struct {
	header
	layout
	stream io.Reader
	whole  *io.SectionReader // for Fortran order, in which each record is spread over the whole file

	// These are made once, and filled again for each block.
	block  []byte
	run    []byte        // in Fortran order, one element of each record
	rows   []value.Value // the block's records
	values []value.Value // the block's Cells or String values, which the rows are or contain
	coder  *cellCoder    // nil for strings

	done   int // records taken from the file
	unread []value.Value
	err    error // what follows the unread rows
}

// Open returns the records of a file that starts with Magic.
func Open(file io.Reader) (value.Rows, error) {
	h, err := readHeader(file)
	if err != nil {
		return nil, err
	}
	n := &reader{header: h}
	n.fortran = n.fortran && len(n.squeezed()) > 1
	if n.fortran {
		if n.whole, err = decode.RandomAccess(file, "an npy array in Fortran order"); err != nil {
			return nil, err
		}
		file = n.whole
	}
	if n.stream, n.layout, err = n.sampleLayout(file); err != nil {
		return nil, err
	}
	if int64(n.boards*n.elements)*int64(n.width) > decode.MemoryLimit {
		return nil, decode.Unsupported("an npy array with strings this wide", "save it with a narrower type")
	}
	n.makeRows()
	return n, nil
}

// CountBoards returns an array's length, if each record is one board. It reads only the file's start.
func CountBoards(file io.Reader) (count int, ok bool) {
	h, err := readHeader(file)
	if err != nil {
		return 0, false
	}
	_, l, err := h.sampleLayout(file)
	return l.records, err == nil && l.boards == 1
}

// sampleLayout works out the layout from the first elements, and returns a reader that still has them.
func (h *header) sampleLayout(elements io.Reader) (io.Reader, layout, error) {
	sampleBytes := min(product(h.shape), sampleElements, max(blockBytes/h.width, 1)) * h.width
	stream := bufio.NewReaderSize(elements, sampleBytes)
	first, readErr := stream.Peek(sampleBytes) // an error comes again after the records before it
	first = bytes.Clone(first[:len(first)/h.width*h.width])
	h.toLittleEndian(first)
	l, err := h.findLayout(first)
	if err != nil {
		return nil, l, cmp.Or(decode.CutOff("npy", readErr), err)
	}
	return stream, l, nil
}

func (n *reader) recordBytes() int { return n.boards * n.elements * n.width }

// makeRows builds the values of one block.
func (n *reader) makeRows() {
	count := min(n.records, blockRecords, max(blockBytes/n.recordBytes(), 1))
	n.block = make([]byte, count*n.recordBytes())
	boards := make([]value.Value, count*n.boards)
	n.rows, n.values = boards, boards
	switch {
	case !n.holdsText():
		n.coder = newCellCoder(&n.header, n.elements, boards)
	case n.elements > 1:
		n.values = make([]value.Value, len(boards)*n.elements)
		for i := range boards {
			boards[i] = value.Value{Kind: value.List, Items: slices.Clip(n.values[i*n.elements:][:n.elements])}
		}
	}
	if n.boards == 2 {
		n.rows = nil
		for pair := range slices.Chunk(boards, 2) {
			pair[0].Key, pair[1].Key = "puzzle", "answer"
			n.rows = append(n.rows, value.Value{Kind: value.Object, Items: pair})
		}
	}
}

func (n *reader) Read(most int) ([]value.Value, error) {
	if len(n.unread) == 0 && n.err == nil {
		n.readBlock()
	}
	count := min(most, len(n.unread))
	rows := n.unread[:count:count]
	n.unread = n.unread[count:]
	if len(n.unread) > 0 {
		return rows, nil
	}
	return rows, n.err
}

func (n *reader) readBlock() {
	count := min(n.records-n.done, len(n.rows))
	if count == 0 {
		n.err = n.end()
		return
	}
	var err error
	if n.fortran {
		count, err = n.readAcross(count)
	} else {
		var length int
		length, err = io.ReadFull(n.stream, n.block[:count*n.recordBytes()])
		count = length / n.recordBytes()
	}
	block := n.block[:count*n.recordBytes()]
	n.toLittleEndian(block)
	if n.holdsText() {
		for i := range len(block) / n.width {
			decode.SetString(&n.values[i], n.text(block[i*n.width:][:n.width]))
		}
	} else {
		if n.done == 0 {
			n.coder.decideOffset(block)
		}
		n.coder.convert(block)
	}
	n.done += count
	n.unread, n.err = n.rows[:count], decode.CutOff("npy", err)
}

// end reads past the array, since that is where a decompressor checks its sum.
func (n *reader) end() error {
	rest := n.stream
	if n.fortran {
		rest = io.NewSectionReader(n.whole, int64(n.records)*int64(n.recordBytes()), 1)
	}
	if _, err := io.ReadFull(rest, make([]byte, 1)); err != nil {
		return err
	}
	return errAfterArray
}

// readAcross fills the block from a file in Fortran order, where the first
// index changes fastest. It returns how many of the records were whole.
func (n *reader) readAcross(count int) (_ int, err error) {
	inner, elements := n.squeezed(), n.boards*n.elements
	if n.records > 1 {
		inner = inner[1:]
	}
	n.run = slices.Grow(n.run[:0], count*n.width)
	for element := range elements {
		reversed := 0
		for rest, i := element, len(inner)-1; i >= 0; rest, i = rest/inner[i], i-1 {
			reversed = reversed*inner[i] + rest%inner[i]
		}
		run := n.run[:count*n.width]
		offset := (int64(reversed)*int64(n.records) + int64(n.done)) * int64(n.width)
		if length, cause := n.whole.ReadAt(run, offset); length < len(run) {
			count, err = length/n.width, cause
		}
		for record := range count {
			copy(n.block[(record*elements+element)*n.width:], run[record*n.width:][:n.width])
		}
	}
	return count, err
}
