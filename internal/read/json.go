package read

import (
	"regexp"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

const jsonLayout = "JSON"

// jsonLimit bounds the memory that a JSON document takes.
const jsonLimit = 1<<31 - 1

const whiteSpace = " \t\r\n"

// firstTokens returns the first line that is neither empty nor a comment, and the text from there without
// white space. That is enough to show what a bracket at its start opens.
func (r *reader) firstTokens(at int) (first, tokens string, next int) {
	for lines := 0; lines < headLines && strings.Trim(tokens, "[{") == "" && r.src.Has(at); lines++ {
		var line string
		if line, at = r.src.Line(at); tokens == "" {
			first = line
		}
		if !isComment(line) {
			tokens += strings.Join(strings.Fields(line[:min(len(line), 256)]), "")
		}
	}
	return first, tokens, at
}

func (r *reader) startsWithObject(at int) bool {
	_, tokens, _ := r.firstTokens(at)
	return strings.HasPrefix(tokens, `{"`)
}

// startOfJSON matches the first tokens of an object, or of a list of objects or boards.
// One board, and lists as other languages write them, are free text.
var startOfJSON = regexp.MustCompile(
	`^\[*\{".*":` + // an object, or a list of them
		`|^\[+"[^"]{16}` + // boards as strings
		`|^\[\[\["` + // boards as rows of strings
		`|^\[\[\[([\dnul]+,)+([\dnul]+\]|$)`) // boards as rows of numbers

// readJSON reads JSON Lines if the first value ends with its line, and else one document or several.
func (r *reader) readJSON(first string, at int) {
	isLines := false
	r.parser.Reset(first)
	for v := range r.parser.Values {
		if isLines = v.Long == nil && !isNotebook(v); !isLines {
			break
		}
	}
	if isLines && r.parser.Err == nil {
		r.readJSONLines(at)
		return
	}
	at = r.readComments(at)
	r.layout, r.base = jsonLayout, at
	text, ok := r.whole(at, jsonLayout, jsonLimit)
	if !ok {
		return
	}
	r.parser.Reset(text)
	for root := range r.parser.Values {
		if r.readRoot(root); r.err != nil {
			return
		}
	}
	if failure := r.parser.Err; failure != nil {
		r.stopUnparsed(text, failure.At, &record.Problem{Message: failure.Message})
	}
}

// Unit sets the span of the next records: an item of a JSON list with its commas, or a value with the rest of its last line.
func (r *reader) Unit(v *value.Value, isItem bool) {
	if !r.Spans || r.layout != jsonLayout {
		return
	}
	if r.span = nil; v == nil {
		return
	}
	start, end := r.base+v.At, r.base+r.parser.End(v)
	if v.Kind == value.String {
		start--
	}
	forth := func(at int) int { return r.src.End() - len(strings.TrimLeft(r.src.From(at), whiteSpace)) }
	r.span = record.NewSpan(start, end)
	if !isItem {
		if rest, next := r.src.Line(end); strings.TrimSpace(rest) == "" {
			r.span.End = next
		}
		return
	}
	if comma := len(strings.TrimRight(r.src.Text(r.base, start), whiteSpace)) + r.base - 1; r.src.From(comma)[0] == ',' {
		r.span.Before = record.Range{Start: comma, End: start}
	}
	if comma := forth(end); strings.HasPrefix(r.src.From(comma), ",") {
		r.span.After = record.Range{Start: comma, End: forth(comma + 1)}
	} else if !strings.HasPrefix(r.src.From(comma), "]") {
		r.span = nil
	}
}
