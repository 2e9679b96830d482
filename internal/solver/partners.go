package solver

// Where there are no swarms, idle cores run more engines: a portfolio with clause sharing. The first engine gives
// them its clauses and takes none, so it finds the same solutions however many there are.

// partner is such an engine.
type partner struct {
	engine
	isOver bool
}

const (
	turnsAlone   = 8
	mostPartners = 3 // each takes as much memory as the first engine
	sharedGlue   = 8 // longer clauses cost a partner more time than they save
)

// shared is a clause on its way to other engines.
type shared struct {
	literals []literal
	glue     int32
}

func (r *race) withPartners(budget *Budget, wanted findings, supposed []literal) (findings, error) {
	e, active := &r.engine, 0
	defer func() { e.isSharing, e.outbox = false, nil }()
	for turn := 1; ; turn++ {
		if err := budget.Err(); err != nil {
			return e.found, err
		}
		if turn > turnsAlone && active < mostPartners && budget.Cores.idle() > active {
			r.addPartner(active, wanted, supposed)
			active++
		}
		isOver := false
		budget.Cores.run(1+min(active, budget.Cores.idle()), func(job int) {
			if job == 0 {
				isOver = e.advance(r.shape, longTurn)
			} else if p := r.partners[job-1]; !p.isOver {
				p.isOver = p.advance(r.shape, longTurn)
			}
		})
		if isOver {
			return e.found, e.err
		}
		for i, p := range r.partners[:active] {
			// Which of several solutions a partner meets first depends on the cores, so those are not shown.
			if p.isOver && p.err == nil && (wanted.keep == 0 || p.found.count < min(2, wanted.limit)) {
				return p.found, nil
			}
			p.receive(e.outbox)
			for _, other := range r.partners[:i] {
				p.receive(other.outbox)
				other.receive(p.outbox)
			}
		}
		e.outbox = e.outbox[:0]
		for _, p := range r.partners[:active] {
			p.outbox = p.outbox[:0]
		}
	}
}

func (r *race) addPartner(index int, wanted findings, supposed []literal) {
	if index == len(r.partners) {
		r.partners = append(r.partners, new(partner))
	}
	e, p := &r.engine, r.partners[index]
	p.load(e.budget, e.model, func(cell int) values { return r.clues[cell] })
	p.begin(wanted, supposed)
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
