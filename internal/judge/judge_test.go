package judge

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

func parse(text string) grid.Board {
	board, ok := grid.FromText(text)
	if !ok {
		panic(text)
	}
	return board
}

func verdictsOf(o Options, boards ...string) []Verdict {
	var records []record.Record
	for _, board := range boards {
		records = append(records, record.Record{Puzzle: record.Entry{Board: parse(board)}})
	}
	return (&Judge{Options: o}).Records(context.Background(), records, nil)
}

// mixedBoards returns boards of every status. They are full enough for the oracle to be quick.
func mixedBoards(random *rand.Rand, rules oracle.Rules, count int) (boards []string) {
	cells := rules.Size() * rules.Size()
	for len(boards) < count {
		board := rules.Puzzle(random, min(cells*rules.Size()/22+random.IntN(cells/4), cells))
		for tries := random.IntN(3) * 5; tries > 0; tries-- {
			if mistyped := rules.Mistype(random, board); rules.Valid(mistyped) || tries == 10 {
				board = mistyped
			}
		}
		boards = append(boards, board)
	}
	return append(boards, rules.FullGrid(random))
}

func with(board string, cell int, symbol byte) string {
	return board[:cell] + string(symbol) + board[cell+1:]
}

// plainVerdict follows the definitions.
func plainVerdict(rules oracle.Rules, board string, require Status) (status Status, redundant []int) {
	count := len(rules.Solutions(board, 2))
	switch {
	case !rules.Valid(board):
		return Conflict, nil
	case require == Solved && strings.Contains(board, "."):
		return Incomplete, nil
	case require >= Solvable && count == 0:
		return Unsolvable, nil
	case require >= Unique && count == 2:
		return Multiple, nil
	case require < Minimal:
		return require, nil
	}
	status = Minimal
	for cell := range len(board) {
		if board[cell] != '.' && len(rules.Solutions(with(board, cell, '.'), 2)) == 1 {
			status, redundant = Redundant, append(redundant, cell)
		}
	}
	return status, redundant
}

func TestVerdictsAndTheirEvidence(t *testing.T) {
	seen := map[Status]bool{}
	for rules, count := range map[oracle.Rules]int{{Height: 2, Width: 2}: 400, {Height: 2, Width: 3}: 60, oracle.Classic: 40} {
		boards := mixedBoards(oracle.Seeded(1), rules, count)
		for require := Valid; require <= Minimal; require++ {
			quiet := verdictsOf(Options{Require: require, Detail: ForNone}, boards...)
			for i, v := range verdictsOf(Options{Require: require}, boards...) {
				status, redundant := plainVerdict(rules, boards[i], require)
				seen[status] = true
				if v.Status != status || quiet[i].Status != status || !slices.Equal(v.Redundant, redundant) {
					t.Fatalf("%s under %v: %+v, and %v quietly; want %v %v", boards[i], require, v, quiet[i].Status, status, redundant)
				}
				proofs := slices.DeleteFunc(slices.Compact(slices.Clone(v.Solutions)), func(s grid.Board) bool { return !rules.Solves(boards[i], s.Cells()) })
				if want := map[Status]int{Solvable: 1, Unique: 1, Minimal: 1, Redundant: 1, Multiple: 2}[status]; len(proofs) != want || len(v.Solutions) != want {
					t.Fatalf("%s is %v, with solutions %v", boards[i], status, v.Solutions)
				}
				if alone := verdictsOf(Options{Require: require}, boards[i])[0]; !reflect.DeepEqual(alone, v) {
					t.Fatalf("%s: %+v alone, but %+v in a batch", boards[i], alone, v)
				}
			}
		}
	}
	if len(seen) != statuses-3 {
		t.Errorf("want every status but malformed, violation and undecided, but saw %v", seen)
	}
}

func TestExplanationsHold(t *testing.T) {
	repairs, cores := 0, 0
	for rules, count := range map[oracle.Rules]int{{Height: 2, Width: 2}: 300, {Height: 2, Width: 3}: 60, oracle.Classic: 12} {
		boards := mixedBoards(oracle.Seeded(2), rules, count)
		for i, v := range verdictsOf(Options{Require: Unique, Explain: true}, boards...) {
			board, e := boards[i], v.Explanation
			if (e == nil) != (rules.Solutions(board, 1) != nil) {
				t.Fatalf("%s has the explanation %v", board, e)
			} else if e == nil {
				continue
			}
			var want []Repair
			for _, cell := range parse(board).Clues() {
				for digit := 1; digit <= rules.Size(); digit++ {
					if len(rules.Solutions(with(board, cell, oracle.Symbols[digit]), 2)) == 1 {
						want = append(want, Repair{cell, parse(board).At(cell), digit})
					}
				}
			}
			repairs += len(want)
			if !e.Complete || !slices.Equal(e.Repairs, want) {
				t.Errorf("%s: repairs %v, want %v", board, e.Repairs, want)
			}
			// On a nearly empty 9x9 board the oracle takes too long to find that nothing works.
			solvable := func(cells string) bool {
				count, _, _ := new(solver.Solver).Solve(&solver.Budget{Context: context.Background()}, parse(cells), 1, 0)
				return rules.Size() == 9 && count > 0 || rules.Size() < 9 && rules.Solutions(cells, 1) != nil
			}
			core := parse(board).Only(e.Core).Cells()
			cores++
			if solvable(core) || slices.ContainsFunc(e.Core, func(cell int) bool { return !solvable(with(core, cell, '.')) }) {
				t.Errorf("%s: %s is not a core", board, core)
			}
		}
	}
	if repairs < 20 || cores < 100 {
		t.Errorf("only %d repairs and %d cores were checked", repairs, cores)
	}
}

func TestReasons(t *testing.T) {
	blanks := func(count int) string { return strings.Repeat(".", count) }
	for board, want := range map[string]string{
		"11" + blanks(14): "1 appears twice in row 1: r1c1, r1c2",
		"...345678" + "1" + blanks(17) + "2" + blanks(8) + "9" + blanks(44): "r1c1 can take no digit: its row holds 3-8 and its column 1, 2 and 9",
		"123......" + "...4....." + "......4.." + blanks(54):                "row 1 has no place for a 4",
	} {
		if got := verdictsOf(Options{Require: Solvable, Explain: true}, board)[0].Explanation.Reason(Numeral); got != want {
			t.Errorf("%s: got %q, want %q", board, got, want)
		}
	}
}

func TestRunningOutIsNeverAVerdict(t *testing.T) {
	hard := oracle.Rules{Height: 5, Width: 5}.Puzzle(oracle.Seeded(3), 270)
	if v := verdictsOf(Options{Require: Unique, Timeout: time.Nanosecond}, hard)[0]; v.Status != Undecided || v.Solutions != nil {
		t.Errorf("got %+v, want undecided", v)
	}
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	e := new(Judge).explain(&solver.Budget{Context: cancelled}, parse("123......"+"...4....."+"......4.."+strings.Repeat(".", 54)), nil)
	if e.Complete || e.Core != nil {
		t.Errorf("got %+v, want an unfinished explanation", e)
	}
}

func TestGrades(t *testing.T) {
	const several, unique = "12..34..21..43..", "12.43..22.4.4..1"
	for _, c := range []struct {
		puzzle, answer string
		status         AnswerStatus
		changed, wrong []int
	}{
		{several, "1234341221434321", Correct, nil, nil},
		{several, "1243342121344312", Correct, nil, nil},
		{several, "2134341212434321", ChangedClue, []int{0, 1, 8, 9}, nil},
		{several, ".234341221434321", ChangedClue, []int{0}, nil},
		{several, "1233341221434321", AnswerConflict, nil, nil},
		{several, strings.Repeat(".", 81), AnswerMalformed, nil, nil},
		{unique, "12343..22.4.4..1", AnswerIncomplete, nil, nil},
		{unique, "12.431.22.4.4..1", AnswerConflict, nil, []int{5}},
	} {
		r := record.Record{Puzzle: record.Entry{Board: parse(c.puzzle)}, Answer: &record.Entry{Board: parse(c.answer)}}
		g := (&Judge{Options: Options{Require: Unique}}).Records(context.Background(), []record.Record{r}, nil)[0].Grade
		if g.Status != c.status || !slices.Equal(g.Changed, c.changed) || !slices.Equal(g.Wrong, c.wrong) {
			t.Errorf("got %+v, want %+v", g, c)
		}
	}
}

func TestAViolationIsFoundAfterTheSearchRanOutOfTime(t *testing.T) {
	r, err := rules.Build(grid.Classic, []rules.Figure{{Rule: "thermometer", Cells: []int{0, 1}}})
	if err != nil {
		t.Fatal(err)
	}
	spent := &solver.Budget{Context: t.Context(), Timeout: time.Nanosecond}
	for spent.Err() == nil {
	}
	j := Judge{Options: Options{Require: Unique}}
	if v := j.variant(spent, &record.Entry{Board: parse("21" + strings.Repeat(".", 79)), Rules: r}); v.Status != Violation {
		t.Errorf("the status is %v, want a violation", v.Status)
	}
}
