package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/variant"
)

// This file finds the boards that lie within one line.

var endsWord = setOf(" \t\f\v!\"#$%&'()+,/:;<=>@[\\]^`{|}~")

// finding is a board, and where in the folded line it is written.
type finding struct {
	cells.Found
	span
}

// words reads a line by itself. The frame ends at the given offset.
func (s *Scanner) words(line string, at, end int) Frame {
	if board, ok := s.Options.Plain(line, at, cells.Alone); ok && s.sizeCutFrom(&board, true, end) == 0 {
		return Frame{Kind: Boards, End: end, Boards: []cells.Found{board}}
	}
	if variants := variant.Words(line, &s.Options); variants != nil {
		return s.withVariants(line, at, end, variants)
	}
	return s.classicWords(line, at, end)
}

// withVariants reads a line that has links, killers or jigsaws, and perhaps their answers.
func (s *Scanner) withVariants(line string, at, end int, variants []variant.Word) Frame {
	rest := []byte(line)
	for _, word := range variants {
		copy(rest[word.Start:], strings.Repeat(" ", word.End-word.Start))
	}
	f := s.classicWords(strings.TrimRight(string(rest), " "), at, end)
	f.Boards = slices.DeleteFunc(f.Boards, func(b cells.Found) bool { return b.Cells*2 < variants[0].Cells && (!b.IsSure() || !b.Marked) })
	f.Words = f.Words || len(f.Boards) == 0 && isProse(string(rest))
	f.Kind, f.Paired = Boards, len(variants) == 1 && len(f.Boards) > 0
	for _, word := range slices.Backward(variants) {
		word.Move(at)
		f.Boards = slices.Insert(f.Boards, 0, word.Found)
	}
	return f
}

func (s *Scanner) classicWords(line string, at, end int) Frame {
	frame := Frame{Kind: Prose, End: end}
	// Too few cells for a board may still be the start of one, or a spreadsheet's number.
	isStart := len(line) <= 2*cells.Fewest && !strings.ContainsFunc(line, isLower)
	if !isStart && !s.Options.MayHoldMost(line) && !strings.Contains(line, "E+") {
		return frame
	}
	f := s.fold(line, at)
	f.blankBreaks()
	if strings.HasPrefix(f.text, ":") && strings.Count(f.text, ":") >= 6 {
		// HoDoKu's library format, in which +5 is a digit that the player placed.
		frame.Note = Moves
		f.drop('+')
	}
	found := s.withoutIdentifiers(s.findings(f, end))
	if len(found) == 0 {
		return frame
	}
	before, after := f.text[:found[0].start], f.text[found[len(found)-1].end:]
	isAssigned := strings.HasSuffix(strings.TrimRight(before, ` "'`), "=")
	frame.Kind, frame.Words = Boards, isProse(after) || isProse(before) && !isAssigned
	for _, each := range found {
		frame.Boards = append(frame.Boards, each.Found)
	}
	s.pair(&frame)
	return frame
}

// pair works out what the boards of one line are to each other.
func (s *Scanner) pair(f *Frame) {
	isFull := func(b cells.Found) bool { return b.Blanks == 0 }
	switch boards := f.Boards; {
	case len(boards) == 2:
		f.Paired = true
		if isFull(boards[0]) && !isFull(boards[1]) {
			slices.Reverse(boards)
		}
	case len(boards) > 2 && slices.ContainsFunc(boards, isFull):
		f.Paired = true // the caller can take no more than one answer
	}
}

// findings lists what is, or nearly is, a board in a folded line.
func (s *Scanner) findings(f *folded, end int) (found []finding) {
	whole := span{0, len(f.text)}
	// Empty fields are cells too, and only the line as a row shows them.
	if len(f.text) >= cells.Half && strings.ContainsAny(f.text, ",;\t|<") {
		if r := s.splitRow(f.source, f.at); r.isBoardInFields() {
			return s.flat(r.cellsOf(9), whole, cells.Alone)
		}
	}
	words := whole.split(make([]span, 0, 16), f.text, endsWord)
	var run []span // of words that could be cells
	endRun := func() {
		found, run = append(found, s.readRun(f, run, len(words), end)...), run[:0]
	}
	for i, word := range words {
		word = bareWord(f.text, word)
		if word.len() >= cells.Fewest {
			if board, ok := s.wholeWord(f, word, len(words) == 1, end); ok {
				endRun()
				found = append(found, board)
				continue
			}
		}
		if rounded, ok := roundedAt(f, words[i:], len(words)); ok {
			found = append(found, rounded)
		}
		if !s.isCellWord(word.of(f.text)) && word.len() < cells.Fewest && !isLetteredRow(f.text, words, i) {
			endRun()
			continue
		}
		if len(run) == 1 && strings.ContainsAny(f.text[run[0].end:word.start], ":=") && run[0].len() < 4 {
			endRun() // a number such as that of "Puzzle 1:"
		}
		run = append(run, word)
	}
	endRun()
	slices.SortStableFunc(found, func(a, b finding) int { return a.start - b.start })
	return found
}

// isLetteredRow reports whether a word is one of the rows of a board above 9x9, which fill the line.
func isLetteredRow(text string, words []span, index int) bool {
	return len(words) > 9 && words[index].len() == len(words) && isLettered(words[index].of(text))
}

// isBoardInFields reports whether a line has a field for each cell of a board above 4x4.
func (r *row) isBoardInFields() bool {
	if !r.fields || r.kind != firmRow || len(r.cells) < 6*6 {
		return false
	}
	// In "%,5,3" the mark has taken a cell's place, and is no comment before an empty field.
	hasLostCell := r.comment != 0 && r.cells[0].Code == cells.Empty
	return !hasLostCell && !slices.ContainsFunc(r.cells, func(c cells.Cell) bool { return len(c.Text) >= cells.Half })
}

// withoutIdentifiers drops the numbers and hashes that stand beside a board.
func (s *Scanner) withoutIdentifiers(found []finding) []finding {
	if len(found) < 2 {
		return found
	}
	rank := func(f finding) int {
		switch {
		case f.Cells*2 < f.Size()*f.Size()-1:
			return 0
		case f.Size() < 9:
			return f.Size()
		}
		return 9
	}
	best := slices.MaxFunc(found, func(a, b finding) int { return rank(a) - rank(b) })
	first := slices.IndexFunc(found, func(f finding) bool { return f.Whole() && rank(f) == rank(best) })
	if first < 0 {
		return []finding{best}
	}
	whole := found[first]
	return slices.DeleteFunc(found, func(f finding) bool {
		if f.start < whole.start && !f.Whole() {
			// Before a puzzle, a long number is its ID. Before a full board, it may be what is left of the puzzle.
			return f.Blanks*4 < f.Cells && f.Evidence != cells.Strong || rank(f) == 0 && whole.Blanks > 0
		}
		mayBeCutAnswer := f.Size() < 9 && f.Cells >= cells.Half && f.start > whole.start
		return rank(f) < rank(whole) && !mayBeCutAnswer
	})
}
