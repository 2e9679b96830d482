package judge

import (
	"slices"

	"github.com/sudoku/sudoku/internal/record"
)

// Status is what a board turned out to be. The first five are also what can be required of it.
type Status uint8

// The statuses of a board that passes, and then of one that does not.
const (
	Valid Status = iota
	Solved
	Solvable
	Unique
	Minimal

	Malformed
	Conflict
	Incomplete
	Unsolvable
	Multiple
	Redundant
	Undecided

	statuses = iota
)

var statusNames = [statuses]string{
	"valid", "solved", "solvable", "unique", "minimal",
	"malformed", "conflict", "incomplete", "unsolvable", "multiple", "redundant", "undecided",
}

func (s Status) String() string { return statusNames[s] }

// Passed reports whether the board is what was required.
func (s Status) Passed() bool { return s <= Minimal }

// NeedsSearch reports whether a requirement takes the solver.
func (s Status) NeedsSearch() bool { return Solvable <= s && s <= Minimal }

// Requirements lists the names of what can be required.
func Requirements() []string { return slices.Clone(statusNames[:Minimal+1]) }

// ParseRequirement looks a requirement up by name.
func ParseRequirement(name string) (Status, bool) {
	i := slices.Index(Requirements(), name)
	return Status(max(i, 0)), i >= 0
}

// AnswerStatus is what an answer turned out to be.
type AnswerStatus uint8

// An answer has the first status after Correct that applies, or else Correct.
const (
	Correct AnswerStatus = iota
	AnswerMalformed
	ChangedClue
	AnswerConflict
	AnswerIncomplete

	answerStatuses = iota
)

func (s AnswerStatus) String() string {
	return [answerStatuses]string{"correct", "malformed", "changed-clue", "conflict", "incomplete"}[s]
}

// Counts is how many boards and answers had each status.
type Counts struct {
	Boards  [statuses]int
	Answers [answerStatuses]int
	Solved  int  // puzzles with a correct answer
	Sampled bool // some puzzle had several answers

	lastSolved bool
}

// Add counts a verdict. A puzzle with several answers counts once.
func (c *Counts) Add(r *record.Record, v *Verdict) {
	if !r.Repeats() {
		c.Boards[v.Status]++
		c.lastSolved = false
	}
	if v.Grade == nil {
		return
	}
	c.Answers[v.Grade.Status]++
	if v.Grade.Status == Correct && !c.lastSolved {
		c.Solved, c.lastSolved = c.Solved+1, true
	}
	c.Sampled = c.Sampled || r.Repeats()
}

// AddPassed counts the records of a batch that were proved to pass.
func (c *Counts) AddPassed(batch *record.Batch) {
	c.Boards[Valid] += batch.Passed
	c.Answers[Correct] += batch.PassedAnswers
	c.Solved += batch.PassedAnswers
}

// Totals returns the numbers of boards and of answers.
func (c *Counts) Totals() (boards, answers int) {
	for _, count := range c.Boards {
		boards += count
	}
	for _, count := range c.Answers {
		answers += count
	}
	return boards, answers
}

// EachBoardStatus yields the name and count of each status that a board had.
func (c *Counts) EachBoardStatus(yield func(string, int) bool) {
	eachCounted[Status](c.Boards[:], yield)
}

// EachAnswerStatus yields the name and count of each status that an answer had.
func (c *Counts) EachAnswerStatus(yield func(string, int) bool) {
	eachCounted[AnswerStatus](c.Answers[:], yield)
}

func eachCounted[S interface {
	~uint8
	String() string
}](counts []int, yield func(string, int) bool) {
	for status, count := range counts {
		if count > 0 && !yield(S(status).String(), count) {
			return
		}
	}
}
