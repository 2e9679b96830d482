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
		var sheet joined
		width := 1
		for _, row := range rows {
			width = max(width, len(row))
		}
		for _, row := range rows {
			for _, field := range slices.Concat(row, make([]value.Value, width-len(row))) {
				text := field.String()
				if field.Kind == value.Unreadable {
					r.Leave(record.Formulas, "")
					text = "F" // a stray letter, so that no board has it for a blank
				} else if strings.ContainsAny(text, "\t\r\n\"") {
					text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
				}
				sheet.add(value.OfText(text+"\t", len(sheet.starts)))
			}
			sheet.text[len(sheet.text)-1] = '\n'
		}
		r.src.Reset(string(sheet.text), 0, 0)
		r.isShared, r.locate = false, func(at int) record.Place {
			field, _ := sheet.find(at)
			return record.Place{Line: field/width + 1, Column: field%width + 1}
		}
		if !r.readCSV(0, "\t", true) {
			r.readFreeText(0, false)
		}
	})
}
