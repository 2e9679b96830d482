package engine

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/solver/model"
)

// analysis is the clause that is being learned from a conflict.
type analysis struct {
	conflict conflict
	needs    []values // for each variable, the values of its literal, which have all been removed
	involved []int32  // the variables that have had needs
	recent   []values // for each variable, what the last level removed
	pending  int      // how many variables need some of that
	because  []literal
	learned  []literal
	verdicts []verdict // by event

	isSharing bool
	outbox    []shared
}

// learn turns the conflict into a clause with one literal of the last level (1UIP), and backs up to where that
// literal must hold. It reports false if the conflict needs no guess.
func (e *Engine) learn() bool {
	c := e.conflict
	e.because, e.involved = e.because[:0], e.involved[:0]
	var ruledOut values
	if c.Variable != model.None {
		ruledOut = e.domains[c.Variable]
	}
	var left values
	e.because, left = e.explain(e.because, c.why, c.Variable, ruledOut, int32(len(e.trail)))
	if c.Variable != model.None {
		e.because = append(e.because, literal{c.Variable, left})
	}
	e.noteUse(c.why)
	e.needAll(e.because)

	// A check may have been slow to see a conflict, which is then of an earlier level.
	level := 0
	for _, variable := range e.involved {
		level = max(level, e.levelOf(literal{variable, e.needs[variable]}))
	}
	if level == 0 {
		return false
	}
	e.backtrack(level)
	e.resolve()
	e.assert(e.minimised())
	return true
}

func (e *Engine) noteUse(why reason) {
	if why.kind == byClause {
		e.stored[why.index].usedAt = int32(e.Conflicts)
	}
}

// needAll adds some failed literals to the clause.
func (e *Engine) needAll(literals []literal) {
	for _, l := range literals {
		had := e.needs[l.Variable]
		added := l.In & e.root[l.Variable] &^ had
		if added == 0 {
			continue
		}
		if had == 0 {
			e.involved = append(e.involved, l.Variable)
		}
		if recent := e.recent[l.Variable]; had&recent == 0 && added&recent != 0 {
			e.pending++
		}
		e.needs[l.Variable] = had | added
		e.bump(l, added)
	}
}

// levelOf returns the level at which a literal failed.
func (e *Engine) levelOf(l literal) int {
	for at := e.latest[l.Variable]; at != model.None; at = e.trail[at].previous {
		if e.trail[at].removed&l.In != 0 {
			return int(e.trail[at].level)
		}
	}
	return 0
}

// resolve replaces the last level's removals by their reasons, the latest first, until one variable has them all.
func (e *Engine) resolve() {
	start := e.levels[len(e.levels)-1]
	for _, ev := range e.trail[start:] {
		e.recent[ev.variable] |= ev.removed
	}
	e.pending = 0
	for _, variable := range e.involved {
		if e.needs[variable]&e.recent[variable] != 0 {
			e.pending++
		}
	}
	for at := len(e.trail) - 1; e.pending > 1; at-- {
		ev := &e.trail[at]
		ruledOut := e.needs[ev.variable] & ev.removed
		if ruledOut == 0 {
			continue
		}
		var left values
		e.because, left = e.explain(e.because[:0], ev.why, ev.variable, ruledOut, int32(at))
		if ev.why.kind == byPlace && e.Checks[ev.why.index].Rule != nil {
			left = ^ev.removed // the rule may rely on the cell's earlier removals
		}
		e.needs[ev.variable] &= left
		if e.needs[ev.variable]&e.recent[ev.variable] == 0 {
			e.pending--
		}
		e.noteUse(ev.why)
		e.needAll(e.because)
	}
	for _, ev := range e.trail[start:] {
		e.recent[ev.variable] = 0
	}
}

// minimiseDepth is how many reasons back a removal is traced to see if it can be dropped. Deeper is rarely worth the time.
const minimiseDepth = 3

// verdict is whether an event follows from the clause's other removals.
type verdict uint8

const (
	unknown verdict = iota
	follows
	stands
)

// minimised returns the clause without the removals that follow from its others, and clears the needs.
func (e *Engine) minimised() []literal {
	e.verdicts = model.Zeroed(e.verdicts, len(e.trail))
	learned, last := e.learned[:0], int32(len(e.levels))
	for _, variable := range e.involved {
		l := literal{variable, e.needs[variable]}
		if e.recent[variable] != 0 {
			continue // it is listed twice
		}
		e.recent[variable] = 1
		for at := e.latest[variable]; at != model.None && l.In != 0; at = e.trail[at].previous {
			if ev := &e.trail[at]; ev.removed&l.In != 0 && ev.level < last && e.follows(at, ev.removed&l.In, minimiseDepth) {
				l.In &^= ev.removed
			}
		}
		if l.In != 0 {
			learned = append(learned, l)
		}
	}
	for _, variable := range e.involved {
		e.needs[variable], e.recent[variable] = 0, 0
	}
	e.learned = learned
	return learned
}

// follows reports whether the clause's earlier removals imply some of an event's, looking depth reasons back.
// It does not ask rules, which takes about as long as it saves.
func (e *Engine) follows(at int32, removed values, depth int) bool {
	ev := &e.trail[at]
	if e.verdicts[at] != unknown {
		return e.verdicts[at] == follows
	}
	if depth == 0 || ev.why.kind == byGuess || ev.why.kind > byClause && e.Checks[ev.why.index].Rule != nil {
		return false
	}
	start := len(e.because)
	e.because, _ = e.explain(e.because, ev.why, ev.variable, removed, at)
	result := follows
	for i := start; i < len(e.because) && result == follows; i++ {
		l := e.because[i]
		open := l.In & e.root[l.Variable] &^ e.needs[l.Variable]
		for earlier := e.latest[l.Variable]; open != 0; earlier = e.trail[earlier].previous {
			if some := e.trail[earlier].removed & open; some != 0 && !e.follows(earlier, some, depth-1) {
				result = stands
				break
			}
			open &^= e.trail[earlier].removed
		}
	}
	e.because = e.because[:start]
	if result == stands || removed == ev.removed {
		e.verdicts[at] = result
	}
	return result == follows
}

// recentClauses is about how many count towards the mean length.
const recentClauses = 128

// assert stores a learned clause, and backs up to the level at which all its literals but one had failed.
func (e *Engine) assert(learned []literal) {
	var spanned uint64
	last, second := len(e.levels), 0
	for i := range learned {
		if e.levelOf(learned[i]) == last {
			learned[0], learned[i] = learned[i], learned[0]
			break
		}
	}
	for i := 1; i < len(learned); i++ {
		level := e.levelOf(learned[i])
		spanned |= 1 << (level % 64)
		if level > second {
			learned[1], learned[i], second = learned[i], learned[1], level
		}
	}
	e.backtrack(second)
	glue := max(int32(bits.OnesCount64(spanned)), 1)
	e.ClauseLength += (float64(len(learned)) - e.ClauseLength) / float64(min(e.Conflicts, recentClauses))
	if e.isSharing && glue <= sharedGlue {
		e.outbox = append(e.outbox, shared{slices.Clone(learned), glue})
	}
	why := reason{kind: byGuess}
	if len(learned) > 1 {
		why = reason{kind: byClause, index: e.store(learned, glue)}
	}
	e.keep(learned[0].Variable, learned[0].In, why)
}
