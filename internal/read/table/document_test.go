package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// P and Q are puzzles, and S and T their solutions.
var boards = []string{
	"$P", "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
	"$S", "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
	"$Q", "64..8....7..216....19....7.9...7...45..9.4..28...3...7.7....39....521..6....9..81",
	"$T", "645789123783216459219453678961872534537964812824135967172648395398521746456397281",
}

// log is a Sink that writes down what it takes, with a board as its letter, or ? if it is malformed.
type log struct {
	lines []string
	err   error
}

func (l *log) Record(row *Row) {
	line := ""
	for _, f := range append([]cells.Found{row.Puzzle}, row.Answers...) {
		if f.Whole() {
			line += boards[slices.Index(boards, f.Board.Cells())-1][1:]
		} else {
			line += "?"
		}
	}
	l.lines = append(l.lines, line)
}

func (l *log) Leave(kind record.NoteKind, name string, _ ...cells.Found) {
	if line := "(" + name + ")"; !slices.Contains(l.lines, line) {
		l.lines = append(l.lines, line)
	}
}

func (l *log) Stop(_ int, err error) bool {
	if l.err == nil && err != nil {
		l.err, l.lines = err, append(l.lines, "refused")
	}
	return l.err != nil
}

func (*log) Unit(*value.Value, bool) {}
func (*log) Skip(after int) int      { return after }

func TestEachBoardOfADocumentIsARecordAnAnswerOrNamed(t *testing.T) {
	var steps []string
	for _, digit := range boards[3] {
		steps = append(steps, fmt.Sprintf(`{"value": %c, "state": "$P"}`, digit))
	}
	byReply, extract := Query{Answer: NewFlag("reply")}, Query{Extract: true}
	for _, c := range []struct {
		document string
		query    Query
		want     string
	}{
		{`{"puzzles": ["$P", "$Q"], "solutions": ["$S", "$T"]}`, Query{}, "PS QT"},
		{`{"puzzles": ["$P", "$Q"], "solutions": ["$S"]}`, Query{}, "refused"},
		{`{"puzzles": {"a": "$P", "b": "$Q"}, "solutions": {"b": "$T", "a": "$S"}}`, Query{}, "PS QT"},
		{`{"puzzles": [{"id": 1, "g": "$P"}, {"id": 2, "g": "$Q"}], "solutions": [{"id": 2, "g": "$T"}, {"id": 1, "g": "$S"}]}`, Query{}, "PS QT"},
		{`{"a_puzzle": "$P", "b_puzzle": "$Q", "b_solution": "$T", "a_solution": "$S"}`, Query{}, "refused"},
		{`{"a": {"puzzle": "$P", "reply": "$S"}, "b": {"puzzle": "$Q", "reply": "no"}}`, byReply, "PS Q?"},
		{`{"puzzle": "$P", "replies": [{"text": "$S"}, {}, {"text": "$T", "first": "$S"}]}`, Query{Answer: NewFlag("replies[].text")}, "PS?T (replies[].first)"},
		{`{"prompt": "$Q gives\n$T\nNow solve\n$P", "completion": "It is $S"}`, Query{}, "() P (completion)"},
		{`{"prompt": "$P", "completion": "<answer>\n$T\n</answer>"}`, Query{}, "P (completion)"},
		{`{"puzzle": "$P", "solution": "$S", "response": {"id": "x", "text": "I give up"}}`, extract, "P? (solution)"},
		{`{"reply": "It is $S"}`, extract, "refused"},
		{`{"a": {"grid": "$P"}, "b": {"grid": "$Q"}, "$S": 1}`, Query{}, "P Q (keys)"},
		{`["$P", [5,3,0,0,7,0,0,0,0], [6,0,0,1,9,5,0,0,0], [0,9,8,0,0,0,0,6,0], "$Q"]`, Query{}, "P (rows between boards) Q"},
		{`[` + strings.Join(steps, ",") + `]`, Query{}, strings.TrimSpace(strings.Repeat("P ", 81))},
	} {
		v, ok := json.Whole(strings.NewReplacer(boards...).Replace(c.document))
		if !ok {
			t.Fatalf("%s does not parse", c.document)
		}
		var got log
		c.query.IsGiven = true
		r := Reader{Query: &c.query, Sink: &got}
		r.Document(&v)
		if got := strings.Join(got.lines, " "); got != c.want {
			t.Errorf("%.200s: got %q, want %q", c.document, got, c.want)
		}
	}
}
