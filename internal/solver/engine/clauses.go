package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/solver/model"
)

// clause is literals of different variables, of which one must hold. The first two are watched.
type clause struct {
	start, length int32 // in the database's literals
	glue          int32 // how many levels it spanned when it was learned (its LBD); fewer is better
	usedAt        int32 // the last conflict that it took part in
}

// given is the glue of a clause that was not learned.
const given = 0

// watch is kept with a variable for each clause that watches it.
type watch struct {
	in      values // of the clause's literal
	clause  int32
	blocker literal // another of its literals; while that holds, the clause need not be looked at
}

type database struct {
	literals []literal
	stored   []clause
	watches  [][]watch // by variable
	givens   int       // how many of the clauses were not learned

	scratch []literal
}

func (e *Engine) resetClauses() {
	e.literals, e.stored, e.givens = e.literals[:0], e.stored[:0], 0
	e.watches = model.Emptied(e.watches, len(e.domains))
}

func (e *Engine) literalsOf(index int32) []literal {
	c := &e.stored[index]
	return e.literals[c.start : c.start+c.length]
}

// store adds a clause of two literals or more.
func (e *Engine) store(literals []literal, glue int32) int32 {
	index := int32(len(e.stored))
	e.stored = append(e.stored, clause{int32(len(e.literals)), int32(len(literals)), glue, int32(e.Conflicts)})
	e.literals = append(e.literals, literals...)
	for i, l := range literals[:2] {
		e.watches[l.Variable] = append(e.watches[l.Variable], watch{l.In, index, literals[1-i]})
	}
	if glue == given {
		e.givens++
	}
	return index
}

// addAtRoot adds a clause while no guess stands, without what is already settled.
func (e *Engine) addAtRoot(literals []literal, glue int32) {
	open := e.scratch[:0]
	for _, l := range literals {
		if e.holds(l) {
			return
		} else if !e.fails(l) {
			open = append(open, l)
		}
	}
	e.scratch = open
	switch len(open) {
	case 0:
		e.isRefuted = true
	case 1:
		e.keep(open[0].Variable, open[0].In, reason{kind: byGuess})
	default:
		e.store(open, glue)
	}
}

// visitClauses gives each clause whose literal of a variable has failed another to watch. If there is none,
// its other watched literal must hold.
func (e *Engine) visitClauses(variable int32) bool {
	domains, watches := e.domains, e.watches[variable]
	domain := domains[variable]
	e.work += len(watches)
	for i := len(watches) - 1; i >= 0; i-- {
		w := &watches[i]
		if w.in&domain != 0 || domains[w.blocker.Variable]&^w.blocker.In == 0 {
			continue
		}
		literals := e.literalsOf(w.clause)
		if literals[0].Variable == variable {
			literals[0], literals[1] = literals[1], literals[0]
		}
		first := literals[0]
		w.blocker = first
		if domains[first.Variable]&^first.In == 0 {
			continue
		}
		at := 2
		for at < len(literals) && domains[literals[at].Variable]&literals[at].In == 0 {
			at++
		}
		if at == len(literals) {
			if !e.keep(first.Variable, first.In, reason{kind: byClause, index: w.clause}) {
				e.watches[variable] = watches
				return false
			}
			continue
		}
		next := literals[at]
		literals[1], literals[at] = next, literals[1]
		e.watches[next.Variable] = append(e.watches[next.Variable], watch{next.In, w.clause, first})
		*w, watches = watches[len(watches)-1], watches[:len(watches)-1]
	}
	e.watches[variable] = watches
	return true
}

// The learned clauses are halved when they number fewestToForget, plus one for each conflictsPerKept so
// far, or mostLearned. Fewer make each step faster, but a long search must be able to keep more.
const fewestToForget, conflictsPerKept, mostLearned = 2000, 16, 20_000

// conflictsPerGlue is how long a clause may go unused before it ranks with one that spans another level.
const conflictsPerGlue = 300

func (e *Engine) isCrowded() bool {
	return len(e.stored)-e.givens > min(fewestToForget+e.Conflicts/conflictsPerKept, mostLearned)
}

// forget drops the worse half of the learned clauses. No guess may stand.
func (e *Engine) forget() {
	stored, literals, kept := e.stored, e.literals, (len(e.stored)+e.givens)/2
	score := func(c clause) int64 {
		if c.glue == given {
			return math.MinInt64
		}
		return int64(c.glue)*conflictsPerGlue - int64(c.usedAt)
	}
	slices.SortFunc(stored, func(a, b clause) int { return cmp.Or(cmp.Compare(score(a), score(b)), cmp.Compare(b.start, a.start)) })
	e.stored, e.literals = nil, make([]literal, 0, len(literals))
	e.resetClauses()
	for _, c := range stored[:kept] {
		before := len(e.stored)
		e.addAtRoot(literals[c.start:c.start+c.length], c.glue)
		if len(e.stored) > before {
			e.stored[before].usedAt = c.usedAt
		}
	}
}
