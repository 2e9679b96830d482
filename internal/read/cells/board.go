package cells

import (
	"fmt"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// Options are what is known of boards before their cells are read.
type Options struct {
	Shape   *grid.Shape // the user's boxes
	Symbols *Alphabet   // the user's symbols
	Jigsaw  bool        // a word of twice a board's length is its cells and its regions

	Usual      *Alphabet // that of the boards around, or of the puzzle that this one answers
	IsExpected bool      // it stands in a column of boards, or is an answer
}

// FixedSize returns the size that the user has asked for, or 0.
func (o *Options) FixedSize() int {
	if o.Shape != nil {
		return o.Shape.Size()
	}
	return o.Symbols.Size()
}

// Boxes returns the boxes of a board that does not show its own.
func (o *Options) Boxes(size int) grid.Shape {
	if o.Shape != nil && o.Shape.Size() == size {
		return *o.Shape
	}
	shape, _ := grid.VariantShape(size) // callers pass only the sizes that boards have
	return shape
}

// RefuseOtherSize makes a board malformed if the user has asked for another size.
func (o *Options) RefuseOtherSize(f *Found) {
	if size := o.FixedSize(); size != 0 && f.Whole() && size != f.Size() {
		f.Fail(f.At, "the board is %dx%[1]d, but %dx%[2]d was asked for", f.Size(), size)
	}
}

// Layout is how a board's cells are arranged. Its value is its name in a summary.
type Layout string

// The layouts.
const (
	Line  Layout = "lines" // all on one line, without brackets
	Grid  Layout = "grid"
	Array Layout = "array"
)

// Found is a board, or what may be left of one.
type Found struct {
	Board    grid.Board
	Fault    *Fault // why there is no board
	Alphabet *Alphabet
	Layout   Layout
	Likeness

	At, End   int   // the positions of the first cell, and after the last
	Positions []int // of each cell; nil if they are adjacent or not known
	Adjacent  bool

	Variant *Variant // nil in the formats that have only cells
}

// Variant is what comes with a board in a format that has rules.
type Variant struct {
	Format     string
	Rules      *rules.Rules // nil if they are the classic ones
	Answer     *Found
	NotChecked []record.Note
}

// Fault is a problem at a position in the input.
type Fault struct {
	At       int
	Message  string
	Remedies []record.Remedy
}

// Size returns the side of the board, or of the one that it is nearly.
func (f *Found) Size() int { return f.Alphabet.Size() }

// Whole reports whether there is a board.
func (f *Found) Whole() bool { return f.Fault == nil }

// IsFull reports whether there is a board, and it has no blank.
func (f *Found) IsFull() bool { return f.Whole() && f.Blanks == 0 }

// Fail gives the reason why there is no board.
func (f *Found) Fail(at int, format string, args ...any) {
	f.Board, f.Fault = grid.Board{}, &Fault{At: at, Message: fmt.Sprintf(format, args...)}
}

// Missing returns what stands for a board that is not there.
func Missing(at int, format string, args ...any) Found {
	f := Found{At: at, End: at, Layout: Line}
	f.Fail(at, format, args...)
	return f
}

// Refused returns what stands for a puzzle in a form that is known and not read.
func Refused(at int, hint string) Found {
	f := Missing(at, "%s", hint)
	f.IsRefused = true
	return f
}

// Move adds an offset to each position.
func (f *Found) Move(offset int) { f.Relocate(func(at int) int { return at + offset }) }

// Pin puts every cell at one position, for text whose bytes are not those of the input.
func (f *Found) Pin(at int) {
	f.Positions, f.Adjacent = nil, false
	f.Relocate(func(int) int { return at })
}

// Relocate changes each position.
func (f *Found) Relocate(to func(int) int) {
	f.At, f.End = to(f.At), to(f.End)
	for i, at := range f.Positions {
		f.Positions[i] = to(at)
	}
	if f.Fault != nil {
		f.Fault.At = to(f.Fault.At)
	}
	if f.Variant != nil && f.Variant.Answer != nil {
		f.Variant.Answer.Relocate(to)
	}
}
