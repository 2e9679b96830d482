package read

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/cells"
)

// template is the text of one record, from the end of the record before, with holes for its cells and for
// fields that cannot hold a board. Text that differs from it only in the holes is read by the general reader in the same way.
type template struct {
	steps  []kernel.Step
	boards []*[kernel.Cells]int // the offset of each cell from the first; nil if they are adjacent

	lines int

	isBareLine, isGrid, isRow bool
}

const longestTemplate = 4096

// nulOrLoneCR matches what no template has, since it masks cells with NUL and counts lines by LF.
var nulOrLoneCR = regexp.MustCompile(`\x00|\r([^\n]|$)`)

// hole is a board or a field in the text that a template is cut from.
type hole struct {
	start, end int
	kernel.Step
}

// cutter makes a template of some text.
type cutter struct {
	template
	text   string
	masked []byte // with 0 for each cell that stands apart
	origin int    // the position of the text, as the row counts them
	holes  []hole
}

// learn cuts a template from the record that ends at an offset, if it is of a plain kind.
func (f *fastPath) learn(r *reader, end int) {
	row, text := &f.last, r.src.Text(f.start, end)
	isPlain := !row.Sampled && row.Kept == nil && row.Named.List == nil && row.Puzzle.Variant == nil && r.Symbols == ""
	if !isPlain || len(text) > longestTemplate || nulOrLoneCR.MatchString(text) || r.Spans && (r.span == nil || !r.SkipValid) {
		return
	}
	c := cutter{template{lines: strings.Count(text, "\n"), isRow: row.Value != nil}, text, []byte(text), f.start - r.base, nil}
	for _, b := range append([]cells.Found{row.Puzzle}, row.Answers...) {
		if !b.Whole() || b.Size() != 9 || !b.Adjacent && (b.Positions == nil || r.AllPlaces) || !c.addBoard(&b) {
			return
		}
		c.isGrid = !c.isRow && strings.Contains(text[b.At-c.origin:b.End-c.origin], "\n")
	}
	// In a chat, and beside a field that may name a rule, any word may matter.
	if !c.isRow || !row.Named.HasField && !strings.Contains(row.PuzzleName, "[user]") {
		c.addWords(row.Puzzle.At-c.origin, row.Named.Prompt, r.layout == jsonLayout)
	}
	if (c.isRow || r.text.Usual.Size() == 9) && !joinedCell.Match(c.masked) && c.addSteps() {
		f.template = &c.template
	}
}

// addBoard adds the hole for a board. Cells that are not adjacent are cleared in the masked text instead.
func (c *cutter) addBoard(b *cells.Found) bool {
	at := b.At - c.origin
	h := hole{at, at, kernel.Step{Board: int32(len(c.boards) + 1)}}
	if at < 0 || b.End-c.origin > len(c.text) {
		return false
	}
	if b.Adjacent {
		h.end, h.Skip = at+kernel.Cells, kernel.Cells
		c.boards, c.holes = append(c.boards, nil), append(c.holes, h)
		return strings.Trim(c.text[h.start:h.end], "0123456789.") == ""
	}
	offsets := new([kernel.Cells]int)
	for cell, position := range b.Positions {
		if textForm[c.text[position-c.origin]] != b.Board.Cells()[cell] {
			return false
		}
		offsets[cell], c.masked[position-c.origin] = position-b.At, 0
	}
	c.boards, c.holes = append(c.boards, offsets), append(c.holes, h)
	return true
}

// joinedCell matches, in a masked text, a byte that is only part of its cell, as in "5.0". That cannot be swapped freely.
var joinedCell = regexp.MustCompile(`[^\x00\s,;|\[\]{}()"']\x00|\x00[^\x00\s,;|\[\]{}()"']`)

// The bytes that words may have.
const (
	numberBytes = "0123456789."
	wordBytes   = numberBytes + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_-"
)

// addWords lets short words differ, which have too few cells for a board. In a row, that is any but a key, a bare word of JSON,
// or a word of the prompt, where another might name a rule.
// In free text it is a few with a digit, on the line of a board in one word.
func (c *cutter) addWords(board int, prompt string, isJSON bool) {
	const mostInText, mostCells = 3, 12
	for at, boards := 0, len(c.holes); at < len(c.text) && (c.isRow || len(c.holes) < boards+mostInText); at++ {
		start := at
		at = len(c.text) - len(strings.TrimLeft(c.text[at:], wordBytes))
		word, allowed := c.text[start:at], wordBytes
		isQuoted := start > 0 && c.text[start-1] == '"'
		if isJSON && !isQuoted || strings.Contains(prompt, word) {
			allowed = numberBytes
		}
		isOnLine := c.boards[0] == nil && !strings.Contains(c.text[min(start, board):max(start, board)], "\n")
		mayDiffer := c.isRow && !strings.HasPrefix(strings.TrimLeft(c.text[at:], `" `), ":") || strings.ContainsAny(word, numberBytes[:10]) && isOnLine
		if mayDiffer && word != "" && len(word) < cells.Smallest && strings.Trim(word, allowed) == "" && !slices.Contains(c.masked[start:at], 0) {
			c.holes = append(c.holes, hole{start, at, kernel.Step{Allowed: setOf(allowed), Least: 1, Most: cells.Smallest - 1, MostCells: mostCells}})
		}
	}
}

// addSteps makes the steps that match the text between the holes, and reports whether no two holes overlap.
func (c *cutter) addSteps() bool {
	slices.SortStableFunc(c.holes, func(a, b hole) int { return a.start - b.start })
	at := 0
	for _, h := range append(c.holes, hole{start: len(c.text), end: len(c.text)}) {
		if h.start < at {
			return false
		}
		for literal, isLast := c.masked[at:h.start], false; !isLast; {
			var s kernel.Step
			if isLast = len(literal) <= kernel.StepBytes; isLast {
				s = h.Step
			}
			s.Length = int32(copy(s.Want[:], literal))
			for i, b := range literal[:s.Length] {
				if b != 0 {
					s.Mask[i] = 0xFF
				}
			}
			c.steps, literal = append(c.steps, s), literal[s.Length:]
		}
		at = h.end
	}
	c.isBareLine = c.lines == 1 && len(strings.TrimRight(c.text, "\r\n")) == kernel.Cells
	return true
}
