//go:build js

package main

import (
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// recordAt gives one record of a collection, counted from 0, or nothing if there are fewer.
func (s *source) recordAt(index int) object {
	reading := object{}
	_ = s.each(func(r *record.Record) bool { // scan reports what stops the reading
		index--
		if index >= 0 {
			return true
		}
		reading = readingOf(r)
		return false
	})
	return reading
}

// readingOf gives a record's game, where its cells are written, how its answer fares, and what in it could not be read.
func readingOf(r *record.Record) object {
	reading := object{"line": r.Puzzle.Line}
	if r.Puzzle.Problem != nil {
		reading["problem"] = problemOf(r.Puzzle.Problem)
		return reading
	}
	place, answer := r.Puzzle.Place, r.Puzzle.Board
	if r.Answer != nil {
		grade := judge.GradeUnder(&theJudge.Solver, budget(violationTime), r.Puzzle.Board, r.Puzzle.Rules, r.Answer)
		reading["answer"] = grade.Status.String()
		switch {
		case grade.Problem != nil:
			reading["problem"] = problemOf(grade.Problem)
		case r.HasOwnAnswer: // a player who pastes a link does not expect the setter's solution in it
			reading["solution"] = digits(grade.Board)
		default:
			answer = grade.Board
		}
		if cell := firstFault(grade); cell >= 0 {
			place = r.Answer.PlaceOf(cell)
		}
	}
	if conflicts := r.Puzzle.Rules.Conflicts(r.Puzzle.Board); len(conflicts) > 0 {
		place = r.Puzzle.PlaceOf(conflicts[0].Cells[1])
	}
	reading["game"], reading["places"], reading["place"] = gameOf(&r.Puzzle, answer), placesOf(&r.Puzzle), placeOf(place)
	return reading
}

// firstFault returns the first cell that an answer fails for, or -1.
func firstFault(grade *judge.Grade) int {
	switch grade.Status {
	case judge.ChangedClue:
		return grade.Changed[0]
	case judge.AnswerConflict:
		return grade.Conflicts[0].Cells[1]
	case judge.AnswerViolation:
		if cells := grade.Violations[0].Cells; len(cells) > 0 {
			return cells[0]
		}
	case judge.AnswerIncomplete:
		return strings.IndexByte(grade.Board.Cells(), grid.Blank)
	}
	return -1
}

func placeOf(p record.Place) object { return object{"line": p.Line, "column": p.Column} }

func placesOf(e *record.Entry) []any {
	places := make([]any, e.Board.Shape().Cells())
	for cell := range places {
		places[cell] = placeOf(e.PlaceOf(cell))
	}
	return places
}
