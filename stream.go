package sudoku

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/layout"
	"github.com/sudoku/sudoku/internal/pipeline"
)

// Options say how [CheckAll] reads and judges boards. The zero value detects
// the layout, requires valid boards and yields them all.
type Options struct {
	Require Requirement
	Explain bool // explain each board that has no solution
	// FailuresOnly leaves out records that pass, which is many times faster.
	FailuresOnly bool
	Jobs         int           // goroutines to work on; 0 for one on each core
	Timeout      time.Duration // to search one board; 0 for 10 seconds, and negative for no limit

	// These settle what detection cannot, as the command's flags of the same names do.
	Input        string // "lines", "csv", "jsonl", "grid" or "array"
	Box          string // height and width, as in "3x2"
	Symbols      string // the digits in order, as in "012345678"
	PuzzleColumn string // by name, or by number from 1
	AnswerColumn string
	NoAnswers    bool
}

// Result is the verdict on one record of a stream. Its OK is true only if the
// record's answer, where it has one, is correct too.
type Result struct {
	Record int         // from 1, counting malformed ones
	Line   int         // of the board's first cell, from 1
	Board  Board       // unless it is malformed
	Error  *ParseError // for StatusMalformed
	Verdict

	Explanation *Explanation // with Options.Explain, for a board that has no solution
	Answer      *Grade       // if the record has a second board
}

// CheckAll judges every board in a plain text, on all cores, and yields the
// results in order. It reads the layouts that [Parse] does, and tables and JSON
// Lines of them, in constant memory. A file or an in-memory reader is fastest.
//
// A malformed record is a result like any other. An error means that the text
// could not be checked in full, as when it has no board; it is yielded last.
//
// The iterator can be used once. It reads ahead, so a Read that is waiting when
// the loop ends early is left to finish.
func CheckAll(ctx context.Context, text io.Reader, options Options) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		if err := checkAll(ctx, text, options, yield); err != nil && !errors.Is(err, errStopped) {
			yield(Result{}, err)
		}
	}
}

var errStopped = errors.New("sudoku: the loop has ended")

func checkAll(ctx context.Context, text io.Reader, options Options, yield func(Result, error) bool) error {
	reading, judging, err := options.split()
	if err != nil {
		return err
	}
	input, err := layout.Open(text, reading)
	if err != nil {
		return fmt.Errorf("sudoku: %w", err)
	}
	records := 0
	job := pipeline.Check(input, judging, options.Jobs)
	job.Consume = func(batch *layout.Batch, verdicts []judge.Verdict) error {
		records += len(verdicts) + batch.Passed
		for i := range verdicts {
			if v := &verdicts[i]; (!options.FailuresOnly || !v.OK()) && !yield(result(&batch.Records[i], v), nil) {
				return errStopped
			}
		}
		return nil
	}
	if err = job.Run(ctx); err == nil && records == 0 {
		return fmt.Errorf("sudoku: %w", layout.ErrNoBoard)
	}
	return err
}

func (o Options) split() (reading layout.Options, judging judge.Options, err error) {
	judging = judge.Options{Explain: o.Explain, Timeout: max(o.Timeout, 0)}
	if o.Timeout == 0 {
		judging.Timeout = judge.DefaultTimeout
	}
	if o.FailuresOnly {
		judging.Detail = judge.ForFailures
	}
	reading = layout.Options{Kind: layout.Kind(o.Input), Symbols: o.Symbols, PuzzleColumn: o.PuzzleColumn, AnswerColumn: o.AnswerColumn, NoAnswers: o.NoAnswers}
	if o.Input != "" && !slices.Contains(layout.Kinds, reading.Kind) {
		return reading, judging, fmt.Errorf("sudoku: unknown input layout %q", o.Input)
	}
	if o.Box != "" {
		shape, err := grid.ParseShape(o.Box)
		if err != nil {
			return reading, judging, fmt.Errorf("sudoku: %w", err)
		}
		reading.Shape = &shape
	}
	judging.Require, err = o.Require.status()
	return reading, judging, err
}

func result(record *layout.Record, v *judge.Verdict) Result {
	puzzle := &record.Puzzle
	board := Board{puzzle.Board}
	r := Result{Record: record.Number, Line: puzzle.Line, Board: board, Error: parseError(puzzle.Problem), Verdict: board.verdict(v)}
	if r.OK = v.OK(); v.Explanation != nil {
		r.Explanation = board.explanation(v.Explanation, puzzle.Symbol)
	}
	if v.Grade != nil {
		r.Answer = new(board.grade(v.Grade))
	}
	return r
}
