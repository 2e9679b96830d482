package layout

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// fieldReader reads text that should be exactly one board: a word, a table's
// field or a string. Places count from the start of that text.
type fieldReader struct {
	*alphabet
	nested bool // this reader serves a field already, so it looks no deeper

	fold   folded
	list   cellList
	inner  Batch
	arrays *arrayReader
	grids  *gridReader
}

func (f *fieldReader) read(text []byte) Entry {
	if e, ok := f.plainBoard(text); ok {
		return e
	}
	if len(text) == 0 {
		return malformed(Place{1, 1}, "the field is empty")
	}
	if !f.nested && len(text) > f.cells {
		if e, ok := f.readLayout(text); ok {
			return e
		}
	}
	return f.readCells(text)
}

// readLayout reads a field that holds an array or a grid, and nothing besides.
func (f *fieldReader) readLayout(text []byte) (Entry, bool) {
	var r reader
	switch {
	case bytes.ContainsAny(text, "[{("):
		if f.arrays == nil {
			f.arrays = newArrayReader(f.alphabet, keyPlan{}, false)
			f.arrays.fields.nested = true
		}
		r = f.arrays.restart()
	case classesIn(text)&(spaceClass|delimiterClass|barClass) != 0 || bytes.ContainsAny(text, "\r\n"):
		if f.grids == nil {
			f.grids = newGridReader(f.alphabet, false)
		}
		r = f.grids.restart()
	default:
		return Entry{}, false
	}
	f.inner.Reset()
	_, err := r.read(text, true, &f.inner)
	if err != nil || len(f.inner.Records) != 1 || f.inner.Skipped > 0 || f.inner.Records[0].Answer != nil {
		return Entry{}, false
	}
	return f.inner.Records[0].Puzzle, true
}

// readCells reads cells that follow each other, and says what is wrong if they make no board.
func (f *fieldReader) readCells(text []byte) Entry {
	shape, start := f.shapePrefix(text)
	f.fold.set(text[start:], classesIn(text), f.alphabet)
	f.list.truncate(0)
	cells, good := f.fold.text, 0
	for i, b := range cells {
		if f.marks[b] != foreign {
			good++
		}
		if i <= 2*f.cells {
			source := f.fold.original(span{i, i + 1})
			f.list.addToken(f.marks[b], Place{1, start + source.start + 1}, source.of(f.fold.source))
		}
	}
	if len(cells) == f.cells {
		return f.list.entry(f.alphabet, shape, f.list.marks, f.list.places, true)
	}

	here := Place{1, 1}
	var e Entry
	switch bad := slices.Index(f.list.marks, foreign); {
	case isScientific(text):
		e = malformed(here, "%s is what a spreadsheet makes of a board, in scientific notation; its digits are lost, so export the column again as text", quote(string(text)))
		if e.fit = int32(f.size); bytes.HasSuffix(text, fmt.Append(nil, "+", f.cells-1)) {
			e.fit = int32(f.cells) // it had as many digits as a board
		}
		return e
	case len(cells) == 729 && f.size == 9 && good == len(cells):
		e = malformed(here, "729 characters look like pencil marks, which are not read")
		e.fit = int32(f.cells)
		return e
	case good*2 < len(cells):
		return malformed(here, "%s is not a board", quote(string(text)))
	case bad >= 0:
		e = Entry{Place: here, Problem: f.list.strayProblem(f.alphabet, foreign, f.list.places[bad])}
	default:
		e = malformed(here, "found %s, but a %s board has %d", plural(len(cells), "cell"), shape.Dimensions(), f.cells)
		if short := f.cells - len(cells); short > 0 && short <= 2*f.size && lostZeros(text) {
			e.Problem.Message += "; a spreadsheet may have dropped leading zeros"
		}
	}
	e.fit = fitOf(good, len(cells), f.cells)
	return e
}

// shapePrefix reads the "3x2:" that the text form puts before unusual boxes.
func (a *alphabet) shapePrefix(text []byte) (shape grid.Shape, length int) {
	if len(text) > 4 && text[3] == ':' {
		if shape, err := grid.ParseShape(string(text[:3])); err == nil && shape.Size() == a.size {
			return shape, 4
		}
	}
	return a.shape, 0
}

// isScientific recognises numbers like 4.30021E+78, with a point or a comma.
func isScientific(text []byte) bool {
	if len(text) > 32 {
		return false
	}
	mantissa, exponent, _ := strings.Cut(strings.ToUpper(string(text)), "E+")
	return len(exponent) >= 2 && mantissa != "" && strings.Trim(mantissa+exponent, "0123456789.,") == ""
}

func lostZeros(text []byte) bool {
	return text[0] != '0' && bytes.IndexByte(text, '0') > 0 && len(bytes.Trim(text, "0123456789")) == 0
}

// cellShare counts the bytes of folded text that could be cells. Without a
// digit among them, marks such as dashes are only a rule.
func (a *alphabet) cellShare(text []byte) (good int) {
	var used markSet
	for _, b := range text {
		if m := a.marks[b]; m != foreign {
			good++
			used |= 1 << m
		}
	}
	if used&(digitMarks|usualBlanks) == 0 {
		return 0
	}
	return good
}

// looksLikeBoard reports whether folded text is a board or most of one.
func (a *alphabet) looksLikeBoard(text []byte) bool {
	return len(text) >= a.cells/2 && a.cellShare(text)*100 >= len(text)*85
}
