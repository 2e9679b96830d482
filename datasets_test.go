package sudoku_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

func TestRowsIsTheInverseOfNewAndUnmarshals(t *testing.T) {
	random := oracle.Seeded(7)
	for _, rules := range oracle.AllRules {
		size := rules.Size()
		rows := make([][]int, size)
		for cell, symbol := range rules.Puzzle(random, size*size/2) {
			rows[cell/size] = append(rows[cell/size], strings.IndexRune(oracle.Symbols, symbol))
		}
		board, err := sudoku.New(rows)
		if err != nil || !reflect.DeepEqual(board.Rows(), rows) {
			t.Fatalf("New(%v) has the rows %v: %v", rows, board.Rows(), err)
		}
		for _, form := range []any{rows, board.String()} {
			text, _ := json.Marshal(form)
			var got sudoku.Board
			if err := json.Unmarshal(text, &got); err != nil || got != board {
				t.Errorf("%s is read as %v: %v", text, got, err)
			}
		}
	}
}

func TestJSONThatIsNoBoardChangesNothing(t *testing.T) {
	before, _ := sudoku.Parse("1..2.....3......")
	for _, text := range []string{"null", "7", "{}", "[]", `""`, "[[1,2],[2,1]]", "[[1,0,0,2],[0,0,0,0],[0,3,0,0],[0,0,0]]", "[[1,0,0,2],[0,0,0,0],[0,3,0,0],[0,0,0,-7]]"} {
		board := before
		if err := json.Unmarshal([]byte(text), &board); board != before || (err == nil) != (text == "null") {
			t.Errorf("%s gives %v and %v", text, board, err)
		}
	}
}

func TestCheckAllGradesSamples(t *testing.T) {
	const text = `{"doc": {"puzzle": "1..2.....3......"}, "replies": [{"text": "I get 1432321423414123"}, {"text": "1432321423414123"}]}
{"doc": {"puzzle": "1..2.....3......"}, "replies": []}
`
	for extract, want := range map[bool]string{true: "1.1 correct;1.2 correct;2.1 malformed;", false: "1.1 malformed;1.2 correct;2.1 malformed;"} {
		options := sudoku.Options{PuzzleColumn: "doc.puzzle", AnswerColumn: "replies[].text", Extract: extract}
		results, err := collect(t, t.Context(), strings.NewReader(text), options)
		got := ""
		for _, r := range results {
			got += fmt.Sprintf("%d.%d %v;", r.Record, r.Sample, r.Answer.Status)
		}
		if got != want || err != nil {
			t.Errorf("with Extract %v: got %s and %v, want %s", extract, got, err, want)
		}
	}
}
