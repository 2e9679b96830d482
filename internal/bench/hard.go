//go:build linux

package main

import (
	"bytes"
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
	"github.com/sudoku/sudoku/internal/record"
)

var (
	timedPeer = flag.String("timed-solver", "", "a `command` that warms up, and then prints for each constraint string of the file it is given its solutions up to two, its seconds and its guesses")
	hardSets  = flag.String("hard", "", "`files` of constraint strings, with commas between them, which are timed one by one; # starts a comment")
)

// timingMode makes this program our counterpart of -timed-solver. Each run is a
// process of its own, so that it has no automata left over from the one before.
const timingMode = "-print-timings"

// shownFrom is the seconds, ours or the peer's, from which a puzzle gets a row of its own.
const shownFrom = 0.05

type timing struct {
	solutions, nodes int
	seconds          float64
}

func puzzlesOf(path string) (lines []string) {
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func recordOf(line string) []record.Record {
	return must(read.First(line, read.Options{Kind: read.Text}, 1))
}

// printTimings times all that the command does for a line: reading it, building its rules, and the verdict.
func printTimings(path string) {
	j := judge.Judge{Options: judge.Options{CountTo: 2, Timeout: judge.DefaultTimeout}}
	for _, line := range puzzlesOf(path) {
		start, before := time.Now(), j.Solver.Guesses
		verdict := j.Records(context.Background(), recordOf(line), nil)[0]
		if verdict.IsUnknown() {
			verdict.Count = -1
		}
		fmt.Println(verdict.Count, time.Since(start).Seconds(), j.Solver.Guesses-before)
	}
}

func (c command) timings() (all []timing) {
	var output bytes.Buffer
	c.run(nil, &output)
	for line := range strings.Lines(output.String()) {
		var t timing
		must(fmt.Sscan(line, &t.solutions, &t.seconds, &t.nodes))
		all = append(all, t)
	}
	return all
}

// medianTimings runs two commands in turns, and returns each one's median for each puzzle.
func medianTimings(commands [2]command) (medians [2][]timing) {
	var all [2][][]timing
	for range *runs {
		for i, c := range commands {
			all[i] = append(all[i], c.timings())
		}
	}
	for i := range all {
		for puzzle, t := range all[i][0] {
			var seconds []float64
			for _, run := range all[i] {
				seconds = append(seconds, run[puzzle].seconds)
			}
			slices.Sort(seconds)
			t.seconds = seconds[len(seconds)/2]
			medians[i] = append(medians[i], t)
		}
	}
	return medians
}

// hard times variants puzzle by puzzle, without either program's start-up.
func (b *bench) hard() {
	if *timedPeer == "" {
		fmt.Println("Needs -timed-solver.")
		return
	}
	for path := range strings.SplitSeq(*hardSets, ",") {
		medians := medianTimings([2]command{
			command{args: []string{must(os.Executable()), timingMode, path}}.onOneCore(),
			command{args: append(strings.Fields(*timedPeer), path)}.onOneCore(),
		})
		header(filepath.Base(path), "ms", "dead ends", "peer, ms", "its guesses", "speed against the peer")
		printRow := func(name any, ours, peer timing) {
			fmt.Printf("| %v | %.0f | %d | %.0f | %d | %.1f |\n", name, ours.seconds*1e3, ours.nodes, peer.seconds*1e3, peer.nodes, peer.seconds/ours.seconds)
		}
		var totals [2]timing
		for puzzle, ours := range medians[0] {
			peer := medians[1][puzzle]
			if ours.solutions != peer.solutions {
				panic(fmt.Sprintf("puzzle %d of %s: %d solutions, but the peer has %d", puzzle+1, path, ours.solutions, peer.solutions))
			}
			if max(ours.seconds, peer.seconds) >= shownFrom {
				printRow(puzzle+1, ours, peer)
			}
			for i, t := range []timing{ours, peer} {
				totals[i].seconds, totals[i].nodes = totals[i].seconds+t.seconds, totals[i].nodes+t.nodes
			}
		}
		printRow(fmt.Sprint("all ", len(medians[0])), totals[0], totals[1])
		b.slowestOnTwoCores(puzzlesOf(path), medians[0])
	}
}

func (b *bench) slowestOnTwoCores(lines []string, times []timing) {
	slowest := 0
	for puzzle, t := range times {
		if t.seconds > times[slowest].seconds {
			slowest = puzzle
		}
	}
	path := b.write("slowest", 1, func(int) string { return lines[slowest] + "\n" })
	both := command{args: []string{b.sudoku, "count", "--limit", "2", "--jobs", "2", path}}
	seconds := race(*runs, command{args: []string{b.sudoku, "count", "--limit", "2", "--jobs", "1", path}}.onOneCore(), both)
	fmt.Printf("\nThe slowest, puzzle %d, is %.2f times as fast on two cores, and takes %.0f MB.\n\n", slowest+1, seconds[0]/seconds[1], both.peakMegabytes(nil))
}
