// Package text reads boards in free text: lists, posts, source code, prompts and replies.
//
// A run is cells with only separators between them, once markup has become separators. A word, = or a label's : ends it.
// A candidate is
//
//   - a run, or a part of one that brackets, quotes, commas or spaces set apart;
//   - some lines whose longest runs are each about a row, with blank lines and rules passed over; or
//   - a run that is wrapped over several lines.
//
// The [Scanner] finds candidates, and the [Reader] gives each its fate and names what is left unread.
package text

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/source"
	"github.com/sudoku/sudoku/internal/record"
)

// LongestLine bounds the memory that a line's words take.
const LongestLine = 8 << 20

// Scanner cuts a text into blocks. It looks a bounded number of lines ahead.
type Scanner struct {
	// Fixed state.
	cells.Options
	source  *source.Source
	classes [256]class
	isReply bool

	// Scanning state.
	at       int     // the start of the next block
	ahead    []*line // the lines from there on that have been pulled
	gapAbove gap     // since the last word
	isJudged bool

	// Scratch space.
	spare                []*line
	found                []cells.Found
	draft, best          cells.Draft
	rows                 []row
	sizes                []int
	wrapped              []word
	sawMarks, sawLetters bool // in the rows that were tried
}

// block is some whole lines, and the candidates in them.
type block struct {
	record.Range
	found   []cells.Found
	written int // its lines that have a letter or a digit
	unread  int // its cells, if they are more than its letters; or those beside a grid's rows

	isGrid, isComment, isBorder, hasIgnore, hasAnyWords bool
	hasWords                                            bool // other than a code fence or an assignment
}

func (s *Scanner) drop(lines int) {
	s.spare = append(s.spare, s.ahead[:lines]...)
	s.ahead = s.ahead[:copy(s.ahead, s.ahead[lines:])]
}

// pulled returns a line, counted from the next, or nil past the end.
func (s *Scanner) pulled(index int) *line {
	for len(s.ahead) <= index {
		at := s.at
		if len(s.ahead) > 0 {
			at = s.ahead[len(s.ahead)-1].next
		}
		raw, next := s.source.Line(at)
		if next == at {
			return nil
		}
		if len(s.spare) == 0 {
			s.spare = append(s.spare, new(line))
		}
		l := s.spare[len(s.spare)-1]
		*l = line{at: at, next: next, raw: raw, folded: l.folded[:0], words: l.words[:0]}
		s.ahead, s.spare = append(s.ahead, l), s.spare[:len(s.spare)-1]
	}
	return s.ahead[index]
}

func (s *Scanner) lexed(index int) *line {
	l := s.pulled(index)
	if l != nil && !l.isLexed {
		s.lex(l)
	}
	return l
}

// scan reads the next block, whose candidates last until the one after. It reports whether there was one.
func (s *Scanner) scan(b *block) bool {
	l := s.pulled(0)
	if l == nil {
		return false
	}
	*b = block{written: 1, isComment: isComment(l.raw), hasWords: true}
	s.found = s.found[:0]
	lines, gapBelow := 1, gap{ends: true}
	switch {
	case len(l.raw) >= LongestLine:
		s.found = append(s.found, cells.Refused(l.at, "the line is longer than 8 MiB, the limit for free text"))
	case l.raw == "":
		b.written, b.hasWords = 0, false
	case s.Symbols != nil || !isProse(l.raw):
		lines = s.scanCandidates(s.lexed(0))
		s.describe(b, s.ahead[:lines])
		if last := s.ahead[lines-1]; len(last.words) == 0 {
			gapBelow = s.gapAbove.then(last.tail)
		} else if last.words[len(last.words)-1].kind != prose && !bestOf(s.found).HasAllCells {
			gapBelow = last.tail
		}
	}
	b.hasAnyWords = b.hasWords
	b.hasWords = b.hasWords && !strings.HasPrefix(l.raw, "```") && !strings.Contains(l.raw, "=")
	b.found, b.Start, b.End = s.found, l.at, s.ahead[lines-1].next
	s.at, s.gapAbove = b.End, gapBelow
	s.drop(lines)
	return true
}

// scanCandidates finds the candidates that start on the next line, and returns how many lines they take.
func (s *Scanner) scanCandidates(l *line) (lines int) {
	s.found = append(s.found, l.variants...)
	isLong := l.sizes[lettered] >= cells.Smallest
	if isLong {
		s.scanLine(l)
		slices.SortStableFunc(s.found, func(a, b cells.Found) int { return a.At - b.At })
	}
	// A 4x4 board could be a row of a 16x16 one, unless it has more than four clues.
	onLine := bestOf(s.found)
	if onLine.IsSure() && onLine.Cells-onLine.Blanks > 4 || l.variants != nil {
		return 1
	}
	var best cells.Found
	if lines = s.scanGrid(l); lines > 0 {
		best = s.make(cells.Grid, l.longest[lettered])
	}
	if !best.IsLikePuzzle {
		if wrapped := s.scanWrapped(l); wrapped > 0 {
			lines, best = wrapped, s.make(cells.Grid, l.longest[lettered])
		}
	}
	if best.IsLikePuzzle || lines > 0 && !onLine.HasAllCells && 4*best.Cells >= best.Size()*best.Size() {
		s.found = append(s.found[:0], best)
		return lines
	}
	if !isLong {
		s.scanLine(l)
	}
	return 1
}

// describe says what some lines are, besides their candidates.
func (s *Scanner) describe(b *block, lines []*line) {
	first := lines[0]
	b.isGrid, b.isBorder, b.written = len(lines) > 1, first.isRule(false), 0
	b.hasWords = !b.isGrid && first.letters > 0 && (first.hasProse || len(s.found) == 0)
	for _, l := range lines {
		if l.isWritten || len(s.found) > 0 && len(l.words) > 0 && !l.isRule(false) {
			b.written++
		}
		if b.isGrid && l.second >= s.found[0].Size()-cells.Slips {
			b.unread += l.second
		}
		// The mark counts in a comment of any language.
		b.hasIgnore = b.hasIgnore || l.hasProse && strings.ContainsAny(l.raw[:max(strings.Index(l.raw, "sudoku:ignore"), 0)], "#/;%-*'")
	}
	// Blanks may be written as spaces or empty fields, so a line without words has a cell for every two bytes.
	if size := first.sizes[plain]; !b.isGrid && first.isWritten && (size > first.letters || size >= fewestNamed) {
		b.unread = max(size, len(strings.TrimSpace(first.text))/2-4*first.letters)
	}
}

// isProse is a quick test for a line on which no candidate starts. It has letters that no cell has, and never four cells between two of them.
func isProse(line string) bool {
	run, all, weights := 0, 0, int8(0)
	for _, b := range []byte(line) {
		run = max(run+int(cellWeights[b]), 0)
		all, weights = all|run|int(b&utf8.RuneSelf), weights|cellWeights[b]
	}
	return all < fourCells && weights < 0 && !strings.Contains(line, "sudoku") && !strings.Contains(line, `{"`)
}

const fourCells = 32

// cellWeights gives little to the letters that are seldom cells, and most to the marks of tables, markup and links.
var cellWeights = byteTable(map[string]int8{
	"rstvwy": -fourCells, "abcdefghijklmnop": 1, upperCase + "0123456789._-*xX": 8, ",;|": 11, "<&?~": fourCells,
})

// keepIfBetter makes the draft the best one if it outranks that, and reports whether it did.
func (s *Scanner) keepIfBetter() bool {
	isBetter := s.draft.Outranks(&s.best.Likeness)
	if isBetter {
		s.draft, s.best = s.best, s.draft
	}
	return isBetter
}

// make returns the candidate of the best draft, which starts with a run.
func (s *Scanner) make(layout cells.Layout, run []word) cells.Found {
	if len(run) > 1 && run[0].before.opens > 0 {
		layout = cells.Array
	}
	return s.Make(&s.best, layout, func(cell int) string {
		text := s.source.From(s.best.At[cell])
		if s.best.Codes[cell] < utf8.RuneSelf {
			return text[:1]
		}
		return text[:strings.IndexAny(text[:min(len(text), 24)]+" ", " \t\r\n,;|&])}\"'")]
	})
}
