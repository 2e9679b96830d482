package read

import (
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/record"
)

// dropping is how far a reader has come through a record that is too long to hold.
type dropping struct {
	line, value bool // which of the two is being dropped
	nested      bool // the value is an item, so a line end does not end it

	depth             int
	inString, escaped bool
}

// dropLine reports a line that is too long, and drops it from an offset on.
func (r *reader) dropLine(at, from int) (end int, err error) {
	r.drop = dropping{line: true}
	if r.frame.layout == "" {
		r.frame.layout = "lines"
	}
	return from, r.malformed(at, "the line is longer than 1 MiB, the limit for one record")
}

// dropRest passes over as much of the record as there is text for.
func (r *reader) dropRest(at int) (end int) {
	d := &r.drop
	r.frame.kind = record.Listed
	for end = at; end < len(r.text); end++ {
		b := r.text[end]
		if b == '\r' && end+1 == len(r.text) && !r.final {
			break // an LF may follow
		}
		closes := false
		switch {
		case b == '\n' || b == '\r' && (end+1 == len(r.text) || r.text[end+1] != '\n'):
			closes = d.line || d.inString || !d.nested && r.rows.Columns != nil
		case d.line:
		case d.escaped:
			d.escaped = false
		case d.inString && b == '\\':
			d.escaped = true
		case b == '"':
			d.inString = !d.inString
			closes = !d.inString && d.depth == 0
		case d.inString:
		case json.IsOpener(b):
			d.depth++
		case json.IsCloser(b):
			d.depth--
			closes = d.depth <= 0
		case b == ',':
			closes = d.depth == 0
		}
		if closes {
			*d = dropping{}
			return end + 1
		}
	}
	if end == at {
		return needMore
	}
	return end
}
