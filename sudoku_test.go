package sudoku_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func parse(t *testing.T, text string) sudoku.Board {
	t.Helper()
	board, err := sudoku.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func rowsOf(board string) [][]byte { return slices.Collect(slices.Chunk([]byte(board), 9)) }

func TestIsValidSudokuIsStrict(t *testing.T) {
	for cell := range 81 {
		for b := range 256 {
			board := classic[:cell] + string([]byte{byte(b)}) + classic[cell+1:]
			if got := sudoku.IsValidSudoku(rowsOf(board)); got != oracle.Classic.Valid(board) {
				t.Fatalf("%q: got %v", board, got)
			}
		}
	}
	ragged := rowsOf(classic)
	ragged[0], ragged[1] = []byte(classic[:8]), []byte(classic[8:18])
	for _, board := range [][][]byte{nil, make([][]byte, 9), rowsOf(classic[:72]), rowsOf(classic + "........."), ragged} {
		if sudoku.IsValidSudoku(board) {
			t.Errorf("%q passed", board)
		}
	}
}

func TestValidityDoesNotAllocate(t *testing.T) {
	rows, nine, sixteen := rowsOf(classic), parse(t, classic), parse(t, "G"+strings.Repeat(".", 255))
	if allocations := testing.AllocsPerRun(10, func() {
		if !sudoku.IsValidSudoku(rows) || !nine.Valid() || !sixteen.Valid() {
			t.Fatal("a valid board failed")
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// plainConflicts looks at each unit and digit in the promised order.
func plainConflicts(rules oracle.Rules, board string) (conflicts []sudoku.Conflict) {
	n := rules.Size()
	for kind, unit := range []sudoku.Unit{sudoku.Row, sudoku.Column, sudoku.Box} {
		for i := range n * n {
			c := sudoku.Conflict{Digit: i%n + 1, Unit: unit, Index: i / n}
			for cell := range board {
				row, column := cell/n, cell%n
				if board[cell] == oracle.Symbols[c.Digit] && []int{row, column, row/rules.Height*rules.Height + column/rules.Width}[kind] == c.Index {
					c.Cells = append(c.Cells, sudoku.Cell{Row: row, Column: column})
				}
			}
			if len(c.Cells) > 1 {
				conflicts = append(conflicts, c)
			}
		}
	}
	return conflicts
}

func TestTheRuleAgreesWithTheOracle(t *testing.T) {
	random := oracle.Seeded(1)
	for _, rules := range append(slices.Clone(oracle.AllRules), oracle.Rules{Height: 3, Width: 2}, oracle.Rules{Height: 2, Width: 8}) {
		n, full := rules.Size(), rules.FullGrid(random)
		for range 400 / n {
			cells := oracle.Thin(random, full, random.IntN(n*n))
			for range random.IntN(4) {
				cells = rules.Mistype(random, cells)
			}
			board := parse(t, fmt.Sprintf("%dx%d:%s", rules.Height, rules.Width, cells))
			if got, want := fmt.Sprint(board.Conflicts()), fmt.Sprint(plainConflicts(rules, cells)); got != want || board.Valid() != rules.Valid(cells) {
				t.Fatalf("%v: valid %v, conflicts %s; want %s", board, board.Valid(), got, want)
			}
			cell := random.IntN(n * n)
			var want []int
			for digit := -1; digit <= n+1; digit++ {
				fits := 0 < digit && digit <= n
				for other := range cells {
					fits = fits && (cells[other] != oracle.Symbols[digit] || !rules.Peers(cell, other))
				}
				if fits {
					want = append(want, digit)
				}
				if board.CanPlace(cell/n, cell%n, digit) != fits {
					t.Fatalf("%v: can %d go in cell %d? Want %v", board, digit, cell, fits)
				}
			}
			if got := board.Candidates(cell/n, cell%n); !slices.Equal(got, want) {
				t.Fatalf("%v: candidates of cell %d are %v, want %v", board, cell, got, want)
			}
		}
	}
}

func TestBoardsAreValues(t *testing.T) {
	var empty sudoku.Board
	one, err := empty.With(8, 0, 7)
	if again, _ := one.With(8, 0, 0); err != nil || one.At(8, 0) != 7 || empty.At(8, 0) != 0 || again != empty || empty != parse(t, strings.Repeat("0", 81)) {
		t.Errorf("got %v, %v and %v", one, err, again)
	}
	for _, move := range [][3]int{{-1, 0, 1}, {0, 9, 1}, {0, 0, 10}, {0, 0, -1}} {
		if _, err := empty.With(move[0], move[1], move[2]); err == nil || empty.CanPlace(move[0], move[1], move[2]) {
			t.Errorf("the move %v was taken", move)
		}
	}
	four := func(last ...int) [][]int { return [][]int{make([]int, 4), make([]int, 4), make([]int, 4), last} }
	for _, rows := range [][][]int{nil, make([][]int, 5), four(1, 2, 3), four(1, 2, 3, 5), four(1, 2, 3, -1)} {
		if _, err := sudoku.New(rows); err == nil {
			t.Errorf("%v made a board", rows)
		}
	}
	if _, err := empty.WithBox(2, 3); err == nil {
		t.Error("a 9x9 board took boxes of 2x3")
	}
}

// Users store these forms, so no release may change what is written here.
func TestStoredForms(t *testing.T) {
	tall, err := parse(t, "1....6"+strings.Repeat(".", 29)+"2").WithBox(3, 2)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		board           sudoku.Board
		text, canonical string
	}{
		{sudoku.Board{}, strings.Repeat(".", 81), strings.Repeat(".", 81)},
		{parse(t, strings.ReplaceAll(classic, ".", "0")), classic, "........1.....2.34156...27......8.......51..232974......16..9....34..7..28.91.45."},
		{parse(t, "2143 4321 1234 3412"), "2143432112343412", "1234341221434321"},
		{tall, "3x2:1....6.............................2", "3x2:.................1...............2.3"},
		{parse(t, "[25,10"+strings.Repeat(",0", 623)+"]"), "PA" + strings.Repeat(".", 623), ""},
	} {
		var back sudoku.Board
		stored, _ := json.Marshal(c.board)
		if err := json.Unmarshal(stored, &back); string(stored) != `"`+c.text+`"` || back != c.board || err != nil {
			t.Errorf("%s is stored as %s, and comes back as %v, %v", c.text, stored, back, err)
		}
		if form, err := c.board.Canonical(); (err != nil) != (c.canonical == "") || err == nil && form.String() != c.canonical {
			t.Errorf("the canonical form of %s is %v, %v; want %s", c.text, form, err, c.canonical)
		}
	}
}

func TestParseWantsExactlyOneBoard(t *testing.T) {
	for text, want := range map[string]sudoku.ParseError{
		"":                       {Line: 1, Column: 1, Message: "no board found: the input is empty"},
		"\n" + classic[1:]:       {Line: 2, Column: 1, Message: "found 80 cells, but a 9x9 board has 81"},
		classic + "\n" + classic: {Line: 2, Column: 1, Message: "a second board starts here; want one"},
	} {
		_, err := sudoku.Parse(text)
		if got, ok := errors.AsType[*sudoku.ParseError](err); !ok || *got != want {
			t.Errorf("%q: got %v, want %v", text, err, &want)
		}
	}
}

func TestSearchesTakeAContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	board := parse(t, classic)
	verdict, checkErr := board.Check(ctx, sudoku.RequireUnique)
	_, countErr := board.Count(ctx, 2)
	_, solveErr := board.Solutions(ctx, 2)
	_, explainErr := board.Explain(ctx)
	_, gradeErr := board.Grade(ctx, board)
	var streamErr error
	for _, streamErr = range sudoku.CheckAll(ctx, strings.NewReader(classic), sudoku.Options{}) {
	}
	for i, err := range []error{checkErr, countErr, solveErr, explainErr, gradeErr, streamErr} {
		if !errors.Is(err, context.Canceled) || verdict.Status != sudoku.StatusUndecided {
			t.Errorf("search %d gave %v, and the verdict is %v", i, err, verdict.Status)
		}
	}
}

func TestCheckAll(t *testing.T) {
	solutions, err := parse(t, classic).Solutions(context.Background(), 2)
	if len(solutions) != 1 || err != nil {
		t.Fatal(solutions, err)
	}
	table := fmt.Sprintf("a,b\n%s,%v\n%[1]s,%[1]s\n5%[3]s,%[2]v\n", classic, solutions[0], "5"+classic[2:])
	for _, c := range []struct {
		text    string
		options sudoku.Options
		want    string
	}{
		{table, sudoku.Options{}, "2 valid correct true; 3 valid incomplete false; 4 conflict changed-clue false; "},
		{table, sudoku.Options{FailuresOnly: true, NoAnswers: true, Explain: true}, "4 conflict [{r1c2 5 3}] false; "},
		{table, sudoku.Options{PuzzleColumn: "b", NoAnswers: true, Require: sudoku.RequireSolved}, "2 solved true; 3 incomplete false; 4 solved true; "},
		{"nothing here", sudoku.Options{}, "sudoku: no board found"},
		{classic, sudoku.Options{Require: "easy"}, `sudoku: unknown requirement "easy"`},
	} {
		got := ""
		for r, err := range sudoku.CheckAll(context.Background(), strings.NewReader(c.text), c.options) {
			if err != nil {
				got += err.Error()
				continue
			}
			got += fmt.Sprint(r.Line, " ", r.Status, " ")
			if r.Answer != nil {
				got += string(r.Answer.Status) + " "
			} else if r.Explanation != nil {
				got += fmt.Sprint(r.Explanation.Repairs, " ")
			}
			got += fmt.Sprint(r.OK, "; ")
		}
		if got != c.want {
			t.Errorf("%+v: got %q, want %q", c.options, got, c.want)
		}
	}
}

func TestTheLibraryImportsLittle(t *testing.T) {
	listing, err := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", ".").Output()
	modules := slices.Compact(slices.Sorted(strings.FieldsSeq(string(listing))))
	modules = slices.DeleteFunc(modules, func(path string) bool { return path == "golang.org/x/sys" || path == "golang.org/x/text" })
	if err != nil || !slices.Equal(modules, []string{"github.com/sudoku/sudoku"}) {
		t.Errorf("got %q, %v", modules, err)
	}
}
