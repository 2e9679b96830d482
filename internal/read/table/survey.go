package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// sampleOf returns a container's first items.
func sampleOf(v *value.Value) []value.Value {
	items := v.First(value.MostSampled)
	if v.Positional {
		return items
	}
	return items[:min(len(items), value.MostSampled)]
}

// column is what some rows show under one path.
type column struct {
	path value.Path
	name

	boards           int // values that hold one, if only since it is expected there
	sure, bare, full int // of those
	texts, numbers   int // of the others; an empty list counts as text
	usual            *cells.Alphabet
}

func (c *column) holds() bool { return c.boards > 0 }

// holdsAnswers reports whether its name says so, or most of its boards are full.
func (c *column) holdsAnswers() bool {
	return c.holds() && (c.role >= keyRole || c.role != puzzleRole && 2*c.full > c.boards)
}

func (c *column) holdsPuzzles() bool { return c.holds() && !c.holdsAnswers() }

// those returns the columns that pass the first test that any of them does.
func those(columns []*column, tests ...func(*column) bool) []*column {
	for _, test := range tests {
		if slices.ContainsFunc(columns, test) {
			return slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return !test(c) })
		}
	}
	return nil
}

// stepTo returns the step to a container's item, which is at the end of a path.
// A row may be a short list, and the columns of a CSV go by position, since their names may be empty or repeat.
func stepTo(path value.Path, v *value.Value, index int, item *value.Value) value.Step {
	const longestTuple = 8
	switch {
	case v.Positional || v.Kind == value.List && len(path) == 0 && len(v.Items) <= longestTuple && !v.IsTable():
		return value.Step{Kind: value.Position, Key: item.Key, Index: index}
	case isNumber(item.Key):
		return value.Step{Kind: value.Each}
	}
	return value.Step{Key: item.Key}
}

// isNumber reports whether a key only counts its member, as pandas writes them, or is that of a list's item.
func isNumber(key string) bool { return strings.Trim(key, "0123456789") == "" }

// survey is the columns of some rows. It leaves out those with neither a board nor a name for one.
type survey struct {
	*Reader
	columns []*column
	byPath  map[string]*column
	isNamed bool // the rows themselves are expected to be boards
}

func (r *Reader) survey(rows []value.Value, q *Query) []*column {
	s := survey{r, nil, map[string]*column{}, len(q.prefix) == 0 && q.IsGiven || r.nameOfPath(q.prefix).role >= puzzleRole}
	for i := range rows {
		s.walk(nil, &rows[i])
	}
	// What only its name makes a board is one if it could answer a puzzle, or if there is no better puzzle.
	hasAny := slices.ContainsFunc(s.columns, func(c *column) bool { return c.sure > 0 })
	hasPuzzles := slices.ContainsFunc(s.columns, func(c *column) bool { return c.sure > 0 && c.holdsPuzzles() })
	for _, c := range s.columns {
		if c.sure == 0 && (hasPuzzles && c.role < keyRole || !hasAny && !q.asksForAnswers() && (!q.IsGiven || c.usual == nil)) {
			c.boards = 0
		}
	}
	return s.columns
}

func (s *survey) walk(path value.Path, v *value.Value) {
	h, n := s.anywhere(v), s.nameOfPath(path)
	isSure, isNamed := len(h.Boards) > 0, n.role >= puzzleRole || len(path) == 0 && s.isNamed
	if !isSure && isNamed {
		h = s.holding(v, s.expecting(nil))
	}
	switch {
	case h.hasParts && v.Turn(value.User) != nil:
		for _, turn := range []string{value.User, value.Assistant} {
			if said := v.Turn(turn); said != nil {
				s.walk(path.Then(value.Step{Kind: value.Turn, Key: turn}), said)
			}
		}
	case h.hasParts && len(v.Items) > 0:
		for i, item := range sampleOf(v) {
			s.walk(append(path, stepTo(path, v, i, &item)), &item)
		}
	case isNamed || isSure && (n.role != otherRole || h.Boards[0].Size() >= 9):
		key := fmt.Sprint([]value.Step(path))
		if s.byPath[key] == nil {
			s.byPath[key] = &column{path: slices.Clone(path), name: n}
			s.columns = append(s.columns, s.byPath[key])
		}
		s.byPath[key].add(v, h, isSure)
	}
}

func (c *column) add(v *value.Value, h holding, isSure bool) {
	count := func(counter *int, is bool) {
		if is {
			*counter++
		}
	}
	isNumber := v.Kind == value.Number || v.Kind == value.Bool
	if len(h.Boards) == 0 {
		count(&c.numbers, isNumber)
		count(&c.texts, !isNumber && v.Kind != value.Null)
		return
	}
	c.boards++
	count(&c.sure, isSure)
	count(&c.bare, h.isBare())
	count(&c.full, h.Boards[0].Blanks == 0)
	if f := &h.Boards[0]; f.HasAllCells && (c.usual == nil || isSure && f.Size() > c.usual.Size()) {
		c.usual = f.Alphabet
	}
}
