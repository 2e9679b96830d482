package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/parquet-go/parquet-go"

	"github.com/sudoku/sudoku/internal/cli"
	"github.com/sudoku/sudoku/internal/oracle"
)

// printed returns what a command prints, and requires an exit status of at most worst.
func printed(t *testing.T, worst int, args, stdin string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := cli.Main(strings.Fields(args), strings.NewReader(stdin), &stdout, &stderr); status > worst {
		t.Fatalf("%s: exit status %d: %s", args, status, &stderr)
	}
	return stdout.String()
}

// resultsOf decodes the JSON Lines that a command prints.
func resultsOf[Result any](t *testing.T, args, stdin string) (results []Result) {
	t.Helper()
	for line := range strings.Lines(printed(t, 1, args+" --format json", stdin)) {
		var result Result
		if err := json.Unmarshal([]byte(line), &result); err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return results
}

func asGrid(board string) (grid string) {
	for row := range slices.Chunk(strings.Split(board, ""), 9) {
		grid += strings.Join(row, " ") + "\n"
	}
	return grid
}

func withBorders(board string) string {
	const rule = "+-------------------+\n"
	return rule + "| " + strings.ReplaceAll(strings.TrimSuffix(asGrid(board), "\n"), "\n", " |\n| ") + " |\n" + rule
}

func TestFilterAndItsInverseSplitTheRecords(t *testing.T) {
	random := oracle.Seeded(3)
	var boards, keys []string
	for range 40 {
		key := oracle.Classic.FullGrid(random)
		for range 100 {
			board := oracle.Thin(random, key, 30)
			if random.IntN(3) == 0 {
				board = oracle.Classic.Mistype(random, board)
			}
			boards, keys = append(boards, board), append(keys, key)
		}
	}
	const recordEnd = "\x00" // what follows it is no part of the record, and stays on both sides
	for name, layout := range map[string]struct {
		header     string
		record     func(i int, board string) string
		hasAnswers bool
	}{
		"lines":      {"", func(_ int, b string) string { return b + "\n" }, false},
		"one column": {"puzzle\r\n", func(_ int, b string) string { return b + "\r\n" }, false},
		"CSV":        {"id,puzzle,solution,note\n", func(i int, b string) string { return fmt.Sprintf("%d,%s,%s,\"a,\nb\"\n", i, b, keys[i]) }, true},
		"JSON Lines": {"", func(i int, b string) string {
			return fmt.Sprintf(`{"puzzle": %q, "solutions": [%[2]q, %[2]q]}`+"\n", b, keys[i])
		}, true},
		"grids":    {"", func(_ int, b string) string { return strings.ReplaceAll(asGrid(b)+recordEnd+"\n", "\n", "\r\n") }, false},
		"touching": {"", func(_ int, b string) string { return asGrid(b) }, false},
		"titles":   {"", func(i int, b string) string { return fmt.Sprintf("Grid %d\n%s", i, asGrid(b)) }, false},
		"captions": {"", func(i int, b string) string {
			return fmt.Sprintf("Grid %d\n%srated %d\n\n", i%1000, asGrid(b)+recordEnd, i%1000)
		}, false},
		"borders": {"", func(_ int, b string) string { return withBorders(b) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			var all strings.Builder
			var passes []bool
			sides := map[bool]*strings.Builder{true: {}, false: {}}
			for i, board := range boards {
				// A short last row of blanks alone cannot be told from a border.
				if i%50 == 49 && name != "touching" && strings.Trim(board[73:], ".") != "" {
					board = board[:40] + board[41:]
				}
				ok := oracle.Classic.Valid(board) && (!layout.hasAnswers || oracle.Classic.Solves(board, keys[i]))
				text, stays, _ := strings.Cut(layout.record(i, board), recordEnd)
				all.WriteString(text + stays)
				sides[ok].WriteString(text + stays)
				sides[!ok].WriteString(stays)
				passes = append(passes, ok)
			}
			input := layout.header + all.String()
			for _, jobs := range []string{"1", "5"} {
				for ok, flag := range map[bool]string{true: "", false: " --invert"} {
					if got, want := printed(t, 0, "filter --jobs "+jobs+flag, input), layout.header+sides[ok].String(); got != want {
						t.Errorf("--jobs %s%s wrote %d bytes that are not the %d wanted", jobs, flag, len(got), len(want))
					}
				}
			}
			type result struct {
				Record int
				OK     bool
			}
			for _, r := range resultsOf[result](t, "check", input) {
				if r.OK != passes[r.Record-1] {
					t.Fatalf("check and filter differ on record %d", r.Record)
				}
			}
		})
	}
}

func TestFilterChoices(t *testing.T) {
	random := oracle.Seeded(4)
	disguised, other := oracle.Classic.Disguise(random, puzzle), oracle.Classic.Puzzle(random, 30)
	input := lines(puzzle, conflicting, other, disguised)
	check(t, map[string]string{"test.txt": lines(disguised), "answers.txt": lines(solution, solution, solution, solution)})
	for flags, want := range map[string]string{
		"--dedupe":                    lines(puzzle, other),
		"--dedupe --invert":           lines(conflicting, disguised),
		"--against test.txt":          lines(other),
		"--against test.txt --invert": lines(puzzle, conflicting, disguised),
		"--answers answers.txt":       lines(puzzle),
		"--require solved":            "",
	} {
		if got := printed(t, 0, "filter "+flags, input); got != want {
			t.Errorf("%s wrote %q, want %q", flags, got, want)
		}
	}
	if forms := strings.Fields(printed(t, 0, "filter --print canonical", input)); len(forms) != 3 || forms[0] != forms[2] || forms[0] == forms[1] {
		t.Errorf("the canonical forms are %q", forms)
	}
}

func TestFilterRefusals(t *testing.T) {
	const isInput = "...the output is also an input"
	check(t, map[string]string{"in/a.txt": lines(puzzle), "b.txt": lines(puzzle), "map.json": fmt.Sprintf(`{"a": %q, "b": %[1]q}`, puzzle)},
		run{"its input", "filter b.txt -o ./b.txt", "", 2, "", isInput},
		run{"a file of --against", "filter in/a.txt --against b.txt -o b.txt", "", 2, "", isInput},
		run{"in its folder", "filter in --print board -o in/a.txt", "", 2, "", isInput},
		run{"a misleading name", "filter b.txt -o b.parquet.gz", "", 2, "", "...would be text, not .parquet"},
		run{"a document", "filter map.json", "", 2, "", "...use --print board"},
		run{"a document's boards", "filter map.json --print board", "", 0, lines(puzzle, puzzle), "...2 written"},
	)
	if err := errors.Join(os.Link("b.txt", "hard"), os.Symlink("b.txt", "soft")); err != nil {
		t.Skip(err)
	}
	for _, link := range []string{"hard", "soft"} {
		if status := cli.Main([]string{"filter", "b.txt", "-o", link}, nil, io.Discard, io.Discard); status != 2 {
			t.Errorf("through a %s link: exit status %d", link, status)
		}
	}
}

func TestAnOutputIsCompressedByItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, start := range map[string]string{"a.txt": puzzle, "a.txt.gz": "\x1f\x8b", "a.zst": "\x28\xb5\x2f\xfd"} {
		printed(t, 0, "filter -o "+name, lines(puzzle, conflicting))
		if content, err := os.ReadFile(name); !strings.HasPrefix(string(content), start) {
			t.Errorf("%s holds %q: %v", name, content, err)
		}
		if got := printed(t, 0, "filter "+name, ""); got != lines(puzzle) {
			t.Errorf("%s reads back as %q", name, got)
		}
	}
}

func TestAFailureLeavesTheOldOutputAndNothingElse(t *testing.T) {
	many := strings.Repeat(lines(puzzle), 20000)
	for name, c := range map[string]struct {
		args  string
		stdin io.Reader
	}{
		"a failed read":  {"", io.MultiReader(strings.NewReader(many), iotest.ErrReader(errors.New("no more")))},
		"cut-off gzip":   {"", strings.NewReader(gzipped(t, many)[:300])},
		"no board":       {"", strings.NewReader("hello\n")},
		"a missing file": {"--against missing.txt", strings.NewReader(many)},
	} {
		t.Run(name, func(t *testing.T) {
			check(t, map[string]string{"out.txt": "old"})
			status := cli.Main(strings.Fields("filter -o out.txt "+c.args), c.stdin, io.Discard, io.Discard)
			content, _ := os.ReadFile("out.txt")
			if names, _ := filepath.Glob("*"); status != 2 || string(content) != "old" || len(names) != 1 {
				t.Errorf("exit status %d, %d bytes in the output, and the files %q", status, len(content), names)
			}
		})
	}
}

func TestFilterWritesParquetAsParquet(t *testing.T) {
	type row struct {
		ID     int64
		Puzzle string
	}
	t.Chdir(t.TempDir())
	rows := []row{{1, puzzle}, {2, conflicting}, {3, ""}, {4, solution}}
	if err := parquet.WriteFile("in.parquet", rows, parquet.MaxRowsPerRowGroup(3)); err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string][]row{"": {rows[0], rows[3]}, "--invert": rows[1:3]} {
		printed(t, 0, "filter in.parquet -o out.parquet "+flags, "")
		if got, err := parquet.ReadFile[row]("out.parquet"); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q wrote %v, want %v: %v", flags, got, want, err)
		}
	}
}
