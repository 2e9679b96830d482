// Package filter chooses the records of an input that are worth keeping, and writes them.
package filter

import (
	"context"

	"github.com/sudoku/sudoku/internal/canon"
	"github.com/sudoku/sudoku/internal/dupes"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// Print is what is written of a record.
type Print string

// What can be written.
const (
	Record    Print = "record"
	Board     Print = "board"
	Canonical Print = "canonical"
)

// Filter chooses records, and counts them by why they went where they did.
type Filter struct {
	Print          Print
	Dedupe, Invert bool
	Against        *dupes.Set // nil for none

	Good, WrongAnswers, Overlaps, Copies int
	Written                              int
	Formless                             int // chosen, but without the form to print

	seen dupes.Set
}

// Compares reports whether boards are compared with others.
func (f *Filter) Compares() bool { return f.Dedupe || f.Against != nil }

// Work is what a worker has made of a batch. Its lists have an item for each record.
type Work struct {
	Verdicts []judge.Verdict
	outcomes []outcome
}

type outcome struct {
	hash     uint64
	form     string // "" for a record that has none
	isChosen bool   // to be written, with all its samples
}

// NewProcessor returns the part of the work that several workers can do at once.
func (f *Filter) NewProcessor(ctx context.Context, options judge.Options) func(*record.Batch, *Work) {
	j, hasher := &judge.Judge{Options: options}, new(dupes.Hasher)
	return func(batch *record.Batch, w *Work) {
		w.Verdicts = j.Records(ctx, batch.Records, w.Verdicts)
		w.outcomes = make([]outcome, len(batch.Records))
		for i := range batch.Records {
			puzzle, status := &batch.Records[i].Puzzle, w.Verdicts[i].Status
			if f.Compares() && status.Passed() {
				w.outcomes[i].hash = hasher.Hash(dupes.PuzzleOf(puzzle))
			}
			if status.Passed() || f.Invert && status != judge.Malformed {
				w.outcomes[i].form = f.formOf(puzzle)
			}
		}
	}
}

func (f *Filter) formOf(puzzle *record.Entry) string {
	switch board, r := puzzle.Board, puzzle.Rules; {
	case r != nil && (r.Own || f.Print == Canonical): // the form would lose the rules
	case f.Print == Board:
		return board.String()
	case f.Print == Canonical && board.Shape().Size() <= canon.MaxSize && board.Valid():
		return canon.Form(board).String()
	}
	return ""
}

// Choose decides which of a batch's records are to be written. Batches must come in order.
func (f *Filter) Choose(batch *record.Batch, w *Work) {
	f.Good += batch.Passed
	f.Written += batch.Passed
	for i := range batch.Records {
		switch o := &w.outcomes[i]; {
		case batch.Records[i].Repeats():
			o.isChosen = w.outcomes[i-1].isChosen
		case w.Verdicts[i].Status == judge.Undecided || f.isGood(batch, w, i) == f.Invert:
		case f.Print != Record && o.form == "":
			f.Formless++
		default:
			o.isChosen = true
			f.Written++
		}
	}
}

// isGood reports whether a record passes with all its samples, and is no copy.
func (f *Filter) isGood(batch *record.Batch, w *Work, index int) bool {
	passes := w.Verdicts[index].OK()
	for i := index + 1; i < len(batch.Records) && batch.Records[i].Repeats(); i++ {
		passes = passes && w.Verdicts[i].OK()
	}
	switch puzzle, hash := dupes.PuzzleOf(&batch.Records[index].Puzzle), w.outcomes[index].hash; {
	case !w.Verdicts[index].Status.Passed():
	case !passes:
		f.WrongAnswers++
	case f.Against != nil && f.Against.Has(puzzle, hash):
		f.Overlaps++
	case f.Dedupe && !f.seen.Add(puzzle, hash):
		f.Copies++
	default:
		f.Good++
		return true
	}
	return false
}
