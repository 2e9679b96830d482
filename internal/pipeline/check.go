package pipeline

import (
	"context"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// Judged is the verdicts on a batch's records, and what a worker has written of them.
type Judged struct {
	Verdicts []judge.Verdict
	Output   []byte
}

// Format appends what is to be written of a batch. Several workers may call it at once.
type Format func(output []byte, batch *record.Batch, verdicts []judge.Verdict) []byte

// ReadingFor returns the reading options with what a judge's options add to them.
func ReadingFor(reading read.Options, judging judge.Options) read.Options {
	reading.SkipValid = judging.OnlyCountsValid()
	// These findings point at a cell of a board that is valid.
	reading.AllPlaces = (judging.Require == judge.Solved || judging.Require == judge.Minimal) && judging.Detail == judge.ForFailures
	return reading
}

// Check returns the job that judges an input, and formats the verdicts unless format is nil. The caller adds Consume.
func Check(input *read.Input, options judge.Options, workers int, format Format) Job[Judged] {
	return Job[Judged]{
		Input:    input,
		Workers:  workers,
		Searches: options.Searches(),
		NewProcessor: func(ctx context.Context) func(*record.Batch, *Judged) {
			var j *judge.Judge
			return func(batch *record.Batch, result *Judged) {
				// A judge is large, and most files of a folder have no record for one.
				if result.Verdicts, result.Output = result.Verdicts[:0], result.Output[:0]; len(batch.Records) == 0 {
					return
				}
				if j == nil {
					j = &judge.Judge{Options: options}
				}
				result.Verdicts = j.Records(ctx, batch.Records, result.Verdicts)
				if format != nil {
					result.Output = format(result.Output, batch, result.Verdicts)
				}
			}
		},
	}
}
