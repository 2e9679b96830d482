package solver

import (
	"math"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/engine"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
	"github.com/sudoku/sudoku/internal/solver/swarm"
)

// A board's model is searched by the engine and by swarms, in turns, and the first to finish has the answer. The swarms
// win on most hard puzzles. The engine wins where one argument settles many branches, and it alone knows every rule.
//
// Each turn is a few jobs, which idle cores may share. Turns are measured in work and not in time, and the jobs
// do not depend on the cores, so neither do the solutions that are found.

// The work of turns. One unit is a few nanoseconds of the engine, or as long in a swarm.
const (
	firstTurn  = 100_000 // for a 9x9 board; most puzzles are done in it, before a program would be ready
	longTurn   = 400_000 // far longer than it takes to wake another core
	shortTurns = 8       // that lead up to it
)

// race is the searches of one board.
type race struct {
	shape  grid.Shape
	engine engine.Engine

	team       swarm.Team
	isCompiled bool // or has been found not to fit
	hasSwarms  bool
}

// load starts on a board.
func (r *race) load(budget *Budget, m *model.Model, board grid.Board) {
	r.shape = board.Shape()
	r.engine.Load(budget, m, func(cell int) grid.DigitSet { return digitsFor(board.At(cell), m.Size) })
}

// run finds the solutions in which some literals hold, and adds the dead ends that it meets to the solver's count.
func (r *race) run(budget *Budget, wanted search.Findings, supposed []model.Literal, deadEnds *int) (search.Findings, error) {
	e := &r.engine
	e.Begin(budget, wanted, supposed)
	before, area := e.Conflicts, int64(max(e.Cells/grid.Classic.Cells(), 1))
	defer func() { *deadEnds += e.Conflicts - before }()
	if e.Advance(r.shape, firstTurn*area*area) || e.Err != nil {
		return e.Found, e.Err
	}
	if search.Lanes > 0 && !r.isCompiled {
		r.isCompiled, r.hasSwarms = true, r.team.Load(e.Model, search.Lanes)
	}
	if search.Lanes == 0 || !r.hasSwarms {
		return e.Finish(r.shape, wanted, supposed)
	}
	defer func() { *deadEnds += r.team.DeadEnds() }()
	return r.withSwarms(budget, wanted, supposed)
}

func (r *race) withSwarms(budget *Budget, wanted search.Findings, supposed []model.Literal) (search.Findings, error) {
	e, team := &r.engine, &r.team
	team.Begin(wanted, supposed, e.RootOf)
	for turn := 1; ; turn++ {
		if err := budget.Err(); err != nil {
			return e.Found, err
		}
		work, isOver := min(turn, shortTurns)*longTurn/shortTurns, false
		share := r.engineShare(turn)
		budget.Cores.Run(team.Count()+1, func(job int) {
			if job == 0 {
				isOver = e.Advance(r.shape, int64(share*float64(work*team.Count())))
			} else {
				team.Advance(job-1, r.shape, int((1-share)*float64(work)))
			}
		})
		if isOver {
			return e.Found, e.Err
		}
		if found, isOver := team.EndTurn(turn); isOver {
			return found, nil
		}
	}
}

// The engine's share of a turn's work. Its least share grows with each turn, since the progress may be misjudged.
const (
	firstShare, sharePerTurn = 0.03, 0.0005
	lateShare, mostShare     = 1. / 4, 2. / 3
	evenDepth                = 3 // by which dead ends are deeper than clauses are long, when both searches take about the same time
)

// engineShare goes by the progress that each search makes. A swarm's dead end after d guesses rules out about 2^-d of
// the search, and a clause of n literals 2^-n. Short clauses beside deep dead ends mean that most guesses had
// no part in the failure, and that the swarms will meet it again and again.
func (r *race) engineShare(turn int) float64 {
	least := min(firstShare+sharePerTurn*float64(turn), lateShare)
	return least + (mostShare-least)/(1+math.Exp2(r.engine.ClauseLength+evenDepth-r.team.Depth()))
}
