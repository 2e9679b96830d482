//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
)

func header(cells ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(cells, " | "), strings.Repeat("---|", len(cells)))
}

func startTable() {
	header("work", "ms", "peer", "peer, ms", "times the peer", "speed against the peer", "peak MB")
}

func printRow(name string, seconds float64, peer string, peerSeconds float64, peak string) {
	fmt.Printf("| %s | %.5g | %s | %.5g | %.2f | %.2f | %s |\n",
		name, seconds*1e3, peer, peerSeconds*1e3, seconds/peerSeconds, peerSeconds/seconds, peak)
}

// compare times our command in turns with its peers, and prints a row for each. The baseline is one more peer.
func (b *bench) compare(name string, ours command, peers ...command) {
	if *baseline != "" && slices.Contains(ours.args, b.sudoku) {
		other := b.with(*baseline, ours)
		peers = append(peers, other.named(fmt.Sprintf("the baseline, in %.0f MB", other.peakMegabytes(nil))))
	}
	times, peak := race(*runs, append([]command{ours}, peers...)...), fmt.Sprintf("%.0f", ours.peakMegabytes(nil))
	for i, peer := range peers {
		printRow(name, times[0], peer.name, times[1+i], peak)
	}
	if len(peers) == 0 {
		fmt.Printf("| %s | %.5g | none was given | | | | %s |\n", name, times[0]*1e3, peak)
	}
}
