// Package pipeline spreads one input over all cores, and hands back what they make of it in input order.
// One goroutine cuts the input into pieces, and a worker does the rest for each: read, judge and format.
package pipeline

import (
	"context"
	"errors"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// MostWorkers bounds the memory that workers hold.
const MostWorkers = 1024

// Job is the work to do on an input. T is what the work makes of one batch.
type Job[T any] struct {
	Input    *read.Input
	Workers  int  // 0 or less for all cores
	Searches bool // records are slow to process, so they are shared out in small pieces

	// NewProcessor is called once for each worker, and perhaps once more. The processor writes its result over an earlier one.
	NewProcessor func(ctx context.Context) func(*record.Batch, *T)
	// Consume gets each batch in order, on the caller's goroutine. Its error ends the job.
	Consume func(*record.Batch, *T) error
	// Idle, if set, is called before waiting for a batch.
	Idle func() error
	// Turn, if set, is closed when the job may call those two and take all cores. Until then it does only an input of one piece.
	Turn <-chan struct{}
}

// piece is a part of the input, and what became of it.
type piece[T any] struct {
	read.Piece
	result T
	number int64
	done   chan struct{}

	turn, nextTurn chan struct{} // closed when the piece before has been settled, and when this one has
}

// piecesPerWorker lets workers run ahead, so that the other goroutines wake for many pieces at once.
const piecesPerWorker = 8

// Run does the job. If it ends early, a read of the input may still be under way.
func (job Job[T]) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if job.Workers <= 0 {
		job.Workers = runtime.GOMAXPROCS(0)
	}
	job.Workers = min(job.Workers, MostWorkers)
	r := &run[T]{Job: job, ctx: ctx}
	window := min(job.Workers*piecesPerWorker, job.Workers+32)
	if job.Workers == 1 && job.Searches {
		window = 2 // there is nobody to run ahead of, and fresh memory is slow
	}
	r.free, r.ordered, r.waiting = make(chan *piece[T], window), make(chan *piece[T], window), make(chan *piece[T], window)
	go r.cut()
	r.awaitTurn()
	return r.consume()
}

type run[T any] struct {
	Job[T]
	ctx context.Context

	free, ordered, waiting chan *piece[T]
	settled                atomic.Int64 // pieces
	listed                 atomic.Int64 // records
	isSlow                 atomic.Bool  // a recent record is large or has rules
	hasEnded               bool         // a piece that has been settled had an error

	spareLock sync.Mutex
	spare     func(*record.Batch, *T)
}

func (r *run[T]) awaitTurn() {
	if r.Turn != nil {
		<-r.Turn
	}
}

// pieceSize returns the most records for a piece. Searches start with small ones, so that a short input keeps all cores busy.
func (r *run[T]) pieceSize() int {
	const fewest, fillsLanes = 8, 512
	switch {
	case !r.Searches:
		return fillsLanes
	case r.isSlow.Load():
		return fewest // one search may take seconds
	case r.Workers > 1:
		return min(max(int(r.listed.Load())/r.Workers, fewest), fillsLanes)
	}
	return fillsLanes
}

// cut cuts the input. It starts a worker for each of the first pieces, and does the work itself for the only one.
func (r *run[T]) cut() {
	defer close(r.waiting)
	var work func(*piece[T])
	p := &piece[T]{done: make(chan struct{}, 1), turn: make(chan struct{})}
	close(p.turn)
	p.Most = r.pieceSize()
	r.Input.Cut(&p.Piece, r.Workers > 1, func(*read.Piece) *read.Piece {
		number, nextTurn, isLast := p.number, make(chan struct{}), p.Err != nil
		p.nextTurn = nextTurn
		if len(p.Records) > 0 {
			r.noteRecords(p.Records)
		}
		if !isLast {
			r.awaitTurn()
		}
		r.ordered <- p
		if r.Workers == 1 || number == 0 && isLast {
			if work == nil {
				work = r.newWorker()
			}
			work(p)
		} else {
			r.waiting <- p
			if number < int64(r.Workers) {
				go r.work()
			}
		}
		var err error
		if number+1 < int64(cap(r.free)) {
			p = &piece[T]{done: make(chan struct{}, 1)}
		} else if !isLast {
			p, err = receive(r.ctx, r.free)
		}
		if isLast || err != nil || r.ctx.Err() != nil {
			return nil
		}
		p.number, p.turn, p.Most = number+1, nextTurn, r.pieceSize()
		return &p.Piece
	})
}

func (r *run[T]) noteRecords(records []record.Record) {
	last := &records[len(records)-1].Puzzle
	r.isSlow.Store(last.Rules != nil || last.Board.Shape().Size() > 9)
	r.listed.Add(int64(len(records)))
}

func (r *run[T]) work() {
	work := r.newWorker()
	for p := range r.waiting {
		work(p)
	}
}

func (r *run[T]) newWorker() func(*piece[T]) {
	reader, process := sync.OnceValue(r.Input.NewWorker), r.NewProcessor(r.ctx)
	return func(p *piece[T]) {
		if r.ctx.Err() != nil {
			return
		}
		wasUnread := p.Err == nil && reader().Read(&p.Piece) // the last piece has been read, and a small file has no other
		if wasUnread && len(p.Records) > 0 {
			r.noteRecords(p.Records)
		}
		if wasUnread && len(p.Records) == 0 && r.Input.InTurn == nil && r.settled.Load() < p.number {
			// Next to nothing is left to do, so the worker need not wait for the piece before.
			go r.finish(p, r.processEmpty)
			return
		}
		// The piece before is usually all but done, and sleeping would take longer than a piece does.
		const spins = 200
		for i := 0; i < spins && r.settled.Load() < p.number; i++ {
			runtime.Gosched()
		}
		r.finish(p, process)
	}
}

// finish waits for a piece's turn, and then settles and processes it.
func (r *run[T]) finish(p *piece[T], process func(*record.Batch, *T)) {
	if _, err := receive(r.ctx, p.turn); err != nil || r.hasEnded {
		return
	}
	r.Input.Settle(&p.Piece)
	r.hasEnded = p.Err != nil
	r.settled.Add(1)
	close(p.nextTurn)
	process(&p.Batch, &p.result)
	p.done <- struct{}{}
}

// processEmpty processes a batch without records, with a processor that is no worker's.
func (r *run[T]) processEmpty(batch *record.Batch, result *T) {
	r.spareLock.Lock()
	defer r.spareLock.Unlock()
	if r.spare == nil {
		r.spare = r.NewProcessor(r.ctx)
	}
	r.spare(batch, result)
}

func (r *run[T]) consume() error {
	for {
		p, err := await(r, r.ordered)
		if err == nil {
			_, err = await(r, p.done)
		}
		if err == nil {
			err = r.ctx.Err() // the results may have been cut short
		}
		if err == nil {
			err = r.Consume(&p.Batch, &p.result)
		}
		switch {
		case err != nil:
			return err
		case errors.Is(p.Err, io.EOF):
			return nil
		case p.Err != nil:
			return p.Err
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
	return receive(r.ctx, channel)
}

func receive[V any](ctx context.Context, channel <-chan V) (value V, err error) {
	select {
	case value = <-channel:
		return value, nil
	case <-ctx.Done():
		return value, ctx.Err()
	}
}
