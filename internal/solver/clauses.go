package solver

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// A choice is a candidate digit in a blank cell. A literal says that a choice
// is taken (2*choice) or is not (2*choice+1).
type literal int32

func taken(choice int32) literal { return literal(2 * choice) }
func (l literal) not() literal   { return l ^ 1 }
func (l literal) choice() int32  { return int32(l >> 1) }
func (l literal) isTaken() bool  { return l&1 == 0 }

// cause is why a literal holds: the index of a clause, or one of these.
type cause int32

const guess cause = -1

// rivalTaken is the cause of dropping a choice that shares a group with a taken one.
func rivalTaken(rival literal) cause { return -2 - cause(rival) }
func (c cause) rival() literal       { return literal(-2 - c) }

type choice struct {
	cell   int16
	digit  uint8
	groups [4]int32 // its cell, and its digit in its row, column and box

	level  int32
	cause  cause
	wasOff bool // it was last not taken, which is tried again first
	seen   bool
}

// clause is literals of which one must hold. The first two are watched.
type clause struct {
	start, length int32
	levels        int32 // for a learned clause, how many guesses it spanned; fewer is better
}

type watch struct {
	clause  cause
	blocker literal // another of its literals; while that holds, the clause need not be looked at
}

// clauses is a conflict-driven search for any size of board. Exactly one choice
// of each group is taken: at least one by a clause, and at most one directly.
type clauses struct {
	choices  []choice
	groups   [][]literal
	literals []literal // of all clauses
	clauses  []clause
	given    int // clauses that were not learned
	watches  [][]watch

	holds  []bool    // by literal
	trail  []literal // those that hold, in order
	levels []int     // where each guess is in the trail
	head   int       // of the trail, up to which consequences are drawn

	order   activity
	learned []literal
	clash   [2]literal
}

// step is a guess that later searches are held to, so that none finds a solution twice.
type step struct {
	literal
	flipped bool // its other side is done
}

func (s *clauses) search(budget *Budget, board grid.Board, found *findings) error {
	if !s.load(board) {
		return nil
	}
	var path []step
	restarts := restarts{}
	for rounds := 1; ; rounds++ {
		if rounds%stepsBetweenAsks == 0 {
			if err := budget.Err(); err != nil {
				return err
			}
		}
		if conflict := s.propagate(); conflict != nil {
			if len(s.levels) == 0 {
				return nil
			}
			s.learn(conflict)
			if restarts.due() {
				s.backtrack(0)
				s.forget(restarts.conflicts)
			}
			continue
		}
		if depth := len(s.levels); depth < len(path) {
			if next := path[depth].literal; !s.holds[next.not()] {
				s.guess(next)
				continue
			}
		} else if next, ok := s.nextGuess(); ok {
			s.guess(next)
			continue
		} else {
			if !found.add(func() grid.Board { return s.solution(board) }) {
				return nil
			}
			for _, at := range s.levels[len(path):] {
				path = append(path, step{literal: s.trail[at]})
			}
		}
		// Nothing is left under the path, so turn at its last open step.
		for len(path) > 0 && path[len(path)-1].flipped {
			path = path[:len(path)-1]
		}
		if len(path) == 0 {
			return nil
		}
		last := len(path) - 1
		path[last] = step{path[last].not(), true}
		s.backtrack(last)
	}
}

// load sets up a valid board, and reports whether every group has a choice.
func (s *clauses) load(board grid.Board) bool {
	size, cells, geometry := board.Shape().Size(), board.Shape().Cells(), board.Shape().Geometry()
	s.groups = emptied(s.groups, 4*cells)
	var used [3 * grid.MaxSize]grid.DigitSet
	for cell, units := range geometry.UnitsOf {
		for _, unit := range units {
			used[unit] |= 1 << board.At(cell)
		}
	}
	s.choices = s.choices[:0]
	for cell, units := range geometry.UnitsOf {
		excluded := used[units[0]] | used[units[1]] | used[units[2]]
		for digit := 1; digit <= size && board.At(cell) == 0; digit++ {
			if excluded.Has(digit) {
				continue
			}
			c := choice{cell: int16(cell), digit: uint8(digit), groups: [4]int32{int32(cell)}}
			for k, unit := range units {
				c.groups[k+1] = int32(cells + unit*size + digit - 1)
			}
			for _, group := range c.groups {
				s.groups[group] = append(s.groups[group], taken(int32(len(s.choices))))
			}
			s.choices = append(s.choices, c)
		}
	}
	s.watches = emptied(s.watches, 2*len(s.choices))
	s.holds = append(s.holds[:0], make([]bool, 2*len(s.choices))...)
	s.literals, s.clauses, s.trail, s.levels, s.head = s.literals[:0], s.clauses[:0], s.trail[:0], s.levels[:0], 0
	// Until there are conflicts to go by, cells with few candidates come first.
	s.order.reset(len(s.choices), func(c int) float64 { return 1e-3 / float64(len(s.groups[s.choices[c].cell])) })

	for group, members := range s.groups {
		switch {
		case len(members) > 1:
			s.addClause(members, 0)
		case len(members) == 1 && !s.holds[members[0]]:
			s.assign(members[0], guess)
		case len(members) == 0 && (group < cells && board.At(group) == 0 || group >= cells && !used[(group-cells)/size].Has((group-cells)%size+1)):
			return false
		}
	}
	s.given = len(s.clauses)
	return true
}

// emptied returns count empty lists that reuse the memory of the old ones.
func emptied[T any](lists [][]T, count int) [][]T {
	lists = slices.Grow(lists[:0], count)[:count]
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}

func (s *clauses) addClause(literals []literal, levels int32) cause {
	index := cause(len(s.clauses))
	s.clauses = append(s.clauses, clause{int32(len(s.literals)), int32(len(literals)), levels})
	s.literals = append(s.literals, literals...)
	s.watches[literals[0]] = append(s.watches[literals[0]], watch{index, literals[1]})
	s.watches[literals[1]] = append(s.watches[literals[1]], watch{index, literals[0]})
	return index
}

func (s *clauses) literalsOf(index cause) []literal {
	c := s.clauses[index]
	return s.literals[c.start : c.start+c.length]
}

func (s *clauses) assign(l literal, why cause) {
	c := &s.choices[l.choice()]
	s.holds[l], c.level, c.cause = true, int32(len(s.levels)), why
	s.trail = append(s.trail, l)
}

func (s *clauses) guess(l literal) {
	s.levels = append(s.levels, len(s.trail))
	if !s.holds[l] {
		s.assign(l, guess)
	}
}

func (s *clauses) nextGuess() (literal, bool) {
	for len(s.trail) < len(s.choices) {
		next := taken(s.order.pop())
		if s.holds[next] || s.holds[next.not()] {
			continue
		}
		if s.choices[next.choice()].wasOff {
			return next.not(), true
		}
		return next, true
	}
	return 0, false
}

func (s *clauses) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	for _, l := range s.trail[s.levels[level]:] {
		s.holds[l], s.choices[l.choice()].wasOff = false, !l.isTaken()
		s.order.push(l.choice())
	}
	s.trail, s.head, s.levels = s.trail[:s.levels[level]], s.levels[level], s.levels[:level]
}

// propagate draws every consequence of the trail. It returns a clause whose literals all fail, or nil.
func (s *clauses) propagate() []literal {
	for ; s.head < len(s.trail); s.head++ {
		l := s.trail[s.head]
		if l.isTaken() {
			for _, group := range s.choices[l.choice()].groups {
				for _, rival := range s.groups[group] {
					switch {
					case s.holds[rival.not()] || rival == l:
					case s.holds[rival]:
						s.clash = [2]literal{l.not(), rival.not()}
						return s.clash[:]
					default:
						s.assign(rival.not(), rivalTaken(l))
					}
				}
			}
		}
		if conflict := s.visitWatches(l.not()); conflict != nil {
			return conflict
		}
	}
	return nil
}

// visitWatches finds each clause that watches a failed literal another to watch, or else its last resort.
func (s *clauses) visitWatches(failed literal) (conflict []literal) {
	kept := s.watches[failed][:0]
	for _, w := range s.watches[failed] {
		if conflict != nil || s.holds[w.blocker] {
			kept = append(kept, w)
			continue
		}
		literals := s.literalsOf(w.clause)
		if literals[0] == failed {
			literals[0], literals[1] = literals[1], failed
		}
		w.blocker = literals[0]
		other := 2
		for other < len(literals) && s.holds[literals[other].not()] {
			other++
		}
		switch {
		case s.holds[w.blocker]:
		case other < len(literals):
			literals[1], literals[other] = literals[other], failed
			s.watches[literals[1]] = append(s.watches[literals[1]], w)
			continue
		case s.holds[w.blocker.not()]:
			conflict = literals
		default:
			s.assign(w.blocker, w.clause)
		}
		kept = append(kept, w)
	}
	s.watches[failed] = kept
	return conflict
}

func (s *clauses) solution(puzzle grid.Board) grid.Board {
	cells := []byte(puzzle.Cells())
	for _, l := range s.trail {
		if c := s.choices[l.choice()]; l.isTaken() {
			cells[c.cell] = grid.Symbols[c.digit]
		}
	}
	return grid.NewBoard(puzzle.Shape(), string(cells))
}
