package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/variant"
)

// What an input may hold besides boards, which a passing check says nothing about.
const (
	Commented   = "boards in comments"
	Moves       = "a player's moves"
	Rules       = "variant rules"
	PencilMarks = "pencil marks"
	PuzzleID    = "another program's puzzle ID"
	Link        = "links that hold no puzzle"
	Binary      = "binary data"
)

// NoteOn names what a line that holds no board holds instead, or returns "".
func NoteOn(line string) string {
	line = strings.TrimSpace(line)
	switch {
	case len(line) < 4:
		return ""
	case strings.IndexByte(line, 0) >= 0:
		return Binary
	case isMove(line), strings.Count(line, "!,") > 8:
		return Moves
	case isPuzzleID(line):
		return PuzzleID
	case isPencilRow(line):
		return PencilMarks
	case variant.NamesSite(line) && !strings.Contains(line, variant.PackedStart):
		return Link
	}
	if isNamed, isFormat := signsOfRules(line); isNamed || isFormat {
		return Rules
	}
	return ""
}

// isMove recognises Simple Sudoku's lines such as I345, and SadMan's section of pencil marks.
func isMove(line string) bool {
	first := line[0] | 0x20
	return len(line) <= 6 && (first == 'i' || first == 'e') && strings.Trim(line[1:], "0123456789") == "" || strings.EqualFold(line, "[PencilMarks]")
}

// isPuzzleID recognises those of Simon Tatham's collection, such as 3x3:a5b or 3x3k:zzzc.
func isPuzzleID(line string) bool {
	head, rest, _ := strings.Cut(line, ":")
	return len(head) >= 2 && len(head) < 10 && cells.IsDigit(head[0]) && (head[1] == 'x' || head[1] == 'j') && len(rest) >= cells.Fewest && !strings.Contains(rest, " ")
}

// isPencilRow reports whether a line has nine sets of digits, some of them with several in rising order.
func isPencilRow(line string) bool {
	if strings.Trim(line, "123456789u*{}() \t|,;:") != "" {
		return false
	}
	sets := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("u*{}() \t|,;:", r) })
	return len(sets) == 9 && len(strings.Join(sets, "")) > 10 && !slices.ContainsFunc(sets, func(set string) bool { return !slices.IsSorted([]byte(set)) })
}

var joinWords = strings.NewReplacer("_", "", "-", "", " ", "", "\t", "", "\r", "", "\n", "")

// hasCellName reports whether text has a string such as "R1C2". Package regexp would add much to the page's download.
func hasCellName(text string) bool {
	isNumber := func(digits string) bool { return digits != "" && strings.Trim(digits, "0123456789") == "" }
	for quoted := range strings.SplitSeq(text, `"`) {
		if rest, ok := strings.CutPrefix(quoted, "R"); ok {
			if row, column, _ := strings.Cut(rest, "C"); isNumber(row) && isNumber(column) {
				return true
			}
		}
	}
	return false
}

// fpuzzlesGrid is how the cells of an f-puzzles object start, once words are joined.
const fpuzzlesGrid = `"grid":[[{`

// NamesRules reports whether the text of some boards speaks of variant rules, and is in no format whose rules are read.
func NamesRules(text string) bool {
	isNamed, isFormat := signsOfRules(text)
	return isNamed && !isFormat
}

// signsOfRules looks for the name of a well-known variant rule or of a constraint's cell, and for the formats that have rules.
func signsOfRules(text string) (isNamed, isFormat bool) {
	const longestLooked = 16 << 10
	text = text[:min(len(text), longestLooked)]
	joined := joinWords.Replace(strings.ToLower(text))
	has := func(word string) bool { return strings.Contains(joined, word) }
	isNamed = slices.ContainsFunc([]string{"antiking", "antiknight", "nonconsecutive", "killer", "cages", "thermo", "jigsaw", "sandwich", "kropki", "diagonal", "windoku"}, has)
	return isNamed || strings.Contains(text, `"R`) && hasCellName(text), has(fpuzzlesGrid) || has("3x3::k:") || strings.Contains(text, variant.PackedStart)
}
