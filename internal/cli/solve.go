package cli

import (
	"bufio"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/layout"
	"github.com/sudoku/sudoku/internal/report"
)

func (a *app) solveCommand() *cobra.Command {
	var flags judgeFlags
	command := &cobra.Command{
		Use:   "solve [FILE|BOARD]...",
		Short: "Print each puzzle's one solution",
		Long: `Print each puzzle's one solution, a line for each record. The line is empty
where there is not exactly one, and standard error says why.
With no arguments, or "-", standard input is read.

With --format json, the output is that of "check --require unique".`,
		Example: `  sudoku solve puzzle.txt
  sudoku solve puzzles.csv > solutions.txt`,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := flags.settle(args); err != nil {
				return err
			}
			flags.judge.Require = judge.Unique
			if flags.json() {
				return a.judgeInputs(args, &flags, report.JSON{Out: a.out}.Record)
			}
			findings := a.findingsOnStderr(&report.Text{Explain: flags.explainUnasked})
			return a.judgeInputs(args, &flags, func(source *report.Source, record *layout.Record, v *judge.Verdict) error {
				line := a.out.AvailableBuffer()
				if v.Status == judge.Unique {
					line = append(line, v.Solutions[0].String()...)
				}
				if _, err := a.out.Write(append(line, '\n')); err != nil || v.OK() {
					return err
				}
				return findings(source, record, v)
			})
		},
	}
	flags.define(command)
	return command
}

// findingsOnStderr returns a printer for commands whose standard output is taken by other results.
func (a *app) findingsOnStderr(text *report.Text) printer {
	text.Out, text.Colour = bufio.NewWriter(a.terminal.err()), a.terminal.errColour
	return func(source *report.Source, record *layout.Record, v *judge.Verdict) error {
		if err := text.Record(source, record, v); err != nil {
			return err
		}
		return text.Out.Flush()
	}
}
