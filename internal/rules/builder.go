package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// Builder gathers the rules of one board. Cells that it is given must be on the board.
type Builder struct {
	rules *Rules
	size  int
	pairs map[string]*Pairs // by their demand, so that a relation is worked out once
}

// NewBuilder starts with some rules, or with none for nil.
func NewBuilder(shape grid.Shape, base *Rules) *Builder {
	r := &Rules{Shape: shape, marked: map[markedPair]bool{}}
	if base != nil {
		r.Jigsaw, r.Own = base.Jigsaw, base.Own
		r.Constraints, r.Unknown, r.unread = slices.Clone(base.Constraints), slices.Clone(base.Unknown), slices.Clone(base.unread)
		r.Figures = slices.Clip(base.Figures)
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

// Draw notes a figure. It adds no constraint.
func (b *Builder) Draw(rule string, cells, others []int, numbers ...int) {
	b.rules.Figures = append(b.rules.Figures, Figure{rule, cells, others, numbers})
}

// draw notes a figure that lies on some cells, unless there are none.
func (b *Builder) draw(rule string, cells []int, numbers ...int) {
	if len(cells) > 0 {
		b.Draw(rule, cells, nil, numbers...)
	}
}

func constraint(rule, name, demand string, parts ...Part) Constraint {
	var cells []int
	for _, part := range parts {
		cells = append(cells, part.Cells...)
	}
	return Constraint{Rule: rule, Cells: inOrder(cells), Parts: parts, Demand: demand, name: name}
}

func (b *Builder) add(rule, name, demand string, parts ...Part) {
	if c := constraint(rule, name, demand, parts...); len(c.Cells) > 0 {
		b.rules.Constraints = append(b.rules.Constraints, c)
	}
}

// addSum adds a constraint whose sum could be mistyped. Its name is like "the cage", and its place like "at %s".
func (b *Builder) addSum(rule, name, place string, total int, parts func(total int) []Part) {
	var restate func(total int) Constraint
	restate = func(total int) Constraint {
		c := constraint(rule, fmt.Sprintf("%s of %d %s", name, total, place), "", parts(total)...)
		c.Sum, c.restate = total, restate
		return c
	}
	if c := restate(total); len(c.Cells) > 0 {
		b.rules.Constraints = append(b.rules.Constraints, c)
	}
}

// relate adds a constraint of one relation between each of some pairs of cells.
func (b *Builder) relate(rule, name, demand string, cells [][2]int, holds func(a, b int) bool) {
	if b.pairs[demand] == nil {
		b.pairs[demand] = pairsWhere(b.size, holds)
	}
	var parts []Part
	for _, pair := range cells {
		parts = append(parts, related(pair[0], pair[1], b.pairs[demand]))
	}
	b.add(rule, name, demand, parts...)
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

// ends names a line by its two ends, since its cells in reading order would hide its direction.
func (b *Builder) ends(line []int) string {
	return "from " + b.rules.Shape.CellName(line[0]) + " to " + b.rules.Shape.CellName(line[len(line)-1])
}

// listed writes numbers as a sentence does: "2, 3 and 8".
func listed(numbers []int, conjunction string) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}

func apart(a, b int) int { return max(a-b, b-a) }
