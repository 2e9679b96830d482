package sudoku

import (
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// Summary is what [CheckAll] read and found, as the command's summary says it.
// Results that all pass say nothing about what NotChecked names.
type Summary struct {
	Records  int
	Statuses map[Status]int // of the boards, with those that FailuresOnly leaves out
	Answers  map[Status]int
	Solved   int // records with a correct answer
	// Unanswered counts the puzzles without an answer, if others have one. Malformed records are not among them.
	Unanswered int

	PuzzleColumn, AnswerColumn string   // of the first table; "" if there is none
	NotChecked                 []string // columns that hold other boards, and phrases such as "boards in comments"
	SkippedLines               int      // of text that is not nearly a board
}

func summary(counts *judge.Counts, account *record.Account) Summary {
	s := Summary{Statuses: map[Status]int{}, Answers: map[Status]int{}, Solved: counts.Solved, NotChecked: account.NotCheckedNames(), SkippedLines: account.SkippedLines}
	s.Records, _ = counts.Totals()
	s.Unanswered = counts.Unanswered()
	s.PuzzleColumn, s.AnswerColumn = account.Columns()
	for name, count := range counts.EachBoardStatus {
		s.Statuses[Status(name)] = count
	}
	for name, count := range counts.EachAnswerStatus {
		s.Answers[Status(name)] = count
	}
	return s
}
