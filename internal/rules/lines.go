package rules

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the rules that lie along a line.

// ends names a line by its two ends, since its cells in reading order would hide its direction.
func (b *builder) ends(line []int) string {
	return "from " + b.Shape.CellName(line[0]) + " to " + b.Shape.CellName(line[len(line)-1])
}

// lineName names the line that is being built.
func (b *builder) lineName(what string) string { return "the " + what + " " + b.ends(b.figure.Cells) }

// along adds a line on which a relation holds between cells that are at most some places apart.
func (b *builder) along(what, demand string, places int, holds func(x, y int) bool) {
	b.addRelated(what, demand, b.figure.Cells, places, holds)
}

// cycling adds a line on which any so many cells in a row are of different kinds, and there are no more kinds than that.
// It tells the search that the kinds repeat.
func (b *builder) cycling(what, demand string, kinds int, differ func(x, y int) bool) {
	cells := b.figure.Cells
	if c := b.addRelated(what, demand, cells, kinds-1, differ); len(cells) > kinds {
		var pairs [][2]int
		for i, cell := range cells[kinds:] {
			pairs = append(pairs, [2]int{cells[i], cell})
		}
		c.onBoard = slices.Concat(c.Parts, b.related(pairs, func(x, y int) bool { return !differ(x, y) }))
	}
}

// addRelated also tells the search which sets of digits a line may hold, if the relation holds between all its cells and lets none repeat.
func (b *builder) addRelated(what, demand string, cells []int, places int, holds func(x, y int) bool) *Constraint {
	c := b.add(b.lineName(what), demand, b.related(b.pairsWithin(cells, places), holds)...)
	const shortest = 3 // a pair's relation says it all
	if len(cells) < shortest || places < len(cells)-1 || len(inOrder(cells)) < len(cells) {
		return c
	}
	if sets, ok := setsWithin(b.size, len(cells), holds); ok {
		c.onBoard = append(slices.Clip(c.Parts), Part{Kind: Distinct, Cells: inOrder(cells), Sets: sets})
	}
	return c
}

// mostLineSets is where a list of sets stops telling the search more than the pairs do.
const mostLineSets = 40

// setsWithin lists the sets of so many digits in which any two are related one way round or the other. It fails if a digit is related to itself.
func setsWithin(size, count int, holds func(x, y int) bool) (sets []grid.DigitSet, ok bool) {
	sets = []grid.DigitSet{0}
	for digit := 1; digit <= size; digit++ {
		if holds(digit, digit) || len(sets) > mostLineSets*size {
			return nil, false
		}
		for _, set := range sets {
			if own := set.Digits(); len(own) < count && !slices.ContainsFunc(own, func(other int) bool { return !holds(digit, other) && !holds(other, digit) }) {
				sets = append(sets, set|1<<digit)
			}
		}
	}
	sets = slices.DeleteFunc(sets, func(set grid.DigitSet) bool { return set.Count() < count })
	return sets, 0 < len(sets) && len(sets) <= mostLineSets
}

func (b *builder) thermometer(*Figure) {
	b.along("thermometer", "must rise", 1, func(x, y int) bool { return x < y })
}

func (b *builder) slowThermometer(*Figure) {
	b.along("slow thermometer", "must not fall", 1, func(x, y int) bool { return x <= y })
}

func (b *builder) whisper(f *Figure) {
	gap := f.Numbers[0]
	b.along("whisper", fmt.Sprint("needs neighbours that differ by at least ", gap), 1, func(x, y int) bool { return apart(x, y) >= gap })
}

func (b *builder) nabner(f *Figure) {
	cells := inOrder(f.Cells) // a line that closes on itself lists a cell twice
	b.addRelated("nabner", "needs digits that all differ by at least 2", cells, len(cells), func(x, y int) bool { return apart(x, y) >= 2 })
}

func (b *builder) entropic(*Figure) {
	if b.need(b.size == 9, "the digits 1 to 9") {
		b.cycling("entropic line", "needs one of 123, one of 456 and one of 789 in any three cells in a row", 3, func(x, y int) bool { return (x-1)/3 != (y-1)/3 })
	}
}

func (b *builder) modular(f *Figure) {
	if m := f.Numbers[0]; b.need(m > 0, "a modulus above 0") {
		b.cycling("modular line", fmt.Sprintf("needs any %d cells in a row to differ modulo %[1]d", m), m, func(x, y int) bool { return x%m != y%m })
	}
}

func (b *builder) groupedLine(f *Figure) {
	if !b.need(len(f.Numbers) <= b.size, "no more groups than digits") {
		return
	}
	demand := fmt.Sprintf("needs any %d cells in a row to be in different ones of %s", len(f.Numbers), b.inWords(f.Numbers))
	b.cycling("line", demand, len(f.Numbers), func(x, y int) bool {
		first, second := groupsOf(f.Numbers, x), groupsOf(f.Numbers, y)
		return first != 0 && second != 0 && first&second == 0
	})
}

func (b *builder) ownRelation(f *Figure, places int) {
	if b.need(len(f.Numbers) == b.size, "the partners of each digit") {
		b.along("line", "must keep to its own relation", places, func(x, y int) bool { return f.Numbers[x-1]>>y&1 != 0 })
	}
}

func (b *builder) pair(f *Figure)    { b.ownRelation(f, 1) }
func (b *builder) pairAll(f *Figure) { b.ownRelation(f, len(f.Cells)) }

func (b *builder) renban(f *Figure) {
	part := distinct(f.Cells)
	for lowest := 1; lowest+len(part.Cells)-1 <= b.size; lowest++ {
		part.Sets = append(part.Sets, grid.AllDigits(len(part.Cells))<<(lowest-1))
	}
	b.add(b.lineName("renban"), fmt.Sprintf("needs %d consecutive digits in any order", len(part.Cells)), part)
}

// halves returns the cells before a line's middle, and the ones that mirror them.
func halves(line []int) (front, back []int) {
	back = slices.Clone(line[(len(line)+1)/2:])
	slices.Reverse(back)
	return line[:len(back)], back
}

func (b *builder) palindrome(f *Figure) {
	b.add(b.lineName("palindrome"), "must read the same both ways", b.equal(halves(f.Cells))...)
}

func (b *builder) zipper(f *Figure) {
	front, back := halves(f.Cells)
	var pieces [][]int
	for i := range front {
		pieces = append(pieces, []int{front[i], back[i]})
	}
	if len(f.Cells)%2 == 1 {
		pieces = append(pieces, []int{f.Cells[len(front)]})
	}
	b.equalSums(b.lineName("zipper"), "needs the same sum at each distance from its middle", pieces)
}

func (b *builder) regionSum(f *Figure) {
	var pieces [][]int
	for start, end := 0, 1; start < len(f.Cells) && b.regionOf != nil; end++ {
		if end == len(f.Cells) || b.regionOf[f.Cells[end]] != b.regionOf[f.Cells[start]] {
			pieces, start = append(pieces, f.Cells[start:end]), end
		}
	}
	b.equalSums(b.lineName("region sum line"), "needs the same sum in each region", pieces)
}

func (b *builder) doubleArrow(f *Figure) {
	last := len(f.Cells) - 1
	ends, inside := []int{f.Cells[0], f.Cells[last]}, f.Cells[1:last]
	b.add(b.lineName("double arrow"), "must add up to the same as its ends", equation(inside, ends)).shows = func(board grid.Board) string {
		return fmt.Sprintf("it adds up to %d and they to %d", sumOf(board, inside), sumOf(board, ends))
	}
}

func (b *builder) arrow(f *Figure) {
	circle := f.Others
	if len(f.Numbers) == 0 {
		circle = inOrder(circle)
	}
	part, weight := sum(f.Cells, 0), -1
	for _, cell := range slices.Backward(circle) {
		part.addTerm(cell, weight)
		weight *= 10
	}
	var parts []Part
	for i := 1; i < len(circle) && b.size > 9; i++ {
		parts = append(parts, allowed(circle[i], grid.AllDigits(9))) // only the first figure of a number can be 10 or more
	}
	b.add("the arrow "+b.ends([]int{circle[0], f.Cells[len(f.Cells)-1]}), "", append(parts, part)...)
}

// betweenEnds returns a table for each inner cell of a line, whose rows are for one end, that cell and the other end.
func betweenEnds(line []int, rows []Row) (parts []Part) {
	// The ends are put in order, so that a line drawn backwards has the same key.
	first, last := min(line[0], line[len(line)-1]), max(line[0], line[len(line)-1])
	for i := 1; i < len(line)-1; i++ {
		parts = append(parts, Part{Kind: Table, Cells: []int{first, line[i], last}, Rows: rows})
	}
	return parts
}

func (b *builder) between(f *Figure) {
	var rows []Row
	for inner := 2; inner < b.size; inner++ {
		below, above := grid.AllDigits(inner-1), b.digits&^grid.AllDigits(inner)
		rows = append(rows, Row{Digits: []grid.DigitSet{below, 1 << inner, above}}, Row{Digits: []grid.DigitSet{above, 1 << inner, below}})
	}
	b.add(b.lineName("between line"), "needs digits strictly between those of its ends", betweenEnds(f.Cells, rows)...)
}

func (b *builder) lockout(f *Figure) {
	var rows []Row
	for inner := 1; inner <= b.size; inner++ {
		below, above := grid.AllDigits(inner-1), b.digits&^grid.AllDigits(inner)
		rows = append(rows, Row{Digits: []grid.DigitSet{below, 1 << inner, below}}, Row{Digits: []grid.DigitSet{above, 1 << inner, above}})
	}
	gap := f.Numbers[0]
	ends := b.related([][2]int{{f.Cells[0], f.Cells[len(f.Cells)-1]}}, func(x, y int) bool { return apart(x, y) >= gap })
	demand := fmt.Sprintf("needs ends that differ by at least %d, and its other digits outside them", gap)
	b.add(b.lineName("lockout line"), demand, append(ends, betweenEnds(f.Cells, rows)...)...)
}

func (b *builder) sumLine(f *Figure) {
	total, isLoop := f.Numbers[0], len(f.Numbers) > 1
	if !b.need(0 < total && total <= MostStates, "a sum above 0") {
		return
	}
	// A loop's first cell may be anywhere in a run, and then its last cell must end at the same point.
	type run struct{ atStart, soFar int }
	part := unroll(b, f.Cells, run{}, func(next []run, r run, index, digit int) []run {
		for atStart := 0; atStart == 0 || index == 0 && isLoop && atStart < total; atStart++ {
			if soFar := r.soFar + atStart + digit; soFar <= total {
				next = append(next, run{r.atStart + atStart, soFar % total})
			}
		}
		return next
	}, func(r run) bool { return r.soFar == r.atStart })
	b.add(b.lineName("sum line"), fmt.Sprint("must split into runs that each add up to ", total), part)
}

func (b *builder) lunchbox(f *Figure) {
	cells, total := f.Cells, f.Numbers[0]
	if !b.need(1 < len(cells) && len(cells) <= grid.MaxSize, "from 2 to 25 cells") {
		return
	}
	table := Part{Kind: Table, Cells: cells, Total: total}
	for least := 1; least <= b.size; least++ {
		for most := least + len(cells) - 1; most <= b.size; most++ {
			table.Rows = appendSandwiches(table.Rows, len(cells), least, most, total)
		}
	}
	demand := fmt.Sprintf("needs different digits, with a sum of %d between the least and the greatest", total)
	b.add(b.lineName("lunchbox"), demand, distinct(cells), table).shows = func(board grid.Board) string {
		digits := digitsOf(board, cells)
		low, high := slices.Index(digits, slices.Min(digits)), slices.Index(digits, slices.Max(digits))
		if len(inOrder(digits)) < len(digits) {
			return "a digit repeats"
		}
		return fmt.Sprint("that sum is ", sumOf(board, cells[min(low, high)+1:max(low, high)]))
	}
}

func (b *builder) valueIndexing(f *Figure) {
	type search struct{ digit, index int } // the zero value, once the digit has been found
	part := automaton(b, f.Cells, search{}, func(s search, index, digit int) (search, bool) {
		switch index {
		case 0:
			return search{digit: digit}, true
		case 1:
			return search{s.digit, 1 + digit}, true
		case s.index:
			return search{}, digit == s.digit
		}
		return s, true
	}, func(s search) bool { return s == search{} })
	b.add(b.lineName("value index"), "needs its first digit again, as far on as its second says", part)
}
