package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the rules that lie on some cells.

func (b *builder) extraRegion(f *Figure) { b.add("the extra region at %s", "", distinct(f.Cells)) }

func (b *builder) cage(f *Figure) {
	if len(f.Numbers) == 0 {
		b.add("the cage at %s", "", distinct(f.Cells))
		return
	}
	b.addSum("the cage", "at %s", f.Numbers[0], func(total int) []Part { return []Part{distinct(f.Cells), sum(inOrder(f.Cells), total)} })
}

func (b *builder) weightedSum(f *Figure) {
	weights := f.Numbers[1:]
	if len(weights) == 0 {
		b.addSum("the sum", "at %s", f.Numbers[0], func(total int) []Part { return []Part{sum(f.Cells, total)} })
		return
	}
	if !b.need(len(weights) == len(f.Cells), "a weight for each cell") {
		return
	}
	part := Part{Kind: Sum, Total: f.Numbers[0]}
	for i, cell := range f.Cells {
		part.addTerm(cell, weights[i])
	}
	b.add("the weighted sum at %s", fmt.Sprint("must come to ", part.Total), part).shows = func(board grid.Board) string {
		total := 0
		for i, cell := range f.Cells {
			total += weights[i] * board.At(cell)
		}
		return fmt.Sprint("it comes to ", total)
	}
}

func (b *builder) equalSum(f *Figure) {
	var pieces [][]int
	rest := f.Cells
	for _, length := range f.Numbers {
		if length == 0 || length > len(rest) {
			break
		}
		pieces, rest = append(pieces, rest[:length]), rest[length:]
	}
	if b.need(len(rest) == 0 && len(pieces) == len(f.Numbers), "the length of each part") {
		b.equalSums("the parts at %s", "must have the same sum", pieces)
	}
}

// equalSums adds a constraint in which some lists of cells all have the same sum.
func (b *builder) equalSums(name, demand string, pieces [][]int) {
	if len(pieces) < 2 {
		return
	}
	// Each is compared with the shortest, which has the tightest bounds.
	shortest := slices.MinFunc(pieces, func(x, y []int) int { return len(x) - len(y) })
	var parts []Part
	for _, piece := range pieces {
		if &piece[0] != &shortest[0] {
			parts = append(parts, equation(piece, shortest))
		}
	}
	b.add(name, demand, parts...).shows = func(board grid.Board) string {
		var sums []int
		for _, piece := range pieces {
			sums = append(sums, sumOf(board, piece))
		}
		return "the sums are " + listed(sums, "and")
	}
}

func sumOf(board grid.Board, cells []int) (total int) {
	for _, cell := range cells {
		total += board.At(cell)
	}
	return total
}

func (b *builder) sameValues(f *Figure) {
	if !b.need(f.Numbers[0] > 0 && len(f.Cells)%f.Numbers[0] == 0, "cells that split into equal parts") {
		return
	}
	length := len(f.Cells) / f.Numbers[0]
	first := f.Cells[:length]
	var parts []Part
	for other := range slices.Chunk(f.Cells[length:], length) {
		parts = append(parts, equation(first, other))
		for digit := 1; digit <= b.size && length > 1; digit++ {
			balance := func(surplus, index, held int) (int, bool) {
				if held == digit && index < length {
					surplus++
				} else if held == digit {
					surplus--
				}
				return surplus, surplus >= 0
			}
			parts = append(parts, automaton(b, slices.Concat(first, other), 0, balance, func(surplus int) bool { return surplus == 0 }))
		}
	}
	b.add("the parts at %s", "must hold the same digits", parts...)
}

// holding adds a constraint in which some digits each appear so many times, or with orMore set at least so many.
func (b *builder) holding(name string, cells []int, counts map[int]int, orMore bool) {
	digits, demand := slices.Sorted(maps.Keys(counts)), "must hold exactly "
	if orMore {
		demand = "must hold at least "
	}
	var parts []Part
	for _, digit := range digits {
		count := counts[digit]
		parts = append(parts, b.counting(cells, digit, count, func(held int) bool { return held == count || orMore && held > count }))
	}
	b.add(name, demand+inTimes(digits, counts), parts...).shows = func(board grid.Board) string {
		return "the cells hold " + inTimes(digits, countsOf(digitsOf(board, cells)))
	}
}

// inTimes writes the counts of some digits as in "2 × 7, 1 × 9".
func inTimes(digits []int, counts map[int]int) string {
	var words []string
	for _, digit := range digits {
		words = append(words, fmt.Sprintf("%d × %d", counts[digit], digit))
	}
	return strings.Join(words, ", ")
}

func countsOf(digits []int) map[int]int {
	counts := map[int]int{}
	for _, digit := range digits {
		counts[digit]++
	}
	return counts
}

func (b *builder) contain(f *Figure, orMore bool) {
	if b.needDigits(f.Numbers) {
		b.holding("the cells %s", f.Cells, countsOf(f.Numbers), orMore)
	}
}

func (b *builder) containAtLeast(f *Figure) { b.contain(f, true) }
func (b *builder) containExact(f *Figure)   { b.contain(f, false) }

func (b *builder) lookAndSay(f *Figure) {
	counts := map[int]int{}
	for pair := range slices.Chunk(f.Numbers, 2) {
		count, isKnown := counts[pair[len(pair)-1]]
		if !b.need(len(pair) == 2 && (!isKnown || count == pair[0]), "one count for each digit") || !b.needDigits(pair[1:]) {
			return
		}
		counts[pair[1]] = pair[0]
	}
	b.holding("the look-and-say cage at %s", f.Cells, counts, false)
}

func (b *builder) countDistinct(f *Figure) {
	control := f.Others[0]
	see := func(seen grid.DigitSet, index, digit int) (grid.DigitSet, bool) {
		if index == len(f.Cells) {
			return 0, seen.Count() == digit
		}
		return seen | 1<<digit, true
	}
	part := automaton(b, append(slices.Clip(f.Cells), control), 0, see, func(grid.DigitSet) bool { return true })
	c := b.add("the count at "+b.Shape.CellName(control), "must be the number of different digits in its cells", part)
	// The cells that share a unit all differ. The last cover starts with the most that do.
	covers := b.coversByUnits(f.Cells)
	c.onBoard = []Part{part, allowed(control, b.digits&^grid.AllDigits(len(covers[len(covers)-1][0])-1))}
	c.shows = func(board grid.Board) string {
		return fmt.Sprintf("it is %d and they have %d", board.At(control), len(inOrder(digitsOf(board, f.Cells))))
	}
}

func digitsOf(board grid.Board, cells []int) (digits []int) {
	for _, cell := range cells {
		digits = append(digits, board.At(cell))
	}
	return digits
}

// someAddUpTo reports whether some of a set's digits, or none, make a total.
func someAddUpTo(set grid.DigitSet, total int) bool {
	var isSum [grid.MaxSize*(grid.MaxSize+1)/2 + 1]bool
	if total < 0 || total >= len(isSum) {
		return false
	}
	isSum[0] = true
	for _, digit := range set.Digits() {
		for sum := total; sum >= digit; sum-- {
			isSum[sum] = isSum[sum] || isSum[sum-digit]
		}
	}
	return isSum[total]
}

// largestForSets is the side up to which every set of digits can be tried.
const largestForSets = 16

// setsWhere returns the part in which some cells differ, and hold one of the sets of digits that pass a test.
func (b *builder) setsWhere(cells []int, test func(set grid.DigitSet) bool) Part {
	part := distinct(cells)
	part.Sets = []grid.DigitSet{}
	if b.need(b.size <= largestForSets, "a board of at most 16x16") {
		b.cells += 1 << b.size / 8 // for the work, as few sets may come of it
		for set := grid.DigitSet(0); set <= b.digits; set += 2 {
			if set.Count() == len(part.Cells) && test(set) {
				part.Sets = append(part.Sets, set)
			}
		}
	}
	return part
}

const oddDigits grid.DigitSet = 0xAAAAAAAA

func (b *builder) equalityCage(f *Figure) {
	low, high := grid.AllDigits(b.size/2), b.digits&^grid.AllDigits((b.size+1)/2)
	isHalf := func(part, set grid.DigitSet) bool {
		return 2*(part&set).Count() == set.Count()
	}
	part := b.setsWhere(f.Cells, func(set grid.DigitSet) bool { return isHalf(oddDigits, set) && isHalf(low, set) && isHalf(high, set) })
	b.add("the equality cage at %s", "needs different digits, as many odd as even and as many low as high", part)
}

func (b *builder) rellikCage(f *Figure) {
	part := b.setsWhere(f.Cells, func(set grid.DigitSet) bool {
		return f.Numbers[0] == 0 || !someAddUpTo(set, f.Numbers[0])
	})
	b.add("the rellik cage at %s", fmt.Sprint("needs different digits, of which none together add up to ", f.Numbers[0]), part)
}

func (b *builder) clone(f *Figure) {
	if b.need(len(f.Cells) == len(f.Others), "as many cells on both sides") {
		name := "the clones at " + b.Shape.CellName(f.Cells[0]) + " and " + b.Shape.CellName(f.Others[0])
		b.add(name, "must match cell for cell", b.equal(f.Cells, f.Others)...)
	}
}

// equal returns the parts in which two lists of cells are equal pair by pair.
func (b *builder) equal(cells, copies []int) []Part {
	var pairs [][2]int
	for i := range cells {
		pairs = append(pairs, [2]int{cells[i], copies[i]})
	}
	return b.related(pairs, func(x, y int) bool { return x == y })
}

func (b *builder) odd(f *Figure) {
	b.add("the cell %s", "must be odd", allowed(f.Cells[0], b.digits&oddDigits))
}

func (b *builder) even(f *Figure) {
	b.add("the cell %s", "must be even", allowed(f.Cells[0], b.digits&^oddDigits))
}

func (b *builder) candidates(f *Figure) {
	if b.needDigits(f.Numbers) {
		digits := digitsWhere(b.size, func(digit int) bool { return slices.Contains(f.Numbers, digit) })
		b.add("the candidates of %s", "allow only "+cmp.Or(listed(digits.Digits(), "or"), "digits that are ruled out"), allowed(f.Cells[0], digits))
	}
}

func (b *builder) minimum(f *Figure) { b.extremes(f, "less", func(x, y int) bool { return x < y }) }
func (b *builder) maximum(f *Figure) { b.extremes(f, "greater", func(x, y int) bool { return x > y }) }

// extremes compares each cell with each side neighbour that is not among the figure's.
func (b *builder) extremes(f *Figure, than string, holds func(x, y int) bool) {
	cells := inOrder(f.Cells)
	for _, cell := range cells {
		var pairs [][2]int
		for _, by := range []offset{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
			if other, ok := b.step(cell, by); ok && !slices.Contains(cells, other) {
				pairs = append(pairs, [2]int{cell, other})
			}
		}
		b.add("the "+f.Rule+" at "+b.Shape.CellName(cell), "must be "+than+" than its neighbours", b.related(pairs, holds)...)
	}
}

func (b *builder) rowIndex(f *Figure)    { b.indexes(f, grid.Column, "row") }
func (b *builder) columnIndex(f *Figure) { b.indexes(f, grid.Row, "column") }
func (b *builder) boxIndex(f *Figure)    { b.indexes(f, grid.Box, "box") }

// indexes says of each cell that, if it is at place p of a unit and holds v, then place v holds p.
func (b *builder) indexes(f *Figure, kind grid.UnitKind, what string) {
	geometry := b.Shape.Geometry()
	for _, cell := range inOrder(f.Cells) {
		unit := geometry.Units[geometry.UnitsOf[cell][kind]].Cells
		if kind == grid.Box && b.noBoxes {
			unit = nil
			for other, region := range b.regionOf {
				if region > 0 && region == b.regionOf[cell] {
					unit = append(unit, other)
				}
			}
		}
		if !b.need(len(unit) == b.size, "a whole box or region around each cell") {
			return
		}
		place := slices.Index(unit, cell) + 1
		b.pointsAt("the "+what+" index at "+b.Shape.CellName(cell), cell, unit, place)
	}
}

// pointsAt adds a constraint in which a cell's digit says which of some cells holds a certain digit.
func (b *builder) pointsAt(name string, pointer int, cells []int, digit int) {
	var options [][]Part
	for i, target := range cells {
		options = append(options, []Part{allowed(pointer, 1<<(i+1)), allowed(target, 1<<digit)})
	}
	b.add(name, fmt.Sprint("must point at a ", digit), b.asTable(options)).shows = func(board grid.Board) string {
		target := cells[board.At(pointer)-1]
		return fmt.Sprintf("it points at %s, which is %d", b.Shape.CellName(target), board.At(target))
	}
}
