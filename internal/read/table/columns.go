// Package table makes records of typed rows, whatever format they came from.
// It holds the one choice of columns, and the one way from a value to a board.
package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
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

	usual   *cells.Alphabet
	prompts bool     // the puzzles lie among prose
	left    []string // columns with boards that are neither puzzles nor answers
}

// column is what some rows show under one path.
type column struct {
	path value.Path
	role role

	bare, prose int // values that are a board or nearly one, and that hold one among prose
	whole       int // of those
	blanks      int
	texts       int // values that are neither a count, a flag nor null
	numbers     int
	seen        int
	usual       *cells.Alphabet
}

func (c *column) holds() bool     { return c.bare+c.prose > 0 }
func (c *column) isAnswer() bool  { return c.role >= mayAnswerRole }
func (c *column) hasBlanks() bool { return c.blanks > 0 }

// visit is called for each value that is a board or no container.
type visit func(path value.Path, v *value.Value, content text.Content)

// walk visits a row's values, but for those that are given.
func (r *Reader) walk(path value.Path, v *value.Value, except []*value.Value, see visit) {
	if slices.Contains(except, v) {
		return
	}
	if !v.IsContainer() {
		see(path, v, r.Scanner.BoardsIn(v))
		return
	}
	if board := r.Scanner.Array(v); board.Evidence != cells.None {
		see(path, v, text.Content{Boards: []cells.Found{board}})
		return
	}
	if len(v.Items) == 0 {
		see(path, v, text.Content{})
	}
	for _, turn := range []string{value.User, value.Assistant} {
		if step := (value.Path{{Kind: value.Turn, Key: turn}}); v.Kind == value.List && step.Find(v) != nil {
			r.walk(append(path, step...), step.Find(v), except, see)
			except = append(slices.Clip(except), step.Find(v))
		}
	}
	each := isNumbered(v) && (len(path) > 0 || v.Kind == value.Object && !v.Positional || v.IsTable())
	for i := range v.Items {
		step := value.Step{Kind: value.Each}
		if !each {
			step = stepTo(v, i)
		}
		r.walk(append(path, step), &v.Items[i], except, see)
	}
}

// isNumbered reports whether a container is a list, or an object whose keys only count its members, as pandas writes them.
func isNumbered(v *value.Value) bool {
	return !v.Positional && !slices.ContainsFunc(v.Items, func(item value.Value) bool { return strings.Trim(item.Key, "0123456789") != "" })
}

// counts reports whether a board is reason enough to take its column for one of boards.
func counts(f *cells.Found, path value.Path, role role) bool {
	isItem := len(path) > 0 && path[len(path)-1].Key == "" && f.Layout == cells.Array
	return role != labelRole && (role >= puzzleRole || f.Typical && (f.IsSure() || f.Cells >= cells.Half) || f.Whole() && (isItem || f.IsSure() && f.Marked))
}

func (r *Reader) survey(rows []value.Value) (columns []*column) {
	byName := map[string]*column{}
	for _, doubtful := range []bool{false, true} {
		columns = columns[:0]
		clear(byName)
		for i := range rows {
			r.walk(nil, &rows[i], nil, func(path value.Path, v *value.Value, content text.Content) {
				name := fmt.Sprint([]value.Step(path))
				c := byName[name]
				if c == nil {
					c = &column{path: path.Clone(), role: roleOfPath(path)}
					byName[name], columns = c, append(columns, c)
				}
				c.see(v, content, doubtful)
			})
		}
		// IDs and masks are taken for boards only where there is nothing else.
		if slices.ContainsFunc(columns, (*column).holds) {
			break
		}
	}
	return columns
}

func (c *column) see(v *value.Value, content text.Content, doubtful bool) {
	c.seen++
	i := slices.IndexFunc(content.Boards, func(f cells.Found) bool { return doubtful || counts(&f, c.path, c.role) })
	switch {
	case i >= 0 && len(content.Boards) == 1 && !content.Prose:
		c.bare++
	case i >= 0:
		c.prose++
	case v.Kind == value.String || v.Kind == value.Unreadable:
		c.texts++
	case v.Kind == value.Number || v.Kind == value.Bool:
		c.numbers++
	}
	for _, f := range content.Boards[max(i, 0):] {
		if i >= 0 {
			c.blanks += f.Blanks
		}
		if i >= 0 && f.Whole() {
			c.whole++
			if f.Size() > c.usual.Size() {
				c.usual = f.Alphabet
			}
		}
	}
}

// Choose picks the puzzles' column and the answers', by content first and by name second.
// It returns nil if no row has a board. With fixed set, each row is one record whatever it holds.
func (r *Reader) Choose(rows []value.Value, q *Query, fixed bool) (*Columns, error) {
	r.Scanner.Options.Usual = nil
	columns := r.survey(rows)
	puzzle, answer := named(&q.Puzzle, rows, &columns), named(&q.Answer, rows, &columns)
	switch {
	case q.Puzzle.IsSet() && puzzle == nil, !q.Puzzle.IsSet() && !slices.ContainsFunc(columns, (*column).holds):
		return nil, nil
	case puzzle != nil && puzzle == answer:
		return nil, &record.Problem{Message: "the puzzles and the answers cannot be in the same column"}
	case puzzle == nil:
		puzzle = likeliestPuzzle(columns, answer)
	}
	if !fixed && r.areSeveral(puzzle, columns, rows, q) {
		return &Columns{Several: true}, nil
	}
	others := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return c == puzzle })
	if !q.Answer.IsSet() && !q.NoAnswers {
		switch answers := possibleAnswers(others, q); {
		case len(answers) > 1:
			var names []string
			for _, c := range answers[:min(len(answers), 12)] {
				names = append(names, record.QuoteUpTo(q.nameOf(c.path), 64))
			}
			return nil, &record.Problem{Message: "the answer could be in " + strings.Join(names, " or "), Remedies: chooseAnswer("")}
		case len(answers) == 1:
			answer = answers[0]
		}
	}
	if q.AnswersOnly && answer != nil {
		puzzle, answer = answer, nil
	}
	chosen := &Columns{Puzzle: puzzle.path, PuzzleName: puzzle.path.String(), HasAnswer: answer != nil || q.Answer.IsSet(), AnswerName: q.Answer.Text}
	chosen.prompts = puzzle.prose > 0 || q.Puzzle.IsSet()
	if !q.AnySize {
		chosen.usual = puzzle.usual
	}
	chosen.Open = puzzle.usual.Size() < 9 || !puzzle.hasBlanks() || answer != nil && answer.whole == 0
	if answer != nil {
		chosen.Answer, chosen.AnswerName = answer.path, answer.path.String()
	}
	for _, c := range others {
		if c.holds() && c != answer {
			chosen.left = append(chosen.left, c.path.String())
		}
		if !chosen.HasAnswer && !q.NoAnswers && !q.AnswersOnly && c.role == answerRole {
			chosen.Watched = append(chosen.Watched, c.path.String())
		}
		chosen.Open = chosen.Open || !chosen.HasAnswer && !q.NoAnswers && c.numbers == 0 && c.role != otherRole && c.role != labelRole
	}
	return chosen, nil
}

func chooseAnswer(name string) []record.Remedy {
	return []record.Remedy{{Setting: record.AnswerColumn, Value: name}, {Setting: record.NoAnswers}}
}

// named returns the column that the user has named, if a row has it. It stands for all the columns inside it.
func named(name *Name, rows []value.Value, columns *[]*column) *column {
	for i := range rows {
		path, ok := name.resolve(&rows[i])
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

// likeliestPuzzle prefers a bare board with blanks, then one in a prompt, then a column that is only named for puzzles, then a full board.
func likeliestPuzzle(columns []*column, answer *column) *column {
	rank := func(c *column) int {
		named := 0
		if c.role == puzzleRole {
			named = 1
		}
		switch {
		case c == answer:
			return 0
		case c.bare > 0 && !c.isAnswer() && (c.hasBlanks() || named > 0):
			return 8 + named
		case c.prose > 0 && !c.isAnswer() && (c.hasBlanks() || named > 0):
			return 6 + named
		case c.bare > 0 && !c.isAnswer():
			return 5
		case named > 0 && c.numbers == 0 && c.path[len(c.path)-1].Kind != value.Turn && roleOf(c.path[len(c.path)-1].Key) == puzzleRole && !slices.Contains(wordsOf(c.path.String()), "prompt"):
			return 4
		case c.bare > 0:
			return 3
		}
		return 2 * min(c.prose, 1)
	}
	return slices.MaxFunc(columns, func(a, b *column) int {
		if rank(a) != rank(b) {
			return rank(a) - rank(b)
		}
		return a.blanks*max(b.bare+b.prose, 1) - b.blanks*max(a.bare+a.prose, 1)
	})
}

// areSeveral reports whether the rows hold separate puzzles. Where no name tells, only a board without blanks is an answer.
func (r *Reader) areSeveral(puzzle *column, columns []*column, rows []value.Value, q *Query) bool {
	if puzzle.path.Branches() || puzzle.seen > len(rows) || len(puzzle.path) > 0 && rows[0].Kind == value.List && len(rows[0].Items) >= cells.Fewest {
		return true
	}
	if v := puzzle.path.Find(&rows[0]); q.Puzzle.IsSet() {
		// The name may lead to a list of puzzles, or be found in each of several members.
		return v != nil && puzzle.seen == 0 && r.isCollection(v) || len(puzzle.path) > 1 && slices.ContainsFunc(columns, func(c *column) bool { return isSibling(c, puzzle) })
	}
	unnamed := 0
	for _, c := range columns {
		switch {
		case c == puzzle:
		case isSibling(c, puzzle) && c.role == puzzle.role && (c.role == puzzleRole || c.hasBlanks()), c.role == puzzleRole && c.bare > 0:
			return true
		case c.bare > 0 && !c.isAnswer() && c.hasBlanks() && puzzle.bare > 0 && !slices.Equal(c.path[:len(c.path)-1], puzzle.path[:len(puzzle.path)-1]):
			return true // only beside the puzzle can an unfinished board be its answer
		case c.bare > 0 && !c.isAnswer() && puzzle.role != puzzleRole && puzzle.bare > 0:
			unnamed++
			if c.hasBlanks() || !puzzle.hasBlanks() || unnamed > 1 {
				return true
			}
		}
	}
	return false
}

// isSibling reports whether two columns differ only before their last key, as easy.puzzle and hard.puzzle do.
func isSibling(a, b *column) bool {
	return a != b && len(a.path) > 1 && len(a.path) == len(b.path) && a.path[len(a.path)-1] == b.path[len(b.path)-1] && a.numbers == 0
}

// isCollection reports whether a value is a list or numbered map of things, and no board or chat.
func (r *Reader) isCollection(v *value.Value) bool {
	return v.IsContainer() && isNumbered(v) && r.Scanner.Array(v).Evidence == cells.None && (value.Path{{Kind: value.Turn, Key: value.User}}).Find(v) == nil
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
	} {
		if found := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return len(c.path) == 0 || !claims(c) }); len(found) > 0 {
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
