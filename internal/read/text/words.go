package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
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
	frame := Frame{Kind: Prose, End: end}
	// Too few cells for a board may still be the start of one, or a spreadsheet's number.
	isStart := len(line) <= 2*cells.Fewest && !strings.ContainsFunc(line, isLower)
	if !isStart && !s.Options.MayHoldBoard(line) && !strings.Contains(line, "E+") {
		return frame
	}
	f := s.fold(line, at)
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
	frame.Kind, frame.Words = Boards, isProse(after) || isProse(before) && !strings.HasSuffix(strings.TrimRight(before, " \"'"), "=")
	for _, each := range found {
		frame.Boards = append(frame.Boards, each.Found)
	}
	s.pair(&frame)
	return frame
}

// drop takes a mark out of the line.
func (f *folded) drop(mark byte) {
	var text []byte
	var offsets []int
	for i, b := range []byte(f.text) {
		if b != mark {
			text, offsets = append(text, b), append(offsets, f.offset(i))
		}
	}
	f.text, f.offsets = string(text), append(offsets, len(f.source))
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
		if r := s.splitRow(f.source, f.at); r.fields && len(r.cells) >= 36 && r.kind == firmRow && !slices.ContainsFunc(r.cells, isLong) {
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
		if !s.isCellWord(word.of(f.text)) && word.len() < cells.Fewest {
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

func isLong(c cells.Cell) bool { return len(c.Text) >= cells.Half }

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

func isLower(r rune) bool { return 'a' <= r && r <= 'z' }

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
	if !ok || f.offsets != nil {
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
	case !s.Context.InLines && size < 9 && size > 4 && 0 < end && s.Options.FixedSize() == 0 && s.isLineEnd(end):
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

func (s *Scanner) isLineEnd(end int) bool {
	return end <= len(s.text) && (s.text[end-1] == '\n' || s.text[end-1] == '\r')
}

// isRule reports whether text has no digit and no dot, as a line of dashes has not.
func isRule(text string) bool { return strings.Trim(text, "-_*?xX ") == "" }

// readRun reads neighbouring words that could be cells, but are not boards by themselves.
func (s *Scanner) readRun(f *folded, run []span, wordsInLine, end int) []finding {
	if len(run) == 0 {
		return nil
	}
	place := span{run[0].start, run[len(run)-1].end}
	company := cells.AmongWords
	if len(run) == wordsInLine {
		company = s.companyOfLine(len(run) == 1, end)
	} else if place.len() < cells.Fewest {
		return nil
	}
	if text := place.of(f.text); strings.Contains(text, "!,") || strings.HasPrefix(text, "0x") || len(run) > 1 && !slices.ContainsFunc(run, func(w span) bool { return !isDecimal(w.of(f.text)) || strings.HasSuffix(w.of(f.text), ".0") }) {
		return nil // a save that marks its clues among a player's moves, or numbers that are no cells
	}
	if line := (span{0, len(f.text)}).trim(f.text, " "); len(run) == wordsInLine && (line.len() == 81 || len(f.text) == 81) && !areAlike(run) {
		// One mark has taken a cell's place, or spaces stand for the blanks.
		if place = line; len(f.text) == 81 {
			place = span{0, 81}
		}
		return s.flatOrWord(f.appendCharacters(nil, place), place, company, cells.Word)
	}
	longest := slices.MaxFunc(run, func(a, b span) int { return a.len() - b.len() })
	if len(run) == 1 || longest.len() >= cells.Fewest && !areAlike(run) || longest.len() >= cells.Half {
		return s.longWords(f, run, company)
	}
	for len(run) > 1 && !s.Options.IsCell(f.text[run[0].start]) && company == cells.AmongWords && cells.SizeOf(len(run)) == 0 {
		run = run[1:] // a word such as "a"
	}
	var list []cells.Cell
	grouped := areAlike(run) && (run[0].len() > 3 || run[0].len() > 1 && cells.SizeOf(len(run)) == 0)
	for _, word := range run {
		if grouped || company != cells.AmongWords && len(run) < cells.Fewest*2 && longest.len() > 1 && cells.SizeOf(len(run)) == 0 && isSparse(f.text, place) {
			list = f.appendCharacters(list, word)
		} else {
			list = append(list, f.cell(word))
		}
	}
	found := s.flat(list, place, company)
	if len(found) == 1 && found[0].Whole() && !grouped && len(list) != len(run) {
		found[0].Fail(found[0].At, "the cells are in groups of different lengths")
	}
	return found
}

// isSparse reports whether runs of spaces lie among the cells, as they do when spaces stand for blanks.
func isSparse(text string, place span) bool { return strings.Count(place.of(text), "  ") > 3 }

// companyOfLine returns the company of cells that have a line to themselves.
func (s *Scanner) companyOfLine(oneWord bool, end int) cells.Company {
	switch {
	case s.Context.InBoards && s.final && s.endsInside(end) && s.depth == 0:
		return cells.CutOff
	case s.Context.InLines && oneWord:
		return cells.AmongBoards
	}
	return cells.Alone
}

func areAlike(words []span) bool {
	return !slices.ContainsFunc(words, func(word span) bool { return word.len() != words[0].len() })
}

// longWords reads each long word of a run as what is left of a board.
func (s *Scanner) longWords(f *folded, run []span, company cells.Company) (found []finding) {
	for i := 0; i < len(run); i++ {
		word := run[i]
		// Two words that one mark has split are read with that mark, so that the finding points at it.
		if i+1 < len(run) && run[i+1].start == word.end+1 && (run[i+1].end-word.start)/2 == 81/2+(run[i+1].end-word.start+1)%2 && min(word.len(), run[i+1].len()) > 3 {
			word.end = run[i+1].end
			i++
		}
		if word.len() < cells.Fewest && len(run) > 1 || isRule(word.of(f.text)) {
			continue
		}
		const longestKept = 4 * grid.MaxCells // enough to tell what the rest is
		list := f.appendCharacters(nil, span{word.start, min(word.end, word.start+longestKept)})
		for _, board := range s.flatOrWord(list, word, company, cells.Word) {
			explainLength(&board.Found, word.of(f.text))
			found = append(found, board)
		}
	}
	return found
}

// explainLength names the likely cause of a word's wrong length.
func explainLength(f *cells.Found, word string) {
	switch short := f.Size()*f.Size() - len(word); {
	case f.Whole() || strings.Trim(word, "0123456789.") != "":
	case len(word) == 729:
		f.Fail(f.At, "729 characters look like pencil marks, which are not read")
	case len(word) > f.Cells:
		f.Fail(f.At, "found %d cells, which is too many for a board", len(word))
	case 0 < short && short <= 2*f.Size() && word[0] != '0' && strings.Contains(word, "0") && !strings.Contains(word, "."):
		f.Fault.Message += "; a spreadsheet may have dropped leading zeros"
	}
}

// flat reads cells that are set apart on one line: a board, or a puzzle and its answer.
func (s *Scanner) flat(list []cells.Cell, place span, company cells.Company) []finding {
	isBoards := func() bool { return cells.SizeOf(len(list)) != 0 || len(list) == 2*81 }
	for !isBoards() && len(list) > 81 && list[0].Code == cells.Foreign {
		list = list[1:] // a name or an ID
	}
	for !isBoards() && len(list) > 81 && (list[len(list)-1].Code == cells.Foreign || list[len(list)-1].Code == cells.Empty && len(list)%81 == 1) {
		list = list[:len(list)-1] // a rating, or nothing after the last comma
	}
	if len(list) == 2*81 {
		return append(s.flatOrWord(list[:81], place, company, cells.Flat), s.flatOrWord(list[81:], place, company, cells.Flat)...)
	}
	return s.flatOrWord(list, place, company, cells.Flat)
}

func (s *Scanner) flatOrWord(list []cells.Cell, place span, company cells.Company, layout cells.Layout) []finding {
	if len(list) < 4 && company != cells.CutOff {
		return nil
	}
	board := s.Options.ReadAnySize(list, company)
	if board.Evidence == cells.None {
		return nil
	}
	board.Layout = layout
	return []finding{{board, place}}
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
		return rank(f) < rank(whole) && !(f.Size() < 9 && f.Cells >= cells.Half && f.start > whole.start)
	})
}
