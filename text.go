package sudoku

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// Parse reads one board in any plain-text layout: a line, a grid with or
// without borders, CSV, Markdown, JSON or pasted code. Titles and prose around
// it are ignored. A board with conflicts is no error, but a variant is: see
// [ParseVariant]. Any error is a [*ParseError].
func Parse(text string) (Board, error) {
	board, problem := read.Parse(text)
	if problem != nil {
		return Board{}, parseError(problem)
	}
	return Board{board}, nil
}

// ParseError says why text is not a board, and where.
type ParseError struct {
	Line    int // from 1
	Column  int // in bytes of UTF-8, from 1
	Message string
}

func (e *ParseError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

func parseError(p *record.Problem) *ParseError {
	if p == nil {
		return nil
	}
	return &ParseError{p.Line, p.Column, advice(p)}
}

// advice returns a problem's message, with the options that would settle it.
func advice(p *record.Problem) string {
	return p.Advise(func(r record.Remedy) string {
		name := "Options."
		for word := range strings.SplitSeq(string(r.Setting), "-") {
			name += strings.ToUpper(word[:1]) + word[1:]
		}
		if r.Value != "" {
			name += " " + strconv.Quote(r.Value)
		}
		return name
	})
}

// String returns the board's text form: its cells in reading order, as "." and
// "1" to "9", then "A" to "P". Boxes of an unusual shape add a prefix such as
// "3x2:". This form will not change, so it is safe to store.
func (b Board) String() string { return b.grid.String() }

// MarshalText returns the board's text form.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a board as [Parse] does.
func (b *Board) UnmarshalText(text []byte) error {
	board, err := Parse(string(text))
	if err == nil {
		*b = board
	}
	return err
}
