// Package pipeline spreads one input over all cores, and hands back what they
// make of it in input order. Each worker takes a piece of the input and does
// everything for it: read, judge and format.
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

	// NewProcessor is called once for each worker. The processor writes its result over an earlier one.
	// The batch's Text lasts only until it returns.
	NewProcessor func(ctx context.Context) func(*record.Batch, *T)
	// Consume gets each batch in order, on the caller's goroutine. Its error ends the job.
	Consume func(*record.Batch, *T) error
	// Idle, if set, is called before waiting for a batch.
	Idle func() error
}

// piece is a worker's share of the input, and what became of it.
type piece[T any] struct {
	batch  record.Batch
	result T
	err    error
	more   bool // the piece has another batch, which its worker reads once this one is taken

	done, taken chan struct{}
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
	job.Workers = min(job.Workers, MostWorkers)
	r := &run[T]{Job: job, ctx: ctx}
	window := min(job.Workers*piecesPerWorker, job.Workers+32)
	if job.Workers == 1 && job.Searches {
		window = 2 // there is nobody to run ahead of, and fresh memory is slow
	}
	r.free, r.ordered = make(chan *piece[T], window), make(chan *piece[T], window)
	for range window {
		r.free <- &piece[T]{done: make(chan struct{}, 1), taken: make(chan struct{}, 1)}
	}
	for range job.Workers {
		go r.work()
	}
	return r.consume()
}

type run[T any] struct {
	Job[T]
	ctx context.Context

	claiming      sync.Mutex
	free, ordered chan *piece[T]
	boardSize     atomic.Int32 // of a recent record
	isVariant     atomic.Bool  // that record has rules
}

// pieceSizes returns the fewest and the most records for a piece.
func (r *run[T]) pieceSizes() (fewest, most int) {
	const fillsLanes, fitsCache = 512, 512
	switch size := r.boardSize.Load(); {
	case !r.Searches:
		return fitsCache, fitsCache
	case size == 0 && r.Workers > 1, size > 9, r.isVariant.Load():
		return 8, 8 // one search may take seconds
	case r.Workers > 1:
		return 64, fillsLanes
	}
	return fillsLanes, fillsLanes
}

func (r *run[T]) work() {
	share, process := r.Input.NewShare(), r.NewProcessor(r.ctx)
	for {
		p, err := receive(r.ctx, r.free)
		if err != nil {
			return
		}
		r.claiming.Lock()
		fewest, most := r.pieceSizes()
		claimed := r.ctx.Err() == nil && share.Claim(fewest, most, r.Workers)
		if claimed {
			r.ordered <- p
		}
		r.claiming.Unlock()
		for more := claimed; more; {
			more, err = share.Read(r.ctx, &p.batch)
			if records := p.batch.Records; len(records) > 0 {
				last := &records[len(records)-1].Puzzle
				r.boardSize.Store(int32(last.Board.Shape().Size()))
				r.isVariant.Store(last.Rules != nil)
			}
			process(&p.batch, &p.result)
			p.more, p.err = more, err
			p.done <- struct{}{}
			if more {
				_, err = receive(r.ctx, p.taken)
				more = err == nil
			}
		}
		if !claimed || err != nil {
			return
		}
	}
}

func (r *run[T]) consume() error {
	for {
		p, err := await(r, r.ordered)
		for more := err == nil; more; {
			if _, err = await(r, p.done); err == nil {
				err = r.ctx.Err() // the results may have been cut short
			}
			if err == nil {
				err = r.Consume(&p.batch, &p.result)
			}
			more = err == nil && p.more
			if more {
				p.taken <- struct{}{}
			}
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
