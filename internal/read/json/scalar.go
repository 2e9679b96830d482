package json

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// endsWord marks the bytes that cannot be part of a number or a bare word.
var endsWord = func() (ends [256]bool) {
	for _, b := range []byte(" \t\r\n,;:=[]{}()\"'#/") {
		ends[b] = true
	}
	return ends
}()

func (p *Parser) scalar() value.Value {
	start := p.at
	if p.text[start] == '"' {
		return p.quoted()
	}
	for p.at < len(p.text) && !endsWord[p.text[p.at]] {
		p.at++
	}
	v := value.Value{Kind: value.Number, Text: p.text[start:p.at], At: start, End: p.at, Verbatim: true}
	switch first := p.text[start]; {
	case first-'0' <= 9 || first == '-' || v.Text == "Infinity":
	case cells.IsNull(v.Text):
		v.Kind = value.Null
	case strings.EqualFold(v.Text, "true") || strings.EqualFold(v.Text, "false"):
		v.Kind = value.Bool
	default:
		p.fail(start, "a value")
	}
	return v
}

func (p *Parser) quoted() value.Value {
	start := p.at + 1
	p.at = closingQuote(p.text, start)
	v := value.Value{Kind: value.String, Text: p.text[start:p.at], At: start, End: p.at + 1, Verbatim: true}
	if p.at == len(p.text) || strings.Contains(v.Text, "\n") {
		p.fail(start-1, "a string that ends on its line")
		return v
	}
	p.at++
	if strings.Contains(v.Text, `\`) {
		v.Text, v.Verbatim = unescape(v.Text), false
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

var escaped = [256]byte{'n': '\n', 'r': '\r', 't': '\t', 'b': '\b', 'f': '\f', '"': '"', '\\': '\\', '/': '/'}

// unescape undoes JSON's escapes, and leaves any other as it is written.
// encoding/json refuses those others, and takes longer over a reply than all the rest of its grading.
func unescape(text string) string {
	var plain strings.Builder
	plain.Grow(len(text))
	for {
		at := strings.IndexByte(text, '\\')
		if at < 0 || at == len(text)-1 {
			plain.WriteString(text)
			return plain.String()
		}
		plain.WriteString(text[:at])
		text = text[at:]
		if b := escaped[text[1]]; b != 0 {
			plain.WriteByte(b)
			text = text[2:]
		} else if char, rest, ok := cutCodeUnit(text); ok {
			if low, after, ok := cutCodeUnit(rest); ok && utf16.DecodeRune(char, low) != utf8.RuneError {
				char, rest = utf16.DecodeRune(char, low), after
			}
			plain.WriteRune(char)
			text = rest
		} else {
			plain.WriteByte('\\')
			text = text[1:]
		}
	}
}

// cutCodeUnit takes an escape such as \u002e from the start of text.
func cutCodeUnit(text string) (unit rune, rest string, ok bool) {
	const length = len(`\u0000`)
	if len(text) < length || text[:2] != `\u` {
		return 0, text, false
	}
	number, err := strconv.ParseUint(text[2:length], 16, 16)
	return rune(number), text[length:], err == nil
}
