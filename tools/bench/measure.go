//go:build linux

package main

import (
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// command is a process to measure.
type command struct {
	name string // as a peer
	args []string
	says string // what its standard error must contain, so that a fast wrong answer is caught
}

// ours returns a command of the program that is being measured.
func (b *bench) ours(says string, args ...string) command {
	return command{args: append([]string{b.sudoku}, args...), says: says}
}

const givenName = "the given one"

// given returns the peers that a flag names: one on one core, or none if the flag is empty.
func given(program string, args ...string) []command {
	if program == "" {
		return nil
	}
	return []command{command{name: givenName, args: append(strings.Fields(program), args...)}.onOneCore()}
}

func (c command) named(name string) command {
	c.name = name
	return c
}

// under returns the command as the last arguments of another.
func (c command) under(args ...string) command {
	c.args = slices.Concat(args, c.args)
	return c
}

// with returns our command with another build in place of the one that is being measured.
func (b *bench) with(program string, c command) command {
	c.args = slices.Clone(c.args)
	c.args[slices.Index(c.args, b.sudoku)] = program
	return c
}

func (c command) onOneCore() command { return c.under("taskset", "-c", "0") }

// run returns the command's seconds and its standard error.
func (c command) run(stdout io.Writer) (float64, string) {
	process := exec.Command(c.args[0], c.args[1:]...)
	var stderr strings.Builder
	process.Stdout, process.Stderr = stdout, &stderr
	start := time.Now()
	err := process.Run()
	elapsed, said := time.Since(start), stderr.String()
	foundFaults := process.ProcessState.ExitCode() == 1 && c.says != ""
	if err != nil && !foundFaults || !strings.Contains(said, c.says) {
		panic(fmt.Sprintf("%v: %v; want %q in: %s", c.args, err, c.says, said))
	}
	return elapsed.Seconds(), said
}

func (c command) seconds() float64 {
	seconds, _ := c.run(nil)
	return seconds
}

func (c command) output() string {
	var output strings.Builder
	c.run(&output)
	return output.String()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// peakMegabytes returns the most memory that the command held. It runs under GNU time, since Linux
// counts a parent's memory towards its child's peak, and the benchmark's own is large.
func (c command) peakMegabytes() string {
	_, said := c.under("time", "--format", "peak:%M").run(nil)
	_, kibibytes, _ := strings.Cut(strings.TrimSpace(said), "peak:")
	return strconv.Itoa(must(strconv.Atoi(kibibytes)) * 1024 / 1e6)
}
