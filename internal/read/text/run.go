package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
)

// This file reads neighbouring words as the cells of a board on one line, or as what is left of one.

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
