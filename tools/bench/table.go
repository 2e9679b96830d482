//go:build linux

package main

import (
	"fmt"
	"slices"
)

func startTable() {
	fmt.Println("| work | ms | peer | peer, ms | times the peer | speed against the peer | peak MB |")
	fmt.Println("|---|---|---|---|---|---|---|")
}

func printRow(name string, seconds float64, peer string, peerSeconds float64, peak string) {
	fmt.Printf("| %s | %.5g | %s | %.5g | %.2f | %.2f | %s |\n",
		name, seconds*1e3, peer, peerSeconds*1e3, seconds/peerSeconds, peerSeconds/seconds, peak)
}

// compare runs our command in turns with its peers, and prints a row of medians for each. The baseline is one more peer.
func (b *bench) compare(name string, ours command, peers ...command) {
	if *baseline != "" && slices.Contains(ours.args, b.sudoku) {
		other := b.with(*baseline, ours)
		peers = append(peers, other.named("the baseline, in "+other.peakMegabytes()+" MB"))
	}
	times := make([][]float64, 1+len(peers))
	for range 1 + *runs { // the first is to warm up
		for i, c := range append([]command{ours}, peers...) {
			times[i] = append(times[i], c.seconds())
		}
	}
	seconds, peak := median(times[0][1:]), ours.peakMegabytes()
	for i, peer := range peers {
		printRow(name, seconds, peer.name, median(times[1+i][1:]), peak)
	}
	if len(peers) == 0 {
		fmt.Printf("| %s | %.5g | none was given | | | | %s |\n", name, seconds*1e3, peak)
	}
}
