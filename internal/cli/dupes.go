package cli

import (
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/dupes"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
)

func (a *app) dupesCommand() *cobra.Command {
	var flags commonFlags
	var against againstFlag
	command := &cobra.Command{
		Use:   "dupes FILE... [--against FILE]...",
		Short: "Find boards that are the same, even in disguise",
		Long: `Find boards that are the same, even in disguise: with their digits relabelled,
transposed, or with bands, stacks, or the rows and columns inside them reordered.
Boards above 9x9 are compared exactly. A FILE of "-" is standard input.

The exit status is 0 if there are no duplicates, 1 if there are, and 2 if some
record could not be compared, or lines with many cells were not read.`,
		Example: `  sudoku dupes collection.txt
  sudoku dupes test.csv --against train.csv --against validation.csv`,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := against.settle(args); err != nil {
				return err
			}
			if len(args) == 0 && against.files != nil {
				return errors.New("name the file to look for before --against")
			}
			flags.reading.NoAnswers = true
			if err := flags.settle(); err != nil {
				return err
			}
			return a.findDupes(args, against.files, &flags, &report.Groups{Out: a.out, JSON: flags.json(), Quiet: flags.quiet})
		},
	}
	against.define(command, "report only boards that are also in this file")
	flags.defineQuiet(command, "compare everything, but print only the summary")
	flags.defineFormat(command)
	flags.define(command)
	return command
}

func (a *app) findDupes(files, against []string, f *commonFlags, out *report.Groups) error {
	// Nearly all of the heap is boards that stay, so room for garbage would only waste memory.
	defer debug.SetGCPercent(debug.SetGCPercent(25))
	var collection dupes.Collection
	findings := a.findingsOnStderr(&report.Text{})
	collect := func(in input) error {
		source := len(out.Sources)
		out.Sources = append(out.Sources, in.source)
		return a.collect(in, f.jobs, func(r *record.Record, hash uint64) {
			place := dupes.Place{Source: source, Record: r.Number, Line: r.Puzzle.Line, Column: r.Puzzle.Column}
			collection.Add(dupes.PuzzleOf(&r.Puzzle), place, hash)
		}, findings)
	}
	err := a.eachInput(files, f.reading, collect)
	noun := "duplicate"
	if err == nil && against != nil {
		collection.StartAgainst()
		options := f.reading
		options.EveryBoard = true
		noun, err = "overlapping board", a.eachInput(against, options, collect)
	}
	if err != nil {
		return err
	}

	for _, group := range collection.Groups(f.jobs) {
		out.Group(group)
	}
	if a.summary.Failed() || a.summary.HasUnread() {
		a.status = exitUnfinished
	} else if out.Found() {
		a.status = max(a.status, exitFailed)
	}
	return a.finish(nil, func() string { return a.summary.Line(out.Outcome(&a.summary, noun)) })
}
