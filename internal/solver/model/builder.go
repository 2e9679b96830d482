package model

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// Builder turns parts into a model. It is used again and again, with the same memory.
type Builder struct {
	*Model
	budget *search.Budget
	err    error
	added  int

	parts    []rules.Part
	unitSets []CellSet
	groups   []summed
	families families
}

// Board makes the model of a whole board, under some rules or the classic ones for nil.
func (b *Builder) Board(budget *search.Budget, m *Model, shape grid.Shape, r *rules.Rules) error {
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
	b.addParts(b.parts, None)
	b.addUnitSums()
	b.addParts(b.impliedSums(), None)
	b.addParts(b.joinedSums(), None)
	return b.finish()
}

// Parts makes the model of some parts alone. It numbers their cells, which are given in order, from 0.
func (b *Builder) Parts(budget *search.Budget, m *Model, size int, parts []rules.Part, cells []int) error {
	b.parts = appendRenumbered(b.parts[:0], parts, cells)
	b.start(budget, m, size, len(cells))
	b.addParts(b.parts, None)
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
func (b *Builder) start(budget *search.Budget, m *Model, size, cells int) {
	b.Model, b.budget, b.err, b.unitSets, m.Units = m, budget, nil, b.unitSets[:0], m.Units[:0]
	m.Size, m.Cells, m.All, m.Words = size, cells, grid.AllDigits(size), (cells+63)/64
	m.Initial, m.Automata, m.Clauses, m.Checks = m.Initial[:0], m.Automata[:0], m.Clauses[:0], m.Checks[:0]
	m.Sees, m.Distinct, m.Guessable, b.groups = Zeroed(m.Sees, cells), m.Distinct[:0], m.Guessable[:0], b.groups[:0]
	for range cells {
		b.addVariable(m.All)
	}
	for i := range b.parts {
		if b.parts[i].Kind == rules.Distinct {
			b.separate(b.parts[i].Cells)
		}
	}
}

func (b *Builder) finish() error {
	if b.err == nil {
		b.index()
	}
	return b.err
}

func (b *Builder) addVariable(initial values) int32 {
	b.Initial = append(b.Initial, initial)
	return int32(len(b.Initial) - 1)
}

// separate notes that no two of some cells are equal.
func (b *Builder) separate(cells []int) {
	set := CellSetOf(cells)
	b.Distinct = append(b.Distinct, cells)
	for _, cell := range cells {
		for word := range b.Words {
			b.Sees[cell][word] |= set[word]
		}
		b.Sees[cell].remove(cell)
	}
	if len(cells) == b.Size && len(b.unitSets) < 6*b.Size { // more would make each sum slow to state
		b.unitSets = append(b.unitSets, set)
	}
}

func (b *Builder) allDiffer(cells []int) bool {
	for i, cell := range cells {
		if !b.seesAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}

func (b *Builder) seesAll(cell int, others []int) bool {
	return !slices.ContainsFunc(others, func(other int) bool { return !b.Sees[cell].Has(other) })
}

func variablesOf(cells []int, first ...int32) []int32 {
	variables := append(make([]int32, 0, len(first)+len(cells)), first...)
	for _, cell := range cells {
		variables = append(variables, int32(cell))
	}
	return variables
}

func (b *Builder) addCheck(r Rule, variables []int32, guard int32, work int) {
	c := Check{Rule: r, Variables: variables, Guard: guard, Work: work}
	switch r.(type) {
	case *Relation, Transition, *Family:
		c.IsSettling = true
	case *Automaton:
		c.IsSettling = len(slices.Compact(slices.Sorted(slices.Values(variables)))) == len(variables)
	}
	b.Checks = append(b.Checks, c)
}

// require says that one of some literals, of different variables, holds if a guard is on.
func (b *Builder) require(guard int32, literals ...Literal) {
	if guard != None {
		literals = append(literals, Literal{guard, Off})
	}
	b.Clauses = append(b.Clauses, literals)
}

// addParts adds some parts that must hold if a guard is on, or always for none.
func (b *Builder) addParts(parts []rules.Part, guard int32) {
	for i := 0; i < len(parts) && b.err == nil; i++ {
		switch part := &parts[i]; part.Kind {
		case rules.Distinct:
			b.addDistinct(part, guard)
		case rules.Relation:
			b.addRelation(part, guard)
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
		if b.added%search.StepsBetweenAsks == 0 && b.err == nil {
			b.err = b.budget.Err()
		}
	}
}

// addChoice gives each option a guard of its own, of which one must be on.
func (b *Builder) addChoice(options int, guard int32, add func(option int, own int32)) {
	var someOn []Literal
	for option := range options {
		own := b.addVariable(Off | On)
		someOn, b.Guessable = append(someOn, Literal{own, On}), append(b.Guessable, own)
		add(option, own)
	}
	b.require(guard, someOn...)
}

func (b *Builder) addDistinct(part *rules.Part, guard int32) {
	switch {
	case len(part.Cells) > b.Size:
		b.require(guard)
		return
	case !b.allDiffer(part.Cells):
		b.addCheck(different{}, variablesOf(part.Cells), guard, len(part.Cells))
	case len(part.Cells) == b.Size && guard == None:
		b.Units = append(b.Units, variablesOf(part.Cells))
		b.addCheck(nil, b.Units[len(b.Units)-1], None, b.Size)
	}
	if part.Sets != nil {
		b.addSets(part.Cells, part.Sets, guard)
	}
}
