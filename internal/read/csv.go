package read

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// fieldsPlan is how the rows of a CSV or a sheet are read.
type fieldsPlan struct {
	delimiter byte
	width     int  // fields in the first row with a board
	markdown  bool // every row starts with a bar, and the table ends with them
	header    table.Header
	columns   *table.Columns
}

func (r *reader) nextCSVRow(at int) (end int, err error) {
	p := r.plan.csv
	r.frame.layout, r.frame.inTable = "table", true
	r.fields, end = table.SplitCSV(r.fields[:0], r.text, at, p.delimiter, r.final)
	if end < 0 {
		if r.scanner.IsTooLong(at) {
			return r.dropLine(at, at+record.Limit/2)
		}
		return needMore, nil
	}
	written := strings.TrimSpace(r.text[at:end])
	if strings.HasPrefix(written, "```") || p.markdown && written != "" && written[0] != '|' {
		r.inCSV, r.frame.inTable = false, false
		return r.nextInText(at)
	}
	if r.isOutsideTable(p, at, written) {
		r.frame.inTable = false
		return r.nextInText(at)
	}
	return end, r.fieldsRow(p, r.fields, written)
}

// isOutsideTable reports whether a line without a delimiter is the start of a grid or, where there is no header, text between the rows.
func (r *reader) isOutsideTable(p *fieldsPlan, at int, written string) bool {
	hasHeader := p.header.Names != nil
	if len(r.fields) != 1 || written == "" || hasHeader && p.width > 1 || len(r.scanner.BoardsIn(&r.fields[0]).Boards) > 0 {
		return false
	}
	switch f := r.scanner.Next(at); f.Kind {
	case text.NeedMore, text.Brackets:
		return true
	case text.Boards:
		return f.Boards[0].Whole()
	}
	return !hasHeader && !isSheetError(written) && strings.Trim(written, "0123456789.") != ""
}

// fieldsRow reads a row of a CSV or a sheet.
func (r *reader) fieldsRow(p *fieldsPlan, fields []value.Value, written string) error {
	if p.header.IsRepeatedBy(fields) {
		r.frame.kind = record.Header
		if text.NamesRules(written) {
			r.Leave(text.Rules)
		}
		return nil
	}
	isRule := p.markdown && strings.Trim(written, "|-: ") == ""
	if isRule || table.IsEmpty(fields) && !(r.Puzzle != nil && p.width == 1) {
		return nil
	}
	row := p.header.Row(fields)
	isAnswerLine := r.Puzzle != nil && p.width == 1 && r.records > 0
	if text.IsComment(written) && !isSheetError(written) && !isAnswerLine || p.width == 1 && table.IsHeading(written) {
		puzzle := p.columns.Puzzle.Find(&row)
		if puzzle == nil || !r.scanner.Holds(puzzle) || p.width == 1 && strings.HasPrefix(written, "# ") {
			if r.scanner.Holds(&row) {
				r.Leave(text.Commented)
			}
			r.skip(written)
			return nil
		}
	}
	if written == "" && r.locate == nil {
		return r.malformed(r.frame.start, emptyLine)
	}
	r.fast.noteRow(&row)
	_, err := r.tables.Row(&table.Table{Columns: p.columns}, &row, &r.query)
	return err
}

func isSheetError(written string) bool {
	return slices.ContainsFunc([]string{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!", "####"},
		func(mark string) bool {
			return strings.HasPrefix(written, mark) && (mark != "####" || !strings.Contains(written, " "))
		})
}
