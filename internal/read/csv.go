package read

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
)

const tableLayout = "table"

// csvTable is the format of a CSV file.
type csvTable struct {
	rowFormat
	delimiter byte
	width     int // fields in a row
	top       int // the offset of the header, or else of the first row
	header    table.Header
}

// readCSV reads a text as a table with the delimiter that makes the widest, and reports whether one made any.
func (r *reader) readCSV(at int, delimiters string, isKnown bool) bool {
	var best *csvTable
	seen := at
	for i, delimiter := range []byte(delimiters) {
		t := &csvTable{delimiter: delimiter}
		if (i == 0 || strings.IndexByte(r.src.Text(at, seen), delimiter) >= 0) && t.find(r, at, &seen, isKnown) &&
			(best == nil || t.width > 1 && (best.width == 1 || best.header.Names == nil && t.header.Names != nil)) {
			best = t
		}
	}
	if best == nil {
		return false
	}
	next, fields := best.top, []value.Value(nil)
	best.columns, _ = r.chooseColumns(func() *value.Value {
		for r.src.Has(next) {
			if fields, next = table.SplitCSV(nil, &r.src, next, best.delimiter); !table.IsEmpty(fields) && !best.header.IsRepeatedBy(fields) {
				return new(best.header.Row(fields))
			}
		}
		return nil
	}, isKnown || best.header.Names != nil)
	if best.columns != nil {
		best.layout, r.src.LongestLine = tableLayout, text.LongestLine
		r.readRows(best, at, best.top)
	}
	return best.columns != nil || r.err != nil
}

// find looks for the first row with a board, and the header above it. It reports whether they make a table.
// Unless the text is known to be one, they must split alike, and a row without a header must be the first.
func (t *csvTable) find(r *reader, at int, seen *int, isKnown bool) bool {
	for written, gridRows := 0, 0; written < headLines && gridRows < 4 && r.src.Has(at); {
		start, fields := at, []value.Value(nil)
		fields, at = table.SplitCSV(nil, &r.src, at, t.delimiter)
		line := strings.TrimSpace(r.src.Text(start, at))
		if *seen = max(*seen, at); table.IsEmpty(fields) || isComment(line) {
			continue
		}
		written++
		areNames := !slices.ContainsFunc(fields, func(f value.Value) bool { return !table.IsName(f) })
		if row := t.header.Row(slices.Clone(fields)); len(line) >= 16 && r.tables.Holds(&row) || t.namesBoards() && len(fields) == t.width && isKnown {
			if t.width != len(fields) && !(t.namesBoards() && t.width > 1) {
				t.header, t.width, t.top = table.Header{}, len(fields), start
			}
			switch isMarkdown := line[0] == '|'; {
			case isKnown:
				return !isMarkdown || r.needsTable()
			case t.width == 1:
				return t.header.Names != nil && table.IsColumnName(t.header.Names[0])
			case isMarkdown || t.namesBoards():
				return !isMarkdown && t.header.Names[t.width-1] != ""
			}
			// A board beside words may be a sentence with a comma.
			isWords := func(f value.Value) bool { return f.Kind != value.Number && !r.tables.IsBareBoard(f) }
			return slices.ContainsFunc(fields, r.tables.IsBareBoard) && (t.header.Names != nil && written == 2 || written == 1 && !slices.ContainsFunc(fields, isWords))
		}
		var names []string
		for _, field := range fields {
			names = append(names, field.Text)
		}
		if header := table.NewHeader(names); (areNames && strings.ToUpper(line) != strings.ToLower(line) || header.HasCells() && !r.holdsBoard(line)) && (!t.namesBoards() || len(fields) > t.width) {
			t.header, t.width, t.top = header, len(fields), start
		} else if !isKnown && !t.namesBoards() && len(fields) != t.width && strings.ToUpper(line) == strings.ToLower(line) {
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
	r.row = t.header.Row(r.fields)
	// A row with a board in the puzzles' column is never a comment.
	if puzzle := t.columns.Pairs[0].Puzzle.Find(&r.row); isComment(line) && !isAnswerList && (puzzle == nil || t.width == 1 || !r.tables.Holds(puzzle)) {
		return r.addComment(at, next), false
	}
	switch r.startRow(at, next); {
	case t.header.IsRepeatedBy(r.fields):
	case line == "" && isAnswerList:
		r.emptyAnswer(at)
	case !table.IsEmpty(r.fields) || line == `""`:
		r.tables.Row(t.columns, &r.row, &r.query)
		return next, true
	}
	return next, false
}

// cut ends a piece before any line with an odd number of quotes, whose row may take several.
func (t *csvTable) cut(r *reader, text string) int {
	for rest := text; strings.Contains(rest, `"`); {
		line, after, _ := strings.Cut(rest, "\n")
		if strings.Count(line, `"`)%2 == 1 {
			return t.rowFormat.cut(r, text[:len(text)-len(rest)])
		}
		rest = after
	}
	return t.rowFormat.cut(r, text)
}
