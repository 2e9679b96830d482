package solver

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// builder turns parts into a model. It is used again and again, with the same memory.
type builder struct {
	*model
	budget *Budget
	err    error
	added  int

	parts    []rules.Part
	unitSets []cellSet
	groups   map[cellSet]int32 // the variable for the sum of some cells that differ
	families families
	implied  impliedSums
}

// buildBoard makes the model of a whole board, under some rules or the classic ones for nil.
func (b *builder) buildBoard(budget *Budget, m *model, shape grid.Shape, r *rules.Rules) error {
	b.parts = b.parts[:0]
	for _, unit := range shape.Geometry().Units {
		if unit.Kind != grid.Box || r.HasBoxes() {
			b.parts = append(b.parts, rules.Part{Kind: rules.Distinct, Cells: unit.Cells})
		}
	}
	if r != nil {
		for i := range r.Constraints {
			b.parts = append(b.parts, r.Constraints[i].OnBoard()...)
		}
	}
	b.start(budget, m, shape.Size(), shape.Cells())
	b.addParts(b.parts, none)
	b.addParts(b.implied.find(shape.Size(), b.parts), none)
	b.addParts(b.joinedSums(), none)
	return b.finish()
}

// buildParts makes the model of some parts alone. It numbers their cells, which are given in order, from 0.
func (b *builder) buildParts(budget *Budget, m *model, size int, parts []rules.Part, cells []int) error {
	b.parts = appendRenumbered(b.parts[:0], parts, cells)
	b.start(budget, m, size, len(cells))
	b.addParts(b.parts, none)
	return b.finish()
}

func appendRenumbered(list, parts []rules.Part, cells []int) []rules.Part {
	for _, part := range parts {
		part.Cells, part.Options = slices.Clone(part.Cells), slices.Clone(part.Options)
		for at, cell := range part.Cells {
			part.Cells[at], _ = slices.BinarySearch(cells, cell)
		}
		for i, option := range part.Options {
			part.Options[i] = appendRenumbered(nil, option, cells)
		}
		list = append(list, part)
	}
	return list
}

// start adds the cells, and which of them see each other.
func (b *builder) start(budget *Budget, m *model, size, cells int) {
	b.model, b.budget, b.err, b.unitSets, m.units = m, budget, nil, b.unitSets[:0], m.units[:0]
	m.size, m.cells, m.all, m.words = size, cells, grid.AllDigits(size), (cells+63)/64
	m.initial, m.automata, m.clauses, m.checks = m.initial[:0], m.automata[:0], m.clauses[:0], m.checks[:0]
	m.sees, m.distinct = zeroed(m.sees, cells), m.distinct[:0]
	clear(b.groups)
	for range cells {
		b.addVariable(m.all)
	}
	for i := range b.parts {
		if b.parts[i].Kind == rules.Distinct {
			b.separate(b.parts[i].Cells)
		}
	}
}

func (b *builder) finish() error {
	if b.err == nil {
		b.index()
	}
	return b.err
}

func (b *builder) addVariable(initial values) int32 {
	b.initial = append(b.initial, initial)
	return int32(len(b.initial) - 1)
}

// separate notes that no two of some cells are equal.
func (b *builder) separate(cells []int) {
	set := cellSetOf(cells)
	b.distinct = append(b.distinct, cells)
	for _, cell := range cells {
		for word := range b.words {
			b.sees[cell][word] |= set[word]
		}
		b.sees[cell].remove(cell)
	}
	if len(cells) == b.size {
		b.unitSets = append(b.unitSets, set)
	}
}

func (b *builder) allDiffer(cells []int) bool {
	for i, cell := range cells {
		if !b.seesAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}

func (b *builder) seesAll(cell int, others []int) bool {
	return !slices.ContainsFunc(others, func(other int) bool { return !b.sees[cell].has(other) })
}

func variablesOf(cells []int, first ...int32) []int32 {
	variables := append(make([]int32, 0, len(first)+len(cells)), first...)
	for _, cell := range cells {
		variables = append(variables, int32(cell))
	}
	return variables
}

func (b *builder) addCheck(r rule, variables []int32, guard int32, work int) {
	c := check{rule: r, variables: variables, guard: guard, work: work}
	switch r.(type) {
	case *relation, transition, *family:
		c.isSettling = true
	case *automaton:
		c.isSettling = len(slices.Compact(slices.Sorted(slices.Values(variables)))) == len(variables)
	}
	b.checks = append(b.checks, c)
}

// require says that one of some literals, of different variables, holds if a guard is on.
func (b *builder) require(guard int32, literals ...literal) {
	if guard != none {
		literals = append(literals, literal{guard, off})
	}
	b.clauses = append(b.clauses, literals)
}

// addParts adds some parts that must hold if a guard is on, or always for none.
func (b *builder) addParts(parts []rules.Part, guard int32) {
	for i := 0; i < len(parts) && b.err == nil; i++ {
		switch part := &parts[i]; part.Kind {
		case rules.Distinct:
			b.addDistinct(part, guard)
		case rules.Relation:
			b.addCheck((*relation)(part.Pairs), variablesOf(part.Cells), guard, b.size/2)
		case rules.Sum:
			b.addSum(part, guard)
		case rules.Table:
			b.addTable(part, guard)
		case rules.Automaton:
			b.addAutomaton(part, guard)
		case rules.Choice:
			b.addChoice(len(part.Options), guard, func(option int, own int32) { b.addParts(part.Options[option], own) })
		}
		b.added++
		if b.added%stepsBetweenAsks == 0 && b.err == nil {
			b.err = b.budget.Err()
		}
	}
}

// addChoice gives each option a guard of its own, of which one must be on.
func (b *builder) addChoice(options int, guard int32, add func(option int, own int32)) {
	var someOn []literal
	for option := range options {
		own := b.addVariable(off | on)
		someOn = append(someOn, literal{own, on})
		add(option, own)
	}
	b.require(guard, someOn...)
}

func (b *builder) addDistinct(part *rules.Part, guard int32) {
	switch {
	case len(part.Cells) > b.size:
		b.require(guard)
		return
	case !b.allDiffer(part.Cells):
		b.addCheck(different{}, variablesOf(part.Cells), guard, len(part.Cells))
	case len(part.Cells) == b.size && guard == none:
		b.units = append(b.units, variablesOf(part.Cells))
		b.addCheck(nil, b.units[len(b.units)-1], none, b.size)
	}
	if part.Sets != nil {
		b.addSets(part.Cells, part.Sets, guard)
	}
}
