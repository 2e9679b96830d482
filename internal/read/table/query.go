package table

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/variant"
)

// Flag is a column that the user has named, by key, path or number from 1.
type Flag struct {
	Text       string
	IsOptional bool         // it is no error if no row has it
	path       Path         // what is left of it, from the value being read
	outer      *value.Value // what it led to in an enclosing object
}

// NewFlag returns the flag for a column, or none for "".
func NewFlag(text string) Flag { return Flag{Text: text, path: ParsePath(text)} }

// IsSet reports whether the user has named a column.
func (f *Flag) IsSet() bool { return f.Text != "" }

// resolve returns the path to the column in a row. A key that is literally so named wins, and then one at the top.
func (f *Flag) resolve(row *value.Value) (path Path, ok bool) {
	if !f.IsSet() {
		return nil, false
	}
	i := slices.IndexFunc(row.Items, func(v value.Value) bool { return v.Key == f.Text })
	if number, _ := strconv.Atoi(f.Text); i < 0 && number <= len(row.Items) && !row.IsTable() {
		i = number - 1
	}
	if i >= 0 {
		return Path{stepToField(row, i, &row.Items[i])}, true
	}
	if f.path.reaches(*row) {
		return f.path, true
	}
	// A name that is a key in several members is that of a column of theirs.
	matches := 0
	for _, member := range row.Items {
		if row.Kind == value.Object && member.Kind == value.Object {
			if inner, ok := f.resolve(&member); ok {
				path = append(Path{{Key: member.Key}}, inner...)
				matches++
			}
		}
	}
	return path, matches == 1
}

// isFoundIn reports whether the flag leads to a value, from a row or from any list or object inside it.
func (f *Flag) isFoundIn(row value.Value) bool {
	_, ok := f.resolve(&row)
	return ok || slices.ContainsFunc(row.Sample(), f.isFoundIn)
}

// enter takes a step off the flag's path, if that starts with it.
func (f *Flag) enter(next step) {
	if len(f.path) > 0 && (f.path[0] == next || f.path[0] == eachItem) {
		f.path = f.path[1:]
	}
}

// Query is what the user has said about columns, and what the enclosing values say, as it applies to one value.
type Query struct {
	Puzzle, Answer Flag
	Keep           []Flag

	IsGiven      bool // someone expects boards in the input
	NoAnswers    bool
	Extract      bool
	AnswersOnly  bool // the rows are answers to another file's puzzles
	AnswersApart bool // the rows' answers are in another file
	EveryBoard   bool // a row is there for all its boards, whichever is its puzzle
	WantsSpans   bool

	// Expected, for AnswersOnly, gives the digits of the puzzle that a row with some kept columns is for.
	Expected func(kept []string) *cells.Alphabet

	prefix     Path // from the document's root to the value
	named      variant.Named
	isEmbedded bool // deleting an item of the value would put another list out of step
}

// enter returns the query for one of a container's members, or for each of its items.
func (q Query) enter(container *value.Value, next step) *Query {
	q.Puzzle.enter(next)
	q.Answer.enter(next)
	q.Keep = slices.Clone(q.Keep)
	for i := range q.Keep {
		f := &q.Keep[i]
		if !f.path.Branches() {
			f.outer = cmp.Or(f.path.Find(container), f.outer)
		}
		f.enter(next)
	}
	if len(q.prefix) > 0 || next != eachItem {
		q.prefix = append(slices.Clip(q.prefix), next)
	}
	return &q
}

// asksForAnswers reports whether the user has said that there are answers.
func (q *Query) asksForAnswers() bool { return q.Extract || q.AnswersApart || q.Answer.IsSet() }

// flagFor returns a path as the value of a flag.
func (q *Query) flagFor(path Path) string { return slices.Concat(q.prefix, path).String() }

// columnName returns the path of a column, from the document's root if its rows are the items of a list.
func (q *Query) columnName(path Path) string {
	isInList := len(q.prefix) > 0 && q.prefix[len(q.prefix)-1] == eachItem
	if isInList && (len(path) == 0 || path[0].kind != byPosition) {
		return q.flagFor(path)
	}
	return path.String()
}

// Unmatched returns a column of the user's that is in none of some rows, or "".
func (q *Query) Unmatched(rows []value.Value) string {
	for _, f := range append([]Flag{q.Puzzle, q.Answer}, q.Keep...) {
		if f.IsSet() && !f.IsOptional && !slices.ContainsFunc(rows, f.isFoundIn) {
			return f.Text
		}
	}
	return ""
}

// kept returns the JSON of each column that is copied to a row's results. A path that branches gives a list.
func (q *Query) kept(row *value.Value) (kept []string) {
	for _, f := range q.Keep {
		v := f.outer
		if path, ok := f.resolve(row); ok {
			v = path.Find(row)
		}
		kept = append(kept, string(v.AppendJSON(nil)))
	}
	return kept
}
