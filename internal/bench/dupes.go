//go:build linux

package main

import (
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/oracle"
)

// dupes times the search for duplicates among distinct random boards of 22 to 32 clues.
func (b *bench) dupes() {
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
