package read

import (
	"math"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// This file finds where a CSV's or a sheet's table starts, and its header and delimiter.

// planCSV takes the delimiter that shows the earliest table, and reports whether it ran out of text.
func (r *reader) planCSV(p *plan, final bool, firstBoard int) (starved bool, err error) {
	delimiters := ",;\t|"
	if r.needsTable() {
		delimiters += ": "
	}
	for _, delimiter := range []byte(delimiters) {
		var starts []int
		next := 0
		rows := func(index, startsBy int) (fields []value.Value, start int) {
			if index < len(starts) {
				fields, _ = table.SplitCSV(nil, r.text, starts[index], delimiter, final)
				return fields, starts[index]
			}
			start = next
			if start > startsBy {
				return nil, 0
			}
			fields, next = table.SplitCSV(nil, r.text, start, delimiter, final)
			if next < 0 || start == len(r.text) {
				next, starved = start, starved || !final
				return nil, 0
			}
			starts = append(starts, start)
			return fields, start
		}
		found, start, foundErr := r.planFields(rows, firstBoard)
		isBetter := found != nil && (p.csv == nil || found.width > 1 && (p.csv.width == 1 || p.csv.header.Names == nil && found.header.Names != nil))
		if isBetter {
			found.delimiter, found.markdown = delimiter, delimiter == '|' && strings.HasPrefix(strings.TrimLeft(r.text[start:], " "), "|")
			p.csv, p.rows, p.start, err = found, sequence{}, int64(start), foundErr
		}
	}
	return starved, err
}

// fieldRows returns a row's fields and where it starts, or nil if there is none that starts by a position.
type fieldRows func(index, startsBy int) (fields []value.Value, start int)

const (
	// tallestHeader is the lines from which on no header is looked for.
	tallestHeader = 64
	// surveyedRows choose the columns where the first row leaves them open.
	surveyedRows = 100
)

// planFields looks for a table. Its first row with a board must start by the given
// position, where free text has its first, unless a header that names boards stands before that.
func (r *reader) planFields(rows fieldRows, firstBoard int) (p *fieldsPlan, start int, err error) {
	var cellHeader table.Header
	named, cellsAt, startsBy := false, 0, firstBoard
	for first := 0; ; first++ {
		fields, at := rows(first, startsBy)
		if fields == nil {
			return nil, 0, nil
		}
		if cellHeader.HasCells() && slices.ContainsFunc(cellHeader.Row(slices.Clone(fields)).Items, r.isRunOfCells) {
			p = &fieldsPlan{header: cellHeader, width: len(fields)}
			return p, cellsAt, r.chooseFields(p, rows, first)
		}
		// Under a header of several columns, a board on a line of its own is a broken row.
		if column := slices.IndexFunc(fields, r.isBoardField); column >= 0 && (!named || len(fields) > 1) {
			p, start = r.tableAround(rows, first, column)
			if p != nil {
				return p, start, r.chooseFields(p, rows, first)
			}
		}
		if first < tallestHeader && at <= firstBoard {
			const widestGrid = 20 // a narrower row of numbers may be a grid's own
			header := table.NewHeader(table.NamesIn(fields))
			if header.HasCells() && !cellHeader.HasCells() && !r.hasBoards(fields) && (len(fields) > widestGrid || fields[len(fields)/2].Kind == value.String) {
				cellHeader, cellsAt, named = header, at, true
			}
			named = named || isPlainHeader(fields)
			if named {
				startsBy = max(firstBoard, record.Limit)
			}
		}
	}
}

// hasBoards reports whether a row, read as a line of text, has a board or nearly one, and so is no header.
func (r *reader) hasBoards(fields []value.Value) bool {
	line := value.Value{Kind: value.String, Text: strings.Join(table.NamesIn(fields), ",")}
	return r.scanner.HoldsSure(&line)
}

// isRunOfCells reports whether adjacent columns, gathered into a list, are a board beyond doubt.
func (r *reader) isRunOfCells(run value.Value) bool {
	board := r.scanner.Array(&run)
	return board.IsSure() && board.Whole() && (board.Size() > 4 || board.Typical)
}

// isBoardField reports whether a field is a board, or is quoted and has one among prose.
func (r *reader) isBoardField(field value.Value) bool {
	content := r.scanner.BoardsIn(&field)
	return slices.ContainsFunc(content.Boards, func(f cells.Found) bool {
		return f.IsSure() || f.Typical && f.Cells >= cells.Half && !content.Prose || f.Whole() && r.namesColumns()
	}) && (!content.Prose || r.isQuoted(&field))
}

func (r *reader) isQuoted(field *value.Value) bool {
	return r.locate != nil || field.At > 0 && r.text[field.At-1] == '"'
}

// isPlainHeader reports whether a row is several single words, one of which names puzzles.
func isPlainHeader(fields []value.Value) bool {
	names := table.NamesIn(fields)
	return len(names) > 1 && slices.ContainsFunc(names, table.NamesPuzzles) &&
		!slices.ContainsFunc(names, func(name string) bool { return strings.ContainsAny(name, " \t([{}])=:\"") })
}

// tableAround returns the table that a row with a board belongs to, if the rows around it make one.
func (r *reader) tableAround(rows fieldRows, first, column int) (p *fieldsPlan, start int) {
	fields, start := rows(first, math.MaxInt)
	p = &fieldsPlan{width: len(fields)}
	if text.IsComment(fields[0].Text) && column == 0 {
		return nil, 0
	}
	best, unlike, above := 0, false, true
	for i := first - 1; i >= 0; i-- {
		row, at := rows(i, math.MaxInt)
		score := table.HeaderScore(row, fields, column, &r.query)
		if score > 0 && r.hasBoards(row) {
			return nil, 0
		}
		if score > 0 && score >= best && (score > 1 || above) && (!unlike || isPlainHeader(row) || score >= 8) {
			p.header, best, start = table.NewHeader(table.NamesIn(row)), score, at
			if score > 1 {
				break
			}
		}
		isRow := len(row) == len(fields) && len(row) > 1 && !strings.HasPrefix(row[0].Text, "sep=") && !table.IsEmpty(row)
		above = above && (isRow || table.IsEmpty(row))
		if above && isRow && best == 0 {
			start = at // a first row that has lost its board
		}
		unlike = unlike || len(row) == 1 && !table.IsEmpty(row) && !text.IsComment(row[0].Text) && (len(fields) > 1 || i < first-surveyedRows)
	}
	isProse := func(f value.Value) bool {
		return !r.isBoardField(f) && strings.ContainsAny(f.Text, " ([{}])<>=\"") || r.scanner.BoardsIn(&f).Prose || strings.ContainsAny(f.Text, "[{(=<") && !r.isQuoted(&f)
	}
	written := len(slices.DeleteFunc(slices.Clone(fields), func(f value.Value) bool { return f.Kind == value.Null }))
	hasCode := slices.ContainsFunc(fields, func(f value.Value) bool {
		return !r.isQuoted(&f) && strings.ContainsAny(f.Text, "([{=\"") && !r.isBoardField(f)
	})
	hasHeader := best > 1 || best > 0 && !hasCode
	isAskedFor := r.Kind == CSV || r.needsTable() && len(fields) > 1
	if hasHeader || isAskedFor || written > 1 && (!slices.ContainsFunc(fields, isProse) || !hasCode && r.hasPairBelow(rows, first, len(fields))) {
		return p, start
	}
	return nil, 0
}

// hasPairBelow reports whether one of the rows after the first has two boards, so that the first's prose is a failed answer.
func (r *reader) hasPairBelow(rows fieldRows, first, width int) bool {
	for i := first + 1; i <= first+surveyedRows; i++ {
		fields, _ := rows(i, math.MaxInt)
		if len(fields) != width {
			return false
		}
		if len(slices.DeleteFunc(fields, func(f value.Value) bool { return !r.isBoardField(f) })) > 1 {
			return true
		}
	}
	return false
}

// chooseFields chooses a table's columns by its first row with a board, and by more rows only if that leaves them open.
func (r *reader) chooseFields(p *fieldsPlan, rows fieldRows, first int) (err error) {
	var sample []value.Value
	for _, count := range []int{1, surveyedRows} {
		for i := first + len(sample); len(sample) < count; i++ {
			fields, _ := rows(i, math.MaxInt)
			if fields == nil {
				break
			}
			if p.header.IsRepeatedBy(fields) || text.IsComment(fields[0].Text) && len(sample) > 0 {
				fields = fields[:0]
			}
			sample = append(sample, p.header.Row(slices.Clone(fields)))
		}
		if p.columns, err = r.tables.Choose(sample, &r.query, true); err != nil || p.columns != nil && !p.columns.Open {
			break
		}
	}
	if name := r.query.Unmatched(append(sample, p.header.Row(make([]value.Value, len(p.header.Names))))...); name != "" && err == nil {
		return noSuchColumn(name, table.ColumnNames(&sample[0]), "only")
	}
	return err
}
