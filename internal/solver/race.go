package solver

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// A board's model is searched by the engine and by swarms, in turns, and the first to finish has the answer. The swarms
// win on most hard puzzles. The engine wins where one argument settles many branches, and it alone knows every rule.
//
// Each turn is a few jobs, which idle cores may share. Turns are measured in work and not in time, and the jobs
// do not depend on the cores, so neither do the solutions that are found.

// The work of turns. One unit is a few nanoseconds of the engine, or wordsPerWork of a swarm's program.
const (
	firstTurn    = 100_000 // for a 9x9 board; most puzzles are done in it, before a program would be ready
	longTurn     = 400_000 // far longer than it takes to wake another core
	shortTurns   = 8       // that lead up to it
	wordsPerWork = 3
	swarmShare   = 12 // the swarms' work for each unit of the engine's
)

const (
	mostSwarms    = 8
	turnsPerSwarm = 4 // a new swarm is worth its slow start only in a long search
)

// The first guesses are made with poor weights. So the swarms start again after firstRestart dead
// ends, and each time that those have tripled, unless they have finished shareToGoOn of the search.
const firstRestart, restartGrowth, shareToGoOn = 300, 3, 0.3

// race is the searches of one board.
type race struct {
	shape    grid.Shape
	engine   engine
	partners []*partner
	clues    []values // of each cell

	compiler   compiler
	isCompiled bool // or has been found not to fit
	swarms     []*swarm
	active     int // how many of the swarms have joined
}

// load starts on a board. If the model has changed, forgetModel must come first.
func (r *race) load(budget *Budget, m *model, board grid.Board) {
	r.shape, r.clues = board.Shape(), r.clues[:0]
	for cell := range m.cells {
		r.clues = append(r.clues, digitsFor(board.At(cell), m.size))
	}
	r.engine.load(budget, m, func(cell int) values { return r.clues[cell] })
}

func (r *race) forgetModel() { r.isCompiled, r.active = false, 0 }

// run finds the solutions in which some literals hold, and adds the dead ends that it meets to the solver's count.
func (r *race) run(budget *Budget, lanes int, wanted findings, supposed []literal, deadEnds *int) (findings, error) {
	e := &r.engine
	e.budget, e.err = budget, nil
	e.begin(wanted, supposed)
	before, area := e.conflicts, int64(max(e.cells/grid.Classic.Cells(), 1))
	defer func() { *deadEnds += e.conflicts - before }()
	if e.advance(r.shape, firstTurn*area*area) || e.err != nil {
		return e.found, e.err
	}
	if bestLanes == noLanes { // a constant where there is no vector code, which keeps the swarms out of the page's download
		return r.withPartners(budget, wanted, supposed)
	}
	if !r.isCompiled && lanes > 0 && r.compiler.compile(e.model) {
		r.addSwarm(lanes, r.compiler.firstWeights(), 1)
	}
	r.isCompiled = true
	if r.active == 0 {
		return r.withPartners(budget, wanted, supposed)
	}
	defer func() { *deadEnds += r.deadEnds() }()
	return r.withSwarms(budget, wanted, supposed)
}

func (r *race) addSwarm(lanes int, weights []float32, reward float32) *swarm {
	if r.active == len(r.swarms) {
		r.swarms = append(r.swarms, new(swarm))
	}
	s := r.swarms[r.active]
	s.join(&r.compiler, lanes, weights, reward)
	r.active++
	return s
}

func (r *race) withSwarms(budget *Budget, wanted findings, supposed []literal) (findings, error) {
	e, first := &r.engine, r.swarms[0]
	r.active, first.deadEnds = 1, 0
	r.restartSwarms(wanted, supposed)
	for turn, restartAt := 1, firstRestart; ; turn++ {
		if err := budget.Err(); err != nil {
			return e.found, err
		}
		work, isOver := min(turn, shortTurns)*longTurn/shortTurns, false
		budget.Cores.run(r.active+1, func(job int) {
			if job == 0 {
				isOver = e.advance(r.shape, int64(work*r.active/swarmShare))
			} else {
				r.swarms[job-1].advance(r.shape, 1+work*wordsPerWork/r.compiler.round.Len())
			}
		})
		if isOver {
			return e.found, e.err
		}
		found := wanted
		for _, s := range r.swarms[:r.active] {
			found.addAll(&s.found)
		}
		if found.count == found.limit || !slices.ContainsFunc(r.swarms[:r.active], func(s *swarm) bool { return !s.isIdle() }) {
			return found, nil
		}
		if r.deadEnds() > restartAt && r.share() < shareToGoOn && found.count < 2 {
			restartAt = r.deadEnds() * restartGrowth
			r.restartSwarms(wanted, supposed)
			continue
		}
		if turn%turnsPerSwarm == 0 && r.active < mostSwarms {
			r.addSwarm(first.machine.Lanes, first.weights, first.reward).drop(wanted)
		}
		r.shareBranches()
	}
}

func (r *race) restartSwarms(wanted findings, supposed []literal) {
	domains := make([]values, r.engine.cells)
	for cell := range domains {
		domains[cell] = r.engine.domainBefore(int32(cell), 0)
	}
	for _, l := range supposed {
		domains[l.variable] &= l.in
	}
	for _, s := range r.swarms[:r.active] {
		s.drop(wanted)
	}
	r.swarms[0].weighByActivity(&r.engine)
	r.swarms[0].begin(domains)
}

// shareBranches gives each swarm that has no branch waiting one from the swarm whose oldest is largest.
func (r *race) shareBranches() {
	for _, taker := range r.swarms[:r.active] {
		var giver *swarm
		for _, s := range r.swarms[:r.active] {
			if len(s.waiting) > 1 && (giver == nil || s.waiting[0].depth < giver.waiting[0].depth) {
				giver = s
			}
		}
		if giver != nil && len(taker.waiting) == 0 {
			giver.giveTo(taker)
		}
	}
}

func (r *race) deadEnds() (count int) {
	for _, s := range r.swarms[:r.active] {
		count += s.deadEnds
	}
	return count
}

func (r *race) share() (share float64) {
	for _, s := range r.swarms[:r.active] {
		share += s.share
	}
	return share
}
