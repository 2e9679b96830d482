package engine

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/model"
)

// branching chooses guesses by VSIDS: a digit in a cell that recent conflicts were about, and that has few alternatives.
// A helper is guessed in the same way, so that one guess can choose an option, or the sum of a piece of a line.
type branching struct {
	activity []float32   // by cell and digit, and then by helper
	reward   float32     // grows, so that old conflicts count for less
	phases   []values    // the last value that each variable had
	scarce   [][2]values // by cell, the digits that have at most two and at most three places in one of its units
}

// firstActivity is small, so that the first conflict outweighs it.
const firstActivity = 1e-3

// resetBranching prefers cells with many checks, until there are conflicts to go by.
func (e *Engine) resetBranching() {
	e.activity, e.phases, e.reward = model.Zeroed(e.activity, e.Cells*e.Size+len(e.domains)), model.Zeroed(e.phases, len(e.domains)), 1
	e.scarce = model.Zeroed(e.scarce, e.Cells)
	for cell, watchers := range e.Watchers[:e.Cells] {
		checks := 1
		for _, w := range watchers {
			checks += bits.OnesCount64(w.Checks)
		}
		own := e.activityOf(cell)
		for digit := range own {
			own[digit] = firstActivity * float32(checks)
		}
	}
}

func (e *Engine) activityOf(cell int) []float32 { return e.activity[cell*(e.Size+1):][:e.Size+1] }

// bump notes that a conflict needs some more values of a failed literal.
func (e *Engine) bump(l literal, added values) {
	if int(l.Variable) >= e.Cells {
		e.activity[e.Cells*e.Size+int(l.Variable)] += e.reward
		return
	}
	if rest := e.root[l.Variable] &^ l.In; model.IsSingle(rest) {
		added = rest // it needs the cell to hold that digit
	}
	for own := e.activityOf(int(l.Variable)); added != 0; added &= added - 1 {
		own[model.Lowest(added)] += e.reward
	}
}

const (
	activityGrowth = 1.01 // slower than MiniSat's 1.05, which took more conflicts
	largestReward  = 1e15 // far enough from the end of a float32 for sums and products
)

func (e *Engine) decay() {
	e.reward *= activityGrowth
	if e.reward > largestReward {
		e.reward /= largestReward
		for i := range e.activity {
			e.activity[i] = max(e.activity[i]/largestReward, 1/largestReward)
		}
	}
}

// choose returns the next guess, or false if every cell has its digit.
func (e *Engine) choose() (_ literal, ok bool) {
	if e.Conflicts > 0 {
		e.findScarce()
	}
	best, bestScore := literal{Variable: model.None}, float32(0)
	for cell, digits := range e.domains[:e.Cells] {
		if model.IsSingle(digits) {
			continue
		}
		own, scarce, share := e.activityOf(cell), e.scarce[cell], 1/float32(model.CountOf(digits))
		if e.Conflicts == 0 {
			digits &= -digits // they are all alike
		}
		for ; digits != 0; digits &= digits - 1 {
			digit := model.Lowest(digits)
			// The places of a digit are alternatives just as the digits of a cell are.
			if score := own[digit] * max(share, shares[(scarce[0]>>digit&1+scarce[1]>>digit&1)%4]); score > bestScore {
				best, bestScore = literal{int32(cell), digits & -digits}, score
			}
		}
	}
	e.work += 8 * e.Cells
	if best.Variable == model.None {
		return best, false
	}
	for _, helper := range e.Guessable {
		left := e.domains[helper]
		if score := helperShare * e.activity[e.Cells*e.Size+int(helper)]; score > bestScore && !model.IsSingle(left) {
			best, bestScore = literal{helper, 1 << model.Highest(left)}, score
		}
	}
	// Phase saving helps to fill a large board, and slows the proofs that small ones need.
	if phase := e.phases[best.Variable]; phase&e.domains[best.Variable] != 0 && e.Size > grid.Classic.Size() {
		best.In = phase
	}
	return best, true
}

// helperShare weighs a helper's activity against a digit's. More slows puzzles with many choices, and less slows region sum lines.
const helperShare = 0.13

// shares is one over the places of a digit, by how many of the two scarce sets have it.
var shares = [4]float32{0, 1. / 3, 1. / 2}

func (e *Engine) findScarce() {
	clear(e.scarce)
	for _, unit := range e.Units {
		var once, twice, thrice, more values
		for _, cell := range unit {
			digits := e.domains[cell]
			more |= thrice & digits
			thrice |= twice & digits
			twice |= once & digits
			once |= digits
		}
		for _, cell := range unit {
			e.scarce[cell][0] |= ^thrice
			e.scarce[cell][1] |= ^more
		}
	}
}
