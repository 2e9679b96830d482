package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// This file finds the boards that lie within one line.

var endsWord = setOf(" \t\f\v!\"#$%&'()+,/:;<=>@[\\]^`{|}~")

// finding is a board, and where in the folded line it is written.
type finding struct {
	cells.Found
	span
}

// line is a line that is being read by itself.
type line struct {
	*Scanner
	*folded
	end   int // of its frame
	found []finding
}

// words reads a line by itself. The frame ends at the given offset.
func (s *Scanner) words(text string, at, end int) Frame {
	frame := Frame{Kind: Prose, End: end}
	if !s.mayHoldBoard(text) && strings.ContainsFunc(text, isLower) {
		return frame
	}
	if strings.Count(text, "!,") >= threshold.FewestInAnswer {
		frame.Kind, frame.Boards = Boards, []cells.Found{unread(at, "a save that marks its clues with ! among a player's moves is not read; keep only the clues")}
		return frame
	}
	l := line{Scanner: s, folded: s.fold(text, at), end: end}
	l.takeVariants()
	l.blankBreaks()
	if strings.HasPrefix(text, ":") && strings.Contains(text, "+") {
		frame.Notes = []record.NoteKind{record.Moves} // in HoDoKu's library, +5 is a digit that the player placed
	}
	l.findBoards()
	if len(l.found) == 0 {
		return frame
	}
	before, after := l.folded.text[:l.found[0].start], l.folded.text[l.found[len(l.found)-1].end:]
	isAssigned := strings.HasSuffix(strings.TrimRight(before, ` "'`), "=")
	frame.Kind, frame.Words = Boards, isProse(after) || isProse(before) && !isAssigned
	for _, each := range l.found {
		frame.Boards = append(frame.Boards, each.Found)
	}
	pair(frame.Boards)
	return frame
}

// pair marks the answers among the boards of one line. Of two, one is always the answer, unless it has rules of its own.
func pair(boards []cells.Found) {
	if len(boards) == 2 && isAnswerFirst(&boards[0], &boards[1]) {
		slices.Reverse(boards)
	}
	for i := 1; i < len(boards); i++ {
		boards[i].IsAnswer = boards[i].Variant == nil && (len(boards) == 2 || answers(&boards[i], &boards[i-1]))
	}
}

// isAnswerFirst reports whether the second of two boards is the puzzle, as it alone has rules or blanks.
func isAnswerFirst(first, second *cells.Found) bool {
	return first.Variant == nil && (second.Variant != nil || first.Blanks == 0 && second.Blanks > 0)
}

// takeVariants reads the line's links, killers and jigsaws, and leaves spaces in their place.
func (l *line) takeVariants() {
	words := variant.Words(l.source, &l.Options)
	if words == nil {
		return
	}
	rest := []byte(l.source)
	for _, word := range words {
		copy(rest[word.Start:], strings.Repeat(" ", word.End-word.Start))
	}
	l.folded = l.fold(string(rest), l.at)
	for _, word := range words {
		word.Move(l.at)
		l.found = append(l.found, finding{word.Found, span{l.index(word.Start), l.index(word.End)}})
	}
}

// findBoards adds what is, or nearly is, a board: first the words that are whole boards, and then runs of the others.
func (l *line) findBoards() {
	text := l.folded.text
	all := span{0, len(text)}
	// Empty fields are cells too, and only the line as a row shows them.
	if len(text) >= threshold.AboutHalf && strings.ContainsAny(text, ",;\t|<") && l.found == nil {
		if r := l.splitRow(l.source, l.at); r.isBoardInFields() && !areCoordinates(text, len(r.cells)) {
			l.addFlat(r.cellsOf(grid.Classic.Size()), all, cells.Alone)
			return
		}
	}
	words := all.split(make([]span, 0, 16), text, endsWord)
	company := cells.AmongWords
	if len(words) == 1 {
		company = cells.Alone
	}
	var runs [][]span
	start := 0
	for i := range words {
		words[i] = bareWord(text, words[i])
		isBoard := l.addWord(words[i], company) || l.addRounded(words, i)
		if isBoard || !l.mayBeCells(words, i) {
			runs, start = append(runs, words[start:i]), i+1
		} else if i == start+1 && isLabel(text, words[start], words[i]) {
			start = i
		}
	}
	for _, run := range append(runs, words[start:]) {
		if len(run) > 0 {
			l.addRun(run, len(run) == len(words) && l.found == nil)
		}
	}
	slices.SortStableFunc(l.found, func(a, b finding) int { return a.start - b.start })
	l.dropIDs()
}

// isLabel reports whether a word only numbers the next, as in "Puzzle 1: 53..7".
func isLabel(text string, word, next span) bool {
	return word.len() < threshold.FewestAlone && strings.ContainsAny(text[word.end:next.start], ":=")
}

// mayBeCells reports whether a word may be cells of a board that fills several words.
func (l *line) mayBeCells(words []span, index int) bool {
	word := words[index].of(l.folded.text)
	isLetteredRow := len(words) >= grid.Classic.Size() && len(word) == len(words) && isLettered(word)
	return l.isCellWord(word) || len(word) >= threshold.SmallestBoard || isLetteredRow
}

// counts is Scanner.counts for cells at a place in the line, where a puzzle makes its answer expected, and an answer its puzzle.
func (l *line) counts(f *cells.Found, place span) bool {
	if f.Ground != cells.ByPlace {
		return f.IsSure()
	}
	isID := len(l.found) == 1 && l.found[0].Whole() && !f.IsMost()
	return l.hasPartner(place, f.Size()) || !isID && l.Scanner.counts(f, l.end)
}

// hasPartner reports whether the line has one whole board, and a place is where its answer or its puzzle would be.
// A size of 0 stands for any.
func (l *line) hasPartner(place span, size int) bool {
	if len(l.found) != 1 || place.len() < threshold.FewestInAnswer {
		return false
	}
	partner := &l.found[0]
	return partner.Whole() && (size == 0 || size == partner.Size()) && (partner.start < place.start) == (partner.Blanks > 0)
}

// dropIDs takes a number before a larger board for its ID, though it has the length and the digits of a small board.
func (l *line) dropIDs() {
	for len(l.found) > 1 && !l.found[0].Marked && l.found[0].Whole() && l.found[0].Size() < l.found[1].Size() {
		l.found = l.found[1:]
	}
}

// isBoardInFields reports whether a line has a field for each cell of a board above 4x4.
func (r *row) isBoardInFields() bool {
	if !r.fields || r.kind != cellRow || len(r.cells) < threshold.AboutHalf {
		return false
	}
	// In "%,5,3" the mark has taken a cell's place, and is no comment before an empty field.
	hasLostCell := r.comment != 0 && r.cells[0].Code == cells.Empty
	return !hasLostCell && !slices.ContainsFunc(r.cells, func(c cells.Cell) bool { return len(c.Text) >= threshold.AboutHalf })
}
