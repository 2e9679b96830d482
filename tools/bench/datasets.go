//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/oracle"
)

const (
	replyBytes = 5000
	wrongEvery = 4 // one reply in so many has a wrong answer
	batchSize  = 256
)

// reasoning returns about replyBytes of working, which is full of digits and has a draft of the board.
func reasoning(random *rand.Rand, puzzle string) string {
	text := "The puzzle is:\n" + spaced(puzzle) + "\n"
	for len(text) < replyBytes-200 { // the answer takes the rest
		text += fmt.Sprintf("Row %d: %s.\n", 1+random.IntN(9), prose(random, 30))
	}
	return text
}

func spaced(board string) string { return asRows(board, " ", "\n") }

// replies writes JSON Lines of puzzles and replies, and returns what a grader must say of them.
// The format of a reply takes the reasoning and then the answer.
func (b *bench) replies(name, format string, count int) (path, says string) {
	random := oracle.Seeded(5)
	var lines [1000]string
	for i := range lines {
		answer := oracle.Classic.FullGrid(random)
		puzzle := thin(random, answer)
		if i%wrongEvery == 0 {
			answer = answer[:80] + answer[79:80]
		}
		var line strings.Builder
		encoder := json.NewEncoder(&line)
		encoder.SetEscapeHTML(false) // as Python writes it
		check(encoder.Encode(map[string]string{"puzzle": puzzle, "reply": fmt.Sprintf(format, reasoning(random, puzzle), spaced(answer))}))
		lines[i] = line.String()
	}
	path = b.write(name, count, func(i int) string { return lines[i%len(lines)] })
	return path, fmt.Sprintf("%s of %s answers correct", grouped(count-count/wrongEvery), grouped(count))
}

// grading returns the command that grades such replies. Its last argument is their file.
func (b *bench) grading(name, format string, count int) command {
	path, says := b.replies(name, format, count)
	return b.ours(says, "check", "--extract", "--quiet", "--answer-column", "reply", path)
}

// script is the peer for replies, and times the Python package.
const script = "tools/bench/package.py"

const proseThenAnswer = "%s<answer>\n%s\n</answer>"

// extract times `check --extract` against a Python loop, on one core.
func (b *bench) extract() {
	startTable()
	for _, style := range [][2]string{
		{"`<think>`, then `<answer>`", "<think>\n%s</think>\n<answer>\n%s\n</answer>"},
		{"prose, then `<answer>`", proseThenAnswer},
	} {
		ours := b.grading("replies.jsonl", style[1], 20_000)
		peer := command{name: "a Python loop", args: []string{"python3", script, ours.args[len(ours.args)-1]}, says: ours.says}
		b.compare("20,000 replies: "+style[0], ours.onOneCore(), peer.onOneCore())
	}
}

// python times the package on all cores. It is laid out as in its wheel, with the command inside.
func (b *bench) python() {
	folder := filepath.Join(b.directory, "sudoku_check")
	check(os.CopyFS(folder, os.DirFS("python/sudoku_check")))
	check(os.RemoveAll(filepath.Join(folder, "sudoku"))) // left by an editable install
	check(os.Symlink(b.sudoku, filepath.Join(folder, "sudoku")))
	replies, _ := b.replies("replies.jsonl", proseThenAnswer, batchSize)
	boards := b.disguises("input", puzzlesOf(b.sets()[0]), 1_000_000)
	startTable()
	fmt.Print(command{args: []string{"env", "PYTHONPATH=" + b.directory, "python3", script, replies, boards, strconv.Itoa(*runs)}}.output())
}

// filter times `filter -o` on lines that all pass against `cat` to the same file, on one core.
func (b *bench) filter() {
	const count = 2_000_000
	random := oracle.Seeded(6)
	var lines [distinct]string
	for i := range lines {
		lines[i] = thin(random, oracle.Classic.FullGrid(random)) + "\n"
	}
	input, output := b.write("input", count, func(i int) string { return lines[i%distinct] }), filepath.Join(b.directory, "output")
	cat := command{name: "`cat`", args: []string{"sh", "-c", `cat "$0" > "$1"`, input, output}}
	synced := command{name: "`cat` and `sync`", args: []string{"sh", "-c", `cat "$0" > "$1" && sync "$1"`, input, output}}
	startTable()
	b.compare("2M lines", b.ours(grouped(count)+" written", "filter", input, "-o", output).onOneCore(), cat.onOneCore(), synced.onOneCore())
}
