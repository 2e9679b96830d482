package pipeline

import (
	"context"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/layout"
)

// Check returns the job that judges an input. The caller adds Consume.
func Check(input *layout.Input, options judge.Options, workers int) Job[judge.Verdict] {
	return Job[judge.Verdict]{
		Input:     input,
		Workers:   workers,
		SkipValid: options.Require == judge.Valid && options.Detail != judge.ForAll,
		Searches:  options.Require.NeedsSearch() || options.Explain,
		NewProcessor: func(ctx context.Context) func([]layout.Record, []judge.Verdict) []judge.Verdict {
			j := &judge.Judge{Options: options}
			return func(records []layout.Record, reuse []judge.Verdict) []judge.Verdict {
				return j.Records(ctx, records, reuse)
			}
		},
	}
}
