package swarm

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// wordsPerWork is how much of a program runs in the time of a unit of the engine's work.
const wordsPerWork = 3

const (
	mostSwarms    = 8
	turnsPerSwarm = 4 // a new swarm is worth its slow start only in a long search
)

// The first guesses are made with poor weights. So the swarms start again after firstRestart dead
// ends, and each time that those have tripled, unless they have finished shareToGoOn of the search.
const firstRestart, restartGrowth, shareToGoOn = 300, 3, 0.3

// Team is some swarms that share the branches of one search. They work in turns, in which each may have its own core.
type Team struct {
	compiler compiler
	active   []*swarm

	wanted    search.Findings
	supposed  []model.Literal
	digitsOf  func(cell int) grid.DigitSet // as far as they are known at each start
	restartAt int
}

// Load compiles a model for so many lanes, and reports false if the swarms cannot search it.
func (t *Team) Load(m *model.Model, lanes int) bool {
	if !t.compiler.compile(m) {
		return false
	}
	t.active = []*swarm{newSwarm(&t.compiler, lanes, t.compiler.firstWeights(), 1)}
	return true
}

// Begin starts a search for the solutions in which some literals hold.
func (t *Team) Begin(wanted search.Findings, supposed []model.Literal, digitsOf func(cell int) grid.DigitSet) {
	t.wanted, t.supposed, t.digitsOf, t.restartAt = wanted, supposed, digitsOf, firstRestart
	t.active = t.active[:1]
	t.active[0].deadEnds = 0
	t.restart()
}

func (t *Team) restart() {
	domains := make([]grid.DigitSet, t.compiler.Cells)
	for cell := range domains {
		domains[cell] = t.digitsOf(cell)
	}
	for _, l := range t.supposed {
		domains[l.Variable] &= l.In
	}
	for _, s := range t.active {
		s.drop(t.wanted)
	}
	t.active[0].begin(domains)
}

// Depth returns how many guesses the recent dead ends took, on average.
func (t *Team) Depth() float64 { return t.active[0].depth }

// Count returns how many swarms take part in this turn.
func (t *Team) Count() int { return len(t.active) }

// Advance does so much work in one of them.
func (t *Team) Advance(index int, shape grid.Shape, work int) {
	t.active[index].advance(shape, 1+work*wordsPerWork/t.compiler.round.Len())
}

// EndTurn returns the solutions if the search is over, and else prepares the next turn.
func (t *Team) EndTurn(turn int) (found search.Findings, isOver bool) {
	found = t.wanted
	for _, s := range t.active {
		found.AddAll(&s.found)
	}
	if found.Count == found.Limit || !slices.ContainsFunc(t.active, func(s *swarm) bool { return !s.isIdle() }) {
		return found, true
	}
	if t.DeadEnds() > t.restartAt && t.share() < shareToGoOn && found.Count < 2 {
		t.restartAt = t.DeadEnds() * restartGrowth
		t.restart()
		return found, false
	}
	if first := t.active[0]; turn%turnsPerSwarm == 0 && len(t.active) < mostSwarms {
		s := newSwarm(&t.compiler, first.machine.Lanes, first.weights, first.reward)
		s.found, t.active = t.wanted, append(t.active, s)
	}
	t.shareBranches()
	return found, false
}

// shareBranches gives each swarm that has no branch waiting one from the swarm whose oldest is largest.
func (t *Team) shareBranches() {
	for _, taker := range t.active {
		var giver *swarm
		for _, s := range t.active {
			if len(s.waiting) > 1 && (giver == nil || s.waiting[0].depth < giver.waiting[0].depth) {
				giver = s
			}
		}
		if giver != nil && len(taker.waiting) == 0 {
			giver.giveTo(taker)
		}
	}
}

// DeadEnds counts those of the whole search.
func (t *Team) DeadEnds() (count int) {
	for _, s := range t.active {
		count += s.deadEnds
	}
	return count
}

func (t *Team) share() (share float64) {
	for _, s := range t.active {
		share += s.share
	}
	return share
}
