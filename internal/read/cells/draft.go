package cells

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
)

// Draft is cells that may make a board.
type Draft struct {
	Codes []byte
	At    []int // the position of each
	Rows  []int // the number of cells in each row, if they are written in rows
	Shape grid.Shape

	// Set by Weigh.
	Likeness
	alphabet *Alphabet
	digits   []uint8
	board    grid.Board // if it has all its cells
	ragged   int        // the first row that is too long or too short, or -1
	stray    int        // the first cell that is neither a digit nor the board's blank, or -1
}

// Clear empties the draft for reuse.
func (d *Draft) Clear() {
	d.Codes, d.At, d.Rows, d.Likeness = d.Codes[:0], d.At[:0], d.Rows[:0], Likeness{}
}

// Add appends a cell.
func (d *Draft) Add(code byte, at int) { d.Codes, d.At = append(d.Codes, code), append(d.At, at) }

// AddWord appends a cell for each byte.
func (d *Draft) AddWord(word string, at int) {
	positions := d.At
	for i := range len(word) {
		positions = append(positions, at+i)
	}
	d.Codes, d.At = append(d.Codes, word...), positions
}

// Keep deletes all but the first cells.
func (d *Draft) Keep(count int) { d.Codes, d.At = d.Codes[:count], d.At[:count] }

// MostlyFits reports whether most rows have so many cells.
func (d *Draft) MostlyFits(size int) bool {
	fitting := 0
	for _, length := range d.Rows {
		if length == size {
			fitting++
		}
	}
	return fitting*2 > len(d.Rows)
}

// TakeRows returns the size that most rows are as long as. If there is none, they are no rows, and it returns the one that is given.
func (d *Draft) TakeRows(otherwise int) (size int) {
	for _, size := range grid.Sizes {
		if len(d.Rows) > 2 && len(d.Rows) <= size+size/2 && d.MostlyFits(size) {
			return size
		}
	}
	d.Rows = d.Rows[:0]
	return otherwise
}

// SizeFor returns the size that some cells are most likely meant for.
func (o *Options) SizeFor(codes []byte) int {
	usual := cmp.Or(o.FixedSize(), o.Usual.Size(), 9)
	for _, size := range [...]int{SizeOf(len(codes)), usual, 9, 12, 16, 25} {
		if isNear(len(codes), size) && (size <= max(usual, 9) || size*size == len(codes) || slices.Max(codes) > '9') {
			return size
		}
	}
	return usual
}

// Make returns the board of a draft that has been weighed, or says what is wrong with it.
// The function gives the text that a cell is written as, by its index.
func (o *Options) Make(d *Draft, layout Layout, written func(cell int) string) Found {
	last, size := len(d.At)-1, d.Shape.Size()
	f := Found{Alphabet: d.alphabet, Layout: layout, Likeness: d.Likeness, At: d.At[0], End: d.At[last] + 1}
	switch {
	case d.IsRefused:
		f.Fail(f.At, "this looks like a grid of pencil marks, which is not read; keep only the clues")
	case d.ragged >= 0:
		f.Fail(d.At[min(d.ragged*size, last)], "row %d has %s, but a %dx%[3]d board has %[3]d in a row", d.ragged+1, record.Plural(d.Rows[d.ragged], "cell"), size)
	case len(d.Rows) > 0 && len(d.Rows) != size:
		f.Fail(f.At, "the grid has %s, but a %dx%[2]d board has %[2]d", record.Plural(len(d.Rows), "row"), size)
	case d.Cells != size*size:
		f.Miscount(size)
	case d.stray >= 0:
		f.Fail(d.At[d.stray], "%s is not a cell: want %s to %s, or the board's one kind of blank", record.Quote(written(d.stray)), d.alphabet.Names[0], d.alphabet.Names[size-1])
	default:
		f.Board, f.Adjacent = d.board, f.End-f.At == d.Cells
		if !f.Adjacent {
			f.Positions = slices.Clone(d.At)
		}
		o.RefuseOtherSize(&f)
	}
	return f
}

// Miscount says that there are too few or too many cells for a board of some size.
func (f *Found) Miscount(size int) {
	f.Fail(f.At, "found %s, but a %dx%[2]d board has %d", record.Plural(f.Cells, "cell"), size, size*size)
}

// ReadWord reads a text with a code for each cell, of which a foreign one is written as some other text. The draft is scratch space.
func (o *Options) ReadWord(d *Draft, word, foreign string) Found {
	d.Clear()
	d.AddWord(word, 0)
	o.Weigh(d, o.Boxes(o.SizeFor(d.Codes)))
	return o.Make(d, Line, func(cell int) string { return cmp.Or(foreign, word[cell:cell+1]) })
}
