package json

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// endsWord is the bytes that cannot be part of a number or a bare word.
const endsWord = ",] \t\r\n;:=[{}()\"'#/"

func (p *Parser) scalar() value.Value {
	start := p.at
	if p.text[start] == '"' {
		p.at++
		return p.quoted()
	}
	for p.at < len(p.text) && strings.IndexByte(endsWord, p.text[p.at]) < 0 {
		p.at++
	}
	v := value.Value{Kind: value.Number, Text: p.text[start:p.at], At: start, End: p.at, Verbatim: true}
	switch first := p.text[start]; {
	case (first-'0' <= 9 || first == '-') && (len(v.Text) < 3 || strings.Count(v.Text, ".") < 2) || v.Text == "Infinity":
	case cells.IsNull(v.Text):
		v.Kind = value.Null
	case strings.EqualFold(v.Text, "true") || strings.EqualFold(v.Text, "false"):
		v.Kind = value.Bool
	default:
		p.fail(start, "a value")
	}
	return v
}

// quoted reads a string from after its opening quote.
func (p *Parser) quoted() value.Value {
	start := p.at
	p.at = closingQuote(p.text, start)
	v := value.Value{Kind: value.String, Text: p.text[start:p.at], At: start, End: p.at + 1, Verbatim: true}
	isSound := p.at < len(p.text) && !strings.Contains(v.Text, "\n")
	if isSound && strings.Contains(v.Text, `\`) {
		v.Text, isSound = unescape(v.Text)
		v.Verbatim = false
	}
	if isSound {
		p.at++
	} else {
		p.fail(start-1, "a string on one line, with JSON's escapes")
	}
	return v
}

// closingQuote returns the offset of the quote that ends a string, or else the text's length.
func closingQuote(text string, start int) int {
	for at := start; ; at++ {
		length := strings.IndexByte(text[at:], '"')
		if length < 0 {
			return len(text)
		}
		at += length
		if text[at-1] != '\\' || (at-len(strings.TrimRight(text[:at], `\`)))%2 == 0 {
			return at
		}
	}
}

// unescape undoes a string's escapes. Only \/ and surrogate pairs, which Go does not have, are left
// to encoding/json, since that takes longer over a reply than all the rest of its grading.
func unescape(text string) (_ string, ok bool) {
	plain := make([]byte, 0, len(text))
	for rest := text; ; {
		before, _, isEscaped := strings.Cut(rest, `\`)
		plain = append(plain, before...)
		if !isEscaped {
			return string(plain), true
		}
		char, _, after, err := strconv.UnquoteChar(rest[len(before):], '"')
		if err != nil {
			var whole string
			err = json.Unmarshal([]byte(`"`+text+`"`), &whole)
			return whole, err == nil
		}
		plain, rest = utf8.AppendRune(plain, char), after
	}
}
