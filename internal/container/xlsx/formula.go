package xlsx

import "github.com/sudoku/sudoku/internal/read/value"

const (
	noStoredValue    = "the cell holds a formula with no stored value; open and save the workbook to work it out"
	placeholderValue = "the cell holds a formula whose stored 0 is a placeholder; recalculate and save the workbook to work it out"
)

type formula struct {
	results    area // its own cell, or all that an array formula fills
	storesText bool // so an empty value is the result ""
}

// markFormulas makes the results of formulas that were never worked out Unreadable, since they would pass for blanks.
func (in *inspection) markFormulas(sheet [][]value.Value, formulas []formula) [][]value.Value {
	for _, f := range formulas {
		switch stored := cellAt(sheet, f.results.left, f.results.top); {
		case stored.Kind == value.Null && !f.storesText:
			sheet = fill(sheet, f.results, value.Value{Kind: value.Unreadable, Text: noStoredValue})
		case stored.Kind == value.Number && stored.Number == 0 && in.awaitsCalculation: // as XlsxWriter leaves it
			sheet = fill(sheet, f.results, value.Value{Kind: value.Unreadable, Text: placeholderValue})
		}
	}
	return sheet
}

// cellAt returns a sheet's cell by its numbers from 1.
func cellAt(sheet [][]value.Value, column, row int) value.Value {
	if row > len(sheet) || column > len(sheet[row-1]) {
		return value.Value{}
	}
	return sheet[row-1][column-1]
}

// fill sets all cells of an area, and extends the sheet to hold them.
func fill(sheet [][]value.Value, a area, cell value.Value) [][]value.Value {
	sheet = extended(sheet, a.bottom)
	for row := a.top - 1; row < a.bottom; row++ {
		sheet[row] = extended(sheet[row], a.right)
		for column := a.left - 1; column < a.right; column++ {
			sheet[row][column] = cell
		}
	}
	return sheet
}

func extended[T any](items []T, length int) []T {
	return append(items, make([]T, max(length-len(items), 0))...)
}
