package cli_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
)

func TestFilterKeepsTheStartOfALargePackThatIsNotIndented(t *testing.T) {
	const count = 13000 // more than 1 MiB
	good, bad := object("puzzle", puzzle), object("puzzle", conflicting)
	t.Chdir(t.TempDir())
	for _, around := range [][2]string{{"[\n", "\n]\n"}, {`{"name": "pack", "levels": [` + "\n", "\n]}\n"}} {
		pack := func(first string) string {
			return around[0] + first + strings.Repeat(good+",\n", count) + good + around[1]
		}
		for _, input := range []string{pack(""), pack(bad + ",\n")} {
			if err := os.WriteFile("pack.json", []byte(input), 0o600); err != nil {
				t.Fatal(err)
			}
			for _, args := range []string{"filter", "filter pack.json"} {
				if got := printed(t, 0, args, input); got != pack("") {
					t.Errorf("%s wrote %d bytes of %d, which start %.60q", args, len(got), len(input), got)
				}
			}
		}
	}
}

func TestAKeyIsNeverScoredInPlaceOfAReply(t *testing.T) {
	var runs []run
	for _, key := range []string{"solution", "answer", "label", "target"} {
		for _, reply := range []string{"prediction", "response", "reply", "output", "completion", "generation"} {
			row := lines(object("puzzle", puzzle, key, solution, reply, "I give up."))
			runs = append(runs, run{key + " and " + reply, "check -q --extract", row, 1, "", "...0 of 1 answer correct"})
		}
	}
	check(t, nil, runs...)
}

func TestPuzzlesThatDifferInAnUnknownFieldAreNoCopies(t *testing.T) {
	killer := func(sum int) string {
		return object("puzzle", strings.Repeat(".", 81), "zones", []byte(fmt.Sprintf(`[{"at": [0, 1], "total": %d}]`, sum)))
	}
	if got, want := printed(t, 0, "filter --dedupe", lines(killer(3), killer(4), killer(3))), lines(killer(3), killer(4)); got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
}

func TestFilterKeepsATableWithTwoColumnsOfPuzzles(t *testing.T) {
	random := oracle.Seeded(8)
	table := "easy,hard\n"
	for range 5 {
		table += lines(oracle.Classic.Puzzle(random, 45) + "," + oracle.Classic.Puzzle(random, 28))
	}
	if got := printed(t, 0, "filter", table); got != table {
		t.Errorf("wrote %q, want %q", got, table)
	}
	check(t, nil, run{"half of a row cannot go", "filter", table + lines(puzzle+","+conflicting), 2, "", "...--print board"})
}
