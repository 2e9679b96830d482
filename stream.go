package sudoku

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// Options say how [CheckAll] reads and judges boards. The zero value detects
// the layout, requires valid boards and yields them all.
type Options struct {
	Require Requirement
	Rules   string // to add to every board, as in "diagonal,anti-king"; see [ParseVariant]
	Explain bool   // explain each board that fails for having no solution, or several
	// FailuresOnly leaves out records that pass, which is many times faster.
	FailuresOnly bool
	Jobs         int           // goroutines to work on; 0 for one on each core
	Timeout      time.Duration // to search one board; 0 for 10 seconds, and negative for no limit

	// These settle what detection cannot, as the command's flags of the same names do.
	Input        string // "lines", "csv", "jsonl", "grid", "array" or "text"
	Box          string // height and width, as in "3x2"
	Symbols      string // the digits in order, as in "012345678"
	PuzzleColumn string // by name, by a path such as "doc.puzzle", or by number from 1
	AnswerColumn string // likewise; a path such as "replies[].text" gives a puzzle several samples
	NoAnswers    bool
	Extract      bool // take the answer out of each raw reply

	IgnoreUnreadRules bool // see [Variant.IgnoreUnreadRules]

	// Summary, if set, is filled in when the loop ends.
	Summary *Summary
}

// Result is the verdict on one record of a stream. Its OK is true only if the
// record's answer, where it has one, is correct too.
type Result struct {
	Record int         // from 1, counting malformed ones
	Sample int         // from 1, if the answer is one of a list; the record then has a result for each
	Line   int         // of the board's first cell, from 1
	Board  Board       // unless it is malformed
	Error  *ParseError // for StatusMalformed
	Rules  []string    // a variant's, as [Variant.Rules] names them
	Verdict

	Explanation *Explanation // with Options.Explain, for a board that fails for having no solution, or several
	Answer      *Grade       // if the record has a second board
}

// CheckAll judges every board in a plain text, on all cores, and yields the
// results in order. It reads the layouts that [Parse] does, and tables and JSON
// Lines of them, in constant memory; a JSON document is read whole. A file or an in-memory reader is fastest.
//
// A malformed record is a result like any other. An error means that the text
// could not be checked in full, as with [ErrNoBoard]; it is yielded last.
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

// ErrNoBoard is what an error of [CheckAll] wraps if the text has neither a board nor a malformed record.
var ErrNoBoard = record.ErrNoBoard

var errStopped = errors.New("sudoku: the loop has ended")

func checkAll(ctx context.Context, text io.Reader, options Options, yield func(Result, error) bool) error {
	reading, judging, err := options.split()
	if err != nil {
		return err
	}
	input, err := read.Open(text, pipeline.ReadingFor(reading, judging))
	if err != nil {
		return fmt.Errorf("sudoku: %w", err)
	}
	var counts judge.Counts
	var account record.Account
	if options.Summary != nil {
		defer func() { *options.Summary = summary(&counts, &account) }()
	}
	job := pipeline.Check(input, judging, options.Jobs, nil)
	job.Consume = func(batch *record.Batch, judged *pipeline.Judged) error {
		counts.AddPassed(batch)
		account.Add(&batch.Account)
		for i := range judged.Verdicts {
			r, v := &batch.Records[i], &judged.Verdicts[i]
			counts.Add(r, v)
			if (!options.FailuresOnly || !v.OK()) && !yield(result(r, v), nil) {
				return errStopped
			}
		}
		return nil
	}
	err = job.Run(ctx)
	if problem, ok := errors.AsType[*record.Problem](err); ok {
		return errors.New("sudoku: " + problem.Where() + advice(problem))
	} else if err != nil && !errors.Is(err, ctx.Err()) {
		return fmt.Errorf("sudoku: %w", err)
	}
	return err
}

func (o Options) split() (reading read.Options, judging judge.Options, err error) {
	judging = judge.Options{Explain: o.Explain, Timeout: max(o.Timeout, 0)}
	if o.Timeout == 0 {
		judging.Timeout = judge.DefaultTimeout
	}
	if o.FailuresOnly {
		judging.Detail = judge.ForFailures
	}
	reading = read.Options{Kind: read.Kind(o.Input), Symbols: o.Symbols, PuzzleColumn: o.PuzzleColumn, AnswerColumn: o.AnswerColumn, NoAnswers: o.NoAnswers, Extract: o.Extract, IgnoreUnread: o.IgnoreUnreadRules}
	if reading.Rules, err = rules.ParseNames(o.Rules); err != nil {
		return reading, judging, fmt.Errorf("sudoku: %w", err)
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

func result(found *record.Record, v *judge.Verdict) Result {
	puzzle := &found.Puzzle
	board := Board{puzzle.Board}
	r := Result{Record: found.Number, Sample: found.Sample, Line: puzzle.Line, Board: board, Error: parseError(puzzle.Problem), Rules: puzzle.Rules.Names(), Verdict: Variant{board, puzzle.Rules}.verdict(v)}
	r.OK = v.OK()
	r.Explanation = board.explanation(v, puzzle.Symbol)
	if v.Grade != nil {
		r.Answer = new(board.grade(v.Grade))
	}
	return r
}
