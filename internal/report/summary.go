package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/judge"
)

// Summary is what a run read and found.
type Summary struct {
	judge.Counts
	Skipped int // lines of text

	readings, notes []string
}

// Read records how an input was read, and what it held that was not checked.
func (s *Summary) Read(description string, notes []string) {
	if !slices.Contains(s.readings, description) {
		s.readings = append(s.readings, description)
	}
	for _, note := range notes {
		s.Note(note)
	}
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
		judge.Conflict: "with conflicts", judge.Unsolvable: "with no solution", judge.Multiple: "with several solutions", judge.Redundant: "with redundant clues",
	}
	answerPhrases = map[judge.AnswerStatus]string{judge.ChangedClue: "with changed clues", judge.AnswerConflict: "with conflicts"}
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
		phrase, worded := phrases[status]
		if !worded {
			phrase = status.String()
		}
		if counts[status] > 0 {
			parts = append(parts, grouped(counts[status])+" "+phrase)
		}
	}
	return parts
}

// Verdicts returns the summary of a check.
func (s *Summary) Verdicts() string {
	text := strings.Join(s.Statuses(judge.Valid), ", ")
	_, answers := s.Totals()
	if correct := s.Answers[judge.Correct]; answers > 0 {
		// Rounding down keeps 100% for a perfect score.
		share := math.Floor(1000*float64(correct)/float64(answers)) / 10
		text += fmt.Sprintf("; %s of %s correct (%g%%)", grouped(correct), counted(answers, "answer"), share)
		if wrong := tallies(s.Answers[:], judge.Correct+1, answerPhrases); wrong != nil {
			text += ", " + strings.Join(wrong, ", ")
		}
	}
	if s.Boards[judge.Valid] > 0 && !s.Failed() {
		question := "solvability"
		if answers >= s.Boards[judge.Valid] {
			question = "uniqueness"
		}
		s.Note(question + " not checked (use --require unique)")
	}
	return s.Line(text)
}

// Line puts an outcome between what was read and what was left out.
func (s *Summary) Line(outcome string) string {
	boards, _ := s.Totals()
	parts := []string{fmt.Sprintf("%s (%s): %s", counted(boards, "board"), strings.Join(s.readings, "; "), outcome)}
	if s.Skipped > 0 {
		parts = append(parts, counted(s.Skipped, "line")+" of text skipped")
	}
	return strings.Join(append(parts, s.notes...), "; ")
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
