package rules

import (
	"fmt"
	"maps"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// Builder gathers the rules of one board. Cells that it is given must be on the board.
type Builder struct {
	rules *Rules
	size  int
	pairs map[string]*Pairs // by what they say, so that a relation is worked out once
}

// NewBuilder starts with some rules, or with none for nil.
func NewBuilder(shape grid.Shape, base *Rules) *Builder {
	r := &Rules{Shape: shape, marked: map[markedPair]bool{}}
	if base != nil {
		r.Jigsaw, r.Own = base.Jigsaw, base.Own
		r.Constraints, r.Unknown, r.unread = slices.Clone(base.Constraints), slices.Clone(base.Unknown), slices.Clone(base.unread)
		maps.Copy(r.marked, base.marked)
	}
	return &Builder{rules: r, size: shape.Size(), pairs: map[string]*Pairs{}}
}

// Rules returns what was gathered, or nil for a classic board. Own says that the rules came with the board.
func (b *Builder) Rules(own bool) *Rules {
	r := b.rules
	if r.IsClassic() && r.unread == nil {
		return nil
	}
	slices.Sort(r.Unknown)
	r.Unknown, r.Own = slices.Compact(r.Unknown), r.Own || own
	return r
}

// Unread notes text that may state a rule, such as a drawing. It keeps two puzzles from being taken for copies.
func (b *Builder) Unread(text string) { b.rules.unread = append(b.rules.unread, text) }

// Unknown notes a rule that cannot be checked, and its text.
func (b *Builder) Unknown(name, text string) {
	b.rules.Unknown = append(b.rules.Unknown, name)
	b.Unread(name + text)
}

func constraint(rule, says string, parts ...Part) Constraint {
	var cells []int
	for _, part := range parts {
		cells = append(cells, part.Cells...)
	}
	return Constraint{Rule: rule, Cells: inOrder(cells), Parts: parts, says: says}
}

func (b *Builder) add(rule, says string, parts ...Part) {
	if c := constraint(rule, says, parts...); len(c.Cells) > 0 {
		b.rules.Constraints = append(b.rules.Constraints, c)
	}
}

// addSum adds a constraint whose sum could be mistyped. Its noun has %d for the sum.
func (b *Builder) addSum(rule, noun string, total int, parts func(total int) []Part) {
	var restate func(total int) Constraint
	restate = func(total int) Constraint {
		c := constraint(rule, fmt.Sprintf(noun, total)+" at %s", parts(total)...)
		c.Sum, c.restate = total, restate
		return c
	}
	if c := restate(total); len(c.Cells) > 0 {
		b.rules.Constraints = append(b.rules.Constraints, c)
	}
}

// relate adds a constraint of one relation between each of some pairs of cells.
func (b *Builder) relate(rule, says string, cells [][2]int, holds func(a, b int) bool) {
	if b.pairs[says] == nil {
		b.pairs[says] = pairsWhere(b.size, holds)
	}
	var parts []Part
	for _, pair := range cells {
		parts = append(parts, related(pair[0], pair[1], b.pairs[says]))
	}
	b.add(rule, says, parts...)
}

// step returns the cell some rows and columns from another, if that is on the board.
func (b *Builder) step(cell, down, right int) (other int, ok bool) {
	row, column := cell/b.size+down, cell%b.size+right
	return row*b.size + column, min(row, column) >= 0 && max(row, column) < b.size
}

// pairsApart lists the pairs of cells that lie one of some steps apart.
func (b *Builder) pairsApart(steps ...[2]int) (pairs [][2]int) {
	for cell := range b.size * b.size {
		for _, by := range steps {
			if other, ok := b.step(cell, by[0], by[1]); ok {
				pairs = append(pairs, [2]int{cell, other})
			}
		}
	}
	return pairs
}

func neighboursOn(line []int) (pairs [][2]int) {
	for i := 1; i < len(line); i++ {
		pairs = append(pairs, [2]int{line[i-1], line[i]})
	}
	return pairs
}

func apart(a, b int) int { return max(a-b, b-a) }
