package read

import (
	"errors"
	"io"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
)

// Parse reads a text that must hold exactly one board.
func Parse(text string) (grid.Board, *record.Problem) {
	if board, ok := grid.FromText(text); ok {
		return board, nil
	}
	puzzle, problem := ParseUnder(text, nil)
	if puzzle.Rules != nil {
		return grid.Board{}, &record.Problem{Place: puzzle.Place, Message: "the board comes with variant rules, which a Board cannot hold; use ParseVariant"}
	}
	return puzzle.Board, problem
}

// ParseUnder is Parse for a board that may have rules, to which it adds the named ones.
func ParseUnder(text string, rules []string) (none record.Entry, _ *record.Problem) {
	o := Options{Rules: rules}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		o.Kind = Text // without a letter, there is no key or header to look for
	}
	records, err := First(text, o, 2)
	const second = "a second board starts here; want one"
	switch problem, isProblem := errors.AsType[*record.Problem](err); {
	case len(records) > 0 && records[0].Puzzle.Problem != nil:
		return none, records[0].Puzzle.Problem
	case isProblem && problem.Line > 0:
		return none, problem
	case err != nil:
		return none, &record.Problem{Place: record.Place{Line: 1, Column: 1}, Message: err.Error()}
	}
	first := records[0]
	switch {
	case first.Answer != nil && !first.HasOwnAnswer && !strings.Contains(text, `":`): // a JSON object may have its solution
		return none, &record.Problem{Place: first.Answer.Place, Message: second}
	case len(records) > 1:
		return none, &record.Problem{Place: records[1].Puzzle.Place, Message: second}
	}
	return first.Puzzle, nil
}

// First returns the records of a text, stopping once it has at least limit.
func First(text string, o Options, limit int) (records []record.Record, err error) {
	in, err := OpenText(text, o)
	if err != nil {
		return nil, err
	}
	err = in.Each(func(batch *record.Batch) error {
		records = append(records, batch.Records...)
		if len(records) >= limit {
			return io.EOF
		}
		return nil
	})
	return records, err
}
