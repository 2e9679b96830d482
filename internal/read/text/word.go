package text

import (
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
)

// This file reads one word as a board.

// wholeWord reads a word that is exactly a board.
func (s *Scanner) wholeWord(f *folded, word span, alone bool, end int) (_ finding, ok bool) {
	size := cells.SizeOf(word.len())
	if size == 0 {
		return finding{}, false
	}
	shape, place := s.Options.Boxes(size), word
	if prefix := f.text[max(word.start-len("3x2:"), 0):word.start]; strings.HasSuffix(prefix, ":") {
		if written, err := grid.ParseShape(prefix[:len(prefix)-1]); err == nil && written.Size() == size {
			shape, place.start, alone = written, word.start-len(prefix), true
		}
	}
	company := cells.AmongWords
	if alone {
		company = cells.Alone
	}
	board, ok := s.Options.Plain(word.of(f.text), f.at+f.offset(word.start), company)
	if !ok || f.offsets != nil || shape != board.Board.Shape() {
		board = s.Options.Read(f.appendCharacters(nil, word), shape, company)
	}
	if board.Evidence == cells.None || isRule(word.of(f.text)) || !board.Whole() && !board.Fault.Stops {
		return finding{}, false
	}
	if longer := s.sizeCutFrom(&board, alone, end); longer != 0 {
		board = s.Options.Read(f.appendCharacters(nil, word), s.Options.Boxes(longer), cells.AmongBoards)
	}
	if f.offsets == nil {
		board.Positions, board.Adjacent = nil, true
	}
	return finding{board, place}, true
}

// sizeCutFrom returns the size of the lines around a board of another size, which may be one of them cut short or run on.
func (s *Scanner) sizeCutFrom(board *cells.Found, alone bool, end int) int {
	usual := s.Context.Usual.Size()
	switch size := board.Size(); {
	case s.Context.InLines && size < usual && (alone || board.Cells*2 > usual*usual):
		return usual
	case s.Context.InLines && size > usual && usual == 9 && strings.Trim(board.Board.Cells(), grid.Symbols[:10]) == "":
		return usual
	case !s.Context.InLines && size < 9 && size > 4 && s.Options.FixedSize() == 0 && s.isLineEnd(end):
		// The first line can only be compared with the next.
		next, _ := s.lineAt(end)
		for word := range strings.FieldsFuncSeq(next, func(r rune) bool { return r < 256 && endsWord[r] }) {
			if _, ok := s.Options.Plain(word, 0, cells.Alone); ok && len(word) == 81 {
				return 9
			}
		}
	}
	return 0
}

// bareWord takes off what is stuck to a board without being part of it: bold marks, a link's path, and a full stop.
func bareWord(line string, word span) span {
	text := word.of(line)
	query := strings.IndexByte(text, '?')
	switch {
	case len(text) < cells.Fewest || cells.SizeOf(len(text)) != 0:
	case strings.HasPrefix(text, "**") && strings.HasSuffix(strings.TrimSuffix(text, "."), "**") && strings.Count(text, "*") == 4:
		return span{word.start + 2, word.start + strings.LastIndex(text, "**")}
	case query >= 0 && word.start > 0 && line[word.start-1] == '/':
		word.start += query + 1
	case strings.IndexByte(text, '.') == len(text)-1 && cells.SizeOf(len(text)-1) != 0 && strings.ContainsFunc(line[:word.start], isLower):
		word.end--
	}
	return word
}

// roundedAt looks for a number such as 4.30021E+78, which is the first two words.
func roundedAt(f *folded, words []span, all int) (finding, bool) {
	if len(words) < 2 || f.text[words[0].end] != '+' {
		return finding{}, false
	}
	number, company := span{words[0].start, words[1].end}, cells.AmongWords
	if all <= 3 {
		company = cells.Alone
	}
	board, ok := cells.Rounded(number.of(f.text), f.at+f.offset(number.start), company)
	return finding{board, number}, ok && board.Evidence != cells.None
}

// isCellWord reports whether a word is a number, or cells with at most one kind of foreign mark among them.
func (s *Scanner) isCellWord(word string) bool {
	stray, strays := byte(0), 0
	for _, code := range []byte(word) {
		if !s.Options.IsCell(code) {
			if strays > 0 && code != stray {
				return s.Options.OfToken(word) != cells.Foreign
			}
			stray, strays = code, strays+1
		}
	}
	// "ex" and "ax" are words, though x can be a blank.
	return strays == 0 || strays == len(word) || strings.ContainsAny(word, "0123456789._-") || len(word) > 4
}

var (
	ruleMark   = setOf("-_*=~")
	markOrRule = setOf("-_*?xX ")
)

// isRule reports whether text is a border, or has no digit and no dot, as a line of dashes has not.
func isRule(text string) bool {
	return markOrRule.hasAll(text) || borderMark.hasAll(text) && ruleMark.count(text) > strings.Count(text, ".")
}

// isLower is false for x, which can be a blank.
func isLower(r rune) bool { return 'a' <= r && r <= 'z' && r != 'x' }
