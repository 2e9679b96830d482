package read

import (
	"cmp"
	"errors"

	"github.com/sudoku/sudoku/internal/read/cells"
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
	row    value.Value
	pair   table.Row
	fast   fastPath
}

type state struct {
	*settings
	in    *Input
	piece *Piece
	err   error // that stops the reading

	next     func(full *Piece) *Piece // nil for a worker, and once no more is wanted
	isShared bool
	nextTry  int // the offset before which no lines are to be handed out
	flushed  int // the end of the text that batches have had

	layout   string // of the format, unless it is free text
	span     *record.Span
	locate   func(position int) record.Place // in place of the source's lines and columns
	base     int                             // the offset of the text that the parser has
	comments record.Range                    // the lines of a table that have not been looked at yet
	combiner variant.Combiner

	hasRecord, hasClassic, hasSkipped bool
}

func newReader(in *Input) *reader {
	r := readers.Get().(*reader)
	r.state = state{settings: in.settings, in: in, combiner: variant.Combiner{Added: in.Rules}}
	r.tables.Options, r.tables.Sink = in.cells, r
	r.fast = fastPath{start: -1, fitted: r.fast.fitted}
	return r
}

func (r *reader) free() {
	r.state = state{}
	r.src.Reset("", 0, 0)
	r.parser.Reset("")
	readers.Put(r)
}

func (r *reader) start(p *Piece) {
	p.Reset()
	r.piece, p.Err, p.count, p.format, p.lines = p, nil, 0, nil, 0
}

var errStopped = errors.New("no more records are wanted")

// flush hands on the piece, with the text that no later record can take along.
func (r *reader) flush() {
	if r.next == nil {
		return
	}
	if r.Spans && r.src.Keep > r.flushed {
		r.piece.Text, r.piece.Offset = r.src.Text(r.flushed, r.src.Keep), r.flushed
	}
	r.flushed = r.src.Keep
	p := r.next(r.piece)
	if p == nil {
		p, r.next, r.err = new(Piece), nil, errStopped
	}
	r.start(p)
}

func (r *reader) flushIfAny() {
	if r.piece.count > 0 || len(r.piece.Unread) > 0 || r.Spans && r.src.Keep > r.flushed {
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
	// start readies a reader for the line at an offset.
	start(r *reader, at int)
	// step reads on from an offset. It reports whether it ended a record that nothing after it can change.
	step(r *reader, at int) (next int, isAfterRecord bool)
	// cut returns the length of the lines at the start of a text that can be read without those after them.
	cut(r *reader, text string) int
	// end deals with what is still waiting after the last line.
	end(r *reader)
}

// readLines reads from an offset to the end of the source.
func (r *reader) readLines(f lineFormat, at int) {
	for r.err == nil && r.src.Has(at) {
		var isAfterRecord bool
		if at, isAfterRecord = f.step(r, at); isAfterRecord {
			at = r.handOut(f, r.Skip(at))
		}
	}
	if r.err == nil {
		f.end(r)
	}
}

// keep lets go of the text before an offset, but for what the fast path may learn from.
func (r *reader) keep(at int) {
	r.src.Keep = max(r.src.Keep, min(at, max(r.fast.start, at-longestTemplate)))
}

// A piece stays in a core's own cache between being read and being checked.
const smallestPiece, largestPiece = 512, 256 << 10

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
		length := min(max(p.Most*int(r.in.recordBytes.Load()), p.Most*cells.Smallest, smallestPiece), largestPiece)
		if !r.src.Take(&p.stretch, length, func(text string) int { return f.cut(r, text) }, !isCSV) {
			r.nextTry = at + length
			break
		}
		p.format, at, r.flushed = f, p.stretch.End, p.stretch.End
		r.flush()
	}
	return at
}
