// Package table makes records of typed rows, whatever format they came from.
// It holds the one choice of columns, and the one way from a value to a board.
package table

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// Columns is where the rows of a table have their boards. It does not change once it is chosen.
type Columns struct {
	Puzzle, Answer         value.Path
	PuzzleName, AnswerName string
	HasAnswer              bool
	// Several says that each row is no record, but a list or map of them.
	Several bool
	// Open says that more rows could have led to another choice.
	Open bool
	// Watched names the columns that would be the answer's if they held text.
	Watched []string

	usual      *cells.Alphabet
	within     value.Path // with Several, where the first row has its boards
	arePrompts bool       // the puzzles have answers, so each value has one puzzle, however many boards it has
	replies    bool       // the answers are not just bare boards, as those of a key are
	left       []string   // columns with boards that are neither puzzles nor answers
}

// Choose picks the puzzles' column and the answers', by content first and by name second.
// It returns nil if no row has a board. With fixed set, each row is one record whatever it holds.
func (r *Reader) Choose(rows []value.Value, q *Query, fixed bool) (*Columns, error) {
	r.Scanner.Options.Usual = nil
	columns := withoutMaps(r.survey(rows))
	puzzle, answer := named(q.Puzzle.resolvePuzzle, rows, &columns), named(q.Answer.resolve, rows, &columns)
	switch {
	case q.Puzzle.IsSet() && puzzle == nil, !q.Puzzle.IsSet() && !slices.ContainsFunc(columns, (*column).holds):
		return nil, nil
	case puzzle != nil && puzzle == answer:
		return nil, &record.Problem{Message: "the puzzles and the answers cannot be in the same column"}
	case puzzle == nil:
		puzzle = likeliestPuzzle(withoutOtherTurns(columns), answer)
	}
	relevant := withoutOtherItems(columns, puzzle)
	if !fixed && r.areSeveral(puzzle, relevant, rows, q) {
		return &Columns{Several: true, within: puzzle.path}, nil
	}
	others := those(columns, func(c *column) bool { return c != puzzle })
	if !q.Answer.IsSet() && !q.NoAnswers {
		switch answers := possibleAnswers(withoutOtherItems(others, puzzle), q); {
		case len(answers) > 1:
			var names []string
			remedies := chooseAnswer("")
			for _, c := range answers[:min(len(answers), MostListed)] {
				names, remedies[0].Choices = append(names, record.QuoteName(q.nameOf(c.path))), append(remedies[0].Choices, q.flagFor(c.path))
			}
			return nil, &record.Problem{Message: "the answer could be in " + strings.Join(names, " or "), Remedies: remedies}
		case len(answers) == 1:
			answer = answers[0]
		}
	}
	arePrompts := q.Extract || q.AnswersApart || q.Answer.IsSet() || possibleAnswers(others, q) != nil
	if q.AnswersOnly && answer != nil {
		puzzle, answer = answer, nil
	}
	chosen := &Columns{Puzzle: puzzle.path, PuzzleName: q.columnName(puzzle.path), HasAnswer: answer != nil || q.Answer.IsSet(), AnswerName: q.Answer.Text, arePrompts: arePrompts}
	if !q.AnySize {
		chosen.usual = puzzle.usual
	}
	chosen.Open = puzzle.usual.Size() < 9 || !puzzle.hasBlanks() || answer != nil && answer.whole == 0
	if answer != nil {
		chosen.Answer, chosen.AnswerName = answer.path, q.columnName(answer.path)
		chosen.replies = answer.bare == 0 || answer.prose > 0
	}
	for _, c := range others {
		if c.holds() && c != answer {
			chosen.left = append(chosen.left, c.path.String())
		}
		if !chosen.HasAnswer && !q.NoAnswers && !q.AnswersOnly && c.role == answerRole {
			chosen.Watched = append(chosen.Watched, c.path.String())
		}
		mayHoldReplies := q.Extract && !q.Answer.IsSet() && c != answer && c.isAnswer() && !c.holds()
		chosen.Open = chosen.Open || mayHoldReplies || !chosen.HasAnswer && !q.NoAnswers && c.numbers == 0 && c.role != otherRole && c.role != labelRole
	}
	return chosen, nil
}

// MostListed is the columns that a message names.
const MostListed = 12

func chooseAnswer(name string) []record.Remedy {
	return []record.Remedy{{Setting: record.AnswerColumn, Value: name}, {Setting: record.NoAnswers}}
}

// named returns the column that the user has named, if a row has it. It stands for all the columns inside it.
func named(resolve func(row *value.Value) (value.Path, bool), rows []value.Value, columns *[]*column) *column {
	for i := range rows {
		path, ok := resolve(&rows[i])
		if !ok {
			continue
		}
		isInside := func(c *column) bool { return len(c.path) >= len(path) && slices.Equal(c.path[:len(path)], path) }
		if own := slices.IndexFunc(*columns, isInside); own >= 0 && len((*columns)[own].path) == len(path) {
			return (*columns)[own]
		}
		*columns = slices.DeleteFunc(*columns, isInside)
		return &column{path: path.Clone()}
	}
	return nil
}

// resolvePuzzle is resolve, but a path that leads into a variant editor's object ends at it, so that its rules are kept.
func (n *Name) resolvePuzzle(row *value.Value) (path value.Path, ok bool) {
	path, ok = n.resolve(row)
	for length := range len(path) {
		if v := path[:length].Find(row); v != nil && variant.IsDocument(v) {
			return path[:length], ok
		}
	}
	return path, ok
}

// isOtherItem reports whether a path leads to the rest of a list from which another picks
// one item, as messages[].content does beside the last user's message or messages[0].content.
func isOtherItem(path, picked value.Path) bool {
	i := slices.IndexFunc(picked, func(s value.Step) bool { return s.Kind == value.Turn || s.Kind == value.ByIndex })
	return i >= 0 && i < len(path) && path[i].Kind == value.Each && slices.Equal(path[:i], picked[:i])
}

func withoutOtherItems(columns []*column, picked *column) []*column {
	return those(columns, func(c *column) bool { return !isOtherItem(c.path, picked.path) })
}

// withoutOtherTurns leaves out a chat's earlier messages, whose boards are worked examples.
func withoutOtherTurns(columns []*column) []*column {
	for _, c := range columns {
		if c.holds() && slices.Contains(c.path, value.Step{Kind: value.Turn, Key: value.User}) {
			columns = withoutOtherItems(columns, c)
		}
	}
	return columns
}

// likeliestPuzzle returns the column that has the best claim, and of those the most blanks.
func likeliestPuzzle(columns []*column, answer *column) *column {
	claims := []func(*column) bool{
		func(c *column) bool { return c != answer },
		func(c *column) bool { return c.holds() && !c.isAnswer() && (c.hasBlanks() || c.role == puzzleRole) },
		func(c *column) bool { return c.bare > 0 && !c.isAnswer() },
		func(c *column) bool {
			return c.role == puzzleRole && (c.holds() || c.numbers == 0 && isPuzzleKey(c.path))
		},
		func(c *column) bool { return c.bare > 0 },
		(*column).holds,
	}
	for _, claim := range claims {
		if better := those(columns, claim); len(better) > 0 {
			columns = better
		}
	}
	return slices.MaxFunc(columns, func(a, b *column) int { return a.blanks*max(b.bare+b.prose, 1) - b.blanks*max(a.bare+a.prose, 1) })
}

// those returns the columns that pass a test.
func those(columns []*column, test func(*column) bool) []*column {
	return slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return !test(c) })
}

// isPuzzleKey reports whether a path ends in a name for puzzles, and not in one for prompts or a chat.
func isPuzzleKey(path value.Path) bool {
	last := path[len(path)-1]
	return last.Kind != value.Turn && roleOf(last.Key) == puzzleRole && !slices.Contains(wordsOf(path.String()), "prompt")
}

// areSeveral reports whether the rows hold separate puzzles. Where no name tells, only a board without blanks is an answer.
func (r *Reader) areSeveral(puzzle *column, columns []*column, rows []value.Value, q *Query) bool {
	row := &rows[0]
	hasSibling := slices.ContainsFunc(columns, func(c *column) bool { return isSibling(c, puzzle) })
	switch {
	case puzzle.path.Branches() || puzzle.seen > len(rows):
		return true
	case len(puzzle.path) == 0:
		return false
	case q.Puzzle.IsSet():
		return hasSibling || puzzle.seen == 0 && r.isCollection(puzzle.path.Find(row))
	case row.Kind == value.List && len(row.Items) >= threshold.SurveyedItems:
		return true
	}
	rivals := those(columns, func(c *column) bool { return c != puzzle && c.bare > 0 && !c.isAnswer() })
	if puzzle.role == puzzleRole {
		// Only beside the puzzle can an unfinished board be its answer.
		isPuzzle := func(c *column) bool {
			return c.role == puzzleRole || c.hasBlanks() && !slices.Equal(c.path[:len(c.path)-1], puzzle.path[:len(puzzle.path)-1])
		}
		return hasSibling || slices.ContainsFunc(rivals, isPuzzle)
	}
	isDamaged := func(v value.Value) bool {
		return roleOf(v.Key) == unknownRole && !namesMap(v.Key) && r.isBoardByPlace(&v, puzzle.usual)
	}
	isPair := len(rivals) == 1 && !rivals[0].hasBlanks() && puzzle.hasBlanks()
	return len(rivals) > 0 && !isPair || slices.ContainsFunc(row.Items, isDamaged)
}

// isSibling reports whether two columns differ only before their last key, as easy.puzzle and hard.puzzle do.
func isSibling(a, b *column) bool {
	return a != b && len(a.path) > 1 && len(a.path) == len(b.path) && a.path[len(a.path)-1] == b.path[len(b.path)-1] && a.numbers == 0 && a.role == b.role
}

// isCollection reports whether a value is a list or numbered map of things, and no board or chat.
func (r *Reader) isCollection(v *value.Value) bool {
	return v != nil && r.hasParts(v) && isNumbered(v) && (value.Path{{Kind: value.Turn, Key: value.User}}).Find(v) == nil
}

// possibleAnswers returns the columns with the best claim to hold the answers.
func possibleAnswers(columns []*column, q *Query) []*column {
	for _, claims := range []func(*column) bool{
		func(c *column) bool {
			return c.path[len(c.path)-1] == value.Step{Kind: value.Turn, Key: value.Assistant}
		},
		func(c *column) bool {
			return c.bare > 0 && (c.isAnswer() || !c.path.Branches() || !c.hasBlanks()) || q.Extract && c.isAnswer() && c.prose > 0
		},
		func(c *column) bool { return c.isAnswer() && c.prose > 0 },
		// A file whose first answers are all garbage must not pass as having none.
		func(c *column) bool { return c.role == answerRole && c.texts > 0 },
		func(c *column) bool { return c.role == answerRole && c.empties > 0 },
	} {
		if found := those(columns, func(c *column) bool { return len(c.path) > 0 && claims(c) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// PathsWithBoards lists the columns of some rows that hold boards.
func (r *Reader) PathsWithBoards(rows []value.Value) (names []string) {
	for _, c := range r.survey(rows) {
		if c.holds() {
			names = append(names, c.path.String())
		}
	}
	return names
}

// IsChat reports whether the boards are found by who said them.
func (c *Columns) IsChat() bool {
	return slices.ContainsFunc(slices.Concat(c.Puzzle, c.Answer), func(s value.Step) bool { return s.Kind == value.Turn })
}
