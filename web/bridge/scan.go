//go:build js

package main

import (
	"syscall/js"
	"time"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

const progressEvery = 200 * time.Millisecond

// scan judges a collection. Each report has the counts so far, and the findings since the last.
func scan(argument js.Value, progress func(object)) (object, error) {
	s := sourceFrom(argument)
	boards, answers := object{}, object{}
	var findings []any
	reported := time.Now()
	report := func() object {
		news := object{"boards": boards, "answers": answers, "findings": findings, "notes": s.notes()}
		findings, reported = nil, time.Now()
		return news
	}
	err := s.each(func(r *record.Record) bool {
		v := verdictOn(r)
		if v.Status == judge.Unique && r.Puzzle.Board.Blanks() == 0 {
			v.Status = judge.Solved
		}
		if !r.Repeats() {
			countOne(boards, v.Status.String())
		}
		if v.Grade != nil {
			countOne(answers, v.Grade.Status.String())
		}
		findings = append(findings, finding(r, v))
		if time.Since(reported) > progressEvery {
			progress(report())
		}
		return true
	})
	last := report()
	if err != nil {
		last["problem"] = problemOf(err)
	}
	return last, nil
}

func countOne(counts object, status string) {
	count, _ := counts[status].(int)
	counts[status] = count + 1
}

func finding(r *record.Record, v *judge.Verdict) object {
	f := object{"line": r.Puzzle.Line, "ok": v.OK(), "status": v.Status.String()}
	if r.Puzzle.Problem != nil {
		f["problem"] = problemOf(r.Puzzle.Problem)
		return f
	}
	if len(v.Conflicts) > 0 {
		f["conflict"] = describe(v.Conflicts[0], r.Puzzle.Board, r.Puzzle.Symbol)
	} else if len(v.Violations) > 0 {
		f["conflict"] = judge.WordViolation(r.Puzzle.Board, v.Violations[0], r.Puzzle.Symbol)
	}
	if v.Grade != nil {
		f["answer"] = v.Grade.Status.String()
		if v.Grade.Problem != nil {
			f["problem"] = problemOf(v.Grade.Problem)
		}
	}
	return f
}
