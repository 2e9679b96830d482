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
	if r.fields, end = table.SplitCSV(r.fields[:0], r.text, at, p.delimiter, r.final); end < 0 {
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
	if len(r.fields) == 1 && written != "" && (p.header.Names == nil || p.width == 1) && len(r.scanner.BoardsIn(&r.fields[0]).Boards) == 0 {
		// A line without a delimiter may be the start of a grid and, where there is no header, text between the rows.
		f := r.scanner.Next(at)
		if f.Kind == text.NeedMore || f.Kind == text.Boards && f.Boards[0].Whole() || f.Kind == text.Brackets || p.header.Names == nil && f.Kind != text.Boards && !isSheetError(written) && strings.Trim(written, "0123456789.") != "" {
			r.frame.inTable = false
			return r.nextInText(at)
		}
	}
	return end, r.fieldsRow(p, r.fields, written)
}

// fieldsRow reads a row of a CSV or a sheet.
func (r *reader) fieldsRow(p *fieldsPlan, fields []value.Value, written string) error {
	if p.header.IsRepeatedBy(fields) {
		if r.frame.kind = record.Header; text.NamesRules(written) {
			r.Leave(text.Rules)
		}
		return nil
	}
	if table.IsEmpty(fields) && !(r.Puzzle != nil && p.width == 1) {
		return nil
	}
	row := p.header.Row(fields)
	isAnswerLine := r.Puzzle != nil && p.width == 1 && r.records > 0
	if text.IsComment(written) && !isSheetError(written) && !isAnswerLine || p.width == 1 && table.IsHeading(written) {
		if puzzle := p.columns.Puzzle.Find(&row); puzzle == nil || !r.scanner.Holds(puzzle) || p.width == 1 && strings.HasPrefix(written, "# ") {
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
		if row := cellHeader.Row(slices.Clone(fields)); cellHeader.HasCells() && slices.ContainsFunc(row.Items, func(v value.Value) bool {
			board := r.scanner.Array(&v)
			return board.Evidence == cells.Strong && board.Whole() && (board.Size() > 4 || board.Typical)
		}) {
			p = &fieldsPlan{header: cellHeader, width: len(fields)}
			return p, cellsAt, r.chooseFields(p, rows, first)
		}
		// Under a header of several columns, a board on a line of its own is a broken row.
		if column := slices.IndexFunc(fields, r.isBoardField); column >= 0 && (!named || len(fields) > 1) {
			if p, start = r.tableAround(rows, first, column); p != nil {
				return p, start, r.chooseFields(p, rows, first)
			}
		}
		if first < tallestHeader && at <= firstBoard {
			if header := table.NewHeader(table.NamesIn(fields)); header.HasCells() && !cellHeader.HasCells() && (len(fields) > 20 || fields[len(fields)/2].Kind == value.String) {
				cellHeader, cellsAt, named = header, at, true
			}
			if named = named || isPlainHeader(fields); named {
				startsBy = max(firstBoard, record.Limit)
			}
		}
	}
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
		if score > 0 && score >= best && (score > 1 || above) && (!unlike || isPlainHeader(row) || score >= 8) {
			p.header, best, start = table.NewHeader(table.NamesIn(row)), score, at
			if score > 1 {
				break
			}
		}
		isRow := len(row) == len(fields) && len(row) > 1 && !strings.HasPrefix(row[0].Text, "sep=") && !table.IsEmpty(row)
		if above = above && (isRow || table.IsEmpty(row)); above && isRow && best == 0 {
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
	if best > 1 || best > 0 && !hasCode || r.Kind == CSV || r.namesColumns() && len(fields) > 1 || written > 1 && !slices.ContainsFunc(fields, isProse) {
		return p, start
	}
	return nil, 0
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
