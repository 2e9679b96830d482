//go:build linux

package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

var counterPeer = flag.String("counter", "", "a `command` that is given a file and a limit, and prints each board's number of solutions")

// count times `count` against a solver, on boards with ever more solutions. It has no baseline, which may lack `count`.
func (b *bench) count() {
	const limit = 1_000_000
	if *counterPeer == "" {
		fmt.Println("Needs -counter.")
		return
	}
	header("solutions", "boards", "ns a solution", "peer, ns", "speed against the peer", "in pure Go")
	pureGo := b.build("purego", "-tags", "purego", "./cmd/sudoku")
	for _, row := range []struct{ boards, fewest int }{{2000, 100}, {40, 10_000}, {8, 100_000}} {
		random, solutions := oracle.Seeded(5), 0
		path := b.write("counted", row.boards, func(int) string {
			for {
				board, count := thinUntil(oracle.Classic.FullGrid(random), random.Perm(81), row.fewest, 10*row.fewest)
				if count < 10*row.fewest {
					solutions += count
					return board + "\n"
				}
			}
		})
		ours := command{args: []string{b.sudoku, "count", "--jobs", "1", "--limit", strconv.Itoa(limit), path}, says: "with several solutions"}
		plain := command{args: append([]string{pureGo}, ours.args[1:]...), says: ours.says}
		peer := command{args: append(strings.Fields(*counterPeer), path, strconv.Itoa(limit))}
		var ourCounts, peerCounts bytes.Buffer
		ours.run(nil, &ourCounts)
		peer.run(nil, &peerCounts)
		if !bytes.Equal(ourCounts.Bytes(), peerCounts.Bytes()) {
			panic(fmt.Sprintf("the counts differ: %q, and from the peer %q", &ourCounts, &peerCounts))
		}
		times := race(*runs, ours.onOneCore(), peer.onOneCore(), plain.onOneCore())
		fmt.Printf("| %d to %d | %d | %.0f | %.0f | %.2f | %.2f |\n", row.fewest, 10*row.fewest, row.boards,
			times[0]*1e9/float64(solutions), times[1]*1e9/float64(solutions), times[1]/times[0], times[1]/times[2])
	}
}

// thinUntil blanks a full grid's cells in some order until it has the fewest solutions or more, which it counts up to a limit.
func thinUntil(full string, order []int, fewest, limit int) (cells string, count int) {
	board := must(sudoku.Parse(full))
	for i := 0; count < fewest; i++ {
		board = must(board.With(order[i]/9, order[i]%9, 0))
		count = must(board.Count(context.Background(), limit))
	}
	return board.String(), count
}
