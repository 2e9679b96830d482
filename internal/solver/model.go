package solver

import (
	"slices"

	"github.com/sudoku/sudoku/internal/rules"
)

// model is some cells and the rules between them, in the form that the engine works on. Its variables are
// the cells and then helpers, such as the state of an automaton, or the sum of a part of an arrow.
// Clauses that are learned about those say much more than clauses about cells can.
type model struct {
	size, cells int
	all         values // the digits
	words       int    // of a cellSet, that its cells take

	initial  []values      // of each variable
	automata []*rules.Part // those without a guard

	sees     []cellSet // for each cell, its peers: those that cannot hold its digit
	peers    [][]int32 // the same, as lists
	distinct [][]int   // the sets of cells that make those
	units    [][]int32 // those that need every digit
	clauses  [][]literal
	checks   []check     // the quickest first
	watchers [][]watcher // for each variable, the checks that it is in
}

// check is a propagator: a rule on some variables.
type check struct {
	rule       rule // nil for a unit, in which every digit needs a place
	variables  []int32
	guard      int32 // a variable that switches it on, or none
	isSettling bool  // a second run at once would remove nothing
	work       int   // about how many steps one run takes at most
}

// The values of a guard.
const off, on values = 1, 2

// rule is the reasoning of a check. It does not change, so several engines may share it.
type rule interface {
	// filter narrows f.has to values that may still meet the rule, and reports false if none can.
	// It is exact when each variable has one value.
	filter(f *frame) bool
	// refute is given f.has, which cannot meet the rule, and f.wide, which has those values and more.
	// It narrows f.wide as little as it can, and not below f.has, until that cannot meet the rule either.
	refute(f *frame)
}

// frame is the values of a check's variables, in their order, and memory for its rule.
type frame struct {
	has, wide []values
	needed    values // if filter sets it, digits that must be among the cells, which all differ
	work      int    // that a rule has done beyond its check's own figure

	terms            []term
	sums             []uint64
	marks            []values
	edges            []rules.Edge
	firstEdges       []int
	reached, numbers []int32
	rows             []values
}

func (f *frame) resize(variables int) {
	if cap(f.has) < variables {
		f.has, f.wide = make([]values, variables), make([]values, variables)
	}
	f.has, f.wide = f.has[:variables], f.wide[:variables]
}

// watcher is one word of a set of checks.
type watcher struct {
	word   int
	checks uint64
}

// cellsOf returns the cells of a unit or a family, whose sum may come first.
func (m *model) cellsOf(c *check) []int32 {
	if int(c.variables[0]) >= m.cells {
		return c.variables[1:]
	}
	return c.variables
}

// index puts the checks in order, and lists each variable's checks and peers.
func (m *model) index() {
	slices.SortStableFunc(m.checks, func(a, b check) int { return a.work - b.work })
	m.watchers, m.peers = emptied(m.watchers, len(m.initial)), emptied(m.peers, m.cells)
	for index := range m.checks {
		c := &m.checks[index]
		for _, variable := range c.variables {
			m.watch(variable, index)
		}
		if c.guard != none {
			m.watch(c.guard, index)
		}
	}
	for cell := range m.peers {
		for peer := range members(m.sees[cell][:m.words]) {
			m.peers[cell] = append(m.peers[cell], int32(peer))
		}
	}
}

func (m *model) watch(variable int32, index int) {
	own := m.watchers[variable]
	if len(own) == 0 || own[len(own)-1].word != index/64 {
		own = append(own, watcher{word: index / 64})
	}
	own[len(own)-1].checks |= 1 << (index % 64)
	m.watchers[variable] = own
}
