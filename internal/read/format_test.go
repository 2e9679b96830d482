package read_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// howRead returns the layouts and columns of the whole boards, and how many records are malformed.
func howRead(text string, o read.Options) string {
	out := readText(spellings.Replace(text), o)
	if out.err != nil {
		return "error"
	}
	var parts []string
	for _, r := range out.Readings {
		if r.Size != 0 {
			parts = append(parts, strings.Join(strings.Fields(r.Layout+" "+r.PuzzleColumn+" "+r.AnswerColumn), " "))
		}
	}
	if malformed := len(slices.DeleteFunc(out.boards(), func(board string) bool { return board != "" })); malformed > 0 {
		parts = append(parts, fmt.Sprint(malformed, " malformed"))
	}
	return strings.Join(parts, ", ")
}

func TestTheChoiceOfFormat(t *testing.T) {
	const jsonRows = `{"puzzle":"$P"}` + "\n" + `{"puzzle":"$P"}` + "\n"
	for _, c := range []struct{ name, file, text, want string }{
		{"a header", "", "id,puzzle,solution\n1,$P,$S\n", "table puzzle solution"},
		{"a header of other names", "", "no;start\n1;$P\n2;$P\n", "table start"},
		{"a header under a title", "", "My puzzles, 2024\n\nid\tquiz\tlevel\n1\t$P\teasy\n", "table quiz"},
		{"no header", "", "1,$P\n2,$P\n3,none\n", "table 2, 1 malformed"},
		{"no answer in the first row", "", "a,b\n$P,\n$P,$S\n", "table a b"},
		{"a bracket in the first row", "", "id,note,board\n1,sad :(,$P\n2,b,$P\n3,c,none\n", "table board, 1 malformed"},
		{"lines of code that end alike", "", "int a;\n\"$P\";\nint b; int c\n", "lines"},
		{"a heading", "", "# Puzzles\n$P\nThat is all\n", "lines"},
		{"a tag", "", "<puzzles>\n$P\n</puzzles>\n", "lines"},
		{"a section", "", "[Puzzle]\n$P\n[End]\n", "lines"},
		{"a greeting", "", "Hi all, here is one\n$P\nThanks, Ann\n", "lines"},
		{"a Markdown table", "", "| id | puzzle |\n|---|---|\n| 1 | $P |\n\nThat is all\n", "lines"},
		{"code with commas", "", "check(\"$P\", true)\ncheck(\"$P\", false)\ncheck(nil, false)\n", "lines"},
		{"a fence in a field", "", "puzzle,reply\n$P,\"```\n$S\n```\"\nnone,none\n", "table puzzle reply, 1 malformed"},
		{"a table in a fence", "", "Results\n```\nid,puzzle\n1,$P\n2,$P\n```\nThanks\n", "lines"},
		{"rows that start with #", "", "id,puzzle\n1,$P\n# a comment\n#2,none\n#N/A\n", "table puzzle, 2 malformed"},

		{"one column", "", "$P\nnone\n$P\n", "lines"},
		{"one column under its name", "", "puzzle\n$P\nnone\n", "table puzzle, 1 malformed"},
		{"one column under a title", "", "Hard puzzles\n$P\nnone\n", "lines"},
		{"one column in a .csv", "a.csv", "$P\nnone\n$P\n", "table 1, 1 malformed"},
		{"one column in a packed .tsv", "A.TSV.gz", "start\n$P\nnone\n", "table start, 1 malformed"},
		{"one column in a sheet", "a.xlsx", "puzzle\n$P\n$P\n", "table puzzle"},
		{"an ending that is not the last", "a.csv.txt", "$P\nnone\n$P\n", "lines"},
		{"a grid in a .csv", "a.csv", strings.ReplaceAll(spellings.Replace("$1\n$2\n$3\n"), "\t", ","), "grid"},

		{"JSON Lines", "", jsonRows + "null\n", "JSON puzzle, 1 malformed"},
		{"JSON under a comment", "", "// levels\n" + `{"puzzle":"$P","solution":"$S"}`, "JSON puzzle solution"},
		{"JSON in a .txt", "a.txt", jsonRows, "JSON puzzle"},
		{"a notebook", "", `{"cells":[{"cell_type":"code","source":["p = '$P'"]}],"nbformat":4}`, "lines"},

		{"YAML", "a.yml", "puzzle: $P\nsolution: $S\n", "YAML puzzle solution"},
		{"YAML under another name", "a.txt", "puzzle: $P\nsolution: $S\n", "lines"},
		{"TOML", "a.toml.zst", "puzzle = '$P'\nsolution = '$S'\n", "TOML puzzle solution"},
		{"XML", "a.xml", "<a puzzle='$P'><solution>$S</solution></a>", "XML puzzle solution"},
	} {
		if got := howRead(c.text, named(c.file)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestOptionsChooseBeforeTheName(t *testing.T) {
	for _, c := range []struct {
		kind                     read.Kind
		file, column, text, want string
	}{
		{read.Text, "a.csv", "", "puzzle\n$P\nnone\n", "lines"},
		{read.YAML, "a.xml", "", "puzzle: $P\n", "YAML puzzle"},
		{read.CSV, "a.xml", "", "$P\nnone\n", "table 1, 1 malformed"},
		{read.Auto, "a.txt", "start", "start\n$P\nnone\n", "table start, 1 malformed"},
	} {
		o := named(c.file)
		o.Kind, o.PuzzleColumn = c.kind, c.column
		if got := howRead(c.text, o); got != c.want {
			t.Errorf("%s, %q: got %q, want %q", c.kind, c.column, got, c.want)
		}
	}
}

func TestADocumentThatDoesNotParseIsAnErrorWithItsLine(t *testing.T) {
	for file, text := range map[string]string{
		"a.yaml": "puzzle: %s\na: b: c\n",
		"a.toml": "puzzle = '%s'\na = = 1\n",
		"a.xml":  "<a>%s\n<b></a>\n",
		"a.json": "{\"puzzle\": \"%s\",\n\"a\": ]\n}\n",
	} {
		for _, c := range []struct {
			value                 string
			isFound, isPassedOver bool
		}{{puzzle, false, false}, {puzzle, true, false}, {"none", false, false}, {"none", true, true}} {
			o := named(file)
			o.IsFound = c.isFound
			err := readText(fmt.Sprintf(text, c.value), o).err
			problem, isProblem := errors.AsType[*record.Problem](err)
			if c.isPassedOver != errors.Is(err, record.ErrNoBoard) || !c.isPassedOver && (!isProblem || problem.Line != 2) {
				t.Errorf("%s, %+v: got %v", file, c, err)
			}
		}
	}
}

func TestADocumentPastTheLimitIsRefusedUnparsed(t *testing.T) {
	const limit = 32 << 20
	errParsed := errors.New("the parser was called")
	o := named("a.toml")
	o.Parsers[read.TOML] = func(string) ([]value.Value, error) { return nil, errParsed }
	text := "puzzle = '" + puzzle + "'\n"
	text += strings.Repeat(" ", limit+1-len(text))
	if err := readText(text[:limit], o).err; !errors.Is(err, errParsed) {
		t.Errorf("at the limit: %v", err)
	}
	err := readText(text, o).err
	if problem, _ := errors.AsType[*record.Problem](err); !problem.Suggests(record.Input) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestTablesAndDocuments(t *testing.T) {
	zeros := strings.ReplaceAll(puzzle, ".", "0")
	checkReadings(t, read.Options{}, []reading{
		{"a spreadsheet's number", "quiz\n" + zeros + "\n5.3007E+80\n", "2 P, 3 malformed"},
		{"two columns that could be the answers", "a,b,c\n$P,$S,$S", "error"},
		{"a second column of puzzles", "easy,hard\n$P," + conflict, "2 P, 2 conflict"},
		{"a field for each cell, and no header", "$C\n$C\n$C\n", "1 P, 2 P, 3 P"},
		{"a grid in a table's comments", "id,puzzle\n1,$P\n" + rowsOf(conflict, "# %s %s %s") + "2,$P\n", "2 P, 12 P, named comment"},
		{"scores beside a puzzle", `{"mean": 0.8267500000000001, "runs": [{"puzzle": "$P", "score": 0.12341234123412}]}`, "1 P"},
		{"a board as a key", `{"a": "$P", "` + conflict + `": 7}`, "1 P, named part"},
	})
	checkReadings(t, read.Options{AnswerColumn: "c"}, []reading{{"a named answer", "a,b,c\n$P,,$S", "2 P S"}})
	checkReadings(t, read.Options{PuzzleColumn: "grid"}, []reading{{"a missing column", "a,b\n$P,1", "error"}})
	checkReadings(t, read.Options{Puzzle: new(grid.Board)}, []reading{
		{"every line of a file of answers", "# answers\n$S\n# sorry\n\n$S", "2 S, 3 malformed, 4 malformed, 5 S"},
	})
}
