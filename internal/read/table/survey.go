package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/variant"
)

// column is what some rows show under one path.
type column struct {
	path Path
	name

	boards, full int // values that hold one, if only since it is expected there; and of those
	usual        *cells.Alphabet

	// What some value is or holds.
	hasSure   bool // a board that would be one anywhere
	hasBare   bool // a board and nothing else
	hasNumber bool // or true or false
	hasOther  bool // anything else but null
}

func holdsBoards(c *column) bool { return c.boards > 0 }

// holdsAnswers reports whether a column's name says so, or most of its boards are full.
func holdsAnswers(c *column) bool {
	return holdsBoards(c) && (c.role >= keyRole || c.role != puzzleRole && 2*c.full > c.boards)
}

func holdsPuzzles(c *column) bool { return holdsBoards(c) && !holdsAnswers(c) }

// those returns the items that pass the first test that any of them does.
func those[T any](items []T, tests ...func(T) bool) (passed []T) {
	for _, test := range tests {
		for _, item := range items {
			if test(item) {
				passed = append(passed, item)
			}
		}
		if passed != nil {
			break
		}
	}
	return passed
}

// stepTo returns the step to a container's item, which is at the end of a path. A row may be a short list.
func stepTo(path Path, v *value.Value, index int, item *value.Value) step {
	const longestTuple = 8
	isTuple := len(path) == 0 && v.Kind == value.List && len(v.Items) <= longestTuple && !v.IsTable()
	if isNumber(item.Key) && !v.Positional && !isTuple {
		return eachItem
	}
	return stepToField(v, index, item)
}

// stepToField returns the step to a row's field. Those of a CSV go by position, since their names may be empty or repeat.
func stepToField(row *value.Value, index int, field *value.Value) step {
	if row.IsKeyed() {
		return step{Key: field.Key}
	}
	return step{byPosition, cmp.Or(field.Key, strconv.Itoa(index+1)), index}
}

// isNumber reports whether a key only counts its member, as pandas writes them, or is that of a list's item.
func isNumber(key string) bool { return strings.Trim(key, "0123456789") == "" }

// survey returns the columns of some rows. It leaves out those with neither a board nor a name for one.
func (r *Reader) survey(rows []value.Value) (columns []*column) {
	rowsAreNamed := len(r.prefix) == 0 && r.IsGiven || r.nameOfPath(r.prefix).role >= puzzleRole
	byPath := map[string]*column{}
	expectsBoards := r.asksForAnswers()
	var walk func(path Path, v *value.Value)
	walk = func(path Path, v *value.Value) {
		h, n := r.anywhere(v), r.nameOfPath(path)
		isSure, isNamed := h.hasBoard, n.role >= puzzleRole || len(path) == 0 && rowsAreNamed
		if !isSure && isNamed {
			h = r.holding(v, r.expecting(nil))
		}
		switch {
		case h.hasParts && turn(v, user) != nil:
			for _, speaker := range []string{user, assistant} {
				if said := turn(v, speaker); said != nil {
					walk(append(path, step{kind: byTurn, Key: speaker}), said)
				}
			}
		case h.hasParts:
			for i, item := range v.Sample() {
				walk(append(path, stepTo(path, v, i, &item)), &item)
			}
			// A level's board may have too few clues to look like a puzzle, or none.
			if board := variant.LevelBoard(v); board != nil {
				expectsBoards = true
				if board.Key == "" || r.nameOfPath(append(path, step{Key: board.Key})).role != puzzleRole && !r.Holds(board) { // it is no column yet
					walk(append(path, step{toClues, "clues", 0}), board)
				}
			}
		case isNamed || isSure && !n.explains(h):
			key := fmt.Sprint([]step(path))
			if byPath[key] == nil {
				byPath[key] = &column{path: slices.Clone(path), name: n}
				columns = append(columns, byPath[key])
			}
			byPath[key].add(v, h, isSure)
		}
	}
	for _, row := range rows {
		walk(nil, &row)
	}
	// What only its name makes a board is one if it could answer a puzzle, or if there is no better puzzle.
	sure := those(columns, func(c *column) bool { return c.hasSure })
	hasPuzzles := slices.ContainsFunc(sure, holdsPuzzles)
	for _, c := range columns {
		isExpected := sure != nil || expectsBoards || r.IsGiven && c.usual != nil
		if !c.hasSure && (hasPuzzles && c.role < keyRole || !isExpected) {
			c.boards = 0
		}
	}
	return columns
}

func (c *column) add(v *value.Value, h holding, isSure bool) {
	switch {
	case h.hasBoard:
		board := &h.Boards[0]
		c.boards++
		c.hasSure, c.hasBare = c.hasSure || isSure, c.hasBare || h.isBare()
		if board.Blanks == 0 {
			c.full++
		}
		if board.HasAllCells && (c.usual == nil || isSure && board.Size() > c.usual.Size()) {
			c.usual = board.Alphabet
		}
	case v.Kind == value.Number || v.Kind == value.Bool:
		c.hasNumber = true
	case v.Kind != value.Null:
		c.hasOther = true
	}
}
