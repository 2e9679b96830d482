//go:build js

package main

import (
	"context"
	"syscall/js"
	"time"

	"github.com/sudoku/sudoku"
)

// mostListed is how many records that pass, and how many that fail, the page is given.
const mostListed = 500

// scan judges a collection. It hands its progress to a callback now and then, and returns the last of it.
func scan(args []js.Value) (object, error) {
	counts, reported := map[bool]int{}, time.Now()
	var records []any
	progress := func() object {
		news := object{"passed": counts[true], "failed": counts[false], "records": records}
		records, reported = nil, time.Now()
		return news
	}
	for result, err := range sudoku.CheckAll(context.Background(), textOf(args[0]), sudoku.Options{Require: sudoku.RequireUnique}) {
		if err != nil {
			args[1].Invoke(progress())
			return nil, err
		}
		counts[result.OK]++
		if counts[result.OK] <= mostListed {
			records = append(records, record(result))
		}
		if time.Since(reported) > 200*time.Millisecond {
			args[1].Invoke(progress())
		}
	}
	return progress(), nil
}

func record(result sudoku.Result) object {
	r := object{"line": result.Line, "ok": result.OK, "status": string(result.Status)}
	if result.Error != nil {
		r["detail"] = result.Error.Message
		return r
	}
	r["board"] = result.Board.String()
	if result.Conflicts != nil {
		r["detail"] = result.Conflicts[0].String()
	}
	if result.Answer != nil {
		r["answer"] = string(result.Answer.Status)
	}
	return r
}
