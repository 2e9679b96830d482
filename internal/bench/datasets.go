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

func spaced(board string) string { return split(split(board, 1, " ")+" ", 18, "\n") }

// replies writes JSON Lines of puzzles and replies, and returns what a grader must say of them.
// The format of a reply takes the reasoning and then the answer.
func (b *bench) replies(name, format string, count int) (path, says string) {
	random := oracle.Seeded(5)
	var lines [1000]string
	for i := range lines {
		answer := oracle.Classic.FullGrid(random)
		puzzle := oracle.Thin(random, answer, 22+random.IntN(11))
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
	return command{args: []string{b.sudoku, "check", "--extract", "--quiet", "--answer-column", "reply", path}, says: says}
}

// extract times `check --extract` against a Python loop, and then the reward function, on one core.
func (b *bench) extract() {
	const count, rewarded = 20_000, 8 * batchSize
	b.installPackage()
	headerWithBaseline("replies of 5 KB", "µs a reply", "Python loop, µs", "speed against Python", "`rewards` in a batch, µs", "`rewards` one by one, µs")
	for _, style := range []struct{ name, format string }{
		{"`<think>`, then `<answer>`", "<think>\n%s</think>\n<answer>\n%s\n</answer>"},
		{"prose, then `<answer>`", "%s<answer>\n%s\n</answer>"},
	} {
		ours := b.grading("replies.jsonl", style.format, count)
		peer := command{args: []string{"python3", "internal/bench/grade.py", ours.args[len(ours.args)-1]}, says: ours.says}
		times := race(*runs, b.withBaseline(ours.onOneCore(), peer.onOneCore())...)
		path, says := b.replies("replies.jsonl", style.format, rewarded)
		fmt.Printf("| %s | %.1f | %.1f | %.2f | %.0f | %.0f |%s\n", style.name, times[0]*1e6/count, times[1]*1e6/count, times[1]/times[0],
			b.rewardSeconds(path, says, batchSize)*1e6, b.rewardSeconds(path, says, 1)*1e6, baselineCell(times))
	}
}

// installPackage lays out the Python package as its wheel does, with the command inside.
func (b *bench) installPackage() {
	folder := filepath.Join(b.directory, "sudoku_check")
	check(os.CopyFS(folder, os.DirFS("python/sudoku_check")))
	check(os.RemoveAll(filepath.Join(folder, "sudoku"))) // left by an editable install
	check(os.Symlink(b.sudoku, filepath.Join(folder, "sudoku")))
}

// rewardSeconds returns the time for each reply, with Python and its checker sharing one core.
func (b *bench) rewardSeconds(path, says string, size int) float64 {
	args := []string{"env", "PYTHONPATH=" + b.directory, "python3", "internal/bench/batches.py", path, strconv.Itoa(size), strconv.Itoa(*runs)}
	var seconds strings.Builder
	command{args: args, says: says}.onOneCore().run(nil, &seconds)
	return must(strconv.ParseFloat(strings.TrimSpace(seconds.String()), 64))
}

// filter times `filter -o` on lines that all pass against `cat` to the same file, on one core.
func (b *bench) filter() {
	const count = 2_000_000
	random := oracle.Seeded(6)
	var lines [distinct]string
	for i := range lines {
		lines[i] = oracle.Thin(random, oracle.Classic.FullGrid(random), 22+random.IntN(11)) + "\n"
	}
	input, output := b.write("input", count, func(i int) string { return lines[i%distinct] }), filepath.Join(b.directory, "output")
	ours := command{args: []string{b.sudoku, "filter", input, "-o", output}, says: grouped(count) + " written"}
	cat := command{args: []string{"sh", "-c", `cat "$0" > "$1"`, input, output}}
	synced := command{args: []string{"sh", "-c", `cat "$0" > "$1" && sync "$1"`, input, output}}
	times := race(*runs, b.withBaseline(ours.onOneCore(), cat.onOneCore(), synced.onOneCore())...)
	headerWithBaseline("lines", "ms", "`cat`, ms", "times `cat`", "times `cat` and `sync`", "peak MB")
	fmt.Printf("| %dM | %.0f | %.0f | %.2f | %.2f | %.0f |%s\n", count/1_000_000, times[0]*1e3, times[1]*1e3,
		times[0]/times[1], times[0]/times[2], ours.peakMegabytes(nil), baselineCell(times))
}
