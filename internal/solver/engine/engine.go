// Package engine searches a model by constraint propagation with clause learning.
package engine

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// values is a set of a variable's values.
type values = grid.DigitSet

// literal says that a variable has one of some values.
type literal model.Literal

func (l literal) not() literal { return literal{l.Variable, ^l.In} }

// event is the removal of some of a variable's values.
type event struct {
	variable int32
	removed  values
	previous int32 // the variable's event before this one, or none
	level    int32 // how many guesses stood
	why      reason
}

// Engine searches a model by lazy clause generation: checks remove values, and explain a removal only when a
// conflict needs it. From each conflict it learns a clause, as a CDCL SAT solver does. Its literals are sets
// of values (signed clauses), so one literal can say "r1c1 is 5", "is not 5" or "is at most 5".
type Engine struct {
	*model.Model
	budget      *search.Budget
	work        int // since the budget was last asked
	earlierWork int64
	Err         error

	domains []values // of each variable
	root    []values // the same, before any guess
	trail   []event  // since the first guess
	latest  []int32  // each variable's last event, or none
	levels  []int    // where each guess starts in the trail
	guesses []literal

	agenda    // propagate.go
	database  // clauses.go
	analysis  // learning.go
	branching // branching.go
	position  // search.go
	frame     model.Frame
	partners  []*partner
}

// Load starts on a model, with the digits that each of its cells may hold.
func (e *Engine) Load(budget *search.Budget, m *model.Model, digitsOf func(cell int) values) {
	e.Model, e.budget, e.Err = m, budget, nil
	variables := len(m.Initial)
	e.domains, e.root = append(e.domains[:0], m.Initial...), e.root[:0]
	e.trail, e.levels, e.guesses = e.trail[:0], e.levels[:0], e.guesses[:0]
	e.latest = slices.Grow(e.latest[:0], variables)[:variables]
	for variable := range e.latest {
		e.latest[variable] = model.None
	}
	for cell := range m.Cells {
		e.domains[cell] &= digitsOf(cell)
	}
	e.position = position{path: e.path[:0], isRefuted: slices.Contains(e.domains, 0)}
	e.needs, e.recent = model.Zeroed(e.needs, variables), model.Zeroed(e.recent, variables)
	e.resetAgenda()
	e.resetBranching()
	e.resetClauses()
	for _, clause := range m.Clauses {
		literals := e.learned[:0]
		for _, l := range clause {
			literals = append(literals, literal(l))
		}
		e.learned = literals
		e.addAtRoot(literals, given)
	}
}

// keep narrows a variable to some values. Here and below, false means a conflict, which is left in e.conflict.
func (e *Engine) keep(variable int32, kept values, why reason) bool {
	removed := e.domains[variable] &^ kept
	if removed == e.domains[variable] {
		e.conflict = conflict{literal{variable, kept}, why}
		return false
	}
	if removed != 0 {
		e.remove(variable, removed, why)
	}
	return true
}

// eventWork is about what it takes to make an event, pass it on, explain it and undo it.
const eventWork = 8

// remove takes some of a variable's values, but not all.
func (e *Engine) remove(variable int32, removed values, why reason) {
	e.trail = append(e.trail, event{variable, removed, e.latest[variable], int32(len(e.levels)), why})
	e.latest[variable] = int32(len(e.trail) - 1)
	e.work += eventWork
	left := e.domains[variable] &^ removed
	e.domains[variable] = left
	e.changed[uint32(variable)/64] |= 1 << (uint32(variable) % 64)
	if model.IsSingle(left) && int(variable) < e.Cells {
		e.placed = append(e.placed, variable)
	}
}

// fail notes a conflict that is about no one variable.
func (e *Engine) fail(why reason) bool {
	e.conflict = conflict{literal{Variable: model.None}, why}
	return false
}

func (e *Engine) holds(l literal) bool { return e.domains[l.Variable]&^l.In == 0 }
func (e *Engine) fails(l literal) bool { return e.domains[l.Variable]&l.In == 0 }

// guess starts a level with a literal that has not failed.
func (e *Engine) guess(l literal) {
	e.levels, e.guesses = append(e.levels, len(e.trail)), append(e.guesses, l)
	e.keep(l.Variable, l.In, reason{kind: byGuess})
}

// backtrack undoes all but the first so many guesses.
func (e *Engine) backtrack(level int) {
	if level >= len(e.levels) {
		return
	}
	start := e.levels[level]
	for i := len(e.trail) - 1; i >= start; i-- {
		ev := &e.trail[i]
		domain := e.domains[ev.variable]
		if model.IsSingle(domain) {
			e.phases[ev.variable] = domain
		}
		e.domains[ev.variable], e.latest[ev.variable] = domain|ev.removed, ev.previous
	}
	e.trail, e.levels, e.guesses = e.trail[:start], e.levels[:level], e.guesses[:level]
}

// settleRoot makes what has been removed without a guess permanent.
func (e *Engine) settleRoot() {
	for i := range e.trail {
		e.latest[e.trail[i].variable] = model.None
	}
	e.trail, e.root = e.trail[:0], append(e.root[:0], e.domains...)
}

// domainBefore returns a variable's values just before an event.
func (e *Engine) domainBefore(variable, time int32) values {
	domain := e.domains[variable]
	for at := e.latest[variable]; at >= time; at = e.trail[at].previous {
		domain |= e.trail[at].removed
	}
	return domain
}

// RootOf returns the digits that a cell may have before any guess.
func (e *Engine) RootOf(cell int) values { return e.domainBefore(int32(cell), 0) }

// workBetweenAsks is about a millisecond of checks.
const workBetweenAsks = 1 << 17

// spend counts some work, and reports whether the search may go on.
func (e *Engine) spend(work int) bool {
	e.work += work
	if e.work+e.frame.Work > workBetweenAsks {
		e.ask()
	}
	return e.Err == nil
}

func (e *Engine) workDone() int64 { return e.earlierWork + int64(e.work+e.frame.Work) }

func (e *Engine) ask() {
	e.earlierWork, e.work, e.frame.Work = e.workDone(), 0, 0
	if e.Err == nil {
		e.Err = e.budget.Err()
	}
}
