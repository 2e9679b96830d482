package solver

import (
	"cmp"
	"math/bits"
	"slices"
)

// minimiseDepth is how many causes back a learned clause's literal is traced to see if it can be dropped. Deeper is rarely worth the time.
const minimiseDepth = 3

// The learned clauses are halved when they number fewestToForget, plus one for each conflictsPerKept so
// far, or mostLearned. Fewer make each step faster, but a long search must be able to keep more.
const fewestToForget, conflictsPerKept, mostLearned = 4000, 16, 50_000

// learn turns a conflict into the clause of its first unique implication point (1UIP), and backs up to where that clause applies.
func (s *clauses) learn(conflict []literal) {
	current := int32(len(s.levels))
	learned := append(s.learned[:0], 0)
	at, pending := len(s.trail), 0
	// Replace literals of this level by their causes until one is left.
	for reasons := conflict; ; {
		for _, l := range reasons {
			if c := &s.choices[l.choice()]; !c.seen && c.level > 0 {
				c.seen = true
				s.order.bump(l.choice())
				if c.level == current {
					pending++
				} else {
					learned = append(learned, l)
				}
			}
		}
		for at--; !s.choices[s.trail[at].choice()].seen; at-- {
		}
		s.choices[s.trail[at].choice()].seen = false
		pending--
		if pending == 0 {
			break
		}
		reasons = s.reasonsFor(s.trail[at].choice())
	}
	learned[0], s.learned = s.trail[at].not(), learned

	// Literals that follow from the others go to the back, and are dropped.
	length := 1
	for i := 1; i < len(learned); i++ {
		if !s.isImplied(learned[i].choice(), minimiseDepth) {
			learned[length], learned[i] = learned[i], learned[length]
			length++
		}
	}
	for _, l := range learned {
		s.choices[l.choice()].seen = false
	}
	learned = learned[:length]
	s.order.decay()

	if length == 1 {
		s.backtrack(0)
		s.assign(learned[0], guess)
		return
	}
	var levels uint64
	for i := 1; i < length; i++ {
		level := s.choices[learned[i].choice()].level
		levels |= 1 << (level % 64)
		if level > s.choices[learned[1].choice()].level {
			learned[1], learned[i] = learned[i], learned[1]
		}
	}
	s.backtrack(int(s.choices[learned[1].choice()].level))
	s.assign(learned[0], s.addClause(learned, int32(bits.OnesCount64(levels))))
}

// reasonsFor returns the failed literals that forced a choice that was not guessed.
func (s *clauses) reasonsFor(choice int32) []literal {
	why := s.choices[choice].cause
	if why < guess {
		s.clash[0] = why.excluder().not()
		return s.clash[:1]
	}
	return s.literalsOf(why)[1:]
}

// isImplied reports whether a choice is forced by those in the clause being learned, looking depth causes back.
func (s *clauses) isImplied(choice int32, depth int) bool {
	if depth == 0 || s.choices[choice].cause == guess {
		return false
	}
	for _, l := range s.reasonsFor(choice) {
		if c := &s.choices[l.choice()]; !c.seen && c.level > 0 && !s.isImplied(l.choice(), depth-1) {
			return false
		}
	}
	return true
}

// forget drops the worse half of the learned clauses once there are many. Nothing may be guessed.
func (s *clauses) forget(conflicts int) {
	learned := s.clauses[s.given:]
	if len(learned) < min(fewestToForget+conflicts/conflictsPerKept, mostLearned) {
		return
	}
	slices.SortFunc(learned, func(a, b clause) int { return cmp.Or(cmp.Compare(a.levels, b.levels), cmp.Compare(b.start, a.start)) })
	kept, literals := slices.Clone(s.clauses[:s.given+len(learned)/2]), slices.Clone(s.literals)
	s.clauses, s.literals, s.watches = s.clauses[:0], s.literals[:0], emptied(s.watches, len(s.watches))
	for _, c := range kept {
		s.addClause(literals[c.start:c.start+c.length], c.levels)
	}
}

// restarts spaces fresh starts by the Luby sequence: 1, 1, 2, 1, 1, 2, 4...
type restarts struct {
	conflicts, since int
	run, length      int
}

func (r *restarts) due() bool {
	const unit = 128 // conflicts; near MiniSat's 100
	r.conflicts++
	r.since++
	if r.since < unit*max(r.length, 1) {
		return false
	}
	r.since = 0
	if r.run&-r.run == r.length {
		r.run, r.length = r.run+1, 1
	} else {
		r.length *= 2
	}
	return true
}
