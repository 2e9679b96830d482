package read

import (
	"encoding/binary"
	"slices"
	"strings"
	"unsafe"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// template is the text of one record, from the end of the record before, with holes
// for its cells and for fields that cannot hold a board. Text that differs from it
// only in the holes is read by the general reader in the same way.
type template struct {
	steps  []step
	boards []boardHoles

	mode                   mode
	reading                record.Reading
	lines, column, skipped int
	options                cells.Options

	isBareLine, isGrid, isSparse bool
}

// step is up to eight bytes that must match where its mask is set, and then a hole.
type step struct {
	mask, want uint64
	length     int
	hole       hole
}

type hole struct {
	start, end int // in the text that the template was cut from
	kind       holeKind
	board      int        // 0 for the puzzle, and 1 for the answer
	allowed    *[256]bool // the bytes of a field
	least      int        // of a field's length
	harmless   int        // a field shorter than this need not be looked at
}

type holeKind uint8

const (
	noHole    holeKind = iota
	boardHole          // a board's first cell; the others are masked out of the steps, or follow at once
	emptyOrDigit
	fieldHole
)

type boardHoles struct {
	offsets []int // of each cell from the first; nil if they are adjacent
	line    int
}

// match is where a record's boards are.
type match struct {
	end    int
	starts [2]int
	cells  [2]*[kernel.Cells]byte
	copies [2][kernel.Cells]byte
}

// match reports whether the record at an offset fits the template and passes.
func (t *template) match(source []byte, at int, m *match) bool {
	if !t.fits(source, at, m) {
		return false
	}
	for i, b := range t.boards {
		switch cells := source[m.starts[i]:]; {
		case t.isSparse:
			m.cells[i] = &m.copies[i]
		case b.offsets == nil:
			m.cells[i] = (*[kernel.Cells]byte)(cells)
		default:
			m.cells[i] = &m.copies[i]
			for cell, offset := range (*[kernel.Cells]int)(b.offsets) {
				m.copies[i][cell] = cells[offset]
			}
		}
	}
	if len(t.boards) == 2 {
		return kernel.Solves(m.cells[0], m.cells[1])
	}
	// A first row that counts may be labels, and a grid of empty fields is padding.
	if first := string(m.cells[0][:9]); t.isGrid && (first == "123456789" || first == "012345678" || t.isSparse && strings.Trim(string(m.cells[0][:]), ".") == "") {
		return false
	}
	return kernel.Valid(m.cells[0])
}

// fits reports whether the text at an offset has the template's shape.
func (t *template) fits(source []byte, at int, m *match) bool {
	cell := 0
	for i := range t.steps {
		s := &t.steps[i]
		if at+8+kernel.Cells >= len(source) || binary.LittleEndian.Uint64(source[at:])&s.mask != s.want {
			return false
		}
		at += s.length
		switch h := &s.hole; h.kind {
		case boardHole:
			m.starts[h.board] = at
			at += h.end - h.start
		case emptyOrDigit:
			code, length := source[at], 1
			if code-'1' > 8 {
				code, length = '.', 0
			}
			m.copies[0][cell], cell, at = code, cell+1, at+length
		case fieldHole:
			length := 0
			for field := source[at:][:kernel.Cells]; length < len(field) && h.allowed[field[length]]; {
				length++
			}
			if length < h.least || length >= h.harmless && (h.harmless < cells.Fewest || t.options.MayHoldBoard(unsafe.String(&source[at], length))) {
				return false
			}
			at += length
		}
	}
	m.end = at
	return true
}

func bytesExcept(marks string) (allowed *[256]bool) {
	allowed = new([256]bool)
	for b := byte(' '); b <= '~'; b++ {
		allowed[b] = strings.IndexByte(marks, b) < 0
	}
	return allowed
}

func bytesOf(members string) (allowed *[256]bool) {
	allowed = new([256]bool)
	for _, b := range []byte(members) {
		allowed[b] = true
	}
	return allowed
}

// newTemplate cuts a template from the record that ends at an offset, or returns nil if it is not of a plain kind.
func (r *reader) newTemplate(end int) *template {
	f := &r.fast
	source := r.text[:end]
	t := &template{mode: r.mode, reading: f.reading, lines: r.lines - f.before.lines, column: r.column, skipped: f.skipped, options: r.cells}
	t.reading.PuzzleColumn, t.reading.AnswerColumn = strings.Clone(t.reading.PuzzleColumn), strings.Clone(t.reading.AnswerColumn)
	const longest = 4096
	if len(f.boards) == 0 || len(f.boards) > 2 || end-f.start > longest || t.lines != strings.Count(source[f.start:], "\n") || t.lines > 0 && f.before.column != r.column ||
		r.cells.Symbols != nil || r.Frames && f.start != r.frame.start {
		return nil
	}
	holes := r.titleHoles(f.start, r.frame.start)
	masked := []byte(source[f.start:])
	for i := range f.boards {
		more, ok := t.boardHoles(source, &f.boards[i], masked, f.start)
		if !ok || t.boards[i].offsets != nil && r.AllPlaces {
			return nil
		}
		holes = append(holes, more...)
		t.boards[i].line = strings.Count(source[f.start:f.boards[i].At], "\n")
	}
	t.isGrid = f.columns == nil && f.boards[0].Layout == cells.Grid
	switch {
	case t.isSparse && (!t.isGrid || f.start == r.frame.start || r.AllPlaces), f.columns != nil && (f.row == nil || f.columns.IsChat()):
		return nil
	case f.columns != nil:
		holes = r.fieldHoles(holes, f.row)
	case f.boards[0].Adjacent:
		holes = r.wordHoles(holes, end)
	}
	slices.SortStableFunc(holes, func(a, b hole) int { return a.start - b.start })
	at := f.start
	for _, h := range append(holes, hole{start: end, end: end}) {
		if h.start < at {
			return nil
		}
		t.addSteps(masked[at-f.start:h.start-f.start], h)
		at = h.end
	}
	t.isBareLine = len(holes) == 1 && holes[0].start == f.start && (source[holes[0].end:] == "\n" || source[holes[0].end:] == "\r\n")
	return t
}

// boardHoles returns the holes for a board's cells, and clears in masked those that steps pass over.
func (t *template) boardHoles(source string, b *cells.Found, masked []byte, start int) (holes []hole, ok bool) {
	first := hole{kind: boardHole, board: len(t.boards), start: b.At, end: b.At}
	if !b.Whole() || b.Size() != 9 || b.Positions == nil && !b.Adjacent {
		return nil, false
	}
	if b.Adjacent {
		first.end += kernel.Cells
		t.boards = append(t.boards, boardHoles{})
		return []hole{first}, strings.Trim(source[first.start:first.end], "0123456789.") == ""
	}
	holes = []hole{first}
	var offsets []int
	for cell, at := range b.Positions {
		h := hole{kind: emptyOrDigit, start: at, end: at}
		switch isWritten := at < len(source) && plainCell[source[at]] != 0; {
		case isWritten && plainCell[source[at]] == b.Board.Cells()[cell]:
			h.end++
		case isWritten || at == len(source) || strings.IndexByte(",;\t\r\n", source[at]) < 0:
			return nil, false
		default:
			t.isSparse = true
		}
		holes, offsets = append(holes, h), append(offsets, at-b.At)
	}
	t.boards = append(t.boards, boardHoles{offsets: offsets})
	if t.isSparse {
		return holes, !strings.ContainsAny(source[b.At:], "0. ")
	}
	for _, at := range b.Positions {
		masked[at-start] = 0
	}
	// A byte that is only part of its cell, as in "5.0", cannot be swapped freely.
	isJoined := func(at int) bool {
		return at >= start && at < len(source) && masked[at-start] != 0 && strings.IndexByte(" \t\r\n,;|[]{}()\"'", source[at]) < 0
	}
	return holes[:1], !slices.ContainsFunc(b.Positions, func(at int) bool { return isJoined(at-1) || isJoined(at+1) })
}

// addSteps adds the steps that match some text, in which 0 matches any byte, and then a hole.
func (t *template) addSteps(literal []byte, h hole) {
	for {
		s := step{length: min(len(literal), 8)}
		for i, b := range literal[:s.length] {
			if b != 0 {
				s.mask, s.want = s.mask|0xFF<<(8*i), s.want|uint64(b)<<(8*i)
			}
		}
		if literal = literal[s.length:]; len(literal) == 0 {
			s.hole = h
			t.steps = append(t.steps, s)
			return
		}
		t.steps = append(t.steps, s)
	}
}

// addField appends a hole for a field, if the template's own text has only such bytes there.
func (r *reader) addField(holes []hole, h hole) []hole {
	if h.end-h.start < h.least || slices.ContainsFunc([]byte(r.text[h.start:h.end]), func(b byte) bool { return !h.allowed[b] }) || h.end == len(r.text) || h.allowed[r.text[h.end]] {
		return holes
	}
	h.kind = fieldHole
	return append(holes, h)
}

// titleHoles lets the number that ends a title differ, as in "Grid 01".
func (r *reader) titleHoles(start, end int) (holes []hole) {
	for line := range strings.Lines(r.text[start:end]) {
		title := strings.TrimRight(line, "\r\n")
		if words := strings.TrimRight(title, "0123456789"); len(words) > 3 && !strings.ContainsAny(words, "0123456789:=\"'([{,;|\t") && strings.HasSuffix(words, " ") && strings.ToUpper(words) != words && strings.ToLower(words) != words {
			holes = r.addField(holes, hole{start: start + len(words), end: start + len(title), allowed: bytesOf("0123456789"), least: 1, harmless: 10})
		}
		start += len(line)
	}
	return holes
}

// wordHoles lets the words before and after a line's boards differ. The mark next to a board must stay.
func (r *reader) wordHoles(holes []hole, end int) []hole {
	boards := r.fast.boards
	first, last := min(boards[0].At, boards[len(boards)-1].At), max(boards[0].At, boards[len(boards)-1].At)+kernel.Cells
	if r.rows.isStrict() || r.inCSV {
		return holes
	}
	if first > r.frame.start+1 {
		holes = r.addField(holes, hole{start: r.frame.start, end: first - 1, allowed: bytesExcept(" !\"#$%&'()+,/:;<=>@[\\]^`{|}~?"), least: 1, harmless: cells.Fewest})
	}
	if lineEnd := len(strings.TrimRight(r.text[:end], "\r\n")); last < lineEnd {
		holes = r.addField(holes, hole{start: last + 1, end: lineEnd, allowed: bytesExcept("([{+"), harmless: cells.Half - 4})
	}
	return holes
}

// fieldHoles lets the values of a row differ, but for those that hold its boards.
func (r *reader) fieldHoles(holes []hole, v *value.Value) []hole {
	if slices.Contains(r.fast.chosen, v) {
		return holes
	}
	for i := range v.Items {
		holes = r.fieldHoles(holes, &v.Items[i])
	}
	if v.IsContainer() || !v.Verbatim {
		return holes
	}
	h := hole{start: v.At, end: v.At + len(v.Text), harmless: cells.Fewest}
	// Without "+", no field is what a spreadsheet makes of a board.
	switch quoted := v.At > 0 && r.text[v.At-1] == '"'; {
	case r.fast.columns.Watched != nil && (quoted || v.Kind != value.Number):
		return holes
	case quoted:
		h.allowed = bytesExcept(`"\+`)
	case r.inCSV && r.fast.columns.Watched == nil:
		h.allowed = bytesExcept("\"`+" + string(r.plan.csv.delimiter))
	default:
		h.allowed, h.least = bytesOf("0123456789.-"), 1
	}
	return r.addField(holes, h)
}
