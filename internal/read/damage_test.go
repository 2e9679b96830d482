package read_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
)

var emptyField = regexp.MustCompile(`(?m)""|''|(^|[,;\t&[{]) *[,;\t&]|, *([]}]|\z)|[ ,[{]\.0[],}]|^[^[{ ]*[,;\t]$|& +\\`)

// aroundDamage returns the part of damaged that differs from text.
func aroundDamage(text, damaged string) string {
	at := 0
	for at < min(len(text), len(damaged)) && text[at] == damaged[at] {
		at++
	}
	return damaged[max(at-120, 0):at] + "▶" + damaged[at:min(at+120, len(damaged))]
}

func TestDamageIsFoundOrChangesNoBoard(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		boards := randomBoards(random, oracle.Classic, pick(random, 1, 3, 20))
		text := randomStyle(random, oracle.Classic).write(boards)
		damaged := damage(random, text)
		if emptyField.MatchString(strings.ReplaceAll(damaged, "\x00", "")) {
			return nil // a digit that is lost from its field leaves a fair blank, and a control character is white space
		}
		out := readText(damaged, read.Options{})
		if out.isNoticed() {
			return nil
		}
		for _, r := range out.Records {
			if !slices.Contains(boards, r.Puzzle.Board.String()) {
				return fmt.Errorf("line %d was misread as %v in\n%s", r.Puzzle.Line, r.Puzzle.Board, aroundDamage(text, damaged))
			}
		}
		// A board that went whole, with its line or with the end, leaves no trace.
		if lost := len(boards) - len(out.Records); lost > 0 && len(text)-len(damaged) < 60*lost {
			return fmt.Errorf("%d boards vanished from\n%s", lost, aroundDamage(text, damaged))
		}
		return nil
	})
}

func TestAPlantedFaultNeverPasses(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		boards := randomBoards(random, oracle.Classic, pick(random, 2, 5, 24))
		s, at := randomStyle(random, oracle.Classic), random.IntN(len(boards))
		clashing := "77" + boards[at][2:]
		fault := pick(random, clashing, boards[at][:72], boards[at][:45], boards[at][:36]+"P"+boards[at][37:])
		written := s.board(at+1, fault)
		if random.IntN(3) == 0 {
			written = "\n\n" + randomStyle(random, oracle.Classic).write([]string{clashing}) + "\n\n"
		}
		good := s.board
		s.board = func(number int, board string) string {
			if number == at+1 {
				return written
			}
			return good(number, board)
		}
		if !readText(s.write(boards), read.Options{}).isNoticed() {
			return fmt.Errorf("all passes, with this as number %d in the style %s:\n%s", at+1, s.name, written)
		}
		return nil
	})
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

func TestAShortGridFailsAndLeavesItsNeighboursWhole(t *testing.T) {
	good := joinEvery(9, strings.Split(puzzle, ""), "")
	framed := func(rows []string) string { return inFrame(rows, 3, 3, "+") }
	bandsApart := func(between string) func([]string) string {
		return func(rows []string) string { return strings.Join(joinEvery(3, rows, "\n"), between) + "\n" }
	}
	for name, style := range map[string]struct {
		write func([]string) string
		// With fewer rows, nothing shows whether the blank line after them ends a band or the grid.
		fewestRows int
	}{
		"plain rows":           {bandsApart("\n"), 3},
		"frames":               {framed, 3},
		"rules between bands":  {bandsApart("\n---------\n"), 4},
		"spaces between bands": {bandsApart("\n\n"), 7},
	} {
		for height := 3; height < 9; height++ {
			for position := range 4 {
				texts, want := slices.Repeat([]string{style.write(good)}, 4), slices.Repeat([]string{puzzle}, 4)
				texts[position], want[position] = style.write(good[:height]), ""
				text := strings.Join(texts, "\n")
				if height >= style.fewestRows {
					wantBoards(t, name, text, want...)
				} else if out := readText(text, read.Options{}); !slices.ContainsFunc(out.Records, fails) {
					t.Errorf("%s: got %q from\n%s", name, out, text)
				}
			}
		}
	}
	lowDigits := slices.Concat([]string{".42.....6", "...1.45.7", "..3......", "...413.59"}, good[4:8])
	wantBoards(t, "a corner like a 4x4 board", framed(lowDigits)+"\n"+framed(good), "", puzzle)
}

func TestABoardThatLostItsOpeningLineIsNoticed(t *testing.T) {
	lines := joinEvery(9, spell(puzzle, "0", true), ", ")
	whole, cut := "[["+strings.Join(lines, "],\n[")+"]]", "["+strings.Join(lines[1:], "],\n[")+"]]"
	for _, form := range []string{"[%s]\n", "boards = [%s]\n", `{"boards": [%s]}`} {
		for position := range 4 {
			items := slices.Repeat([]string{whole}, 4)
			items[position] = cut
			if out := readText(fmt.Sprintf(form, strings.Join(items, ",\n")), read.Options{}); !out.isNoticed() {
				t.Errorf("%q, board %d: got %q", form, position+1, out)
			}
		}
	}
}

func TestADamagedBoardsProblemPointsAtTheDamage(t *testing.T) {
	for _, c := range []struct {
		name, text string
		line       int
		says       string
	}{
		{"a short line", "Try\n" + puzzle[1:], 2, "80"},
		{"a short row", strings.Replace(rowsOf(puzzle, "%s|%s|%s"), "|..3", "|.3", 1), 4, "row 4 has 8"},
		{"a long row in an array", "x = " + strings.Replace(spellings.Replace("[$A]"), "7,9]", "7,9,0]", 1), 9, "row 9 has 10"},
		{"a lost row", rowsOf(puzzle[9:], "%s%s%s"), 1, "8 rows"},
		{"one x among dots", rowsOf(puzzle[:20]+"x"+puzzle[21:], "%s %s %s"), 3, `"x"`},
	} {
		out := readText(c.text, read.Options{})
		if err := out.wantOnly(""); err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if p := out.Records[0].Puzzle.Problem; p.Line != c.line || !strings.Contains(p.Message, c.says) {
			t.Errorf("%s: got %q, want %q on line %d", c.name, p, c.says, c.line)
		}
	}
}
