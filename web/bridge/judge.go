//go:build js

package main

import (
	"context"
	"syscall/js"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

const (
	mostCounted = 1000
	// countTime is short because the verdict is already known, and other requests wait behind the count.
	countTime = 2 * time.Second
	// violationTime is short because typing waits for it. The verdict has longer to find what it misses.
	violationTime = time.Second
)

// theJudge serves every call, since a worker makes one at a time.
var theJudge = judge.Judge{Options: judge.Options{Require: judge.Unique, SkipsCore: true, Timeout: judge.DefaultTimeout}}

func budget(timeout time.Duration) *solver.Budget {
	return &solver.Budget{Context: context.Background(), Timeout: timeout}
}

func verdictOn(r *record.Record) *judge.Verdict {
	return &theJudge.Records(context.Background(), []record.Record{*r}, nil)[0]
}

func describe(c grid.Conflict, board grid.Board, symbol judge.Symbol) string {
	return string(judge.AppendConflict(nil, board.Shape(), c, symbol))
}

// conflicts lists the digits that repeat and the constraints that are violated, by the clues and by clues and entries.
func conflicts(argument js.Value, _ func(object)) (object, error) {
	g, err := gameFrom(argument)
	if err != nil {
		return nil, err
	}
	isComplete := true
	of := func(board grid.Board) object {
		if g.rules.IsOtherBoard() {
			return object{"repeats": []any{}, "violations": []any{}}
		}
		repeats := list(g.rules.Conflicts(board), func(c grid.Conflict) object {
			return object{"message": describe(c, board, g.symbol), "cells": plain(c.Cells)}
		})
		violated, err := judge.Violations(&theJudge.Solver, budget(violationTime), board, g.rules)
		isComplete = isComplete && err == nil
		return object{"repeats": repeats, "violations": g.violations(board, violated)}
	}
	ofPuzzle, ofAnswer := of(g.puzzle), of(g.answer)
	isVouchedFor := !g.rules.IsPartial() || g.rules.Solution != nil && *g.rules.Solution == g.answer && !g.rules.IsOtherBoard()
	return object{"puzzle": ofPuzzle, "answer": ofAnswer, "isComplete": isComplete, "isVouchedFor": isVouchedFor}, nil
}

func (g game) violations(board grid.Board, violated []*rules.Constraint) []any {
	return list(violated, func(c *rules.Constraint) object {
		return object{"message": judge.WordViolation(board, c, g.symbol), "cells": plain(c.Cells)}
	})
}

// judgePuzzle hands over the verdict on the clues, and then returns it with a count and the clues to add, or an explanation.
func judgePuzzle(argument js.Value, progress func(object)) (object, error) {
	g, err := gameFrom(argument)
	if err != nil {
		return nil, err
	}
	r := &record.Record{Puzzle: record.Entry{Board: g.puzzle, Rules: g.rules}}
	v := verdictOn(r)
	result := object{"status": v.Status.String(), "solutions": list(v.Solutions, digits), "violations": g.violations(g.puzzle, v.Violations)}
	if v.ForUnread {
		result["underRead"] = v.UnderRead
	}
	progress(result)
	switch {
	case v.Status == judge.Multiple:
		count, _, err := theJudge.Solver.SolveUnder(budget(countTime), g.puzzle, g.rules, mostCounted+1, 0)
		isExact := err == nil && count <= mostCounted
		result["count"] = object{"found": min(max(count, 2), mostCounted), "exact": isExact}
		if g.rules.IsPartial() {
			break
		}
		progress(result)
		adviser := judge.Judge{Options: judge.Options{Timeout: countTime}}
		if advice := adviser.Advice(context.Background(), &r.Puzzle, v.Solutions); advice.Complete {
			result["additions"] = list(advice.Additions, func(a judge.Addition) object { return object{"cell": a.Cell, "to": a.Digit} })
		}
	case v.LacksSolution():
		result["explanation"] = g.explanation(theJudge.Explanation(context.Background(), &r.Puzzle))
	}
	return result, nil
}

// mistakes finds the entries that are in no solution, and a set of others that clash.
func mistakes(argument js.Value, _ func(object)) (object, error) {
	g, err := gameFrom(argument)
	if err != nil {
		return nil, err
	}
	wrong, clash, err := theJudge.Mistakes(budget(judge.DefaultTimeout), g.puzzle, g.answer, g.rules)
	return object{"wrong": plain(wrong), "clash": plain(clash)}, err
}

func (g game) explanation(e *judge.Explanation) object {
	shape := g.puzzle.Shape()
	remark := func(c *rules.Constraint) object {
		return object{"message": judge.Describe(shape, c), "cells": plain(c.Cells)}
	}
	repairs := list(e.Repairs, func(r judge.Repair) object { return object{"cell": r.Cell, "to": r.To} })
	sumRepairs := list(e.RuleRepairs, func(r judge.RuleRepair) object {
		return object{"figure": r.Figure, "name": judge.Describe(shape, r.Constraint), "to": r.To}
	})
	return object{
		"reason": e.Reason(g.symbol), "core": plain(e.Core), "coreRules": list(e.CoreRules, remark), "complete": e.Complete,
		"repairs": repairs, "sumRepairs": sumRepairs, "suspects": list(e.Suspects, remark),
	}
}
