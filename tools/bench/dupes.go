//go:build linux

package main

import (
	"flag"
	"fmt"
	"path/filepath"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

var minlexPeer = flag.String("minlex", "", "a `command` that canonicalises the puzzles of the file it is given")

// dupes times each cost of finding duplicates, on one core: hashing distinct boards, the forms of copies, and printing forms.
func (b *bench) dupes() {
	startTable()
	random := oracle.Seeded(4)
	for _, count := range []int{1e6, 10e6} {
		var solution string
		path := b.write("distinct", count, func(i int) string {
			if i%1000 == 0 {
				solution = oracle.Classic.FullGrid(random)
			}
			return thin(random, solution) + "\n"
		})
		ours := b.ours("no duplicates", "dupes", path)
		peers := []command{ours.named("all cores")}
		if count == 1e6 {
			peers = append(peers, given(*minlexPeer, path)...)
		}
		b.compare(grouped(count)+" distinct boards", ours.onOneCore(), peers...)
	}

	// About one random grid in a thousand is a disguise of an earlier one.
	var grids, puzzles []string
	for seen := map[sudoku.Board]bool{}; len(grids) < 10_000; {
		grid := oracle.Classic.FullGrid(random)
		if form := must(must(sudoku.Parse(grid)).Canonical()); !seen[form] {
			seen[form], grids = true, append(grids, grid)
		}
	}
	for i := range 39_000 {
		puzzles = append(puzzles, thin(random, grids[i%len(grids)]))
	}
	none := b.ours("no duplicates", "dupes", b.disguises("no copies", puzzles, len(puzzles))).named("39,000 distinct puzzles")
	for _, row := range []struct {
		name      string
		originals []string
		copies    int
	}{
		{"19,500 pairs of twins", puzzles[:19_500], 19_500},
		{"10,000 full grids and 2,000 copies", grids, 2000},
		{"1M disguised copies of one puzzle", puzzles[:1], 1e6 - 1},
	} {
		path := b.disguises("copies", row.originals, len(row.originals)+row.copies)
		ours := b.ours(grouped(row.copies)+" duplicates in "+grouped(min(row.copies, len(row.originals))), "dupes", path)
		dedupe := b.ours(grouped(len(row.originals))+" written", "filter", "--dedupe", path).named("`filter --dedupe`")
		b.compare(row.name, ours.onOneCore(), none.onOneCore(), dedupe.onOneCore())
	}
	exact := b.write("copies", 1e6, func(int) string { return puzzles[0] + "\n" })
	b.compare("1M exact copies of one puzzle", b.ours("999,999 duplicates in 1 ", "dupes", exact).onOneCore(), none.onOneCore())

	for _, set := range b.sets() {
		puzzles := puzzlesOf(set)
		path := b.disguises("set", puzzles, len(puzzles))
		ours := b.ours(grouped(len(puzzles))+" written", "filter", "--print", "canonical", path)
		b.compare(fmt.Sprint("the forms of ", filepath.Base(set), ": ", len(puzzles)), ours.onOneCore(), given(*minlexPeer, path)...)
	}
}
