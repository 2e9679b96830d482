package sudoku_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

var fourByFour, sixBySix = oracle.AllRules[0], oracle.AllRules[1]

func (s *setting) cellsOf(cells []sudoku.Cell) (numbers []int) {
	for _, cell := range cells {
		numbers = append(numbers, cell.Row*s.n+cell.Column)
	}
	return numbers
}

func (s *setting) nameOf(c sudoku.Constraint) string {
	return statement{rule: c.Rule, cells: s.cellsOf(c.Cells)}.String()
}

// compare checks a setting's count and violations against brute force, and returns how many it has of each.
func (s *setting) compare(t *testing.T) (count, violations int) {
	t.Helper()
	v := s.parse(t)
	count = s.count(s.clues, s.statements, math.MaxInt)
	if got, err := v.Count(t.Context(), math.MaxInt); got != count || err != nil {
		t.Fatalf("got %d solutions, %v; want %d\n%s", got, err, count, s.json())
	}
	var got, want []string
	for _, each := range s.statements {
		if !s.canMeet(s.clues, each) {
			want = append(want, each.String())
		}
	}
	verdict, err := v.Check(t.Context(), sudoku.RequireValid)
	for _, violation := range verdict.Violations {
		got = append(got, s.nameOf(violation.Constraint))
		if strings.ContainsAny(violation.Message, "%[") || strings.HasSuffix(violation.Message, " ") {
			t.Errorf("the message is %q", violation.Message)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) || verdict.OK != (want == nil) || err != nil {
		t.Fatalf("got %s with %v, %v; want %v violated\n%s", verdict.Status, got, err, want, s.json())
	}
	return count, len(want)
}

func TestEachRuleAgainstItsStatement(t *testing.T) {
	for i, rule := range slices.Concat(drawnRules, wholeRules) {
		t.Run(rule.name, func(t *testing.T) {
			random := oracle.Seeded(uint64(i))
			solvable, violated := 0, 0
			for round := range 100 {
				s := newSetting(random, fourByFour, round%17)
				if round%2 == 0 {
					s = newSetting(random, sixBySix, 10+round%27)
				}
				if round%5 == 4 {
					s.planted = digitsOf(s.FullGrid(random)) // so that the rule need not fit the clues
				}
				rule.add(s)
				count, violations := s.compare(t)
				solvable, violated = solvable+min(count, 1), violated+violations
			}
			if solvable == 0 && rule.name != "anti-king" || violated == 0 {
				t.Errorf("%d boards were solvable and %d constraints violated, which tests too little", solvable, violated)
			}
		})
	}
}

func mixedSetting(seed int) *setting {
	random := oracle.Seeded(uint64(seed))
	s := newSetting(random, fourByFour, random.IntN(6))
	if seed%4 == 0 {
		s = newSetting(random, sixBySix, 10+random.IntN(8))
	}
	if seed%3 == 0 {
		wholeRules[random.IntN(len(wholeRules))].add(s)
	}
	// A dot would switch a negative rule off for its cells.
	isDot := func(r plainRule) bool {
		return len(r.name) == 1 || strings.HasPrefix(r.name, "ratio") || strings.HasPrefix(r.name, "difference")
	}
	for range 1 + random.IntN(5) {
		rule := drawnRules[random.IntN([]int{3, len(drawnRules)}[random.IntN(2)])]
		if !isDot(rule) || s.keys["negative"] == nil && s.keys["nonconsecutive"] == nil {
			rule.add(s)
		}
	}
	return s
}

func TestMixedRules(t *testing.T) {
	solvable := 0
	for seed := range 600 {
		count, _ := mixedSetting(seed).compare(t)
		solvable += min(count, 1)
	}
	if solvable < 100 {
		t.Errorf("only %d mixes were solvable", solvable)
	}
}

// Cages that tile the board let the solver use the sums that units imply.
func TestKillers(t *testing.T) {
	for seed := range 60 {
		random := oracle.Seeded(uint64(seed))
		s := newSetting(random, oracle.AllRules[seed%2], seed%2*6)
		for cell := 0; cell < s.n*s.n; {
			cage := []int{cell, cell + 1, cell + 2}[:min(1+random.IntN(3), s.n*s.n-cell)]
			if differ(at(s.planted, cage)) {
				s.summed("killercage", "cage", cage, false)
				if seed%3 > 0 {
					s.correctLastSum("killercage")
				}
				cell += len(cage)
			}
		}
		s.compare(t)
	}
}

// correctLastSum makes the last statement true of the planted grid.
func (s *setting) correctLastSum(key string) {
	last, items := &s.statements[len(s.statements)-1], s.keys[key].([]object)
	*last = last.restate(last.sumOf(s.planted))
	items[len(items)-1]["value"] = last.sum
}

func TestSumsOnLargeBoards(t *testing.T) {
	for seed := range 12 {
		random, r := oracle.Seeded(uint64(seed)), oracle.AllRules[2+seed%6]
		s := newSetting(random, r, r.Size()*r.Size()*3/4)
		for range 3 {
			s.sandwich()
			s.correctLastSum("sandwichsum")
			var cage []int
			for _, cell := range random.Perm(s.n * s.n) {
				if len(cage) < s.n-2 && !slices.Contains(at(s.planted, cage), s.planted[cell]) {
					cage = append(cage, cell)
				}
			}
			s.summed("killercage", "cage", cage, false)
			s.correctLastSum("killercage")
		}
		solutions, err := s.parse(t).Solutions(t.Context(), 1)
		if len(solutions) != 1 || err != nil {
			t.Fatalf("got %v, %v; want a solution\n%s", solutions, err, s.json())
		}
		for _, each := range s.statements {
			if !each.holds(digitsOf(solutions[0].String())) || !solutions[0].Valid() {
				t.Errorf("%v breaks %v\n%s", solutions[0], each, s.json())
			}
		}
		s.clues = s.planted
		s.keys["sandwichsum"].([]object)[0]["value"] = s.statements[0].sum + 1
		s.keys["killercage"].([]object)[0]["value"] = s.statements[1].sum - 1
		if verdict, _ := s.parse(t).Check(t.Context(), sudoku.RequireSolved); len(verdict.Violations) != 2 {
			t.Errorf("got %v, want the two sums that were changed\n%s", verdict.Violations, s.json())
		}
	}
}

func TestCoresAndRepairsOfVariants(t *testing.T) {
	var explained, repairs, ruleRepairs, suspects int
	for seed := range 500 {
		s := mixedSetting(seed)
		if seed%5 == 0 {
			s.clues[s.random.IntN(len(s.clues))] = 1 + s.random.IntN(s.n)
		}
		byName := map[string]statement{}
		for _, each := range s.statements {
			byName[each.String()] = each
		}
		if len(byName) < len(s.statements) || s.count(s.clues, s.statements, 1) > 0 {
			continue
		}
		e, err := s.parse(t).Explain(t.Context())
		if err != nil || e == nil || !e.Complete {
			t.Fatalf("got %v, %v\n%s", e, err, s.json())
		}
		s.compareRepairs(t, e)
		s.compareSuspects(t, e)
		suspects += len(e.Suspects)
		if s.n == 4 { // brute force is too slow for a 6x6 board with few clues
			s.checkCore(t, e, byName)
			explained++
		}
		repairs, ruleRepairs = repairs+len(e.Repairs), ruleRepairs+len(e.RuleRepairs)
	}
	if min(explained, repairs, ruleRepairs, suspects) < 20 {
		t.Errorf("%d cores, %d repairs, %d of sums and %d suspects test too little", explained, repairs, ruleRepairs, suspects)
	}
}

func (s *setting) checkCore(t *testing.T, e *sudoku.Explanation, byName map[string]statement) {
	clues := make([]int, len(s.clues))
	for _, cell := range s.cellsOf(e.Core) {
		clues[cell] = s.clues[cell]
	}
	var core []statement
	for _, c := range e.CoreRules {
		core = append(core, byName[s.nameOf(c)])
	}
	if s.count(clues, core, 1) > 0 {
		t.Errorf("the core %v %v has a solution\n%s", e.Core, core, s.json())
	}
	for i := range core {
		if s.count(clues, slices.Delete(slices.Clone(core), i, i+1), 1) == 0 {
			t.Errorf("the core does not need %v\n%s", core[i], s.json())
		}
	}
	for _, cell := range s.cellsOf(e.Core) {
		if s.count(slices.Replace(slices.Clone(clues), cell, cell+1, 0), core, 1) == 0 {
			t.Errorf("the core does not need %v\n%s", s.names(cell), s.json())
		}
	}
}

func (s *setting) compareSuspects(t *testing.T, e *sudoku.Explanation) {
	var leaving [3][]string // by the number of solutions
	for i, each := range s.statements {
		count := s.count(s.clues, slices.Delete(slices.Clone(s.statements), i, i+1), 2)
		leaving[count] = append(leaving[count], each.String())
	}
	var got []string
	for _, c := range e.Suspects {
		got = append(got, s.nameOf(c))
	}
	first := min(len(leaving[1]), len(got))
	for _, names := range [][]string{got[:first], got[first:], leaving[1], leaving[2]} {
		slices.Sort(names)
	}
	if want := slices.Concat(leaving[1], leaving[2]); !slices.Equal(got, want) {
		t.Errorf("got the suspects %q, want %q\n%s", got, want, s.json())
	}
}

func (s *setting) compareRepairs(t *testing.T, e *sudoku.Explanation) {
	var got, want []string
	for _, r := range e.Repairs {
		got = append(got, fmt.Sprint(r.Cell.Row*s.n+r.Cell.Column, r.From, r.To))
	}
	for _, r := range e.RuleRepairs {
		got = append(got, fmt.Sprint(s.nameOf(r.Constraint), r.From, r.To))
	}
	for cell, clue := range s.clues {
		for digit := 1; digit <= s.n && clue != 0; digit++ {
			if s.count(slices.Replace(slices.Clone(s.clues), cell, cell+1, digit), s.statements, 2) == 1 {
				want = append(want, fmt.Sprint(cell, clue, digit))
			}
		}
	}
	for i, each := range s.statements {
		for sum := 0; sum <= 4*s.n && each.restate != nil; sum++ {
			if s.count(s.clues, slices.Replace(slices.Clone(s.statements), i, i+1, each.restate(sum)), 2) == 1 {
				want = append(want, fmt.Sprint(each.String(), each.sum, sum))
			}
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got the repairs %q, want %q\n%s", got, want, s.json())
	}
}

func TestKnownCountsOfVariants(t *testing.T) {
	for _, c := range []struct {
		size  int
		rules string
		want  int
	}{{4, "diagonal", 48}, {6, "diagonal", 8640}, {9, "anti-knight,anti-king,nonconsecutive", 72}} {
		v, err := sudoku.ParseVariant(strings.Repeat(".", c.size*c.size), strings.Split(c.rules, ",")...)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := v.Count(t.Context(), math.MaxInt); got != c.want || err != nil {
			t.Errorf("%d with %s: got %d, %v; want %d", c.size, c.rules, got, err, c.want)
		}
	}
}

// document returns an f-puzzles object with a board's clues and some more members.
func document(board, members string) string {
	s := &setting{n: int(math.Sqrt(float64(len(board)))), clues: digitsOf(board), keys: object{}}
	return strings.TrimSuffix(s.json(), "}") + "," + members + "}"
}

func mustParseVariant(t *testing.T, text string, add ...string) sudoku.Variant {
	t.Helper()
	v, err := sudoku.ParseVariant(text, add...)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestWordingOfViolations(t *testing.T) {
	const board = "1.24.......3...."
	for members, want := range map[string]string{
		`"killercage":[{"cells":["R1C1","R1C2","R1C4"],"value":5}]`:              "the cage of 5 at r1c1, r1c2, r1c4 already holds 5",
		`"killercage":[{"cells":["R1C1","R1C2"],"value":2}]`:                     "the cage of 2 at r1c1 and r1c2 holds 1, and cannot make the other 1 in 1 blank cell",
		`"sandwichsum":[{"cell":"R1C0","value":0}]`:                              "the sandwich of 0 in row 1 already holds 2 between 1 and 4",
		`"sandwichsum":[{"cell":"R0C2","value":6}]`:                              "the sandwich of 6 in column 2 is too large: at most 5 fits between 1 and 4",
		`"sandwichsum":[{"cell":"R0C2","value":4}]`:                              "the sandwich of 4 in column 2 cannot make 4 between 1 and 4, however its blanks are filled",
		`"thermometer":[{"lines":[["R1C1","R1C4","R1C3","R3C4"]]}]`:              "the thermometer from r1c1 to r3c4 must rise, but r1c3 is 2 and r1c4 is 4",
		`"thermometer":[{"lines":[["R1C1","R1C2","R1C3","R3C4"]]}]`:              "the thermometer from r1c1 to r3c4 must rise, but r1c3 is 2, which leaves no way to fill the rest",
		`"renban":[{"lines":[["R1C1","R1C3","R1C4"]]}]`:                          "the renban from r1c1 to r1c4 needs 3 consecutive digits in any order, but r1c1 is 1 and r1c4 is 4",
		`"quadruple":[{"cells":["R1C3","R1C4","R2C3","R2C4"],"values":[3,1,1]}]`: "the quadruple at r1c3, r1c4, r2c3, r2c4 must hold 1, 1 and 3, but r1c3 is 2 and r1c4 is 4, which leaves no way to fill the rest",
		`"arrow":[{"cells":["R1C3"],"lines":[["R1C3","R1C4","R2C4"]]}]`:          "the arrow from r1c3 to r2c4 adds up to 5 to 8 along its line, but has 2 in its circle",
		`"xv":[{"cells":["R1C3","R1C4"],"value":"V"}]`:                           "the V at r1c3 and r1c4 must add up to 5, but r1c3 is 2 and r1c4 is 4",
		`"xv":[{"cells":["R2C1","R2C2"],"value":"X"}]`:                           "the X at r2c1 and r2c2 must add up to 10, which no digits can do",
	} {
		verdict, _ := mustParseVariant(t, document(board, members)).Check(t.Context(), sudoku.RequireValid)
		if len(verdict.Violations) != 1 || verdict.Violations[0].Message != want {
			t.Errorf("%s:\n got %v\nwant %s", members, verdict.Violations, want)
		}
	}
}

func TestAnUnknownRuleIsNeverAPass(t *testing.T) {
	const full = "1234341221434321"
	v := mustParseVariant(t, document(full, `"zipper":[{"lines":[["R1C1"]]}],"fog":true,"nothing":[],"off":false`))
	for _, require := range []sudoku.Requirement{"valid", "solved", "solvable", "unique", "minimal"} {
		verdict, err := v.Check(t.Context(), require)
		if verdict.OK || verdict.Status != sudoku.StatusUndecided || fmt.Sprint(verdict.Unchecked) != "[fog zipper]" || err != nil {
			t.Errorf("%s: got %+v, %v", require, verdict, err)
		}
	}
	if grade, _ := v.Grade(t.Context(), v.Board()); grade.Status != sudoku.StatusUndecided {
		t.Errorf("the answer is %s", grade.Status)
	}
	if _, err := v.Count(t.Context(), 2); err == nil {
		t.Error("solutions were counted")
	}
	for members, want := range map[string]sudoku.Status{
		`"fog":true`:                          sudoku.StatusUndecided, // and not multiple
		`"fog":true,"even":[{"cell":"R1C1"}]`: sudoku.StatusViolation,
		`"fog":true,"antiking":true`:          sudoku.StatusUnsolvable,
	} {
		if verdict, _ := mustParseVariant(t, document("1...............", members)).Check(t.Context(), sudoku.RequireUnique); verdict.Status != want {
			t.Errorf("%s: got %s, want %s", members, verdict.Status, want)
		}
	}
}

func TestParseRefusesABoardWithRules(t *testing.T) {
	const board = "1.24.......3...."
	for members, isRefused := range map[string]bool{`"antiking":true`: true, `"fog":true`: true, `"title":"Plain"`: false} {
		got, err := sudoku.Parse(document(board, members))
		if _, isParseError := errors.AsType[*sudoku.ParseError](err); isParseError != isRefused || !isRefused && got.String() != board {
			t.Errorf("%s: got %v, %v", members, got, err)
		}
	}
}

func TestVariantKeepsItsRules(t *testing.T) {
	v := mustParseVariant(t, document("1...............", `"odd":[{"cell":"R1C2"}]`), "diagonal")
	moved, err := v.With(0, 1, 2)
	if verdict, _ := moved.Check(t.Context(), ""); err != nil || verdict.Status != sudoku.StatusViolation || fmt.Sprint(moved.Rules()) != "[diagonal odd]" {
		t.Errorf("got %s under %v, %v", verdict.Status, moved.Rules(), err)
	}
	if grade, _ := v.Grade(t.Context(), moved.Board()); grade.Status != sudoku.StatusViolation {
		t.Errorf("the answer is %s", grade.Status)
	}
	for _, rule := range []string{"windoku", "jigsaw", "fog"} {
		if _, err := sudoku.ParseVariant("1...............", rule); err == nil {
			t.Errorf("%s was added to a plain 4x4 board", rule)
		}
	}
}

// cancelledLater is cancelled once it has been asked a few times, so that a search has begun.
type cancelledLater struct {
	context.Context
	asked int
}

func (c *cancelledLater) Err() error {
	c.asked++
	if c.asked > 3 {
		return context.Canceled
	}
	return nil
}

func TestAVariantsSearchStopsWhenCancelled(t *testing.T) {
	large := newSetting(oracle.Seeded(1), oracle.AllRules[7], 0)
	for range 20 {
		large.sandwich()
		large.correctLastSum("sandwichsum")
		cage := large.random.Perm(large.n)[:12] // in the first row
		large.summed("killercage", "cage", cage, false)
		large.correctLastSum("killercage")
	}
	for _, v := range []sudoku.Variant{mustParseVariant(t, strings.Repeat(".", 81), "diagonal"), large.parse(t)} {
		if _, err := v.Count(&cancelledLater{Context: t.Context()}, math.MaxInt); !errors.Is(err, context.Canceled) {
			t.Errorf("%v: got %v", v.Rules(), err)
		}
	}
}

func TestALimitBelowOneIsAnError(t *testing.T) {
	for _, limit := range []int{0, -1, math.MinInt, 1} {
		_, count := sudoku.Board{}.Count(t.Context(), limit)
		_, solve := sudoku.Board{}.Solutions(t.Context(), limit)
		_, countVariant := sudoku.Variant{}.Count(t.Context(), limit)
		_, solveVariant := sudoku.Variant{}.Solutions(t.Context(), limit)
		for call, err := range []error{count, solve, countVariant, solveVariant} {
			if (err != nil) != (limit < 1) {
				t.Errorf("call %d with a limit of %d: got %v", call, limit, err)
			}
		}
	}
}

func TestEncodingNeverLosesAVariant(t *testing.T) {
	var v sudoku.Variant
	text, _ := json.Marshal(`{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"diagonal+":true}`)
	if err := json.Unmarshal(text, &v); err != nil || v.Board().Size() != 4 || len(v.Rules()) != 1 {
		t.Fatalf("got %v with rules %q, %v", v.Board(), v.Rules(), err)
	}
	for _, value := range []any{v, &v, struct{ Puzzle sudoku.Variant }{v}} {
		if data, err := json.Marshal(value); err == nil {
			t.Errorf("%T marshals to %s, want an error", value, data)
		}
	}
	for _, data := range []string{`{}`, `"junk"`} {
		if err := json.Unmarshal([]byte(data), &v); err == nil || v.Board().Size() != 4 {
			t.Errorf("%s: got %v, %v; want an error and no change", data, v.Board(), err)
		}
	}
}
