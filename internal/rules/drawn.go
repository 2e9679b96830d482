package rules

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the rules that are drawn on some cells.

// Jigsaw is the name of the rule whose regions replace the boxes.
const Jigsaw = "jigsaw"

// Regions replaces the boxes. It takes each cell's region, or -1 for none.
func (b *Builder) Regions(regionOf []int) {
	b.rules.Jigsaw = true
	numbers := make([]int, len(regionOf)) // from 1, and 0 for none
	for i, cells := range Groups(regionOf) {
		b.add(Jigsaw, "the jigsaw region at %s", "", distinct(cells))
		for _, cell := range cells {
			numbers[cell] = i + 1
		}
	}
	b.Draw(Jigsaw, nil, nil, numbers...)
}

// Groups returns the cells that have each number but -1, in the order of their first cells.
func Groups(numberOf []int) (groups [][]int) {
	for cell, number := range numberOf {
		if number < 0 {
			continue
		}
		if i := slices.IndexFunc(groups, func(cells []int) bool { return numberOf[cells[0]] == number }); i >= 0 {
			groups[i] = append(groups[i], cell)
		} else {
			groups = append(groups, []int{cell})
		}
	}
	return groups
}

// ExtraRegion adds cells without a repeat.
func (b *Builder) ExtraRegion(cells []int) {
	b.draw("extra-region", cells)
	b.add("extra-region", "the extra region at %s", "", distinct(cells))
}

// OpenCage adds a cage with no sum.
func (b *Builder) OpenCage(cells []int) {
	b.draw("cage", cells)
	b.add("cage", "the cage at %s", "", distinct(cells))
}

// Cage adds cells with a sum and no repeat.
func (b *Builder) Cage(cells []int, total int) {
	b.draw("cage", cells, total)
	b.addSum("cage", "the cage", "at %s", total, func(total int) []Part { return []Part{distinct(cells), sum(inOrder(cells), total)} })
}

// LittleKiller adds cells with a sum.
func (b *Builder) LittleKiller(cells []int, total int) {
	b.draw("little-killer", cells, total)
	b.addSum("little-killer", "the little killer", "at %s", total, func(total int) []Part { return []Part{sum(cells, total)} })
}

// Arrow adds cells whose sum is the number that the circle's cells spell in reading order.
func (b *Builder) Arrow(circle, shaft []int) {
	if len(shaft) == 0 {
		return
	}
	b.Draw("arrow", shaft, circle)
	equation, weight := sum(shaft, 0), -1
	for _, cell := range slices.Backward(inOrder(circle)) {
		equation.addTerm(cell, weight)
		weight *= 10
	}
	b.add("arrow", "the arrow "+b.ends([]int{slices.Min(circle), shaft[len(shaft)-1]}), "", equation)
}

// Sandwich adds the sum between the lowest digit and the highest in a row or column.
func (b *Builder) Sandwich(line []int, total int) {
	b.draw("sandwich", line, total)
	n := b.size
	filling := grid.AllDigits(n-1) &^ grid.AllDigits(1)
	place := fmt.Sprintf("in row %d", line[0]/n+1)
	if line[0]%n == line[1]%n {
		place = fmt.Sprintf("in column %d", line[0]%n+1)
	}
	b.addSum("sandwich", "the sandwich", place, total, func(total int) []Part {
		table := Part{Kind: Table, Cells: line, Total: total}
		for low := range n {
			for high := range n {
				row := Row{Digits: slices.Repeat([]grid.DigitSet{filling}, n), Start: min(low, high) + 1, End: max(low, high)}
				row.Digits[low], row.Digits[high] = 1<<1, 1<<n
				if row.Start < row.End && total > 0 || row.Start == row.End && total == 0 {
					table.Rows = append(table.Rows, row)
				}
			}
		}
		return []Part{distinct(line), table}
	})
}

// Thermometer adds a line along which digits rise.
func (b *Builder) Thermometer(line []int) {
	b.draw("thermometer", line)
	b.relate("thermometer", "the thermometer "+b.ends(line), "must rise", neighboursOn(line), func(x, y int) bool { return x < y })
}

// Whisper adds a line whose neighbours differ by at least a gap.
func (b *Builder) Whisper(line []int, gap int) {
	b.draw("whisper", line, gap)
	demand := fmt.Sprintf("needs neighbours that differ by at least %d", gap)
	b.relate("whisper", "the whisper "+b.ends(line), demand, neighboursOn(line), func(x, y int) bool { return apart(x, y) >= gap })
}

// Renban adds consecutive digits in any order.
func (b *Builder) Renban(line []int) {
	b.draw("renban", line)
	part := distinct(line)
	for lowest := 1; lowest+len(part.Cells)-1 <= b.size; lowest++ {
		part.Sets = append(part.Sets, grid.AllDigits(len(part.Cells))<<(lowest-1))
	}
	b.add("renban", "the renban "+b.ends(line), "needs "+strconv.Itoa(len(part.Cells))+" consecutive digits in any order", part)
}

// Palindrome adds a line that is the same from both ends.
func (b *Builder) Palindrome(line []int) {
	b.draw("palindrome", line)
	back := slices.Clone(line[(len(line)+1)/2:])
	slices.Reverse(back)
	b.equal("palindrome", "the palindrome "+b.ends(line), "must read the same both ways", line[:len(back)], back)
}

// Clone adds two lists of as many cells, which are equal pair by pair.
func (b *Builder) Clone(cells, copies []int) {
	if len(cells) > 0 {
		shape := b.rules.Shape
		b.Draw("clone", cells, copies)
		b.equal("clone", "the clones at "+shape.CellName(cells[0])+" and "+shape.CellName(copies[0]), "must match cell for cell", cells, copies)
	}
}

func (b *Builder) equal(rule, name, demand string, cells, copies []int) {
	var pairs [][2]int
	for i := range cells {
		pairs = append(pairs, [2]int{cells[i], copies[i]})
	}
	b.relate(rule, name, demand, pairs, func(x, y int) bool { return x == y })
}

// Between adds a line whose inner cells lie strictly between its ends.
func (b *Builder) Between(line []int) {
	b.draw("between", line)
	var rows []Row
	for inner := 2; inner < b.size; inner++ {
		below, above := grid.AllDigits(inner-1), grid.AllDigits(b.size)&^grid.AllDigits(inner)
		rows = append(rows, Row{Digits: []grid.DigitSet{below, 1 << inner, above}}, Row{Digits: []grid.DigitSet{above, 1 << inner, below}})
	}
	// The ends are put in order, so that a line drawn backwards has the same key.
	first, last := min(line[0], line[len(line)-1]), max(line[0], line[len(line)-1])
	var parts []Part
	for i := 1; i < len(line)-1; i++ {
		parts = append(parts, Part{Kind: Table, Cells: []int{first, line[i], last}, Rows: rows})
	}
	b.add("between", "the between line "+b.ends(line), "needs digits strictly between those of its ends", parts...)
}

// Difference adds a dot between two cells that differ by a gap.
func (b *Builder) Difference(pair [2]int, gap int) {
	b.draw("difference", pair[:], gap)
	b.mark(dot, pair)
	b.relate("difference", "the difference dot at %s", fmt.Sprintf("needs digits that differ by %d", gap), [][2]int{pair}, func(x, y int) bool { return apart(x, y) == gap })
}

// Ratio adds a dot between two cells of which one is some times the other.
func (b *Builder) Ratio(pair [2]int, times int) {
	b.draw("ratio", pair[:], times)
	b.mark(dot, pair)
	b.relate("ratio", "the ratio dot at %s", fmt.Sprintf("needs one digit to be %d times the other", times), [][2]int{pair}, func(x, y int) bool { return hasRatio(x, y, times) })
}

func hasRatio(x, y, times int) bool { return x == times*y || y == times*x }

// XV adds an X or a V between two cells with that sum.
func (b *Builder) XV(pair [2]int, total int) {
	b.draw("xv", pair[:], total)
	b.mark(letter, pair)
	name := "the X at %s"
	if total == 5 {
		name = "the V at %s"
	}
	b.relate("xv", name, fmt.Sprintf("must add up to %d", total), [][2]int{pair}, func(x, y int) bool { return x+y == total })
}

// Odd adds a cell with an odd digit.
func (b *Builder) Odd(cell int) {
	b.draw("odd", []int{cell})
	b.add("odd", "the cell %s", "must be odd", allowed(cell, grid.AllDigits(b.size)&0xAAAAAAAA))
}

// Even adds a cell with an even digit.
func (b *Builder) Even(cell int) {
	b.draw("even", []int{cell})
	b.add("even", "the cell %s", "must be even", allowed(cell, grid.AllDigits(b.size)&0x55555555))
}

// Candidates adds a cell that holds one of some digits.
func (b *Builder) Candidates(cell int, digits grid.DigitSet) {
	b.draw("candidates", []int{cell}, digits.Digits()...)
	b.add("candidates", "the candidates of %s", "allow only "+listed(digits.Digits(), "or"), allowed(cell, digits))
}

// Minimums adds cells that are less than each side neighbour that is not among them.
func (b *Builder) Minimums(cells []int) {
	b.extremes("minimum", "less", cells, func(x, y int) bool { return x < y })
}

// Maximums adds cells that are greater than each side neighbour that is not among them.
func (b *Builder) Maximums(cells []int) {
	b.extremes("maximum", "greater", cells, func(x, y int) bool { return x > y })
}

func (b *Builder) extremes(rule, than string, cells []int, holds func(x, y int) bool) {
	cells = inOrder(cells)
	b.draw(rule, cells)
	for _, cell := range cells {
		var pairs [][2]int
		for _, by := range [][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
			if other, ok := b.step(cell, by[0], by[1]); ok && !slices.Contains(cells, other) {
				pairs = append(pairs, [2]int{cell, other})
			}
		}
		b.relate(rule, "the "+rule+" at "+b.rules.Shape.CellName(cell), "must be "+than+" than its neighbours", pairs, holds)
	}
}

// Quadruple adds a few cells that hold some digits, as often as they are listed.
func (b *Builder) Quadruple(cells, digits []int) {
	if len(digits) == 0 {
		return
	}
	cells, digits = inOrder(cells), slices.Sorted(slices.Values(digits))
	b.draw("quadruple", cells, digits...)
	all := grid.AllDigits(b.size)
	rows := []Row{{Digits: slices.Repeat([]grid.DigitSet{all}, len(cells))}}
	for _, digit := range digits {
		var placed []Row
		for _, row := range rows {
			for i := range cells {
				if row.Digits[i] == all {
					placed = append(placed, Row{Digits: slices.Replace(slices.Clone(row.Digits), i, i+1, 1<<digit)})
				}
			}
		}
		rows = placed
	}
	b.add("quadruple", "the quadruple at %s", "must hold "+listed(digits, "and"), Part{Kind: Table, Cells: cells, Rows: rows})
}
