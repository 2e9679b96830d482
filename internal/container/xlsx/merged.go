package xlsx

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// checkMerged refuses a sheet whose merged cells would change its boards. Merged cells are read
// as their first, with empty ones after it. That is right for a title, a note or a group's label,
// but it would add blanks to a grid, or leave the rows that share a board without one.
func checkMerged(sheet [][]value.Value, merged []area) error {
	if len(merged) == 0 {
		return nil
	}
	rows := summarize(sheet, merged)
	for _, a := range merged {
		first := cellAt(sheet, a.left, a.top)
		if first.Kind == value.Null {
			continue
		}
		row := rows[a.top-1]
		spansOtherValues := row.nextFilled <= a.bottom
		addsBlanks := a.right > a.left || !spansOtherValues
		switch {
		case isOneCell(first) && row.isOfGrid() && addsBlanks:
			return decode.Unsupported(fmt.Sprintf("a grid with merged cells (%s)", a), "unmerge them, and give each of the board's cells one cell of the sheet")
		case isMostlyDigits(first) && spansOtherValues:
			return decode.Unsupported(fmt.Sprintf("a board in merged cells (%s) that several rows share", a), "unmerge them, and repeat the board in each row")
		}
	}
	return nil
}

func (a area) String() string {
	first, _ := excelize.CoordinatesToCellName(a.left, a.top) // both were read from such names
	last, _ := excelize.CoordinatesToCellName(a.right, a.bottom)
	return first + ":" + last
}

// rowSummary is what kinds of value a sheet's row has.
type rowSummary struct {
	cells      int // values that can be one cell of a board, and merged cells that are empty
	others     int
	hasBoard   bool
	nextFilled int // the number of the next row that has a value
}

// isOfGrid reports whether the row is mostly cells. A single one may be a title, such as the puzzle's number.
func (r rowSummary) isOfGrid() bool { return !r.hasBoard && r.cells > max(r.others, 1) }

func summarize(sheet [][]value.Value, merged []area) []rowSummary {
	rows := make([]rowSummary, len(sheet))
	nextFilled := excelize.TotalRows + 1
	for i, values := range slices.Backward(sheet) {
		rows[i].nextFilled = nextFilled
		for _, v := range values {
			switch {
			case v.Kind == value.Null:
				continue
			case isOneCell(v):
				rows[i].cells++
			case isMostlyDigits(v):
				rows[i].hasBoard = true
			default:
				rows[i].others++
			}
			nextFilled = i + 1
		}
	}
	for _, a := range merged {
		if a.top <= len(rows) && cellAt(sheet, a.left, a.top).Kind == value.Null {
			rows[a.top-1].cells++
		}
	}
	return rows
}

func isOneCell(v value.Value) bool {
	if v.Kind == value.Number {
		return cells.OfNumber(v.Number) != cells.Foreign
	}
	return len(v.Text) <= utf8.UTFMax && utf8.RuneCountInString(v.Text) == 1
}

// isMostlyDigits reports whether a value looks like a whole board: enough digits and dots, and fewer letters.
func isMostlyDigits(v value.Value) bool {
	const sampled = 256 // enough to tell, and a bound on the work for each merged cell
	digits, letters := 0, 0
	for _, b := range []byte(v.Text[:min(len(v.Text), sampled)]) {
		if cells.IsDigit(b) || b == '.' {
			digits++
		} else if cells.IsLetter(b) {
			letters++
		}
	}
	return v.Kind == value.String && digits >= cells.Smallest && digits > letters
}
