package cli

import (
	"context"

	"github.com/sudoku/sudoku/internal/canon"
	"github.com/sudoku/sudoku/internal/dupes"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/layout"
	"github.com/sudoku/sudoku/internal/pipeline"
)

// hashed is a record's hash, or else the verdict that keeps it from being compared.
type hashed struct {
	hash    uint64
	verdict *judge.Verdict
}

func newHasher(ctx context.Context) func([]layout.Record, []hashed) []hashed {
	var hasher dupes.Hasher
	var j judge.Judge
	return func(records []layout.Record, results []hashed) []hashed {
		results = results[:0]
		for i := range records {
			if puzzle := &records[i].Puzzle; puzzle.Problem == nil && puzzle.Board.Valid() {
				results = append(results, hashed{hash: hasher.Hash(puzzle.Board)})
			} else {
				results = append(results, hashed{verdict: &j.Records(ctx, records[i:i+1], nil)[0]})
			}
		}
		return results
	}
}

func (a *app) collect(in input, source, jobs int, collection *dupes.Collection, findings printer) error {
	job := pipeline.Job[hashed]{Input: in.Input, Workers: jobs, NewProcessor: newHasher}
	job.Consume = func(batch *layout.Batch, results []hashed) error {
		for i, result := range results {
			record := &batch.Records[i]
			if result.verdict != nil {
				a.summary.Add(result.verdict)
				if err := findings(in.source, record, result.verdict); err != nil {
					return outputError{err}
				}
				continue
			}
			puzzle := &record.Puzzle
			if a.summary.Boards[judge.Valid]++; puzzle.Board.Shape().Size() > canon.MaxSize {
				a.summary.Note("boards above 9x9 were compared exactly, so disguised copies are not found")
			}
			collection.Add(dupes.Member{Board: puzzle.Board, Source: source, Record: record.Number, Line: puzzle.Line, Column: puzzle.Column}, result.hash)
		}
		a.count(batch)
		return nil
	}
	return a.run(job.Run)
}
