package report

import (
	"strings"

	"github.com/sudoku/sudoku/internal/record"
)

// Annotation is a remark on a place in a file, for a program that shows it there.
type Annotation struct {
	File  string // "" if it is about the whole run
	Place record.Place
	// Rule is the status of a failure, or one of the two below.
	Rule    string
	Message string
}

// The rules of annotations that are no failure of a board.
const (
	NotChecked = "not-checked"
	Unreadable = "unreadable"
)

// Annotator writes annotations in some format. It leaves a failed write for its writer to report.
type Annotator interface {
	Annotate(Annotation)
	Close()
}

// annotation returns one for a place in the source. A sheet is named in the message.
func (s *Source) annotation(at record.Place, rule, message string) Annotation {
	if s.Sheet != "" {
		message = "sheet " + Printable(s.Sheet) + ": " + message
	}
	return Annotation{s.File, at, rule, message}
}

// findingPlace is where a finding starts in the text of a record, and the place that it is about.
type findingPlace struct {
	offset int
	record.Place
}

// start returns the text with the start of a finding.
func (t *Text) start(source *Source, at record.Place) []byte {
	if t.Annotator == nil {
		return source.appendPlace(t.text, at)
	}
	t.places = append(t.places, findingPlace{len(t.text), at})
	return t.text
}

// annotate hands the findings so far to any annotator.
func (t *Text) annotate(source *Source, rule string) {
	if t.Annotator == nil {
		return
	}
	ends := append(t.places, findingPlace{offset: len(t.text)})[1:]
	for i, place := range t.places {
		message := strings.ReplaceAll(string(t.text[place.offset:ends[i].offset]), "\n"+indent, "\n")
		t.Annotator.Annotate(source.annotation(place.Place, rule, strings.TrimSpace(message)))
	}
	t.text, t.places = t.text[:0], t.places[:0]
}

// CloseAnnotations annotates what was not checked outside the sources, and ends any annotator's output.
func (s *Summary) CloseAnnotations() {
	if s.Annotator == nil {
		return
	}
	for _, name := range append(s.outsideSources.NotCheckedNames(), s.setAside()...) {
		s.Annotator.Annotate(Annotation{Rule: NotChecked, Message: "not checked: " + Printable(name)})
	}
	s.Annotator.Close()
}

// annotateUnchecked annotates what was not checked in a source.
func (s *Summary) annotateUnchecked(source *Source) {
	if s.Annotator == nil {
		return
	}
	for _, note := range notesOf(&source.Account) {
		s.Annotator.Annotate(source.annotation(record.Place{}, NotChecked, "not checked: "+Printable(note)))
	}
	for _, lines := range source.Account.Unread {
		s.Annotator.Annotate(source.annotation(record.Place{Line: lines.First}, NotChecked, "not checked: cells on "+lines.String()))
	}
}
