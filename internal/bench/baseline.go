//go:build linux

package main

import (
	"fmt"
)

// withBaseline adds a last command under -baseline: the first one, with that program in place of ours.
func (b *bench) withBaseline(commands ...command) []command {
	if *baseline == "" {
		return commands
	}
	return append(commands, b.with(*baseline, commands[0]))
}

func headerWithBaseline(cells ...string) {
	if *baseline != "" {
		cells = append(cells, "times the baseline")
	}
	header(cells...)
}

// baselineCell returns the end of a row, given the times of withBaseline's commands. Below 1, ours is faster.
func baselineCell(times []float64) string {
	if *baseline == "" {
		return ""
	}
	return fmt.Sprintf(" %.2f |", times[0]/times[len(times)-1])
}
