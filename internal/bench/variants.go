//go:build linux

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

var (
	variantPeer = flag.String("variant-solver", "", "a `command` that counts to two solutions for each killer or jigsaw of the file it is given")
	killerSets  = flag.String("killers", "", "`files` of killers with one solution each, with commas between them")
	jigsawSets  = flag.String("jigsaws", "", "`files` of jigsaws with one solution each, with commas between them")
)

// variants times `--require unique` against a solver of variants.
func (b *bench) variants() {
	if *variantPeer == "" {
		fmt.Println("Needs -variant-solver.")
		return
	}
	header("set", "puzzles", "ms", "peer, ms", "speed against the peer")
	b.variantRows(*killerSets)
	b.variantRows(*jigsawSets, "--rules", "jigsaw")
}

func (b *bench) checkUnique(path string, options ...string) command {
	args := append([]string{b.sudoku, "check", "--require", "unique", "--quiet", "--jobs", "1", path}, options...)
	return command{args: args, says: " unique"}.onOneCore()
}

func (b *bench) variantRows(paths string, options ...string) {
	for path := range strings.FieldsFuncSeq(paths, func(r rune) bool { return r == ',' }) {
		puzzles := len(strings.Fields(string(must(os.ReadFile(path)))))
		ours := b.checkUnique(path, options...)
		if puzzles < 1000 { // larger numbers are written with commas
			ours.says = fmt.Sprintf(": %d unique", puzzles)
		}
		times := race(*runs, ours, command{args: append(strings.Fields(*variantPeer), path)}.onOneCore())
		fmt.Printf("| %s | %d | %.1f | %.0f | %.1f |\n", strings.TrimSuffix(filepath.Base(path), ".txt"), puzzles, times[0]*1e3, times[1]*1e3, times[1]/times[0])
	}
}
