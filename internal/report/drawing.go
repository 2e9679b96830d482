package report

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
)

const indent = "    "

// drawing draws boards with some cells in brackets, which show without colour too.
type drawing struct {
	symbol  judge.Symbol
	marked  []int
	colour  bool
	noBoxes bool
}

// append draws the boards side by side if they fit a terminal, and else one under another.
func (d drawing) append(text []byte, boards []grid.Board) []byte {
	if len(boards) > 1 && boards[0].Shape().Size() > 9 {
		return d.append(append(d.append(text, boards[:1]), '\n'), boards[1:])
	}
	lines := d.lines(boards[0])
	for _, other := range boards[1:] {
		for i, line := range d.lines(other) {
			lines[i] += indent + line
		}
	}
	for _, line := range lines {
		text = append(text, indent+strings.TrimRight(line, " ")+"\n"...)
	}
	return text
}

func (d drawing) lines(board grid.Board) (lines []string) {
	shape := board.Shape()
	size, width := shape.Size(), utf8.RuneCountInString(d.symbol(shape.Size()))
	for row := range size {
		if row > 0 && !d.noBoxes && row%shape.BoxHeight() == 0 {
			rule := strings.Repeat("─", (width+2)*shape.BoxWidth())
			lines = append(lines, strings.Repeat(rule+"┼", shape.BoxHeight()-1)+rule)
		}
		line := ""
		for column := range size {
			if column > 0 && !d.noBoxes && column%shape.BoxWidth() == 0 {
				line += "│"
			}
			line += d.cell(board, row*size+column, width)
		}
		lines = append(lines, line)
	}
	return lines
}

func (d drawing) cell(board grid.Board, cell, width int) string {
	symbol := "."
	if digit := board.At(cell); digit != 0 {
		symbol = d.symbol(digit)
	}
	symbol = strings.Repeat(" ", width-utf8.RuneCountInString(symbol)) + symbol
	switch {
	case !slices.Contains(d.marked, cell):
		return " " + symbol + " "
	case d.colour:
		return "\x1b[1;31m[" + symbol + "]\x1b[0m"
	}
	return "[" + symbol + "]"
}
