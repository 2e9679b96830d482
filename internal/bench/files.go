//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/oracle"
)

// write makes an input from its lines.
func (b *bench) write(name string, count int, line func(i int) string) string {
	path := filepath.Join(b.directory, name)
	file := must(os.Create(path))
	buffered := bufio.NewWriterSize(file, 1<<20)
	for i := range count {
		must(buffered.WriteString(line(i)))
	}
	check(buffered.Flush())
	check(file.Sync()) // or writing back would compete with the timed runs
	check(file.Close())
	return path
}

func split(text string, length int, separator string) string {
	var parts []string
	for part := range slices.Chunk([]byte(text), length) {
		parts = append(parts, string(part))
	}
	return strings.Join(parts, separator)
}

func asArray(puzzle string) string {
	return "[[" + strings.ReplaceAll(split(split(strings.ReplaceAll(puzzle, ".", "0"), 1, ",")+",", 18, "],[")+"]]", ",]", "]")
}

// files times `sudoku check` against `wc -l` on each layout.
func (b *bench) files() {
	const distinct = 5000
	random := oracle.Seeded(1)
	var puzzles, solutions [distinct]string
	for i := range puzzles {
		solutions[i] = oracle.Classic.FullGrid(random)
		puzzles[i] = oracle.Thin(random, solutions[i], 22+random.IntN(11))
	}
	header("input", "MB", "ms", "MB/s", "times `wc -l`", "peak MB")
	for _, input := range []struct {
		name, start, end string
		boards           int
		record           func(i int) string
	}{
		{"10M lines", "", "", 10e6, func(i int) string { return puzzles[i] + "\n" }},
		{"10M lines, 1% with a conflict", "", "", 10e6, func(i int) string {
			board := puzzles[i]
			for i%100 == 0 && oracle.Classic.Valid(board) {
				board = oracle.Classic.Mistype(random, puzzles[i])
			}
			return board + "\n"
		}},
		{"5M lines with a hash and a rating", "", "", 5e6, func(i int) string {
			return fmt.Sprintf("%012x %s  %.1f\n", random.Int64N(1<<48), puzzles[i], 1+10*random.Float64())
		}},
		{"5M CSV rows: id, puzzle, rating", "id,puzzle,rating\n", "", 5e6, func(i int) string { return fmt.Sprintf("%d,%s,%d\n", i*37, puzzles[i], random.IntN(200)) }},
		{"5M CSV rows: puzzle, solution", "puzzle,solution\n", "", 5e6, func(i int) string { return puzzles[i] + "," + solutions[i] + "\n" }},
		{"1M grids", "", "", 1e6, func(i int) string { return split(puzzles[i], 9, "\n") + "\n\n" }},
		{"1M spaced grids", "", "", 1e6, func(i int) string { return split(split(puzzles[i], 1, " ")+" ", 18, "\n") + "\n\n" }},
		{"1M CSV grids with empty fields", "", "", 1e6, func(i int) string {
			return strings.NewReplacer(".", "", ",\n", "\n").Replace(split(split(puzzles[i], 1, ",")+",", 18, "\n") + "\n\n")
		}},
		{"1M JSON Lines", "", "", 1e6, func(i int) string { return fmt.Sprintf(`{"id": %d, "puzzle": "%s"}`+"\n", i, puzzles[i]) }},
		{"1M JSON arrays on one line", "[", "]", 1e6, func(i int) string { return asArray(puzzles[i]) + "," }},
	} {
		var block strings.Builder
		for i := range distinct {
			block.WriteString(input.record(i))
		}
		// copies returns the input at some times its size.
		copies := func(times int) []string {
			parts := append([]string{input.start}, slices.Repeat([]string{block.String()}, times*input.boards/distinct)...)
			return append(parts[:len(parts)-1], strings.TrimSuffix(block.String(), ",")+input.end)
		}
		parts := copies(1)
		path := b.write("input", len(parts), func(i int) string { return parts[i] })
		ours := command{args: []string{b.sudoku, "check", path}, says: fmt.Sprintf("%d,000,000 boards", input.boards/1e6)}
		times, size := race(*runs, ours, command{args: []string{"wc", "-l", path}}), float64(must(os.Stat(path)).Size())/1e6
		fmt.Printf("| %s | %.0f | %.0f | %.0f | %.2f | %.0f |\n", input.name, size, times[0]*1e3, size/times[0], times[0]/times[1], ours.peakMegabytes(nil))

		if input.name == "10M lines" || input.start == "[" {
			piped := command{args: []string{b.sudoku, "check"}, says: fmt.Sprintf("%d,000,000 boards", input.boards/1e5)}
			seconds := piped.run(joined(copies(10)), nil).Seconds()
			wc := command{args: []string{"wc", "-l"}}.run(joined(copies(10)), nil).Seconds()
			fmt.Printf("| ten times that, from a pipe | %.0f | %.0f | %.0f | %.2f | %.0f |\n", 10*size, seconds*1e3, 10*size/seconds, seconds/wc, piped.peakMegabytes(joined(copies(10))))
		}
	}
}

func joined(parts []string) io.Reader {
	readers := make([]io.Reader, len(parts))
	for i, part := range parts {
		readers[i] = strings.NewReader(part)
	}
	return io.MultiReader(readers...)
}

// startup times the check of one small file against a Go program that does nothing.
func (b *bench) startup() {
	empty := b.build("empty", b.write("empty.go", 1, func(int) string { return "package main\n\nfunc main() {}\n" }))
	times := race(20**runs, command{args: []string{b.sudoku, "check", "examples/puzzle.txt"}, says: "1 valid"}, command{args: []string{empty}})
	header("one small file, ms", "empty Go program, ms", "times")
	fmt.Printf("| %.1f | %.1f | %.1f |\n", times[0]*1e3, times[1]*1e3, times[0]/times[1])
}
