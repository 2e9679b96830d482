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

// This file recognises what a text may hold besides boards, which a passing check would say nothing about.

// NoteOn names what a line that holds no board holds instead.
func NoteOn(line string) (kind record.NoteKind, ok bool) {
	line = strings.TrimSpace(line)
	switch {
	case strings.IndexByte(line, 0) >= 0:
		return record.Binary, true
	case isMove(line):
		return record.Moves, true
	case IsComment(line) && variant.Unread(line) != "":
		return record.Commented, true
	}
	return record.VariantRules, NamesRules(line)
}

// isMove recognises Simple Sudoku's lines such as I345, and SadMan's section of pencil marks.
func isMove(line string) bool {
	number := strings.TrimLeft(line, "IEie")
	isShort := len("I123") <= len(line) && len(line) <= len("I12345")
	return isShort && len(number) == len(line)-1 && strings.Trim(number, "0123456789") == "" || strings.EqualFold(line, "[PencilMarks]")
}

// unread returns what stands for a board in a form that is known and not read.
func unread(at int, hint string) cells.Found {
	f := cells.Missing(at, "%s", hint)
	f.Ground = cells.ByContent
	return f
}

// unreadForm reads the lines from an offset as a board in such a form. If there is nothing else, it refuses the input.
func (s *Scanner) unreadForm(line string, at, end int) (f Frame, ok bool) {
	hint := variant.Unread(line)
	if hint == "" {
		hint = "this looks like a grid of pencil marks, which is not read; keep only the clues"
		if end, ok = s.pencilMarks(at); !ok {
			return f, false
		}
	}
	board := unread(at, hint)
	board.Fault.Stops = s.isAll(end)
	return Frame{Kind: Boards, End: end, Boards: []cells.Found{board}}, true
}

// pencilMarks reports whether nine rows of nine sets of digits start at an offset, and where they end.
func (s *Scanner) pencilMarks(at int) (end int, ok bool) {
	size, digits := grid.Classic.Size(), 0
	for rows, gap := 0, 0; rows < size; at = end {
		var line string
		if line, end = s.lineAt(at); end <= at {
			return 0, false
		}
		gap++
		if isRule(line) && rows > 0 && gap <= threshold.WidestGap {
			continue
		}
		if !pencilMark.hasAll(line) {
			return 0, false
		}
		sets := strings.FieldsFunc(line, func(r rune) bool { return !cells.IsDigit(byte(r)) })
		if len(sets) != size || slices.ContainsFunc(sets, func(set string) bool { return !slices.IsSorted([]byte(set)) }) {
			return 0, false
		}
		rows, gap, digits = rows+1, 0, digits+len(strings.Join(sets, ""))
	}
	return end, digits > size*size
}

var pencilMark = setOf("123456789*{}[]() \t|,;:")

// namesSolution reports whether a key or a title calls a board a solution or an answer.
func namesSolution(text string) bool {
	text = strings.ToLower(text[:min(len(text), longestLooked)])
	return strings.Contains(text, "solution") || strings.Contains(text, "answer") || strings.Count(text, "solved") > strings.Count(text, "unsolved")
}

var (
	joinWords = strings.NewReplacer("_", "", "-", "", " ", "")
	ruleNames = strings.Fields("antiking antiknight nonconsecutive killer cages thermo jigsaw sandwich kropki diagonal windoku")
)

// longestLooked bounds the search for a word in a long value.
const longestLooked = 16 << 10

// NamesRules reports whether text has the name of a well-known variant rule, or of a constraint's cell.
func NamesRules(text string) bool {
	text = text[:min(len(text), longestLooked)]
	joined := joinWords.Replace(strings.ToLower(text))
	return slices.ContainsFunc(ruleNames, func(name string) bool { return strings.Contains(joined, name) }) || hasCellName(text)
}

// hasCellName reports whether text has a string such as "R1C2". Package regexp would add much to the page's download.
func hasCellName(text string) bool {
	isNumber := func(digits string) bool { return digits != "" && strings.Trim(digits, "0123456789") == "" }
	for quoted := range strings.SplitSeq(text, `"R`) {
		name, _, _ := strings.Cut(quoted, `"`)
		if row, column, _ := strings.Cut(name, "C"); isNumber(row) && isNumber(column) {
			return true
		}
	}
	return false
}
