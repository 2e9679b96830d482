package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/layout"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/report"
	"github.com/sudoku/sudoku/internal/solver"
)

// printer writes one record's verdict.
type printer func(*report.Source, *layout.Record, *judge.Verdict) error

func (a *app) checkCommand() *cobra.Command {
	var flags judgeFlags
	var require choice
	var quiet bool
	command := &cobra.Command{
		Use:   "check [FILE|BOARD]...",
		Short: "Judge each board, and any answer beside it",
		Long: `Judge each board, and any answer beside it. Findings are printed as
file:line:column: message, and boards that pass print nothing.
With no arguments, or "-", standard input is read.

--require says what a board must be to pass:

  valid      no digit repeats in a row, column or box; it need not be solvable
  solved     valid, with no blanks
  solvable   it has a solution
  unique     it has exactly one solution
  minimal    unique, and no clue can go

An answer is judged by the rules and the clues, never against a key.

The exit status is 0 if every board passed, 1 if some did not, and 2 if the
check could not be done in full.`,
		Example: `  sudoku check board.txt
  sudoku check --require unique --quiet puzzles.csv.gz
  sudoku check --answer-column prediction --format json results.jsonl
  sudoku check 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79`,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := flags.settle(args); err != nil {
				return err
			}
			flags.judge.Require, _ = judge.ParseRequirement(require.String())
			// These findings point at a cell of a board that is valid.
			flags.layout.AllPlaces = flags.judge.Require == judge.Solved || flags.judge.Require == judge.Minimal
			var write printer
			switch {
			case quiet:
				flags.judge.Detail = judge.ForNone
			case flags.json():
				write = report.JSON{Out: a.out}.Record
			default:
				flags.judge.Detail = judge.ForFailures
				write = (&report.Text{Out: a.out, Colour: a.terminal.outColour, Explain: flags.explainUnasked}).Record
			}
			return a.judgeInputs(args, &flags, write)
		},
	}
	require.define(command, "require", "what a board must be", judge.Requirements()...)
	command.Flags().BoolVarP(&quiet, "quiet", "q", false, "check everything, but print only the summary")
	flags.define(command)
	return command
}

// explainUnasked explains a board without keeping the user waiting for long.
func (f *judgeFlags) explainUnasked(board grid.Board) *judge.Explanation {
	budget := solver.Budget{Context: context.Background(), Timeout: time.Second}
	if f.judge.Timeout > 0 {
		budget.Timeout = min(budget.Timeout, f.judge.Timeout)
	}
	return judge.Explain(new(solver.Solver), &budget, board)
}

// judgeInputs gives every record of the arguments a verdict, and writes it unless write is nil.
func (a *app) judgeInputs(args []string, f *judgeFlags, write printer) error {
	err := a.eachInput(args, f.puzzleOptions(), func(in input) error {
		job := pipeline.Check(in.Input, f.judge, f.jobs)
		job.Idle = a.flush
		job.Consume = func(batch *layout.Batch, verdicts []judge.Verdict) error {
			for i := range verdicts {
				v := &verdicts[i]
				if a.summary.Add(v); write != nil && (f.judge.Detail == judge.ForAll || !v.OK()) {
					if err := write(in.source, &batch.Records[i], v); err != nil {
						return outputError{err}
					}
				}
			}
			a.count(batch)
			return nil
		}
		if f.answers == "" {
			return a.run(job.Run)
		}
		return a.withAnswers(f, in, func(answers input) error {
			job.Answers, in.source.Answers = answers.Input, answers.source
			return a.run(job.Run)
		})
	})
	if err != nil {
		return err
	}
	if a.summary.Boards[judge.Undecided] > 0 {
		a.status = exitUnfinished
	} else if a.summary.Failed() {
		a.status = max(a.status, exitFailed)
	}
	return a.finish(a.summary.Verdicts)
}

// count adds what a batch held besides its listed records to the summary.
func (a *app) count(batch *layout.Batch) {
	a.summary.Boards[judge.Valid] += batch.Passed
	a.summary.Answers[judge.Correct] += batch.PassedAnswers
	a.summary.Skipped += batch.Skipped
	a.terminal.update(a.summary.Progress)
}

// run does a job, with its progress shown on a terminal unless the user is typing there.
func (a *app) run(job func(context.Context) error) error {
	defer a.terminal.showProgress(!a.typing)()
	return job(context.Background())
}
