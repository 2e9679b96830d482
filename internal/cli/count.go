package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
)

func (a *app) countCommand() *cobra.Command {
	var flags judgeFlags
	limit := &flags.judge.CountTo
	command := &cobra.Command{
		Use:   "count [FILE|FOLDER|BOARD]...",
		Short: "Print each board's number of solutions",
		Long: `Print each board's number of solutions, a line for each record. A "+" after it
means that the search stopped at --limit. A board with a conflict has 0.
With no arguments, or "-", standard input is read.

The line is empty for a record that is malformed (exit status 1) or
undecided (2), and standard error says why.`,
		Example: `  sudoku count puzzle.txt
  sudoku count --limit 100 --format json puzzles.csv`,
		RunE: func(_ *cobra.Command, args []string) error {
			if *limit < 1 {
				return errors.New("--limit must be at least 1")
			}
			flags.reading.NoAnswers, flags.judge.Detail = true, judge.ForNone
			if err := flags.settle(args); err != nil {
				return err
			}
			out := output{format: func(text []byte, source *report.Source, r *record.Record, v *judge.Verdict) []byte {
				if flags.json() {
					return report.AppendCountJSON(text, source, r, v, *limit)
				}
				return appendCount(text, v, *limit)
			}}
			if !flags.json() {
				out.findings = onlyUnknown(a.findingsOnStderr(new(report.Text)))
			}
			return a.finish(a.judgeInputs(args, &flags, out), func() string { return a.summary.Line(strings.Join(a.summary.Statuses(judge.Valid), ", ")) })
		},
	}
	command.Flags().IntVar(limit, "limit", 1_000_000, "stop at `N` solutions")
	flags.defineFormat(command)
	flags.commonFlags.define(command)
	flags.defineSearch(command)
	flags.defineKeep(command)
	return command
}

func appendCount(text []byte, v *judge.Verdict, limit int) []byte {
	if !v.IsUnknown() {
		text = strconv.AppendInt(text, int64(v.Count), 10)
	}
	if v.Count == limit {
		text = append(text, '+')
	}
	return append(text, '\n')
}

// onlyUnknown prints only the records that are malformed or undecided.
func onlyUnknown(print printer) printer {
	return func(source *report.Source, r *record.Record, v *judge.Verdict) error {
		if !v.IsUnknown() {
			return nil
		}
		return print(source, r, v)
	}
}
