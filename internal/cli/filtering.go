package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/sudoku/sudoku/internal/container/parquet"
	"github.com/sudoku/sudoku/internal/dupes"
	"github.com/sudoku/sudoku/internal/filter"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/outfile"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
	"github.com/sudoku/sudoku/internal/section"
)

// filterInputs does the work of the filter subcommand.
func (a *app) filterInputs(args []string, f *filterFlags) (err error) {
	out, files := a.out, outfile.NewSet()
	defer files.Discard()
	var file *outfile.File
	if f.output != "" && !f.toFolder {
		if file, err = files.Create(f.output); err != nil {
			a.complain("cannot write "+report.Printable(f.output), err)
			return nil
		}
		out = file.Writer
	}
	malformedAgainst := 0
	if f.against.files != nil {
		if malformedAgainst, err = a.readAgainst(f); err != nil || a.status == exitUnfinished {
			return err
		}
	}
	f.judge.Detail = judge.ForNone
	options := f.puzzleOptions()
	options.Spans = f.filter.Print == filter.Record
	options.SkipValid = options.SkipValid && options.Spans && !f.filter.Compares() && !f.filter.Invert
	if f.toFolder {
		err = a.filterToFolder(args, options, f, files)
	} else {
		err = a.filterToOne(args, options, f, out)
	}
	if err != nil || a.status == exitUnfinished {
		return err
	}
	if file != nil {
		err = file.Close()
	}
	if err == nil {
		err = files.Commit()
	}
	if err != nil {
		return outputError{err}
	}
	if a.summary.Boards[judge.Undecided] > 0 || malformedAgainst > 0 || a.summary.HasUnread() {
		a.status = exitUnfinished
	}
	return a.finish(nil, func() string { return a.summary.Filtered(&f.filter) })
}

func (a *app) filterToOne(args []string, options read.Options, f *filterFlags, out *bufio.Writer) error {
	parts := 0
	return a.eachInput(args, options, func(in input) error {
		if parts > 0 && options.Spans {
			return errors.New("the records of several files cannot be written as one; unpack them and use -o FOLDER, or use --print board")
		}
		err := a.filterPart(in, f, f.output, out)
		if !errors.Is(err, record.ErrNoBoard) {
			parts++
		}
		return err
	})
}

// filterToFolder writes each file under its own name, and each of a folder's under its path in that.
func (a *app) filterToFolder(args []string, options read.Options, f *filterFlags, files *outfile.Set) error {
	sources := map[string]string{}
	for _, arg := range args {
		err := a.eachInput([]string{arg}, options, func(in input) error {
			name, err := filepath.Rel(arg, in.source.File)
			if err != nil || name == "." {
				name = filepath.Base(arg)
			}
			name = filepath.Join(f.output, name)
			if other, isTaken := sources[name]; isTaken {
				return fmt.Errorf("it would be written to %q, as %q is", name, other)
			}
			if err = a.filterToFile(in, f, name, files); err == nil {
				sources[name] = in.source.File
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *app) filterToFile(in input, f *filterFlags, name string, files *outfile.Set) error {
	if in.part.Member != "" {
		return errors.New("an archive cannot be written; unpack it, or use --print board")
	}
	if err := f.refuseOutput(name, nil); err != nil {
		return err
	}
	if err := files.MakeFolder(filepath.Dir(name)); err != nil {
		return outputError{err}
	}
	file, err := files.Create(name)
	if err != nil {
		return outputError{err}
	}
	if err = a.filterPart(in, f, name, file.Writer); err != nil {
		files.Abandon(file)
		return err
	}
	if err = file.Close(); err != nil {
		return outputError{err}
	}
	return nil
}

// readAgainst reads the files of --against, and returns how many of their records are malformed.
// One with a conflict is harmless, since no board that passes is a copy of it.
func (a *app) readAgainst(f *filterFlags) (malformed int, err error) {
	f.filter.Against = new(dupes.Set)
	options := f.reading
	options.AnswerColumn, options.NoAnswers, options.EveryBoard = "", true, true
	findings := onlyUnknown(a.findingsOnStderr(new(report.Text)))
	err = a.eachInput(f.against.files, options, func(in input) error {
		return a.collect(in, f.jobs, func(r *record.Record, hash uint64) { f.filter.Against.Add(dupes.PuzzleOf(&r.Puzzle), hash) }, findings)
	})
	malformed = a.summary.Boards[judge.Malformed]
	if a.summary.HasUnread() {
		malformed++
	}
	a.summary = a.summary.Against()
	return malformed, err
}

func (a *app) filterPart(in input, f *filterFlags, name string, out *bufio.Writer) (err error) {
	var writer filter.Writer = filter.Forms{Out: out}
	var table *parquet.Copy
	if f.filter.Print == filter.Record {
		writer = &filter.Text{Out: out, IsFile: section.Of(in.part.Text) != nil, Mark: &in.Mark}
		if table, err = parquet.NewCopy(in.part.Rows, out); err != nil {
			return err
		}
		if table != nil {
			writer, in.SkipValid = &filter.Rows{Table: table}, false
		} else if in.part.Text == nil {
			return filter.ErrEmbedded
		}
	}
	if err := refuseName(name, table != nil); err != nil {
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
