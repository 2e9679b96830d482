package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// Summary is what a run read and found.
type Summary struct {
	judge.Counts
	PassedOver   []string // files without a board
	GroupBy      []string // the columns that the score is broken down by
	InReplies    int      // answers that are malformed only for want of --extract
	WithAccuracy bool
	Unfinished   bool      // an error kept some of the input from being read
	ListsFiles   bool      // it will be written as JSON
	Annotator    Annotator // if set, gets what was not checked

	asides         []aside
	sources        []*Source
	described      map[string]bool // how they were read
	account        record.Account
	outsideSources record.Account // such as a sheet without a board
	// placesElsewhere is what was not read in inputs without a record, and in files of answers.
	placesElsewhere []string
	breakdown       breakdown
	notes           []string
}

// Close adds the account of a source that has been read.
func (s *Summary) Close(source *Source) {
	s.account.Ignored += source.Account.Ignored
	s.annotateUnchecked(source)
	if source.Account.Readings == nil {
		s.keepPlaces(source)
		return
	}
	if source.Answers != nil {
		s.keepPlaces(source.Answers)
		s.annotateUnchecked(source.Answers)
	}
	if s.ListsFiles || s.addsToWords(source) {
		s.sources = append(s.sources, source)
	}
	s.account.Add(&record.Account{NotChecked: source.Account.NotChecked, SkippedLines: source.Account.SkippedLines})
}

// addsToWords reports whether a summary in words needs a source. Most files of a folder are read like an earlier one.
func (s *Summary) addsToWords(source *Source) bool {
	if s.described == nil {
		s.described = map[string]bool{}
	}
	before := len(s.described)
	_, answers := source.Counts.Totals()
	s.described[fmt.Sprint(source.Format, source.Account.Readings)] = true
	return len(s.described) > before || len(s.sources) < 2 || len(source.Account.Unread) > 0 || answers > 0 || source.Answers != nil
}

// Leave names something that was not checked.
func (s *Summary) Leave(name string) {
	s.account.Leave(record.Note{Kind: record.Part, Name: name})
	s.outsideSources.Leave(record.Note{Kind: record.Part, Name: name})
}

// Note adds a remark to the end of the summary, once.
func (s *Summary) Note(note string) {
	if !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}

// Failed reports whether any board or answer did not pass.
func (s *Summary) Failed() bool {
	isSome := func(count int) bool { return count > 0 }
	return slices.ContainsFunc(s.Boards[judge.Malformed:], isSome) || slices.ContainsFunc(s.Answers[judge.Correct+1:], isSome)
}

var (
	boardPhrases = map[judge.Status]string{
		judge.Conflict: "with conflicts", judge.Violation: "with violations", judge.Unsolvable: "with no solution", judge.Multiple: "with several solutions", judge.Redundant: "with redundant clues or rules",
	}
	answerPhrases = map[judge.AnswerStatus]string{judge.ChangedClue: "with changed clues", judge.AnswerConflict: "with conflicts", judge.AnswerViolation: "with violations"}
)

// Statuses lists how many boards had each status, from the given one on.
func (s *Summary) Statuses(from judge.Status) []string {
	return tallies(s.Boards[:], from, boardPhrases)
}

func tallies[S interface {
	~uint8
	fmt.Stringer
}](counts []int, from S, phrases map[S]string) (parts []string) {
	for status := from; int(status) < len(counts); status++ {
		if counts[status] > 0 {
			parts = append(parts, grouped(counts[status])+" "+cmp.Or(phrases[status], status.String()))
		}
	}
	return parts
}

// Verdicts returns the summary of a check, which starts with the score if there were answers.
func (s *Summary) Verdicts() string {
	_, answers := s.Totals()
	if s.InReplies > 0 {
		s.Note(counted(s.InReplies, "answer") + " with a board among other text (use --extract)")
	}
	if s.TimedOut > 0 {
		s.Note("time ran out for the accuracy of " + counted(s.TimedOut, "answer") + " (allow more with --timeout)")
	}
	if s.DeadEnds > 0 {
		s.Note(counted(s.DeadEnds, "valid board") + " with no solution (add --require solvable to see why)")
	} else if s.Boards[judge.Valid] > 0 && !s.Failed() && !s.Unfinished {
		question := "solvability"
		if answers > 0 && s.Unanswered() == 0 {
			question = "uniqueness"
		}
		s.Note(question + " not checked (use --require unique)")
	}
	text := stacked(s.scores(), s.Line(strings.Join(s.Statuses(judge.Valid), ", ")))
	if s.breakdown.groups != nil {
		text += "\n\n" + s.table()
	}
	return text
}

// Line words what became of the boards, and then how they were read and what was left out.
func (s *Summary) Line(outcome string) string {
	parts := []string{"no boards"}
	if boards, _ := s.Totals(); boards > 0 {
		parts = strings.Split(counted(boards, "board")+": "+outcome, "; ")
		parts = append(parts, "read as "+layouts(s.sources), columns(s.sources), pairing(s.sources))
	}
	return stacked(paragraph(parts...), paragraph(s.leftOut()...), paragraph(s.notes...))
}

func (s *Summary) leftOut() (parts []string) {
	if s.account.SkippedLines > 0 {
		parts = append(parts, counted(s.account.SkippedLines, "line")+" of text skipped")
	}
	if len(s.PassedOver) > 0 {
		parts = append(parts, counted(len(s.PassedOver), "file")+" without a board")
	}
	if names := s.notChecked(); names != nil {
		parts = append(parts, "not checked: "+strings.Join(names, ", "))
	}
	if s.Unfinished {
		parts = append(parts, "some input could not be checked")
	}
	return parts
}

// notChecked names what may be boards, and was left out.
func (s *Summary) notChecked() (names []string) {
	for _, note := range notesOf(&s.account) {
		names = append(names, Printable(note))
	}
	return slices.Concat(names, s.setAside(), s.unreadPlaces())
}

// notesOf words an account's notes, with long names cut short. Boards marked sudoku:ignore are counted instead.
func notesOf(account *record.Account) (notes []string) {
	for _, note := range account.NotChecked {
		if note.Name = cutShort(note.Name); note.Kind != record.Ignored {
			notes = append(notes, note.String())
		}
	}
	return notes
}

func cutShort(name string) string {
	if len(name) > longestName {
		return strings.ToValidUTF8(name[:longestName], "") + "..."
	}
	return name
}

// Progress returns a line that says how far the run has come.
func (s *Summary) Progress() string {
	boards, _ := s.Totals()
	return strings.Join(append([]string{counted(boards, "board") + " so far"}, s.Statuses(judge.Malformed)...), ", ")
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return grouped(count) + " " + noun
}

// grouped writes a count with commas between its thousands.
func grouped(count int) string {
	if count < 1000 {
		return strconv.Itoa(count)
	}
	return fmt.Sprintf("%s,%03d", grouped(count/1000), count%1000)
}
