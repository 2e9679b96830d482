// Package report writes verdicts for people and for programs.
package report

import (
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// Source is where records come from.
type Source struct {
	File   string // "-" for standard input, and "arg:N" for an argument
	Sheet  string
	Format string // what its text came out of, such as "gzip"

	// Answers is where the records' answers come from, if that is another file.
	Answers *Source
	Key     string // of a file of answers: the column that paired them, or "" for their order
	Account record.Account
	Counts  judge.Counts

	KeptColumns []string // as the user named them
	BoxGiven    bool     // the user gave --box

	breakdown breakdown
	statuses  int // the records whose lines Statuses has written
	name      string
	start     []byte
	startOnce sync.Once
}

func (s *Source) ofAnswers() *Source {
	if s.Answers == nil {
		return s
	}
	return s.Answers
}

// Name returns the source as it is printed.
func (s *Source) Name() string {
	if s.name == "" {
		s.name = Printable(s.rawName())
	}
	return s.name
}

func (s *Source) rawName() string {
	if s.Sheet != "" {
		return s.File + "[" + s.Sheet + "]"
	}
	return s.File
}

// PartName returns the name of a sheet or of an archive's member, for a list of what was not checked.
func (s *Source) PartName() string {
	if s.Sheet != "" {
		return "sheet " + s.Sheet
	}
	return s.File
}

// appendPlace appends "file:line:column: ", which editors can jump to.
func (s *Source) appendPlace(text []byte, p record.Place) []byte {
	text = strconv.AppendInt(append(append(text, s.Name()...), ':'), int64(p.Line), 10)
	text = strconv.AppendInt(append(text, ':'), int64(p.Column), 10)
	return append(text, ": "...)
}

// Advice returns a problem's message, with the flags that would settle it.
func Advice(p *record.Problem) string {
	return p.Advise(func(r record.Remedy) string {
		return strings.TrimSpace("--" + string(r.Setting) + " " + Printable(r.Value))
	})
}

// Printable escapes whatever in text could move the cursor or command a terminal.
func Printable(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		r, width := utf8.DecodeRuneInString(text)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || width > 1) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.Quote(text[:width]), `"`))
		}
		text = text[width:]
	}
	return safe.String()
}
