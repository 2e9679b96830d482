//go:build linux

package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

// distinct is how many boards an input has before it repeats them.
const distinct = 5000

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

// disguises makes an input of random disguises of some boards, which it takes in turn.
func (b *bench) disguises(name string, boards []string, count int) string {
	random := oracle.Seeded(2)
	return b.write(name, count, func(i int) string { return oracle.Classic.Disguise(random, boards[i%len(boards)]) + "\n" })
}

// puzzlesOf returns a file's lines, without blank ones and comments.
func puzzlesOf(path string) (lines []string) {
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// sets returns the files of classic puzzles that were given, or else makes one.
func (b *bench) sets() []string {
	if flag.NArg() > 0 {
		return flag.Args()
	}
	random := oracle.Seeded(3)
	return []string{b.write("random minimal puzzles", 2000, func(int) string {
		board := must(sudoku.Parse(oracle.Classic.FullGrid(random)))
		for _, cell := range random.Perm(81) {
			if fewer, count := without(board, cell, 2); count == 1 {
				board = fewer
			}
		}
		return board.String() + "\n"
	})}
}

// without blanks a cell, and counts the solutions up to a limit.
func without(board sudoku.Board, cell, limit int) (sudoku.Board, int) {
	board = must(board.With(cell/9, cell%9, 0))
	return board, must(board.Count(context.Background(), limit))
}

// thin leaves a full grid 22 to 32 clues.
func thin(random *rand.Rand, grid string) string {
	return oracle.Thin(random, grid, 22+random.IntN(11))
}

// sample is what one record is made from.
type sample struct {
	*rand.Rand
	index            int
	puzzle, solution string
}

func (s sample) field(name string) string {
	switch name {
	case "puzzle":
		return s.puzzle
	case "solution":
		return s.solution
	case "seldomMistyped":
		board := s.puzzle
		for s.index%100 == 0 && oracle.Classic.Valid(board) {
			board = oracle.Classic.Mistype(s.Rand, s.puzzle)
		}
		return board
	case "large":
		return oracle.Rules{Height: 4, Width: 4}.Puzzle(s.Rand, 90+s.IntN(40))
	case "grid":
		return asRows(s.puzzle, "", "\n")
	case "spaced":
		return spaced(s.puzzle)
	case "csvGrid":
		return strings.ReplaceAll(asRows(s.puzzle, ",", "\n"), ".", "")
	case "array":
		return asArray(s.puzzle)
	case "markdown":
		bar := strings.Repeat(" ", 1+s.IntN(3)) + "| "
		return "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n| " + asRows(s.puzzle, bar, " |\n| ") + " |\n" + strings.Repeat("\n", 1+s.IntN(2))
	case "uint8":
		return asIntegers(s.puzzle, 1)
	case "int64":
		return asIntegers(s.puzzle, 8)
	case "index":
		return strconv.Itoa(s.index)
	case "id":
		return strconv.Itoa(37 * s.index)
	case "level":
		return strconv.Itoa(s.IntN(200))
	case "hash":
		return fmt.Sprintf("%012x", s.Int64N(1<<48))
	case "rating":
		return fmt.Sprintf("%.1f", 1+10*s.Float64())
	case "spaces":
		return strings.Repeat(" ", s.IntN(3))
	case "words":
		return prose(s.Rand, 4)
	case "prose":
		return prose(s.Rand, 8)
	}
	panic("a sample has no field " + name)
}

// asRows writes a 9x9 board with one text between the cells of a row, and another between the rows.
func asRows(board, betweenCells, betweenRows string) string {
	var rows []string
	for row := range 9 {
		rows = append(rows, strings.Join(strings.Split(board[9*row:][:9], ""), betweenCells))
	}
	return strings.Join(rows, betweenRows)
}

func asArray(board string) string {
	return "[[" + asRows(strings.ReplaceAll(board, ".", "0"), ",", "],[") + "]]"
}

// npyHeader starts an array of a million boards, in version 1.0 of the format. The cells start at byte 128, as numpy has them.
func npyHeader(dtype string) string {
	return fmt.Sprintf("\x93NUMPY\x01\x00%c\x00%-117s\n", 118, "{'descr': '"+dtype+"', 'fortran_order': False, 'shape': (1000000, 9, 9), }")
}

// asIntegers writes each cell as a little-endian integer of some bytes.
func asIntegers(board string, width int) string {
	cells := make([]byte, len(board)*width)
	for i, cell := range board {
		cells[i*width] = byte(strings.IndexRune(oracle.Symbols, cell))
	}
	return string(cells)
}

var vocabulary = strings.Fields("the row column box still lacks allows so could be a hard puzzle from Tuesday, (again) try: it. 3 7 9 12 r4c7")

// prose returns from one to so many words.
func prose(random *rand.Rand, most int) string {
	words := make([]string, 1+random.IntN(most))
	for i := range words {
		words[i] = vocabulary[random.IntN(len(vocabulary))]
	}
	return strings.Join(words, " ")
}

// grouped writes a count as the summary does.
var grouped = message.NewPrinter(language.English).Sprint
