package engine

import "github.com/sudoku/sudoku/internal/solver/model"

// reason is what removed some values, or met a conflict.
type reason struct {
	kind  reasonKind
	digit uint8
	index int32
}

type reasonKind uint8

const (
	byGuess  reasonKind = iota
	byPeer              // the cell at index holds the digit
	byClause            // the clause at index has no other literal left
	byPlace             // the digit has no other place in the check at index
	byLock              // the cell sees all the digit's places in the check at index
	byCheck             // the rule of the check at index
)

// conflict is a literal that had to hold and had failed, or with no variable a reason that cannot be met at all.
type conflict struct {
	literal
	why reason
}

// explain appends literals that had all failed by some time, and whose failure rules out some values of a variable.
// It returns the values that they leave it, which may be fewer than it was asked about.
// Removals that the clause being learned already has cost nothing, so a check is told of them.
func (e *Engine) explain(because []literal, why reason, variable int32, ruledOut values, time int32) (_ []literal, left values) {
	digit := values(1) << why.digit
	switch why.kind {
	case byPeer:
		return append(because, literal{why.index, ^digit}), ^digit
	case byClause:
		for _, l := range e.literalsOf(why.index) {
			if l.Variable == variable {
				left = l.In
			} else {
				because = append(because, l)
			}
		}
		return because, left
	}
	c := &e.Checks[why.index]
	left = ^ruledOut
	if why.kind != byCheck {
		for _, cell := range e.CellsOf(c) {
			if cell != variable && (why.kind == byPlace || !e.Sees[variable].Has(int(cell))) {
				because = append(because, literal{cell, digit})
			}
		}
		if why.kind == byPlace {
			left = digit
		}
		if c.Rule == nil {
			return because, left
		}
		variable = model.None // the rule says why the digit is needed, which may be for what this cell lacks too
	}
	if c.Guard != model.None && c.Guard != variable {
		because = append(because, literal{c.Guard, model.Off})
	}
	return e.askRule(because, c, why, literal{variable, ruledOut}, time), left
}

// askRule appends what a check's rule needs to refute a literal, or to need the reason's digit.
func (e *Engine) askRule(because []literal, c *model.Check, why reason, supposed literal, time int32) []literal {
	f, start := &e.frame, len(because)
	f.Resize(len(c.Variables))
	for i, variable := range c.Variables {
		f.Has[i], f.Wide[i] = supposed.In, supposed.In
		if variable != supposed.Variable {
			f.Has[i] = e.domainBefore(variable, time)
			f.Wide[i] = f.Has[i] | e.root[variable]&^e.needs[variable]
		}
		because = append(because, literal{variable, f.Wide[i]})
	}
	if why.kind == byCheck {
		c.Rule.Refute(f)
	} else {
		c.Rule.(*model.Family).RefuteWithout(f, int(why.digit))
	}
	for i := range c.Variables {
		because[start+i].In &^= f.Wide[i]
	}
	e.work += c.Work
	return because
}
