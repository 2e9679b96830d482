package cli

import (
	"context"
	"time"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
)

// output is how a command writes verdicts. Any part may be nil.
type output struct {
	// format is called by the workers, for every record, and with --format json for each of its samples.
	format func(text []byte, source *report.Source, r *record.Record, v *judge.Verdict) []byte
	// findings is called in order, for each record that fails.
	findings printer
	// afterBatch is called in order, once a batch has been counted.
	afterBatch func(*report.Source)
}

// printer writes one record's findings.
type printer func(*report.Source, *record.Record, *judge.Verdict) error

// filesPerCore lets the cores go on while one file of a folder is slow.
const filesPerCore = 16

// judgeInputs gives every record of the arguments a verdict, and writes it.
func (a *app) judgeInputs(args []string, f *judgeFlags, out output) error {
	// Searches have a time limit, so no more of them may run than there are cores.
	switch {
	case f.answers != "" || f.jobs == 1:
	case f.judge.Searches():
		a.filesAtOnce = f.jobs
	default:
		a.filesAtOnce = filesPerCore * f.jobs
	}
	isJSON := f.json()
	err := a.eachInput(args, f.puzzleOptions(), func(in input) error {
		in.source.KeptColumns = f.reading.KeepColumns
		var format pipeline.Format
		if out.format != nil {
			format = func(text []byte, batch *record.Batch, verdicts []judge.Verdict) []byte {
				for i := range verdicts {
					if r := &batch.Records[i]; isJSON || !r.Repeats() {
						text = out.format(text, in.source, r, &verdicts[i])
					}
				}
				return text
			}
		}
		job := pipeline.Check(in.Input, f.judge, f.jobs, format)
		job.Idle, job.Turn = a.flush, in.turn
		job.Consume = func(batch *record.Batch, judged *pipeline.Judged) error {
			if _, err := a.out.Write(judged.Output); err != nil {
				return outputError{err}
			}
			for i := range judged.Verdicts {
				r, v := &batch.Records[i], &judged.Verdicts[i]
				a.summary.AddFrom(in.source, r, v)
				if !f.reading.Extract && v.Grade != nil && v.Grade.Problem.Suggests(record.Extract) {
					a.summary.InReplies++
				}
				if out.findings != nil && (!v.OK() || v.Explanation != nil) {
					if err := out.findings(in.source, r, v); err != nil {
						return outputError{err}
					}
				}
			}
			a.count(in.source, batch)
			if out.afterBatch != nil {
				out.afterBatch(in.source)
			}
			return nil
		}
		return a.runWithAnswers(f, in, job.Run)
	})
	if a.summary.Boards[judge.Undecided] > 0 || a.summary.Answers[judge.AnswerUndecided] > 0 || a.summary.TimedOut > 0 {
		a.status = exitUnfinished
	} else if a.summary.Boards[judge.Malformed] > 0 || a.summary.Failed() && f.judge.CountTo == 0 {
		a.status = max(a.status, exitFailed)
	}
	return err
}

// explaining returns a printer that first explains the few failures which will be drawn, without keeping the user waiting for long.
func explaining(text *report.Text, print printer, options judge.Options) printer {
	j := &judge.Judge{Options: options}
	if j.Timeout == 0 || j.Timeout > time.Second {
		j.Timeout = time.Second
	}
	return func(source *report.Source, r *record.Record, v *judge.Verdict) error {
		if v.Explanation == nil && v.LacksSolution() && text.WillDraw() && !r.Repeats() {
			v.Explanation = j.Explanation(context.Background(), &r.Puzzle)
			v.Explanation.Unasked = true
		}
		if v.Advice == nil && v.Status == judge.Multiple && text.WillDraw() && !r.Repeats() {
			v.Advice = j.Advice(context.Background(), &r.Puzzle, v.Solutions)
		}
		return print(source, r, v)
	}
}

// count adds what a batch held besides its listed records to the summary.
func (a *app) count(source *report.Source, batch *record.Batch) {
	a.summary.AddPassed(batch)
	source.Counts.AddPassed(batch)
	source.Account.Add(&batch.Account)
	a.terminal.update(a.summary.Progress)
}

// run does a job, with its progress shown on a terminal unless the user is typing there.
func (a *app) run(job func(context.Context) error) error {
	defer a.terminal.showProgress(!a.typing)()
	return job(context.Background())
}
