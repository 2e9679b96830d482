package judge

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// Symbol writes a digit as the reader knows it.
type Symbol func(digit int) string

// Numeral writes a digit as a number.
func Numeral(digit int) string { return strconv.Itoa(digit) }

// AppendConflict appends a sentence such as "8 appears twice in box 1: r1c1, r3c3".
func AppendConflict(text []byte, shape grid.Shape, c grid.Conflict, symbol Symbol) []byte {
	times := "twice"
	if len(c.Cells) > 2 {
		times = strconv.Itoa(len(c.Cells)) + " times"
	}
	for _, part := range [...]string{symbol(c.Digit), " appears ", times, " in ", c.Unit.Kind.String(), " ", strconv.Itoa(c.Unit.Index + 1), ": "} {
		text = append(text, part...)
	}
	return AppendCells(text, shape, c.Cells)
}

// AppendCells appends the names of cells, with commas between them.
func AppendCells(text []byte, shape grid.Shape, cells []int) []byte {
	for i, cell := range cells {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = shape.AppendCellName(text, cell)
	}
	return text
}

// Reason returns the explanation as one sentence.
func (e *Explanation) Reason(symbol Symbol) string {
	shape := e.board.Shape()
	switch {
	case e.conflict != nil:
		return string(AppendConflict(nil, shape, *e.conflict, symbol))
	case e.argument != nil:
		return e.argument.sentence(e.board, symbol)
	case e.violated != nil:
		return WordViolation(e.board, e.violated, symbol)
	case len(e.constraints) > 0:
		return wordCore(shape, e.clues, e.constraints)
	case e.Core != nil:
		return fmt.Sprintf("%d of the clues cannot stand together, though it takes a long argument to show it", len(e.Core))
	}
	return "no way to fill the blanks works, and time ran out before the clues at fault were found"
}

func (a *argument) sentence(board grid.Board, symbol Symbol) string {
	shape := board.Shape()
	var steps []string
	for _, step := range a.steps {
		cell, digit := shape.CellName(step.only.cell), symbol(step.only.digit)
		if step.unit == nil {
			steps = append(steps, cell+" can only be "+digit)
		} else {
			steps = append(steps, fmt.Sprintf("the %s of %v can only go in %s", digit, step.unit, cell))
		}
		board = board.With(step.only.cell, step.only.digit)
	}
	var end string
	if d := a.deadEnd; d.unit != nil {
		end = fmt.Sprintf("%v has no place for %s", d.unit, withArticle(symbol(d.digit)))
	} else {
		end = shape.CellName(d.cell) + " can take no digit: " + whyNoDigit(board, d.cell, symbol)
	}
	if len(steps) == 0 {
		return end
	}
	return strings.Join(steps, ", ") + ", and then " + end
}

// whyNoDigit says which unit takes which digits from a cell.
func whyNoDigit(board grid.Board, cell int, symbol Symbol) string {
	geometry := board.Shape().Geometry()
	var named grid.DigitSet = 1
	var parts []string
	for _, index := range geometry.UnitsOf[cell] {
		unit := geometry.Units[index]
		var held grid.DigitSet
		for _, peer := range unit.Cells {
			held |= 1 << board.At(peer)
		}
		held &^= named
		if held != 0 {
			verb := " "
			if parts == nil {
				verb = " holds "
			}
			parts, named = append(parts, "its "+unit.Kind.String()+verb+digitRuns(held.Digits(), symbol)), named|held
		}
	}
	if len(parts) == 3 {
		return parts[0] + "; " + parts[1] + "; and " + parts[2]
	}
	return strings.Join(parts, " and ")
}

// digitRuns lists digits with three or more in a row shortened, as in "1, 3-8".
func digitRuns(digits []int, symbol Symbol) string {
	var runs []string
	for len(digits) > 0 {
		length := 1
		for length < len(digits) && digits[length] == digits[0]+length {
			length++
		}
		if length < 3 {
			runs, digits = append(runs, symbol(digits[0])), digits[1:]
		} else {
			runs, digits = append(runs, symbol(digits[0])+"-"+symbol(digits[length-1])), digits[length:]
		}
	}
	return List(runs, "and")
}

// List joins items as a sentence does: "a, b and c".
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}

func withArticle(symbol string) string {
	if symbol == "11" || symbol == "18" || len(symbol) == 1 && strings.Contains("8AEFHILMNORSX", strings.ToUpper(symbol)) {
		return "an " + symbol
	}
	return "a " + symbol
}
