package read

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
)

const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// rows writes each row of the puzzle, given as three boxes, in a format.
func rows(format string) (text string) {
	for row := range slices.Chunk([]byte(puzzle), 9) {
		text += fmt.Sprintf(format, row[:3], row[3:6], row[6:]) + "\n"
	}
	return text
}

func TestReadings(t *testing.T) {
	plain, zeros := rows("%s%s%s"), strings.ReplaceAll(puzzle, ".", "0")
	tall, twice := patterned(3, 2), func(row string) string { return spread(row, " ") + "    " + spread(row, " ") }
	for _, c := range []struct {
		name, text string
		options    Options
		want       string // a record's line, then P for the puzzle or else its board or problem, then S for the solution
	}{
		{"spaces between bars", strings.ReplaceAll(rows("|%s|%s|%s|"), ".", " "), Options{}, "1 P"},
		{"a short row between bars", strings.Replace(rows("%s|%s|%s"), "|.79", "|.7", 1), Options{}, "1 9:1 row 9 has 8 cells"},
		{"a short row without blanks", strings.Replace(rows("%s|%s|%s"), "...|.8.|.79", "345|286|17", 1), Options{}, "1 9:11 a cell is missing here"},
		{"a line and its grid", puzzle + "\n\n" + plain, Options{}, "1 P|3 P"},
		{"a row of dots between bars", strings.Replace(rows("%s|%s|%s"), "53.|.7.|...", "...|...|...", 1), Options{}, "1 ........." + puzzle[9:]},
		{"exclamation marks as bars", strings.Replace(rows("%s!%s!%s"), "\n8..", "\n---!---!---\n8..", 1), Options{}, "1 P"},
		{"a YAML list", "grid:\n" + rows(`  - "%s%s%s"`), Options{}, "2 P"},
		{"slashes between rows", strings.ReplaceAll(strings.TrimSpace(plain), "\n", "/"), Options{}, "1 P"},
		{"a framed 4x4", "| 1 . | . 4 |\n| . 4 | 1 . |\n+-----+-----+\n| . . | 4 . |\n| 4 . | . 1 |\n", Options{}, "1 1..4.41...4.4..1"},
		{"a hole in an array", "[[1,0,0,4],\n[0,,1,0],\n[0,0,4,0],\n[4,0,0,1]]", Options{}, "1 2:4 a cell is missing here"},
		{"a cut-off string", `[["1","","","4"],["","4","1",""],["","","4",""],["4","","","`, Options{}, "1 1:61 the brackets of this board do not close"},
		{"floats", "[[0.0, 4.0, 0.0, 2.0],\n[2.0, 0.0, 0.0, 3.0],\n[1.0, 0.0, 0.0, 4.0],\n[4.0, 2.0, 3.0, 1.0]]", Options{}, "1 .4.22..31..44231"},
		{"floats with as many characters as a 12x12", "[" + strings.Repeat("{{0.0,4.0,2.0,0.0},\n{2.0,1.0,0.0,4.0},\n{1.0,3.0,0.0,0.0},\n{4.0,2.0,1.0,3.0}},\n", 3) + "]", Options{}, "1 .42.21.413..4213|5 .42.21.413..4213|9 .42.21.413..4213"},
		{"one x among dots", "53x" + puzzle[3:], Options{}, `1 1:3 "x" is not a cell here`},
		{"eight rows", plain[10:] + "\n" + plain, Options{}, "1 1:1 the grid has 8 rows|10 P"},
		{"tall boxes side by side", eachRow(tall[:3], twice) + "\n" + eachRow(tall[3:], twice), Options{}, "1 1:1 each row has 12 cells; grids side by side"},
		{"a row lost between titles", "A\n" + plain + "B\n" + plain[10:] + "C\n" + plain, Options{}, "2 P|12 12:1 the grid has 8 rows|21 P"},
		{"pencil marks on a line", strings.Repeat("12.4.6.89", 81), Options{}, "1 1:1 729 characters look like pencil marks"},
		{"a spreadsheet's number", "quiz\n" + zeros + "\n5.3007E+80\n", Options{}, `2 P|3 3:1 "5.3007E+80" is what a spreadsheet`},
		{"a hash with a board's length", strings.Repeat("12345678", 8) + " " + puzzle, Options{}, "1 P"},
		{"the answer first", solution + ";" + puzzle, Options{}, "1 P S"},
		{"answers that a spreadsheet spoilt", puzzle + ",5.34679E+80\n" + puzzle + ",5.34679E+80", Options{}, "1 P ?|2 P ?"},
		{"a fenced table", "```csv\nsep=;\n1;" + puzzle + "\n2;" + puzzle + "\n```\n", Options{}, "3 P|4 P"},
		{"every line of an answers file", "# answers\n" + puzzle + "\n# sorry\n\n" + puzzle, Options{Puzzle: new(grid.Board)}, "2 P|3 3:1 |4 4:1 |5 P"},
		{"rows that all count", strings.Repeat("1 2 3 4 5 6 7 8 9\n", 18), Options{}, "1 " + strings.Repeat("123456789", 9) + "|10 " + strings.Repeat("123456789", 9)},
		{"a board after many lines", strings.Repeat("x\n", 30000) + puzzle, Options{}, "30001 P"},
		{"no answers", puzzle + "," + solution, Options{NoAnswers: true}, "1 P"},
		{"two answers", "a,b,c\n" + puzzle + "," + solution + "," + solution, Options{}, "the answer could be in"},
		{"a named answer", "a,b,c\n" + puzzle + ",," + solution, Options{AnswerColumn: "C"}, "2 P S"},
		{"a missing column", "a,b\n" + puzzle + ",1", Options{PuzzleColumn: "grid"}, `there is no column "grid"`},
		{"two layouts", puzzle + "\n\n" + strings.Replace(plain, "5", "1", 1), Options{}, "1 P|3 1" + puzzle[1:]},
		{"symbols", "w..z.zw...z.z..w", Options{Symbols: "wxyz"}, "1 1..4.41...4.4..1"},
		{"boards as keys", `{"` + puzzle + `": "` + solution + `",` + "\n" + `"1` + puzzle[1:] + `": 7}`, Options{}, "1 P S|2 1" + puzzle[1:]},
		{"prose where the first answer belongs", "I give up," + puzzle + "\n" + solution + "," + puzzle, Options{}, "1 P ?|2 P S"},
		{"an empty grid with a rule after every row", strings.Repeat("+---+---+---+---+---+---+---+---+---+\n"+strings.Repeat("|   ", 9)+"|\n", 9), Options{}, "2 " + strings.Repeat(".", 81)},
		{"a field for each cell, and no header", strings.Repeat(spread(zeros, ",")+"\n", 3), Options{}, "1 P|2 P|3 P"},
		{"lists of rows on lines", strings.Repeat("rows = ['"+strings.Join(patterned(4, 4), "', '")+"']\n", 2), Options{}, "1 " + strings.Join(patterned(4, 4), "") + "|2 " + strings.Join(patterned(4, 4), "")},
		{"scores beside a puzzle", `{"mean": 0.8267500000000001, "runs": [{"puzzle": "` + puzzle + `", "score": 0.12341234123412}]}`, Options{}, "1 P"},
		{"a short rule under a Markdown header", "| n | puzzle |\n|-|:-|\n| 1 | " + puzzle + " |\n", Options{}, "3 P"},
		{"a last comma makes no hole", "[[1,2,,],[3,4,,2],[,,4,],[4,,,]]", Options{}, "1 1:3 row 1 has 3 cells, but a 4x4 board has 4 in a row"},
		{"holes as JavaScript has them", "[[1,2,,,],[3,4,,2],[,,4,,],[4,,,,]]", Options{}, "1 12..34.2..4.4..."},
		{"a lost hole", "[[1,2,,,],[3,4,,2],[,,4,],[4,,,,]]", Options{}, "1 1:21 row 3 has 3 cells"},
		{"deep brackets", strings.Repeat("[", 65), Options{}, "nested more than 64 deep"},
		{"prose", strings.Repeat("some words 12, and (more) of them; here\n", 50), Options{}, "no board found"},
		{"a link", "https://sudokupad.app/abc", Options{}, "hold no rules that can be read"},
	} {
		records, err := readText(c.text, c.options)
		var got []string
		for _, r := range records {
			text := r.Puzzle.Board.String()
			if p := r.Puzzle.Problem; p != nil {
				text = fmt.Sprintf("%d:%d %s", p.Line, p.Column, p.Message)
			} else if r.Answer != nil && r.Answer.Problem != nil {
				text += " ?"
			} else if r.Answer != nil {
				text += " " + r.Answer.Board.String()
			}
			got = append(got, strings.NewReplacer(puzzle, "P", solution, "S").Replace(fmt.Sprint(r.Puzzle.Line, " ", text)))
		}
		matches := func(got, want string) bool {
			return got == want || strings.Contains(want, ":") && strings.HasPrefix(got, want)
		}
		if err != nil && !strings.Contains(err.Error(), c.want) || err == nil && !slices.EqualFunc(got, strings.Split(c.want, "|"), matches) {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}
