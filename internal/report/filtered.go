package report

import (
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/filter"
	"github.com/sudoku/sudoku/internal/judge"
)

// Filtered returns the summary of a filter: how many records were written, and why the others were not.
func (s *Summary) Filtered(f *filter.Filter) string {
	reasons := tallies(s.Boards[:judge.Undecided], judge.Malformed, boardPhrases)
	for _, reason := range []struct {
		count  int
		phrase string
	}{{f.WrongAnswers, "with a wrong answer"}, {f.Overlaps, "also in --against"}, {f.Copies, "seen before"}} {
		if reason.count > 0 {
			reasons = append(reasons, grouped(reason.count)+" "+reason.phrase)
		}
	}
	text := grouped(f.Written) + " written"
	switch why := strings.Join(reasons, ", "); {
	case f.Invert && why != "":
		text += fmt.Sprintf(" (%s), %s left out as good", why, grouped(f.Good))
	case f.Invert:
		text += fmt.Sprintf(", %s left out as good", grouped(f.Good))
	case why != "":
		text += "; dropped: " + why
	}
	if undecided := s.Boards[judge.Undecided]; undecided > 0 {
		text += "; " + grouped(undecided) + " undecided, and written on neither side"
	}
	if f.Formless > 0 {
		text += "; " + grouped(f.Formless) + " not written for having no such form"
	}
	return s.Line(text)
}

// Against returns a new summary, which notes what this one has read as the boards to compare with.
func (s *Summary) Against() (next Summary) {
	compared := s.Boards[judge.Valid]
	note := "compared with " + counted(compared, "board")
	if others := s.Statuses(judge.Malformed); others != nil {
		note += ", but not with " + strings.Join(others, ", ")
	}
	if names := s.notChecked(); names != nil {
		next.Note("not checked in --against: " + strings.Join(names, ", "))
	}
	next.Note(note)
	return next
}
