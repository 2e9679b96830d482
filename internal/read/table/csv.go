package table

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// SplitCSV appends the fields of the row at source[at], and returns the offset after it, or -1 if it may go on.
//
// It follows RFC 4180, and also allows spaces around a field and a quote inside an
// unquoted one. A quote that does not close at the end of a field is an ordinary
// character, so that one stray quote cannot swallow the rows after it.
func SplitCSV(fields []value.Value, source string, at int, delimiter byte, final bool) (_ []value.Value, next int) {
	start := at
	line, next := text.LineAt(source, at, final)
	for end := at + len(line); next >= 0; at++ {
		for at < end && source[at] == ' ' && delimiter != ' ' {
			at++
		}
		field := value.Value{Kind: value.String, At: at, Verbatim: true}
		closing := 0
		if at < end && source[at] == '"' {
			closing = closingQuote(source[:min(len(source), start+record.Limit)], at, delimiter)
		}
		if closing < 0 && !final && len(source) <= start+record.Limit {
			return fields, -1
		} else if closing < 0 && final && len(source) <= start+record.Limit {
			closing = closingQuote(source+"\n", at, delimiter)
		}
		if closing > 0 {
			field.Text, field.At = source[at+1:closing], at+1
			if strings.Contains(field.Text, `""`) {
				field.Text, field.Verbatim = strings.ReplaceAll(field.Text, `""`, `"`), false
			}
			at = closing
			if at > end {
				line, next = text.LineAt(source, at, final)
				end = at + len(line)
			}
		}
		length := strings.IndexByte(source[at:end], delimiter)
		if length < 0 {
			length = end - at
		}
		if closing <= 0 {
			field.Text = strings.TrimRight(source[at:at+length], " ")
		}
		field.Kind = kindOf(field.Text)
		fields = append(fields, field)
		at += length
		if at == end {
			break
		}
	}
	return fields, next
}

// closingQuote finds the quote that ends a field. It returns 0 if the field is not properly quoted, and -1 if the text ends first.
func closingQuote(source string, opening int, delimiter byte) int {
	for at := opening + 1; ; at++ {
		length := strings.IndexByte(source[at:], '"')
		if length < 0 {
			return -1
		}
		at += length + 1
		rest := source[at:]
		if delimiter != ' ' {
			rest = strings.TrimLeft(rest, " ")
		}
		switch {
		case rest == "":
			return -1
		case source[at] == '"':
		case rest[0] == delimiter || rest[0] == '\n' || rest[0] == '\r':
			return at - 1
		default:
			return 0
		}
	}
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
