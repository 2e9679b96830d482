package read

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// OpenSheet returns the input of a workbook's sheet. It is read as it would be if saved with tabs between its fields.
func OpenSheet(rows [][]value.Value, o Options) (*Input, error) {
	return open(o, func(r *reader) {
		var text strings.Builder
		var starts []int // of each field
		width := 1
		for _, row := range rows {
			width = max(width, len(row))
		}
		for _, row := range rows {
			for column, field := range slices.Concat(row, make([]value.Value, width-len(row))) {
				if column > 0 {
					text.WriteByte('\t')
				}
				if field.Kind == value.Unreadable {
					r.Leave(record.Note{Kind: record.Formulas})
					field.Text = "F" // a stray letter, so that no board has it for a blank
				}
				if strings.ContainsAny(field.Text, "\t\r\n\"") {
					field.Text = `"` + strings.ReplaceAll(field.Text, `"`, `""`) + `"`
				}
				starts = append(starts, text.Len())
				text.WriteString(field.String())
			}
			text.WriteByte('\n')
		}
		r.src.Reset(text.String(), 0, 0)
		r.isShared, r.locate = false, func(at int) record.Place {
			after, _ := slices.BinarySearch(starts, at+1)
			return record.Place{Line: (after-1)/width + 1, Column: (after-1)%width + 1}
		}
		if !r.readCSV(0, "\t", true) {
			r.readFreeText(0, false)
		}
	})
}
