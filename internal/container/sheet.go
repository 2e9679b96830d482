package container

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/sudoku/sudoku/internal/read/value"
)

const noStoredValue = "the cell holds a formula with no stored value; open and save the workbook to work it out"

// largestExtent bounds a sheet's rows times its columns, which is the work of reading it as a table.
const largestExtent = 8 * mostCells

func (b *workbook) readSheet(name string) (sheet [][]value.Value, err error) {
	defer guard("xlsx", &err)
	rows, err := b.Rows(name)
	if err != nil {
		return nil, err
	}
	height, width := 0, 1
	for rows.Next() {
		texts, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		row, err := b.readRow(name, len(sheet)+1, texts)
		if err != nil {
			return nil, err
		}
		sheet = append(sheet, row)
		if len(row) > 0 {
			height, width = len(sheet), max(width, len(row))
		}
		if height > largestExtent/width {
			return nil, errTooManyCells
		}
	}
	if err := rows.Error(); err != nil {
		return nil, err
	}
	return append([][]value.Value{}, sheet[:height]...), nil
}

func (b *workbook) readRow(sheet string, number int, texts []string) (row []value.Value, err error) {
	row = make([]value.Value, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		b.textRoom -= len(texts[i])
		switch {
		case b.textRoom < 0:
			return nil, errWorkbookTooLarge
		case texts[i] != "":
			row[i] = cellOf(texts[i])
		case b.hasFormulas:
			row[i], err = b.emptyCell(sheet, i+1, number)
		}
	}
	return row, err
}

// emptyCell tells a cell that is empty, or whose formula gave "", from one whose formula was never worked out.
func (b *workbook) emptyCell(sheet string, column, row int) (cell value.Value, _ error) {
	name, nameErr := excelize.CoordinatesToCellName(column, row)
	formula, formulaErr := b.GetCellFormula(sheet, name)
	kind, kindErr := b.GetCellType(sheet, name)
	stored, valueErr := b.GetCellValue(sheet, name, excelize.Options{RawCellValue: true}) // in merged cells, that of the first
	if formula != "" && stored == "" && (kind != excelize.CellTypeFormula || b.hasFormulaWithout) {
		cell = value.Value{Kind: value.Unreadable, Text: noStoredValue}
	}
	return cell, errors.Join(nameErr, formulaErr, kindErr, valueErr)
}

// cellOf gives a stored text its type. Digits that may be a board, or one of its rows, stay text.
func cellOf(text string) (cell value.Value) {
	const longNumber = 1e6
	number, err := strconv.ParseFloat(text, 64)
	isRounded := strings.Contains(text, "E+") && err == nil
	isShort := err == nil && math.Abs(number) < longNumber && strconv.FormatFloat(number, 'f', -1, 64) == strings.TrimSuffix(text, ".0")
	switch {
	case isShort:
		return value.Value{Kind: value.Number, Number: number}
	case isRounded:
		return value.Value{Kind: value.Number, Number: number, Text: text}
	}
	setString(&cell, text)
	return cell
}
