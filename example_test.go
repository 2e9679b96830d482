package sudoku_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/sudoku/sudoku"
)

func Example() {
	board, err := sudoku.Parse(`
		8 3 . | . 7 . | . . .
		6 . . | 1 9 5 | . . .
		. 9 8 | . . . | . 6 .
		------+-------+------
		8 . . | . 6 . | . . 3
		4 . . | 8 . 3 | . . 1
		7 . . | . 2 . | . . 6
		------+-------+------
		. 6 . | . . . | 2 8 .
		. . . | 4 1 9 | . . 5
		. . . | . 8 . | . 7 9`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Valid())
	for _, conflict := range board.Conflicts() {
		fmt.Println(conflict)
	}
	// Output:
	// false
	// 8 appears twice in column 1: r1c1, r4c1
	// 8 appears twice in box 1: r1c1, r3c3
}

func ExampleIsValidSudoku() {
	var board [][]byte
	for row := range strings.FieldsSeq("53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79") {
		board = append(board, []byte(row))
	}
	fmt.Println(sudoku.IsValidSudoku(board))
	// Output: true
}

func ExampleParse_error() {
	_, err := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..l7...2...6.6....28....419..5....8..79")
	fmt.Println(err)
	// Output: line 1, column 45: "l" is not a cell: want 1 to 9, or the board's one kind of blank
}

func ExampleBoard_Candidates() {
	board, err := sudoku.New([][]int{
		{1, 0, 0, 0},
		{0, 0, 0, 0},
		{0, 3, 0, 0},
		{0, 0, 0, 0},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Candidates(0, 1), board.CanPlace(0, 1, 3))
	// Output: [2 4] false
}

func ExampleBoard_Check() {
	board, err := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := board.Check(context.Background(), sudoku.RequireUnique)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Status, verdict.Solutions[0])
	// Output: unique 534678912672195348198342567859761423426853791713924856961537284287419635345286179
}

func ExampleBoard_Explain() {
	board, err := sudoku.Parse("12.. ..3. .... ...3")
	if err != nil {
		log.Fatal(err)
	}
	explanation, err := board.Explain(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(explanation.Reason)
	fmt.Println(explanation.Core)
	// Output:
	// row 1 has no place for a 3
	// [r1c1 r1c2 r2c3]
}

func ExampleBoard_Advise() {
	board, err := sudoku.Parse("1234 3412 .1.3 .3.1")
	if err != nil {
		log.Fatal(err)
	}
	advice, err := board.Advise(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Choices[0], advice.Additions[:2])
	// Output: {r3c1 [2 4]} [{r3c1 2} {r3c1 4}]
}

func ExampleBoard_Grade() {
	puzzle, _ := sudoku.Parse("12..34..21..43..")
	for _, text := range []string{"1234341221434321", "1243342121344312", "1234341223414123"} {
		answer, _ := sudoku.Parse(text)
		grade, err := puzzle.Grade(context.Background(), answer)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(grade.Status, grade.Changed)
	}
	// Output:
	// correct []
	// correct []
	// changed-clue [r3c2 r4c2]
}

func ExampleBoard_Canonical() {
	for _, text := range []string{"1..2.....3......", "....4..3......2."} {
		board, _ := sudoku.Parse(text)
		form, err := board.Canonical()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(form)
	}
	// Output:
	// .......1.....23.
	// .......1.....23.
}

func ExampleCheckAll() {
	text := strings.NewReader(`puzzle,rating
53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79,1.2
53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7,1.5
53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5.........,2.0
`)
	for result, err := range sudoku.CheckAll(context.Background(), text, sudoku.Options{Require: sudoku.RequireUnique, FailuresOnly: true}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("line", result.Line, "is", result.Status)
	}
	// Output:
	// line 3 is malformed
	// line 4 is multiple
}

func ExampleCheckAll_replies() {
	text := strings.NewReader(`{"prompt": "Solve this: 1..2.....3......", "replies": [
		{"text": "<think>Row 1 lacks 3 and 4.</think> <answer>1432 3214 2341 4123</answer>"},
		{"text": "It is 1432321423414123. No, wait: 1432321423414132"},
		{"text": "I give up."}]}`)
	options := sudoku.Options{AnswerColumn: "replies[].text", Extract: true}
	for result, err := range sudoku.CheckAll(context.Background(), text, options) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("sample", result.Sample, "is", result.Answer.Status)
	}
	// Output:
	// sample 1 is correct
	// sample 2 is conflict
	// sample 3 is malformed
}

func ExampleParseVariant() {
	variant, err := sudoku.ParseVariant(`{"size": 4, "grid": [
		[{"value": 1, "given": true}, {}, {}, {}],
		[{}, {}, {"value": 1, "given": true}, {}],
		[{}, {"value": 3, "given": true}, {}, {}],
		[{}, {}, {}, {}]],
		"killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}]}`)
	if err != nil {
		log.Fatal(err)
	}
	moved, err := variant.With(0, 1, 4)
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := moved.Check(context.Background(), sudoku.RequireValid)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(variant.Rules(), verdict.Status)
	fmt.Println(verdict.Violations[0].Message)
	// Output:
	// [cage] violation
	// the cage of 3 at r1c1 and r1c2 adds up to 5
}

// A backend takes a killer as its app stores it, and answers with the JSON that the command prints.
func ExampleVariant_UnmarshalJSON() {
	check := func(w http.ResponseWriter, r *http.Request) {
		var killer sudoku.Variant
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<20)).Decode(&killer); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), time.Second)
		defer cancel()
		verdict, _ := killer.Check(ctx, sudoku.RequireUnique) // if time runs out, it is "undecided"
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(verdict)
	}

	for _, board := range []string{"1...3.....43.3..", "14..3......3.3.."} {
		level := `{"board": "` + board + `", "cages": [
			{"sum": 3, "cells": ["r1c1", "r1c2"]},
			{"sum": 4, "cells": ["r1c3", "r2c3"]}]}`
		response := httptest.NewRecorder()
		check(response, httptest.NewRequest("POST", "/check", strings.NewReader(level)))
		fmt.Print(response.Body)
	}
	// Output:
	// {"ok":true,"status":"unique","solution":"1234341221434321"}
	// {"ok":false,"status":"violation","violations":[{"rule":"cage","cells":["r1c1","r1c2"],"message":"the cage of 3 at r1c1 and r1c2 adds up to 5"}]}
}

func ExampleVariant_Candidates() {
	var killer sudoku.Variant
	if err := json.Unmarshal([]byte(`{"board": "1...............", "cages": [{"sum": 4, "cells": [0, 1]}]}`), &killer); err != nil {
		log.Fatal(err)
	}
	digits, err := killer.Candidates(context.Background(), 0, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(digits, "and without the cage", killer.Board().Candidates(0, 1))
	// Output: [3] and without the cage [2 3 4]
}
