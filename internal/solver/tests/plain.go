// Package tests has the plain statement of each primitive, and random puzzles, for the tests of the searches.
package tests

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// Meets states each primitive plainly, for a full grid.
func Meets(full string, part rules.Part) bool {
	var digits []int
	for _, cell := range part.Cells {
		digits = append(digits, strings.IndexByte(oracle.Symbols, full[cell]))
	}
	setAndSum := func(digits []int) (set grid.DigitSet, sum int) {
		for _, digit := range digits {
			set, sum = set|1<<digit, sum+digit
		}
		return set, sum
	}
	switch part.Kind {
	case rules.Distinct:
		set, _ := setAndSum(digits)
		return set.Count() == len(digits) && (part.Sets == nil || slices.Contains(part.Sets, set))
	case rules.Relation:
		return part.Pairs[0][digits[0]].Has(digits[1])
	case rules.Sum:
		sum := 0
		for i, digit := range digits {
			sum += digit * part.Weights[i]
		}
		return sum == part.Total
	case rules.Automaton:
		var accepts func(index int, state int32) bool
		accepts = func(index int, state int32) bool {
			return index == len(digits) || slices.ContainsFunc(part.Layers[index].Edges, func(e rules.Edge) bool {
				return e.From == state && e.Digits.Has(digits[index]) && accepts(index+1, e.To)
			})
		}
		return accepts(0, 0)
	case rules.Choice:
		return slices.ContainsFunc(part.Options, func(option []rules.Part) bool {
			return !slices.ContainsFunc(option, func(part rules.Part) bool { return !Meets(full, part) })
		})
	}
	return slices.ContainsFunc(part.Rows, func(row rules.Row) bool {
		for i, digit := range digits {
			if !row.Digits[i].Has(digit) {
				return false
			}
		}
		set, sum := setAndSum(digits[row.Start:row.End])
		return row.Start == row.End || sum == part.Total && set.Count() == row.End-row.Start
	})
}

// MeetsAll reports whether a full grid meets every constraint.
func MeetsAll(full string, r *rules.Rules) bool {
	return !slices.ContainsFunc(r.Constraints, func(c rules.Constraint) bool {
		return slices.ContainsFunc(c.Parts, func(part rules.Part) bool { return !Meets(full, part) })
	})
}

// RandomRules returns a few constraints of the first so many kinds. A full grid meets most of them.
func RandomRules(random *rand.Rand, full grid.Board, kinds int) *rules.Rules {
	size := full.Shape().Size()
	sumOf := func(cells []int) (sum int) {
		for _, cell := range cells {
			sum += full.At(cell)
		}
		return sum
	}
	var figure func(depth int) rules.Figure
	figure = func(depth int) rules.Figure {
		cells, row := random.Perm(size * size)[:2+random.IntN(size-1)], full.Shape().Geometry().Units[random.IntN(2*size)].Cells
		on := func(rule string, cells []int, numbers ...int) rules.Figure {
			return rules.Figure{Rule: rule, Cells: cells, Numbers: numbers}
		}
		line := cells[:min(len(cells), 4)]
		weights := []int{2, -1, 10, -1}[:len(line)]
		weighted, below := 0, random.IntN(size/2)
		for i, cell := range line {
			weighted += weights[i] * full.At(cell)
		}
		diagonal := rules.Ray(full.Shape(), below, 0, 1, 1)
		low := int(grid.AllDigits(size / 2))
		var partners, circles []int
		for digit := 1; digit <= size; digit++ {
			partners = append(partners, int(grid.AllDigits(size))&^(1<<digit)&^(2<<random.IntN(size)))
			// Each digit is in as many circles as it says, or in none.
			own := slices.DeleteFunc(random.Perm(size*size), func(cell int) bool { return full.At(cell) != digit })
			circles = append(circles, own[:digit*min(random.IntN(4), 1)]...)
		}
		f := []rules.Figure{
			on("cage", cells),
			rules.Diagonal(full.Shape(), random.IntN(2) == 0),
			on("thermometer", cells),
			on("whisper", cells, 2),
			on("palindrome", cells),
			on("odd", cells[:1]),
			on("between", cells),
			on("skyscraper", row, 2+random.IntN(2)),
			on("sum-line", append(cells, cells[0]), 5, 1),
			on("renban", cells),
			on("cage", cells, sumOf(cells)),
			on("cage", row[1:], sumOf(row[1:])),
			on("cage", row[:2], sumOf(row[:2])),
			on("little-killer", cells, sumOf(cells)),
			on("little-killer", diagonal, sumOf(diagonal)),
			on("sum", line, append([]int{weighted}, weights...)...),
			{Rule: "arrow", Cells: cells[1:], Others: cells[:1]},
			on("sandwich", row, random.IntN(2*size)),
			on("x-sum", row, sumOf(row[:full.At(row[0])])),
			on("lunchbox", line, random.IntN(size)),
			on("counting-circles", cells),
			on("quadruple", []int{0, 1, size, size + 1}, full.At(0), full.At(size+1)),
			on("nabner", line[:min(len(line), 3)]),
			on("pair-all", line, partners...),
			on("global-groups", nil, low, int(grid.AllDigits(size))&^low&^(random.IntN(2)<<size)),
			on("counting-circles", circles),
			{Rule: "count-distinct", Cells: cells[random.IntN(2):], Others: cells[:1]},
			on("region-sum", row[random.IntN(2):]),
			on("modular", row[random.IntN(size-1):], 2+random.IntN(size/2)),
			on("modular", line, 2),
			{Rule: "or"},
			{Rule: "and"},
		}[random.IntN(kinds)]
		if f.Cells == nil && f.Numbers == nil && depth < 2 {
			f.Children = []rules.Figure{figure(depth + 1), figure(depth + 1)}
		}
		return f
	}
	var kept []rules.Constraint
	for wanted := 1 + random.IntN(size); len(kept) < wanted; {
		if r, _ := rules.Build(full.Shape(), []rules.Figure{figure(0)}); r != nil && (MeetsAll(full.Cells(), r) || random.IntN(20) == 0) {
			kept = append(kept, r.Constraints...)
		}
	}
	return &rules.Rules{Shape: full.Shape(), Constraints: kept}
}

// How many of RandomRules' kinds, from the first, are only sets without repeats, fit the swarms, and there are.
const setKinds, swarmKinds, AllKinds = 2, 30, 32

// RandomVariant returns a board with few clues, some rules, and the sorted solutions, by the oracle. It reports false if they are too many.
func RandomVariant(random *rand.Rand, round int) (puzzle grid.Board, r *rules.Rules, solutions []string, ok bool) {
	plain, clues := oracle.AllRules[0], random.IntN(4)
	switch round % 10 {
	case 0, 1:
		plain, clues = oracle.AllRules[1], 7+random.IntN(4)
	case 2:
		plain, clues = oracle.Classic, 28+random.IntN(4)
	}
	full := plain.FullGrid(random)
	puzzle, r = BoardOf(plain, oracle.Thin(random, full, clues)), RandomRules(random, BoardOf(plain, full), []int{setKinds, swarmKinds, swarmKinds, AllKinds}[round/10%4])
	solutions = plain.Solutions(puzzle.Cells(), MostByOracle)
	ok = len(solutions) < MostByOracle
	solutions = slices.DeleteFunc(solutions, func(full string) bool { return !MeetsAll(full, r) })
	slices.Sort(solutions)
	return puzzle, r, solutions, ok
}

// MostByOracle is how many classic solutions the oracle lists.
const MostByOracle = 5000

// BoardOf returns the board with some cells.
func BoardOf(rules oracle.Rules, cells string) grid.Board {
	shape, err := grid.NewShape(rules.Height, rules.Width)
	if err != nil {
		panic(err)
	}
	return grid.NewBoard(shape, cells)
}

// Unlimited returns a budget that never ends.
func Unlimited() *search.Budget { return &search.Budget{Context: context.Background()} }

// MixedBoards returns valid boards with no, one and many solutions.
func MixedBoards(random *rand.Rand, rules oracle.Rules, count int) (boards []string) {
	cells := rules.Size() * rules.Size()
	for len(boards) < count {
		board := rules.Puzzle(random, cells*36/100+cells*max(rules.Size()-9, 0)/35+random.IntN(cells/5))
		for range random.IntN(4) {
			board = rules.Mistype(random, board)
		}
		if rules.Valid(board) {
			boards = append(boards, board)
		}
	}
	return boards
}

// SortedCells returns the cells of some boards, in order.
func SortedCells(boards []grid.Board) (cells []string) {
	for _, board := range boards {
		cells = append(cells, board.Cells())
	}
	slices.Sort(cells)
	return cells
}

// DigitsOf returns what each of a board's cells may hold.
func DigitsOf(board grid.Board) func(cell int) grid.DigitSet {
	return func(cell int) grid.DigitSet {
		if board.At(cell) == 0 {
			return grid.AllDigits(board.Shape().Size())
		}
		return 1 << board.At(cell)
	}
}
