package sudoku

import (
	"context"

	"github.com/sudoku/sudoku/internal/judge"
)

// Explanation is why a board has no solution, or where its several solutions differ, and what its maker may have meant.
type Explanation struct {
	Reason string // why there is no solution, in one sentence; empty if there are several
	// Core is clues that have no solution by themselves, and gain one if any is dropped.
	Core []Cell
	// Repairs is every change of one clue that leaves exactly one solution, by cell and then digit.
	Repairs []Repair
	// Complete is false if time ran out, and some of the lists are missing for that reason.
	Complete bool

	// Suspects is each constraint of a variant without which alone there is a solution; first those that leave exactly one.
	Suspects []Constraint
	// CoreRules is the constraints of a variant that belong to the core with its clues.
	CoreRules []Constraint
	// RuleRepairs is every change of one cage's, sandwich's or little killer's sum that leaves exactly one solution.
	RuleRepairs []RuleRepair

	// Choices is every cell on which several solutions differ, in reading order.
	Choices []Choice
	// Additions is every new clue that leaves exactly one of several solutions, by cell and then digit.
	Additions []Addition
}

// Choice is a cell on which solutions differ.
type Choice struct {
	Cell   Cell
	Digits []int // that some solution has there, in rising order
}

// Addition is a new clue.
type Addition struct {
	Cell  Cell
	Digit int
}

// Repair is a change of one clue's digit.
type Repair struct {
	Cell     Cell
	From, To int
}

// RuleRepair is a change of one constraint's sum.
type RuleRepair struct {
	Constraint
	From, To int
}

// Explain says why the board has no solution, whether it has conflicts or not.
// It returns nil if the board has any; for one with several, see [Board.Advise]. If ctx
// ends first, it returns the context's error with as much of an explanation as there is.
func (b Board) Explain(ctx context.Context) (*Explanation, error) {
	return Variant{board: b}.Explain(ctx)
}

// Explain is [Board.Explain] under the variant's rules. It is an error if some were not read.
func (v Variant) Explain(ctx context.Context) (*Explanation, error) {
	return v.explain(ctx, judge.Solvable)
}

// Advise explains a board that does not have exactly one solution, and returns nil for one that does.
// For no solution it is [Board.Explain], and for several it gives their Choices and Additions.
func (b Board) Advise(ctx context.Context) (*Explanation, error) {
	return Variant{board: b}.Advise(ctx)
}

// Advise is [Board.Advise] under the variant's rules. It is an error if some were not read.
func (v Variant) Advise(ctx context.Context) (*Explanation, error) {
	return v.explain(ctx, judge.Unique)
}

func (v Variant) explain(ctx context.Context, require judge.Status) (*Explanation, error) {
	if err := v.wantAllRead(); err != nil {
		return nil, err
	}
	found, err := v.judge(ctx, judge.Options{Require: require, Explain: true})
	e := v.board.explanation(found, judge.Numeral)
	if e != nil && !e.Complete {
		err = ctx.Err()
	}
	return e, err
}

func (b Board) explanation(found *judge.Verdict, symbol judge.Symbol) *Explanation {
	if a := found.Advice; a != nil {
		return &Explanation{
			Choices:   convert(a.Choices, func(c judge.Choice) Choice { return Choice{b.cell(c.Cell), c.Digits} }),
			Additions: convert(a.Additions, func(a judge.Addition) Addition { return Addition{b.cell(a.Cell), a.Digit} }),
			Complete:  a.Complete,
		}
	}
	e := found.Explanation
	if e == nil {
		return nil
	}
	return &Explanation{
		Reason:      e.Reason(symbol),
		Core:        convert(e.Core, b.cell),
		Repairs:     convert(e.Repairs, func(r judge.Repair) Repair { return Repair{b.cell(r.Cell), r.From, r.To} }),
		Suspects:    convert(e.Suspects, b.constraint),
		CoreRules:   convert(e.CoreRules, b.constraint),
		RuleRepairs: convert(e.RuleRepairs, func(r judge.RuleRepair) RuleRepair { return RuleRepair{b.constraint(r.Constraint), r.From, r.To} }),
		Complete:    e.Complete,
	}
}
