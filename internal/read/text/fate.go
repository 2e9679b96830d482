package text

import (
	"cmp"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
)

// fate is what becomes of a candidate.
type fate uint8

const (
	unread   fate = iota // it is left to the net
	named                // as not checked
	recorded             // as a board, or as malformed
)

// usualSize returns the size of the boards so far, or else a candidate's own.
func (r *Reader) usualSize(f *cells.Found) int {
	return cmp.Or(r.FixedSize(), r.Usual.Size(), f.Size(), 9)
}

// fateOf gives a candidate its fate, in a text that is a board file or not. It says under which note a named one goes.
func (r *Reader) fateOf(f *cells.Found, b *block, isBoardFile bool) (fate, record.NoteKind) {
	usual, isSure := r.usualSize(f), f.IsSure() || f.IsLikePuzzle && f.Size() == 9
	switch {
	case f.IsRegions:
		return named, record.Regions
	case b.isComment && !b.isGrid && (isSure || f.IsRefused):
		return named, record.Commented
	case b.isComment && !b.isGrid:
		return unread, 0
	case f.IsRefused && !isBoardFile:
		return named, record.UnreadForm
	case isSure, f.IsRefused:
		return recorded, 0
	case f.HasAllCells && f.Size() == usual && (isBoardFile || r.IsExpected):
		return recorded, 0
	case !isBoardFile || !f.IsRemnant(usual) || f.Size() > max(usual, 9) && !f.IsLikePuzzle:
	case f.IsLikePuzzle, f.HasFewRepeats && f.Size() == usual, &b.found[0] == f && !bestOf(b.found).IsLikePuzzle:
		return recorded, 0 // beside a board, other cells are more likely an ID or a time
	}
	return unread, 0
}

// mustWait reports whether a block depends on the judgement of the text.
func (r *Reader) mustWait(b *block) bool {
	for i := range b.found {
		here, _ := r.fateOf(&b.found[i], b, true)
		if elsewhere, _ := r.fateOf(&b.found[i], b, false); here != elsewhere || here == unread && r.Usual == nil {
			return true
		}
	}
	return b.isGrid && r.setting.WantsSpans
}

// deliver hands on the candidates of a block.
func (r *Reader) deliver(b *block) {
	isIgnored := !r.setting.IsValue && (b.hasIgnore || r.isIgnoring)
	isTaken, beside := false, 0
	for i := range b.found {
		f := &b.found[i]
		fate, note := r.fateOf(f, b, r.IsBoardFile)
		if isIgnored && fate != unread {
			fate, note = named, record.Ignored
		}
		if fate == recorded && f.Size() != r.usualSize(f) && !f.IsLikePuzzle && !f.IsRefused {
			f.Miscount(r.usualSize(f))
		}
		switch {
		case (fate == recorded || fate == unread && f.HasAllCells && !b.isComment) && r.answers(f, b):
			r.release(f)
		case fate == recorded:
			r.release(nil)
			r.hold(f, b)
		case fate == named:
			r.SetAside(note, f)
		case f.IsRemnant(9) || f.HasAllCells:
			beside += f.Cells
		}
		isTaken = isTaken || fate != unread
	}
	if b.isGrid != isTaken {
		b.unread = beside
	}
	if !isTaken || b.isComment && !b.isGrid {
		r.SkipLines(b.written)
	}
	// A line without a letter or a digit neither adds to the net nor ends its lines.
	if b.written > 0 && (b.unread == 0 || isTaken) {
		r.closeNet()
	}
	if b.unread > 0 && !isIgnored && (!isTaken || b.unread >= fewestNamed) {
		r.net = net{record.Lines{First: cmp.Or(r.net.First, r.LineOf(b.Start)), Last: r.LineOf(b.End - 1)}, r.net.cells + b.unread}
	}
	if r.held.isSet && !r.mayPair(b.End) {
		r.release(nil)
	}
	// The next board may start with a line such as "board = [", or with a border.
	r.isIgnoring = isIgnored && !isTaken && (b.hasIgnore || !b.hasWords && !b.isGrid)
	r.above[1], r.above[0], r.isAfterRecord = r.above[0], *b, isTaken
}

// fewestNamed is the cells of four rows of a 9x9 board.
const fewestNamed = 36

// net is the unread lines in a row that have more cells than letters.
type net struct {
	record.Lines
	cells int
}

func (r *Reader) closeNet() {
	if r.net.cells >= fewestNamed {
		r.Unread(r.net.Lines)
	}
	r.net = net{}
}
