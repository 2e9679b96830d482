package text

import (
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
)

// held is the last record, while the next candidate could still be its answer.
type held struct {
	isSet  bool
	puzzle cells.Found
	lines  record.Range
	span   *record.Span // of those lines
	above  int          // the start of the lines above them
}

func (r *Reader) hold(f *cells.Found, b *block) {
	if r.held.lines != b.Range {
		r.held.span = r.spanOf(b)
	}
	r.held = held{true, *f, b.Range, r.held.span, r.above[1].Start}
}

// release hands on the held record, with an answer unless that is nil.
func (r *Reader) release(answer *cells.Found) {
	h := &r.held
	if answer != nil && answer.At >= h.lines.End {
		h.span = nil
	}
	if h.isSet {
		h.isSet = false
		r.Board(&h.puzzle, answer, h.span)
	}
}

// longestBetween bounds the text around a puzzle and its answer in their brackets.
const longestBetween = 200

// depth returns how many more brackets a text opens than it closes.
func depth(text string) (opened int) {
	for _, b := range []byte(text) {
		switch usualClasses[b] {
		case opener:
			opened++
		case closer:
			opened--
		}
	}
	return opened
}

// mayPair reports whether the held puzzle is the first thing in some brackets, and nothing but a comma and a key follow it up to an offset.
func (r *Reader) mayPair(end int) bool {
	const items = ",0123456789"
	puzzle := &r.held.puzzle
	before := r.source.Text(max(r.held.above, puzzle.At-longestBetween), puzzle.At)
	after := r.source.Text(puzzle.End, end)
	comma := strings.LastIndexByte(after, ',')
	if len(after) > longestBetween || strings.ContainsAny(after, items[1:]) || comma < 0 && strings.ContainsFunc(after, unicode.IsLetter) {
		return false
	}
	return depth(before[strings.LastIndexAny(before, items)+1:])+min(depth(after[:comma+1]), depth(after)) > 0
}

// answers reports whether a candidate is a full grid, or what is left of one, that answers the held puzzle.
// They must share a line, or brackets that hold nothing else but their keys.
func (r *Reader) answers(f *cells.Found, b *block) bool {
	h := &r.held
	if !h.isSet || h.puzzle.Blanks == 0 || f.Blanks > 0 || f.IsRefused || f.HasAllCells && h.puzzle.Whole() && f.Size() != h.puzzle.Size() {
		return false
	}
	if b.Range == h.lines || !f.HasAllCells || !r.mayPair(f.At) {
		return b.Range == h.lines
	}
	between := r.source.Text(h.puzzle.End, f.At)
	key, end := between[strings.LastIndexByte(between, ',')+1:], f.End
	for r.source.Has(end) && end < f.End+longestBetween && strings.Contains(" \t\r\n,\"'`]})", r.source.From(end)[:1]) {
		end++
	}
	return key != between && !strings.Contains(key, "}") && depth(key)+depth(r.source.Text(f.End, end)) < 0
}
