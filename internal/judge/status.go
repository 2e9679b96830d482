package judge

import "slices"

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
	Violation
	Incomplete
	Unsolvable
	Multiple
	Redundant
	Undecided

	statuses = iota
)

var statusNames = [statuses]string{
	"valid", "solved", "solvable", "unique", "minimal",
	"malformed", "conflict", "violation", "incomplete", "unsolvable", "multiple", "redundant", "undecided",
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
	AnswerViolation
	AnswerIncomplete
	AnswerUndecided // it meets the rules that are known, and there are others

	answerStatuses = iota
)

func (s AnswerStatus) String() string {
	return [answerStatuses]string{"correct", "malformed", "changed-clue", "conflict", "violation", "incomplete", "undecided"}[s]
}
