package container_test

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/container"
	. "github.com/sudoku/sudoku/internal/container/tests"
)

// arrayOf returns an npy file of 9x9 boards.
func arrayOf(boards string, added byte) string {
	return string(NpyFile("|u1", false, fmt.Sprint(len(boards)/len(Puzzle), ", 81"), Digits(boards, added)))
}

func TestWhichArraysPair(t *testing.T) {
	for names, want := range map[string]string{
		"solutions extra puzzles":                                   "extra puzzles+solutions",
		"train_puzzles test_puzzles test_solutions train_solutions": "train_puzzles+train_solutions test_puzzles+test_solutions",
		"quizzes1 quizzes2 solutions2":                              "quizzes1 quizzes2+solutions2",
		"easyPuzzles hardPuzzles hardAnswers":                       "easyPuzzles hardPuzzles+hardAnswers",
		"a/all__inputs b/all__inputs a/all__labels":                 "a/all__inputs+all__labels b/all__inputs",
		"puzzles solutions model_answers":                           "puzzles+solutions+model_answers",
		"boards solutions":                                          "boards+solutions",
		"train test solutions":                                      "train test solutions",
		"train_puzzles test_solutions":                              "train_puzzles test_solutions",
		"solutions predictions":                                     "solutions predictions",
	} {
		var members, got []string
		for name := range strings.FieldsSeq(names) {
			members = append(members, name+".npy", arrayOf(Puzzle, 0))
		}
		for _, part := range ContentsOf(t, Zipped(zip.Store, members...)) {
			if part.Err != nil || len(part.Rows) != 1 {
				t.Errorf("%s: got %v", names, part)
			}
			got = append(got, strings.NewReplacer(".npy", "", "||npy in zip", "").Replace(part.Place))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", names, got, want)
		}
	}
}

func TestArraysOfDifferentTypesPairByPosition(t *testing.T) {
	const count = 2*2048 + 5 // more than two of npy's largest blocks
	random := Seeded(1)
	var puzzles string
	var answers []float64
	var want []string
	for range count {
		turn := random.IntN(len(Puzzle))
		p, a := Puzzle[turn:]+Puzzle[:turn], Answer[turn:]+Answer[:turn]
		puzzles += p
		for _, digit := range Digits(a, 0) {
			answers = append(answers, float64(digit))
		}
		want = append(want, fmt.Sprintf("{puzzles:%s solutions:%s}", AsCells(p), AsCells(a)))
	}
	wide := NpyFile("<i8", true, fmt.Sprint(count, ", 9, 9"), Encode[int64](binary.LittleEndian, Reversed(answers, count, 9, 9)))
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		WantRows(t, "pairs", Zipped(method, "puzzles.npy", arrayOf(puzzles, 0), "solutions.npy", string(wide)), want...)
	}
}

func TestPairedArraysWithOneAdded(t *testing.T) {
	WantRows(t, "HRM", Zipped(zip.Deflate, "inputs.npy", arrayOf(Puzzle, 1), "labels.npy", arrayOf(Answer, 1)),
		fmt.Sprintf("{inputs:%s labels:%s}", AsCells(Puzzle), AsCells(Answer)))
}

func TestLabelsThatAreNoBoardsStayApart(t *testing.T) {
	got := ContentsOf(t, Zipped(zip.Store, "puzzles.npy", arrayOf(Puzzle+Puzzle, 0), "labels.npy", string(NpyFile("|u1", false, "2,", []byte{1, 2}))))
	if len(got) != 2 || !slices.Equal(got[0].Rows, []string{AsCells(Puzzle), AsCells(Puzzle)}) || !strings.Contains(fmt.Sprint(got[1].Err), "no board") {
		t.Errorf("got %v", got)
	}
}

func TestPairsThatCannotBeRead(t *testing.T) {
	puzzles, answers := arrayOf(Puzzle+Puzzle, 0), arrayOf(Answer+Answer, 0)
	WantRefusal(t, Zipped(zip.Store, "puzzles.npy", puzzles, "solutions.npy", arrayOf(Answer, 0)), `"puzzles" has 2 and "solutions" has 1`)

	many := []string{"puzzles.npy", puzzles}
	for i := range container.MostPaired {
		many = append(many, fmt.Sprint("answers", i, ".npy"), answers)
	}
	WantRefusal(t, Zipped(zip.Store, many...), "more than 32 arrays")

	for _, e := range []struct {
		answers, words string
		rows           int
	}{{answers[:len(answers)-1], "cut off", 1}, {answers + "x", "goes on after", 2}} {
		got := ContentsOf(t, Zipped(zip.Deflate, "puzzles.npy", puzzles, "solutions.npy", e.answers))
		if len(got) != 1 || len(got[0].Rows) != e.rows || !strings.Contains(fmt.Sprint(got[0].Err), e.words) {
			t.Errorf("got %v, want %d rows and %q", got, e.rows, e.words)
		}
	}
}
