package read_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
)

func TestBoardsComeBackFromAnyLayout(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		rules := randomRules(random)
		boards := randomBoards(random, rules, pick(random, 1, 2, 3, 9, 20))
		text := randomStyle(random, rules).write(boards)
		return showing(text, readAlone(read.Open(strings.NewReader(encode(random, text)), read.Options{})).wantOnly(boards...))
	})
}

func TestFreeTextYieldsEveryBoardWhateverCameBefore(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		var boards []string
		text := "Some puzzles that I like\n\n"
		for range 4 {
			rules := randomRules(random)
			some := randomBoards(random, rules, pick(random, 1, 2))
			plain := style{between: "\n", board: func(_ int, board string) string { return board }}
			text += pick(random, plain, gridStyle(random, rules), arrayStyle(random, rules)).write(some) + "\n\nAnd here are some more.\n\n"
			boards = append(boards, some...)
		}
		return showing(text, readText(text, read.Options{}).wantOnly(boards...))
	})
}

// randomDocument returns JSON with boards at any depth, and how many there are.
func randomDocument(random *rand.Rand, depth int) (document any, boards int) {
	full := oracle.Classic.FullGrid(random)
	spell := func(board string) any {
		if random.IntN(2) == 0 {
			return board
		}
		rows := make([][]int, 9)
		for cell := range board {
			rows[cell/9] = append(rows[cell/9], strings.IndexByte(oracle.Symbols, board[cell]))
		}
		return rows
	}
	puzzle := spell("77" + oracle.Thin(random, full, 30)[2:])
	switch choice := random.IntN(7); {
	case depth == 0 || choice == 0:
		return puzzle, 1
	case choice == 1:
		return map[string]any{"puzzle": puzzle, "level": 3}, 1
	case choice == 2:
		return map[string]any{"quiz": map[string]any{"grid": puzzle}, "solution": spell(full)}, 1
	case choice == 3:
		return map[string]any{"puzzles": []any{puzzle, puzzle}, "solutions": []any{full, full}}, 2
	}
	var list []any
	object := map[string]any{"name": "some puzzles"}
	for i := range pick(random, 1, 2, 3, 20/depth/depth) {
		inner, count := randomDocument(random, depth-1)
		list, boards, object[fmt.Sprint("set ", i)] = append(list, inner), boards+count, inner
	}
	return pick[any](random, list, object), boards
}

func TestEveryBoardInJSONIsReadOrNamedWhateverTheWhiteSpace(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		document, boards := randomDocument(random, 1+random.IntN(3))
		compact, _ := json.Marshal(document)
		var indented bytes.Buffer
		if err := json.Indent(&indented, compact, "", pick(random, "", " ", "\t")); err != nil {
			return err
		}
		var o read.Options
		if bytes.HasPrefix(compact, []byte("[[[[")) {
			o.Name = "a.json" // it starts with neither an object nor a list of boards
		}
		var seen [2][]string
		for i, text := range []string{string(compact), indented.String()} {
			out := readText(text, o)
			for _, r := range out.Records {
				seen[i] = append(seen[i], fmt.Sprint(r.Puzzle.Board, r.Answer != nil))
			}
			seen[i] = append(seen[i], fmt.Sprint(out.err != nil, out.NotChecked))
			if out.err == nil && !out.namesBoards() && len(slices.DeleteFunc(out.boards(), func(b string) bool { return b == "" })) != boards {
				return fmt.Errorf("%d records of %d boards in %s", len(out.Records), boards, regexp.MustCompile(`\[\[\d[^"]{178}|"77[^"]*"`).ReplaceAll(compact, []byte("P")))
			}
		}
		return firstDifference(seen[0], seen[1])
	})
}
