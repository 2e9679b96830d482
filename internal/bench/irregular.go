//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

var vocabulary = strings.Fields("the row column box still lacks allows so could be a hard puzzle from Tuesday, (again) try: it. 3 7 9 12 r4c7")

// prose returns from one to so many words.
func prose(random *rand.Rand, most int) string {
	words := make([]string, 1+random.IntN(most))
	for i := range words {
		words[i] = vocabulary[random.IntN(len(vocabulary))]
	}
	return strings.Join(words, " ")
}

// markdownTable writes a 9x9 board under a title, with one of several widths of cell.
func markdownTable(random *rand.Rand, puzzle string) string {
	bar := strings.Repeat(" ", 1+random.IntN(3)) + "| "
	text := "## Puzzle " + prose(random, 4) + "\n\n| A | B | C | D | E | F | G | H | I |\n" + strings.Repeat("|---", 9) + "|\n"
	for row := range 9 {
		text += "| " + split(puzzle[9*row:9*row+9], 1, bar) + " |\n"
	}
	return text + strings.Repeat("\n", 1+random.IntN(2))
}

// irregular times the general reader, on one core and on inputs that no template of the fast path fits.
func (b *bench) irregular() {
	headerWithBaseline("input", "ms", "peer", "peer, ms", "times the peer")
	row := func(name string, ours command, peerName string, peer command) {
		times := race(*runs, b.withBaseline(ours.onOneCore(), peer.onOneCore())...)
		fmt.Printf("| %s | %.0f | %s | %.1f | %.1f |%s\n", name, times[0]*1e3, peerName, times[1]*1e3, times[0]/times[1], baselineCell(times))
	}
	row("lines of 40,000 hex bytes", b.hexLines(40_000), "lines a quarter as long", b.hexLines(10_000))
	row("10,000 replies of 5 KB with no tags", b.grading("bare.jsonl", "%sSo the answer is:\n%s\n", 10_000),
		"the same with `<answer>`", b.grading("tagged.jsonl", "%s<answer>\n%s\n</answer>", 10_000))

	random, large := oracle.Seeded(7), oracle.Rules{Height: 4, Width: 4}
	puzzle := func() string { return oracle.Classic.Puzzle(random, 22+random.IntN(11)) }
	for _, l := range []layout{
		{name: "16x16 lines", boards: 100e3, record: func(int) string {
			return large.Puzzle(random, 90+random.IntN(40)) + strings.Repeat(" ", random.IntN(3)) + "\n"
		}},
		{name: "Markdown tables", boards: 50e3, record: func(int) string { return markdownTable(random, puzzle()) }},
		{name: "lines of prose with a board", boards: 200e3, record: func(int) string {
			return "Try " + prose(random, 8) + " " + puzzle() + " and " + prose(random, 8) + "\n"
		}},
	} {
		var records [500]string
		for i := range records {
			records[i] = l.record(i)
		}
		path := b.write("input", l.boards, func(i int) string { return records[i%len(records)] })
		commands := b.readers(l, l.boards, path)
		row(grouped(l.boards)+" "+l.name, commands[0], "`wc -l`", commands[1])
	}
	fmt.Println()
	parseOneBoard(puzzle())
}

// hexLines checks generated code. It has many lines so that start-up does not hide the time for one.
func (b *bench) hexLines(length int) command {
	random := oracle.Seeded(8)
	path := b.write("hex"+strconv.Itoa(length)+".go", 20, func(int) string {
		values := make([]string, length)
		for i := range values {
			values[i] = fmt.Sprintf("0x%02x", random.IntN(256))
		}
		return "var table = []byte{" + strings.Join(values, ", ") + "}\n"
	})
	return command{args: []string{b.sudoku, "check", "--allow-no-board", path}, says: "without a board"}
}

// parseOneBoard times the library in this process, so it has no baseline.
func parseOneBoard(puzzle string) {
	array, grid, want := []byte(asArray(puzzle)), spaced(puzzle), must(sudoku.Parse(puzzle))
	microseconds := func(call func()) float64 {
		return float64(testing.Benchmark(func(b *testing.B) {
			for b.Loop() {
				call()
			}
		}).NsPerOp()) / 1e3
	}
	peer := microseconds(func() { check(json.Unmarshal(array, new([][]int))) })
	header("one board", "µs", "encoding/json into `[][]int`, µs", "times")
	row := func(name string, read func(*sudoku.Board)) {
		var board sudoku.Board
		ours := microseconds(func() { read(&board) })
		if board != want {
			panic(name + " read " + board.String())
		}
		fmt.Printf("| %s | %.1f | %.1f | %.2f |\n", name, ours, peer, ours/peer)
	}
	row("`Board.UnmarshalJSON` of nine rows", func(board *sudoku.Board) { check(board.UnmarshalJSON(array)) })
	row("`Parse` of a grid", func(board *sudoku.Board) { *board = must(sudoku.Parse(grid)) })
}
