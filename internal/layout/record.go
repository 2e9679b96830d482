// Package layout turns plain text into records: boards with their places in the
// input, or the reasons why they could not be read.
//
// There are three readers, for lines and tables, for grids and for arrays. They
// share one notion of a cell (alphabet.go). [Open] picks a reader and a size by
// trying them on the start of the input (detect.go).
package layout

import (
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku/internal/grid"
)

// MaxRecord is the length in bytes of the longest record that is read.
const MaxRecord = 1 << 20

// Place is a position in the input. Both count from 1; columns count bytes.
type Place struct{ Line, Column int }

// Problem is why a record is malformed.
type Problem struct {
	Place
	Message string
}

// Entry is a board as it was read, or the problem that prevented that.
type Entry struct {
	Board   grid.Board
	Problem *Problem
	Place   // of the first cell

	places   []Place // of each cell, with lines counted from the first; only kept where a finding may need them
	alphabet *alphabet
	adjacent bool // the cells are consecutive bytes
	numerals bool // digits above 9 were written as numbers

	// For detection:
	height int32 // lines after the first
	fit    int32 // for a malformed entry, about how many cells of a board it had
}

// PlaceOf returns where a cell was written, or else where the board starts.
func (e *Entry) PlaceOf(cell int) Place {
	switch {
	case e.adjacent:
		return Place{e.Line, e.Column + cell}
	case e.places != nil:
		return Place{e.Line + e.places[cell].Line, e.places[cell].Column}
	}
	return e.Place
}

// Symbol returns a digit as the input writes it.
func (e *Entry) Symbol(digit int) string {
	switch {
	case e.alphabet == nil:
		return grid.Symbols[digit : digit+1]
	case e.numerals:
		return strconv.Itoa(digit - 1 + e.alphabet.firstNumber)
	}
	return e.alphabet.symbols[digit-1]
}

const emptyLine = "the line is empty"

// IsEmptyLine reports whether the entry is malformed only for being an empty line.
func (e *Entry) IsEmptyLine() bool { return e.Problem != nil && e.Problem.Message == emptyLine }

// moveTo puts an entry that was read from a piece of text at that piece's place.
func (e *Entry) moveTo(start Place) {
	move := func(p *Place) {
		if p.Line == 1 {
			p.Column += start.Column - 1
		}
		p.Line += start.Line - 1
	}
	for i := range e.places {
		if e.Line+e.places[i].Line == 1 {
			e.places[i].Column += start.Column - 1
		}
	}
	move(&e.Place)
	if e.Problem != nil {
		move(&e.Problem.Place)
	}
}

func malformed(at Place, format string, args ...any) Entry {
	return Entry{Place: at, Problem: &Problem{at, fmt.Sprintf(format, args...)}}
}

func tooLong(line int) Entry {
	return malformed(Place{line, 1}, "the line is longer than 1 MiB, the limit for one record")
}

// Record is a puzzle and, if the input gives one, its answer.
type Record struct {
	Number int // from 1
	Puzzle Entry
	Answer *Entry
}

// Batch is what a stretch of input held. Its records count lines and records
// from the start of the batch, until a [Cursor] has passed over it.
type Batch struct {
	Records []Record
	Skipped int // lines of text that held no record

	// Records that the kernel proved to pass are counted here instead of listed.
	Passed, PassedAnswers int

	lines int
}

// Reset empties the batch for reuse.
func (b *Batch) Reset() { *b = Batch{Records: b.Records[:0]} }

// Full reports whether the batch has as many records as should wait in memory.
func (b *Batch) Full() bool { return len(b.Records) >= 4096 }

func (b *Batch) add(puzzle Entry, answer *Entry) {
	if puzzle.Problem != nil {
		answer = nil
	}
	b.Records = append(b.Records, Record{len(b.Records) + b.Passed + 1, puzzle, answer})
}

// Cursor is how far into an input its batches have come.
type Cursor struct{ lines, records int }

// Advance renumbers the next batch from the start of the input.
func (c *Cursor) Advance(b *Batch) {
	start := Place{c.lines + 1, 1}
	for i := range b.Records {
		record := &b.Records[i]
		record.Number += c.records
		record.Puzzle.moveTo(start)
		if record.Answer != nil {
			record.Answer.moveTo(start)
		}
	}
	c.lines += b.lines
	c.records += len(b.Records) + b.Passed
}

// reader is what the three readers have in common. It appends the records in
// text to out, and returns how many bytes it used; the caller offers the rest
// again with more. With final set, no record goes on past the text.
type reader interface {
	read(text []byte, final bool, out *Batch) (used int, err error)
}
