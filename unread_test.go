package sudoku_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

func TestRulesThatWereNotRead(t *testing.T) {
	const full, other = "1234341221434321", "2134342112434312"
	for _, c := range []struct {
		clues, solution string
		want            string // for valid, solvable, unique and minimal, then the grade of the full grid, then unique if ignored
	}{
		{"123.3.1..14.4..1", "", "undecided undecided undecided undecided undecided unique"},
		{"123.3.1..14.4..1", full, "valid solvable unique undecided correct unique"},
		{"123.3.1..14.4..1", other, "undecided undecided undecided undecided undecided unique"},
		{"1...............", full, "valid solvable undecided undecided correct multiple"},
		{"11..............", full, "conflict conflict conflict conflict changed-clue conflict"},
		{"12.....3...4....", "", "undecided unsolvable unsolvable unsolvable changed-clue unsolvable"},
	} {
		s := newSetting(oracle.Seeded(1), fourByFour, 0)
		s.clues, s.keys["ruleset"], s.keys["solution"] = digitsOf(c.clues), "Prose", c.solution
		v := s.parse(t)
		var got []string
		for _, require := range []sudoku.Requirement{sudoku.RequireValid, sudoku.RequireSolvable, sudoku.RequireUnique, sudoku.RequireMinimal} {
			verdict, err := v.Check(t.Context(), require)
			if got = append(got, string(verdict.Status)); err != nil || fmt.Sprint(verdict.Unchecked) != "[written rules]" {
				t.Errorf("%v: %v, %v", c, verdict.Unchecked, err)
			}
		}
		answer, _ := sudoku.Parse(full)
		grade, _ := v.Grade(t.Context(), answer)
		ignored, _ := v.IgnoreUnreadRules().Check(t.Context(), sudoku.RequireUnique)
		if got := strings.Join(append(got, string(grade.Status), string(ignored.Status)), " "); got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

// Many plain rows come first, so that the fast path has had its chance to pass over the last.
func TestRulesInAFieldBesideABoard(t *testing.T) {
	puzzle := oracle.Thin(oracle.Seeded(1), oracle.Classic.FullGrid(oracle.Seeded(1)), 30)
	for _, c := range []struct{ head, row, plain, last, want string }{
		{"", `{"puzzle":"%s","cages":%s}`, `[]`, `[{"cells":[0,1],"sum":3,"op":"*"}]`, "undecided[cages]"},
		{"", `{"puzzle":"%s","cages":%s}`, `null`, `[{"cells":[0,1],"sum":2}]`, "violation[]"},
		{"", `{"puzzle":"%s","meta":{"thermos":%s}}`, `null`, `[["R1C1","R1C2"]]`, "undecided[thermos]"},
		{"puzzle,killer_cages\n", `%s,%s`, ``, `"[[0,1,3]]"`, "undecided[killer_cages]"},
		{"puzzle,regions\n", `%s,%s`, `none`, strings.Repeat("AAABBBCCC", 9), "undecided[regions]"},
		{"", `{"puzzle":"%s","constraints":%s}`, `[]`, `["Each row holds the digits 1 to 9."]`, "valid[]"},
		{"", `{"puzzle":"%s","cage_count":%s}`, `0`, `12`, "valid[]"},
	} {
		text := c.head + strings.Repeat(fmt.Sprintf(c.row+"\n", puzzle, c.plain), 300) + fmt.Sprintf(c.row+"\n", puzzle, c.last)
		var got []string
		for result, err := range sudoku.CheckAll(t.Context(), strings.NewReader(text), sudoku.Options{}) {
			if got = append(got, fmt.Sprint(result.Status)+fmt.Sprint(result.Unchecked)); err != nil {
				t.Fatal(err)
			}
		}
		if len(got) != 301 || got[299] != "valid[]" || got[300] != c.want {
			t.Errorf("%s: %d results, ending in %v", c.row, len(got), got[len(got)-2:])
		}
	}
}
