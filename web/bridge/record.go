//go:build js

package main

import (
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
		// The setter's solution is shown only if the finding is about it.
		if r.HasOwnAnswer && r.Puzzle.Problem == nil {
			if status := gradeOf(r).Status; status == judge.Correct || status == judge.AnswerUndecided {
				r.Answer = nil
			}
		}
		reading = readingOf(r)
		return false
	})
	return reading
}

func gradeOf(r *record.Record) *judge.Grade {
	return judge.GradeUnder(&theJudge.Solver, budget(violationTime), r.Puzzle.Board, r.Puzzle.Rules, r.Answer)
}

// readingOf gives a record's game, where its cells are written, and what in it could not be read.
func readingOf(r *record.Record) object {
	reading := object{"line": r.Puzzle.Line}
	if r.Puzzle.Problem != nil {
		reading["problem"] = problemOf(r.Puzzle.Problem)
		return reading
	}
	reading["game"], reading["places"], reading["place"] = gameOf(r), placesOf(&r.Puzzle), placeOf(firstFault(r))
	if problem := answerProblem(r); problem != nil {
		reading["problem"] = problemOf(problem)
	} else if r.Answer != nil {
		reading["answerPlaces"] = placesOf(r.Answer)
	}
	return reading
}

// firstFault returns the place of a repeated digit or a changed clue, or else where the puzzle starts.
func firstFault(r *record.Record) record.Place {
	if conflicts := r.Puzzle.Rules.Conflicts(r.Puzzle.Board); len(conflicts) > 0 {
		return r.Puzzle.PlaceOf(conflicts[0].Cells[1])
	}
	if r.Answer != nil {
		switch grade := gradeOf(r); {
		case len(grade.Changed) > 0:
			return r.Answer.PlaceOf(grade.Changed[0])
		case len(grade.Conflicts) > 0:
			return r.Answer.PlaceOf(grade.Conflicts[0].Cells[1])
		}
	}
	return r.Puzzle.Place
}

func placeOf(p record.Place) object { return object{"line": p.Line, "column": p.Column} }

func placesOf(e *record.Entry) []any {
	places := make([]any, e.Board.Shape().Cells())
	for cell := range places {
		places[cell] = placeOf(e.PlaceOf(cell))
	}
	return places
}
