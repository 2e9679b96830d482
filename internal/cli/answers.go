package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/container"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
)

// runWithAnswers runs a job on some puzzles, with their answers taken from the file of --answers if there is one.
func (a *app) runWithAnswers(f *judgeFlags, puzzles input, job func(context.Context) error) error {
	if f.answers == "" {
		return a.run(job)
	}
	var result error
	options := read.Options{AnswerColumn: f.reading.AnswerColumn, Extract: f.reading.Extract, Parsers: parsers}
	keys := f.keepKeys(&options)
	_, err := a.withArgument(f.answers, 0, read.Options{}, func(name string, file io.Reader) error {
		nextPart, stop := iter.Pull(container.Parts(file, neededBy(options)))
		defer stop()
		part, _ := nextPart()
		puzzles.source.Answers = &report.Source{File: name, Sheet: part.Sheet, BoxGiven: puzzles.source.BoxGiven}
		answers := &pipeline.Answers{Keys: keys, KeyGiven: f.key != ""}
		answers.Reread = func(use func(*read.Input) error) error { return puzzles.reread(f.puzzleOptions(), use) }
		answers.Paired = func(key string) {
			puzzles.file.release()
			puzzles.source.Answers.Key = key
		}
		answers.Open = func(first *record.Entry, sizeByKey func([]string) int) (*read.Input, error) {
			options.SizeByKey = sizeByKey
			options.Puzzle, options.Symbols = &first.Board, f.reading.Symbols
			if symbols := first.Symbols; symbols != nil && (*symbols)[0] != "1" && len((*symbols)[len(*symbols)-1]) == 1 {
				options.Symbols = strings.Join(*symbols, "")
			}
			in, err := openPart(name, &part, options)
			return in.Input, err
		}
		puzzles.InTurn = answers.Attach
		result = a.run(job)
		if result != nil {
			if failure, ok := errors.AsType[*pipeline.AnswersError](result); ok {
				return failure.Err
			}
			return nil
		}
		// Lines are places in the file of answers.
		puzzles.source.Answers.Account.Unread = answers.Account.Unread
		answers.Account.Readings, answers.Account.Unread = nil, nil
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

// reread opens the same text, table or sheet from its start.
func (in input) reread(options read.Options, use func(*read.Input) error) error {
	file, err := in.file.reread()
	if err != nil {
		return err
	}
	for part := range container.Parts(file, neededBy(options)) {
		if part.Member == in.part.Member && part.Sheet == in.part.Sheet {
			again, err := openPart(in.fileName, &part, options)
			if err != nil {
				return err
			}
			return use(again.Input)
		}
	}
	return errors.New("the file changed while it was being read")
}

// usualKeys are the columns that pair puzzles and answers without --key, best first.
var usualKeys = []string{"custom_id", "id"}

// keepKeys makes each record keep the columns that may pair it, after any others, and returns their names.
func (f *judgeFlags) keepKeys(options *read.Options) []string {
	if f.key == "" {
		options.OptionalColumns = usualKeys
		return usualKeys
	}
	options.KeepColumns = append(slices.Clip(options.KeepColumns), f.key)
	return []string{f.key}
}

// puzzleOptions returns how to read the puzzles. With --answers, the answer column is that file's.
func (f *judgeFlags) puzzleOptions() read.Options {
	options := pipeline.ReadingFor(f.reading, f.judge)
	options.KeepColumns = slices.Concat(options.KeepColumns, f.groupBy)
	if f.answers != "" {
		options.AnswerColumn, options.NoAnswers, options.AnswersApart, options.SkipValid = "", true, true, false
		f.keepKeys(&options)
	}
	return options
}
