package read

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

const jsonLayout = "JSON"

// jsonLimit bounds the memory that a JSON document takes.
const jsonLimit = 1<<31 - 1

const whiteSpace = " \t\r\n"

// firstTokens returns the first line that is neither empty nor a comment, and the text from there without
// white space. That is enough to show what a bracket at its start opens.
func (r *reader) firstTokens(at int) (first, tokens string) {
	for lines := 0; lines < headLines && strings.Trim(tokens, "[{") == "" && r.src.Has(at); lines++ {
		var line string
		if line, at = r.src.Line(at); tokens == "" {
			first = line
		}
		if !isComment(line) {
			tokens += strings.Join(strings.Fields(line[:min(len(line), 256)]), "")
		}
	}
	return first, tokens
}

// startsAsJSON reports whether a text starts with an object, or with a list of objects or boards.
// One board, and lists as other languages write them, are free text.
func startsAsJSON(tokens string) bool {
	item := strings.TrimLeft(tokens, "[")
	text, isString := strings.CutPrefix(item, `"`)
	switch depth := len(tokens) - len(item); {
	case strings.HasPrefix(item, `{"`):
		return strings.Contains(item, `":`)
	case depth == 3:
		return isString || strings.Contains(item, ",") && strings.Trim(item, "0123456789nul,[]") == "" && !strings.Contains(item, ",,")
	default:
		return depth > 0 && isString && strings.IndexByte(text+`"`, '"') >= cells.Smallest
	}
}

// readJSON reads JSON Lines if the first value ends with its line, and else one document or several.
func (r *reader) readJSON(first string, at int) {
	values := 0
	r.parser.Reset(first)
	for v := range r.parser.Values {
		values++
		if v.Long != nil || isNotebook(v) {
			values = 0
			break
		}
	}
	if values > 0 && r.parser.Err == nil {
		r.readJSONLines(at)
		return
	}
	r.layout, r.base = jsonLayout, at
	text, ok := r.whole(at, jsonLayout, jsonLimit)
	if !ok {
		return
	}
	r.parser.Reset(text)
	for root := range r.parser.Values {
		if !r.hasRecord && r.Stop(-1, r.tables.Require([]value.Value{*root}, &r.query)) {
			return
		} else if isNotebook(root) {
			r.readNotebook(root)
		} else {
			r.tables.Document(root, &r.query)
		}
	}
	if r.parser.HasComments {
		r.readCommentsIn(text, "//", "/*", "#")
	}
	if failure := r.parser.Err; failure != nil {
		r.stopUnparsed(text, failure.At, &record.Problem{Message: failure.Message})
	}
}

// Unit sets the span of the next records: an item of a JSON list with its commas, or a value with the rest of its lines.
func (r *reader) Unit(v *value.Value, isItem bool) {
	if !r.Spans || r.layout == tableLayout {
		return
	}
	if r.span = nil; v == nil || r.layout != jsonLayout || isItem && r.parser.HasComments {
		return
	}
	start, end := r.base+v.At, r.base+r.parser.End(v)
	if v.Kind == value.String {
		start--
	}
	before, after := r.src.Text(r.base, start), r.src.From(end)
	skip := func(text, space string) int { return r.src.End() - len(strings.TrimLeft(text, space)) }
	r.span = &record.Span{Range: record.Range{Start: start, End: end}}
	if !isItem {
		r.span.Start = r.base + len(strings.TrimRight(before, " \t"))
		if rest, next := r.src.Line(end); strings.TrimSpace(rest) == "" {
			r.span.End = next
		}
		return
	}
	if before = strings.TrimRight(before, whiteSpace); strings.HasSuffix(before, ",") {
		r.span.Before = record.Range{Start: r.base + len(before) - 1, End: start}
	}
	switch comma := skip(after, whiteSpace); {
	case strings.HasPrefix(r.src.From(comma), ","):
		r.span.After = record.Range{Start: comma, End: skip(r.src.From(comma+1), whiteSpace)}
	case !strings.HasPrefix(r.src.From(comma), "]"):
		r.span = nil
	}
}
