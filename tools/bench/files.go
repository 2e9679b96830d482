//go:build linux

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

var inputs = flag.String("inputs", "", "a `pattern` for the layouts to time against wc (default all)")

// layout is a way to write boards to a file, and a row of the table.
type layout struct {
	name   string
	boards int
	record string // in which each $name stands for that field of a sample

	start   string
	end     string   // takes the place of the last record's comma
	flags   []string // for check
	piped   bool     // it is also read from a pipe
	oneCore bool
}

// timeLayouts times `sudoku check` against `wc -l`.
func (b *bench) timeLayouts(layouts []layout) {
	for _, l := range layouts {
		if !must(regexp.MatchString(*inputs, l.name)) {
			continue
		}
		random := oracle.Seeded(1)
		var records [distinct]string
		for i := range records {
			solution := oracle.Classic.FullGrid(random)
			records[i] = os.Expand(l.record, sample{random, i, thin(random, solution), solution}.field)
		}
		path := b.write("input", l.boards, func(i int) string {
			switch i {
			case 0:
				return l.start + records[0]
			case l.boards - 1:
				return strings.TrimSuffix(records[i%distinct], ",") + l.end
			}
			return records[i%distinct]
		})
		name := fmt.Sprintf("%s %s, %d MB", grouped(l.boards), l.name, must(os.Stat(path)).Size()/1e6)
		ours := b.ours(grouped(l.boards)+" boards", append([]string{"check", path}, l.flags...)...)
		wc := command{name: "`wc -l`", args: []string{"wc", "-l", path}}
		if l.oneCore {
			ours, wc = ours.onOneCore(), wc.onOneCore()
		}
		b.compare(name, ours, wc)
		if l.piped {
			ours.args[2], wc.args[2] = "-", "-"
			pipe := []string{"sh", "-c", `cat "$0" | "$@"`, path}
			b.compare("the same from a pipe", ours.under(pipe...), wc.under(pipe...))
		}
	}
}

// files times layouts in which each record is like the one before.
func (b *bench) files() {
	startTable()
	b.timeLayouts([]layout{
		{name: "lines", boards: 10e6, record: "$puzzle\n", piped: true},
		{name: "lines, 1% with a conflict", boards: 10e6, record: "$seldomMistyped\n"},
		{name: "lines with a hash and a rating", boards: 5e6, record: "$hash $puzzle  $rating\n"},
		{name: "CSV rows: id, puzzle, rating", boards: 5e6, start: "id,puzzle,rating\n", record: "$id,$puzzle,$level\n"},
		{name: "CSV rows: puzzle, solution", boards: 5e6, start: "puzzle,solution\n", record: "$puzzle,$solution\n"},
		{name: "grids", boards: 1e6, record: "$grid\n\n"},
		{name: "spaced grids", boards: 1e6, record: "$spaced\n\n"},
		{name: "CSV grids with empty fields", boards: 1e6, record: "$csvGrid\n\n"},
		{name: "JSON Lines", boards: 1e6, record: `{"id": $index, "puzzle": "$puzzle"}` + "\n"},
		{name: "JSON arrays on one line", boards: 1e6, start: "[", record: "$array,", end: "]", piped: true},
		{name: "boards in npy, uint8", boards: 1e6, start: npyHeader("|u1"), record: "$uint8"},
		{name: "boards in npy, int64", boards: 1e6, start: npyHeader("<i8"), record: "$int64"},
		{name: "lines, with `--format json`", boards: 1e6, record: "$puzzle\n", flags: []string{"--format", "json"}},
	})
}

// irregular times the general reader, on one core and on inputs that no template of the fast path fits.
func (b *bench) irregular() {
	random := oracle.Seeded(7)
	// Generated code has many lines, so that start-up does not hide the time for one.
	hexLines := func(length int) command {
		path := b.write(fmt.Sprint(length, ".go"), 20, func(int) string {
			values := make([]string, length)
			for i := range values {
				values[i] = fmt.Sprintf("0x%02x", random.IntN(256))
			}
			return "var table = []byte{" + strings.Join(values, ", ") + "}\n"
		})
		return b.ours("without a board", "check", "--allow-no-board", path).onOneCore()
	}
	startTable()
	b.compare("lines of 40,000 hex bytes", hexLines(40_000), hexLines(10_000).named("lines a quarter as long"))
	b.compare("10,000 replies of 5 KB with no tags", b.grading("bare.jsonl", "%sSo the answer is:\n%s\n", 10_000).onOneCore(),
		b.grading("tagged.jsonl", "%s<answer>\n%s\n</answer>", 10_000).onOneCore().named("the same with `<answer>`"))
	b.timeLayouts([]layout{
		{name: "16x16 lines", boards: 100e3, record: "$large$spaces\n", oneCore: true},
		{name: "Markdown tables", boards: 50e3, record: "## Puzzle $words\n\n$markdown", oneCore: true},
		{name: "lines of prose with a board", boards: 200e3, record: "Try $prose $puzzle and $prose\n", oneCore: true},
	})
	parseOneBoard(oracle.Classic.Puzzle(random, 27))
}

// parseOneBoard times the library in this process, so it has no baseline.
func parseOneBoard(puzzle string) {
	seconds := func(call func()) float64 {
		return float64(testing.Benchmark(func(b *testing.B) {
			for b.Loop() {
				call()
			}
		}).NsPerOp()) / 1e9
	}
	array, grid := []byte(asArray(puzzle)), spaced(puzzle)
	var fromArray, fromGrid sudoku.Board
	const peer = "encoding/json into `[][]int`"
	peerSeconds := seconds(func() { check(json.Unmarshal(array, new([][]int))) })
	printRow("`Board.UnmarshalJSON` of nine rows", seconds(func() { check(fromArray.UnmarshalJSON(array)) }), peer, peerSeconds, "")
	printRow("`Parse` of a grid", seconds(func() { fromGrid = must(sudoku.Parse(grid)) }), peer, peerSeconds, "")
	if fromArray.String() != puzzle || fromGrid != fromArray {
		panic(fmt.Sprintln(puzzle, "was read as", fromArray, "and", fromGrid))
	}
}

// folders times the search of a folder against ripgrep. A shell script fills each one.
func (b *bench) folders() {
	startTable()
	for _, row := range []struct{ name, script, says string }{
		{"Go's source", `cd "$(go env GOROOT)/src" && find . -name '*.go' ! -path './cmd/*' ! -path '*/testdata/*' |
			xargs cp --parents --no-preserve=mode -t "$0"`, "without a board"},
		{"50,000 files of one grid each", `yes "$(cat examples/puzzle.txt)" | head -n 550000 |
			split -a 4 -l 11 --additional-suffix .txt - "$0/"`, "50,000 valid"},
	} {
		folder := filepath.Join(b.directory, row.name)
		command{args: []string{"sh", "-c", `mkdir "$0" && ` + row.script, folder}}.output()
		// ripgrep exits with 1 if nothing matches.
		ripgrep := command{name: "ripgrep", args: []string{"sh", "-c", `rg -c '[0-9.]{81}' "$0"; [ $? -lt 2 ]`, folder}}
		b.compare(row.name, b.ours(row.says, "check", "--allow-no-board", "--exclude", "!vendor", folder), ripgrep)
	}
}

// startup times the check of one small file against a Go program that does nothing.
func (b *bench) startup() {
	empty := b.build("empty", b.write("empty.go", 1, func(int) string { return "package main\n\nfunc main() {}\n" }))
	startTable()
	b.compare("one small file", b.ours("1 valid", "check", "examples/puzzle.txt"), command{name: "an empty Go program", args: []string{empty}})
}
