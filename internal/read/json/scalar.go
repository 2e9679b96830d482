package json

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/read/value"
)

// endsWord marks the bytes that cannot be part of a bare word or number.
var endsWord = func() (ends [256]bool) {
	for _, b := range []byte(" \t\r\n,;:=[]{}()\"'`#/\\|&<>") {
		ends[b] = true
	}
	return ends
}()

func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }

func (p *Parser) scalar() value.Value {
	start := p.End
	if start == len(p.text) {
		return value.Value{At: start}
	}
	if quote := p.text[start]; quote == '"' || quote == '\'' || quote == '`' {
		return p.quoted()
	}
	for p.End < len(p.text) && !endsWord[p.text[p.End]] {
		p.End++
	}
	v := value.Value{Kind: value.String, Text: p.text[start:p.End], At: start, Verbatim: true}
	switch v.Text {
	case "", "+":
		v.Kind = value.Null
		p.fail(Broken)
	case "null", "None", "nil", "NULL", "NaN", "nan", "undefined":
		v.Kind = value.Null
	case "true", "false", "True", "False":
		v.Kind = value.Bool
	default:
		if first := v.Text[0]; first == '-' || first-'0' <= 9 {
			v.Kind = value.Number
		} else {
			v.IsName = isLetter(first) && len(v.Text) > 1 && !strings.ContainsAny(v.Text, "23456789")
		}
	}
	if p.End == len(p.text) {
		p.fail(Unfinished) // the word may go on
	}
	return v
}

func (p *Parser) quoted() value.Value {
	quote := p.text[p.End : p.End+1]
	if rest := p.text[p.End:]; len(rest) > 2 && rest[1] == rest[0] && rest[2] == rest[0] {
		quote = rest[:3]
	}
	start := p.End + len(quote)
	rest, length := p.text[start:], 0
	for {
		next := strings.Index(rest[length:], quote)
		if next < 0 {
			length = len(rest)
			break
		}
		length += next
		backslashes := length - len(strings.TrimRight(rest[:length], `\`))
		if backslashes%2 == 0 || quote == "`" {
			break
		}
		if len(quote) == 1 && firstLineEnd(rest[length-next:length]) >= 0 {
			break // the string has ended with its line, as is found below
		}
		length++
	}
	v := value.Value{Kind: value.String, Text: rest[:length], At: start}
	p.End = min(start+length+len(quote), len(p.text))
	if lineEnd := firstLineEnd(v.Text); lineEnd >= 0 && len(quote) == 1 && quote != "`" {
		v.Text, p.End = v.Text[:lineEnd], start+lineEnd
		p.fail(Broken)
	} else if length == len(rest) {
		p.fail(Unfinished)
	}
	v.Verbatim = quote == "`" || strings.IndexByte(v.Text, '\\') < 0
	if !v.Verbatim {
		v.Text = unescape(v.Text)
	}
	return v
}

func firstLineEnd(text string) int {
	const short = 32 // below this a loop beats two calls
	if len(text) < short {
		for i := range len(text) {
			if text[i] == '\n' || text[i] == '\r' {
				return i
			}
		}
		return -1
	}
	lf := strings.IndexByte(text, '\n')
	if lf >= 0 {
		text = text[:lf]
	}
	if cr := strings.IndexByte(text, '\r'); cr >= 0 {
		return cr
	}
	return lf
}

// escaped is what each byte stands for after a backslash.
var escaped = [256]byte{'n': '\n', 't': '\t', 'r': '\r', 'b': '\b', 'f': '\f', '"': '"', '\'': '\'', '\\': '\\', '/': '/'}

// unescape undoes JSON's escapes. Any other stays as it is written, but for \'.
func unescape(text string) string {
	var plain strings.Builder
	plain.Grow(len(text))
	for {
		at := strings.IndexByte(text, '\\')
		if at < 0 || at == len(text)-1 {
			plain.WriteString(strings.TrimSuffix(text, `\`))
			return plain.String()
		}
		before, rest := text[:at], text[at+1:]
		plain.WriteString(before)
		if b := escaped[rest[0]]; b != 0 {
			plain.WriteByte(b)
			text = rest[1:]
			continue
		}
		r, ok := codeUnit(text[len(before):])
		if !ok {
			plain.WriteByte('\\')
			text = rest
			continue
		}
		text = rest[len("u0000"):]
		if low, ok := codeUnit(text); ok && utf16.DecodeRune(r, low) != utf8.RuneError {
			r, text = utf16.DecodeRune(r, low), text[len(`\u0000`):]
		}
		plain.WriteRune(r)
	}
}

// codeUnit reads an escape such as \u002e at the start of text.
func codeUnit(text string) (rune, bool) {
	if len(text) < len(`\u0000`) || text[:2] != `\u` {
		return 0, false
	}
	unit, err := strconv.ParseUint(text[2:6], 16, 16)
	return rune(unit), err == nil
}
