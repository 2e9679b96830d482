package sudoku

import (
	"bytes"
	"encoding"
	"encoding/json"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
	"github.com/sudoku/sudoku/internal/rules"
)

// UnmarshalJSON reads a string, an array of rows or of cells, or an object with one board, as [Parse] does.
// As usual, null changes nothing.
func (b *Board) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, b) }

// UnmarshalJSON reads what [Board.UnmarshalJSON] does, a link, or an object: an editor's document, or a board
// with "cages" and "regions" beside it. See [ParseVariant].
func (v *Variant) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, v) }

func unmarshalJSON(data []byte, into encoding.TextUnmarshaler) error {
	if string(data) == "null" {
		return nil
	}
	if bytes.HasPrefix(data, []byte("[")) || bytes.HasPrefix(data, []byte("{")) {
		return into.UnmarshalText(data)
	}
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	return into.UnmarshalText([]byte(text))
}

// MarshalJSON returns the verdict as the command's JSON has it, with cells such as "r4c7". That is for
// output, and is not read back. A struct that embeds a Verdict marshals as the verdict alone, so name the field.
func (v Verdict) MarshalJSON() ([]byte, error) {
	return Result{Verdict: v}.finding().VerdictJSON(), nil
}

// MarshalJSON returns the grade as the command's JSON has it under "answer".
func (g Grade) MarshalJSON() ([]byte, error) { return Result{Answer: &g}.finding().GradeJSON(), nil }

// MarshalJSON returns the fields that --explain adds to the command's JSON.
func (e Explanation) MarshalJSON() ([]byte, error) {
	return Result{Explanation: &e}.finding().ExplanationJSON(), nil
}

// MarshalJSON returns the command's line of JSON, less its "file" and "hint".
func (r Result) MarshalJSON() ([]byte, error) {
	puzzle := record.Entry{Board: r.Board.grid, Place: record.Place{Line: r.Line}, Problem: r.Error.problem()}
	return r.finding().RecordJSON(&record.Record{Number: r.Record, Sample: r.Sample, Puzzle: puzzle}), nil
}

// finding turns a result back into the judge's terms, on the widest board.
func (r Result) finding() *report.Finding {
	f := &report.Finding{Shape: widest, Passed: r.OK, Rules: r.Rules, Unchecked: r.Unchecked, Puzzle: wording(r.Status, r.Error, r.Violations)}
	f.Verdict = &judge.Verdict{
		Conflicts:  convert(r.Conflicts, Conflict.judged),
		Violations: convert(r.Violations, Violation.judged),
		Solutions:  convert(r.Solutions, func(b Board) grid.Board { return b.grid }),
		Redundant:  convert(r.Redundant, Cell.index),
		SpareRules: convert(r.RedundantRules, Constraint.judged),
	}
	if e := r.Explanation; e != nil && e.Reason == "" {
		f.Advice = &judge.Advice{
			Choices:   convert(e.Choices, func(c Choice) judge.Choice { return judge.Choice{Cell: c.Cell.index(), Digits: c.Digits} }),
			Additions: convert(e.Additions, func(a Addition) judge.Addition { return judge.Addition{Cell: a.Cell.index(), Digit: a.Digit} }),
			Complete:  e.Complete,
		}
	} else if e != nil {
		f.Reason, f.Explanation = e.Reason, &judge.Explanation{
			Core:      convert(e.Core, Cell.index),
			Repairs:   convert(e.Repairs, func(r Repair) judge.Repair { return judge.Repair{Cell: r.Cell.index(), From: r.From, To: r.To} }),
			Suspects:  convert(e.Suspects, Constraint.judged),
			CoreRules: convert(e.CoreRules, Constraint.judged),
			RuleRepairs: convert(e.RuleRepairs, func(r RuleRepair) judge.RuleRepair {
				return judge.RuleRepair{Constraint: r.judged(), From: r.From, To: r.To}
			}),
			Complete: e.Complete,
		}
	}
	if g := r.Answer; g != nil {
		f.Answer, f.Grade = wording(g.Status, g.Error, g.Violations), &judge.Grade{
			Board:      g.Board.grid,
			Changed:    convert(g.Changed, Cell.index),
			Conflicts:  convert(g.Conflicts, Conflict.judged),
			Violations: convert(g.Violations, Violation.judged),
			Wrong:      convert(g.Wrong, Cell.index),
		}
	}
	return f
}

func wording(status Status, err *ParseError, violations []Violation) report.Wording {
	return report.Wording{Status: string(status), Problem: err.problem(), Violations: convert(violations, func(v Violation) string { return v.Message })}
}

// widest is the shape that has room for the cells of any board.
var widest, _ = grid.DefaultShape(grid.MaxSize)

func (c Cell) index() int { return c.Row*grid.MaxSize + c.Column }

func (c Conflict) judged() grid.Conflict {
	kind := grid.UnitKind(max(slices.Index([]Unit{Row, Column, Box}, c.Unit), 0))
	return grid.Conflict{Digit: c.Digit, Unit: grid.Unit{Kind: kind, Index: c.Index}, Cells: convert(c.Cells, Cell.index)}
}

func (c Constraint) judged() *rules.Constraint {
	return &rules.Constraint{Rule: c.Rule, Cells: convert(c.Cells, Cell.index)}
}

func (e *ParseError) problem() *record.Problem {
	if e == nil {
		return nil
	}
	return &record.Problem{Place: record.Place{Line: e.Line, Column: e.Column}, Message: e.Message}
}
