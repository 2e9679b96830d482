package cli

import (
	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/report"
	"github.com/sudoku/sudoku/internal/report/ci"
)

func (a *app) checkCommand() *cobra.Command {
	var flags judgeFlags
	command := &cobra.Command{
		Use:   "check [FILE|FOLDER|BOARD]...",
		Short: "Judge each board, and any answer beside it",
		Long: `Judge each board, and any answer beside it. Findings are printed as
file:line:column: message, and boards that pass print nothing.
With no arguments, or "-", standard input is read.

--require says what a board must be to pass:

  valid      no digit repeats in a row, column or box; it need not be solvable
  solved     valid, with no blanks
  solvable   it has a solution
  unique     it has exactly one solution
  minimal    unique, and no clue or constraint can go

An answer is judged by the rules and the clues, never against a key.

--format json, status, board and canonical print a line for each record: all
that was found, its status, its cells, or the form that its disguises share.
summary prints the totals as JSON, and github and sarif are for CI.

The exit status is 0 if every board passed, 1 if some did not, and 2 if the
check could not be done in full.`,
		Example: `  sudoku check board.txt
  sudoku check --format github --exclude tests/ .
  sudoku check --require unique --quiet puzzles.csv.gz
  sudoku check --answer-column prediction --format json results.jsonl
  sudoku check --extract --answer-column 'completions[].text' --format summary run.jsonl
  sudoku check --extract --quiet --group-by level --answers replies.jsonl prompts.jsonl
  sudoku check 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79`,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := flags.settle(args); err != nil {
				return err
			}
			flags.judge.FindDeadEnds = flags.judge.Explain && flags.judge.Require == judge.Valid
			a.summary.WithAccuracy, a.summary.GroupBy = flags.judge.CellAccuracy, flags.groupBy
			format := flags.format.String()
			isSummary := format == "summary"
			a.summary.ListsFiles = isSummary
			switch format {
			case "github":
				a.summary.Annotator = ci.GitHub{Out: a.out}
			case "sarif":
				a.summary.Annotator = &ci.SARIF{Out: a.out, Version: buildVersion()}
			}
			var out output
			switch {
			case isSummary || flags.quiet && a.summary.Annotator == nil:
				flags.judge.Detail = judge.ForNone
			case format == "json":
				out.format = report.AppendJSON
			case format == "board":
				out.format = report.AppendBoard
			case format == "canonical":
				out.format = report.AppendCanonical
			case format == "status":
				statuses := report.Statuses{Out: a.out, Require: flags.judge.Require}
				out.findings, out.afterBatch, flags.judge.Detail = statuses.Failure, statuses.CatchUp, judge.ForNone
			default:
				flags.judge.Detail = judge.ForFailures
				text := &report.Text{Out: a.out, Colour: a.terminal.outColour, Annotator: a.summary.Annotator}
				out.findings = explaining(text, text.Record, flags.judge)
			}
			err := a.judgeInputs(args, &flags, out)
			a.summary.CloseAnnotations()
			if isSummary && err == nil {
				_, _ = a.out.Write(a.summary.JSON()) // the writer keeps its error for finish
			}
			return a.finish(err, a.summary.Verdicts)
		},
	}
	flags.defineRequire(command)
	flags.defineQuiet(command, "check everything, but print only the summary")
	flags.defineExplain(command)
	flags.defineFormat(command, "status", "board", "canonical", "summary", "github", "sarif")
	flags.define(command)
	command.Flags().BoolVar(&flags.judge.CellAccuracy, "cell-accuracy", false, "score each answer by the share of the blanks that it fills rightly")
	command.Flags().StringArrayVar(&flags.groupBy, "group-by", nil, "break the score down by this `COLUMN`; can be repeated")
	flags.defineKeep(command)
	command.Flags().BoolVar(&a.allowNoBoard, "allow-no-board", false, "pass over files without a board, even if none has one")
	return command
}
