package engine

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// Where there are no swarms, idle cores run more engines: a portfolio with clause sharing. The first engine gives
// them its clauses and takes none, so it finds the same solutions however many there are.

// partner is such an engine.
type partner struct {
	Engine
	isOver bool
}

const (
	partnersTurn = 400_000 // work; far longer than it takes to wake another core
	turnsAlone   = 8
	mostPartners = 3 // each takes as much memory as the first engine
	sharedGlue   = 8 // longer clauses cost a partner more time than they save
)

// shared is a clause on its way to other engines.
type shared struct {
	literals []literal
	glue     int32
}

// Finish takes the search that has begun to its end, with partners on the cores that are idle.
func (e *Engine) Finish(shape grid.Shape, wanted search.Findings, supposed []model.Literal) (search.Findings, error) {
	budget, active := e.budget, 0
	defer func() { e.isSharing, e.outbox = false, nil }()
	for turn := 1; ; turn++ {
		if err := budget.Err(); err != nil {
			return e.Found, err
		}
		if turn > turnsAlone && active < mostPartners && budget.Cores.Idle() > active {
			e.addPartner(active, wanted, supposed)
			active++
		}
		isOver := false
		budget.Cores.Run(1+min(active, budget.Cores.Idle()), func(job int) {
			if job == 0 {
				isOver = e.Advance(shape, partnersTurn)
			} else if p := e.partners[job-1]; !p.isOver {
				p.isOver = p.Advance(shape, partnersTurn)
			}
		})
		if isOver {
			return e.Found, e.Err
		}
		for i, p := range e.partners[:active] {
			// Which of several solutions a partner meets first depends on the cores, so those are not shown.
			if p.isOver && p.Err == nil && (wanted.Keep == 0 || p.Found.Count < min(2, wanted.Limit)) {
				return p.Found, nil
			}
			p.receive(e.outbox)
			for _, other := range e.partners[:i] {
				p.receive(other.outbox)
				other.receive(p.outbox)
			}
		}
		e.outbox = e.outbox[:0]
		for _, p := range e.partners[:active] {
			p.outbox = p.outbox[:0]
		}
	}
}

func (e *Engine) addPartner(index int, wanted search.Findings, supposed []model.Literal) {
	if index == len(e.partners) {
		e.partners = append(e.partners, new(partner))
	}
	p := e.partners[index]
	p.Load(e.budget, e.Model, e.RootOf)
	p.Begin(e.budget, wanted, supposed)
	for clause, c := range e.stored {
		if c.glue != given {
			p.addAtRoot(e.literalsOf(int32(clause)), c.glue)
		}
	}
	p.isOver, p.isSharing, e.isSharing, p.outbox = false, true, true, nil
}

func (p *partner) receive(clauses []shared) {
	if len(clauses) > 0 && !p.isOver {
		p.restart()
		for _, c := range clauses {
			p.addAtRoot(c.literals, c.glue)
		}
	}
}
