//go:build js

// Command bridge offers the library to the page's workers, as the object
// "sudoku". Its shapes are declared in ../page/types.d.ts.
package main

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"syscall/js"
	"time"

	"github.com/sudoku/sudoku"
)

type object = map[string]any

func main() {
	exports := object{}
	for name, function := range map[string]func(args []js.Value) (object, error){
		"blank": blank, "read": read, "edit": edit, "judge": judge, "scan": scan,
	} {
		exports[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, err := function(args)
			if err != nil {
				return object{"error": strings.TrimPrefix(err.Error(), "sudoku: ")}
			}
			return result
		})
	}
	js.Global().Set("sudoku", exports)
	select {}
}

func list[T, V any](items []T, convert func(T) V) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func digits(board sudoku.Board) (all []any) {
	for cell := range board.Size() * board.Size() {
		all = append(all, board.At(cell/board.Size(), cell%board.Size()))
	}
	return all
}

func indexIn(board sudoku.Board) func(sudoku.Cell) int {
	return func(cell sudoku.Cell) int { return cell.Row*board.Size() + cell.Column }
}

func view(board sudoku.Board) object {
	height, width := board.Box()
	return object{
		"text": board.String(), "size": board.Size(), "boxHeight": height, "boxWidth": width, "digits": digits(board),
		"conflicts": list(board.Conflicts(), func(c sudoku.Conflict) object {
			return object{"message": c.String(), "cells": list(c.Cells, indexIn(board))}
		}),
	}
}

func blank(args []js.Value) (object, error) {
	rows := make([][]int, args[0].Int())
	for i := range rows {
		rows[i] = make([]int, len(rows))
	}
	board, err := sudoku.New(rows)
	return view(board), err
}

func edit(args []js.Value) (object, error) {
	board, err := sudoku.Parse(args[0].String())
	if cell := args[1].Int(); err == nil {
		board, err = board.With(cell/board.Size(), cell%board.Size(), args[2].Int())
	}
	return view(board), err
}

func textOf(array js.Value) *bytes.Reader {
	text := make([]byte, array.Length())
	js.CopyBytesToGo(text, array)
	return bytes.NewReader(text)
}

// read gives the text's board, or nothing if it holds more than one.
func read(args []js.Value) (object, error) {
	var only sudoku.Result
	for result, err := range sudoku.CheckAll(context.Background(), textOf(args[0]), sudoku.Options{}) {
		if err != nil {
			return nil, err
		} else if only = result; result.Record > 1 || result.Answer != nil {
			return object{}, nil
		}
	}
	if only.Error != nil {
		return nil, only.Error
	}
	return object{"board": view(only.Board)}, nil
}

// deadline ends by the clock. A timer would never fire, since nothing interrupts a search here.
type deadline struct {
	context.Context
	at time.Time
}

func (d deadline) Err() error {
	if time.Now().After(d.at) {
		return context.DeadlineExceeded
	}
	return nil
}

func judge(args []js.Value) (object, error) {
	board, err := sudoku.Parse(args[0].String())
	if err != nil {
		return nil, err
	}
	ctx, explanation := deadline{context.Background(), time.Now().Add(10 * time.Second)}, new(sudoku.Explanation)
	verdict, err := board.Check(ctx, sudoku.RequireUnique)
	if verdict.Status == sudoku.StatusConflict || verdict.Status == sudoku.StatusUnsolvable {
		explanation, err = board.Explain(ctx)
	}
	if explanation == nil {
		explanation = new(sudoku.Explanation) // time ran out before it began
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil // the verdict and the explanation say so themselves
	}
	return object{
		"status": string(verdict.Status), "solutions": list(verdict.Solutions, digits),
		"reason": explanation.Reason, "core": list(explanation.Core, indexIn(board)), "explained": explanation.Complete,
		"repairs": list(explanation.Repairs, func(r sudoku.Repair) object {
			return object{"cell": indexIn(board)(r.Cell), "name": r.Cell.String(), "from": r.From, "to": r.To}
		}),
	}, err
}
