package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/internal/container"
	"github.com/sudoku/sudoku/internal/dupes"
	"github.com/sudoku/sudoku/internal/filter"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
)

// filterInput does the work of the filter subcommand.
func (a *app) filterInput(args []string, f *filterFlags) (err error) {
	out, commit := a.out, func() error { return nil }
	if f.output != "" {
		file, err := createOutput(f.output)
		if err != nil {
			a.complain("cannot write "+report.Printable(f.output), err)
			return nil
		}
		defer file.discard()
		out, commit = bufio.NewWriterSize(file, a.out.Size()), file.commit
	}
	malformedAgainst := 0
	if f.against.files != nil {
		if malformedAgainst, err = a.readAgainst(f); err != nil || a.status == exitUnfinished {
			return err
		}
	}
	f.judge.Detail = judge.ForNone
	options := f.puzzleOptions()
	options.Frames = f.filter.Print == filter.Record
	options.SkipValid = options.SkipValid && options.Frames && !f.filter.Compares()
	parts := 0
	err = a.eachInput(args, options, func(in input) error {
		if parts > 0 && options.Frames {
			return errors.New("the records of several files cannot be written as one; filter each by itself, or use --print board")
		}
		err := a.filterPart(in, f, out)
		if !errors.Is(err, record.ErrNoBoard) {
			parts++
		}
		if errors.Is(err, filter.ErrEmbedded) {
			err = fmt.Errorf("%w; use --print board or --print canonical", err)
		}
		return err
	})
	if err != nil || a.status == exitUnfinished {
		return err
	}
	if err = out.Flush(); err == nil {
		err = commit()
	}
	if err != nil {
		return outputError{err}
	}
	if a.summary.Boards[judge.Undecided] > 0 || malformedAgainst > 0 {
		a.status = exitUnfinished
	}
	return a.finish(nil, func() string { return a.summary.Filtered(&f.filter) })
}

// readAgainst reads the files of --against, and returns how many of their records are malformed.
// One with a conflict is harmless, since no board that passes is a copy of it.
func (a *app) readAgainst(f *filterFlags) (malformed int, err error) {
	f.filter.Against = new(dupes.Set)
	options := f.reading
	options.AnswerColumn, options.NoAnswers = "", true
	findings := onlyUnknown(a.findingsOnStderr(new(report.Text)))
	err = a.eachInput(f.against.files, options, func(in input) error {
		return a.collect(in, f.jobs, func(r *record.Record, hash uint64) { f.filter.Against.Add(dupes.PuzzleOf(&r.Puzzle), hash) }, findings)
	})
	malformed = a.summary.Boards[judge.Malformed]
	a.summary = a.summary.Against()
	return malformed, err
}

func (a *app) filterPart(in input, f *filterFlags, out *bufio.Writer) (err error) {
	var writer filter.Writer = filter.Forms{Out: out}
	var table *container.ParquetCopy
	if f.filter.Print == filter.Record {
		writer = &filter.Text{Out: out, Invert: f.filter.Invert}
		if table, err = container.NewParquetCopy(in.part, out); err != nil {
			return err
		}
		if table != nil {
			writer, in.SkipValid = &filter.Rows{Table: table}, false
		} else if in.part.Text == nil {
			return filter.ErrEmbedded
		}
	}
	if err := f.refuseName(table != nil); err != nil {
		return err
	}
	// A writer keeps its first error, which tells a failed write from a failed read.
	written := func(err error) error {
		if _, failure := out.Write(nil); failure != nil {
			return outputError{failure}
		}
		return err
	}
	undecided := a.findingsOnStderr(new(report.Text))
	job := pipeline.Job[filter.Work]{Input: in.Input, Workers: f.jobs, Searches: f.judge.Searches(), Idle: a.flush}
	job.NewProcessor = func(ctx context.Context) func(*record.Batch, *filter.Work) {
		return f.filter.NewProcessor(ctx, f.judge)
	}
	job.Consume = func(batch *record.Batch, work *filter.Work) error {
		for i := range work.Verdicts {
			r, v := &batch.Records[i], &work.Verdicts[i]
			a.summary.Add(r, v)
			if f.filter.Compares() {
				a.noteIfExact(r)
			}
			if v.Status != judge.Undecided {
				continue
			}
			if err := undecided(in.source, r, v); err != nil {
				return outputError{err}
			}
		}
		a.count(in.source, batch)
		f.filter.Choose(batch, work)
		return written(writer.Write(batch, work))
	}
	if err = a.runWithAnswers(&f.judgeFlags, in, job.Run); err == nil {
		err = writer.Close()
	}
	return written(err)
}
