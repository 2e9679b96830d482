package table

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// extracted returns the cells of a reply's answer, or "" if it is malformed.
func extracted(reply string) string {
	var r Reader
	answer := r.extract(&value.Value{Kind: value.String, Text: reply, Verbatim: true}, cells.Standard(9))
	if !answer.Whole() {
		return ""
	}
	return answer.Board.Cells()
}

func inRows(board, between string) string {
	var rows []string
	for at := 0; at < len(board); at += 9 {
		rows = append(rows, strings.Join(strings.Split(board[at:at+9], ""), between))
	}
	return strings.Join(rows, "\n")
}

// replies has $A and $B for two grids, and gives the one that is the answer.
var replies = map[string]string{
	"<thinking>$A</thinking> I found no solution.": "",
	"[THINK]$A[/THINK]$B":                          "$B",
	"[think]$A":                                    "",
	"<reasoning>$A":                                "$A",
	"<reasoning>$A</reasoning>none":                "",
	"<|channel|>analysis<|message|>$A<|end|>":      "",
	"<|channel|>analysis<|message|>$A<|channel|>final<|message|>$B<|end|>": "$B",
	"<|begin_of_thought|>$A<|end_of_thought|><|begin_of_solution|>$B":      "$B",
	"<ANSWER>$A</Answer> and not\n$B":                                      "$A",
	"<solution>$A</solution>\n<answer>$B":                                  "$B",
	"<answer>$A</answer> I used the <answer> tags.":                        "$A",
	"<answer>$A</answer> <answer>no 1":                                     "",
	"<think><answer>$A</answer></think>$B":                                 "$B",
	"\\boxed{$A}\nCheck:\n$B":                                              "$A",
	"\\boxed{\\text{$A}}, so r1c1 is \\boxed{6}\n$B":                       "$A",
	"r1c1 is \\boxed{6}\n$A":                                               "$A",
	"\\boxed{$A}\n<answer>$B</answer>":                                     "$B",
	"$A\n\nor\n$B":                                                         "$B",
	"$A<|im_end|>":                                                         "$A",
	"$A<｜end▁of▁sentence｜>":                                                "$A",
	"答案是$A。":                                                               "$A",
	"«$A»":                                                                 "$A",
	"$A.":                                                                  "$A",
	"$A!":                                                                  "$A",
	"$A\n\nor\n53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419": "",
}

func TestTheAnswerIsChosenByItsPlaceAndNeverByBeingCorrect(t *testing.T) {
	random := oracle.Seeded(1)
	for range 5 {
		right := oracle.Classic.FullGrid(random)
		wrong := right[1:2] + right[1:]
		for _, write := range []func(string) string{
			func(board string) string { return board },
			func(board string) string { return inRows(board, "") },
			func(board string) string { return inRows(board, " ") },
		} {
			for _, pair := range [][2]string{{right, wrong}, {wrong, right}, {wrong, wrong}} {
				for form, want := range replies {
					reply := strings.NewReplacer("$A", write(pair[0]), "$B", write(pair[1])).Replace(form)
					if got, want := extracted(reply), strings.NewReplacer("$A", pair[0], "$B", pair[1]).Replace(want); got != want {
						t.Errorf("%q: got %q, want %q", reply, got, want)
					}
				}
			}
		}
	}
}

func FuzzExtract(f *testing.F) {
	for form := range replies {
		f.Add(strings.ReplaceAll(form, "$A", oracle.Classic.FullGrid(oracle.Seeded(1))))
	}
	f.Fuzz(func(t *testing.T, reply string) {
		if got := extracted("<think>" + reply + "</think>"); got != "" {
			t.Errorf("the reasoning %q gave the answer %s", reply, got)
		}
		if got, again := extracted(reply), extracted("<think>1234</think>"+reply); got != again {
			t.Errorf("%q gives %q, but %q after some reasoning", reply, got, again)
		}
	})
}
