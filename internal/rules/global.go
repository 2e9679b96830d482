package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the rules that cover the whole board.

// Simple lists the rules that a name alone adds to a board.
var Simple = []string{"diagonal", "windoku", "disjoint", "anti-knight", "anti-king", "nonconsecutive"}

// ParseNames reads a list such as "diagonal,anti-king". It may name Jigsaw too.
func ParseNames(list string) (names []string, err error) {
	known := append(slices.Clone(Simple), Jigsaw)
	for name := range strings.FieldsFuncSeq(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' }) {
		i := slices.IndexFunc(known, func(k string) bool { return name == k || name == strings.ReplaceAll(k, "-", "") })
		if i < 0 {
			return nil, fmt.Errorf("unknown rule %.40q; want any of %s", name, strings.Join(known, ", "))
		}
		names = append(names, known[i])
	}
	return names, nil
}

// With returns some rules, or none for nil, with those of Simple that are named.
func With(base *Rules, shape grid.Shape, names []string) (*Rules, error) {
	b := NewBuilder(shape, base)
	for _, name := range names {
		had := len(b.rules.Constraints)
		if err := b.Add(name); err != nil {
			return nil, err
		}
		old, added := b.rules.Constraints[:had], b.rules.Constraints[had:]
		added = slices.DeleteFunc(added, func(c Constraint) bool {
			return slices.ContainsFunc(old, func(o Constraint) bool { return o.Rule == c.Rule && slices.Equal(o.Cells, c.Cells) })
		})
		b.rules.Constraints = b.rules.Constraints[:had+len(added)]
	}
	return b.Rules(false), nil
}

// Add adds one of Simple. Dots must have been added before.
func (b *Builder) Add(name string) error {
	shape := b.rules.Shape
	if name != "diagonal" && name != "windoku" && name != Jigsaw { // these have figures on cells
		b.Draw(name, nil, nil)
	}
	switch name {
	case "diagonal":
		b.Diagonal(false)
		b.Diagonal(true)
	case "windoku":
		if b.size != 9 {
			return fmt.Errorf("windoku needs a 9x9 board, and this one is %s", shape.Dimensions())
		}
		for _, c := range []int{1*9 + 1, 1*9 + 5, 5*9 + 1, 5*9 + 5} {
			b.ExtraRegion([]int{c, c + 1, c + 2, c + 9, c + 10, c + 11, c + 18, c + 19, c + 20})
		}
	case "disjoint":
		placeOf := make([]int, shape.Cells())
		for cell := range placeOf {
			placeOf[cell] = cell/b.size%shape.BoxHeight()*shape.BoxWidth() + cell%shape.BoxWidth()
		}
		for _, cells := range Groups(placeOf) {
			b.add(name, "the disjoint group at %s", "", distinct(cells))
		}
	case "anti-knight":
		for _, pair := range b.pairsApart([2]int{1, -2}, [2]int{1, 2}, [2]int{2, -1}, [2]int{2, 1}) {
			b.add(name, "the anti-knight pair %s", "must differ", distinct(pair[:]))
		}
	case "anti-king":
		for _, pair := range b.pairsApart([2]int{1, -1}, [2]int{1, 1}) {
			b.add(name, "the anti-king pair %s", "must differ", distinct(pair[:]))
		}
	case "nonconsecutive":
		b.unmarked(name, "the nonconsecutive neighbours %s", "must not differ by 1", dot, func(x, y int) bool { return apart(x, y) != 1 })
	}
	return nil
}

// Diagonal adds the diagonal from r1c1 down, or the one from the last row's first cell up.
func (b *Builder) Diagonal(rising bool) {
	cells := make([]int, b.size)
	for i := range cells {
		cells[i] = i*b.size + i
		if rising {
			cells[i] = (b.size-1-i)*b.size + i
		}
	}
	b.draw("diagonal", cells[:1])
	b.add("diagonal", "the diagonal "+b.ends(cells), "", distinct(cells))
}

// NoOtherRatios says that side neighbours without a dot have none of some ratios.
func (b *Builder) NoOtherRatios(ratios []int) {
	ratios = inOrder(ratios)
	b.Draw("all-ratios", nil, nil, ratios...)
	b.unmarked("ratio", "the neighbours %s", "have no dot, so their ratio must not be "+listed(ratios, "or"), dot, func(x, y int) bool {
		return !slices.ContainsFunc(ratios, func(times int) bool { return hasRatio(x, y, times) })
	})
}

// NoOtherXV says that side neighbours without an X or a V add up to neither.
func (b *Builder) NoOtherXV() {
	b.Draw("all-xv", nil, nil)
	b.unmarked("xv", "the neighbours %s", "have no X or V, so they must not add up to 10 or 5", letter, func(x, y int) bool { return x+y != 10 && x+y != 5 })
}

// mark is what may stand between two cells.
type mark uint8

const (
	dot mark = iota
	letter
)

type markedPair struct {
	mark          mark
	first, second int
}

func (b *Builder) mark(m mark, pair [2]int) {
	b.rules.marked[markedPair{m, min(pair[0], pair[1]), max(pair[0], pair[1])}] = true
}

// unmarked adds a constraint for each pair of side neighbours that have no such mark between them.
func (b *Builder) unmarked(rule, name, demand string, m mark, holds func(x, y int) bool) {
	for _, pair := range b.pairsApart([2]int{0, 1}, [2]int{1, 0}) {
		if !b.rules.marked[markedPair{m, pair[0], pair[1]}] {
			b.relate(rule, name, demand, [][2]int{pair}, holds)
		}
	}
}
