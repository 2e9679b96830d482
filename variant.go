package sudoku

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// Variant is a board with rules of its own, such as a killer's cages. It is immutable, and
// safe to share between goroutines. The zero value is the empty, classic 9x9 board.
type Variant struct {
	board Board
	rules *rules.Rules
}

// ParseVariant reads one board as [Parse] does, or from the JSON of f-puzzles or Sudoku Maker, a
// constraint string of Interactive-Sudoku-Solver, a link to any of those, a SumoCue killer,
// or a JSON object that has "cages" or "regions" beside its board.
// It adds the named rules: "diagonal", "windoku", "disjoint", "anti-knight", "anti-king" and
// "nonconsecutive". With "jigsaw", the text is a board's cells and then a symbol for each cell's region.
//
// Rules that are only written in prose or drawn are not read; see [Variant.Check]. An error in the text is a [*ParseError].
func ParseVariant(text string, add ...string) (Variant, error) {
	names, err := rules.ParseNames(strings.Join(add, ","))
	if err != nil {
		return Variant{}, fmt.Errorf("sudoku: %w", err)
	}
	puzzle, problem := read.ParseUnder(text, names)
	if problem != nil {
		return Variant{}, parseError(problem)
	}
	return Variant{Board{puzzle.Board}, puzzle.Rules}, nil
}

// MarshalText always returns an error, since a variant has no text form that holds its rules.
// Store the arguments of [ParseVariant] instead.
func (v Variant) MarshalText() ([]byte, error) {
	return nil, errors.New("sudoku: a Variant has no text form; store the text that it was parsed from, or its Board")
}

// UnmarshalText reads a variant as [ParseVariant] does, with no added rules.
func (v *Variant) UnmarshalText(text []byte) error {
	variant, err := ParseVariant(string(text))
	if err == nil {
		*v = variant
	}
	return err
}

// Board returns the variant's cells, without its rules.
func (v Variant) Board() Board { return v.board }

// Rules returns the sorted names of the rules that are checked besides the classic ones, such as "cage".
func (v Variant) Rules() []string { return v.rules.Names() }

// IgnoreUnreadRules returns the variant, to be judged as if the rules that were read were all that it has.
func (v Variant) IgnoreUnreadRules() Variant { return Variant{v.board, v.rules.IgnoringUnread()} }

// With is [Board.With] for a variant.
func (v Variant) With(row, column, digit int) (Variant, error) {
	board, err := v.board.With(row, column, digit)
	if err != nil {
		return Variant{}, err
	}
	return Variant{board, v.rules}, nil
}

// CanPlace reports whether a digit could go in a cell with no conflict in the cell's units, and no [Violation] of a
// constraint on the cell. What the cell holds now does not count. A legal move need not lead to a solution.
//
// It is an error if some rules were not read, or if ctx ends during the search that a large constraint needs.
func (v Variant) CanPlace(ctx context.Context, row, column, digit int) (bool, error) {
	cell, ok := v.board.index(row, column)
	if err := v.wantAllRead(); err != nil || !ok || digit < 1 || digit > v.board.Size() {
		return false, err
	}
	j := judges.Get().(*judge.Judge)
	defer judges.Put(j)
	return j.IsLegal(&solver.Budget{Context: ctx}, v.board.grid.With(cell, digit), v.rules, cell)
}

// Candidates returns the digits for which [Variant.CanPlace] is true, in rising order.
func (v Variant) Candidates(ctx context.Context, row, column int) (digits []int, err error) {
	for digit := 1; digit <= v.board.Size(); digit++ {
		if can, err := v.CanPlace(ctx, row, column, digit); err != nil {
			return nil, err
		} else if can {
			digits = append(digits, digit)
		}
	}
	return digits, nil
}

func (v Variant) wantAllRead() error {
	if v.rules.IsPartial() {
		return fmt.Errorf("sudoku: the variant has rules that were not read: %q; IgnoreUnreadRules judges by the rest", v.rules.Unchecked())
	}
	return nil
}

// Constraint is one cage, line, dot or the like.
type Constraint struct {
	Rule  string // such as "cage"
	Cells []Cell // in reading order
}

// Violation is a constraint that no way to fill its own blank cells meets.
type Violation struct {
	Constraint
	Message string // such as "the cage of 12 at r1c1, r1c2, r2c1 already holds 14"
}

func (b Board) constraint(c *rules.Constraint) Constraint {
	return Constraint{c.Rule, convert(c.Cells, b.cell)}
}

func (b Board) violation(c *rules.Constraint) Violation {
	return Violation{b.constraint(c), judge.WordViolation(b.grid, c, judge.Numeral)}
}
