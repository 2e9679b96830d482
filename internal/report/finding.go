package report

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// Finding is a verdict with the names and sentences that its JSON has. The library's types marshal through one too.
type Finding struct {
	*judge.Verdict
	Shape            grid.Shape // for the names of cells
	Passed           bool
	Puzzle, Answer   Wording
	Rules, Unchecked []string
	Reason           string
}

// Wording is what is said in words of a puzzle or an answer.
type Wording struct {
	Status, Hint string
	Problem      *record.Problem
	Violations   []string // a sentence for each
}

func findingOf(source *Source, r *record.Record, v *judge.Verdict) Finding {
	puzzle := &r.Puzzle
	f := Finding{Verdict: v, Shape: puzzle.Board.Shape(), Passed: v.OK(), Rules: puzzle.Rules.Names(), Unchecked: puzzle.Rules.Unchecked()}
	f.Puzzle = Wording{Status: v.Status.String(), Problem: puzzle.Problem, Violations: wordViolations(puzzle, puzzle.Board, v.Violations)}
	switch {
	case v.Status == judge.Conflict:
		f.Puzzle.Hint = source.boxHint(puzzle.Board, puzzle.Rules)
	case v.ForUnread:
		f.Puzzle.Hint = whyUndecided(puzzle.Rules, v)
	case v.Status == judge.Multiple && !puzzle.Rules.IsClassic():
		f.Puzzle.Hint = hintAtSlip
	}
	if v.Explanation != nil {
		f.Reason = v.Explanation.Reason(puzzle.Symbol)
	}
	if g := v.Grade; g != nil {
		f.Answer = Wording{Status: g.Status.String(), Problem: g.Problem, Violations: wordViolations(r.Answer, g.Board, g.Violations)}
		if g.Status == judge.AnswerConflict {
			f.Answer.Hint = source.boxHint(g.Board, puzzle.Rules)
		}
	}
	return f
}

func wordViolations(entry *record.Entry, board grid.Board, violated []*rules.Constraint) (messages []string) {
	for _, c := range violated {
		messages = append(messages, judge.WordViolation(board, c, entry.Symbol))
	}
	return messages
}

// RecordJSON returns the whole finding on a record that is from no file.
func (f *Finding) RecordJSON(r *record.Record) []byte {
	return object(nil).record(new(Source), r).finding(f).close()
}

// VerdictJSON returns the status and its evidence.
func (f *Finding) VerdictJSON() []byte { return object(nil).open().verdict(f).close() }

// ExplanationJSON returns what --explain adds.
func (f *Finding) ExplanationJSON() []byte { return object(nil).open().explanation(f).close() }

// GradeJSON returns the answer's status and its evidence.
func (f *Finding) GradeJSON() []byte { return object(nil).grade(f) }

func (o object) finding(f *Finding) object {
	o = o.verdict(f).explanation(f)
	if f.Grade != nil {
		o = o.key("answer").grade(f)
	}
	return o
}

func (o object) verdict(f *Finding) object {
	o = o.truth("ok", f.Passed).text("status", f.Puzzle.Status).problem(f.Puzzle.Problem)
	o = o.faults(f.Shape, f.Conflicts, f.Violations, f.Puzzle.Violations).rules(f.Rules, f.Unchecked).textIfAny("hint", f.Puzzle.Hint)
	if len(f.Solutions) == 1 {
		o = o.plain("solution", f.Solutions[0].String())
	} else {
		o = list(o, "solutions", f.Solutions, func(o object, b grid.Board) object { return o.quoted(b.String()) })
	}
	return o.cells("redundant", f.Shape, f.Redundant).constraints("redundant_rules", f.Shape, f.SpareRules)
}

func (o object) explanation(f *Finding) object {
	shape := f.Shape
	if a := f.Advice; a != nil {
		o = list(o, "choices", a.Choices, func(o object, c judge.Choice) object {
			return list(o.open().text("cell", shape.CellName(c.Cell)), "digits", c.Digits, object.digits).close()
		})
		return list(o, "additions", a.Additions, func(o object, a judge.Addition) object {
			return o.open().text("cell", shape.CellName(a.Cell)).number("digit", a.Digit).close()
		}).truth("explained", a.Complete)
	}
	e := f.Explanation
	if e == nil {
		return o
	}
	o = o.text("reason", f.Reason).cells("core", shape, e.Core)
	o = list(o, "repairs", e.Repairs, func(o object, r judge.Repair) object {
		return o.open().text("cell", shape.CellName(r.Cell)).number("from", r.From).number("to", r.To).close()
	})
	o = o.constraints("suspects", shape, e.Suspects).constraints("core_rules", shape, e.CoreRules)
	return list(o, "rule_repairs", e.RuleRepairs, func(o object, r judge.RuleRepair) object {
		return o.constraint(shape, r.Constraint).number("from", r.From).number("to", r.To).close()
	}).truth("explained", e.Complete)
}

func (o object) grade(f *Finding) object {
	g := f.Grade
	o = o.open().text("status", f.Answer.Status).problem(f.Answer.Problem)
	if f.Answer.Problem == nil {
		o = o.plain("board", g.Board.String())
	}
	o = o.cells("changed", f.Shape, g.Changed).faults(f.Shape, g.Conflicts, g.Violations, f.Answer.Violations)
	o = o.cells("wrong", f.Shape, g.Wrong).textIfAny("hint", f.Answer.Hint)
	if g.Accuracy != nil {
		o = o.share("accuracy", *g.Accuracy)
	}
	return o.close()
}

func (o object) faults(shape grid.Shape, conflicts []grid.Conflict, violated []*rules.Constraint, messages []string) object {
	o = list(o, "conflicts", conflicts, func(o object, c grid.Conflict) object {
		return o.open().number("digit", c.Digit).text("unit", c.Unit.Kind.String()).number("index", c.Unit.Index+1).cells("cells", shape, c.Cells).close()
	})
	return list(o, "violations", violated, func(o object, c *rules.Constraint) object {
		o, messages = o.constraint(shape, c).text("message", messages[0]).close(), messages[1:]
		return o
	})
}

// constraint opens a constraint's object.
func (o object) constraint(shape grid.Shape, c *rules.Constraint) object {
	return o.open().text("rule", c.Rule).cells("cells", shape, c.Cells)
}

func (o object) constraints(name string, shape grid.Shape, all []*rules.Constraint) object {
	return list(o, name, all, func(o object, c *rules.Constraint) object { return o.constraint(shape, c).close() })
}
