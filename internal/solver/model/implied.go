package model

import (
	"math"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/rules"
)

// longestImplied is the most cells of an implied sum. A longer one rules out too little to pay for itself,
// unless its total is extremeDeviations, in standard deviations, from the mean. Then it may be twice as long.
const longestImplied, extremeDeviations = 6, 1.5

// impliedSums finds the sums that follow from the units and the cages. A row of a 9x9 board adds up to 45,
// so its cells outside the cages that lie within it add up to 45 less those. Players call them innies and outies.
type impliedSums struct {
	size, words int
	cages       []cage // no two overlap
	caged       CellSet

	sums  []rules.Part
	known map[signedSum]bool
}

type cage struct {
	cells        CellSet
	count, total int
}

// signedCells is the cells that a sum adds, and those that it subtracts.
type signedCells struct{ added, subtracted CellSet }

type signedSum struct {
	signedCells
	total int
}

// impliedSums returns those of the board's parts, among which the rows and then the columns come first.
func (b *Builder) impliedSums() []rules.Part {
	size, parts := b.Size, b.parts
	s := impliedSums{size: size, words: b.Words, known: map[signedSum]bool{}}
	for i := range parts {
		if part := &parts[i]; isPlainSum(part) && !slices.ContainsFunc(part.Cells, s.caged.Has) {
			s.cages = append(s.cages, cage{CellSetOf(part.Cells), len(part.Cells), part.Total})
			for _, cell := range part.Cells {
				s.caged.add(cell)
			}
		}
	}
	if len(s.cages) == 0 {
		return nil
	}
	// An area is a run of neighbouring rows or columns, or any other unit.
	for first := range 2 * size {
		var area CellSet
		for i, line := range parts[first : (first/size+1)*size] {
			for _, cell := range line.Cells {
				area.add(cell)
			}
			s.addArea(&area, i+1)
		}
	}
	for i := 2 * size; i < len(parts); i++ {
		if parts[i].Kind == rules.Distinct && len(parts[i].Cells) == size {
			s.addArea(new(CellSetOf(parts[i].Cells)), 1)
		}
	}
	return s.sums
}

// addArea takes the cages off the total of an area of some units, in two ways. In the first, the cells
// inside remain of each cage that crosses its edge. In the second, those outside are subtracted if they are fewer.
func (s *impliedSums) addArea(area *CellSet, units int) {
	total := units * s.size * (s.size + 1) / 2
	inner, innerTotal := signedCells{added: *area}, total
	mixed, mixedTotal := inner, total
	for i := range s.cages {
		c := &s.cages[i]
		inside := c.cells.Shared(area, s.words)
		if inside == c.count {
			innerTotal -= c.total
			inner.subtract(&c.cells, s.words)
		}
		if inside == c.count || 2*inside > c.count {
			mixedTotal -= c.total
			mixed.subtract(&c.cells, s.words)
		}
	}
	s.add(&inner, innerTotal)
	s.add(&mixed, mixedTotal)
}

// subtract takes some cells off, none of which has been subtracted before.
func (s *signedCells) subtract(cells *CellSet, words int) {
	for word := range words {
		s.subtracted[word] |= cells[word] &^ s.added[word]
		s.added[word] &^= cells[word]
	}
}

// isExtreme reports whether a total is so far from the mean of its cells that it rules out much, however long it is.
func (s *impliedSums) isExtreme(sides *signedCells, length, total int) bool {
	added := sides.added.Shared(&sides.added, s.words)
	mean, variance := float64((2*added-length)*(s.size+1))/2, float64(length*(s.size*s.size-1))/12
	return math.Abs(float64(total)-mean) > extremeDeviations*math.Sqrt(variance)
}

// add notes a sum, unless it is too long or already known.
func (s *impliedSums) add(sides *signedCells, total int) {
	length := 0
	for word := range s.words {
		length += bits.OnesCount64(sides.added[word] | sides.subtracted[word])
	}
	if length > longestImplied && (length > 2*longestImplied || !s.isExtreme(sides, length, total)) {
		return
	}
	if sides.added == (CellSet{}) {
		total, *sides = -total, signedCells{added: sides.subtracted}
	}
	if s.known[signedSum{*sides, total}] {
		return
	}
	s.known[signedSum{*sides, total}] = true
	sum := rules.Part{Kind: rules.Sum, Total: total, Cells: make([]int, 0, length), Weights: make([]int, 0, length)}
	for cell := range Members(sides.added[:s.words]) {
		sum.Cells, sum.Weights = append(sum.Cells, cell), append(sum.Weights, 1)
	}
	for cell := range Members(sides.subtracted[:s.words]) {
		sum.Cells, sum.Weights = append(sum.Cells, cell), append(sum.Weights, -1)
	}
	s.sums = append(s.sums, sum)
}

func isPlainSum(part *rules.Part) bool {
	return part.Kind == rules.Sum && !slices.ContainsFunc(part.Weights, func(weight int) bool { return weight != 1 })
}
