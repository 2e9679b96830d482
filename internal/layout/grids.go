package layout

import (
	"bytes"
	"slices"
)

// gap is what lies between two rows of a grid.
type gap struct {
	blanks, rules uint8
	underHeader   bool // the rule under a Markdown table's first line
}

func (g gap) exists() bool { return g != gap{} }

func (g gap) lines() uint8 { return g.blanks + g.rules }

// blockLimit bounds the rows that wait for the end of their block.
const blockLimit = 1024

// gridReader reads boards with one row a line. It gathers rows into a block
// until something ends it, and block.go then divides the block into boards.
type gridReader struct {
	*alphabet
	keepPlaces bool

	cutter   lineCutter
	splitter rowSplitter
	list     cellList
	block    []row
	gap      gap // since the last row
	lastGap  gap // the latest within the block
	line     int
	found    bool // a record, so far
	out      *Batch

	stencil stencil

	// Scratch space for one board's cells.
	marks  []mark
	places []Place
}

func newGridReader(a *alphabet, keepPlaces bool) *gridReader {
	r := &gridReader{alphabet: a, keepPlaces: keepPlaces}
	r.splitter.alphabet, r.splitter.list = a, &r.list
	return r
}

func (r *gridReader) restart() *gridReader {
	r.line, r.found, r.gap = 0, false, gap{}
	return r
}

func (r *gridReader) read(text []byte, final bool, out *Batch) (used int, _ error) {
	r.out = out
	var start bookmark // of the latest board that began in this text
	for used < len(text) {
		length, next, whole := r.cutter.cut(text[used:], final)
		if !whole {
			return used + next, nil
		}
		if r.line++; length > MaxRecord {
			r.endBlock()
			out.add(tooLong(r.line), nil)
		} else {
			r.readLine(text[used : used+length])
		}
		switch rows := len(r.block); {
		case rows == 0 || r.block[rows-1].line != r.line:
		case rows%r.size == 0 && r.isOneBoard(r.block[rows-r.size:]):
			r.stencil.note(r.list.places[r.block[rows-r.size].base:])
		case rows%r.size == 1:
			if after := r.repeat(text, start, used); after > used {
				start, used = bookmark{}, after
				continue
			}
			start = out.bookmark(used, Place{r.line, 1})
		}
		used += next
	}
	if final {
		r.endBlock()
	}
	return used, nil
}

// repeat is called at the first row after a board's, which starts at the offset
// at. It reads on for as long as boards are laid out like that one, and returns
// the offset after them.
func (r *gridReader) repeat(text []byte, from bookmark, at int) int {
	const leave = sureRun - 2 // a damaged board may take its neighbour with it
	s := &r.stencil
	if r.keepPlaces || from == (bookmark{}) || !s.cut(r.alphabet, text[from.offset:at], from.place) {
		return at
	}
	s.freeTitles()
	if len(r.block) > 1 { // nothing but their number sets the boards apart, so they must all be valid
		for i := range sureRun {
			if _, ok := s.read(r.alphabet, r.shape, text[from.offset+i*len(s.text):]); !ok {
				return at
			}
		}
		r.endBlockAt(len(r.block) - 1)
		from.records, from.skipped = len(r.out.Records)-1, r.out.Skipped
	}
	if !s.isOneBoardSince(from, r.out) {
		return at
	}
	count := s.repeat(text[at:], leave, r.out.Skipped-from.skipped, r.out)
	if count > 0 {
		r.block, r.line, r.lastGap = r.block[:0], r.line-1+count*s.lines, gap{}
		r.list.truncate(0)
	}
	return at + count*len(s.text)
}

func (r *gridReader) readLine(line []byte) {
	switch next, kind := r.splitter.split(line, Place{r.line, 1}); kind {
	case textLine:
		r.endBlock()
		r.out.Skipped++
	case blankLine, ruleLine:
		if kind == blankLine {
			r.gap.blanks = min(r.gap.blanks+1, 9)
		} else {
			r.gap.rules = min(r.gap.rules+1, 9)
			r.gap.underHeader = !r.lastGap.exists() && isMarkdownRule(line)
		}
		if !r.lastGap.exists() && (r.isOneBoard(r.block) || r.isOneSparseSheet(r.block)) {
			r.endBlock()
		}
	case cellsLine:
		if next.isSoft() && next.used != 1<<empty && len(r.block) == 1 && isMarkdownRule(line) && r.block[0].used&next.used == 0 {
			r.list.truncate(next.base)
			r.gap = gap{rules: 1, underHeader: true}
			return
		}
		r.addRow(&next)
	}
}

func isMarkdownRule(line []byte) bool {
	return bytes.Count(line, []byte("|")) > 2 && len(bytes.Trim(line, "|-: \t")) == 0 && bytes.IndexByte(line, '-') >= 0
}

func (r *gridReader) addRow(next *row) {
	next.gap, r.gap = r.gap, gap{}
	if next.count != r.size && r.isFlat(next) {
		r.divide(r.block)
		r.addFlat(*next)
		r.block, r.lastGap = r.block[:0], gap{}
		r.list.truncate(0)
		return
	}
	if len(r.block) > 0 {
		// A gap unlike those inside a board comes between two.
		between := next.gap.exists() && next.gap != r.lastGap && r.isOneBoard(r.block) ||
			r.lastGap.exists() && next.gap.lines() > r.lastGap.lines() && len(r.block) >= r.size
		if between || next.prefix != r.block[0].prefix {
			r.block = append(r.block, *next)
			r.endBlockAt(len(r.block) - 1)
			r.lastGap = gap{}
			return
		}
		if next.gap.exists() {
			r.lastGap = next.gap
		}
	}
	if r.block = append(r.block, *next); len(r.block) == blockLimit {
		r.endBlockAt(r.safeCut())
	}
}

// isOneBoard reports whether rows are as many as a board has, and all beyond doubt.
func (r *gridReader) isOneBoard(rows []row) bool {
	if len(rows) != r.size {
		return false
	}
	for i := range rows {
		if rows[i].count != r.size || rows[i].isSoft() {
			return false
		}
	}
	return true
}

func (r *gridReader) endBlock() {
	r.divide(r.block)
	r.block, r.gap, r.lastGap = r.block[:0], gap{}, gap{}
	r.list.truncate(0)
}

// endBlockAt ends the block before one of its rows, which starts the next.
func (r *gridReader) endBlockAt(cut int) {
	r.divide(r.block[:cut])
	base := r.block[cut].base
	r.list.strays = slices.Delete(r.list.strays, 0, countForeign(r.list.marks[:base]))
	r.list.marks = slices.Delete(r.list.marks, 0, base)
	r.list.places = slices.Delete(r.list.places, 0, base)
	r.block = slices.Delete(r.block, 0, cut)
	for i := range r.block {
		r.block[i].base -= base
	}
}

// isFlat reports whether a row is long enough to be a whole board with its cells set apart.
func (r *gridReader) isFlat(w *row) bool {
	if w.count <= max(2*r.size+2, r.cells/2) && w.count != r.cells {
		return false
	}
	marks := r.list.marks[w.base:]
	first := slices.IndexFunc(marks, func(m mark) bool { return m != empty })
	return first >= 0 && slices.ContainsFunc(marks[min(first+r.size+1, len(marks)):], func(m mark) bool { return m != empty })
}

func (r *gridReader) addFlat(w row) {
	marks, places := r.list.marks[w.base:], r.list.places[w.base:]
	if w.sheet && w.count%r.cells == 1 && marks[w.count-1] == empty && w.used&(1<<dot|1<<zero) != 0 {
		w.count-- // a trailing delimiter
	}
	board := func(at int) Entry {
		return r.list.entry(r.alphabet, r.shape, marks[at:at+r.cells], places[at:at+r.cells], r.keepPlaces || at > 0)
	}
	apart := w.sheet || w.group != w.count && places[len(places)-1].Column-places[0].Column >= w.count+r.size-2
	switch {
	case !apart || w.prefix != 0 && w.count != r.cells:
		r.out.Skipped++ // the business of the line reader
	case w.count == r.cells:
		r.add(board(0))
	case w.count == 2*r.cells:
		r.out.add(board(0), new(board(r.cells)))
	default:
		e := malformed(places[0], "the line has %s, but a %s board has %d", plural(w.count, "cell"), r.shape.Dimensions(), r.cells)
		e.fit = fitOf(w.count-countForeign(marks), w.count, r.cells)
		r.add(e)
	}
}

func (r *gridReader) add(e Entry) {
	r.out.add(e, nil)
	r.found = true
}
