// Package report writes verdicts for people and for programs.
package report

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/layout"
)

// Source is where records come from.
type Source struct {
	File   string // "-" for standard input, and "arg:N" for an argument
	Sheet  string
	Locate func(layout.Place) layout.Place // if places in the text are not those in the file

	// Answers is where the records' answers come from, if that is another file.
	Answers *Source

	name string
}

func (s *Source) locate(p layout.Place) layout.Place {
	if s.Locate == nil {
		return p
	}
	return s.Locate(p)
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
		if s.name = Printable(s.File); s.Sheet != "" {
			s.name += "[" + Printable(s.Sheet) + "]"
		}
	}
	return s.name
}

// appendPlace appends "file:line:column: ", which editors can jump to.
func (s *Source) appendPlace(text []byte, p layout.Place) []byte {
	p = s.locate(p)
	text = strconv.AppendInt(append(append(text, s.Name()...), ':'), int64(p.Line), 10)
	text = strconv.AppendInt(append(text, ':'), int64(p.Column), 10)
	return append(text, ": "...)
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
