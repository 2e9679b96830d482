//go:build js

package main

import (
	"context"
	"syscall/js"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/solver"
)

const (
	mostCounted = 1000
	// countTime is short because the verdict is already known, and other requests wait behind the count.
	countTime = 2 * time.Second
)

// theJudge serves every call, since a worker makes one at a time.
var theJudge = judge.Judge{Options: judge.Options{Require: judge.Unique, Timeout: judge.DefaultTimeout}}

func budget(timeout time.Duration) *solver.Budget {
	return &solver.Budget{Context: context.Background(), Timeout: timeout}
}

func verdictOn(r *record.Record) *judge.Verdict {
	return &theJudge.Records(context.Background(), []record.Record{*r}, nil)[0]
}

func describe(c grid.Conflict, board grid.Board, symbol judge.Symbol) string {
	return string(judge.AppendConflict(nil, board.Shape(), c, symbol))
}

// conflicts lists the digits that repeat among the clues, and among clues and entries.
func conflicts(argument js.Value, _ func(object)) (object, error) {
	g, err := gameFrom(argument)
	if err != nil {
		return nil, err
	}
	of := func(board grid.Board) []any {
		return list(board.Conflicts(), func(c grid.Conflict) object {
			return object{"message": describe(c, board, g.symbol), "cells": plain(c.Cells)}
		})
	}
	return object{"puzzle": of(g.puzzle), "answer": of(g.answer)}, nil
}

// judgePuzzle hands over the verdict on the clues, and then returns it with a count or an explanation.
func judgePuzzle(argument js.Value, progress func(object)) (object, error) {
	g, err := gameFrom(argument)
	if err != nil {
		return nil, err
	}
	r := &record.Record{Puzzle: record.Entry{Board: g.puzzle}}
	v := verdictOn(r)
	result := object{"status": v.Status.String(), "solutions": list(v.Solutions, digits)}
	progress(result)
	switch {
	case v.Status == judge.Multiple:
		count, _, err := theJudge.Solver.Solve(budget(countTime), g.puzzle, mostCounted+1, 0)
		result["count"] = object{"found": min(max(count, 2), mostCounted), "exact": err == nil && count <= mostCounted}
	case v.LacksSolution():
		e := theJudge.Explanation(context.Background(), &r.Puzzle)
		repairs := list(e.Repairs, func(r judge.Repair) object { return object{"cell": r.Cell, "to": r.To} })
		result["explanation"] = object{"reason": e.Reason(g.symbol), "core": plain(e.Core), "repairs": repairs, "complete": e.Complete}
	}
	return result, nil
}
