package layout

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// stencil is the fast path for grids and arrays. It is cut from the text of one
// board that was read the long way, with all that stands between it and the
// next. Text that differs from it only in the holes is another board.
type stencil struct {
	places []Place // of the cells of the board to cut it from

	text, mask    []byte // the mask is 0 at the holes
	cells, digits []int  // holes for a cell, and for a digit of a title
	lines         int    // line ends in the text
	lastLine      int    // the offset after the last of them
}

func (s *stencil) note(places []Place) { s.places = append(s.places[:0], places...) }

// cut makes the stencil from text that begins at start and holds the noted
// places. It fails unless each of those has one plain byte.
func (s *stencil) cut(a *alphabet, text []byte, start Place) bool {
	if len(s.places) != a.cells || s.places[0].Line < start.Line || len(text) < a.cells {
		return false
	}
	s.cells, s.digits = s.cells[:0], s.digits[:0]
	origin := 1 - start.Column
	for s.lines, s.lastLine = 0, 0; ; s.lines++ {
		end, next := lineEnd(text, s.lastLine, true)
		for len(s.cells) < a.cells && s.places[len(s.cells)].Line == start.Line+s.lines {
			at := origin + s.places[len(s.cells)].Column - 1
			if at < 0 || at >= end || a.plain[text[at]] == 0 {
				return false
			}
			s.cells = append(s.cells, at)
		}
		if end == len(text) {
			break
		}
		s.lastLine, origin = next, next
	}
	s.text, s.mask = append(s.text[:0], text...), append(s.mask[:0], text...)
	for at := range s.mask {
		s.mask[at] = 0xFF
	}
	for _, at := range s.cells {
		s.mask[at] = 0
	}
	// A byte that is only part of its cell, as in "10" or "5.0", cannot be swapped freely.
	joins := func(at int) bool {
		return 0 <= at && at < len(text) && s.mask[at] != 0 && classOf[text[at]]&wordClass != 0
	}
	return len(s.cells) == a.cells && !slices.ContainsFunc(s.cells, func(at int) bool { return joins(at-1) || joins(at+1) })
}

// freeTitles lets the numbers after the last row differ, as in "Grid 01".
func (s *stencil) freeTitles() {
	end, _ := lineEnd(s.text, s.cells[len(s.cells)-1], true)
	for at := end; at < len(s.text); at++ {
		if classOf[s.text[at]]&digitClass != 0 {
			s.mask[at], s.digits = 0, append(s.digits, at)
		}
	}
}

// read returns the board at the start of text, if the text fits and the board is valid.
func (s *stencil) read(a *alphabet, shape grid.Shape, text []byte) (board grid.Board, ok bool) {
	if len(text) < len(s.text) {
		return board, false
	}
	var differing uint64
	for next := 0; next < len(s.text); next += 8 {
		at := min(next, len(s.text)-8)
		differing |= (binary.LittleEndian.Uint64(text[at:]) ^ binary.LittleEndian.Uint64(s.text[at:])) & binary.LittleEndian.Uint64(s.mask[at:])
	}
	if differing != 0 || slices.ContainsFunc(s.digits, func(at int) bool { return classOf[text[at]]&digitClass == 0 }) {
		return board, false
	}
	cells, plain := make([]byte, len(s.cells)), &a.plain
	for i, at := range s.cells {
		cells[i] = plain[text[at]]
	}
	if bytes.IndexByte(cells, 0) >= 0 {
		return board, false
	}
	board = grid.NewBoard(shape, freeze(cells))
	return board, board.Valid()
}

// repeat adds the boards at the start of text, which follows the stencil's own
// and whose record is the latest. It leaves the last few for the long way, since
// what comes after them may change their meaning, and returns how many it added.
func (s *stencil) repeat(text []byte, leave, skipped int, out *Batch) (count int) {
	before := len(out.Records)
	e := out.Records[before-1].Puzzle
	if s.lines > 0 && s.cells[0] < first(lineEnd(s.text, 0, true)) {
		e.Column = len(s.text) - s.lastLine + s.cells[0] + 1 // it starts on the line where the one before ends
	}
	for {
		var ok bool
		if e.Board, ok = s.read(e.alphabet, e.Board.Shape(), text); !ok {
			break
		}
		if e.Line += s.lines; s.lines == 0 {
			e.Column += len(s.text)
		}
		out.add(e, nil)
		text = text[len(s.text):]
	}
	count = max(len(out.Records)-before-leave, 0)
	out.Records, out.Skipped = out.Records[:before+count], out.Skipped+count*skipped
	return count
}

// bookmark is how far a reader had come at some offset of its current text.
type bookmark struct {
	offset, records, skipped int
	place                    Place
}

func (b *Batch) bookmark(offset int, place Place) bookmark {
	return bookmark{offset, len(b.Records), b.Skipped, place}
}

// isOneBoardSince reports whether all that the batch has gained is the noted board, valid and alone.
func (s *stencil) isOneBoardSince(from bookmark, out *Batch) bool {
	if len(out.Records) != from.records+1 || from.records < 0 || len(s.places) == 0 {
		return false
	}
	record := &out.Records[from.records]
	return record.Answer == nil && record.Puzzle.Problem == nil && record.Puzzle.places == nil && record.Puzzle.Place == s.places[0]
}
