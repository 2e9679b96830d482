//go:build js

// Command bridge offers the library to the page's workers, as the object
// "sudoku". Its shapes are declared in ../page/types.d.ts.
package main

import (
	"cmp"
	"errors"
	"syscall/js"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

type object = map[string]any

// A function takes one argument, and may hand over results on the way to its last.
type function func(argument js.Value, progress func(object)) (object, error)

func main() {
	exports := object{}
	for name, call := range map[string]function{
		"conflicts": conflicts, "judge": judgePuzzle, "mistakes": mistakes, "read": readOne, "scan": scan, "validate": validate,
	} {
		exports[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, err := call(args[0], func(news object) { args[1].Invoke(news) })
			if err != nil {
				return object{"error": err.Error()}
			}
			return result
		})
	}
	js.Global().Set("sudoku", exports)
	select {}
}

// game is a puzzle, and the answer so far: its clues with the player's entries. A pasted answer may have changed a clue.
type game struct {
	puzzle, answer grid.Board
	symbol         judge.Symbol
	rules          *rules.Rules
}

func gameFrom(value js.Value) (game, error) {
	shape, err := grid.VariantBoxes(value.Get("box").Index(0).Int(), value.Get("box").Index(1).Int())
	if err != nil {
		return game{}, err
	}
	puzzle, answer := value.Get("puzzle"), value.Get("answer")
	if puzzle.Length() != shape.Cells() || answer.Length() != shape.Cells() {
		return game{}, errors.New("the cells do not fill the board")
	}
	clues, filled := make([]uint8, shape.Cells()), make([]uint8, shape.Cells())
	for cell := range clues {
		clues[cell], filled[cell] = uint8(puzzle.Index(cell).Int()), uint8(answer.Index(cell).Int())
		filled[cell] = cmp.Or(filled[cell], clues[cell])
	}
	symbol := func(digit int) string { return value.Get("symbols").Index(digit - 1).String() }
	r, err := rulesOf(shape, value.Get("figures"))
	return game{grid.FromDigits(shape, clues), grid.FromDigits(shape, filled), symbol, r}, err
}

// validate fails if a game's figures make no rules.
func validate(argument js.Value, _ func(object)) (object, error) {
	_, err := gameFrom(argument)
	return object{}, err
}

// gameOf returns a readable puzzle and an answer as the page holds them.
func gameOf(puzzle *record.Entry, answer grid.Board) object {
	shape := puzzle.Board.Shape()
	symbols := make([]any, shape.Size())
	for i := range symbols {
		symbols[i] = puzzle.Symbol(i + 1)
	}
	return object{
		"box": []any{shape.BoxHeight(), shape.BoxWidth()}, "symbols": symbols, "figures": figuresOf(puzzle.Rules),
		"puzzle": digits(puzzle.Board), "answer": digits(answer),
	}
}

func digits(board grid.Board) []any {
	all := make([]any, board.Shape().Cells())
	for cell := range all {
		all[cell] = board.At(cell)
	}
	return all
}

func list[T, V any](items []T, convert func(T) V) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func plain[T any](items []T) []any { return list(items, func(item T) T { return item }) }
