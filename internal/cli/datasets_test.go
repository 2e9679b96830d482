package cli_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
)

var smallRules = oracle.Rules{Height: 2, Width: 2}

const smallGrids = 288 // all the solved 4x4 boards

func TestCountAgreesWithTheOracle(t *testing.T) {
	random := oracle.Seeded(5)
	var boards []string
	for range 300 {
		boards = append(boards, smallRules.Mistype(random, smallRules.Puzzle(random, random.IntN(10))))
	}
	for _, limit := range []int{1, 6, smallGrids + 1} {
		got := strings.Fields(printed(t, 0, "count --box 2x2 --limit "+strconv.Itoa(limit), lines(boards...)))
		if len(got) != len(boards) {
			t.Fatalf("%d counts for %d boards", len(got), len(boards))
		}
		for i, board := range boards {
			count := len(smallRules.Solutions(board, limit))
			want := strconv.Itoa(count)
			if count == limit {
				want += "+"
			}
			if got[i] != want {
				t.Errorf("%s up to %d: got %s, want %s", board, limit, got[i], want)
			}
		}
	}
	check(t, nil, run{"malformed", "count", lines(puzzle, puzzle[1:], conflicting), 1, "1\n\n0\n", "...found 80 cells"})
}

func TestCellAccuracyAgreesWithTheOracle(t *testing.T) {
	random := oracle.Seeded(6)
	input := "puzzle,answer\n"
	var want []float64 // -1 for none
	for range 300 {
		key := smallRules.FullGrid(random)
		board, answer := smallRules.Mistype(random, oracle.Thin(random, key, 2+random.IntN(8))), oracle.Thin(random, key, 14+random.IntN(3))
		for range random.IntN(4) {
			answer = smallRules.Mistype(random, answer)
		}
		best := -1.0
		for _, solved := range smallRules.Solutions(board, smallGrids) {
			right := 0
			for cell := range len(board) {
				if board[cell] == '.' && answer[cell] == solved[cell] {
					right++
				}
			}
			best = max(best, float64(right)/float64(strings.Count(board, ".")))
		}
		input, want = input+board+","+answer+"\n", append(want, best)
	}
	results := resultsOf[struct{ Answer struct{ Accuracy *float64 } }](t, "check --cell-accuracy", input)
	if len(results) != len(want) {
		t.Fatalf("%d results, want %d", len(results), len(want))
	}
	for i, r := range results {
		got := -1.0
		if r.Answer.Accuracy != nil {
			got = *r.Answer.Accuracy
		}
		if math.Abs(got-want[i]) > 1e-3 {
			t.Errorf("record %d: accuracy %v, want %v", i+1, got, want[i])
		}
	}
}

func TestTheExtractionRule(t *testing.T) {
	wrong := solution[:2] + "1" + solution[3:]
	latex := strings.NewReplacer(" ", " & ", "\n", ` \\`+"\n").Replace(asGrid(solution))
	expand := strings.NewReplacer("RIGHT", solution, "WRONG", wrong, "CUT", solution[:78], "GRID", asGrid(solution), "LATEX", latex, "PUZZLE", puzzle)
	for reply, want := range map[string]string{
		"RIGHT":                                        "correct",
		"Given PUZZLE, I get RIGHT. Done.":             "correct",
		"WRONG\nNo, wait:\n```\nGRID```":               "correct",
		`So \boxed{RIGHT}`:                             "correct",
		"\\begin{array}{ccccccccc}\nLATEX\\end{array}": "correct",
		"RIGHT\nor maybe\nWRONG":                       "conflict",
		"RIGHT\nor maybe\nCUT":                         "malformed",
		"RIGHT\nas in 1234341221434321":                "correct",
		"<think>WRONG</think>RIGHT":                    "correct",
		"<think>RIGHT</think>I give up.":               "malformed",
		"</think>RIGHT</think>":                        "malformed",
		"<think>RIGHT":                                 "malformed",
		"<think></think>RIGHT<think>":                  "malformed",
		"<answer>RIGHT</answer> WRONG":                 "correct",
		"<answer>WRONG</answer><answer>RIGHT":          "correct",
		"<answer>RIGHT</answer><answer></answer>":      "malformed",
		"RIGHT <answer>none</answer>":                  "malformed",
		"<think><answer>WRONG</answer></think>RIGHT":   "correct",
		"": "malformed",
	} {
		input := fmt.Sprintf(`{"puzzle": %q, "reply": %q}`, puzzle, expand.Replace(reply))
		got := resultsOf[struct{ Answer struct{ Status string } }](t, "check --extract", input)
		if len(got) != 1 || got[0].Answer.Status != want {
			t.Errorf("%q: got %v, want %s", reply, got, want)
		}
	}
}

func TestPathsWorkAlikeAtAnySize(t *testing.T) {
	for _, count := range []int{3, 600} { // the larger is past 1 MiB, and is not held whole
		var rows []string
		for id := range count {
			replies := fmt.Sprintf(`{"text": "%s<answer>%s</answer>"}, {"text": "no"}`, strings.Repeat("hmm ", 1000), solution)
			if id%3 == 0 {
				replies = ""
			}
			rows = append(rows, fmt.Sprintf(`{"id": %d, "question": %q, "key": %q, "completions": [%s]}`, id, "Solve:\n"+asGrid(puzzle), solution, replies))
		}
		var want []string
		for id := range count {
			if id%3 != 0 {
				want = append(want, fmt.Sprint(id+1, id, true))
			}
			want = append(want, fmt.Sprint(id+1, id, false))
		}
		for prefix, input := range map[string]string{"": lines(rows...), "results[].": `{"results": [` + strings.Join(rows, ",\n") + "]}"} {
			type result struct {
				Record int
				OK     bool
				Kept   map[string]int
			}
			var got []string
			args := fmt.Sprintf("check --extract --puzzle-column %[1]squestion --answer-column %[1]scompletions[].text --keep-column %[1]sid", prefix)
			for _, r := range resultsOf[result](t, args, input) {
				got = append(got, fmt.Sprint(r.Record, r.Kept[prefix+"id"], r.OK))
			}
			if lines(got...) != lines(want...) {
				t.Errorf("%d rows under %q: got %.200q, want %.200q", count, prefix, lines(got...), lines(want...))
			}
		}
	}
}

func TestTheChoiceOfColumnsInModelOutput(t *testing.T) {
	say := func(role, content string) string { return fmt.Sprintf(`{"role": %q, "content": %q}`, role, content) }
	chat := func(messages ...string) string { return `{"messages": [` + strings.Join(messages, ", ") + "]}" }
	short := chat(say("user", "Solve "+puzzle), say("assistant", solution))
	long := chat(say("user", conflicting), say("assistant", conflicting), say("user", "Solve "+puzzle), say("assistant", solution))
	sampled := func(replies string) string {
		return fmt.Sprintf(`{"question": %q, "key": %q, "completions": [%s]}`, puzzle, solution, replies)
	}
	replied := sampled(`{"text": "It is ` + conflicting + `"}`)
	listed := func(answers string) string { return fmt.Sprintf(`{"puzzle": %q, "answers": [%s]}`, puzzle, answers) }
	withID := func(id string) string { return fmt.Sprintf(`{"puzzle": %q, "ref": %q}`, puzzle, id) }
	check(t, nil,
		run{"a worked example", "check", lines(long, short), 0, "", "...2 of 2 answers correct (100%)\n2 boards: 2 valid"},
		run{"a later worked example", "check", strings.Repeat(lines(short), 40) + lines(long), 0, "", "...41 of 41 answers correct (100%)\n41 boards: 41 valid"},
		run{"one item of a list", "check --puzzle-column rows[-1].puzzle", fmt.Sprintf(`{"rows": [{"puzzle": %q}, {"puzzle": %q}]}`, conflicting, puzzle), 0, "", "...not checked: rows[].puzzle"},
		run{"a key is not taken for late replies", "check --extract", strings.Repeat(lines(sampled("")), 40) + lines(replied), 1, "answer", "...0 of 41 answers correct"},
		run{"no samples at all", "check", lines(listed(""), listed("")), 1, "answer", "...0 of 2 answers correct"},
		run{"no samples at first", "check", strings.Repeat(lines(listed("")), 40) + lines(listed(`"`+solution+`"`)), 1, "answer", "...1 of 41 answers correct"},
		run{"a path to nothing", "check --puzzle-column doc.puzzle", lines(replied), 2, "", `...boards are in "question"`},
		run{"one bad row", "check", lines(short, short[:60], short), 1, "2:", "...2 valid, 1 malformed"},
		run{"an ID like a small board", "check", strings.Repeat(lines(withID("x")), 40) + lines(withID("0000000000000123")), 0, "", "...41 valid"},
	)
}

func TestExplainNamesTheRequirementThatItNeeds(t *testing.T) {
	const unsolvable = "516849732307605000809700065135060907472591006968370050253186074684207500791050608"
	check(t, nil, run{"valid", "check --explain", unsolvable, 0, "", "...no solution (add --require solvable"})
}
