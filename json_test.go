package sudoku_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/cli"
	"github.com/sudoku/sudoku/internal/oracle"
)

func marshalled(t *testing.T, value any) (fields object) {
	t.Helper()
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &fields)
	}
	if err != nil {
		t.Fatal(err)
	}
	return fields
}

// rowsOfEachKind returns JSON Lines of classic puzzles and variants, sound and spoiled, with answers.
func rowsOfEachKind() string {
	var rows bytes.Buffer
	write := json.NewEncoder(&rows).Encode
	random := oracle.Seeded(1)
	for round := range 80 {
		plain := []oracle.Rules{fourByFour, oracle.Classic, sixBySix, oracle.AllRules[6]}[round%4]
		full := plain.FullGrid(random)
		spoiled := func(board string) string {
			cell := random.IntN(len(board))
			return board[:cell] + []string{board[cell : cell+1], "1", "2", ".", ""}[random.IntN(5)] + board[cell+1:]
		}
		_ = write(object{"puzzle": spoiled(oracle.Thin(random, full, len(full)*2/3)), "solution": spoiled(full)})
	}
	for seed := range 80 {
		s := mixedSetting(seed)
		_ = write(object{"puzzle": s.json(), "solution": s.planted})
	}
	return rows.String()
}

func TestResultsMarshalAsTheCommandPrintsThem(t *testing.T) {
	rows, seen := rowsOfEachKind(), object{}
	var out bytes.Buffer
	cli.Main([]string{"check", "--format", "json", "--require", "minimal", "--explain"}, strings.NewReader(rows), &out, new(bytes.Buffer))
	printed := json.NewDecoder(&out)
	for result, err := range sudoku.CheckAll(t.Context(), strings.NewReader(rows), sudoku.Options{Require: sudoku.RequireMinimal, Explain: true}) {
		var want object
		if err != nil || printed.Decode(&want) != nil {
			t.Fatalf("record %d: %v, or the command printed nothing", result.Record, err)
		}
		answer, _ := want["answer"].(object)
		delete(want, "file")
		delete(want, "hint")
		delete(answer, "hint")
		if got := marshalled(t, result); !reflect.DeepEqual(got, want) {
			t.Fatalf("got  %v\nwant %v", got, want)
		}
		parts := marshalled(t, result.Verdict)
		maps.Copy(parts, marshalled(t, result.Explanation))
		if result.Answer != nil {
			parts["answer"] = marshalled(t, *result.Answer)
		}
		for _, key := range strings.Fields("record line size board rules error") {
			delete(want, key)
		}
		if !reflect.DeepEqual(parts, want) {
			t.Fatalf("in parts, got %v\nwant %v", parts, want)
		}
		maps.Copy(seen, want)
		for key := range answer {
			seen["answer."+key] = true
		}
	}
	for key := range strings.FieldsSeq(`conflicts violations solution solutions redundant redundant_rules choices additions reason core repairs
		core_rules suspects rule_repairs answer.error answer.changed answer.conflicts answer.violations answer.wrong`) {
		if seen[key] == nil {
			t.Errorf("no result had %s", key)
		}
	}
}

func TestValuesMadeByHandMarshal(t *testing.T) {
	odd := sudoku.Violation{Constraint: sudoku.Constraint{Rule: `a "rule"`, Cells: []sudoku.Cell{{Row: 24, Column: 9}}}, Message: "\x1b"}
	for want, value := range map[string]any{
		`{"ok":false,"status":""}`: sudoku.Verdict{},
		`{"explained":false}`:      sudoku.Explanation{},
		`{"ok":false,"status":"\"","violations":[{"rule":"a \"rule\"","cells":["r25c10"],"message":"\u001b"}]}`: sudoku.Verdict{Status: `"`, Violations: []sudoku.Violation{odd}},
	} {
		if got, err := json.Marshal(value); string(got) != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}
