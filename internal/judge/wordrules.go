package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// WordViolation says why a constraint cannot be met, as in "the cage of 12 at r1c1, r1c2, r2c1 already holds 14".
func WordViolation(board grid.Board, c *rules.Constraint, symbol Symbol) string {
	shape := board.Shape()
	says := Describe(shape, c)
	isNoun := !strings.Contains(says, " must ")
	for i := range c.Parts {
		if why := arithmetic(board, &c.Parts[i], symbol); why != "" && isNoun {
			return says + " " + why
		}
	}
	var held []string
	for _, cell := range c.Cells {
		if board.At(cell) != 0 {
			held = append(held, shape.CellName(cell)+" is "+symbol(board.At(cell)))
		}
	}
	switch {
	case isNoun && held == nil:
		return says + " cannot be filled"
	case isNoun:
		return says + " cannot be filled, since " + List(held, "and")
	case held == nil:
		return says + ", which no digits can do"
	}
	return says + ", but " + List(held, "and")
}

// Describe says what a constraint asks, as in "the cage of 12 at r1c1, r1c2".
func Describe(shape grid.Shape, c *rules.Constraint) string {
	if len(c.Cells) == 2 && strings.HasPrefix(c.Says("\x00"), "\x00") {
		return c.Says(shape.CellName(c.Cells[0]) + " and " + shape.CellName(c.Cells[1]))
	}
	return c.Says(string(AppendCells(nil, shape, c.Cells)))
}

// arithmetic says what is wrong with the digits of a part, or returns "" if it has nothing to count.
func arithmetic(board grid.Board, part *rules.Part, symbol Symbol) string {
	switch part.Kind {
	case rules.Distinct:
		return repeatIn(board, part.Cells, symbol)
	case rules.Sum:
		if slices.Min(part.Weights) < 0 {
			return unequalSides(board, part)
		}
		return missedTotal(board, part.Cells, part.Weights, part.Total)
	case rules.Table:
		for _, row := range part.Rows {
			isEnd := func(at int) bool { return row.Digits[at].Has(board.At(part.Cells[at])) }
			if row.End > 0 && isEnd(row.Start-1) && isEnd(row.End) {
				span := part.Cells[row.Start:row.End]
				return missedTotal(board, span, slices.Repeat([]int{1}, len(span)), part.Total) + " between its lowest and highest digits"
			}
		}
	}
	return ""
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
