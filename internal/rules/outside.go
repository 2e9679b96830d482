package rules

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file has the rules whose clue stands outside the board.

func (b *builder) littleKiller(f *Figure) {
	b.addSum("the little killer", "at %s", f.Numbers[0], func(total int) []Part { return []Part{sum(f.Cells, total)} })
}

// lineSeen returns where the figure's cells lie, as in "in row 3" and "from the left". It fails unless they are a whole row or column.
func (b *builder) lineSeen() (line, side string) {
	cells, sides := slices.Clone(b.figure.Cells), [2]string{"from the left", "from the top"}
	if !slices.IsSorted(cells) {
		sides = [2]string{"from the right", "from the bottom"}
		slices.Reverse(cells)
	}
	for _, unit := range b.Shape.Geometry().Units[:2*b.size] {
		if slices.Equal(unit.Cells, cells) {
			return "in " + unit.String(), sides[unit.Kind]
		}
	}
	b.need(false, "a whole row or column")
	return "", ""
}

// clueName names a clue that is read from one side, as in "the X-sum in row 3 from the left".
func (b *builder) clueName(what string) string {
	line, side := b.lineSeen()
	return "the " + what + " " + line + " " + side
}

func (b *builder) sandwich(f *Figure) {
	place, _ := b.lineSeen()
	line := inOrder(f.Cells)
	b.addSum("the sandwich", place, f.Numbers[0], func(total int) []Part {
		return []Part{distinct(line), {Kind: Table, Cells: line, Total: total, Rows: appendSandwiches(nil, b.size, 1, b.size, total)}}
	})
}

// appendSandwiches adds a row for each way to place the least and the greatest digit of some cells, with a total between them.
func appendSandwiches(rows []Row, cells, least, most, total int) []Row {
	filling := grid.AllDigits(most-1) &^ grid.AllDigits(least)
	for low := range cells {
		for high := range cells {
			inside := apart(low, high) - 1
			if spread := inside * (inside + 1) / 2; inside < 0 || total < inside*least+spread || total > inside*most-spread {
				continue
			}
			row := rowOf(cells, filling)
			row.Start, row.End = min(low, high)+1, max(low, high)
			row.Digits[low], row.Digits[high] = 1<<least, 1<<most
			rows = append(rows, row)
		}
	}
	return rows
}

func (b *builder) xSum(f *Figure) {
	name := b.clueName("X-sum")
	total := f.Numbers[0]
	table := Part{Kind: Table, Cells: f.Cells, Total: total}
	for count := 1; count <= b.size && total > 0; count++ {
		row := rowOf(b.size, b.digits)
		row.Digits[0], row.End = 1<<count, count
		table.Rows = append(table.Rows, row)
	}
	b.add(name, fmt.Sprint("must be ", total), distinct(f.Cells), table).shows = func(board grid.Board) string {
		count := board.At(f.Cells[0])
		return fmt.Sprintf("the first %d digits add up to %d", count, sumOf(board, f.Cells[:count]))
	}
}

func (b *builder) skyscraper(f *Figure) {
	name := b.clueName("skyscraper clue")
	type view struct{ highest, seen int }
	look := func(v view, _, digit int) (view, bool) {
		if digit > v.highest {
			return view{digit, v.seen + 1}, true
		}
		return v, digit != v.highest // the row has no repeat
	}
	part := automaton(b, f.Cells, view{}, look, func(v view) bool { return v == view{b.size, f.Numbers[0]} })
	b.add(name, fmt.Sprint("must see ", f.Numbers[0]), part).shows = func(board grid.Board) string {
		var v view
		for _, digit := range digitsOf(board, f.Cells) {
			v, _ = look(v, 0, digit)
		}
		return fmt.Sprint("it sees ", v.seen)
	}
}

func (b *builder) hiddenSkyscraper(f *Figure) {
	name := b.clueName("hidden skyscraper")
	const found = -1 // in place of the highest digit so far; a row has the digit only once
	part := automaton(b, f.Cells, 0, func(highest, _, digit int) (int, bool) {
		if highest == found || digit < highest {
			return found, (highest == found) != (digit == f.Numbers[0])
		}
		return digit, digit != f.Numbers[0]
	}, func(highest int) bool { return highest == found })
	b.add(name, fmt.Sprint("must be ", f.Numbers[0]), part).shows = func(board grid.Board) string {
		digits := digitsOf(board, f.Cells)
		for i := 1; i < len(digits); i++ {
			if digits[i] < digits[i-1] {
				return fmt.Sprint("the first digit that is hidden is ", digits[i])
			}
		}
		return "no digit is hidden"
	}
}

func (b *builder) numberedRoom(f *Figure) {
	if name := b.clueName("numbered room"); b.fault == "" && b.needDigits(f.Numbers) {
		b.pointsAt(name, f.Cells[0], f.Cells, f.Numbers[0])
	}
}
