package xlsx

import (
	"math"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
)

// largestExtent bounds a sheet's rows times its columns, which is the work of reading it as a table.
const largestExtent = 8 * mostCells

func (b *workbook) readSheet(name string) (sheet [][]value.Value, err error) {
	defer decode.Guard("xlsx", &err)
	rows, err := b.Rows(name)
	if err != nil {
		return nil, err
	}
	notes := b.sheets[b.paths[b.ids[name]]]
	if notes == nil {
		return nil, excelize.ErrSheetNotExist{SheetName: name}
	}
	for rows.Next() {
		texts, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		row := make([]value.Value, len(texts))
		for i, text := range texts {
			row[i], b.textRoom = cellOf(text), b.textRoom-len(text)
			if b.textRoom < 0 {
				return nil, errTooLarge
			}
		}
		sheet = append(sheet, row)
	}
	if err := rows.Error(); err != nil {
		return nil, err
	}
	sheet = b.markFormulas(sheet, notes.formulas)
	height, width := 0, 1
	for i, row := range sheet {
		if len(row) > 0 {
			height, width = i+1, max(width, len(row))
		}
	}
	if height > largestExtent/width {
		return nil, errTooManyCells
	}
	sheet = append([][]value.Value{}, sheet[:height]...)
	if err := checkMerged(sheet, notes.merged); err != nil {
		return nil, err
	}
	return sheet, nil
}

// cellOf gives a stored text its type. Digits that may be a board, or one of its rows, stay text.
func cellOf(text string) (cell value.Value) {
	if text == "" {
		return cell
	}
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
	decode.SetString(&cell, text)
	return cell
}
