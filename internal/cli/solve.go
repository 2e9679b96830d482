package cli

import (
	"bufio"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
)

func (a *app) solveCommand() *cobra.Command {
	var flags judgeFlags
	command := &cobra.Command{
		Use:   "solve [FILE|FOLDER|BOARD]...",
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
			out := output{format: report.AppendJSON}
			if !flags.json() {
				text := new(report.Text)
				out = output{format: appendSolution, findings: explaining(text, a.findingsOnStderr(text), flags.judge)}
			}
			if flags.quiet {
				out.findings = nil
			}
			return a.finish(a.judgeInputs(args, &flags, out), a.summary.Verdicts)
		},
	}
	flags.defineQuiet(command, "do not say why a line is empty")
	flags.defineExplain(command)
	flags.defineFormat(command)
	flags.define(command)
	flags.defineKeep(command)
	return command
}

func appendSolution(text []byte, _ *report.Source, _ *record.Record, v *judge.Verdict) []byte {
	if v.Status == judge.Unique {
		text = append(text, v.Solutions[0].String()...)
	}
	return append(text, '\n')
}

// findingsOnStderr returns a printer for commands whose standard output is taken by other results.
func (a *app) findingsOnStderr(text *report.Text) printer {
	text.Out, text.Colour = bufio.NewWriter(a.terminal.err()), a.terminal.errColour
	return func(source *report.Source, r *record.Record, v *judge.Verdict) error {
		if err := text.Record(source, r, v); err != nil {
			return err
		}
		return text.Out.Flush()
	}
}
