package variant

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
)

// hintOn returns what to do about the first word of a text if that is a puzzle in a form that is known and not read, and else "".
func hintOn(text, word string) string {
	_, sumoCue, _ := strings.Cut(word, "SumoCueV1=")
	switch {
	case isShortLink(word):
		return "short links and SudokuPad's scl links hold no rules that can be read; export the puzzle from f-puzzles, as a link with ?load="
	case len(sumoCue) >= cells.Smallest:
		return "SumoCueV1 codes are not read; copy the killer in the form that starts with 3x3::k:"
	case isPuzzleID(text, word):
		return "puzzle IDs of Simon Tatham's collection are not read; copy the board out as a grid"
	}
	return ""
}

// isShortLink reports whether a word is a link to one puzzle that is not packed into it. A site's front page,
// its files and a template such as sudokupad.app/{id} are none.
func isShortLink(word string) bool {
	if !namesSite(word) || strings.Contains(word, packedStart) {
		return false
	}
	for _, mark := range []string{"f-puzzles.com/?id=", "?puzzleid=", "/sudoku/", "sudokupad.app/"} {
		if _, id, ok := strings.Cut(word, mark); ok {
			id, _, _ = strings.Cut(strings.TrimRight(id, endsSentence+",;"), "?")
			return id != "" && !strings.ContainsAny(id, ".{$")
		}
	}
	return false
}

// isPuzzleID recognises one such as 3x3:a5b or 3x3k:zzzc. After a text form's "3x2:" come digits and dots instead.
// An ID may have commas, so it is looked for in the text that the word starts.
func isPuzzleID(text, word string) bool {
	head, _, ok := strings.Cut(word, ":")
	if !ok {
		return false
	}
	rest := text[len(head)+1 : min(len(text), len(word)+2*cells.Smallest)]
	rest = rest[:strings.IndexAny(rest+" ", " \t\"'`<>()[]|")]
	isShape := len(head) >= len("9j") && len(head) <= len("3x3xkdu") && cells.IsDigit(head[0]) && (head[1] == 'x' || head[1] == 'j')
	return isShape && len(rest) >= cells.Smallest && strings.Trim(rest, "abcdefghijklmnopqrstuvwxyz0123456789_,") == "" && strings.ContainsAny(rest, "abcz")
}
