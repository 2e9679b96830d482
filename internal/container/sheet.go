package container

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

const (
	// The format's own limits.
	lastRow    = 1 << 20
	lastColumn = 1 << 14

	// mostCells bounds a workbook's memory. It counts each row, and each cell up to a row's last
	// filled one. The XML within memoryLimit can fill about a third as many.
	mostCells = 8 << 20

	// largestExtent bounds a sheet's rows times its columns, which is the work of reading it as a table.
	largestExtent = 64 << 20
)

var errSheetTooSparse = worded{fmt.Errorf("the sheet reaches over too many cells: the limit is %d for a workbook's rows, and %d for a sheet's rectangle; "+
	"delete stray cells far from the boards, or save the sheet as CSV", mostCells, largestExtent)}

// filledCells are a sheet's cells without the gaps, which take no memory until the limits have been checked.
type filledCells struct {
	rows        map[int][]value.Value // by number from 1; each value's At is its column from 1
	text        int                   // in bytes
	row, column int                   // of the latest element, since the next may leave out its place
}

func (b *workbook) readSheet(member string) ([][]value.Value, error) {
	filled := filledCells{rows: map[int][]value.Value{}}
	err := b.scan(member, func(decoder *xml.Decoder, element *xml.StartElement) error {
		switch element.Name.Local {
		case "row":
			return filled.startRow(attribute(element, "r"))
		case "c":
			return b.readCell(&filled, decoder, element)
		case "extLst":
			return decoder.Skip() // extensions have elements of the same names
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	height, width, count := filled.measure()
	if count > int64(b.cellRoom) || int64(height)*int64(width) > largestExtent {
		return nil, errSheetTooSparse
	}
	b.cellRoom -= int(count)
	b.textRoom -= filled.text
	sheet := make([][]value.Value, height)
	for number, row := range filled.rows {
		sheet[number-1] = withGaps(row)
		delete(filled.rows, number)
	}
	return sheet, nil
}

func (f *filledCells) startRow(number string) (err error) {
	f.row, f.column = f.row+1, 0
	if number != "" {
		f.row, err = strconv.Atoi(number)
	}
	return err
}

func (b *workbook) readCell(filled *filledCells, decoder *xml.Decoder, element *xml.StartElement) error {
	filled.column++
	name := attribute(element, "r")
	if name != "" {
		filled.column = columnOf(name)
	}
	if filled.row < 1 || filled.row > lastRow || filled.column < 1 || filled.column > lastColumn {
		return fmt.Errorf("the cell %s of row %d is outside the sheet", record.Quote(name), filled.row)
	}
	var stored storedCell
	if err := decoder.DecodeElement(&stored, element); err != nil {
		return err
	}
	cell, err := stored.value(b.shared)
	if err != nil || cell.Kind == value.Null {
		return err
	}
	filled.text += len(cell.Text)
	if filled.text > b.textRoom {
		return errWorkbookTooLarge
	}
	cell.At = filled.column
	filled.rows[filled.row] = append(filled.rows[filled.row], cell)
	return nil
}

// columnOf returns the column, from 1, of a name such as "AB12".
func columnOf(name string) (column int) {
	for _, letter := range name {
		letter |= 0x20
		if letter < 'a' || letter > 'z' || column > lastColumn {
			break
		}
		column = column*26 + int(letter-'a') + 1
	}
	return column
}

// measure returns the sheet's extent, and what it counts against mostCells.
func (f *filledCells) measure() (height, width int, count int64) {
	for number, row := range f.rows {
		length := widthOf(row)
		height, width = max(height, number), max(width, length)
		count += int64(length)
	}
	return height, width, count + int64(height)
}

func widthOf(filled []value.Value) int {
	return slices.MaxFunc(filled, func(a, b value.Value) int { return a.At - b.At }).At
}

func withGaps(filled []value.Value) []value.Value {
	row := make([]value.Value, widthOf(filled))
	for _, cell := range filled {
		index := cell.At - 1
		cell.At = 0
		if row[index].Kind != value.Null {
			cell = value.Value{Kind: value.Unreadable, Text: "the sheet stores two values for this cell"}
		}
		row[index] = cell
	}
	return row
}
