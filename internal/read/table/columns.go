// Package table makes records of typed values, whatever format they came from: the rows of a table, or a whole document.
// It holds the one choice of columns, and the one way from a value to a board.
package table

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// Pair is a column of puzzles, and any column of their answers.
type Pair struct {
	Puzzle, Answer         Path
	PuzzleName, AnswerName string
	HasAnswer              bool
	isPrompt               bool // there are replies, even if they are not read, so a value has one puzzle however many boards
	*column                     // of the puzzles
}

// Columns is where rows have their boards. It does not change once it is chosen.
type Columns struct {
	Pair     // the first, which gives a row its shape; there are others only if it has no answers
	Pairs    []Pair
	left     []*column // the others that were surveyed
	isScored bool      // there are answers, even if they are not read
}

// Choose picks the columns of some rows: by the flags, and then by content, with names to settle it.
// It returns nil if a row has no puzzle of its own. It may still have members that do.
func (r *Reader) Choose(rows []value.Value) (*Columns, error) {
	c := &Columns{left: r.survey(rows)}
	puzzles, answers := c.claims(rows, r.Query)
	c.isScored = answers != nil || r.asksForAnswers()
	if c.isScored && len(puzzles) > 1 {
		isNamed := func(c *column) bool { return c.role == puzzleRole && !c.path.Branches() }
		puzzles = those(puzzles, isNamed, holdsBoards)
	}
	if r.NoAnswers {
		answers = nil
	}
	if puzzles == nil {
		return nil, nil
	}
	if problem := unclear(puzzles, answers, r.Query); problem != nil {
		if r.IsGiven || r.asksForAnswers() {
			return nil, problem
		}
		puzzles, answers, c.isScored = append(puzzles, those(answers, holdsBoards)...), nil, false
	}
	hasReplies := slices.ContainsFunc(c.left, func(c *column) bool { return c.role == replyRole && !c.isQualified })
	for _, puzzle := range puzzles {
		isPrompt := c.isScored || hasReplies && puzzle.role == puzzleRole
		p := Pair{puzzle.path, r.Answer.path, r.columnName(puzzle.path), r.Answer.Text, r.Answer.IsSet(), isPrompt, puzzle}
		if answers != nil {
			p.HasAnswer, p.Answer, p.AnswerName = true, answers[0].path, r.columnName(answers[0].path)
		}
		// Lists of puzzles are read where they stand.
		if answers != nil || r.AnswersOnly || !puzzle.path.Branches() {
			c.Pairs = append(c.Pairs, p)
		}
	}
	if c.Pairs == nil {
		return nil, nil
	}
	c.Pair = c.Pairs[0]
	return c, nil
}

// claims returns the columns with the best claim to hold puzzles, and answers. For AnswersOnly, the first are all that is read.
func (c *Columns) claims(rows []value.Value, q *Query) (puzzles, answers []*column) {
	puzzles, answers = c.takeFlagged(&q.Puzzle, rows), c.takeFlagged(&q.Answer, rows)
	if !q.Puzzle.IsSet() {
		puzzles = puzzleColumns(c.left, q)
	}
	if q.AnswersOnly {
		return puzzles, nil
	}
	if !q.Answer.IsSet() {
		answers = answerColumns(those(c.left, func(other *column) bool { return !slices.Contains(puzzles, other) }), q)
	}
	if len(puzzles) == 1 && !puzzles[0].path.Branches() && len(puzzles[0].path) > 0 {
		return puzzles, answers
	}
	// An answer belongs to the puzzle in the nearest enclosing object.
	puzzles, answers = apart(puzzles, answers), apart(answers, puzzles)
	if len(puzzles) > 1 && len(puzzles) == len(answers) {
		return asMap(puzzles), asMap(answers)
	}
	return puzzles, answers
}

// asMap makes one column of those that are in the same member, as puzzles.easy and puzzles.hard are puzzles[].
func asMap(columns []*column) []*column {
	first := columns[0].path
	if len(first) < 2 || !columns[1].path.startsWith(first[:1]) {
		return columns
	}
	first[1] = eachItem
	return columns[:1]
}

// takeFlagged returns the column that a flag names, if a row has it. It stands for all the columns inside it.
func (c *Columns) takeFlagged(flag *Flag, rows []value.Value) []*column {
	for _, row := range rows {
		path, ok := flag.resolve(&row)
		if !ok {
			continue
		}
		// A path into a board means all of it, since a variant's grid alone would lack the rules.
		for _, other := range c.left {
			if other.hasSure && path.startsWith(other.path) {
				path = other.path
			}
		}
		c.left = slices.DeleteFunc(c.left, func(other *column) bool { return other.path.startsWith(path) })
		return []*column{{path: path, boards: len(rows)}}
	}
	return nil
}

// puzzleColumns returns the columns with the best claim to hold puzzles.
func puzzleColumns(columns []*column, q *Query) []*column {
	if q.AnswersOnly {
		if answers := answerColumns(columns, q); answers != nil {
			return answers
		}
		return those(columns, holdsBoards)
	}
	hasAnswers := q.Answer.IsSet() || slices.ContainsFunc(columns, holdsAnswers)
	return those(columns,
		func(c *column) bool { return holdsPuzzles(c) && c.hasBare },
		holdsPuzzles,
		// Answers to puzzles that cannot be read must not pass as boards of their own.
		func(c *column) bool {
			return hasAnswers && q.IsGiven && c.role == puzzleRole && c.isFirm && !c.hasNumber
		},
		func(c *column) bool { return holdsBoards(c) && c.role < keyRole },
		holdsBoards,
	)
}

// answerColumns returns the columns with the best claim to hold answers.
func answerColumns(columns []*column, q *Query) []*column {
	// With Extract, a column that is named as a reply is the answers whatever it holds.
	named := those(columns, func(c *column) bool { return q.Extract && c.role == replyRole && !c.hasNumber })
	replies := those(named, holdsBoards)
	for _, c := range named {
		// Where none inside such a name has a board, all of it is one.
		whole := c.path[:c.steps]
		if !c.isQualified && !slices.ContainsFunc(replies, func(other *column) bool { return other.path.startsWith(whole) }) {
			replies = append(replies, &column{path: whole})
		}
	}
	if replies != nil {
		return replies
	}
	return those(columns,
		func(c *column) bool { return q.Extract && c.role == replyRole && c.hasOther },
		func(c *column) bool { return holdsAnswers(c) && (c.hasBare || q.Extract) },
		// A file whose first answers are all garbage must not pass as having none.
		func(c *column) bool { return c.isFirm && c.role >= keyRole && (c.hasOther || holdsBoards(c)) },
	)
}

// apart returns the columns that are in no member with one of some others.
func apart(columns, others []*column) []*column {
	return those(columns, func(c *column) bool {
		return len(c.path) == 0 || !slices.ContainsFunc(others, func(other *column) bool {
			return c.path.startsWith(other.path[:min(len(other.path), 1)])
		})
	})
}

// unclear returns what keeps some columns from being paired, if anything, with the flag that settles it.
func unclear(puzzles, answers []*column, q *Query) *record.Problem {
	what, remedies := "puzzle", []record.Remedy{{Setting: record.PuzzleColumn}}
	if q.AnswersOnly {
		puzzles, answers = nil, puzzles
	}
	switch {
	case len(answers) > 1:
		what, remedies, puzzles = "answer", chooseAnswer(""), answers
	case puzzles == nil:
		return nil
	case len(puzzles) > 1 && (answers != nil || q.AnswersApart):
	case answers != nil && slices.Equal(puzzles[0].path, answers[0].path):
		return &record.Problem{Message: "the puzzles and the answers cannot be in the same column"}
	case q.Extract && q.IsGiven && puzzles[0].role == replyRole:
		return &record.Problem{Message: "there is a reply here, but no puzzle", Remedies: remedies}
	default:
		return nil
	}
	var list string
	remedies[0].Choices, list = q.flagsFor(puzzles, " or ")
	return &record.Problem{Message: "the " + what + " could be in " + list, Remedies: remedies}
}

func chooseAnswer(name string) []record.Remedy {
	return []record.Remedy{{Setting: record.AnswerColumn, Value: name}, {Setting: record.NoAnswers}}
}

// flagsFor returns the first few of some columns as the values of a flag, and as a list for a message.
func (q *Query) flagsFor(columns []*column, between string) (names []string, list string) {
	const most = 12
	for _, c := range columns[:min(len(columns), most)] {
		name := q.flagFor(c.path)
		names, list = append(names, name), list+between+record.QuoteName(name)
	}
	return names, strings.TrimPrefix(list, between)
}

// Require returns an error if some rows have boards, but not a column that the user named.
func (r *Reader) Require(rows []value.Value) error {
	if name := r.Unmatched(rows); name != "" {
		if _, list := r.flagsFor(those(r.survey(rows), holdsBoards), ", "); list != "" {
			return record.NoColumnError("there is no column " + record.QuoteName(name) + "; boards are in " + list)
		}
	}
	return nil
}
