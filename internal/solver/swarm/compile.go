package swarm

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/swarm/steps"
)

// compiler turns a model into a program of vector steps. The first rows are the cells, in which digit d is bit d-1.
type compiler struct {
	*model.Model
	round  steps.Program
	tables steps.Tables
	blamed [][]int // by tag, the cells of a step

	mirrorOf []int // by cell, or 0
	rows     int   // how many there are

	nothing, allDigits, everything int // constant rows
	spare                          int // the first of some rows that any step may write to
	changed, best, paired, keys    int // see rounds.go

	distinctSteps, tableSteps, sumSteps, lockSteps steps.Program
	groups                                         []distinctGroup
}

// distinctGroup is some cells that differ.
type distinctGroup struct {
	cells  []int
	set    model.CellSet
	needed int // the row of the digits that they must hold
}

const (
	largestForSteps = 16
	mostTerms       = 128 // of a sum, in which a cell counts as often as its weight says
	mostSpareRows   = 1024
	mostStepWords   = 200_000 // past this, one sweep takes a good part of a millisecond
)

// compile reports false if the model has something that the steps cannot say.
func (c *compiler) compile(m *model.Model) bool {
	*c = compiler{Model: m, mirrorOf: make([]int, m.Cells), rows: m.Cells}
	// A clause of one literal is in the digits that the swarms start from. Any other is part of a choice.
	if m.Size > largestForSteps || slices.ContainsFunc(m.Clauses, func(clause []model.Literal) bool { return len(clause) > 1 }) {
		return false
	}
	c.nothing, c.allDigits, c.everything, c.spare = c.newRows(1), c.newRows(1), c.newRows(1), c.newRows(mostSpareRows)
	for i := range m.Checks {
		if !c.addCheck(&m.Checks[i]) || c.tableSteps.Len()+c.sumSteps.Len() > mostStepWords {
			return false
		}
	}
	for _, part := range m.Automata {
		if !c.addAutomaton(part) {
			return false
		}
	}
	for _, cells := range m.Distinct {
		if set := model.CellSetOf(cells); len(cells) > 1 && !slices.ContainsFunc(c.groups, func(g distinctGroup) bool { return g.set.Shared(&set, c.Words) == len(cells) }) {
			c.addDiffer(cells, c.nothing)
		}
	}
	for i := range c.groups {
		if c.groups[i].needed != c.nothing && c.lockSteps.Len() < mostStepWords {
			c.addLocks(&c.groups[i])
		}
	}
	c.writeRound()
	return true
}

// newRows returns the first of some more rows.
func (c *compiler) newRows(count int) int {
	c.rows += count
	return c.rows - count
}

func (c *compiler) bitsOf(digits grid.DigitSet) uint16 { return uint16(digits & c.All >> 1) }

// blame says which cells the next steps of a program are about, and returns them.
func (c *compiler) blame(p *steps.Program, cells []int) []int {
	p.Tag, c.blamed = len(c.blamed), append(c.blamed, cells)
	return cells
}

func (c *compiler) cellsAmong(variables []int32) (cells []int) {
	for _, variable := range variables {
		if int(variable) < c.Cells {
			cells = append(cells, int(variable))
		}
	}
	return cells
}

func (c *compiler) addCheck(check *model.Check) bool {
	if check.Guard != model.None {
		return false
	}
	switch r := check.Rule.(type) {
	case nil:
		c.addDiffer(c.cellsAmong(check.Variables), c.allDigits)
		return true
	case *model.Family:
		return r.BySum != nil || c.addSets(check, r)
	case *model.Linear:
		return r.IsOfUnit || c.addSum(r)
	case *model.Relation:
		return c.addRelation(check, r)
	case *model.Table:
		rows, ok := r.PlainRows(c.All, mostSpareRows*chunkLength)
		return ok && c.addEntries(check.Variables, rows)
	case model.Transition, *model.Automaton:
		return true // see addAutomaton
	}
	return false
}

func (c *compiler) addDiffer(cells []int, needed int) {
	c.blame(&c.distinctSteps, cells)
	c.distinctSteps.Differ(cells, needed)
	if len(cells) > 2 || needed != c.nothing {
		c.groups = append(c.groups, distinctGroup{cells, model.CellSetOf(cells), needed})
	}
}

func (c *compiler) addSets(check *model.Check, f *model.Family) bool {
	if c.Size > steps.MostMapped {
		return false
	}
	if len(f.Sets) > steps.MostMapped {
		// Cells that differ and keep within a set hold all of it. As a table, that is found out later but no less surely.
		var entries [][]grid.DigitSet
		for _, set := range f.Sets {
			entries = append(entries, slices.Repeat([]grid.DigitSet{set}, len(check.Variables)))
		}
		c.addDiffer(c.cellsAmong(check.Variables), c.nothing)
		return c.addEntries(check.Variables, entries)
	}
	var sets [steps.MostMapped]uint16
	for i, set := range f.Sets {
		sets[i] = uint16(set >> 1)
	}
	cells, needed := c.blame(&c.distinctSteps, c.cellsAmong(check.Variables)), c.newRows(1)
	c.distinctSteps.Sets(cells, c.tables.Family(sets), needed)
	c.addDiffer(cells, needed)
	return true
}

// addSum adds a subtracted cell as its mirror, and a cell of weight 2 twice.
func (c *compiler) addSum(sum *model.Linear) bool {
	var terms []steps.Term
	total, group := sum.CellTotal, c.spare
	for i, cells := range sum.Groups {
		weight := sum.Weights[i]
		for range max(weight, -weight) {
			if len(terms)+len(cells) > mostTerms {
				return false
			}
			for _, cell := range cells {
				if c.mirrorOf[cell] == 0 {
					c.mirrorOf[cell] = c.newRows(1)
				}
				if weight > 0 {
					terms, total = append(terms, steps.Term{Row: cell, Mirror: c.mirrorOf[cell], Group: group}), total-1
				} else {
					terms, total = append(terms, steps.Term{Row: c.mirrorOf[cell], Mirror: cell, Group: group}), total+16
				}
			}
			group++
		}
	}
	if len(terms) == 0 || total < 0 || total > 15*len(terms) {
		return total == 0
	}
	c.blame(&c.sumSteps, slices.Concat(sum.Groups...))
	c.sumSteps.Sum(terms, total)
	return true
}

// fewestSeenOfUnit leaves out the many cells that see just two of a unit, as by a knight's move. They rarely lose a digit.
const fewestSeenOfUnit = 3

// addLocks takes a digit that a group needs from the cells that see all its places there. Cells that see the same part of it share a step.
func (c *compiler) addLocks(group *distinctGroup) {
	type lock struct {
		seen    uint32 // a bit for each of the group's cells
		targets []int
	}
	var seen [largestForSteps * largestForSteps]uint32
	for at, cell := range group.cells {
		for _, peer := range c.Peers[cell] {
			seen[peer] |= 1 << at
		}
	}
	var locks []lock
	for cell, own := range seen[:c.Cells] {
		if group.set.Has(cell) || bits.OnesCount32(own) < 2 || group.needed == c.allDigits && bits.OnesCount32(own) < fewestSeenOfUnit {
			continue
		}
		at := slices.IndexFunc(locks, func(l lock) bool { return l.seen == own })
		if at < 0 {
			at, locks = len(locks), append(locks, lock{seen: own})
		}
		locks[at].targets = append(locks[at].targets, cell)
	}
	for _, l := range locks {
		var unseen []int
		for at, cell := range group.cells {
			if l.seen>>at&1 == 0 {
				unseen = append(unseen, cell)
			}
		}
		if unseen == nil {
			unseen = []int{c.nothing}
		}
		c.lockSteps.Lock(group.needed, unseen, l.targets)
	}
}
