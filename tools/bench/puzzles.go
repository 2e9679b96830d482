//go:build linux

package main

import (
	"flag"
	"fmt"
	"path/filepath"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

var (
	solverPeer  = flag.String("solver", "", "a `command` that counts to two solutions for each puzzle of the file it is given")
	counterPeer = flag.String("counter", "", "a `command` that is given a file and a limit, and prints each board's number of solutions")
	variantPeer = flag.String("variant-solver", "", "a `command` that counts to two solutions for each killer or jigsaw of the file it is given")
	killerSets  = flag.String("killers", "", "`files` of killers with one solution each, with commas between them")
	jigsawSets  = flag.String("jigsaws", "", "`files` of jigsaws with one solution each, with commas between them")
	linkSets    = flag.String("links", "", "`files` of links to published variants, with commas between them")
)

// checkUnique returns the command that asks for one solution of each board, with one job.
func (b *bench) checkUnique(says string, args ...string) command {
	return b.ours(says, append([]string{"check", "--require", "unique", "--quiet", "--jobs", "1"}, args...)...)
}

// compareEngines is compare on one core, and again without AVX-512 and without any assembly.
func (b *bench) compareEngines(name string, ours command, peers []command) {
	b.compare(name, ours.onOneCore(), peers...)
	b.compare("with AVX2 alone", ours.onOneCore().under("env", "GODEBUG=cpu.avx512f=off"), peers...)
	b.compare("in pure Go", b.with(b.build("purego", "-tags", "purego", "./cmd/sudoku"), ours).onOneCore(), peers...)
}

// unique times `--require unique` against a solver, on each set with its puzzles disguised.
func (b *bench) unique() {
	startTable()
	for _, set := range b.sets() {
		puzzles := puzzlesOf(set)
		path := b.disguises("set", puzzles, len(puzzles))
		ours, peers := b.checkUnique(" boards", path), given(*solverPeer, path)
		b.compareEngines(fmt.Sprint(filepath.Base(set), ": ", len(puzzles)), ours, peers)

		// Starting up is not shared between cores, and is much of the time for a small set.
		for count := 2 * len(puzzles); ours.seconds() < 1; count *= 2 {
			b.disguises("set", puzzles, count)
		}
		b.compare("repeated, so without start-up", ours.onOneCore(), append(peers, b.checkUnique(ours.says, "--jobs", "2", path).named("two cores"))...)
	}
}

// count times `count` against a solver, on boards with ever more solutions.
func (b *bench) count() {
	const limit = "1000000"
	startTable()
	for _, row := range []struct{ boards, fewest int }{{2000, 100}, {40, 10_000}, {8, 100_000}} {
		random, solutions, most := oracle.Seeded(5), 0, 10*row.fewest
		path := b.write("counted", row.boards, func(int) string {
			for {
				board, count := must(sudoku.Parse(oracle.Classic.FullGrid(random))), 0
				for order := random.Perm(81); count < row.fewest; order = order[1:] {
					board, count = without(board, order[0], most)
				}
				if count < most {
					solutions += count
					return board.String() + "\n"
				}
			}
		})
		ours, peers := b.ours("with several solutions", "count", "--jobs", "1", "--limit", limit, path), given(*counterPeer, path, limit)
		if peers != nil && ours.output() != peers[0].output() {
			panic("the peer's counts differ from ours")
		}
		b.compareEngines(fmt.Sprintf("%d boards of %d to %d solutions, %d in all", row.boards, row.fewest, most, solutions), ours, peers)
	}
}

// variants times `--require unique` against a solver of variants.
func (b *bench) variants() {
	rows := func(sets string, flags ...string) {
		for _, path := range listed(sets) {
			count := grouped(len(puzzlesOf(path)))
			ours := b.checkUnique(": "+count+" unique", append(flags, path)...)
			b.compare(filepath.Base(path)+": "+count, ours.onOneCore(), given(*variantPeer, path)...)
		}
	}
	startTable()
	rows(*killerSets)
	rows(*jigsawSets, "--rules", "jigsaw")
	for _, path := range listed(*linkSets) {
		unique := b.checkUnique(" unique", "--ignore-unread-rules", path).named("`--require unique`")
		minimal := b.checkUnique(" boards", "--ignore-unread-rules", "--require", "minimal", "--explain", path)
		b.compare(filepath.Base(path)+", with `--require minimal --explain`", minimal.onOneCore(), unique.onOneCore())
	}
}
