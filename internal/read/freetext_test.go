package read_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read"
)

// patterned returns a valid puzzle with the given boxes, as rows of symbols and dots.
func patterned(height, width int) (rows []string) {
	size := height * width
	for r := range size {
		row := []byte(strings.Repeat(".", size))
		for c := range size {
			if (r+2*c)%5 < 2 || r == c {
				row[c] = grid.Symbols[1+(width*(r%height)+r/height+c)%size]
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

// eachRow writes a line for each row.
func eachRow(rows []string, write func(row string) string) (text string) {
	for _, row := range rows {
		text += write(row) + "\n"
	}
	return text
}

// inFrame draws bars between the boxes, and rules with the given corner between the bands.
func inFrame(rows []string, height, width int, corner string) (text string) {
	rule := strings.Repeat(corner+strings.Repeat("-", 2*width+1), height) + corner + "\n"
	for band := range slices.Chunk(rows, height) {
		text += rule + eachRow(band, func(row string) (line string) {
			for box := range slices.Chunk([]byte(row), width) {
				line += "| " + spread(string(box), " ") + " "
			}
			return line + "|"
		})
	}
	return text + rule
}

func prefixed(prefix, text string) string {
	return eachRow(strings.Split(strings.TrimSuffix(text, "\n"), "\n"), func(line string) string { return prefix + line })
}

// wantBoards checks the records of a text, with either line end. "" stands for a malformed one.
func wantBoards(t *testing.T, name, text string, want ...string) {
	t.Helper()
	for _, lineEnd := range []string{"\n", "\r\n"} {
		if err := readText(strings.ReplaceAll(text, "\n", lineEnd), read.Options{}).wantOnly(want...); err != nil {
			t.Errorf("%s: %v", name, showing(text, err))
			return
		}
	}
}

func TestGridsOfEverySize(t *testing.T) {
	for _, box := range [][2]int{{2, 2}, {2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}, {5, 5}} {
		height, width := box[0], box[1]
		rows := patterned(height, width)
		board := strings.Join(rows, "")
		spaced := eachRow(rows, func(row string) string { return spread(row, " ") })
		for name, text := range map[string]string{
			"a frame":               inFrame(rows, height, width, "+"),
			"stars as corners":      inFrame(rows, height, width, "*"),
			"dots as corners":       inFrame(rows, height, width, "."),
			"spaces as blanks":      strings.ReplaceAll(inFrame(rows, height, width, "+"), ".", " "),
			"a block comment":       prefixed(" * ", inFrame(rows, height, width, "+")),
			"a quote":               prefixed("> ", inFrame(rows, height, width, "+")),
			"a list":                prefixed("- ", strings.Join(rows, "\n")),
			"a quote of a quote":    prefixed("> > ", spaced),
			"stars as blanks":       strings.ReplaceAll(spaced, ".", "*"),
			"rows on one line":      strings.Join(rows, "/") + "\n",
			"a string of many rows": `rows = """` + strings.Join(rows, "\n") + `"""` + "\n",
			"bold cells": eachRow(rows, func(row string) string {
				return strings.ReplaceAll("| **"+spread(row, "** | **")+"** |", "**.**", " ")
			}),
		} {
			wantBoards(t, name, text+"\nAnother\n"+text, board, board)
		}
	}
	rows := patterned(3, 4)
	sparse := slices.Replace(patterned(4, 4), 1, 2, "....A..........1")
	wantBoards(t, "two clues between bars", strings.ReplaceAll(inFrame(sparse, 4, 4, "+"), ".", " "), strings.Join(sparse, ""))
	wantBoards(t, "an empty row under an empty header", "| | | | |\n|-|-|-|-|\n| | | | |\n|3|4| | |\n| |1|4| |\n|4| | |1|\n", "....34...14.4..1")
	wantBoards(t, "x among capitals", strings.ReplaceAll(strings.Join(rows, "\n"), ".", "x"), strings.Join(rows, ""))
}

func TestLayoutsOfFreeText(t *testing.T) {
	plain, zeros := rowsOf(puzzle, "%s%s%s"), strings.ReplaceAll(puzzle, ".", "0")
	numbered := func(label string) (text string) {
		for i, row := range strings.Fields(rowsOf(conflict, "%s%s%s")) {
			text += fmt.Sprintf(label, i+1) + spread(row, " ") + "\n"
		}
		return text
	}
	checkReadings(t, read.Options{}, []reading{
		{"a row of dots between bars", rowsOf("........."+puzzle[9:], "%s|%s|%s"), "1 ........." + puzzle[9:]},
		{"exclamation marks as bars", strings.Replace(rowsOf(puzzle, "%s!%s!%s"), "\n8..", "\n---!---!---\n8..", 1), "1 P"},
		{"numbered rows", numbered("%d. "), "1 conflict"},
		{"rows after their bare numbers", numbered("%d | "), "1 conflict"},
		{"labelled rows", numbered("Row %d: "), "1 conflict"},
		{"a YAML list", "grid:\n" + rowsOf(puzzle, `  - "%s%s%s"`), "2 P"},
		{"a wrapped line", "$H\n$T\n", "1 P"},
		{"escaped line ends", `x = "` + strings.ReplaceAll(plain, "\n", `\n`) + `"`, "1 P"},
		{"tags for line ends", strings.ReplaceAll(plain, "\n", "<br>"), "1 P"},
		{"floats", "x = [[1.0, 0.0, 0.0, 4.0],\n[3.0, 4.0, 1.0, 0.0],\n[0.0, 0.0, 4.0, 0.0],\n[0.0, 1.0, 0.0, 3.0]]", "1 small"},
		{"empty strings", `x = [["1","","","4"],["3","4","1",""],["","","4",""],["","1","","3"]]`, "1 small"},
		{"a full stop after a full grid", strings.TrimSpace(rowsOf(solution, "%s%s%s")) + ".\n", "1 S"},
		{"a fenced table", "```csv\nsep=;\n1;$P\n2;$P\n```\n", "3 P, 4 P"},
		{"a short rule under a Markdown header", "| n | puzzle |\n|-|:-|\n| 1 | $P |\n", "3 P"},
		{"a line and its grid", "$P\n\n" + plain, "1 P, 3 P"},
		{"a grid under a sad face", "I am stuck :(\n" + plain, "2 P"},
		{"a grid in a block of code", "func f() {\nGrid 01\n" + plain + "}\n", "3 P"},
		{"a call under a grid", plain + "check(listOf(1, 2, 3, 4, 5, 6, 7, 8, 9))\n", "1 P"},
		{"a call above a list", "f(1, 2, 3, 4, 5, 6, 7, 8, 9)\n[" + spread(zeros, ", ") + "]\n", "2 P"},
		{"a 4x4 board after a hash", "00015097c6c3 " + small + "  7.2\n", "1 small"},
		{"an ID and prices", "Order 100200300400 of\n1.20\n3.40\n\n$P\n", "5 P"},
		{"a long table of numbers", strings.Repeat("1,20,3,40,5,60,7,80,9,1\n", 500) + "\n" + plain, "502 P"},
		{"a board after many lines", strings.Repeat("word\n", 30000) + "$P", "30001 P"},
		{"prose", strings.Repeat("some words 12, and (more) of them; here\n", 50), "no board"},
	})
	checkReadings(t, read.Options{Symbols: "wxyz"}, []reading{{"symbols", "w..zyzw...z..w.y", "1 small"}})
}

func TestAFirstRowThatCountsIsNoLabel(t *testing.T) {
	const counting = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
	ruled := func(board string) string {
		return strings.Join(joinEvery(3, joinEvery(9, strings.Split(board, ""), " "), "\n"), "\n-----------------\n") + "\n\n"
	}
	wantBoards(t, "rules between bands", ruled(counting)+ruled(puzzle)+ruled(counting)+ruled(counting), counting, puzzle, counting, counting)
	wantBoards(t, "spaces between bands", strings.Repeat("1 2  3 4\n0 4  0 2\n\n2 3  0 0\n0 1  2 0\n\n", 2), "1234.4.223...12.", "1234.4.223...12.")
}

// These may be read, named or failed, but a conflict in them must not pass.
func TestRareLayoutsAreNeverPassedInSilence(t *testing.T) {
	plain := rowsOf(conflict, "%s%s%s")
	rows := strings.Fields(plain)
	for name, text := range map[string]string{
		"spaces as blanks":            strings.ReplaceAll(rowsOf(conflict[:27]+solution[27:], "%s%s%s"), ".", " "),
		"spaces as blanks, set apart": strings.ReplaceAll(eachRow(strings.Fields(rowsOf(conflict[:27]+solution[27:], "%s%s%s")), func(row string) string { return spread(row, " ") }), ".", " "),
		"squares as blanks":           strings.ReplaceAll(plain, ".", "□"),
		"squares as blanks on a line": strings.ReplaceAll(conflict, ".", "□"),
		"O as blanks":                 strings.ReplaceAll(conflict, ".", "O"),
		"spaces between bars":         strings.ReplaceAll(rowsOf(conflict, "|%s|%s|%s|"), ".", " "),
		"rows that all count":         strings.Repeat("1 2 3 4 5 6 7 8 9\n", 9),
		"a cell to a line":            spread(strings.ReplaceAll(conflict, ".", "0"), "\n"),
		"holes as blanks":             "x = [[" + strings.Join(joinEvery(9, spell(conflict, "", false), ","), ",],[") + ",]]",
		"grids side by side":          eachRow(rows, func(row string) string { return spread(row, " ") + "    " + spread(row, " ") }),
		"a grid beside a sound one":   eachRow(rows, func(row string) string { return strings.Replace(row, "55", "53", 1) + "  ->  " + row }),
		"pencil marks on a line":      strings.Repeat("12.4.6.89", 81),
		"a board as a key":            "x = {'" + conflict + "': 1}",
		"deep brackets":               strings.Repeat("[", 65) + `"` + conflict + `"` + strings.Repeat("]", 65),
	} {
		for place, around := range map[string]string{"alone": "%s", "among boards": "$P\n\n%s\n\n$P\n", "in prose": "$P\nSee\n%s\n" + prose} {
			if out := readText(spellings.Replace(fmt.Sprintf(around, text)), read.Options{}); !out.isNoticed() {
				t.Errorf("%s, %s: got %q", name, place, out)
			}
		}
	}
}

func TestRowsAmongBulletsAndShortComments(t *testing.T) {
	rows := patterned(3, 3)
	rows[0], rows[4] = ".........", "........."
	board := strings.Join(rows, "")
	wantBoards(t, "bullets before empty rows", "Known:\n"+prefixed("  - ", strings.Join(rows, "\n")), board)
	inCode := eachRow(rows, func(row string) string {
		return "{" + strings.ReplaceAll(spread(row, ", "), ".", "null /* 4 */") + "},"
	})
	wantBoards(t, "a comment beside each blank", "var puzzle = new int?[][] {\n"+inCode+"};\n", board)
}
