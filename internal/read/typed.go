package read

import (
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// This file reads the rows of binary formats, which never go through text.

// OpenRows returns the input of a binary table or array. A row's number is its line.
func OpenRows(rows value.Rows, format string, o Options) (*Input, error) {
	s, err := o.settings()
	t := &typedRows{rows: rows, format: format}
	return &Input{settings: s, typed: t.read}, err
}

type typedRows struct {
	rows   value.Rows
	format string
	header *table.Header // if the rows have a column for each cell
	table  table.Table
	missed int // rows without a board before the first that has one
}

// read goes on while rows are only counted, since handing a piece over costs more than checking it.
func (t *typedRows) read(r *reader, most int) (err error) {
	const mostCounted = 64 << 10
	for {
		counted := r.out.Passed
		err = t.readSome(r, most)
		if err != nil || r.out.Passed == counted || r.out.Passed >= mostCounted || len(r.out.Records) >= most {
			return err
		}
	}
}

func (t *typedRows) readSome(r *reader, most int) error {
	if t.table.Columns == nil {
		most = surveyedRows
	}
	rows, readErr := t.rows.Read(most)
	r.frame = frame{layout: t.format, inTable: true}
	r.locate = func(int) record.Place { return record.Place{Line: r.lines, Column: 1} }
	if len(rows) > 0 && t.header == nil {
		var names []string
		for _, column := range rows[0].Items {
			names = append(names, column.Key)
		}
		t.header = new(table.NewHeader(names))
	}
	if len(rows) > 0 && t.header.HasCells() {
		rows = slices.Clone(rows)
		for i := range rows {
			rows[i] = t.header.Row(slices.Clone(rows[i].Items))
		}
	}
	if t.table.Columns == nil && len(rows) > 0 {
		if err := t.choose(r, rows); err != nil {
			return err
		}
	}
	for len(rows) > 0 {
		if skipped := r.skipRows(t.table.Columns, rows); skipped > 0 {
			rows = rows[skipped:]
			continue
		}
		r.lines++
		if t.table.Columns == nil {
			t.missed++
		} else if _, err := r.tables.Row(&t.table, &rows[0], &r.query); err != nil {
			return err
		}
		rows = rows[1:]
	}
	if errors.Is(readErr, io.EOF) && r.records == 0 {
		return record.ErrNoBoard
	}
	return readErr
}

// choose fixes the columns if some rows show them, and then reports the rows before as malformed.
func (t *typedRows) choose(r *reader, rows []value.Value) (err error) {
	first := max(slices.IndexFunc(rows, func(row value.Value) bool { return r.scanner.Holds(&row) }), 0)
	if t.table.Columns, err = r.tables.Choose(rows[first:first+1], &r.query, false); err == nil && (t.table.Columns == nil || !t.table.Columns.Several) {
		t.table.Columns, err = r.tables.Choose(rows[first:], &r.query, true)
	}
	if name := r.query.Unmatched(rows...); name != "" && err == nil && (t.table.Columns == nil || !t.table.Columns.Several) {
		return noSuchColumn(name, r.tables.PathsWithBoards(rows), "boards are in")
	}
	r.sure = t.table.Columns != nil
	if r.sure {
		for r.lines = 0; r.lines < t.missed && err == nil; {
			r.lines++
			err = r.malformed(0, "the row has no board")
		}
	}
	return err
}

// OpenSheet returns the input of a workbook's sheet, which may be a table or hold grids.
func OpenSheet(rows [][]value.Value, o Options) (*Input, error) {
	s, err := o.settings()
	sheet := &sheet{rows: rows, width: 1}
	for _, row := range rows {
		sheet.width = max(sheet.width, len(row))
	}
	for i, row := range rows {
		for column := range row {
			row[column].At = i*sheet.width + column
		}
	}
	return &Input{settings: s, typed: sheet.read}, err
}

type sheet struct {
	rows  [][]value.Value
	width int

	isPlanned bool
	table     *fieldsPlan
	tableAt   int
}

func (s *sheet) fields(index, startsBy int) ([]value.Value, int) {
	if index >= len(s.rows) || index*s.width > startsBy {
		return nil, 0
	}
	fields := slices.Clone(s.rows[index])
	for len(fields) < s.width {
		fields = append(fields, value.Value{At: index*s.width + len(fields)})
	}
	return fields, index * s.width
}

func (s *sheet) read(r *reader, most int) (err error) {
	r.locate = func(at int) record.Place { return record.Place{Line: at/s.width + 1, Column: at%s.width + 1} }
	r.scanner.ResetSheet(s.rows, s.width)
	if !s.isPlanned {
		s.isPlanned = true
		s.table, s.tableAt, err = r.planFields(s.fields, len(s.rows)*s.width)
		// A sheet of charts' figures must not pass for damaged boards, so only the first has the benefit of the doubt.
		r.sure = s.table != nil || s.hasBoard(r)
	}
	for r.lines < len(s.rows) && len(r.out.Records) < most && err == nil {
		fields, at := s.fields(r.lines, math.MaxInt)
		written := strings.TrimSpace(strings.Join(table.NamesIn(fields), " "))
		r.frame, r.scanner.Context = frame{start: at, layout: "table"}, r.context
		isAlone := len(slices.DeleteFunc(slices.Clone(fields), func(f value.Value) bool { return f.Kind == value.Null })) == 1
		r.frame.inTable = s.table != nil && at >= s.tableAt && (s.table.header.Names != nil || !isAlone)
		if r.frame.inTable {
			r.lines, err = r.lines+1, r.fieldsRow(s.table, fields, written)
			continue
		}
		f := r.scanner.NextInSheet(at)
		if i := slices.IndexFunc(fields, func(v value.Value) bool { return v.Kind == value.Unreadable }); i >= 0 && f.Kind == text.Prose {
			r.Leave("formulas with no stored value")
		}
		r.lines, err = f.End/s.width, r.textFrame(written, &f)
	}
	switch {
	case err != nil || r.lines < len(s.rows):
		return err
	case r.records == 0 && slices.Contains(r.out.NotChecked, "formulas with no stored value"):
		return errors.New("no board found, but there are formulas with no stored value; open and save the workbook to work them out")
	case r.records == 0:
		return record.ErrNoBoard
	}
	return io.EOF
}

// hasBoard reports whether the sheet has a board beyond doubt, or nothing but one that is damaged.
func (s *sheet) hasBoard(r *reader) bool {
	frames := 0
	for at := 0; at < len(s.rows)*s.width; frames++ {
		f := r.scanner.NextInSheet(at)
		if f.Kind == text.Boards && f.Boards[0].IsSure() {
			return true
		}
		at = f.End
	}
	return frames <= 2
}
