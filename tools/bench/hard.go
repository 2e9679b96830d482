//go:build linux

package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/read"
)

var (
	timedPeer = flag.String("timed-solver", "", "a `command` that warms up, and then prints a line for each constraint string of the file it is given: its solutions up to two, and its seconds")
	hardSets  = flag.String("hard", "", "`files` of constraint strings, with commas between them, which are timed one by one; # starts a comment")
)

// timingMode makes this program our counterpart of -timed-solver. Each run is a
// process of its own, so that it has no automata left over from the one before.
const timingMode = "-print-timings"

// shownFrom is the seconds, ours or the peer's, from which a puzzle gets a row of its own.
const shownFrom = 0.05

// printTimings times all that the command does for a line: reading it, building its rules, and the verdict.
func printTimings(path string) {
	j := judge.Judge{Options: judge.Options{CountTo: 2, Timeout: judge.DefaultTimeout}}
	for _, line := range puzzlesOf(path) {
		start := time.Now()
		verdict := j.Records(context.Background(), must(read.First(line, read.Options{Kind: read.Text}, 1)), nil)[0]
		if verdict.IsUnknown() {
			verdict.Count = -1
		}
		fmt.Println(verdict.Count, time.Since(start).Seconds())
	}
}

// timeEach runs our timings and the peer's in turns, and returns both sides' seconds for each puzzle in each run.
func timeEach(path string) [][2][]float64 {
	commands := append([]command{command{args: []string{must(os.Executable()), timingMode, path}}.onOneCore()}, given(*timedPeer, path)...)
	times := make([][2][]float64, len(puzzlesOf(path)))
	for range *runs {
		outputs := [2][]string{strings.Split(commands[0].output(), "\n"), strings.Split(commands[1].output(), "\n")}
		for puzzle := range times {
			var solutions [2]int
			for side, lines := range outputs {
				var seconds float64
				must(fmt.Sscan(lines[puzzle], &solutions[side], &seconds))
				times[puzzle][side] = append(times[puzzle][side], seconds)
			}
			if solutions[0] != solutions[1] {
				panic(fmt.Sprintf("puzzle %d of %s: our solutions and the peer's are %d", puzzle+1, path, solutions))
			}
		}
	}
	return times
}

// hard times variants puzzle by puzzle, without either program's start-up.
func (b *bench) hard() {
	if *timedPeer == "" {
		fmt.Println("Needs -timed-solver.")
		return
	}
	startTable()
	for _, path := range listed(*hardSets) {
		var medians []float64
		var total, peerTotal float64
		for puzzle, times := range timeEach(path) {
			ours, peer := median(times[0]), median(times[1])
			if max(ours, peer) >= shownFrom {
				printRow(fmt.Sprint("puzzle ", puzzle+1), ours, givenName, peer, "")
			}
			medians, total, peerTotal = append(medians, ours), total+ours, peerTotal+peer
		}
		printRow(fmt.Sprint("all ", len(medians), " of ", filepath.Base(path)), total, givenName, peerTotal, "")
		slowest := b.write("slowest", 1, func(int) string { return puzzlesOf(path)[slices.Index(medians, slices.Max(medians))] })
		b.compare("the slowest, on two cores", b.checkUnique("1 board", "--jobs", "2", slowest), b.checkUnique("1 board", slowest).onOneCore().named("one core"))
	}
}
