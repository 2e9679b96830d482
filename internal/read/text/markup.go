package text

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/source"
)

// filler stands for the rest of a character or of markup, so that each byte keeps its offset.
const filler = '+'

// rowEnd stands for markup that ends a row, such as <br> or \n.
const rowEnd = ';'

// fold gives each character one code, and turns markup into separators.
func (s *Scanner) fold(l *line) {
	l.text = l.raw
	for at := 0; at < len(l.raw); at++ {
		if startsMarkup[l.raw[at]] {
			length, code := s.markupAt(l.raw, at)
			s.replace(l, at, length, code)
			at += max(length-1, 0)
		}
	}
}

// replace puts one code in place of some bytes of a line.
func (s *Scanner) replace(l *line, at, length int, code byte) {
	if length > 0 && !l.isFolded {
		l.folded = append(l.folded[:0], l.raw...)
		l.text, l.isFolded = source.AsString(l.folded), true
	}
	for i := range length {
		l.folded[at+i], code = code, filler
		if s.classes[l.folded[at]] < digit {
			code = ' '
		}
	}
}

var startsMarkup = func() (starts [256]bool) {
	for b := range starts {
		starts[b] = b >= utf8.RuneSelf || strings.ContainsRune(`<\&'"`, rune(b))
	}
	return starts
}()

// markupAt returns the length of the markup or wide character at an offset, or 0, and the code that it stands for.
func (s *Scanner) markupAt(text string, at int) (length int, code byte) {
	rest := text[at:]
	switch rest[0] {
	case '<':
		return scanTag(rest)
	case '\\':
		return scanCommand(rest)
	case '&':
		if strings.HasPrefix(rest, "&nbsp;") {
			length = len("&nbsp;")
		}
		return length, ' '
	case '\'', '"':
		return scanEmptyString(text, at), cells.Empty
	}
	char, width := utf8.DecodeRuneInString(rest)
	return width, s.Fold(char)
}

// letters returns the letters that a text starts with.
func letters(text string) string {
	length := 0
	for length < len(text) && cells.IsLetter(text[length]) {
		length++
	}
	return text[:length]
}

// scanTag reads an HTML tag, unless an attribute is long enough to be a board. An empty table cell is a blank.
func scanTag(text string) (length int, code byte) {
	length = strings.IndexAny(text[1:], "<>") + 2
	name := letters(strings.TrimPrefix(text[1:], "/"))
	if name == "" || text[length-1] != '>' || hasManyCells(text[:length]) {
		return 0, 0
	}
	switch after := strings.TrimPrefix(strings.TrimLeft(text[length:], " "), "&nbsp;"); {
	case name == "td" && text[1] != '/' && strings.HasPrefix(after, "</td"):
		return length, cells.Empty
	case name == "br" || name == "tr":
		return length, rowEnd
	}
	return length, ' '
}

// hasManyCells reports whether a text has a board's worth of characters in one word, or of single ones in a row.
func hasManyCells(text string) bool {
	singles := 0
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(` ,"'=`, r) }) {
		singles++
		if len(word) > 1 {
			singles = 0
		}
		if singles == cells.Smallest || len(word) >= cells.Smallest && !strings.Contains(word, "-") || len(word) >= 81 {
			return true
		}
	}
	return false
}

// scanCommand reads an escape such as \n, or a LaTeX command with the arguments that are no cells.
func scanCommand(text string) (length int, code byte) {
	name := letters(text[1:])
	length = 1 + len(name)
	for slices.Contains([]string{"begin", "end", "color", "textcolor", "cline"}, name) && strings.HasPrefix(text[length:], "{") && len(text) > length+2 && text[length+2] != '}' {
		length += max(strings.IndexByte(text[length:min(len(text), length+64)], '}'), 0) + 1
	}
	if name == "" || name == "n" {
		return length, rowEnd
	}
	return length, ' '
}

// scanEmptyString reads "" or " " where it is an item of a list.
func scanEmptyString(text string, at int) (length int) {
	inside := strings.TrimPrefix(text[at+1:], " ")
	if inside == "" || inside[0] != text[at] {
		return 0
	}
	before, after := strings.TrimRight(text[:at], " \t"), strings.TrimLeft(inside[1:], " ")
	if before != "" && !strings.Contains(",[{(", before[len(before)-1:]) || after != "" && !strings.Contains(",]})", after[:1]) {
		return 0
	}
	return len(text) - at - len(inside) + 1
}
