package report

import (
	"bufio"
	"strings"

	"github.com/sudoku/sudoku/internal/canon"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// This file has the formats with one short line for each record, which line up with the input.

// Statuses writes each record's status. It is told only of failures, so the fast path can count the others.
type Statuses struct {
	Out     *bufio.Writer
	Require judge.Status
}

// Failure writes the line of a record that failed, unless an earlier sample of it did.
func (s Statuses) Failure(source *Source, r *record.Record, v *judge.Verdict) error {
	if r.Number <= source.statuses {
		return nil
	}
	s.passUpTo(source, r.Number-1)
	status := v.Status.String()
	if v.Grade != nil && v.Grade.Status != judge.Correct {
		status = "answer-" + v.Grade.Status.String()
	}
	source.statuses++
	_, err := s.Out.WriteString(status + "\n")
	return err
}

// CatchUp writes the lines of the records that have been counted since the last failure.
func (s Statuses) CatchUp(source *Source) {
	records, _ := source.Counts.Totals()
	s.passUpTo(source, records)
}

func (s Statuses) passUpTo(source *Source, number int) {
	_, _ = s.Out.WriteString(strings.Repeat(s.Require.String()+"\n", number-source.statuses)) // the writer keeps its error
	source.statuses = number
}

// AppendBoard appends a record's line with its text form, which is empty if it is malformed.
func AppendBoard(text []byte, _ *Source, r *record.Record, v *judge.Verdict) []byte {
	if v.Status != judge.Malformed {
		text = append(text, r.Puzzle.Board.String()...)
	}
	return append(text, '\n')
}

// AppendCanonical appends a record's line with its canonical form, which only a classic board that passes has.
func AppendCanonical(text []byte, _ *Source, r *record.Record, v *judge.Verdict) []byte {
	if board := r.Puzzle.Board; v.Status.Passed() && r.Puzzle.Rules == nil && board.Shape().Size() <= canon.MaxSize {
		text = append(text, canon.Form(board).String()...)
	}
	return append(text, '\n')
}
