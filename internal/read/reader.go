package read

import (
	"cmp"
	"errors"
	"io"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/source"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// reader fills pieces with the records of an input, or of some of its lines. It is for one goroutine.
type reader struct {
	state

	// Kept from one input to the next, for their memory.
	src    source.Source
	text   text.Reader
	tables table.Reader
	parser json.Parser
	fields []value.Value
	pair   table.Row
	fast   fastPath
	fitted kernel.Fitted
}

type state struct {
	*Input
	piece *Piece
	err   error // that stops the reading

	next     func(full *Piece) *Piece // nil for a worker, and once no more is wanted
	isShared bool
	nextTry  int // the offset before which no lines are to be handed out
	finished int // the end of a record that no later one can take text from
	flushed  int // the end of the text that batches have had

	layout   string // of the format, unless it is free text
	span     *record.Span
	locate   func(position int) record.Place // in place of the source's lines and columns
	base     int                             // the offset of the text that the parser has
	combiner variant.Combiner

	hasRecord, hasClassic bool
	skipped               int // lines of text
}

func newReader(in *Input) *reader {
	r := readers.Get().(*reader)
	r.state = state{Input: in, combiner: variant.Combiner{Added: in.Rules}}
	r.tables.Options, r.tables.Query, r.tables.Sink = in.cells, &in.query, r
	r.fast, r.fitted.CellLike = fastPath{start: -1}, cellLike
	return r
}

func (r *reader) start(p *Piece) {
	p.Reset()
	r.piece, p.Err, p.count, p.format, p.lines = p, nil, 0, nil, 0
}

// flush hands on the piece, with the text that no later record can take along.
func (r *reader) flush() {
	if r.next == nil {
		return
	}
	if end := max(r.src.Keep, r.finished); r.Spans && end > r.flushed {
		r.piece.Text, r.piece.Offset, r.flushed = r.src.Text(r.flushed, end), r.flushed, end
	}
	p := r.next(r.piece)
	if p == nil {
		p, r.next, r.err = new(Piece), nil, io.EOF
	}
	r.start(p)
}

func (r *reader) flushIfAny() {
	if r.piece.count > 0 || r.Spans && r.src.Keep > r.flushed {
		r.flush()
	}
}

func (r *reader) isFull() bool { return r.next != nil && len(r.piece.Records) >= r.piece.Most }

// Stop ends the reading if there is an error, and reports whether it has ended. A problem without a place gets that of a position.
func (r *reader) Stop(at int, err error) bool {
	if problem, ok := errors.AsType[*record.Problem](err); ok && problem.Line == 0 && at >= 0 {
		problem.Place = r.place(at)
	}
	r.err = cmp.Or(r.err, err)
	return r.err != nil
}

func (r *reader) place(at int) record.Place {
	if r.locate != nil {
		return r.locate(at)
	}
	return r.src.Place(r.base + at)
}

// lineFormat is a format whose records are often of one line. It does not change once it is chosen.
type lineFormat interface {
	// step reads on from an offset. It reports whether it ended a record that nothing after it can change.
	step(r *reader, at int) (next int, isAfterRecord bool)
	// canCut reports whether some lines can be read without those after them. It is also given the last, without white space around it.
	canCut(r *reader, text, last string) bool
}

// readLines reads from an offset to the end of the source.
func (r *reader) readLines(f lineFormat, at int) {
	if f, ok := f.(*freeText); ok {
		f.start(r, at)
		defer f.end(r)
	}
	for at = r.skip(at); r.err == nil && r.src.Has(at); {
		var isAfterRecord bool
		if at, isAfterRecord = f.step(r, at); isAfterRecord {
			r.finished = r.skip(at)
			at = r.handOut(f, r.finished)
		}
	}
}

// keep lets go of the text before an offset, but for what the fast path may learn from.
func (r *reader) keep(at int) {
	r.src.Keep = max(r.src.Keep, min(at, max(r.fast.start, at-longestTemplate)))
}

// largestPiece stays in a core's own cache between being read and being checked.
const largestPiece = 256 << 10

// usualRecord is about how many bytes a record of one line has.
const usualRecord = 128

// handOut leaves the lines from an offset on to workers, for as long as they can be cut, and returns the offset after those.
func (r *reader) handOut(f lineFormat, at int) int {
	if !r.isShared || at < r.nextTry || r.err != nil {
		return at
	}
	// Only in CSV can the end of a line mean something else for what came far above it.
	_, isCSV := f.(*csvTable)
	r.src.Keep, r.fast.start = at, -1
	r.flushIfAny()
	for r.err == nil {
		p := r.piece
		length := p.Most * usualRecord
		if r.SkipValid {
			length = largestPiece
		}
		if !r.src.Take(&p.stretch, length, func(text, last string) bool { return f.canCut(r, text, last) }, !isCSV) {
			r.nextTry = at + largestPiece
			break
		}
		p.format, at, r.flushed = f, p.stretch.End, p.stretch.End
		r.flush()
	}
	return at
}
