package read

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
)

// jsonLines is the format with a JSON value on each line. Without columns, each is a document by itself.
type jsonLines struct{ rowFormat }

// longestJSONLine bounds the memory that a file without line ends takes.
const longestJSONLine = 256 << 20

// readJSONLines chooses the columns by the first line with a board, so that each gets its result at once.
func (r *reader) readJSONLines(at int) {
	r.src.LongestLine = longestJSONLine
	f, top, next, rows := &jsonLines{rowFormat{layout: jsonLayout}}, -1, at, 0
	c, first := r.chooseColumns(func() *value.Value {
		for r.src.Has(next) && next-at < documentLimit {
			var line string
			r.base = next
			line, next = r.src.Line(next)
			row, ok := json.Whole(line)
			if top < 0 && (ok || strings.HasPrefix(line, "{")) {
				top = r.base
			}
			if ok {
				rows++
				return &row
			}
		}
		return nil
	}, false)
	// A found file may be a log, in which a line now and then has a board.
	if c != nil && r.tables.IsRow(c, first, &r.query) && !c.Pairs[0].Puzzle.Branches() || c != nil && r.Puzzle != nil {
		if r.query.IsGiven || rows == 1 {
			f.columns = c
		}
	}
	r.base = 0
	r.readRows(f, at, max(top, at))
}

func (f *jsonLines) step(r *reader, at int) (next int, isAfterRecord bool) {
	line, next := r.src.Line(at)
	if isComment(line) {
		return r.addComment(at, next), false
	}
	r.startRow(at, next)
	r.parser.Reset(line)
	r.base = at
	for row := range r.parser.Values {
		if isAfterRecord = f.columns != nil; isAfterRecord {
			r.tables.Row(f.columns, row, &r.query)
		} else {
			r.tables.Document(row, &r.query)
		}
	}
	if failure := r.parser.Err; failure != nil && (f.columns != nil || r.hasRecord || r.holdsBoard(line)) {
		r.startRow(at, next)
		r.malformed(failure.At, "%s", failure.Message)
	}
	if r.parser.HasComments {
		r.readCommentsIn(line, "//", "/*", "#")
	}
	r.base = 0
	return next, isAfterRecord
}
