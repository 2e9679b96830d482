package record

import (
	"slices"
	"strconv"
	"strings"
)

// Reading is one way in which an input's boards are written.
type Reading struct {
	Size                       int    // 0 if only malformed records were read this way
	Layout                     string // such as "grid" or "table"
	Symbols                    string // such as "0-F", unless they start at 1
	PuzzleColumn, AnswerColumn string
}

// Account is how an input was read, and what in it was not checked.
type Account struct {
	Readings     []Reading
	NotChecked   []Note
	Unread       []Lines // that have many cells, and were not read as a board
	SkippedLines int
	Ignored      int // boards that a comment sets aside
}

// Lines is a stretch of an input.
type Lines struct{ First, Last int }

func (l Lines) String() string {
	if l.First == l.Last {
		return "line " + strconv.Itoa(l.First)
	}
	return "lines " + strconv.Itoa(l.First) + "-" + strconv.Itoa(l.Last)
}

// mostNamed keeps an account small when every row of a file has other keys.
const mostNamed = 32

// Read adds a reading, once.
func (a *Account) Read(r Reading) {
	if len(a.Readings) < mostNamed && !slices.Contains(a.Readings, r) {
		r.PuzzleColumn, r.AnswerColumn = strings.Clone(r.PuzzleColumn), strings.Clone(r.AnswerColumn)
		a.Readings = append(a.Readings, r)
	}
}

// Leave names something that was not checked, once.
func (a *Account) Leave(note Note) {
	if len(a.NotChecked) >= mostNamed {
		note = Note{Kind: Others}
	}
	if !slices.Contains(a.NotChecked, note) {
		a.NotChecked = append(a.NotChecked, Note{note.Kind, strings.Clone(note.Name)})
	}
}

// NotCheckedNames returns what was not checked, in words.
func (a *Account) NotCheckedNames() (names []string) {
	for _, note := range a.NotChecked {
		names = append(names, note.String())
	}
	for _, lines := range a.Unread {
		names = append(names, lines.String())
	}
	return names
}

// Add adds the account of a later part of the input.
func (a *Account) Add(later *Account) {
	for _, reading := range later.Readings {
		a.Read(reading)
	}
	for _, note := range later.NotChecked {
		a.Leave(note)
	}
	a.Unread = append(a.Unread, later.Unread...)
	a.SkippedLines += later.SkippedLines
	a.Ignored += later.Ignored
}

// Columns returns the names of the puzzles' and the answers' column in the first table that was read.
func (a *Account) Columns() (puzzle, answer string) {
	for _, r := range a.Readings {
		if r.PuzzleColumn != "" {
			return r.PuzzleColumn, r.AnswerColumn
		}
	}
	return "", ""
}
