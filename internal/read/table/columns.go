// Package table makes records of typed values, whatever format they came from: the rows of a table, or a whole document.
// It holds the one choice of columns, and the one way from a value to a board.
package table

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// Pair is a column of puzzles, and any column of their answers.
type Pair struct {
	Puzzle, Answer         value.Path
	PuzzleName, AnswerName string
	HasAnswer              bool
	usual                  *cells.Alphabet
	boards                 int // in the rows that were surveyed
}

// Columns is where rows have their boards. It does not change once it is chosen.
type Columns struct {
	Pairs      []Pair
	left       []*column // the others that were surveyed
	arePrompts bool      // there are answers, even if they are not read, so a value has one puzzle however many boards
}

// Choose picks the columns of some rows: by the flags, and then by content, with names to settle it.
// It returns nil if a row has no puzzle of its own. It may still have members that do.
func (r *Reader) Choose(rows []value.Value, q *Query) (*Columns, error) {
	c := &Columns{left: r.survey(rows, q)}
	puzzles, answers := c.takeFlagged(&q.Puzzle, rows), c.takeFlagged(&q.Answer, rows)
	if !q.Puzzle.IsSet() {
		puzzles = puzzleColumns(c.left, q)
	}
	if others := those(c.left, func(other *column) bool { return !slices.Contains(puzzles, other) }); !q.Answer.IsSet() {
		answers = answerColumns(others, q)
	}
	switch {
	case q.AnswersOnly && !q.Puzzle.IsSet() && answers != nil:
		puzzles, answers = answers, nil
	case q.AnswersOnly:
		answers = nil
	case len(puzzles) == 1 && len(answers) == 1 && slices.Equal(puzzles[0].path, answers[0].path):
		return nil, &record.Problem{Message: "the puzzles and the answers cannot be in the same column"}
	case len(puzzles) != 1 || puzzles[0].path.Branches() || len(puzzles[0].path) == 0:
		// An answer belongs to the puzzle in the nearest enclosing object.
		puzzles, answers = those(puzzles, isApartFrom(answers)), those(answers, isApartFrom(puzzles))
	}
	if c.arePrompts = answers != nil || q.asksForAnswers(); c.arePrompts && len(puzzles) > len(answers) {
		puzzles = those(puzzles, func(c *column) bool { return c.role == puzzleRole && !c.path.Branches() }, (*column).holds)
	}
	if q.NoAnswers {
		answers = nil
	}
	if puzzles != nil && (answers != nil && len(puzzles) != len(answers) || len(puzzles) > 1 && (q.AnswersOnly || q.AnswersApart)) {
		if q.IsGiven || q.asksForAnswers() {
			return nil, unclear(puzzles, answers, q)
		}
		puzzles, answers, c.arePrompts = slices.Concat(puzzles, those(answers, (*column).holds)), nil, false
	}
	for i, puzzle := range puzzles {
		p := Pair{puzzle.path, nil, q.columnName(puzzle.path), q.Answer.Text, q.Answer.IsSet(), puzzle.usual, puzzle.boards}
		if answers != nil {
			p.HasAnswer, p.Answer, p.AnswerName = true, answers[i].path, q.columnName(answers[i].path)
		}
		// Lists of puzzles are read where they stand.
		if answers != nil || q.AnswersOnly || !puzzle.path.Branches() {
			c.Pairs = append(c.Pairs, p)
		}
	}
	if c.Pairs == nil {
		return nil, nil
	}
	return c, nil
}

// takeFlagged returns the column that a flag names, if a row has it. It stands for all the columns inside it.
func (c *Columns) takeFlagged(flag *Flag, rows []value.Value) []*column {
	for i := range rows {
		path, ok := flag.resolve(&rows[i])
		if !ok {
			continue
		}
		// A path into a variant editor's object means all of it, since its grid alone would lack the rules.
		for length := range len(path) {
			if v := path[:length].Find(&rows[i]); v != nil && variant.IsDocument(v) {
				path = path[:length]
				break
			}
		}
		c.left = slices.DeleteFunc(c.left, func(other *column) bool { return slices.Equal(other.path[:min(len(path), len(other.path))], path) })
		return []*column{{path: path, boards: len(rows)}}
	}
	return nil
}

// puzzleColumns returns the columns with the best claim to hold puzzles.
func puzzleColumns(columns []*column, q *Query) []*column {
	hasAnswers := q.Answer.IsSet() || slices.ContainsFunc(columns, (*column).holdsAnswers)
	if q.AnswersOnly {
		return those(columns, (*column).holdsPuzzles)
	}
	return those(columns,
		func(c *column) bool { return c.holdsPuzzles() && c.bare > 0 },
		(*column).holdsPuzzles,
		// Answers to puzzles that cannot be read must not pass as boards of their own.
		func(c *column) bool {
			return hasAnswers && q.IsGiven && c.role == puzzleRole && c.isFirm && c.numbers == 0
		},
		func(c *column) bool { return c.holds() && c.role < keyRole },
		(*column).holds,
	)
}

// answerColumns returns the columns with the best claim to hold answers.
func answerColumns(columns []*column, q *Query) []*column {
	// With Extract, a column that is named as a reply is the answers whatever it holds. Where none inside such a name has a board, all of it is one.
	replies := those(columns, func(c *column) bool {
		return q.Extract && c.role == replyRole && c.numbers == 0 && (c.holds() || !c.isQualified)
	})
	for i, c := range replies {
		isBeside := func(other *column) bool { return slices.Equal(other.path[:other.steps], c.path[:c.steps]) }
		if !c.holds() {
			replies[i] = those(replies, func(other *column) bool { return other.holds() && isBeside(other) }, isBeside)[0]
			replies[i].path = replies[i].path[:max(c.steps, min(replies[i].boards, 1)*len(replies[i].path))]
		}
	}
	if replies != nil {
		return slices.Compact(replies)
	}
	return those(columns,
		func(c *column) bool {
			return slices.Contains(c.path, value.Step{Kind: value.Turn, Key: value.Assistant})
		},
		func(c *column) bool { return q.Extract && c.role == replyRole && c.texts > 0 },
		func(c *column) bool { return c.holdsAnswers() && (c.bare > 0 || q.Extract) },
		// A file whose first answers are all garbage must not pass as having none.
		func(c *column) bool { return c.isFirm && c.role >= keyRole && c.texts+c.boards > 0 },
	)
}

// isApartFrom returns a test for the columns that are in no member with one of some others.
func isApartFrom(others []*column) func(*column) bool {
	return func(c *column) bool {
		return !slices.ContainsFunc(others, func(other *column) bool {
			return len(c.path) > 0 && (len(other.path) == 0 || other.path[0] == c.path[0])
		})
	}
}

func unclear(puzzles, answers []*column, q *Query) error {
	what, remedies := "puzzle", []record.Remedy{{Setting: record.PuzzleColumn}}
	if q.AnswersOnly || len(answers) > len(puzzles) {
		what, remedies = "answer", chooseAnswer("")
	}
	if len(answers) > len(puzzles) {
		puzzles = answers
	}
	remedies[0].Choices = q.flagsFor(puzzles)
	return &record.Problem{Message: "the " + what + " could be in " + quoted(remedies[0].Choices, " or "), Remedies: remedies}
}

func chooseAnswer(name string) []record.Remedy {
	return []record.Remedy{{Setting: record.AnswerColumn, Value: name}, {Setting: record.NoAnswers}}
}

// flagsFor returns the first few of some columns as the values of a flag.
func (q *Query) flagsFor(columns []*column) (names []string) {
	const most = 12
	for _, c := range columns[:min(len(columns), most)] {
		names = append(names, q.flagFor(c.path))
	}
	return names
}

func quoted(names []string, between string) string {
	names = slices.Clone(names)
	for i := range names {
		names[i] = record.QuoteName(names[i])
	}
	return strings.Join(names, between)
}

// Require returns an error if some rows have boards, but not a column that the user named.
func (r *Reader) Require(rows []value.Value, q *Query) error {
	if name := q.Unmatched(rows); name != "" {
		if paths := q.flagsFor(those(r.survey(rows, q), (*column).holds)); paths != nil {
			return record.NoColumnError("there is no column " + record.QuoteName(name) + "; boards are in " + quoted(paths, ", "))
		}
	}
	return nil
}
