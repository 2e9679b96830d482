package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/source"
	"github.com/sudoku/sudoku/internal/record"
)

// Sink takes what a Reader finds, in order.
type Sink interface {
	// Board takes a record. The answer may be nil, and the span is if the record cannot be deleted.
	Board(puzzle, answer *cells.Found, span *record.Span)
	// SetAside takes a candidate that is named as not checked.
	SetAside(kind record.NoteKind, f *cells.Found)
	// Unread takes lines that have many cells, and were not read.
	Unread(record.Lines)
	// SkipLines takes the number of some lines of text without a record.
	SkipLines(count int)
	// LineOf returns the number of the line at an offset.
	LineOf(at int) int
}

// Setting says what text is being read.
type Setting struct {
	cells.Options
	IsGiven    bool // someone expects boards in it
	IsValue    bool // it is a string in a table or a document
	WantsSpans bool
}

// Judgement is what the first lines of a text show of all of it.
type Judgement struct {
	IsBoardFile bool
	IsRefused   bool // all that it holds is a puzzle in a form that is not read
	usual       *cells.Alphabet
	hasTitles   bool // most of its grids do
}

// Reader gives each candidate of a text its fate.
type Reader struct {
	Scanner
	progress
	block   block
	waiting []block // for the judgement, in order
}

type progress struct {
	Judgement

	Sink
	setting Setting
	tally   tally
	above   [2]block
	held    held
	net     net

	isAfterRecord bool
	isIgnoring    bool // a comment has set the next board aside
}

// Reset starts on a text at an offset.
func (r *Reader) Reset(text *source.Source, at int, setting Setting, sink Sink) {
	r.classes = usualClasses
	for code := 0; setting.Symbols != nil && code < len(r.classes); code++ {
		if setting.Symbols.Has(byte(code)) {
			r.classes[code] = digit
		}
	}
	r.Options, r.source, r.isReply, r.isJudged = setting.Options, text, false, false
	r.progress, r.waiting = progress{Sink: sink, setting: setting}, r.waiting[:0]
	r.MoveTo(at)
}

// Adopt takes the judgement on the first lines of the text.
func (r *Reader) Adopt(j Judgement) { r.Judgement, r.Usual, r.isJudged = j, j.usual, true }

// Offset returns where the next block starts, and whether the one before was a record of a board file that has been handed on.
func (r *Reader) Offset() (at int, isAfterRecord bool) {
	return r.at, r.IsBoardFile && r.isAfterRecord && !r.held.isSet && r.net.cells == 0
}

// Needs returns the first offset that may be looked at again. It is 0 until the first lines have been judged.
func (r *Reader) Needs() int {
	switch {
	case !r.isJudged:
		return 0
	case r.held.isSet:
		return r.held.above
	}
	return r.above[1].Start
}

// MoveTo goes on from the start of a line that follows a record.
func (r *Reader) MoveTo(at int) {
	r.drop(len(r.ahead))
	r.at, r.gapAbove = at, gap{ends: true}
	var empty block
	empty.Start = at
	r.above = [2]block{empty, empty}
}

// Step reads one block, and reports whether there was one. It hands on each record whose fate is known.
func (r *Reader) Step() bool {
	b := &r.block
	if !r.scan(b) {
		return false
	}
	if r.isJudged {
		r.deliver(b)
		return true
	}
	r.count(b)
	for len(r.waiting) > 0 && !r.mustWait(&r.waiting[0]) {
		r.deliver(&r.waiting[0])
		r.waiting = r.waiting[1:]
	}
	if len(r.waiting) == 0 && !r.mustWait(b) {
		r.deliver(b)
	} else {
		b.found = slices.Clone(b.found)
		r.waiting = append(r.waiting, *b)
	}
	if r.tally.blocks >= judgedLines || r.at >= judgedBytes {
		r.judge()
	}
	return true
}

// Close hands on what was still waiting at the end of the text.
func (r *Reader) Close() {
	r.judge()
	r.release(nil)
	r.closeNet()
}

// A text is judged by so many lines, or by fewer if they are long.
const judgedLines, judgedBytes = 1000, 4 << 20

// lengthPerBoard is how many times as long as its boards a line may be, and still count as theirs.
const lengthPerBoard = 8

// tally is what the lines so far show.
type tally struct {
	blocks          int // with each row of a grid as one
	written, length int
	sure            int // the written lines that likely boards take
	puzzles         int // the whole ones, and
	puzzleLength    int // the bytes that they take
	grids, titled   int
	sizes           [grid.MaxSize + 1]int32
	only            cells.Likeness // of the candidate that takes all the written lines, if any
	isUnderWords    bool
}

func (r *Reader) count(b *block) {
	t, best := &r.tally, bestOf(b.found)
	t.blocks += max(b.written, 1)
	if b.isGrid {
		t.grids++
	}
	if b.isGrid && t.isUnderWords {
		t.titled++
	}
	t.isUnderWords = b.isTitle() || b.isBorder && t.isUnderWords
	if b.isComment && !b.isGrid || b.written == 0 {
		return
	}
	if t.only = (cells.Likeness{}); t.written == 0 && (!b.hasWords || best.HasAllCells || best.IsRefused) {
		t.only = best
	}
	t.written, t.length = t.written+b.written, t.length+b.End-b.Start
	taken := 0
	for i := range b.found {
		f := &b.found[i]
		if !r.isLikelyBoard(f) {
			continue
		}
		taken += max(f.End-f.At, 81)
		if f.IsSure() {
			t.puzzles, t.puzzleLength = t.puzzles+1, t.puzzleLength+f.End-f.At
		}
		if t.sizes[f.Size()]++; f.Whole() && r.setting.Usual == nil && t.sizes[f.Size()] > t.sizes[r.Usual.Size()] {
			r.Usual = f.Alphabet
		}
	}
	// A long line of data, such as a drawing, has something like a board in it by chance.
	if taken*lengthPerBoard >= b.End-b.Start {
		t.sure += b.written
	}
}

// isLikelyBoard reports whether a candidate counts towards a board file. Where boards
// are expected, so does a whole one, unless it is more like a mask or a column of decimals.
func (r *Reader) isLikelyBoard(f *cells.Found) bool {
	switch {
	case f.IsLikePuzzle:
		return f.HasAllCells || f.Size() >= 9
	case !r.setting.IsGiven || f.IsRegions:
		return false
	case f.HasAllCells:
		return f.HasOneBlank && (f.Size() == 9 && strings.Trim(f.Board.Cells(), ".1") != "" || f.HasMostDigits || f.Size() == r.FixedSize()) || f.Whole() && f.Board.Valid()
	}
	return f.IsRefused
}

// judge decides whether the text is a board file, and hands on the blocks that waited for that.
func (r *Reader) judge() {
	if r.isJudged {
		return
	}
	t := &r.tally
	isAlone := t.only.Cells > 0 && (r.setting.IsGiven || t.only.HasFewRepeats || t.only.HasAllCells && t.only.Cells == 81)
	takesHalf := t.sure > 0 && 2*t.sure >= t.written || t.puzzles > 1 && 2*t.puzzleLength >= t.length
	r.Adopt(Judgement{(isAlone || takesHalf) && (r.setting.IsGiven || !r.setting.IsValue), t.only.IsRefused, r.Usual, t.titled > 1 && 2*t.titled > t.grids})
	for i := range r.waiting {
		r.deliver(&r.waiting[i])
	}
}
