package read

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
)

// jsonLines is the format with a JSON value on each line. Without columns, each is a document by itself.
type jsonLines struct{ columns *table.Columns }

// longestJSONLine bounds the memory that a file without line ends takes.
const longestJSONLine = 256 << 20

// mostSearched is how many rows without a board a table may start with.
const mostSearched = 1000

// readJSONLines chooses the columns by the first line with a board, so that each gets its result at once.
func (r *reader) readJSONLines(at int) {
	r.src.LongestLine = longestJSONLine
	f, top := new(jsonLines), -1
	var rows []value.Value
	for next := at; len(rows) < mostSearched && next-at < documentLimit && r.src.Has(next); {
		var line string
		r.base = next
		line, next = r.src.Line(next)
		row, ok := json.Whole(line)
		if top < 0 && (ok || strings.HasPrefix(line, "{")) {
			top = r.base
		}
		if !ok {
			continue
		}
		rows = append(rows, row)
		if last := []value.Value{row}; r.query.Unmatched(last) == "" {
			c := r.chooseColumns(last)
			// A found file may be a log, in which a line now and then has a board.
			if c != nil && (r.query.IsGiven || len(rows) == 1) && (r.Puzzle != nil || r.tables.IsRow(c, &row) && !c.Puzzle.Branches()) {
				f.columns = c
			}
			if c != nil || r.err != nil || r.tables.Holds(&row) {
				break
			}
		}
	}
	r.Stop(-1, r.tables.Require(rows))
	r.readRows(f, at, max(top, at))
}

func (f *jsonLines) step(r *reader, at int) (next int, isAfterRecord bool) {
	line, next := r.src.Line(at)
	if isComment(line) {
		return r.readComments(at), false
	}
	r.startRow(jsonLayout, at, next)
	r.parser.Reset(line)
	r.base = at
	for row := range r.parser.Values {
		if isAfterRecord = f.columns != nil; isAfterRecord {
			r.tables.Row(f.columns, row)
		} else {
			r.tables.Document(row)
		}
	}
	if failure := r.parser.Err; failure != nil && (f.columns != nil || r.hasRecord || r.holdsBoard(line)) {
		r.startRow(jsonLayout, at, next)
		r.malformed(failure.At, "%s", failure.Message)
	}
	return next, isAfterRecord
}

// canCut reports false after a comment, which may go on.
func (*jsonLines) canCut(_ *reader, _, last string) bool { return !isComment(last) }
