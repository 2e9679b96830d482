//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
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

// distinct is how many boards an input has before it repeats them.
const distinct = 5000

// layout is a way to write boards to a file, and a row of the table.
type layout struct {
	name   string
	boards int                // at a scale of 1
	record func(i int) string // for each i below distinct

	start func(boards int) string
	end   string   // takes the place of the last record's comma
	flags []string // for check
	piped bool     // it is also read from a pipe, at ten times the size
}

func startsWith(text string) func(int) string { return func(int) string { return text } }

// npyHeader starts an array of shape (N, 9, 9), in version 1.0 of the format.
func npyHeader(dtype string) func(int) string {
	return func(boards int) string {
		const length = 118 // so that the cells start at byte 128, as numpy has them
		fields := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%d, 9, 9), }", dtype, boards)
		return fmt.Sprintf("\x93NUMPY\x01\x00%c\x00%-*s\n", length, length-1, fields)
	}
}

// asIntegers writes each cell as a little-endian integer of some bytes.
func asIntegers(puzzle string, width int) string {
	cells := make([]byte, len(puzzle)*width)
	for i, cell := range []byte(strings.ReplaceAll(puzzle, ".", "0")) {
		cells[i*width] = cell - '0'
	}
	return string(cells)
}

func layouts() []layout {
	random := oracle.Seeded(1)
	var puzzles, solutions [distinct]string
	for i := range puzzles {
		solutions[i] = oracle.Classic.FullGrid(random)
		puzzles[i] = oracle.Thin(random, solutions[i], 22+random.IntN(11))
	}
	line := func(i int) string { return puzzles[i] + "\n" }
	return []layout{
		{name: "lines", boards: 10e6, piped: true, record: line},
		{name: "lines, 1% with a conflict", boards: 10e6, record: func(i int) string {
			board := puzzles[i]
			for i%100 == 0 && oracle.Classic.Valid(board) {
				board = oracle.Classic.Mistype(random, puzzles[i])
			}
			return board + "\n"
		}},
		{name: "lines with a hash and a rating", boards: 5e6, record: func(i int) string {
			return fmt.Sprintf("%012x %s  %.1f\n", random.Int64N(1<<48), puzzles[i], 1+10*random.Float64())
		}},
		{name: "CSV rows: id, puzzle, rating", boards: 5e6, start: startsWith("id,puzzle,rating\n"), record: func(i int) string {
			return fmt.Sprintf("%d,%s,%d\n", i*37, puzzles[i], random.IntN(200))
		}},
		{name: "CSV rows: puzzle, solution", boards: 5e6, start: startsWith("puzzle,solution\n"), record: func(i int) string {
			return puzzles[i] + "," + solutions[i] + "\n"
		}},
		{name: "grids", boards: 1e6, record: func(i int) string { return split(puzzles[i], 9, "\n") + "\n\n" }},
		{name: "spaced grids", boards: 1e6, record: func(i int) string { return spaced(puzzles[i]) + "\n\n" }},
		{name: "CSV grids with empty fields", boards: 1e6, record: func(i int) string {
			return strings.NewReplacer(".", "", ",\n", "\n").Replace(split(split(puzzles[i], 1, ",")+",", 18, "\n") + "\n\n")
		}},
		{name: "JSON Lines", boards: 1e6, record: func(i int) string { return fmt.Sprintf(`{"id": %d, "puzzle": "%s"}`+"\n", i, puzzles[i]) }},
		{name: "JSON arrays on one line", boards: 1e6, start: startsWith("["), end: "]", piped: true, record: func(i int) string { return asArray(puzzles[i]) + "," }},
		{name: "boards in npy, uint8", boards: 1e6, start: npyHeader("|u1"), record: func(i int) string { return asIntegers(puzzles[i], 1) }},
		{name: "boards in npy, int64", boards: 1e6, start: npyHeader("<i8"), record: func(i int) string { return asIntegers(puzzles[i], 8) }},
		{name: "lines, with `--format json`", boards: 1e6, flags: []string{"--format", "json"}, record: line},
	}
}

// parts returns an input that repeats a block of the distinct records, in pieces that share their memory.
func (l layout) parts(block string, boards int) []string {
	parts := slices.Repeat([]string{block}, boards/distinct)
	if l.end != "" {
		parts[len(parts)-1] = strings.TrimSuffix(block, ",") + l.end
	}
	if l.start != nil {
		parts = slices.Insert(parts, 0, l.start(boards))
	}
	return parts
}

// files times `sudoku check` against `wc -l` on each layout, and against the baseline if there is one.
func (b *bench) files() {
	wanted := must(regexp.Compile(*inputs))
	headerWithBaseline("input", "MB", "ms", "MB/s", "times `wc -l`", "peak MB")
	for _, l := range layouts() {
		var block strings.Builder
		for i := range distinct { // before the test below, so that -inputs does not change the random records
			block.WriteString(l.record(i))
		}
		if !wanted.MatchString(l.name) {
			continue
		}
		boards := distinct * max(1, int(math.Round(*scale*float64(l.boards)/distinct)))
		parts := l.parts(block.String(), boards)
		path := b.write("input", len(parts), func(i int) string { return parts[i] })
		commands := b.readers(l, boards, path)
		printFileRow(fmt.Sprintf("%gM %s", float64(boards)/1e6, l.name), parts, race(*runs, commands...), commands[0].peakMegabytes(nil))

		if l.piped {
			parts, commands = l.parts(block.String(), 10*boards), b.readers(l, 10*boards, "-")
			var times []float64
			for _, c := range commands {
				times = append(times, c.run(joined(parts), nil).Seconds())
			}
			printFileRow("ten times that, from a pipe", parts, times, commands[0].peakMegabytes(joined(parts)))
		}
	}
}

// readers returns the commands to compare on a file: ours, `wc -l`, and the baseline if there is one.
func (b *bench) readers(l layout, boards int, path string) []command {
	ours := command{args: slices.Concat([]string{b.sudoku, "check", path}, l.flags), says: grouped(boards) + " boards"}
	return b.withBaseline(ours, command{args: []string{"wc", "-l", path}})
}

// printFileRow takes the seconds in the order of readers.
func printFileRow(name string, parts []string, seconds []float64, peak float64) {
	var size float64
	for _, part := range parts {
		size += float64(len(part)) / 1e6
	}
	ours, wc := seconds[0], seconds[1]
	fmt.Printf("| %s | %.0f | %.0f | %.0f | %.2f | %.0f |%s\n", name, size, ours*1e3, size/ours, ours/wc, peak, baselineCell(seconds))
}

// grouped writes a count as the summary does.
func grouped(count int) string {
	if count < 1000 {
		return strconv.Itoa(count)
	}
	return fmt.Sprintf("%s,%03d", grouped(count/1000), count%1000)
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
	ours := command{args: []string{b.sudoku, "check", "examples/puzzle.txt"}, says: "1 valid"}
	times := race(20**runs, b.withBaseline(ours, command{args: []string{empty}})...)
	headerWithBaseline("one small file, ms", "empty Go program, ms", "times")
	fmt.Printf("| %.1f | %.1f | %.1f |%s\n", times[0]*1e3, times[1]*1e3, times[0]/times[1], baselineCell(times))
}
