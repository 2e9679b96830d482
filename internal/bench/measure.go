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
	args  []string
	stdin string // a file
	says  string // what its standard error must contain, so that a fast wrong answer is caught
}

func (c command) onOneCore() command {
	c.args = append([]string{"taskset", "-c", "0"}, c.args...)
	return c
}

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
	if status := process.ProcessState.ExitCode(); status != 0 && status != 1 || !strings.Contains(stderr.String(), c.says) {
		panic(fmt.Sprintf("%v: %v; want %q in: %s", c.args, err, c.says, &stderr))
	}
	return elapsed
}

// race runs the commands in turns, after a warm-up, and returns each one's median in seconds.
func race(runs int, commands ...command) []float64 {
	times := make([][]time.Duration, len(commands))
	for range runs + 1 {
		for i, c := range commands {
			times[i] = append(times[i], c.run(nil, nil))
		}
	}
	medians := make([]float64, len(commands))
	for i, all := range times {
		medians[i] = slices.Sorted(slices.Values(all[1:]))[runs/2].Seconds()
	}
	return medians
}

// peakMode makes this program a thin parent for one command. Linux counts a
// parent's memory towards its child's peak, and the benchmark's own is large.
const peakMode = "-print-peak"

// peakMegabytes returns the most memory that the command held.
func (c command) peakMegabytes(stdin io.Reader) float64 {
	c.args = append([]string{must(os.Executable()), peakMode}, c.args...)
	var kibibytes bytes.Buffer
	c.run(stdin, &kibibytes)
	return must(strconv.ParseFloat(kibibytes.String(), 64)) * 1024 / 1e6
}

func printPeak(args []string) {
	process := exec.Command(args[0], args[1:]...)
	process.Stdin, process.Stderr = os.Stdin, os.Stderr
	_ = process.Run() // the caller checks what it said
	fmt.Print(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
}
