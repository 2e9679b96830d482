package layout

import (
	"bytes"
	"slices"
)

// readWords reads a line that has its board among any other words.
func (r *LineReader) readWords(row []byte) (puzzle Entry, answer *Entry, found bool) {
	plan := r.plan
	if e, ok := plan.plainBoard(row); ok && plan.answer < 0 {
		return e, nil, true
	}
	words := r.boardWords(row)
	if len(words) == 0 {
		return r.readNearMiss(row)
	}
	if plan.answer < 0 && len(words) > 1 {
		words = r.dropIdentifiers(words)
	}
	read := func(i int) Entry { return r.readSpan(row, r.fold.original(r.widen(words[i]))) }
	switch {
	case len(words) > 2 && !plan.noAnswers:
		return malformed(Place{1, r.fold.offset(words[2].start) + 1}, "the line has %d boards; want a puzzle and at most one answer", len(words)), nil, true
	case len(words) == 1:
		puzzle = read(0)
		if plan.answer >= 0 && puzzle.Problem == nil && puzzle.Board.Blanks() == 0 && len(trimmed(row).of(row)) > plan.cells {
			puzzle = malformed(Place{1, 1}, "the line has an answer, but its puzzle is missing or cut short")
		}
		return puzzle, nil, true
	}
	first := min(plan.puzzle, len(words)-1)
	puzzle = read(first)
	if plan.noAnswers {
		return puzzle, nil, true
	}
	if second := read(1 - first); second.Problem == nil || plan.answer >= 0 {
		answer = &second
	}
	return puzzle, answer, true
}

// boardWords folds the row, and lists its words that are boards or most of one.
func (r *LineReader) boardWords(row []byte) []span {
	r.fold.set(row, classesIn(row), r.plan.alphabet)
	text := r.fold.text
	r.spans = r.spans[:0]
	for word := nextWord(text, 0); word.len() > 0; word = nextWord(text, word.end) {
		// In a link, the board may follow the question mark directly.
		if query := word.end - r.plan.cells - 1; query > 0 && query >= word.start && text[query] == '?' && bytes.IndexByte(text[:query], '/') >= 0 {
			word.start = query + 1
		}
		if r.plan.looksLikeBoard(word.of(text)) {
			r.spans = append(r.spans, word)
		}
	}
	return r.spans
}

func nextWord(text []byte, from int) span {
	for from < len(text) && classOf[text[from]]&wordClass == 0 {
		from++
	}
	end := from
	for end < len(text) && classOf[text[end]]&wordClass != 0 {
		end++
	}
	return span{from, end}
}

// dropIdentifiers removes long numbers and hashes that stand beside a board.
func (r *LineReader) dropIdentifiers(words []span) []span {
	if usual := slices.IndexFunc(words, func(w span) bool { return w.start == r.plan.offset }); usual > 0 {
		words = words[usual:]
	}
	wrongLength := func(w span) bool { return max(w.len()-r.plan.cells, r.plan.cells-w.len()) > r.plan.cells/10 }
	if slices.ContainsFunc(words, func(w span) bool { return !wrongLength(w) }) {
		words = slices.DeleteFunc(words, wrongLength)
	}
	return words
}

// widen extends a word over its shape prefix or, if it is short, over the
// separator that broke it, so that the finding points at that character.
func (r *LineReader) widen(word span) span {
	text, cells := r.fold.text, r.plan.cells
	if word.start >= 4 {
		if _, length := r.plan.shapePrefix(text[word.start-4:]); length > 0 {
			return span{word.start - length, word.end}
		}
	}
	if word.len() >= cells {
		return word
	}
	before := word.start - 1
	for before > 0 && classOf[text[before-1]]&wordClass != 0 {
		before--
	}
	for _, wider := range []span{
		trimmed(text),
		{word.start, nextWord(text, word.end).end},
		{max(before, 0), word.end},
	} {
		// Either the separator took a cell's place, or it was put between two.
		if wider.len() == cells || wider.len() == cells+1 && word.len() < cells-1 {
			return wider
		}
	}
	return word
}

// readNearMiss looks for the remains of a board in a folded row that has no board-like word.
func (r *LineReader) readNearMiss(row []byte) (puzzle Entry, answer *Entry, found bool) {
	text, line := r.fold.text, trimmed(r.fold.text)
	cellLike, visible := 0, 0
	for _, b := range line.of(text) {
		if m := r.plan.marks[b]; m <= zero && classOf[b]&letterClass == 0 || classOf[b]&digitClass != 0 {
			cellLike++
		}
		if classOf[b]&spaceClass == 0 {
			visible++
		}
	}
	if cellLike*3 > visible*2 || isScientific(line.of(text)) {
		return r.readCellsAt(row, line), nil, true
	}
	for word := nextWord(text, 0); word.len() > 0; word = nextWord(text, word.end) {
		good := r.plan.cellShare(word.of(text))
		fragment := good == word.len() && (word == line && good > r.plan.size || good >= max(r.plan.cells/5, 12))
		if fragment || word.len() == r.plan.cells && good*3 > word.len()*2 {
			return r.readCellsAt(row, r.widen(word)), nil, true
		}
	}
	return puzzle, nil, false
}

func (r *LineReader) readCellsAt(row []byte, s span) Entry {
	s = r.fold.original(s)
	e := r.fields.readCells(s.of(row))
	e.moveTo(Place{1, s.start + 1})
	return e
}
