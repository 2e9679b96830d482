package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
)

// The limits of one puzzle. The largest published ones stay well under each.
const (
	MostFigures = 20_000
	MostNesting = 32
	mostCells   = 200_000 // of all parts together; see weightOf
	mostNumber  = 1 << (grid.MaxSize + 1)
)

// FigureError says why one of the figures given to [Build] makes no rule.
type FigureError struct {
	Index   int
	Message string
}

func (e *FigureError) Error() string { return e.Message }

// builder turns figures into constraints. It keeps the first fault, and then adds no more.
type builder struct {
	*Rules
	size     int
	digits   grid.DigitSet // all of the board's
	regionOf []int         // of each cell, by the boxes or else the jigsaw; nil if there are neither
	marked   map[markedPair]bool
	pairs    map[Pairs]*Pairs // so that equal relations share their memory

	figure         *Figure // that is being built
	index          int     // of it, or of the group that it is in
	depth          int
	figures, cells int
	edges          int
	automata       int   // that the figure has asked for
	variety        []int // what its automata depend on besides its rule, its numbers and how many cells they have
	fault          string
}

// Build returns the rules that some figures stand for, or nil if they leave a board classic.
// The figures may come from anywhere: one that does not fit its rule or the board is a [*FigureError].
func Build(shape grid.Shape, figures []Figure) (*Rules, error) {
	b := &builder{Rules: &Rules{Shape: shape, Figures: figures, Own: true}, size: shape.Size(), digits: grid.AllDigits(shape.Size()), pairs: map[Pairs]*Pairs{}, marked: map[markedPair]bool{}}
	// Some rules depend on the regions, and others on the dots, wherever those are listed.
	b.survey(figures)
	for i := range figures {
		b.index = i
		if b.addFigure(&figures[i]); b.fault != "" {
			return nil, &FigureError{i, b.fault}
		}
	}
	if b.IsClassic() && b.unread == nil {
		return nil, nil
	}
	b.unread, b.key = inOrder(b.unread), sync.OnceValue(b.Rules.hash)
	return b.Rules, nil
}

func (b *builder) survey(figures []Figure) {
	b.noBoxes = b.Shape.BoxHeight() == 1
	for _, f := range figures {
		switch {
		case f.Rule == Jigsaw && len(f.Numbers) == b.Shape.Cells():
			b.noBoxes, b.regionOf = true, f.Numbers
		case f.Rule == NoBoxes:
			b.noBoxes = true
		case len(f.Cells) == 2 && marks[f.Rule] != 0:
			b.marked[markedPair{marks[f.Rule], slices.Min(f.Cells), slices.Max(f.Cells)}] = true
		}
	}
	if !b.noBoxes {
		b.regionOf = make([]int, b.Shape.Cells())
		for cell := range b.regionOf {
			b.regionOf[cell] = 1 + b.Shape.Geometry().UnitsOf[cell][grid.Box] - 2*b.size
		}
	}
}

func (b *builder) fail(format string, args ...any) {
	b.fault = cmp.Or(b.fault, fmt.Sprintf(format, args...))
}

// need fails unless a figure is as its rule wants, and reports whether it is.
func (b *builder) need(isSo bool, what string) bool {
	if !isSo {
		b.fail("the rule %s needs %s", b.figure.Rule, what)
	}
	return isSo
}

func (b *builder) needDigits(digits []int) bool {
	return b.need(within(digits, 1, b.size), "digits from 1 to "+strconv.Itoa(b.size))
}

func within(numbers []int, least, most int) bool {
	return !slices.ContainsFunc(numbers, func(number int) bool { return number < least || number > most })
}

func (c Count) allows(items []int) bool { return c.Least <= len(items) && len(items) <= c.Most }

func (b *builder) addFigure(f *Figure) {
	rule := Named(f.Rule)
	b.automata, b.variety = 0, b.variety[:0]
	b.figure, b.figures, b.cells = f, b.figures+1, b.cells+len(f.Cells)+len(f.Numbers)/8
	switch {
	case rule == nil:
		b.fail("there is no rule %.40q", f.Rule)
	case b.figures > MostFigures:
		b.fail("the puzzle has more than %d constraints, which is the limit", MostFigures)
	case rule.Look == NotRead:
		b.unread = append(b.unread, cmp.Or(rule.Title, f.Label))
		b.isOtherBoard = b.isOtherBoard || f.Rule == OtherBoard
	case !rule.Cells.allows(f.Cells) || !rule.Others.allows(f.Others):
		b.fail("the rule %s cannot have %d cells", f.Rule, len(f.Cells)+len(f.Others))
	case !rule.Numbers.allows(f.Numbers):
		b.fail("the rule %s cannot have %d numbers", f.Rule, len(f.Numbers))
	case !b.need(within(f.Cells, 0, b.Shape.Cells()-1) && within(f.Others, 0, b.Shape.Cells()-1), "cells on the board"):
	case !b.need(within(f.Numbers, -mostNumber, mostNumber) && (f.Rule == "sum" || within(f.Numbers, 0, mostNumber)), "smaller numbers, none below 0"):
	case !b.need(b.depth == 0 || f.Rule != Jigsaw && f.Rule != NoBoxes, "to stand outside any group"):
	case b.hasRoom():
		rule.build(b, f)
		b.hasRoom()
	}
}

// hasRoom reports whether the puzzle is still within its limits.
func (b *builder) hasRoom() bool {
	if b.cells > mostCells {
		b.fail("the puzzle's constraints cover more than %d cells together, which is the limit", mostCells)
	}
	return b.fault == ""
}

// partsOf returns all that some figures inside a group ask, plainly and on a board.
func (b *builder) partsOf(figures []Figure) (parts, onBoard []Part) {
	outer, before := b.figure, len(b.Constraints)
	b.depth++
	if b.depth > MostNesting {
		b.fail("groups are nested more than %d deep, which is the limit", MostNesting)
	}
	for i := 0; i < len(figures) && b.fault == ""; i++ {
		b.addFigure(&figures[i])
	}
	for _, c := range b.Constraints[before:] {
		parts, onBoard = append(parts, c.Parts...), append(onBoard, c.OnBoard()...)
	}
	b.Constraints, b.figure, b.depth = b.Constraints[:before], outer, b.depth-1
	return parts, onBoard
}

func (b *builder) solution(f *Figure) {
	if b.need(len(f.Numbers) == b.Shape.Cells(), "a digit for each cell") && b.needDigits(f.Numbers) {
		var digits []uint8
		for _, digit := range f.Numbers {
			digits = append(digits, uint8(digit))
		}
		b.Solution = new(grid.FromDigits(b.Shape, digits))
	}
}

func (b *builder) and(f *Figure) {
	parts, onBoard := b.partsOf(f.Children)
	b.add("the group at %s", "must meet all of its constraints", parts...).onBoard = onBoard
}

func (b *builder) or(f *Figure) {
	options, onBoard := make([][]Part, len(f.Children)), make([][]Part, len(f.Children))
	for i := range f.Children {
		options[i], onBoard[i] = b.partsOf(f.Children[i : i+1])
	}
	choice := Part{Kind: Choice, Cells: CellsOf(slices.Concat(options...)), Options: options}
	if len(options) == 0 {
		choice = allowed(0, 0) // it cannot hold, and some cell must take the blame
	}
	c := b.add("the choice at %s", fmt.Sprintf("must meet one of its %d constraints", len(options)), choice)
	choice.Options = onBoard
	c.onBoard = []Part{choice}
}

// add adds a constraint of the figure that is being built, unless it has no cells. It returns it, to be amended.
func (b *builder) add(name, demand string, parts ...Part) *Constraint {
	b.cells += weightOf(parts)
	if label := b.figure.Label; label != "" {
		name = strings.Replace(name, " ", " "+strings.ReplaceAll(fmt.Sprintf("%.40q ", label), "%s", "% s"), 1)
	}
	c := Constraint{Rule: b.figure.Rule, Figure: b.index, Cells: CellsOf(parts), Parts: parts, Demand: demand, name: name}
	if len(c.Cells) == 0 || b.fault != "" {
		return &c
	}
	b.Constraints = append(b.Constraints, c)
	return &b.Constraints[len(b.Constraints)-1]
}

// weightOf returns how many cells some parts count as. A table's count once more for every eight rows.
func weightOf(parts []Part) (cells int) {
	for _, part := range parts {
		cells += len(part.Cells)*(1+len(part.Rows)/8) + len(part.Sets)/8
		for _, option := range part.Options {
			cells += weightOf(option)
		}
	}
	return cells
}

// addSum adds a constraint whose sum could be mistyped. Its name is like "the cage", and its place like "at %s".
func (b *builder) addSum(name, place string, total int, parts func(total int) []Part) *Constraint {
	titled := func(total int) string { return fmt.Sprintf("%s of %d %s", name, total, place) }
	c := b.add(titled(total), "", parts(total)...)
	c.Sum, c.restate = total, func(c *Constraint, total int) { c.name, c.Parts = titled(total), parts(total) }
	return c
}

// relation returns the pairs of digits that pass a test.
func (b *builder) relation(holds func(x, y int) bool) *Pairs {
	pairs := new(Pairs)
	for x := 1; x <= b.size; x++ {
		pairs[0][x] = digitsWhere(b.size, func(y int) bool { return holds(x, y) })
		pairs[1][x] = digitsWhere(b.size, func(y int) bool { return holds(y, x) })
	}
	if b.pairs[*pairs] == nil {
		b.pairs[*pairs] = pairs
	}
	return b.pairs[*pairs]
}

// related returns the parts of one relation between each of some pairs of cells.
func (b *builder) related(cells [][2]int, holds func(x, y int) bool) (parts []Part) {
	pairs := b.relation(holds)
	for _, pair := range cells {
		parts = append(parts, related(pair[0], pair[1], pairs))
	}
	return parts
}

// offset is some rows down, and some columns to the right.
type offset struct{ down, right int }

// step returns the cell at an offset from another, if that is on the board.
func (b *builder) step(cell int, by offset) (other int, ok bool) {
	row, column := cell/b.size+by.down, cell%b.size+by.right
	return row*b.size + column, min(row, column) >= 0 && max(row, column) < b.size
}

// pairsApart lists the pairs of cells that lie one of some steps apart.
func (b *builder) pairsApart(steps ...offset) (pairs [][2]int) {
	for cell := range b.Shape.Cells() {
		for _, by := range steps {
			if other, ok := b.step(cell, by); ok {
				pairs = append(pairs, [2]int{cell, other})
			}
		}
	}
	return pairs
}

// pairsWithin lists the pairs of a line's cells that are at most some places apart.
func (b *builder) pairsWithin(line []int, places int) (pairs [][2]int) {
	for i := range line {
		for j := i + 1; j < len(line) && j-i <= places && len(pairs) <= mostCells/2; j++ {
			pairs = append(pairs, [2]int{line[i], line[j]})
		}
	}
	return pairs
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
