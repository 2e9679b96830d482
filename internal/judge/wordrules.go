package judge

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// WordViolation says why a constraint cannot be met, as in "the cage of 12 at r1c1, r1c2, r2c1 already holds 14".
func WordViolation(board grid.Board, c *rules.Constraint, symbol Symbol) string {
	shape := board.Shape()
	says := Describe(shape, c)
	if c.Demand == "" {
		return says + " " + arithmetic(board, c, symbol)
	}
	cells, isEnough := cellsAtFault(board, c)
	var held []string
	for _, cell := range cells {
		held = append(held, shape.CellName(cell)+" is "+symbol(board.At(cell)))
	}
	switch {
	case held == nil:
		return says + ", which no digits can do"
	case isEnough:
		return says + ", but " + List(held, "and")
	}
	return says + ", but " + List(held, "and") + ", which leaves no way to fill the rest"
}

// Describe says what a constraint asks, as in "the cage of 12 at r1c1, r1c2, r2c1".
func Describe(shape grid.Shape, c *rules.Constraint) string {
	if len(c.Cells) == 2 {
		return c.Says(shape.CellName(c.Cells[0]) + " and " + shape.CellName(c.Cells[1]))
	}
	return c.Says(string(AppendCells(nil, shape, c.Cells)))
}

// cellsAtFault returns a few filled cells that break a constraint, and whether that shows without a look at its blanks.
func cellsAtFault(board grid.Board, c *rules.Constraint) (cells []int, isEnough bool) {
	isBlank := func(cell int) bool { return board.At(cell) == 0 }
	filled := slices.DeleteFunc(slices.Clone(c.Cells), isBlank)
	for i, part := range c.Parts {
		if part.Kind == rules.Distinct {
			return repeatOrExtremes(board, filled, len(part.Cells)), true
		}
		if !slices.ContainsFunc(part.Cells, isBlank) && isRefuted(board, c.Parts[i:i+1]) {
			return slices.Compact(slices.Sorted(slices.Values(part.Cells))), true
		}
	}
	const mostParts = 100 // more than any drawn line has; shrinking takes their square
	if len(c.Parts) <= mostParts {
		filled = shrink(filled, func(kept []int) bool { return isRefuted(board.Only(kept), c.Parts) })
	}
	return filled, false
}

// repeatOrExtremes returns two cells with the same digit, or else those with the lowest and the highest.
// It returns none if there cannot be so many different digits at all.
func repeatOrExtremes(board grid.Board, filled []int, wanted int) []int {
	if len(filled) < 2 || wanted > board.Shape().Size() {
		return nil
	}
	slices.SortStableFunc(filled, func(a, b int) int { return board.At(a) - board.At(b) })
	for i := 1; i < len(filled); i++ {
		if board.At(filled[i-1]) == board.At(filled[i]) {
			return filled[i-1 : i+1]
		}
	}
	return []int{filled[0], filled[len(filled)-1]}
}

// isRefuted reports whether some relations and tables leave a cell without a digit, by arc consistency alone.
func isRefuted(board grid.Board, parts []rules.Part) bool {
	left := map[int]grid.DigitSet{}
	for _, part := range parts {
		for _, cell := range part.Cells {
			left[cell] = grid.AllDigits(board.Shape().Size())
			if digit := board.At(cell); digit != 0 {
				left[cell] = 1 << digit
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for i := range parts {
			for at, digits := range supported(&parts[i], left) {
				cell := parts[i].Cells[at]
				changed = changed || left[cell]&^digits != 0
				left[cell] &= digits
				if left[cell] == 0 {
					return true
				}
			}
		}
	}
	return false
}

// supported returns, for each cell of a relation or a table, the digits that go with what the others have left.
func supported(part *rules.Part, left map[int]grid.DigitSet) []grid.DigitSet {
	digits := make([]grid.DigitSet, len(part.Cells))
	if part.Kind == rules.Relation {
		for side, cell := range part.Cells {
			for _, digit := range left[cell].Digits() {
				digits[1-side] |= part.Pairs[side][digit]
			}
		}
	}
	for _, row := range part.Rows {
		if slices.EqualFunc(row.Digits, part.Cells, func(allowed grid.DigitSet, cell int) bool { return allowed&left[cell] != 0 }) {
			for i := range digits {
				digits[i] |= row.Digits[i]
			}
		}
	}
	return digits
}

// arithmetic says what is wrong with the digits of a region, an arrow or a constraint with a sum.
func arithmetic(board grid.Board, c *rules.Constraint, symbol Symbol) string {
	if first := &c.Parts[0]; first.Kind == rules.Distinct {
		if why := repeatIn(board, first.Cells, symbol); why != "" {
			return why
		}
	}
	switch last := &c.Parts[len(c.Parts)-1]; {
	case !c.HasSum():
		return unequalSides(board, last)
	case last.Kind == rules.Table:
		return missedFilling(board, last.Cells, last.Total, symbol)
	default:
		return missedTotal(board, last.Cells, last.Weights, last.Total)
	}
}

// missedFilling words a sandwich.
func missedFilling(board grid.Board, line []int, total int, symbol Symbol) string {
	size := board.Shape().Size()
	between := fmt.Sprintf("between %s and %s", symbol(1), symbol(size))
	low := slices.IndexFunc(line, func(cell int) bool { return board.At(cell) == 1 })
	high := slices.IndexFunc(line, func(cell int) bool { return board.At(cell) == size })
	if most := size*(size-1)/2 - 1; total > most {
		return fmt.Sprintf("is too large: at most %d fits %s", most, between)
	}
	if low < 0 || high < 0 {
		return fmt.Sprintf("cannot make %d %s, however its blanks are filled", total, between)
	}
	span := line[min(low, high)+1 : max(low, high)]
	if len(span) == 0 {
		return "has no cell " + between
	}
	return missedTotal(board, span, slices.Repeat([]int{1}, len(span)), total) + " " + between
}

func repeatIn(board grid.Board, cells []int, symbol Symbol) string {
	shape := board.Shape()
	if len(cells) > shape.Size() {
		return fmt.Sprintf("has %d cells, but there are only %d digits", len(cells), shape.Size())
	}
	for digit := 1; digit <= shape.Size(); digit++ {
		if holders := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return board.At(cell) != digit }); len(holders) > 1 {
			return fmt.Sprintf("repeats %s in %s", symbol(digit), AppendCells(nil, shape, holders))
		}
	}
	return ""
}

func missedTotal(board grid.Board, cells, weights []int, total int) string {
	held, blanks := 0, 0
	for i, cell := range cells {
		held += weights[i] * board.At(cell)
		if board.At(cell) == 0 {
			blanks++
		}
	}
	switch {
	case blanks == 0:
		return fmt.Sprintf("adds up to %d", held)
	case held == 0:
		return fmt.Sprintf("cannot make %d in %s", total, record.Plural(blanks, "cell"))
	case held >= total:
		return fmt.Sprintf("already holds %d", held)
	}
	return fmt.Sprintf("holds %d, and cannot make the other %d in %s", held, total-held, record.Plural(blanks, "blank cell"))
}

// unequalSides words a sum whose cells of negative weight spell the total of the others.
func unequalSides(board grid.Board, part *rules.Part) string {
	var least, most [2]int
	for i, cell := range part.Cells {
		side, weight := 0, part.Weights[i]
		if weight < 0 {
			side, weight = 1, -weight
		}
		low, high := board.At(cell), board.At(cell)
		if low == 0 {
			low, high = 1, board.Shape().Size()
		}
		least[side], most[side] = least[side]+weight*low, most[side]+weight*high
	}
	amount := func(side int) string {
		if least[side] == most[side] {
			return fmt.Sprint(least[side])
		}
		return fmt.Sprintf("%d to %d", least[side], most[side])
	}
	if least[0] <= most[1] && least[1] <= most[0] || most[1] == 0 {
		return "cannot add up to its circle, however its blanks are filled"
	}
	return fmt.Sprintf("adds up to %s along its line, but has %s in its circle", amount(0), amount(1))
}

// wordCore says that some clues and constraints have no solution together.
func wordCore(shape grid.Shape, clues []int, constraints []*rules.Constraint) string {
	var covered []int
	stated := 0
	for _, c := range constraints {
		if last := c.Parts[len(c.Parts)-1]; c.HasSum() && last.Kind == rules.Sum {
			covered, stated = append(covered, c.Cells...), stated+c.Sum
		}
	}
	slices.Sort(covered)
	whole := shape.Cells() * (shape.Size() + 1) / 2
	if len(covered) == shape.Cells() && len(slices.Compact(covered)) == shape.Cells() && stated != whole {
		return fmt.Sprintf("the sums cover the board and add up to %d, but a full board adds up to %d", stated, whole)
	}
	parts := record.Plural(len(constraints), "constraint")
	if len(clues) > 0 {
		parts += " and " + record.Plural(len(clues), "clue")
	}
	return "no way to fill the board meets " + parts + " together"
}
