package cli_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sudoku/sudoku/internal/cli"
	"github.com/sudoku/sudoku/internal/oracle"
)

func isSubsequence(part, whole string) bool {
	for _, b := range []byte(whole) {
		if part != "" && part[0] == b {
			part = part[1:]
		}
	}
	return part == ""
}

func inUTF16(order binary.ByteOrder) func(string) string {
	return func(text string) string {
		encoded, _ := binary.Append(nil, order, utf16.Encode([]rune("\uFEFF"+text))) // a slice of numbers always encodes
		return string(encoded)
	}
}

func TestFilterOnlyDeletes(t *testing.T) {
	encodings := []func(string) string{
		func(text string) string { return text },
		func(text string) string { return "\uFEFF" + text },
		strings.NewReplacer("é", "\xE9", "😀", "\x80").Replace, // Windows-1252
		inUTF16(binary.LittleEndian),
		inUTF16(binary.BigEndian),
	}
	for name, layout := range map[string]struct {
		head, record, between, tail string
		write                       func(board string) string
	}{
		"lines":        {"# Licence é\n\n", "%s\n", "", "# the end 😀", nil},
		"CSV":          {"sep=;\r\nname;puzzle\r\n", "José 😀;%s\r\n", "", "", nil},
		"JSON Lines":   {"// é\n", `{"puzzle": "%s"}` + "\n", "", "\n", nil},
		"a list":       {"[\n  ", `{"é": [1, 2], "puzzle": "%s"}`, ",\n  ", "\n]\n", nil},
		"strings":      {"[", `"%s"`, ", ", "]", nil},
		"under a key":  {`{"name": "é", "pack": {"levels": [`, `{"puzzle":"%s"}`, ",", `]}, "tags": ["a", "b"]}`, nil},
		"titled grids": {"Made by José\nCopyright 2020\n", "Hard one\n%s", "", "# the end\n", withBorders},
	} {
		t.Run(name, func(t *testing.T) {
			random := oracle.Seeded(5)
			file := func(boards []string) string {
				var records []string
				for _, board := range boards {
					if layout.write != nil {
						board = layout.write(board)
					}
					records = append(records, fmt.Sprintf(layout.record, board))
				}
				return layout.head + strings.Join(records, layout.between) + layout.tail
			}
			const many = 13000 // more than 1 MiB
			for round, count := range []int{many, 2, 3, 4, 5, 6, 7, 8, 40, 300} {
				if layout.write != nil {
					count = min(count, 500) // grids are slow to read
				}
				all, sides := []string{}, map[bool][]string{}
				for i := range count {
					board := oracle.Thin(random, solution, 30)
					if isBad := random.IntN(2) == 0; i == round%2 || i > 1 && isBad {
						board = "11" + board[2:]
					}
					ok := oracle.Classic.Valid(board)
					all, sides[ok] = append(all, board), append(sides[ok], board)
				}
				encode := encodings[round%len(encodings)]
				input := encode(file(all))
				for ok, flag := range map[bool]string{true: "", false: " --invert"} {
					got := printed(t, 0, "filter --jobs 3"+flag, input)
					if want := encode(file(sides[ok])); got != want || !isSubsequence(got, input) {
						t.Fatalf("%d boards%s: wrote %.600q, want %.600q", count, flag, got, want)
					}
					if back := strings.Fields(printed(t, 0, "filter --print board"+flag, got)); !slices.Equal(back, sides[ok]) {
						t.Fatalf("%d boards%s: %d read back, want %d", count, flag, len(back), len(sides[ok]))
					}
				}
			}
		})
	}
}

var withBoards = strings.NewReplacer("GOOD", puzzle, "BAD", conflicting, "FULL", solution)

func TestWhatStaysAroundADeletedRecord(t *testing.T) {
	for input, want := range map[string]string{
		`[{"puzzle": "BAD"}]`:                                                  `[]`,
		`{"name": "a", "levels": ["BAD"]}`:                                     `{"name": "a", "levels": []}`,
		`{"a": ["GOOD", "BAD"], "b": ["BAD", "GOOD"]}`:                         `{"a": ["GOOD"], "b": ["GOOD"]}`,
		"{\n\"puzzle\": \"BAD\"\n}\n{\"puzzle\": \"GOOD\"}\n":                  "{\"puzzle\": \"GOOD\"}\n",
		"BAD\n# a\n\nBAD\nGOOD":                                                "# a\n\nGOOD",
		"By me\nFirst\n" + asGrid(conflicting) + "# a\nGOOD\n":                 "By me\nFirst\n# a\nGOOD\n",
		"By me\nFirst\n" + asGrid(conflicting) + "\nSecond\n" + asGrid(puzzle): "By me\n\nSecond\n" + asGrid(puzzle),
		"First\n\n" + asGrid(conflicting) + "\nSecond\n\n" + asGrid(puzzle):    "First\n\n\nSecond\n\n" + asGrid(puzzle),
	} {
		if got := printed(t, 0, "filter", withBoards.Replace(input)); got != withBoards.Replace(want) {
			t.Errorf("%q became %q, want %q", input, got, want)
		}
	}
}

func TestFilterWritesNothingThatDeletingWouldBreak(t *testing.T) {
	t.Chdir(t.TempDir())
	many := strings.Repeat(`"GOOD",`, 13000)
	for name, content := range map[string]string{
		"a.yaml":       "levels:\n  - GOOD\n  - BAD\n",
		"yaml.txt":     "levels:\n  - puzzle: GOOD\n    stars: 1\n  - puzzle: BAD\n    stars: 2\n",
		"a.toml":       "a = \"GOOD\"\nb = \"BAD\"\n",
		"a.xml":        "<a>\n<b>GOOD</b>\n<b>BAD</b>\n</a>\n",
		"a.ipynb":      `{"nbformat": 4, "cells": [{"cell_type": "code", "source": ["GOOD\n", "BAD\n"]}]}`,
		"map.json":     `{"a": {"puzzle": "GOOD"}, "b": {"puzzle": "BAD"}}`,
		"columns.json": `{"puzzles": ["GOOD", "BAD"], "stars": [1, 2]}`,
		"pairs.json":   `{"puzzles": [{"grid": "GOOD"}, {"grid": "BAD"}], "solutions": ["FULL", "FULL"]}`,
		"long.json":    `{"stars": [` + strings.Repeat("1,", 13000) + `1], "puzzles": [` + many + `"BAD"]}`,
		"code.txt":     strings.Repeat("GOOD\n", 3000) + "a = \"GOOD\"\nb = \"BAD\"\n",
		"a.py":         "a = '''\n" + asGrid(conflicting) + "'''\n",
		"lone.txt":     inUTF16(binary.LittleEndian)("# a\n"+puzzle+"\n# ") + "\x00\xD8",
	} {
		if err := os.WriteFile(name, []byte(withBoards.Replace(content)), 0o600); err != nil {
			t.Fatal(err)
		}
		var stdout, stderr strings.Builder
		status := cli.Main([]string{"filter", name}, nil, &stdout, &stderr)
		if status != 2 || stdout.Len() > 0 || !strings.Contains(stderr.String(), "--print board") {
			t.Errorf("%s: exit status %d, wrote %.200q and said %q", name, status, &stdout, &stderr)
		}
	}
}

func TestFilterKeepsNamesInAFolder(t *testing.T) {
	other := oracle.Classic.Puzzle(oracle.Seeded(6), 30)
	check(t, map[string]string{"in/a.txt": lines(puzzle, conflicting), "in/sub/b.csv": lines("puzzle", puzzle, other), "in/README": "hello\n", "a.txt": lines(other), "c.yaml": "- " + puzzle},
		run{"no folder", "filter a.txt in/a.txt", "", 2, "", "...need -o FOLDER"},
		run{"one name twice", "filter in a.txt -o failed", "", 2, "", "...it would be written to"},
		run{"one file that cannot be", "filter in c.yaml -o failed/deep", "", 2, "", "...--print board"},
		run{"over its input", "filter in -o in", "", 2, "", "...the output is also an input"},
		run{"boards", "filter in a.txt --dedupe --print board", "", 0, lines(puzzle, other), "...2 written"},
		run{"a folder", "filter in --dedupe -o out", "", 0, "", "...2 written"},
	)
	for name, want := range map[string]string{"out/a.txt": lines(puzzle), "out/sub/b.csv": lines("puzzle", other)} {
		if got, err := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %q, want %q: %v", name, got, want, err)
		}
	}
	names, _ := filepath.Glob("out/*")
	if _, err := os.Stat("failed"); err == nil || len(names) != 2 {
		t.Errorf("a failed run left its folder, or the good one wrote %q", names)
	}
}

func TestAnOpenFileIsWrittenWhereItStands(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("open files have no names")
	}
	t.Chdir(t.TempDir())
	log, err := os.Create("log")
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	if err := os.Symlink(fmt.Sprint("/dev/fd/", log.Fd()), "stdout"); err != nil {
		t.Fatal(err)
	}
	fmt.Fprintln(log, "before")
	printed(t, 0, "filter -o stdout", lines(puzzle, conflicting))
	fmt.Fprintln(log, "after")
	if got, err := os.ReadFile("log"); string(got) != lines("before", puzzle, "after") {
		t.Errorf("the log holds %q: %v", got, err)
	}
}

func TestAReplacedFileKeepsItsModeAndItsLinks(t *testing.T) {
	check(t, map[string]string{"out.txt": "old"})
	if os.Chmod("out.txt", 0o660) != nil || os.Symlink("out.txt", "link") != nil || runtime.GOOS == "windows" {
		t.Skip("there are no modes or no links")
	}
	printed(t, 0, "filter -o link", lines(puzzle))
	got, _ := os.ReadFile("out.txt")
	if info, err := os.Stat("out.txt"); err != nil || info.Mode() != 0o660 || !bytes.HasPrefix(got, []byte(puzzle)) {
		t.Errorf("the file is %v and holds %q: %v", info, got, err)
	}
}

func TestAgainstCountsEveryBoard(t *testing.T) {
	random := oracle.Seeded(7)
	hidden, other := oracle.Classic.Puzzle(random, 30), oracle.Classic.Puzzle(random, 30)
	commented := "# " + strings.ReplaceAll(strings.TrimSpace(asGrid(hidden)), "\n", "\n# ") + "\n"
	check(t, map[string]string{"test.txt": lines(hidden, other)})
	for name, content := range map[string]string{
		"column.csv":   "puzzle,augmented\nGOOD,HIDDEN\n",
		"answer.csv":   "puzzle,solution\nGOOD,FULL\nGOOD,HIDDEN\n",
		"comment.csv":  "id,puzzle\n1,GOOD\n# HIDDEN\n2,GOOD\n",
		"prompt.jsonl": `{"prompt": "Like\nHIDDEN\nsolve\nGOOD", "answer": "FULL"}`,
		"turns.jsonl":  `{"messages": [{"role": "system", "content": "See HIDDEN"}, {"role": "user", "content": "GOOD"}, {"role": "assistant", "content": "FULL"}]}`,
		"comment.yaml": "# HIDDEN\n- GOOD\n",
		"line.txt":     "# was HIDDEN\nGOOD\n",
		"after.txt":    "GOOD # was HIDDEN\n",
		"grid.txt":     strings.Repeat("GOOD\n", 2000) + commented + strings.Repeat("GOOD\n", 2000),
		"end.txt":      "GOOD\n" + commented,
	} {
		if err := os.WriteFile(name, []byte(strings.ReplaceAll(withBoards.Replace(content), "HIDDEN", hidden)), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := printed(t, 0, "filter test.txt --against "+name, ""); got != lines(other) {
			t.Errorf("%s let %q through", name, got)
		}
		if status := cli.Main([]string{"dupes", "test.txt", "--against", name}, nil, io.Discard, io.Discard); status != 1 {
			t.Errorf("dupes --against %s: exit status %d", name, status)
		}
	}
}
