package read

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
)

// csvTable is the format of a CSV file.
type csvTable struct {
	columns   *table.Columns
	delimiter byte
	width     int // fields in a row
	top       int // the offset of the header, or else of the first row
	header    table.Header
}

// readCSV reads a text as a table with one of some delimiters, and reports whether it is one.
func (r *reader) readCSV(at int, delimiters string, isKnown bool) bool {
	t := new(csvTable)
	if !t.find(r, at, delimiters, isKnown) {
		return false
	}
	// A header may name a column that the first row leaves empty, so more rows are waited for.
	var rows []value.Value
	for next := t.top; (rows == nil || (isKnown || t.header.Names != nil) && len(rows) < value.MostSampled) && r.src.Has(next); {
		var fields []value.Value
		if fields, next = table.SplitCSV(nil, &r.src, next, t.delimiter); !table.IsEmpty(fields) && !t.header.IsRepeatedBy(fields) {
			rows = append(rows, t.header.Row(fields))
		}
	}
	if t.columns = r.chooseColumns(rows); t.columns != nil {
		r.src.LongestLine = text.LongestLine
		r.readRows(t, at, t.top)
	}
	return t.columns != nil || r.err != nil
}

// delimiterOf returns the header's delimiter if a line has that, and else the first of some others that it has.
func (t *csvTable) delimiterOf(line, others string) byte {
	if t.hasSureDelimiter() {
		others = string(t.delimiter) + others
	}
	return others[max(strings.IndexAny(others, line), 0)]
}

// hasSureDelimiter reports false for a header of one name, and for one that may be a title with spaces or a colon.
func (t *csvTable) hasSureDelimiter() bool {
	return t.width > 1 && t.delimiter != ' ' && t.delimiter != ':'
}

// find looks for the first row with a board, and the header above it. It reports whether they make a table.
// Unless the text is known to be one, they must split alike, and a row without a header must be the first.
func (t *csvTable) find(r *reader, at int, delimiters string, isKnown bool) bool {
	for written, gridRows := 0, 0; written < headLines && gridRows < 4 && r.src.Has(at); {
		line, _ := r.src.Line(at)
		start, delimiter := at, t.delimiterOf(line, delimiters)
		var fields []value.Value
		fields, at = table.SplitCSV(nil, &r.src, at, delimiter)
		line = strings.TrimSpace(r.src.Text(start, at))
		if table.IsEmpty(fields) || isComment(line) && line != fence {
			continue
		}
		written++
		isNamed, isAlike := t.namesBoards(), len(fields) == t.width && (t.width == 1 || delimiter == t.delimiter)
		if row := t.header.Row(slices.Clone(fields)); isNamed && isAlike && isKnown || len(line) >= cells.Smallest && r.tables.Holds(&row) {
			if !isAlike && !(isNamed && t.width > 1) {
				*t, isNamed = csvTable{delimiter: delimiter, width: len(fields), top: start}, false
			}
			// A board beside words may be a sentence with a comma.
			isWords := func(f value.Value) bool { return f.Kind != value.Number && !r.tables.IsBareBoard(f) }
			switch isMarkdown := line[0] == '|'; {
			case isKnown || isMarkdown:
				return !isMarkdown || r.needsTable()
			case t.header.Names == nil:
				return t.width > 1 && written == 1 && slices.ContainsFunc(fields, r.tables.IsBareBoard) && !slices.ContainsFunc(fields, isWords)
			}
			return t.header.Names[t.width-1] != "" && (isNamed && (isAlike || len(fields) > 1) || t.width > 1 && written == 2 && slices.ContainsFunc(fields, r.tables.IsBareBoard))
		}
		var names []string
		hasLetters := strings.ContainsFunc(line, unicode.IsLetter)
		areNames := hasLetters
		for _, field := range fields {
			names, areNames = append(names, field.Text), areNames && table.IsName(field)
		}
		switch header := table.NewHeader(names); {
		case !isKnown && !isNamed && (strings.HasPrefix(line, fence) || r.holdsBoard(line)):
			return false
		case (areNames || header.HasCells() && !r.holdsBoard(line)) && (!isNamed || len(fields) > t.width || len(fields) > 1 && !t.hasSureDelimiter()):
			*t = csvTable{delimiter: delimiter, width: len(fields), top: start, header: header}
		case !isKnown && !isNamed && !hasLetters:
			gridRows++
		}
	}
	return false
}

func (t *csvTable) namesBoards() bool {
	return t.header.HasCells() || slices.ContainsFunc(t.header.Names, table.IsColumnName)
}

func (t *csvTable) step(r *reader, at int) (next int, isAfterRecord bool) {
	r.fields, next = table.SplitCSV(r.fields[:0], &r.src, at, t.delimiter)
	line, isAnswerList := strings.TrimSpace(r.src.Text(at, next)), r.Puzzle != nil && t.width == 1
	switch r.startRow("table", at, next); {
	case isComment(line) && !isAnswerList:
		return r.readComments(at), false
	case t.header.IsRepeatedBy(r.fields):
		r.fast.records++ // so that no template takes a row for it
	case line == "" && isAnswerList:
		r.emptyAnswer(at)
	case !table.IsEmpty(r.fields) || line == `""`:
		r.tables.Row(t.columns, new(t.header.Row(r.fields)))
		return next, true
	}
	return next, false
}

// canCut reports false if any line has an odd number of quotes, since its row may take several.
func (t *csvTable) canCut(_ *reader, text, last string) bool {
	if strings.Contains(text, `"`) {
		for line := range strings.Lines(text) {
			if strings.Count(line, `"`)%2 == 1 {
				return false
			}
		}
	}
	return !isComment(last)
}
