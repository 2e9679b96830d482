package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/sudoku/sudoku/internal/container"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
)

// withAnswers runs a job on some puzzles, with their answers taken from the file of --answers.
func (a *app) withAnswers(f *judgeFlags, puzzles input, run func() error) error {
	var result error
	options := read.Options{AnswerColumn: f.reading.AnswerColumn, Extract: f.reading.Extract}
	_, err := a.withArgument(f.answers, 0, read.Options{}, func(name string, file io.Reader) error {
		nextPart, stop := iter.Pull(container.Parts(file, neededBy(options)))
		defer stop()
		part, _ := nextPart()
		puzzles.source.Answers = &report.Source{File: name, Sheet: part.Sheet}
		answers := &pipeline.Answers{Open: func(first *record.Entry) (*read.Input, error) {
			options.Puzzle, options.Symbols = &first.Board, f.reading.Symbols
			if symbols := first.Symbols; symbols != nil && (*symbols)[0] != "1" && len((*symbols)[len(*symbols)-1]) == 1 {
				options.Symbols = strings.Join(*symbols, "")
			}
			options.TitleLines = titleLines(f, puzzles.source.File, options)
			in, err := openPart(name, &part, options)
			return in.Input, err
		}}
		puzzles.InTurn = answers.Attach
		result = run()
		if result != nil {
			if failure, ok := errors.AsType[*pipeline.AnswersError](result); ok {
				return failure.Err
			}
			return nil
		}
		answers.Account.Readings = nil
		puzzles.source.Account.Add(&answers.Account)
		for other, ok := nextPart(); ok; other, ok = nextPart() {
			a.summary.Leave("answers in " + other.Member + other.Sheet)
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("answers in %s: %s", f.answers, explain(err))
	}
	return result
}

// titleLines tells a title above the first answer from answers that are garbage,
// by counting both files. If they cannot be read twice, it takes them for answers.
func titleLines(f *judgeFlags, puzzleFile string, options read.Options) int {
	answers, preamble := countRecords(f.answers, options)
	if preamble == 0 {
		return 0
	}
	puzzles, _ := countRecords(puzzleFile, f.puzzleOptions())
	if extra := answers - puzzles; puzzles > 0 && extra <= preamble {
		return max(extra, 0)
	}
	return 0
}

// countRecords returns a regular file's records, short of any empty lines at its end. A file of answers
// is counted only if lines come before its first board. Any error shows when the file is read to be checked.
func countRecords(path string, options read.Options) (records, preamble int) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return 0, 0
	}
	_ = withFile(path, func(file io.Reader) error {
		for part := range container.Parts(file, neededBy(options)) {
			in, err := openPart(path, &part, options)
			if err != nil {
				return err
			}
			var batch record.Batch
			for share := in.NewShare(); err == nil; {
				err = share.Next(context.Background(), &batch)
				preamble = in.Preamble()
				if options.Puzzle != nil && preamble == 0 {
					return nil
				}
				for i := range batch.Records {
					if !read.IsEmptyLine(&batch.Records[i].Puzzle) {
						records = batch.Records[i].Number
					}
				}
			}
		}
		return nil
	})
	return records, preamble
}

// puzzleOptions returns how to read the puzzles. With --answers, the answer column is that file's.
func (f *judgeFlags) puzzleOptions() read.Options {
	options := pipeline.ReadingFor(f.reading, f.judge)
	if f.answers != "" {
		options.AnswerColumn, options.NoAnswers, options.SkipValid = "", true, false
	}
	return options
}
