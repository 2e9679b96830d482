package read_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/read"
)

var (
	mask    = strings.Repeat("110100101", 9)
	regions = strings.Repeat("111222333", 3) + strings.Repeat("444555666", 3) + strings.Repeat("777888999", 3)
)

func TestEachCandidatesFateInEachPlace(t *testing.T) {
	maskRead := strings.ReplaceAll(mask, "0", ".")
	for _, c := range []struct{ name, candidate, inBoardFile, inProse string }{
		{"whole, like a puzzle", puzzle, "3 P", "3 P"},
		{"whole, with a slip", conflict, "3 conflict", "3 conflict"},
		{"whole, of another size", small, "3 small", "3 small"},
		{"whole, unlike a puzzle", mask, "3 " + maskRead, "unread 3-3"},
		{"whole, unlike a puzzle, of another size", strings.Repeat("110100", 6), "3 malformed", "unread 3-3"},
		{"a cell short", puzzle[1:], "3 malformed", "3 malformed"},
		{"a cell over", puzzle + ".", "3 malformed", "3 malformed"},
		{"a stray letter", puzzle[:40] + "q" + puzzle[41:], "3 malformed", "3 malformed"},
		{"a row short", rowsOf(puzzle[:72], "%s %s %s"), "3 malformed", "3 malformed"},
		{"damaged, of another size", strings.Join(patterned(2, 4), "")[1:], "3 malformed", "unread 3-3"},
		{"half a board", puzzle[:40], "3 malformed", "unread 3-3"},
		{"a quarter of a board", puzzle[:21], "3 malformed", ""},
		{"less than a quarter", puzzle[:12], "", ""},
		{"a short link", "https://sudokupad.app/abc123", "3 malformed", "named form"},
		{"a puzzle ID", "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9", "3 malformed", "named form"},
		{"pencil marks", strings.Repeat("124 5 3689 ", 27), "3 malformed", "named form"},
		{"a board in a comment", "# " + conflict, "named comment", "named comment"},
		{"a map of regions", regions, "named regions", "named regions"},
	} {
		t.Run(c.name, func(t *testing.T) {
			after := func(fate string) string { return strings.TrimSuffix("1 P, "+fate, ", ") }
			out := readText(puzzle+"\n\n"+c.candidate+"\n\n"+strings.Repeat(puzzle+"\n", 10), read.Options{})
			out.Records = out.Records[:max(len(out.Records)-10, 0)]
			if got, want := out.String(), after(c.inBoardFile); got != want {
				t.Errorf("in a board file: got %q, want %q", got, want)
			}
			checkReadings(t, read.Options{}, []reading{{"in prose", puzzle + "\nSee\n" + c.candidate + "\n" + prose, after(c.inProse)}})
		})
	}
}

func TestAColumnOfBoardsAndAMarkedAnswerAreLikeABoardFile(t *testing.T) {
	for candidate, fate := range map[string]string{
		solution:                       "S",
		mask:                           strings.ReplaceAll(mask, "0", "."),
		puzzle[1:]:                     "malformed",
		puzzle[:21]:                    "malformed",
		"https://sudokupad.app/abc123": "malformed",
	} {
		table := readText("id,puzzle\n1,"+puzzle+"\n2,"+candidate+"\n", read.Options{NoAnswers: true})
		reply := readText(`{"puzzle":"`+puzzle+`","response":"Not `+solution+`, but <answer>`+candidate+`</answer>"}`, read.Options{Extract: true})
		if table.String() != "2 P, 3 "+fate || reply.String() != "1 P "+fate {
			t.Errorf("%s: got %q in a column and %q in an answer, want %s", candidate, table, reply, fate)
		}
	}
}

func TestWhatMakesABoardFile(t *testing.T) {
	half, words := puzzle[:40]+"\n", "A note\n"
	checkReadings(t, read.Options{IsFound: true}, []reading{
		{"half of the lines", "$P\n" + half, "1 P, 2 malformed"},
		{"less than half", "$P\n" + half + words, "1 P, unread 2-2"},
		{"two with half of the characters", "$P\n$P\n" + half + strings.Repeat(words, 9), "1 P, 2 P, 3 malformed"},
		{"two with less", "$P\n$P\n" + half + strings.Repeat(words, 30), "1 P, 2 P, unread 3-3"},
		{"a single damaged puzzle", puzzle[:60], "1 malformed"},
		{"found, and without a puzzle's digits", mask[:60], "unread 1-1, no board"},
	})
	checkReadings(t, read.Options{}, []reading{{"given, and without a puzzle's digits", mask[:60], "1 malformed"}})
	checkReadings(t, read.Options{IsFound: true, Name: "a.sdk"}, []reading{{"given by its ending", mask[:60], "1 malformed"}})
}

func TestOnlyTheFirstThousandLinesAreJudged(t *testing.T) {
	boards, words := strings.Repeat(puzzle+"\n", 1100), strings.Repeat("A note\n", 1100)
	if out := readText(boards+strings.Repeat(prose, 100)+puzzle[:40], read.Options{}); len(out.Records) != 1101 || len(out.Unread) != 0 {
		t.Errorf("boards first: %d records, and %v unread", len(out.Records), out.Unread)
	}
	if out := readText(words+boards+boards+puzzle[:40], read.Options{}); len(out.Records) != 2200 || len(out.Unread) != 1 {
		t.Errorf("words first: %d records, and %v unread", len(out.Records), out.Unread)
	}
}

func TestTheNet(t *testing.T) {
	const above, twelve = "$P\nSee\n", "1 1 2 2 1 1 2 2 1 1 2 2\n"
	below := "\n" + prose
	checkReadings(t, read.Options{}, []reading{
		{"36 cells on a line", above + mask[:36] + below, "1 P, unread 3-3"},
		{"35 cells", above + mask[:35] + below, "1 P"},
		{"36 cells on lines in a row", above + twelve + twelve + twelve + below, "1 P, unread 3-5"},
		{"a line of words among them", above + twelve + twelve + "And\n" + twelve + below, "1 P"},
		{"more letters than cells", above + strings.Repeat("these are all of the many cells here: 1 1 2 2 1 1 and 2 2 1 1 2 2\n", 3) + below, "1 P"},
		{"two places", above + mask[:36] + "\nAnd\n" + mask[:36] + below, "1 P, unread 3-3, unread 5-5"},
		{"the last line", above + prose + mask[:36], "1 P, unread 43-43"},
		{"no record at all", prose + mask, "unread 41-41, no board"},
	})
}

func TestIgnoreSetsOneBoardAside(t *testing.T) {
	checkReadings(t, read.Options{}, []reading{
		{"on its line", conflict + " # sudoku:ignore\n$P\n", "2 P, named ignored"},
		{"on the next line", "// sudoku:ignore\n" + conflict + "\n$P\n", "3 P, named ignored"},
		{"above a grid", "# sudoku:ignore\n" + rowsOf(conflict, "%s %s %s") + "\n$P\n", "12 P, named ignored"},
		{"inside a value", `{"puzzle":"` + conflict + ` # sudoku:ignore"}`, "1 conflict"},
	})
}

func TestPairing(t *testing.T) {
	checkReadings(t, read.Options{}, []reading{
		{"on one line", "Try $P, which gives $S\n", "1 P S"},
		{"the answer first", "$S;$P", "1 P S"},
		{"what is left of an answer", "Try $P " + solution[:70] + "\n", "1 P malformed"},
		{"two puzzles on one line", "Try $P or " + conflict + "\n", "1 P, 1 conflict"},
		{"in brackets", "x = (\n'$P',\n'$S',\n)\n", "2 P S"},
		{"in brackets, with keys", "x = {\npuzzle: '$P',\nsolution: '$S',\n}\n", "2 P S"},
		{"on lines of their own", "$P\n$S\n", "1 P, 2 S, named uncompared"},
	})
	checkReadings(t, read.Options{NoAnswers: true}, []reading{{"no answers", "Try $P $S", "1 P, named answers"}})
}
