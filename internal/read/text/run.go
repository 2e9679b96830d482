package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file reads neighbouring words as the cells of a board on one line, or as what is left of one.

// readRun reads neighbouring words that could be cells, but are not boards by themselves.
func (s *Scanner) readRun(f *folded, run []span, wordsInLine, end int) []finding {
	if len(run) == 0 {
		return nil
	}
	place := span{run[0].start, run[len(run)-1].end}
	fillsLine := len(run) == wordsInLine
	company := cells.AmongWords
	switch {
	case fillsLine:
		company = s.companyOfLine(len(run) == 1, end)
	case place.len() < cells.FewestDamaged:
		return nil
	case place.len() < cells.Fewest && s.Context.InLines && s.Context.Usual.Size() == 4:
		company = cells.Alone // the line before shows that a word this short can be a board
	}
	if isRule(place.of(f.text)) || isOtherNumbers(f.text, run) {
		return nil
	}
	// One mark has taken a cell's place, or spaces stand for the blanks.
	isSplit := len(run) == 2 && run[1].start == run[0].end+1 && cells.SizeOf(place.len()) != 0
	if isSplit && (fillsLine || f.text[run[0].end] != ' ') {
		return s.flatOrWord(f.appendCharacters(nil, place), place, company, cells.Word)
	}
	for _, line := range []span{{0, len(f.text)}, span{0, len(f.text)}.trim(f.text, " ")} {
		if line.len() == 81 && fillsLine && !areAlike(run) {
			return s.flatOrWord(f.appendCharacters(nil, line), line, company, cells.Word)
		}
	}
	longest := slices.MaxFunc(run, func(a, b span) int { return a.len() - b.len() }).len()
	inGroups := areAlike(run) && (longest > 3 || longest > 1 && cells.SizeOf(len(run)) == 0)
	inUnevenGroups := fillsLine && !inGroups && longest > 1 && (areMostlyRows(run) || isSparse(f.text, place, len(run)))
	if len(run) == 1 || longest >= cells.Half || longest >= cells.FewestDamaged && !areAlike(run) && !areMostlyRows(run) {
		return s.longWords(f, run, company)
	}
	for !fillsLine && len(run) > 1 && !s.Options.IsCell(f.text[run[0].start]) && cells.SizeOf(len(run)) == 0 && !inGroups {
		run = run[1:] // a word such as "a"
	}
	var list []cells.Cell
	for _, word := range run {
		if inGroups || inUnevenGroups {
			list = f.appendCharacters(list, word)
		} else {
			list = append(list, f.cell(word))
		}
	}
	found := s.flat(list, place, company)
	if inUnevenGroups && len(found) == 1 && found[0].Whole() {
		found[0].Fail(found[0].At, "the cells are in groups of different lengths")
	}
	return found
}

// isOtherNumbers recognises hexadecimal and decimal numbers, and a save that marks its clues with "!" among a player's moves.
func isOtherNumbers(text string, run []span) bool {
	written := text[run[0].start:run[len(run)-1].end]
	isFraction := func(word string) bool { return isDecimal(word) && !strings.HasSuffix(word, ".0") }
	return strings.HasPrefix(written, "0x") || strings.Contains(written, "!,") || len(run) > 1 && all(text, run, isFraction)
}

// areMostlyRows reports whether the words are a board's rows, but for one too few, too many, or of the wrong length.
func areMostlyRows(run []span) bool {
	return slices.ContainsFunc(grid.Sizes, func(size int) bool {
		if len(run) < size-1 || len(run) > size+1 {
			return false
		}
		rows := 0
		for _, word := range run {
			if word.len() == size {
				rows++
			}
		}
		return rows >= size-1
	})
}

// isSparse reports whether runs of spaces lie among the cells, as they do when spaces stand for blanks.
func isSparse(text string, place span, words int) bool {
	return words < 2*cells.Fewest && cells.SizeOf(words) == 0 && strings.Count(place.of(text), "  ") > 3
}

// companyOfLine returns the company of cells that have a line to themselves.
func (s *Scanner) companyOfLine(oneWord bool, end int) cells.Company {
	switch {
	case s.Context.InBoards && s.endsInside(end) && s.depth == 0:
		return cells.CutOff
	case s.Context.InLines && oneWord:
		return cells.AmongBoards
	}
	return cells.Alone
}

// longWords reads each long word of a run as what is left of a board.
func (s *Scanner) longWords(f *folded, run []span, company cells.Company) (found []finding) {
	for i := 0; i < len(run); i++ {
		word := run[i]
		// Two words that one mark has split are read with that mark, so that the finding points at it.
		if i+1 < len(run) && areOneWord(word, run[i+1]) {
			word.end = run[i+1].end
			i++
		}
		if word.len() < cells.FewestDamaged && len(run) > 1 || isRule(word.of(f.text)) {
			continue
		}
		if company == cells.AmongWords && word.len() < cells.Fewest && !strings.ContainsAny(word.of(f.text), "._-*?xX") {
			continue // an ID or a time stamp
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

// areOneWord reports whether one mark lies between two words, in a cell's place or among all the cells of a 9x9 board.
func areOneWord(a, b span) bool {
	length := b.end - a.start
	return b.start == a.end+1 && (length == 81 || length == 82) && min(a.len(), b.len()) > 3
}

// explainLength names the likely cause of a word's wrong length.
func explainLength(f *cells.Found, word string) {
	switch short := f.Size()*f.Size() - len(word); {
	case f.Whole() || strings.Trim(word, "0123456789.") != "":
	case len(word) == 729:
		f.Fail(f.At, "729 characters look like pencil marks, which are not read")
	case len(word) == 2*81 && !strings.ContainsAny(word[81:], "0."):
		f.Fault.Message += "; it may be a jigsaw"
		f.Fault.Remedies = []record.Remedy{{Setting: record.Rules, Value: rules.Jigsaw}}
	case len(word) > f.Cells:
		f.Fail(f.At, "found %d cells, which is too many for a board", len(word))
	case 0 < short && short <= 2*f.Size() && word[0] != '0' && strings.Contains(word, "0") && !strings.Contains(word, "."):
		f.Fault.Message += "; a spreadsheet may have dropped leading zeros"
	}
}

// flat reads cells that are set apart on one line: a board, or a puzzle and its answer.
func (s *Scanner) flat(list []cells.Cell, place span, company cells.Company) []finding {
	hasExtra := func() bool { return len(list) > 81 && len(list) != 2*81 && cells.SizeOf(len(list)) == 0 }
	for hasExtra() && list[0].Code == cells.Foreign {
		list = list[1:] // a name or an ID
	}
	for hasExtra() {
		last := list[len(list)-1].Code
		if afterComma := last == cells.Empty && len(list)%81 == 1; last != cells.Foreign && !afterComma {
			break
		}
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
