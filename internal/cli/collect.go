package cli

import (
	"context"

	"github.com/sudoku/sudoku/internal/canon"
	"github.com/sudoku/sudoku/internal/dupes"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/record"
)

// hashed is a record's hash, or else the verdict that keeps it from being compared.
type hashed struct {
	hash    uint64
	verdict *judge.Verdict
}

func newHasher(ctx context.Context) func(*record.Batch, *[]hashed) {
	var hasher dupes.Hasher
	j := judge.Judge{Options: judge.Options{Timeout: judge.DefaultTimeout}}
	return func(batch *record.Batch, results *[]hashed) {
		*results = (*results)[:0]
		for i := range batch.Records {
			puzzle := &batch.Records[i].Puzzle
			if puzzle.Problem != nil || puzzle.Rules != nil || puzzle.Mentioned != nil || !puzzle.Board.Valid() {
				// A rule that was not read does not keep a puzzle from being compared.
				if v := &j.Records(ctx, batch.Records[i:i+1], nil)[0]; v.Status == judge.Malformed || v.LacksSolution() {
					*results = append(*results, hashed{verdict: v})
					continue
				}
			}
			*results = append(*results, hashed{hash: hasher.Hash(dupes.PuzzleOf(puzzle))})
		}
	}
}

// collect hands each valid board of an input to add, and the others to uncompared.
func (a *app) collect(in input, jobs int, add func(*record.Record, uint64), uncompared printer) error {
	job := pipeline.Job[[]hashed]{Input: in.Input, Workers: jobs, NewProcessor: newHasher}
	job.Consume = func(batch *record.Batch, results *[]hashed) error {
		for i, result := range *results {
			r := &batch.Records[i]
			if result.verdict != nil {
				a.summary.Add(r, result.verdict)
				if err := uncompared(in.source, r, result.verdict); err != nil {
					return outputError{err}
				}
				continue
			}
			a.summary.Boards[judge.Valid]++
			a.noteIfExact(r)
			add(r, result.hash)
		}
		a.count(in.source, batch)
		return nil
	}
	return a.run(job.Run)
}

// noteIfExact says in the summary if a record's disguised copies cannot be found.
func (a *app) noteIfExact(r *record.Record) {
	if r.Puzzle.Rules != nil {
		a.summary.Note("variants were compared exactly, rules included, so disguised copies are not found")
	} else if r.Puzzle.Board.Shape().Size() > canon.MaxSize {
		a.summary.Note("boards above 9x9 were compared exactly, so disguised copies are not found")
	}
}
