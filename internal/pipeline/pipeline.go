// Package pipeline spreads one input over all cores, and hands back what they
// make of it in input order.
//
// Workers take pieces of the text and do everything for them: read, parse and
// process. A piece rarely starts or ends with a record, so its worker leaves
// both ends alone, and the caller's goroutine joins them to their neighbours:
//
//	piece 1               piece 2
//	|head|  body  |tail|  |head|  body  |tail|
//	              \___seam____/
//
// Layouts that must be read from their start are parsed in turn and only processed in parallel.
package pipeline

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"sync"

	"github.com/sudoku/sudoku/internal/layout"
)

// Job is the work to do on an input. T is what the work makes of one record.
type Job[T any] struct {
	Input   *layout.Input
	Answers *layout.Input // the answer to each record, if they are in a file of their own

	Workers   int  // 0 for all cores
	SkipValid bool // valid boards and correct answers need only be counted
	Searches  bool // records are slow to process, so they are shared out in small pieces

	// NewProcessor is called once for each goroutine that processes records.
	// The processor may write its results over the ones that it is given.
	NewProcessor func(ctx context.Context) func(records []layout.Record, reuse []T) []T
	// Consume gets each batch in order, on the caller's goroutine. Its error ends the job.
	Consume func(batch *layout.Batch, results []T) error
	// Idle, if set, is called before waiting for a batch.
	Idle func() error
}

// piece is a worker's share of the input, and what became of it.
type piece[T any] struct {
	batch      layout.Batch
	results    []T
	head, tail []byte
	hasBody    bool // a record starts after the head
	err        error
	done       chan struct{}
}

// piecesPerWorker lets workers run ahead, so that the consumer wakes for many pieces at once.
const piecesPerWorker = 8

// Run does the job. If it ends early, a read of the input may still be under way.
func (job Job[T]) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if job.Workers <= 0 {
		job.Workers = runtime.GOMAXPROCS(0)
	}
	r := &run[T]{Job: job, ctx: ctx}
	r.source = newSource(job.Input, job.Answers, job.Workers, job.SkipValid, job.Searches)
	window := min(job.Workers*piecesPerWorker, job.Workers+32)
	if job.Workers == 1 && job.Searches {
		window = 2 // there is nobody to run ahead of, and fresh memory is slow
	}
	r.free, r.ordered = make(chan *piece[T], window), make(chan *piece[T], window)
	for range window {
		r.free <- &piece[T]{done: make(chan struct{}, 1)}
	}
	for range job.Workers {
		go r.work()
	}
	return r.consume()
}

type run[T any] struct {
	Job[T]
	ctx context.Context

	turn   sync.Mutex // held while taking a piece from the source
	source *source

	free, ordered chan *piece[T]
}

func (r *run[T]) work() {
	var buffer []byte
	lines, process := r.source.newLineReader(), r.NewProcessor(r.ctx)
	for {
		var p *piece[T]
		select {
		case p = <-r.free:
		case <-r.ctx.Done():
			return
		}
		if p.batch.Reset(); p.batch.Records == nil && r.Searches {
			p.batch.Records = make([]layout.Record, 0, recordsPerPiece+recordsPerPiece/8)
		}
		r.turn.Lock()
		if r.source.ended || r.ctx.Err() != nil {
			r.turn.Unlock()
			return
		}
		r.ordered <- p
		fetch := r.source.next(&buffer, &p.batch)
		r.turn.Unlock()

		var text []byte
		text, p.err = fetch()
		p.head, p.tail, p.hasBody = p.head[:0], p.tail[:0], false
		if lines != nil {
			start := lines.Start(text)
			if p.hasBody = start >= 0; p.hasBody {
				p.tail = append(p.tail, text[start+lines.Read(text[start:], false, &p.batch):]...)
				text = text[:start]
			}
			p.head = append(p.head, text...)
		}
		p.results = process(p.batch.Records, p.results)
		p.done <- struct{}{}
	}
}

func (r *run[T]) consume() error {
	cursor, lines, process := r.Input.Cursor, r.source.newLineReader(), r.NewProcessor(r.ctx)
	deliver := func(p *piece[T]) error {
		if err := r.ctx.Err(); err != nil {
			return err // the results may have been cut short
		}
		cursor.Advance(&p.batch)
		return r.Consume(&p.batch, p.results)
	}
	var seam piece[T]
	// mend reads what is left over between bodies.
	mend := func(more []byte, final bool) error {
		seam.head = append(seam.head, more...)
		for again := len(seam.head) > 0; again; again = seam.batch.Full() {
			seam.batch.Reset()
			seam.head = slices.Delete(seam.head, 0, lines.Read(seam.head, final, &seam.batch))
			seam.results = process(seam.batch.Records, seam.results)
			if err := deliver(&seam); err != nil {
				return err
			}
		}
		return nil
	}

	for {
		p, err := await(r, r.ordered)
		if err == nil {
			_, err = await(r, p.done)
		}
		if err == nil {
			err = mend(p.head, p.hasBody)
		}
		if err == nil {
			err = deliver(p)
		}
		if err == nil {
			err = mend(p.tail, p.err != nil)
		}
		switch {
		case err != nil:
			return err
		case errors.Is(p.err, io.EOF):
			return nil
		case p.err != nil:
			return p.err
		}
		r.free <- p
	}
}

// await receives from a channel, telling the job first if that means waiting.
func await[T, V any](r *run[T], channel <-chan V) (value V, err error) {
	select {
	case value = <-channel:
		return value, nil
	default:
	}
	if r.Idle != nil {
		if err := r.Idle(); err != nil {
			return value, err
		}
	}
	select {
	case value = <-channel:
		return value, nil
	case <-r.ctx.Done():
		return value, r.ctx.Err()
	}
}
