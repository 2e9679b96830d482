package read

import (
	"cmp"
	"errors"
	"io"
	"sync"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/source"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/record"
)

// Input is a text, a binary table or a sheet.
//
// One goroutine cuts it into pieces. Where its records are of one line, a piece is only some
// lines, which any goroutine can read. The pieces are then settled in order, which numbers their records.
type Input struct {
	Options
	// InTurn, if set, is called with each batch and its error, in order. It returns the error to pass on.
	InTurn func(*record.Batch, error) error
	// Mark is the byte order mark of a text that is UTF-16. It is known once there is a piece.
	Mark string

	cells cells.Options
	query table.Query
	read  func(r *reader)

	// Of the pieces that have been settled.
	lines, records         int // the lines are only those that the cutting goroutine did not count
	hasPuzzle, hasFullGrid bool
	unread                 record.Account // while there was no record
}

// Piece is a part of an input.
type Piece struct {
	record.Batch
	// Most is about how many records it should list. The caller sets it.
	Most int
	// Err is set on the last piece. It is io.EOF if all went well.
	Err error

	count   int        // its records, listed or not
	format  lineFormat // if it is lines that are still to be read
	stretch source.Stretch
	lines   int // in the stretch
}

// Open returns the input of a text. It reads nothing yet.
func Open(text io.Reader, o Options) (*Input, error) {
	return open(o, func(r *reader) {
		r.src.Open(text, r.flushIfAny)
		r.Mark = r.src.Mark
		r.readText()
	})
}

// OpenText is Open for a text that is in memory.
func OpenText(text string, o Options) (*Input, error) {
	return open(o, func(r *reader) {
		r.src.Reset(text, 0, 0)
		r.readText()
	})
}

// Cut reads the input into a piece, and swaps each full one for an empty one through next, which may return nil to stop it.
// Only if isShared is set does it leave lines for a [Worker] to read.
func (in *Input) Cut(first *Piece, isShared bool, next func(full *Piece) *Piece) {
	r := newReader(in)
	r.next, r.isShared = next, isShared
	r.start(first)
	in.read(r)
	r.src.Keep, r.piece.Err = r.src.End(), cmp.Or(r.src.Err, r.err, io.EOF)
	r.flush()
	r.state = state{}
	r.src.Reset("", 0, 0)
	r.parser.Reset("")
	readers.Put(r)
}

// Worker reads the lines of pieces. It is for one goroutine.
type Worker struct{ reader *reader }

// NewWorker returns a worker for the input.
func (in *Input) NewWorker() Worker { return Worker{newReader(in)} }

// Read reads a piece's lines, and reports whether it had any that were still to be read.
func (w Worker) Read(p *Piece) bool {
	if p.format == nil {
		return false
	}
	r, t := w.reader, &p.stretch
	text, err := t.Text()
	r.piece, r.err, r.fast.start = p, nil, -1
	r.src.Reset(text, t.Start, t.Lines)
	r.readLines(p.format, t.Start)
	p.lines, p.Err = r.src.Place(r.src.End()).Line-1-t.Lines, cmp.Or(err, r.err)
	p.Text, p.Offset = text, t.Start
	return true
}

// Settle numbers the lines and records of a piece that has been read, after all those before it.
func (in *Input) Settle(p *Piece) {
	p.Move(in.lines, in.records)
	if problem, ok := errors.AsType[*record.Problem](p.Err); ok && problem.Line > 0 {
		problem.Line += in.lines
	}
	in.lines, in.records = in.lines+p.lines, in.records+p.count
	in.hasPuzzle, in.hasFullGrid = in.hasPuzzle || p.HasPuzzle, in.hasFullGrid || p.HasFullGrid
	if in.records == 0 {
		in.unread.Add(&p.Account)
	}
	switch {
	case p.Err != io.EOF:
	case in.records == 0:
		p.Err = in.whyNoBoard()
	case in.hasPuzzle && in.hasFullGrid && !in.NoAnswers && in.Puzzle == nil:
		p.Leave(record.Note{Kind: record.Uncompared})
	}
	if in.InTurn != nil {
		p.Err = in.InTurn(&p.Batch, p.Err)
	}
}

// Each reads the input on the caller's goroutine, and calls use with each batch until that fails or returns io.EOF.
func (in *Input) Each(use func(*record.Batch) error) (err error) {
	in.Cut(&Piece{Most: 256}, false, func(p *Piece) *Piece {
		in.Settle(p)
		if err = cmp.Or(use(&p.Batch), p.Err); err != nil {
			return nil
		}
		return p
	})
	if err == io.EOF {
		return nil
	}
	return err
}

// readers keeps their memory, so that a small input allocates next to nothing.
var readers = sync.Pool{New: func() any { return new(reader) }}
