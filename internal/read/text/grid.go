package text

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
)

// widestGap is the most lines between two rows of one grid.
const widestGap = 3

// longestLabel is the cells that a row's label can seem to be, as in R10.
const longestLabel = 3

// row is a line that is about a row of a board.
type row struct {
	*line
	index      int // among the lines that the scanner looks ahead at
	gap        int // the lines between it and the row above, or the brackets that close there
	start, end int // of its cells in the draft
}

// scanGrid reads the grid that starts on the next line into s.best, and returns how many lines it takes, or 0.
func (s *Scanner) scanGrid(first *line) (lines int) {
	isRule := func(index int) bool { return s.lexed(index) != nil && s.lexed(index).isRule(false) }
	if !first.isWritten && (first.isRule(true) || strings.Contains(first.text, "|") && isRule(1) && !isRule(3)) {
		return 0 // a border, or the empty header of a Markdown table
	}
	s.best.Clear()
	isAboveGrid, marks := false, first.hasMarks
	s.sawMarks, s.sawLetters = marks, first.sizes[lettered] > first.sizes[plain]
	for _, w := range [...]way{{marks: marks}, {marks: !marks}, {marks: marks, most: lettered}, {marks: !marks, most: lettered}} {
		if w.marks != marks && !s.sawMarks || w.most == lettered && !s.sawLetters {
			continue
		}
		for _, w.byCharacters = range splitsFor(first.longest[w.most]) {
			for _, size := range s.sizesFor(first, w) {
				rows, isTitle := s.gatherRows(w, size)
				if isTitle && !first.isWritten {
					return 0
				}
				if isAboveGrid = isAboveGrid || isTitle && !s.best.HasAllCells; !isTitle && len(rows) > 1 && s.weighRows(rows, size) && s.keepIfBetter() {
					lines = rows[len(rows)-1].index + 1
				}
				if s.best.IsSure() {
					return lines
				}
			}
		}
	}
	if isAboveGrid {
		return 0
	}
	return lines
}

// sizesFor returns the sizes whose rows a line could be one of, the likeliest first.
func (s *Scanner) sizesFor(l *line, w way) []int {
	s.draft.Clear()
	codes := s.readRow(l, w)
	s.sizes = s.sizes[:0]
	for _, size := range [...]int{9, len(codes), 4, 6, 8, 10, 12, 16, 25} {
		if len(codes) > size/2 && w.fits(codes, size, l) && slices.Contains(grid.Sizes, size) && !slices.Contains(s.sizes, size) {
			s.sizes = append(s.sizes, size)
		}
	}
	return s.sizes
}

// readRow appends the cells of a line's longest run to the draft, and returns them.
func (s *Scanner) readRow(l *line, w way) []byte {
	start := len(s.draft.Codes)
	if len(l.longest[w.most]) <= 2*grid.MaxSize && !(s.isReply && l.hasProse && otherUnit.MatchString(l.raw)) {
		w.read(&s.draft, l.longest[w.most])
	}
	return s.draft.Codes[start:]
}

// fits reports whether a line's cells are about a row. Empty fields around them do not count.
func (w way) fits(codes []byte, size int, l *line) bool {
	width, filled := len(codes), len(withoutEmpty(codes))
	if l.hasProse && filled <= 1 && l.words[len(l.words)-1].cells == 0 {
		return false // such as a title in a sheet
	}
	if width > size {
		width = max(filled, size)
	}
	if !l.isWritten && (width != size || l.isRule(w.marks)) {
		return false
	}
	return max(size-cells.Slips, size/2+1) <= width && width <= size+longestLabel && bytes.Count(codes, []byte{cells.Foreign})*2 < width
}

func withoutEmpty(codes []byte) []byte { return bytes.Trim(codes, emptyField) }

// gatherRows reads the rows of one grid into the draft, or reports that the first is only a title above one.
// It looks on up to a gap after a grid's worth, or up to half as many again.
func (s *Scanner) gatherRows(w way, size int) (_ []row, isTitle bool) {
	s.draft.Clear()
	s.rows = s.rows[:0]
	var firstGap *line
	for index, gap := 0, 0; len(s.rows) <= size+size/2 && s.lexed(index) != nil; index++ {
		l, start := s.lexed(index), len(s.draft.Codes)
		s.sawMarks, s.sawLetters = s.sawMarks || l.hasMarks && l.isWritten, s.sawLetters || l.sizes[lettered] > l.sizes[plain]
		if w.fits(s.readRow(l, w), size, l) {
			s.rows, gap = append(s.rows, row{l, index, gap, start, len(s.draft.Codes)}), int(l.tail.closes/2)
			continue
		}
		s.draft.Keep(start)
		// Where rules set a grid's bands apart, an empty line ends it.
		firstGap = cmp.Or(firstGap, l)
		if l.isWritten || gap >= widestGap || l.raw == "" && firstGap.isRule(false) || len(s.rows) > size || len(s.rows) == size && !s.counts(s.rows[0]) {
			break
		}
		gap++
	}
	if len(s.rows) > size && s.mayBeTitle(s.rows[0], s.rows[1]) {
		below, isCut := s.oneGrid(s.rows[1:], size)
		isTitle = len(below) == size && (s.rows[0].hasProse || !isCut && below[size-1].isWritten) || !s.rows[0].isWritten && !s.rows[1].isWritten && s.rows[size].isWritten
	}
	rows, _ := s.oneGrid(s.rows, size)
	return rows, isTitle
}

// oneGrid takes the rows between gaps together, for as long as they fit one board.
// Where more than that follow each other, it cuts them, unless they are too few for another grid.
func (s *Scanner) oneGrid(rows []row, size int) (_ []row, isCut bool) {
	if len(rows) <= size {
		return rows, false
	}
	lastGap := size
	for lastGap > 0 && rows[lastGap].gap == 0 {
		lastGap--
	}
	switch next := rows[size]; {
	case s.mayBeTitle(next, rows[size-1]) && (lastGap == 0 || next.hasProse) && (next.isWritten || rows[0].isWritten):
		return rows[:size], s.counts(next)
	case lastGap > 0:
		return rows[:lastGap], false
	case len(rows) >= size+size/2:
		return rows[:size], true
	}
	return rows, false
}

// mayBeTitle reports whether a row differs from the one beside it by words or its width, stands apart, has no digit, or counts the columns.
func (s *Scanner) mayBeTitle(r, beside row) bool {
	return r.hasProse && !beside.hasProse || r.letters > 0 && beside.letters == 0 || beside.gap > 0 || !r.isWritten || r.end-r.start != beside.end-beside.start || s.counts(r)
}

func (s *Scanner) counts(r row) bool { return countsUp(withoutEmpty(s.draft.Codes[r.start:r.end])) }

// countsUp reports whether some cells are labels: 1 2 3, 0 1 2, or A B C.
func countsUp(codes []byte) bool {
	for i := 1; i < len(codes); i++ {
		if codes[i] != codes[i-1]+1 && codes[i-1] != '9' {
			return false
		}
	}
	return len(codes) > 3
}

// weighRows makes the draft the cells of some rows without their margins, and weighs it if most rows then fit.
func (s *Scanner) weighRows(rows []row, size int) bool {
	d, kept := &s.draft, 0
	if !s.dropMargins(rows, size) {
		return false
	}
	for _, r := range rows {
		if r.end-r.start == size+1 && bytes.IndexByte(d.Codes, '.') == r.end-1 {
			r.end--
		}
		copy(d.At[kept:], d.At[r.start:r.end])
		kept += copy(d.Codes[kept:], d.Codes[r.start:r.end])
		d.Rows = append(d.Rows, r.end-r.start)
	}
	d.Keep(kept)
	if !d.MostlyFits(size) {
		return false
	}
	// A grid may draw boxes that are higher than wide.
	shape := s.Boxes(size)
	if s.Shape == nil && len(rows) == size && rows[shape.BoxHeight()].gap == 0 && rows[shape.BoxWidth()].gap > 0 {
		shape = shape.Transposed()
	}
	s.Weigh(d, shape)
	// Other lines with digits must not take the first rows of a wider grid below them.
	return d.IsLikePuzzle || d.Rows[0] == size && d.Rows[len(rows)-1] <= size+1 && (d.HasAllCells || !rows[0].hasProse) && len(withoutEmpty(d.Codes)) > 0
}

// dropMargins takes columns off the sides while most rows are too long: labels, bullets and empty fields.
// It reports false if an empty column is left beside those, since that hides where the board starts.
func (s *Scanner) dropMargins(rows []row, size int) (isClear bool) {
	for hadEmpty := false; ; {
		var left, right []byte
		for _, r := range rows {
			left = append(left, s.draft.Codes[min(r.start, r.end-1)])
			if r.end-r.start > size {
				right = append(right, s.draft.Codes[r.end-1])
			}
		}
		isMargin := func(column []byte) bool {
			return countsUp(column) || bytes.Count(column, column[:1]) == len(column) && !cells.IsDigit(column[0])
		}
		switch {
		case len(right)*2 <= len(rows):
			return !hadEmpty || len(withoutEmpty(left)) > 0
		case countsUp(left) || isMargin(left) && len(withoutEmpty(right)) > 0:
			hadEmpty = left[0] == cells.Empty
			for i := range rows {
				rows[i].start = min(rows[i].start+1, rows[i].end)
			}
		case isMargin(right):
			for i := range rows {
				rows[i].end = max(rows[i].end-1, min(rows[i].end, rows[i].start+size))
			}
		default:
			return true
		}
	}
}
