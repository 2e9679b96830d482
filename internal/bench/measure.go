//go:build linux

package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// command is a process to measure.
type command struct {
	name  string // as a peer
	args  []string
	stdin string // a file
	says  string // what its standard error must contain, so that a fast wrong answer is caught
}

// ours returns a command of the program that is being measured.
func (b *bench) ours(says string, args ...string) command {
	return command{args: append([]string{b.sudoku}, args...), says: says}
}

const givenName = "the given one"

// given returns the peers that a flag names: one on one core, or none if the flag is empty.
func given(program, stdin string, args ...string) []command {
	if program == "" {
		return nil
	}
	return []command{command{name: givenName, args: append(strings.Fields(program), args...), stdin: stdin}.onOneCore()}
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

func (c command) run(stdin io.Reader, stdout io.Writer) time.Duration {
	process := exec.Command(c.args[0], c.args[1:]...)
	var stderr bytes.Buffer
	process.Stdin, process.Stdout, process.Stderr = stdin, stdout, &stderr
	if c.stdin != "" {
		file := must(os.Open(c.stdin))
		defer func() { check(file.Close()) }()
		process.Stdin = file
	}
	start := time.Now()
	err := process.Run()
	elapsed := time.Since(start)
	foundFaults := process.ProcessState.ExitCode() == 1 && c.says != ""
	if err != nil && !foundFaults || !strings.Contains(stderr.String(), c.says) {
		panic(fmt.Sprintf("%v: %v; want %q in: %s", c.args, err, c.says, &stderr))
	}
	return elapsed
}

func (c command) output() string {
	var output strings.Builder
	c.run(nil, &output)
	return output.String()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// race runs the commands in turns, after a warm-up, and returns each one's median in seconds.
func race(runs int, commands ...command) []float64 {
	times := make([][]float64, len(commands))
	for range runs + 1 {
		for i, c := range commands {
			times[i] = append(times[i], c.run(nil, nil).Seconds())
		}
	}
	medians := make([]float64, len(commands))
	for i, all := range times {
		medians[i] = median(all[1:])
	}
	return medians
}

// peakMode makes this program a thin parent for one command. Linux counts a
// parent's memory towards its child's peak, and the benchmark's own is large.
const peakMode = "-print-peak"

// peakMegabytes returns the most memory that the command held.
func (c command) peakMegabytes(stdin io.Reader) float64 {
	var kibibytes bytes.Buffer
	c.under(must(os.Executable()), peakMode).run(stdin, &kibibytes)
	return must(strconv.ParseFloat(kibibytes.String(), 64)) * 1024 / 1e6
}

func printPeak(args []string) {
	process := exec.Command(args[0], args[1:]...)
	process.Stdin, process.Stderr = os.Stdin, os.Stderr
	_ = process.Run() // the caller checks what it said
	fmt.Print(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
}
