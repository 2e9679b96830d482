// Package model states a board and its rules as variables, checks and clauses, and has the reasoning of each kind of check.
package model

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// values is a set of a variable's values. A cell's values are its digits.
type values = grid.DigitSet

// mostValues is the bits of such a set.
const mostValues = 32

// Literal says that a variable has one of some values. It fails once they have all been removed.
type Literal struct {
	Variable int32
	In       values
}

// None stands for no variable, or no event.
const None = -1

// Model is some cells and the rules between them, in the form that the engine works on. Its variables are
// the cells and then helpers, such as the state of an automaton, or the sum of a part of an arrow.
// Clauses that are learned about those say much more than clauses about cells can.
type Model struct {
	Size, Cells int
	All         values // the digits
	Words       int    // of a CellSet, that its cells take

	Initial   []values      // of each variable
	Guessable []int32       // the helpers that a search may guess: the guards, and the sums that an equation compares
	Automata  []*rules.Part // those without a guard

	Sees     []CellSet // for each cell, its peers: those that cannot hold its digit
	Peers    [][]int32 // the same, as lists
	Distinct [][]int   // the sets of cells that make those
	Units    [][]int32 // those that need every digit
	Clauses  [][]Literal
	Checks   []Check     // the quickest first
	Watchers [][]watcher // for each variable, the checks that it is in
}

// Check is a propagator: a rule on some variables.
type Check struct {
	Rule       Rule // nil for a unit, in which every digit needs a place
	Variables  []int32
	Guard      int32 // a variable that switches it on, or None
	IsSettling bool  // a second run at once would remove nothing
	Work       int   // about how many steps one run takes at most
}

// The values of a guard.
const Off, On values = 1, 2

// Rule is the reasoning of a check. It does not change, so several engines may share it.
type Rule interface {
	// Filter narrows f.Has to values that may still meet the rule, and reports false if none can.
	// It is exact when each variable has one value.
	Filter(f *Frame) bool
	// Refute is given f.Has, which cannot meet the rule, and f.Wide, which has those values and more.
	// It narrows f.Wide as little as it can, and not below f.Has, until that cannot meet the rule either.
	Refute(f *Frame)
}

// Frame is the values of a check's variables, in their order, and memory for its rule.
type Frame struct {
	Has, Wide []values
	Needed    values // if Filter sets it, digits that must be among the cells, which all differ
	Work      int    // that a rule has done beyond its check's own figure

	terms            []term
	sums             []uint64
	marks            []values
	edges            []rules.Edge
	firstEdges       []int
	reached, numbers []int32
	rows             []values
}

// Resize makes room for so many variables.
func (f *Frame) Resize(variables int) {
	if cap(f.Has) < variables {
		f.Has, f.Wide = make([]values, variables), make([]values, variables)
	}
	f.Has, f.Wide = f.Has[:variables], f.Wide[:variables]
}

// watcher is one word of a set of checks.
type watcher struct {
	Word   int
	Checks uint64
}

// CellsOf returns the cells of a unit or a family, whose sum may come first.
func (m *Model) CellsOf(c *Check) []int32 {
	if int(c.Variables[0]) >= m.Cells {
		return c.Variables[1:]
	}
	return c.Variables
}

// index puts the checks in order, and lists each variable's checks and peers.
func (m *Model) index() {
	slices.SortStableFunc(m.Checks, func(a, b Check) int { return a.Work - b.Work })
	m.Watchers, m.Peers = Emptied(m.Watchers, len(m.Initial)), Emptied(m.Peers, m.Cells)
	for index := range m.Checks {
		c := &m.Checks[index]
		for _, variable := range c.Variables {
			m.watch(variable, index)
		}
		if c.Guard != None {
			m.watch(c.Guard, index)
		}
	}
	for cell := range m.Peers {
		for peer := range Members(m.Sees[cell][:m.Words]) {
			m.Peers[cell] = append(m.Peers[cell], int32(peer))
		}
	}
}

func (m *Model) watch(variable int32, index int) {
	own := m.Watchers[variable]
	if len(own) == 0 || own[len(own)-1].Word != index/64 {
		own = append(own, watcher{Word: index / 64})
	}
	own[len(own)-1].Checks |= 1 << (index % 64)
	m.Watchers[variable] = own
}

// BoardFrom returns the board whose cells have one digit each.
func BoardFrom(shape grid.Shape, domains []values) grid.Board {
	var digits [grid.MaxCells]uint8
	for cell, only := range domains {
		digits[cell] = uint8(Lowest(only))
	}
	return grid.FromDigits(shape, digits[:len(domains)])
}
