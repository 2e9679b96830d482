package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/source"
)

// filler stands for the rest of a character or of markup, so that each byte keeps its offset.
const filler = '+'

// rowEnd stands for markup that ends a row, such as <br> or \n.
const rowEnd = '\n'

// fold gives each character one code, and turns markup into separators.
func (s *Scanner) fold(l *line) {
	l.text = l.raw
	for at := 0; at < len(l.raw); at++ {
		if b := l.raw[at]; b >= utf8.RuneSelf || startsMarkup[b] {
			length, code := markupAt(l.raw[at:])
			s.replace(l, at, length, code)
			at += max(length-1, 0)
		}
	}
}

// noDelimiter is a byte that is never between two words.
const noDelimiter = '0'

// foldFields returns what a line's fields are split by, and folds what only that gives a meaning.
func (s *Scanner) foldFields(l *line) (delimiter byte) {
	const fewest, mostAroundBoxes = 3, 4
	for _, mark := range [...]string{"|", ";", "&", ",", "\t"} {
		count := strings.Count(l.text, mark)
		if count < fewest {
			continue
		}
		switch first, last := strings.Index(l.text, mark), strings.LastIndex(l.text, mark); {
		case last < count && strings.ContainsAny(l.text, " (){}"):
			return noDelimiter // they only indent code
		case mark == "|" && l.text == l.raw && (count <= mostAroundBoxes || last-first == 2*count*(count-1)):
			// Between bars around boxes, as in "| 5   3 |", every other character is a cell.
			for at := first + 2; at < last; at += 2 {
				if strings.HasPrefix(l.text[at-1:], "   ") {
					s.replace(l, at, 1, '_')
				}
			}
		case mark == ";" && strings.Count(l.text, ",") <= count+1:
			l.text = strings.ReplaceAll(l.text, ",0", ".0") // a decimal comma
		}
		return mark[0]
	}
	return noDelimiter
}

// replace puts one code in place of some bytes of a line.
func (s *Scanner) replace(l *line, at, length int, code byte) {
	if length > 0 && len(l.folded) == 0 {
		l.folded = append(l.folded, l.raw...)
		l.text = source.AsString(l.folded)
	}
	for i := range length {
		l.folded[at+i], code = code, filler
		if s.classes[l.folded[at]] < digit {
			code = ' '
		}
	}
}

var startsMarkup = byteTable(map[string]bool{`<\&'"/`: true})

// markupAt returns the length of the markup or wide character at the start of a text, or 0, and the code that it stands for.
func markupAt(rest string) (length int, code byte) {
	switch rest[0] {
	case '<':
		return scanTag(rest)
	case '\\':
		return scanCommand(rest)
	case '/':
		// A comment that is too short for a board may stand beside a cell.
		if strings.HasPrefix(rest, "/*") {
			length = strings.Index(rest[:min(len(rest), cells.Smallest)], "*/") + 2
		}
		return length, ' '
	case '&':
		return len(rest) - len(strings.TrimPrefix(rest, "&nbsp;")), ' '
	case '\'', '"':
		return scanEmptyString(rest), cells.Empty
	}
	char, width := utf8.DecodeRuneInString(rest)
	return width, cells.Fold(char)
}

// letters returns the letters that a text starts with.
func letters(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter))]
}

// scanTag reads an HTML tag, unless an attribute is long enough to be a board, and no drawing. An empty table cell is a blank.
func scanTag(text string) (length int, code byte) {
	length = strings.IndexAny(text[1:], "<>") + 2
	name := letters(strings.TrimPrefix(text[1:], "/"))
	if name == "" || text[length-1] != '>' || name != "path" && mayHoldBoard(text[:length]) {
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

// mayHoldBoard reports whether a tag has a board's worth of characters in a row that could be cells or their separators.
// One dash is more likely a minus than a blank.
func mayHoldBoard(tag string) bool {
	endsCells := func(r rune) bool { return strings.ContainsRune(`"'=-hijklmnopqrstuvwyz`, r) }
	return strings.Contains(tag, "---") || slices.ContainsFunc(strings.FieldsFunc(tag, endsCells), func(part string) bool { return len(part) >= cells.Smallest })
}

// scanCommand reads an escape such as \n, or a LaTeX command with an argument that is no cell.
func scanCommand(text string) (length int, code byte) {
	switch name := letters(text[1:]); {
	case name == "" || name == "n":
		return 1 + len(name), rowEnd
	case name[0] == 'x':
		return 1, cells.Foreign // a byte in hexadecimal
	case strings.HasSuffix(name, "color") || name == "cline":
		return strings.IndexByte(text[:min(len(text), 64)], '}') + 1, ' '
	default:
		return 1 + len(name), ' '
	}
}

// scanEmptyString reads "" or " " where it ends an item of a list.
func scanEmptyString(text string) (length int) {
	after, isEmpty := strings.CutPrefix(strings.TrimPrefix(text[1:], " "), text[:1])
	if next := strings.TrimLeft(after, " "); !isEmpty || next == "" || !strings.Contains(",]})", next[:1]) {
		return 0
	}
	return len(text) - len(after)
}
