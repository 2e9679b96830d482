package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/variant"
)

// role is what a column's name says that it holds.
type role uint8

const (
	unknownRole role = iota
	otherRole        // such as a rating or an ID
	puzzleRole
	keyRole
	replyRole
)

// name is all that a column's name says.
type name struct {
	role role
	// isFirm says that the column has its role even if it is all text, as "answer" has and "label" need not.
	isFirm bool
	// isQualified is for a name such as "answer_type", which may be about a column and not be one.
	isQualified bool
	rule        variant.Field
	steps       int // of a path, up to the key with the role
}

// explains reports whether the name accounts for what looks like a board, as "id" does for 16 digits.
func (n name) explains(h holding) bool { return n.role == otherRole && h.Boards[0].Size() < 9 }

// The first entry that has one of a name's words gives its role.
var roleWords = []struct {
	role  role
	words string
}{
	{otherRole, " id uuid hash md5 sha mask "},
	{puzzleRole, " unsolved "},
	{replyRole, " prediction response reply replie output completion generation "},
	{keyRole, " answer solution solved target label "},
	{puzzleRole, " puzzle quiz quizze question problem given clue input initial start prompt "},
	{otherRole, " level difficulty rating source name title author date note comment description "},
}

const firmWords = " answer prediction response reply replie puzzle quiz quizze question prompt "

var wordOfName = regexp.MustCompile(`[A-Z]*[a-z]+|[A-Z]+`)

// nameOf goes by the words of a key such as "modelAnswers_2", in lower case and without a plural's s.
func nameOf(key string) name {
	words, n := wordOfName.FindAllString(key, -1), name{rule: variant.FieldNamed(key)}
	for _, known := range roleWords {
		for i, word := range words {
			if word = " " + strings.TrimSuffix(strings.ToLower(word), "s") + " "; strings.Contains(known.words, word) {
				n.role, n.isQualified = known.role, i+1 < len(words) && len(words[i+1]) > 1
				n.isFirm = !n.isQualified && strings.Contains(firmWords, word)
				return n
			}
		}
	}
	return n
}

// name is nameOf for keys that come again in every row.
func (r *Reader) name(key string) name {
	const longest, most = 64, 4096
	n, isKnown := r.names[key]
	if isKnown || len(key) > longest {
		return n
	}
	if len(r.names)%most == 0 { // there is none yet, or it is full
		r.names = map[string]name{}
	}
	n = nameOf(key)
	r.names[strings.Clone(key)] = n
	return n
}

var turnNames = map[string]string{user: "prompt", assistant: "reply"}

// nameOfPath returns the name of the innermost key that has a role, so that puzzle.grid is a puzzle and puzzles[].solution a key.
func (r *Reader) nameOfPath(path Path) (n name) {
	isInner := false
	for i, step := range slices.Backward(path) {
		if step.kind == byTurn {
			step.Key = turnNames[step.Key]
		}
		if n = r.name(step.Key); n.role > otherRole || n.role == otherRole && !isInner {
			n.steps, n.isFirm = i+1, n.isFirm && !isInner // as in answer.method
			return n
		}
		isInner = isInner || step.Key != ""
	}
	return name{}
}

// NamesPuzzles reports whether a name is one that a column of puzzles has.
func NamesPuzzles(name string) bool { return nameOf(name).role == puzzleRole }

// NamesAnswers reports whether a name is one that a column of answers has.
func NamesAnswers(name string) bool { return nameOf(name).role >= keyRole }

// IsColumnName reports whether text is exactly a name of either kind, and not a heading such as "# Puzzles" or "[Puzzle]".
func IsColumnName(text string) bool {
	return !strings.ContainsAny(text, " #[<:") && nameOf(text).role >= puzzleRole
}
