//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

// unique times `--require unique` against a solver, on each set with its puzzles disguised.
func (b *bench) unique() {
	if len(b.sets) == 0 {
		b.sets = []string{b.minimalPuzzles(2000)}
	}
	headerWithBaseline("set", "puzzles", "ms", "peer, ms", "speed against the peer", "with AVX2 only", "in pure Go", "without start-up", "two cores against one")
	pureGo := b.build("purego", "-tags", "purego", "./cmd/sudoku")
	random := oracle.Seeded(2)
	for _, set := range b.sets {
		puzzles := strings.Fields(string(must(os.ReadFile(set))))
		path := b.write("set", len(puzzles), func(i int) string { return oracle.Classic.Disguise(random, puzzles[i]) + "\n" })
		peer := command{args: []string{"qqwing", "--solve", "--count-solutions", "--one-line"}, stdin: path}
		if *solverPeer != "" {
			peer = command{args: append(strings.Fields(*solverPeer), path)}
		}
		one := command{args: []string{b.sudoku, "check", "--require", "unique", "--quiet", "--jobs", "1", path}, says: " boards"}
		narrow := command{args: append([]string{"env", "GODEBUG=cpu.avx512f=off"}, one.args...), says: one.says}
		plain := command{args: append([]string{pureGo}, one.args[1:]...), says: one.says}
		times := race(*runs, b.withBaseline(one.onOneCore(), peer.onOneCore(), narrow.onOneCore(), plain.onOneCore())...)

		// Starting up is not shared between cores, and is much of the time for a small set. So here
		// the set is repeated until that hardly counts.
		for count := len(puzzles); one.run(nil, nil) < time.Second; count *= 2 {
			b.write("set", 2*count, func(i int) string { return oracle.Classic.Disguise(random, puzzles[i%len(puzzles)]) + "\n" })
		}
		repeated := []command{one.onOneCore(), {args: slices.Concat(one.args, []string{"--jobs", "2"}), says: one.says}}
		if *solverPeer != "" { // the default peer would take minutes
			repeated = append(repeated, peer.onOneCore())
		}
		long, withoutStartUp := race(min(*runs, 7), repeated...), ""
		if len(long) > 2 {
			withoutStartUp = fmt.Sprintf("%.2f", long[2]/long[0])
		}
		fmt.Printf("| %s | %d | %.1f | %.1f | %.2f | %.2f | %.2f | %s | %.2f |%s\n", strings.TrimSuffix(filepath.Base(set), ".txt"), len(puzzles),
			times[0]*1e3, times[1]*1e3, times[1]/times[0], times[1]/times[2], times[1]/times[3], withoutStartUp, long[0]/long[1], baselineCell(times))
	}
}

// minimalPuzzles makes a set for when none is given.
func (b *bench) minimalPuzzles(count int) string {
	random := oracle.Seeded(3)
	return b.write("random minimal puzzles.txt", count, func(int) string {
		board := must(sudoku.Parse(oracle.Classic.FullGrid(random)))
		for _, cell := range random.Perm(81) {
			if fewer := must(board.With(cell/9, cell%9, 0)); must(fewer.Count(context.Background(), 2)) == 1 {
				board = fewer
			}
		}
		return board.String() + "\n"
	})
}
