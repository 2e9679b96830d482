package variant

import (
	"bytes"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/variant/items"
)

// This file finds constraint strings in words, links and files.

const stringFormat = "constraint string"

func mayHoldString(text string) bool {
	return strings.Contains(text, "~") || strings.Contains(text, "q=.")
}

// stringLength returns how much of a text a constraint string takes, given its first word. A label
// may hold some of the marks that end a word, and a puzzle that was cut there would get a wrong verdict.
func stringLength(text string, word int) int {
	const inLabel = "()'*"
	first, rest := text[:word], text[word:]
	if rest == "" || !strings.Contains(inLabel, rest[:1]) || !strings.Contains(first, "~_") && !strings.Contains(first, "%7E_") {
		return word
	}
	if !strings.Contains(first, "q=.") && !items.HasItem(first[max(strings.IndexByte(first, '.'), 0):], true) {
		return word
	}
	if end := strings.IndexAny(rest, " \t\"`<>[]{},;|"); end >= 0 {
		rest = rest[:end]
	}
	last := max(strings.LastIndex(rest, "~"), strings.LastIndex(rest, "%7E"))
	if last < 0 {
		return word
	}
	if end := strings.IndexAny(rest[last:], inLabel); end >= 0 {
		return word + last + end
	}
	return word + len(rest)
}

// readStringWord reads a word that is a constraint string, or a link to one.
func readStringWord(word string, o *cells.Options) (f cells.Found, ok bool) {
	if !mayHoldString(word) {
		return f, false
	}
	for _, mark := range []string{"?q=", "&q="} {
		_, query, _ := strings.Cut(word, mark)
		query, _, _ = strings.Cut(strings.Replace(query, "#", "&", 1), "&")
		text, err := url.QueryUnescape(strings.TrimRight(query, endsSentence))
		switch {
		case err != nil && items.HasItem(strings.ReplaceAll(query, "%7E", "~"), true):
			return failed("link", 0, "the link has a broken %% escape"), true
		case strings.HasPrefix(text, ".") && items.HasItem(text, true):
			f = readString(text, o)
			f.Pin(0)
			f.Variant.Format = "link"
			return f, true
		}
	}
	start := strings.IndexByte(word, '.')
	isWhole := start == 0 || start > 0 && strings.Contains(":=", word[start-1:start])
	switch {
	case !items.HasItem(word, false) && !(isWhole && items.HasItem(word[start:], false)):
		return f, false
	case isWhole:
		f = readString(strings.TrimRight(word[start:], endsSentence), o)
		f.Move(start)
		return f, true
	}
	return failed(stringFormat, 0, "a constraint string starts with a dot, and this one with %s", record.Quote(word)), true
}

// IsString reports whether a word is a constraint string, or a link to one.
func IsString(word string) bool {
	_, ok := readStringWord(word, new(cells.Options))
	return ok
}

// spliced is a text that was put together from a file, with the file's offset for each byte.
type spliced struct {
	text    []byte
	offsets []int
}

func (s *spliced) add(text string, at int) {
	s.text = append(s.text, text...)
	for range len(text) {
		s.offsets = append(s.offsets, at)
	}
}

// withLineFeeds ends each line of a text with LF, and keeps its offsets.
var withLineFeeds = strings.NewReplacer("\r\n", " \n", "\r", "\n").Replace

// ReadStringFile reads a text that is one constraint string, with comments and white space in it.
func ReadStringFile(text string, o *cells.Options) cells.Found {
	var all, section spliced
	at := 0
	for line := range strings.Lines(withLineFeeds(text) + "\n\n") {
		trimmed := strings.TrimSpace(line)
		if trimmed == "" {
			all.addSection(section)
			section = spliced{}
		}
		for i := 0; i < len(line) && !strings.HasPrefix(trimmed, "#"); i++ {
			if line[i] >= 0x80 || !unicode.IsSpace(rune(line[i])) {
				section.add(line[i:i+1], at+i)
			}
		}
		at += len(line)
	}
	f := readString(string(all.text), o)
	f.Relocate(func(at int) int { return all.offsets[at] })
	return f
}

// addSection adds the lines between two blank ones. A classic board of up to 9x9, with any borders, becomes the items for its clues.
func (s *spliced) addSection(section spliced) {
	var board spliced
	for i, symbol := range section.text {
		if symbol == '.' || '0' <= symbol && symbol <= '9' {
			board.add(string(symbol), section.offsets[i])
		}
	}
	size := int(math.Sqrt(float64(len(board.text))))
	if size*size != len(board.text) || size < 4 || size > 9 || bytes.ContainsFunc(section.text, unicode.IsLetter) {
		s.text, s.offsets = append(s.text, section.text...), append(s.offsets, section.offsets...)
		return
	}
	s.add(fmt.Sprintf(".Shape~%dx%[1]d", size), board.offsets[0])
	for cell, symbol := range board.text {
		if symbol > '0' {
			s.add(fmt.Sprintf(".~R%dC%d_%c", cell/size+1, cell%size+1, symbol), board.offsets[cell])
		}
	}
}

// IsStringFile reports whether some line of a text starts as a constraint string does. Installers' scripts share its ending.
func IsStringFile(text string) bool {
	for line := range strings.Lines(withLineFeeds(text)) {
		if line = strings.Join(strings.Fields(line), ""); strings.HasPrefix(line, ".") && items.HasItem(line, true) {
			return true
		}
	}
	return false
}

func readString(text string, o *cells.Options) cells.Found {
	parsed, fault := items.Parse(text)
	if fault != nil {
		f := failed(stringFormat, 0, "")
		f.Fault = fault
		return f
	}
	count := parsed.Shape.Cells()
	p := &puzzle{values: values{size: parsed.Shape.Size()}, shape: parsed.Shape, clues: make([]uint8, count), positions: make([]int, count)}
	// A cell that is given more than once may hold what all allow.
	allowed := make([][]int, count)
	for i, f := range parsed.Figures {
		if f.Rule != rules.Candidates {
			p.figures, p.places = append(p.figures, f), append(p.places, parsed.Places[i])
			continue
		}
		cell, digits := f.Cells[0], slices.Compact(slices.Sorted(slices.Values(f.Numbers)))
		if allowed[cell] != nil {
			digits = slices.DeleteFunc(digits, func(digit int) bool { return !slices.Contains(allowed[cell], digit) })
		}
		allowed[cell], p.positions[cell] = digits, parsed.Places[i]
	}
	for cell, digits := range allowed {
		if len(digits) == 1 {
			p.clues[cell] = uint8(digits[0])
		} else if digits != nil {
			p.figures, p.places = append(p.figures, rules.Figure{Rule: rules.Candidates, Cells: []int{cell}, Numbers: digits}), append(p.places, p.positions[cell])
		}
	}
	f := p.found(stringFormat, 0, o)
	f.At = 0
	return f
}
