//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

// dupes prints a table for each cost of finding duplicates.
func (b *bench) dupes() {
	b.distinctBoards()
	for _, table := range []func(){b.copies, b.forms, b.largeGroups} {
		fmt.Println()
		table()
	}
}

// distinctBoards times the search for duplicates among distinct random boards of 22 to 32 clues.
func (b *bench) distinctBoards() {
	headerWithBaseline("boards", "one core, s", "all cores, s", "bytes a board", "speed against the peer, one core")
	for _, millions := range []int{1, 10} {
		random := oracle.Seeded(4)
		var solution string
		path := b.write("distinct", millions*1e6, func(i int) string {
			if i%1000 == 0 {
				solution = oracle.Classic.FullGrid(random)
			}
			return oracle.Thin(random, solution, 22+random.IntN(11)) + "\n"
		})
		all := command{args: []string{b.sudoku, "dupes", path}, says: "no duplicates"}
		commands := []command{all.onOneCore(), all}
		if *minlexPeer != "" && millions == 1 {
			commands = append(commands, command{args: strings.Fields(*minlexPeer), stdin: path}.onOneCore())
		}
		times, ratio := race(min(*runs, 3), b.withBaseline(commands...)...), ""
		if len(commands) > 2 {
			ratio = fmt.Sprintf("%.1f", times[2]/times[0])
		}
		fmt.Printf("| %dM | %.2f | %.2f | %.0f | %s |%s\n", millions, times[0], times[1], all.peakMegabytes(nil)/float64(millions), ratio, baselineCell(times))
	}
}

// copies times collections with many disguised copies against one with none, on one core.
func (b *bench) copies() {
	const puzzleCount, gridCount, gridCopies = 39_000, 10_000, 2_000
	random := oracle.Seeded(7)
	puzzles, grids := make([]string, puzzleCount), distinctGrids(random, gridCount)
	for i := range puzzles {
		puzzles[i] = oracle.Thin(random, grids[i%gridCount], 22+random.IntN(11))
	}
	disguises := func(name string, originals []string, count int) string {
		return b.write(name, count, func(i int) string { return oracle.Classic.Disguise(random, originals[i%len(originals)]) + "\n" })
	}
	none := command{args: []string{b.sudoku, "dupes", disguises("no copies", puzzles, puzzleCount)}, says: "no duplicates"}.onOneCore()

	headerWithBaseline("boards", "ms", "times the distinct puzzles", "`filter --dedupe`, ms")
	for _, row := range []struct {
		name      string
		originals []string
		copies    int
	}{
		{grouped(puzzleCount) + " distinct puzzles", puzzles, 0},
		{grouped(puzzleCount/2) + " pairs of twins", puzzles[:puzzleCount/2], puzzleCount / 2},
		{grouped(gridCount) + " full grids and " + grouped(gridCopies) + " copies", grids, gridCopies},
	} {
		path := disguises("copies", row.originals, len(row.originals)+row.copies)
		ours := command{args: []string{b.sudoku, "dupes", path}, says: none.says}
		if row.copies > 0 {
			ours.says = grouped(row.copies) + " duplicates in " + grouped(row.copies) + " groups"
		}
		dedupe := command{args: []string{b.sudoku, "filter", "--dedupe", path}, says: grouped(len(row.originals)) + " written"}
		times := race(*runs, b.withBaseline(ours.onOneCore(), none, dedupe.onOneCore())...)
		fmt.Printf("| %s | %.0f | %.1f | %.0f |%s\n", row.name, times[0]*1e3, times[0]/times[1], times[2]*1e3, baselineCell(times))
	}
}

// distinctGrids leaves out the random grids, about one in a thousand, that are disguises of earlier ones.
func distinctGrids(random *rand.Rand, count int) (grids []string) {
	seen := map[sudoku.Board]bool{}
	for len(grids) < count {
		grid := oracle.Classic.FullGrid(random)
		if form := must(must(sudoku.Parse(grid)).Canonical()); !seen[form] {
			seen[form], grids = true, append(grids, grid)
		}
	}
	return grids
}

// forms times printing the canonical forms of each set against the peer, on one core.
// It has no baseline, which may lack `filter`; BenchmarkForm in internal/canon compares with the simple search.
func (b *bench) forms() {
	sets := b.sets
	if len(sets) == 0 {
		sets = []string{b.minimalPuzzles(2000)}
	}
	header("set", "puzzles", "canonical forms, ms", "peer, ms", "speed against the peer")
	random := oracle.Seeded(8)
	for _, set := range sets {
		puzzles := strings.Fields(string(must(os.ReadFile(set))))
		path := b.write("set", len(puzzles), func(i int) string { return oracle.Classic.Disguise(random, puzzles[i]) + "\n" })
		ours := command{args: []string{b.sudoku, "filter", "--print", "canonical", path}, says: grouped(len(puzzles)) + " written"}
		commands := []command{ours.onOneCore()}
		if *minlexPeer != "" {
			commands = append(commands, command{args: strings.Fields(*minlexPeer), stdin: path}.onOneCore())
		}
		times, peerCells := race(*runs, commands...), "|"
		if len(times) > 1 {
			peerCells = fmt.Sprintf("%.0f | %.2f", times[1]*1e3, times[1]/times[0])
		}
		fmt.Printf("| %s | %d | %.0f | %s |\n", strings.TrimSuffix(filepath.Base(set), ".txt"), len(puzzles), times[0]*1e3, peerCells)
	}
}

// largeGroups measures the memory for a million copies of one puzzle. Its baseline cell compares memory, not time.
func (b *bench) largeGroups() {
	const count = 1_000_000
	random := oracle.Seeded(9)
	puzzle := oracle.Classic.Puzzle(random, 27)
	headerWithBaseline("one group of 1M", "peak MB")
	for _, row := range []struct {
		name string
		line func(int) string
	}{
		{"exact copies", func(int) string { return puzzle + "\n" }},
		{"disguised copies", func(int) string { return oracle.Classic.Disguise(random, puzzle) + "\n" }},
	} {
		ours := command{args: []string{b.sudoku, "dupes", b.write("group", count, row.line)}, says: grouped(count-1) + " duplicates in 1 group"}
		var peaks []float64
		for _, c := range b.withBaseline(ours) {
			peaks = append(peaks, c.peakMegabytes(nil))
		}
		fmt.Printf("| %s | %.0f |%s\n", row.name, peaks[0], baselineCell(peaks))
	}
}
