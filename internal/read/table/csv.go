package table

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/source"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// SplitCSV appends the fields of the row at an offset, and returns the offset after it.
//
// It follows RFC 4180, and also allows spaces around a field and a quote inside an
// unquoted one. A quote that does not close at the end of a field is an ordinary
// character, so that one stray quote cannot swallow the rows after it.
func SplitCSV(fields []value.Value, text *source.Source, at int, delimiter byte) (_ []value.Value, next int) {
	line, next := text.Line(at)
	for hasMore := true; hasMore; {
		rest := strings.TrimLeft(line, " ")
		at += len(line) - len(rest)
		field, end, closing := value.Value{At: at, Verbatim: true}, at+len(rest), 0
		if strings.HasPrefix(rest, `"`) {
			closing = closingQuote(text, at, end, delimiter)
		}
		if closing > end {
			rest, next = text.Line(closing)
		} else if closing > 0 {
			rest = rest[closing-at:]
		}
		rest, line, hasMore = strings.Cut(rest, string(delimiter))
		field.Text = strings.TrimRight(rest, " ")
		if closing > 0 {
			quoted := text.Text(at+1, closing)
			field.Text = strings.ReplaceAll(quoted, `""`, `"`)
			field.At, field.Verbatim, at = at+1, field.Text == quoted, closing
		}
		field.Kind = kindOf(field.Text)
		fields = append(fields, field)
		at += len(rest) + 1
	}
	return fields, next
}

// closingQuote finds the quote that ends a field, on a line that ends at an offset or on a later one.
// It returns 0 if the field is not properly quoted.
func closingQuote(text *source.Source, opening, end int, delimiter byte) int {
	for at := opening + 1; at <= opening+record.Limit; at++ {
		length := strings.IndexByte(text.Text(at, end), '"')
		if length < 0 {
			if !text.Has(end) {
				return 0
			}
			line, _ := text.Line(end + 1)
			at, end = end, end+1+len(line)
			continue
		}
		at += length + 1
		rest := text.Text(at, end)
		if strings.HasPrefix(rest, `"`) {
			continue
		}
		if rest = strings.TrimLeft(rest, " "); rest == "" || rest[0] == delimiter || delimiter == ' ' {
			return at - 1
		}
		return 0
	}
	return 0
}

// kindOf gives a field the type that it would have in a typed format.
func kindOf(field string) value.Kind {
	const longest = 15 // a number with more digits could be a board, and must keep its leading zeros
	switch {
	case len(field) > longest:
		return value.String
	case field == "":
		return value.Null
	case strings.Trim(field, "0123456789.,-") == "" && strings.ContainsAny(field, "0123456789"):
		return value.Number
	}
	switch strings.ToLower(field) {
	case "true", "false", "yes", "no":
		return value.Bool
	case "null", "nan", "none":
		return value.Null
	}
	return value.String
}
