package read

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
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

func spread(row, between string) string { return strings.Join(strings.Split(row, ""), between) }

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
		records, err := readText(strings.ReplaceAll(text, "\n", lineEnd), Options{})
		var got []string
		for _, r := range records {
			board := ""
			if r.Puzzle.Problem == nil {
				board = r.Puzzle.Board.Cells()
			}
			got = append(got, board)
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v; want %q from\n%s", name, got, err, want, text)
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

func TestDamageAtEveryPosition(t *testing.T) {
	four, six, nine, sixteen := patterned(2, 2), patterned(2, 3), patterned(3, 3), patterned(4, 4)
	line := func(before, after string) func([]string) string {
		return func(rows []string) string { return before + strings.Join(rows, "") + after + "\n" }
	}
	slashes := func(rows []string) string { return strings.Join(rows, "/") + "\n" }
	spaced := func(rows []string) string {
		return "Puzzle\n" + eachRow(rows, func(row string) string { return spread(row, " ") })
	}
	markdown := func(rows []string) string {
		size := len(rows[0])
		header := "Puzzle\n" + strings.Repeat("|   ", size) + "|\n" + strings.Repeat("|---", size) + "|\n"
		return header + eachRow(rows, func(row string) string { return "| " + spread(strings.ReplaceAll(row, ".", " "), " | ") + " |" })
	}
	secondRow := func(rows []string, row string) []string { return slices.Replace(slices.Clone(rows), 1, 2, row) }
	for _, c := range []struct {
		name      string
		write     func([]string) string
		good, bad []string
	}{
		{"a 6x6 line without a row", line("", ""), six, six[1:]},
		{"a mark in a 4x4 line", line("", ""), four, secondRow(four, "%"+four[1][1:])},
		{"a mark in a 4x4 in prose", line("Try ", " today"), four, secondRow(four, "%"+four[1][1:])},
		{"a short 4x4 in prose", line("Try ", " today"), four, secondRow(four, four[1][1:])},
		{"a short 4x4 after a hash", line("00015097c6c3 ", "  7.2"), four, secondRow(four, four[1][1:])},
		{"a short 16x16 after a hash", line("00015097c6c3 ", "  7.2"), sixteen, sixteen[1:]},
		{"a short row between slashes", slashes, nine, secondRow(nine, nine[1][1:])},
		{"a long row between slashes", slashes, six, secondRow(six, six[1]+"3")},
		{"half a 4x4 grid", spaced, four, four[:2]},
		{"half a 6x6 grid", spaced, six, six[:3]},
		{"a 4x4 table with five rows", markdown, four, append(four[:4:4], four[0])},
	} {
		for position := range 3 {
			texts, want := slices.Repeat([]string{c.write(c.good)}, 3), slices.Repeat([]string{strings.Join(c.good, "")}, 3)
			texts[position], want[position] = c.write(c.bad), ""
			wantBoards(t, c.name, strings.Join(texts, ""), want...)
		}
	}
}

func TestNeighboursOfBoards(t *testing.T) {
	four := strings.Join(patterned(2, 2), "")
	zeros := strings.ReplaceAll(puzzle, ".", "0")
	wantBoards(t, "4x4 lines with hashes", strings.Repeat("00015097c6c3 "+four+"  7.2\n", 3), four, four, four)
	wantBoards(t, "a comment's mark in a cell's place", "%"+spread(zeros, ",")[1:]+"\n", "")
	plain := rows("%s%s%s")
	for name, text := range map[string]string{
		"spaces as blanks":             strings.ReplaceAll(plain, ".", " "),
		"spaces as blanks, set apart":  strings.ReplaceAll(eachRow(strings.Fields(plain), func(row string) string { return spread(row, " ") }), ".", " "),
		"squares as blanks":            strings.ReplaceAll(plain, ".", "□"),
		"squares as blanks on a line":  strings.ReplaceAll(puzzle, ".", "□"),
		"a grid where a note would be": eachRow(strings.Fields(plain), func(row string) string { return row + "  ->  " + row }),
	} {
		wantBoards(t, name, puzzle+"\n\n"+text, puzzle, "")
	}
	wantBoards(t, "a grid in a block of code", "func f() {\nGrid 01\n"+plain+"}\n", puzzle)
	wantBoards(t, "a call under a grid", plain+"check(listOf(1, 2, 3, 4, 5, 6, 7, 8, 9))\n", puzzle)
	wantBoards(t, "a call above a list", "f(1, 2, 3, 4, 5, 6, 7, 8, 9)\n["+spread(zeros, ", ")+"]\n", puzzle)
	wantBoards(t, "a full stop after a full grid", strings.Join(joinEvery(9, strings.Split(solution, ""), ""), "\n")+".\n", solution)
	wantBoards(t, "a long table of numbers", strings.Repeat("1,20,3,40,5,60,7,80,9,1\n", 500)+"\n"+plain, puzzle)
	wantBoards(t, "escaped line ends", `x = "`+strings.ReplaceAll(plain, "\n", `\n`)+`"`, puzzle)
	wantBoards(t, "tags for line ends", strings.ReplaceAll(plain, "\n", "<br>"), puzzle)
	wantBoards(t, "a table of numbers", strings.Repeat("12   7\n35  49\n", 5)+"\n"+puzzle, puzzle)
	wantBoards(t, "an ID and prices", "Order 100200300400 of\n1.20\n3.40\n\n"+puzzle+"\n", puzzle)
	wantBoards(t, "a long column of numbers", strings.Repeat("1\n", 1000)+"\n"+rows("%s%s%s"), puzzle)
}

func TestAShortGridLeavesItsNeighboursWhole(t *testing.T) {
	good := joinEvery(9, strings.Split(puzzle, ""), "")
	framed := func(rows []string) string { return inFrame(rows, 3, 3, "+") }
	bandsApart := func(between string) func([]string) string {
		return func(rows []string) string { return strings.Join(joinEvery(3, rows, "\n"), between) + "\n" }
	}
	for name, style := range map[string]struct {
		write   func([]string) string
		between string
	}{
		"frames":               {framed, "\n"},
		"frames that touch":    {framed, ""},
		"rules between bands":  {bandsApart("\n---------\n"), "\n"},
		"spaces between bands": {bandsApart("\n\n"), "\n\n"},
		"a rule under each row": {func(rows []string) string {
			return eachRow(rows, func(row string) string { return "|" + spread(row, "|") + "|\n" + strings.Repeat("+-", 9) + "+" })
		}, "\n"},
	} {
		for height := 1; height < 9; height++ {
			for position := range 4 {
				texts, want := slices.Repeat([]string{style.write(good)}, 4), slices.Repeat([]string{puzzle}, 4)
				texts[position], want[position] = style.write(good[:height]), ""
				if height < 3 { // less than a quarter of a board is prose
					want = slices.Delete(want, position, position+1)
				}
				wantBoards(t, name, strings.Join(texts, style.between), want...)
			}
		}
	}
	lowDigits := slices.Concat([]string{".42.....6", "...1.45.7", "..3......", "...413.59"}, good[4:8])
	wantBoards(t, "a corner like a 4x4 board", framed(lowDigits)+"\n"+framed(good), "", puzzle)
}

func TestAPuzzleWithItsOwnBlanksIsNoMapOfRegions(t *testing.T) {
	const nineSevens = "O19O5O7O6OOO7OOOO4OO79O4O5OOOOO8OO73O8OO73OOOO7OOOO68O7OOOOOOOOOOOOOOO478631475OO"
	array := `board = [["` + strings.Join(joinEvery(9, strings.Split(nineSevens, ""), `", "`), `"], ["`) + `"]]`
	wantBoards(t, "O as blanks", puzzle+"\n"+array+"\n", puzzle, "")
}

func TestTheRestOfABrokenListIsNoPair(t *testing.T) {
	item := `"` + puzzle + `"`
	records, err := readText("["+item+","+item+",\n"+inFrame(patterned(3, 3), 3, 3, "+")+","+item+","+item+"]\n", Options{})
	if err != nil || len(records) < 4 {
		t.Fatalf("got %d records, %v", len(records), err)
	}
	for _, r := range records[len(records)-2:] {
		if r.Answer != nil || r.Puzzle.Board.Cells() != puzzle {
			t.Errorf("got %s, want the puzzle alone", describe(r))
		}
	}
}

func TestAFirstRowThatCountsIsNoLabel(t *testing.T) {
	const counting = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
	ruled := func(board string) string {
		return strings.Join(joinEvery(3, joinEvery(9, strings.Split(board, ""), " "), "\n"), "\n-----------------\n") + "\n\n"
	}
	wantBoards(t, "rules between bands", ruled(counting)+ruled(puzzle)+ruled(counting)+ruled(counting), counting, puzzle, counting, counting)
	wantBoards(t, "spaces between bands", strings.Repeat("1 2  3 4\n0 4  0 2\n\n2 3  0 0\n0 1  2 0\n\n", 2), "1234.4.223...12.", "1234.4.223...12.")
}

func TestABoardThatLostItsOpeningLineFails(t *testing.T) {
	lines := joinEvery(9, spell(puzzle, "0", true), ", ")
	whole, cut := "[["+strings.Join(lines, "],\n[")+"]]", "["+strings.Join(lines[1:], "],\n[")+"]]"
	for _, form := range []string{"[%s]\n", "boards = [%s]\n", `{"boards": [%s]}`} {
		for position := range 4 {
			items := slices.Repeat([]string{whole}, 4)
			items[position] = cut
			records, err := readText(fmt.Sprintf(form, strings.Join(items, ",\n")), Options{})
			if err == nil && !slices.ContainsFunc(records, fails) {
				t.Errorf("%q, board %d: all %d records pass", form, position+1, len(records))
			}
		}
	}
}

func TestAGridInATablesCommentsIsNamed(t *testing.T) {
	for _, mark := range []string{"# ", "// "} {
		for _, before := range []int{1, 300} {
			row := "1," + puzzle + "\n"
			out := readAll("id,puzzle\n"+strings.Repeat(row, before)+prefixed(mark, rows("%s %s %s"))+row, named("a.csv"))
			if out.err != nil || len(out.records) != before+1 || !slices.Contains(out.NotChecked, record.Note{Kind: record.Commented}) {
				t.Errorf("%q after %d rows: got %d records, %v, %v", mark, before, len(out.records), out.NotChecked, out.err)
			}
		}
	}
}
