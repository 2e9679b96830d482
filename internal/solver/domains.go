package solver

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// domains is the engine for variants: backtracking over each cell's possible digits, with the
// rules propagated after every guess. It branches by dom/wdeg, that is, where few digits are
// left and dead ends have been met, and restarts until it has found a first solution.
type domains struct {
	*model
	rules *rules.Rules // that the board's model was built from
	board *model

	budget *Budget
	work   int // since the budget was last asked
	err    error

	digits []grid.DigitSet // of each cell, after the guesses so far
	saved  []grid.DigitSet // the same before each guess

	blamed   []float32 // for each cell, the dead ends that it was part of; recent ones count more
	bump     float32
	deadEnds int // that are left before a restart

	placed, changed, waiting []int
	isChanged, isWaiting     []bool
	scratch                  [grid.MaxSize]grid.DigitSet
	terms                    []term
}

// SolveUnder is [Solver.Solve] under some rules, or the classic ones for nil.
func (s *Solver) SolveUnder(budget *Budget, board grid.Board, r *rules.Rules, limit, keep int) (count int, solutions []grid.Board, err error) {
	if r.IsClassic() || limit < 1 {
		return s.Solve(budget, board, limit, keep)
	}
	e := &s.domains
	if e.rules != r {
		e.rules, e.board = r, modelOf(r)
	}
	found := findings{limit: limit, keep: keep}
	err = e.search(budget, e.board, board.At, func() bool {
		return found.add(func() grid.Board {
			var digits [grid.MaxCells]uint8
			for cell, only := range e.digits {
				digits[cell] = uint8(lowest(only))
			}
			return grid.FromDigits(board.Shape(), digits[:len(e.digits)])
		})
	})
	return found.count, found.solutions, err
}

// CanMeet reports whether some way to fill a constraint's blank cells meets it, with no other rule in view.
func (s *Solver) CanMeet(budget *Budget, board grid.Board, c *rules.Constraint) (can bool, err error) {
	size := board.Shape().Size()
	switch part := &c.Parts[0]; {
	case len(c.Parts) > 1:
	case part.Kind == rules.Distinct && part.Sets == nil:
		var seen, repeated grid.DigitSet
		for _, cell := range part.Cells {
			digit := grid.DigitSet(1) << board.At(cell)
			seen, repeated = seen|digit, repeated|seen&digit
		}
		return repeated&^1 == 0 && len(part.Cells) <= size, nil
	case part.Kind == rules.Relation:
		first, second := digitsFor(board.At(part.Cells[0]), size), digitsFor(board.At(part.Cells[1]), size)
		return partners(&part.Pairs[0], first)&second != 0, nil
	}
	parts := slices.Clone(c.Parts)
	for i := range parts {
		parts[i].Cells = slices.Clone(parts[i].Cells)
		for at, cell := range parts[i].Cells {
			parts[i].Cells[at], _ = slices.BinarySearch(c.Cells, cell)
		}
	}
	err = s.domains.search(budget, newModel(size, len(c.Cells), parts), func(i int) int { return board.At(c.Cells[i]) }, func() bool {
		can = true
		return false
	})
	return can, err
}

// digitsFor returns what a cell with a clue, or 0, may hold.
func digitsFor(clue, size int) grid.DigitSet {
	if clue == 0 {
		return grid.AllDigits(size)
	}
	return 1 << clue
}

// firstRestart is the dead ends of the first try. Each later one may take twice as many.
const firstRestart = 200

// search calls found for each solution, for as long as it returns true.
func (e *domains) search(budget *Budget, m *model, clueAt func(cell int) int, found func() bool) error {
	cells := len(m.peers)
	e.model, e.budget, e.err, e.bump = m, budget, nil, 1
	e.digits, e.blamed = zeroed(e.digits, cells), zeroed(e.blamed, cells)
	e.isChanged, e.isWaiting = zeroed(e.isChanged, cells), zeroed(e.isWaiting, len(m.checks))
	for index := range m.checks {
		e.isWaiting[index], e.waiting = true, append(e.waiting, index)
	}
	for cell := range cells {
		e.narrow(cell, digitsFor(clueAt(cell), m.size))
		e.blamed[cell] = float32(1 + len(m.watchers[cell]))
	}
	isFirst := true
	noted := func() bool {
		isFirst, e.deadEnds = false, -1
		return found()
	}
	for allowed := firstRestart; e.propagate(); allowed *= 2 {
		e.deadEnds = allowed
		if e.branch(noted) || !isFirst || e.err != nil {
			break
		}
	}
	return e.err
}

func zeroed[T any](items []T, length int) []T {
	items = slices.Grow(items[:0], length)[:length]
	clear(items)
	return items
}

// branch searches below the digits that are left, and reports whether it got to the end.
// A guess that has been searched in full stays ruled out, even if a later one is given up.
func (e *domains) branch(found func() bool) bool {
	for {
		cell, digit := e.choose()
		if cell < 0 {
			return found()
		}
		mark := len(e.saved)
		e.saved = append(e.saved, e.digits...)
		e.narrow(cell, digit)
		finished := true
		if e.propagate() {
			finished = e.branch(found)
		} else {
			e.blame(cell)
			e.deadEnds--
		}
		copy(e.digits, e.saved[mark:])
		e.saved = e.saved[:mark]
		if !finished || e.deadEnds == 0 || !e.spend(len(e.digits)) {
			return false
		}
		if !e.keep(cell, ^digit) || !e.propagate() {
			return e.err == nil
		}
	}
}

// choose returns the next guess, or -1 if every cell has its digit.
func (e *domains) choose() (cell int, digit grid.DigitSet) {
	cell = -1
	best, bestCount := float32(-1), 1
	for each, digits := range e.digits {
		if count := countOf(digits); count > 1 && e.blamed[each]*float32(bestCount) > best*float32(count) {
			cell, best, bestCount = each, e.blamed[each], count
		}
	}
	if cell < 0 {
		return -1, 0
	}
	digit = e.digits[cell] & -e.digits[cell]
	// A digit with two places left in a unit is as good a guess as a cell with two digits.
	for i := 0; i < len(e.checks) && bestCount > 2; i++ {
		c := &e.checks[i]
		if c.method != byPlaces {
			continue
		}
		var once, twice, thrice grid.DigitSet
		for _, each := range c.Cells {
			thrice |= twice & e.digits[each]
			twice |= once & e.digits[each]
			once |= e.digits[each]
		}
		for _, each := range c.Cells {
			if own := e.digits[each] & twice &^ thrice; own != 0 && e.blamed[each]*float32(bestCount) > best*2 {
				cell, digit, best = each, own&-own, e.blamed[each]*float32(bestCount)/2
			}
		}
	}
	return cell, digit
}

// blame counts a dead end against some cells.
func (e *domains) blame(cells ...int) {
	const growth, largest = 1.002, 1e20
	for _, cell := range cells {
		e.blamed[cell] += e.bump
	}
	e.bump *= growth
	if e.bump > largest {
		for cell := range e.blamed {
			e.blamed[cell] = max(e.blamed[cell]/largest, 1/largest)
		}
		e.bump /= largest
	}
}

// spend counts some work, and reports whether the search may go on.
func (e *domains) spend(work int) bool {
	const betweenAsks = 1 << 16
	e.work += work
	if e.work > betweenAsks && e.err == nil {
		e.work, e.err = 0, e.budget.Err()
	}
	return e.err == nil
}
