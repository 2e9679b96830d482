package text

import (
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/variant"
)

// class is the part that a byte plays in a line. Those from digit on make up words.
type class uint8

const (
	space class = iota // or any other separator
	opener
	closer
	ender
	digit // or anything else that is always a cell
	mark
	upper
	lower
	ignored
	foreign
)

const (
	upperCase = "ABCDEFGHIJKLMNPQRSTUVWYZ"
	lowerCase = "abcdefghijklmnopqrstuvwyz"
	cellBytes = "0123456789.O\x7F" // O is often typed for 0
)

// byteTable returns a table that gives the bytes of each string its value.
func byteTable[T any](sets map[string]T) (table [256]T) {
	for set, value := range sets {
		for _, b := range []byte(set) {
			table[b] = value
		}
	}
	return table
}

var usualClasses = byteTable(map[string]class{
	"[{(": opener, "]})": closer, "=#:/": ender, cellBytes: digit, cells.Marks: mark, upperCase: upper, lowerCase: lower, "+": ignored, "\xFF": foreign,
})

// gap is the text between two words.
type gap struct {
	opens, closes uint8
	separators    uint8 // a bit for each kind, the higher the more it sets apart
	ends          bool  // it has =, a label's : or a comment's mark
}

var separatorBits = byteTable(map[string]uint8{"\t": 1, "&": 2, ",": hasComma, "|": 8, ";": 16, "/\n": 32, "\"'`": 64, "$%@^!#\x00": hasSymbol})

const (
	hasComma  = 4
	hasSymbol = 128
	bracket   = 256     // the rank of each pair of brackets
	endsRun   = 1 << 16 // the rank of a gap that no run crosses
)

// rank orders gaps by how much they set apart. Brackets that do not pair up end a run, as in f(1, [5, 3]).
func (g gap) rank() int {
	if g.ends || g.opens != g.closes {
		return endsRun
	}
	return max(int(g.closes)*bracket, int(g.separators))
}

// then returns two gaps as one.
func (g gap) then(next gap) gap {
	return gap{g.opens + next.opens, g.closes + next.closes, g.separators | next.separators, g.ends || next.ends}
}

// wordKind says when a word may be cells.
type wordKind uint8

const (
	plain    wordKind = iota // always
	lettered                 // if the digits are letters, or it is a stray one
	prose                    // never
)

type word struct {
	text   string
	at     int
	before gap
	cells  uint16 // its characters; 0 for an empty field
	kind   wordKind
	marks  bool // some are
}

// line is a line, and its words once they are asked for.
type line struct {
	at, next int
	raw      string
	folded   []byte // empty unless the text differs from raw

	// Set by lex.
	isLexed  bool
	text     string // with one code for each character, and no markup
	words    []word
	tail     gap // after the last
	variants []cells.Found
	longest  [2][]word // of its runs, without and with lettered words
	sizes    [2]int    // the characters of those
	second   int       // and of the next longest
	letters  int

	hasProse, hasMarks bool
	isWritten          bool // it has a letter or a digit
}

// isComment reports whether a line starts as a comment does.
func isComment(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

// lex cuts a line into words.
func (s *Scanner) lex(l *line) {
	if cap(l.words) > grid.MaxCells {
		l.words = nil // or the garbage collector would go through them again and again
	}
	l.isLexed = true
	s.fold(l)
	// Links, constraint strings and the like are taken out first.
	for _, w := range variant.Words(l.raw, &s.Options) {
		s.replace(l, w.Start, w.End-w.Start, cells.Foreign)
		w.Move(l.at)
		l.variants = append(l.variants, w.Found)
	}
	s.cutWords(l)
	for kind := range lettered + 1 {
		l.second = 0
		for run, rest := nextRun(l.words, kind); len(run) > 0; run, rest = nextRun(rest, kind) {
			size := characters(run)
			if l.second = max(l.second, min(size, l.sizes[kind])); size >= l.sizes[kind] {
				l.longest[kind], l.sizes[kind] = run, size
			}
		}
	}
}

// emptyField is the text of a word that stands for one.
const emptyField = "\x7F"

// add appends a word, which takes the gap so far.
func (l *line) add(w word) {
	w.before, l.tail = l.tail, gap{}
	l.words, l.hasProse, l.hasMarks = append(l.words, w), l.hasProse || w.kind == prose, l.hasMarks || w.marks
}

// cutWords finds a line's words and empty fields, and the gaps between them.
func (s *Scanner) cutWords(l *line) {
	delimiter := s.foldFields(l)
	text, g, emphasisEnd, hasEmpty := l.text, &l.tail, -1, false
	// endField is called where a field ends. Bars stand around a row too, so they have no field before or after them.
	endField := func(at int, atDelimiter bool) {
		isAfterDelimiter := g.separators&separatorBits[delimiter] != 0 && g.closes+g.opens == 0
		isFirst := g.opens > 0 || len(l.words) == 0 && g.closes == 0
		isEmpty := isAfterDelimiter && atDelimiter || delimiter != '|' && (isAfterDelimiter || isFirst && atDelimiter)
		if isEmpty && g.separators < hasSymbol {
			l.add(word{text: emptyField, at: l.at + at, marks: true})
			hasEmpty = true
		}
	}
	for at := 0; at < len(text); at++ {
		switch b := text[at]; s.classes[b] {
		case space:
			if b == delimiter {
				endField(at, true)
			}
			g.separators |= separatorBits[b]
		case opener:
			if emphasisEnd = at + s.scanEmphasis(text[at:]); emphasisEnd == at {
				g.opens++
			}
		case closer:
			// A comma may follow the last item of a list.
			if hasEmpty {
				endField(at, false)
			}
			if at != emphasisEnd {
				g.closes++
			}
		case ender:
			g.separators |= separatorBits[b]
			g.ends = g.ends || b == '=' || b == '#' || at > 0 && (b == ':' && text[at-1] != ' ' || text[at-1] == '/')
		default:
			w := s.scanWord(l, at)
			if w.cells == 1 && strings.HasSuffix(text[:at], "/") && l.letters > 0 {
				w.kind = prose // it is the end of a word, as in #DIV/0!
			}
			// One stray mark does not cut a board in two.
			if end := at + len(w.text) + 1; w.cells > grid.MaxSize && end < len(text) && text[end-1] != ' ' {
				if rest := s.scanWord(l, end); rest.kind != prose && cells.SizeOf(int(w.cells+1+rest.cells)) != 0 {
					w.text, w.cells = text[at:end+len(rest.text)], w.cells+1+rest.cells
				}
			}
			at += len(w.text) - 1
			// A name before one cell in parentheses is its type, as in Some(5).
			if w.cells > 0 && (w.kind == plain || !strings.HasPrefix(text[at+1:], "(") || s.scanEmphasis(text[at+1:]) == 0) {
				l.add(w)
			}
		}
	}
	endField(len(text)-1, false)
}

// scanEmphasis returns the offset of the closer if a text starts with one cell in brackets, as in [5], and else 0.
func (s *Scanner) scanEmphasis(text string) int {
	for at := 1; at < min(len(text), len("(5.0)")); at++ {
		if c := s.classes[text[at]]; c == closer && at > 1 {
			return at
		} else if c < digit {
			break
		}
	}
	return 0
}

// longestWord keeps a word's counts small. A longer one is cut into several.
const longestWord = 1 << 15

func (s *Scanner) scanWord(l *line, start int) word {
	var counts uint64 // 16 bits for each of mark, upper, lower and ignored
	rest, end := l.text[start:min(len(l.text), start+longestWord)], 0
	for ; end < len(rest) && s.classes[rest[end]]-digit < foreign-digit; end++ {
		counts += counters[s.classes[rest[end]]&15]
	}
	w := word{text: rest[:max(end, 1)], at: l.at + start, marks: uint16(counts) > 0}
	w.cells = uint16(len(w.text)) - uint16(counts>>48)
	uppers, lowers := int(uint16(counts>>16)), int(uint16(counts>>32))
	if end == 0 {
		uppers, w.kind = 1, prose // a letter outside ASCII
	} else if counts != 0 {
		w.kind = s.kindOf(&w, uppers, lowers)
	}
	if w.kind != plain {
		l.letters += uppers + lowers
	}
	l.isWritten = l.isWritten || w.kind != plain || strings.ContainsFunc(w.text, func(r rune) bool { return '0' <= r && r <= 'Z' && r != '?' })
	return w
}

var counters = [16]uint64{mark: 1, upper: 1 << 16, lower: 1 << 32, ignored: 1 << 48}

// kindOf tells cells from prose. Letters that stand for digits are in one case, and few words in lower case are as long as a row.
func (s *Scanner) kindOf(w *word, uppers, lowers int) wordKind {
	const cellsPerStray, cellsPerOtherCase, shortestRow = 4, 8, 9
	switch length := int(w.cells); {
	case strings.HasPrefix(w.text, "0x") && length < cells.Smallest:
		return prose
	case (uppers+lowers)*cellsPerStray <= length || cells.IsNull(w.text):
		return plain
	case min(uppers, lowers)*cellsPerOtherCase > length:
		return prose
	case uppers > lowers || length == 1 || length >= cells.Smallest || length >= shortestRow && lowers+1 < length:
		return lettered
	}
	return prose
}

// nextRun returns the first run of some words whose kinds are at most one, and the words after it.
func nextRun(words []word, most wordKind) (run, rest []word) {
	for len(words) > 0 && words[0].kind > most {
		words = words[1:]
	}
	end := min(len(words), 1)
	for end < len(words) && words[end].kind <= most && words[end].before.rank() < endsRun {
		end++
	}
	return words[:end], words[end:]
}

func characters(run []word) (count int) {
	for i := range run {
		count += int(run[i].cells)
	}
	return count
}

// isRule reports whether a line is a border: it has no letter or digit, and is not all one kind of blank after any bullet.
func (l *line) isRule(withMarks bool) bool {
	return !l.isWritten && (strings.Contains(l.text, "=") || strings.Count(l.text, "-") > 1 && (!withMarks || strings.ContainsAny(l.raw, "+.:*")))
}
