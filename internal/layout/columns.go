package layout

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// column is what the start of a file shows of one field or key.
type column struct {
	name    string
	boards  int // well-formed ones
	blanks  int // in those boards
	near    int // values that are most of a board
	spoilt  int // those of them that can hardly be anything else
	numbers int // short values, as a count or a rating is
}

func (c *column) see(e Entry, length, cells int) {
	switch {
	case e.Problem == nil:
		c.boards++
		c.blanks += e.Board.Blanks()
	case e.fit > 0 && length > 8:
		c.near++
		c.spoilt += btoi(int(e.fit)*10 >= cells*9)
	case length > 0 && length <= 8:
		c.numbers++
	}
}

func (c column) blankShare() float64 { return float64(c.blanks) / float64(max(c.boards, 1)) }

type role int

const (
	unknownRole role = iota
	puzzleRole
	answerRole
	labelRole // never a board, whatever it looks like
)

var roleWords = []struct {
	role  role
	words string
}{
	{labelRole, "id uuid hash md5 sha1 sha256 mask"},
	{puzzleRole, "unsolved"},
	{answerRole, "solution answer solved target label output prediction response completion"},
	{puzzleRole, "puzzle quiz quizze question problem given clue input initial start"},
}

// roleOf returns what a column's name says about it, and whether the name says nothing else.
func roleOf(name string) (_ role, alone bool) {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == ' ' || r == '_' || r == '-' || r == '.' })
	for _, known := range roleWords {
		for _, word := range words {
			if slices.Contains(strings.Fields(known.words), strings.TrimSuffix(word, "s")) {
				return known.role, len(words) == 1
			}
		}
	}
	return unknownRole, false
}

func (c column) is(r role) bool {
	named, _ := roleOf(c.name)
	return named == r
}

var errNoBoardColumn = errors.New("no column holds a board")

// chooseColumns picks the puzzle's and the answer's column, by content first and
// by name second. The answer is -1 if there is none. With an error that only
// the user can settle, the columns are still a fair guess.
func chooseColumns(columns []column, o Options) (puzzle, answer int, err error) {
	holders := boardColumns(columns)
	puzzle, puzzleErr := findColumn(columns, o.PuzzleColumn)
	answer, answerErr := findColumn(columns, o.AnswerColumn)
	err = errors.Join(puzzleErr, answerErr)
	if puzzle >= 0 && puzzle == answer {
		err = errors.New("--puzzle-column and --answer-column name the same column")
	}
	if o.AnswersFile && answer >= 0 {
		return answer, -1, nil
	}
	holders = slices.DeleteFunc(holders, func(i int) bool { return i == puzzle || i == answer })
	if puzzle < 0 {
		if len(holders) == 0 {
			return -1, -1, errNoBoardColumn
		}
		rank := func(i int) float64 {
			return map[role]float64{puzzleRole: 1e3, answerRole: -1e3}[first(roleOf(columns[i].name))] + columns[i].blankShare()
		}
		puzzle = holders[0]
		for _, i := range holders {
			if rank(i) > rank(puzzle) {
				puzzle = i
			}
		}
		holders = slices.DeleteFunc(holders, func(i int) bool { return i == puzzle })
	}
	if answer < 0 && !o.NoAnswers {
		answer = onlyAnswer(columns, holders, puzzle)
		if len(holders) > 1 && err == nil {
			err = fmt.Errorf("the answer could be in %s; choose with --answer-column, or use --no-answers", listColumns(columns, holders, " or "))
		}
	}
	if o.AnswersFile && answer >= 0 {
		return answer, -1, err
	}
	return puzzle, answer, err
}

func first[A, B any](a A, _ B) A { return a }

// boardColumns lists the columns that hold boards, or are named for them and hold damaged ones.
func boardColumns(columns []column) (holders []int) {
	most, mostNear := 0, 0
	for _, c := range columns {
		most, mostNear = max(most, c.boards), max(mostNear, c.near)
	}
	for i, c := range columns {
		named := c.is(puzzleRole) || c.is(answerRole)
		switch {
		case c.boards > 0 && (named || c.boards*10 >= most), named && c.near > 0 && c.near*2 >= most, most > 0 && c.spoilt*2 > most:
			holders = append(holders, i)
		case most == 0 && c.near > 0 && c.near == mostNear && len(holders) == 0:
			holders = append(holders, i)
		}
	}
	if boards := slices.DeleteFunc(slices.Clone(holders), func(i int) bool { return columns[i].is(labelRole) }); len(boards) > 0 {
		return boards
	}
	return holders
}

// onlyAnswer falls back on a column that is plainly named for answers, since a
// file whose first answers are all garbage must not pass as having none.
func onlyAnswer(columns []column, holders []int, puzzle int) int {
	if len(holders) > 0 {
		return holders[0]
	}
	for i, c := range columns {
		switch strings.ToLower(c.name) {
		case "solution", "solutions", "answer", "answers", "prediction":
			if i != puzzle && c.numbers == 0 {
				return i
			}
		}
	}
	return -1
}

// findColumn looks a column up by name or by number from 1. It gives -1 for "".
func findColumn(columns []column, wanted string) (int, error) {
	if wanted == "" {
		return -1, nil
	}
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		if i := slices.IndexFunc(columns, func(c column) bool { return same(c.name, wanted) }); i >= 0 {
			return i, nil
		}
	}
	if number, err := strconv.Atoi(wanted); err == nil && 1 <= number && number <= len(columns) {
		return number - 1, nil
	}
	all := make([]int, min(len(columns), 12))
	for i := range all {
		all[i] = i
	}
	return -1, fmt.Errorf("there is no column %s, only %s", quote(wanted), listColumns(columns, all, ", "))
}

func listColumns(columns []column, chosen []int, separator string) string {
	var names []string
	for _, i := range chosen[:min(len(chosen), 12)] {
		if columns[i].name == "" {
			names = append(names, "column "+strconv.Itoa(i+1))
		} else {
			names = append(names, quote(columns[i].name))
		}
	}
	return strings.Join(names, separator)
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
