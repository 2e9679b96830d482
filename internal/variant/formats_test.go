package variant

import (
	"net/url"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/read/cells"
)

func madeWith(constraints string) string {
	const regions = `{"type":0},{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]},`
	return `{"formatVersion":"1.5.0","puzzle":{"cells":[{"value":1,"given":true}` + strings.Repeat(",{}", 15) + `],"constraints":[` + regions + constraints + `]}}`
}

var makerCases = [][2]string{
	{madeWith(`{"type":13,"disabled":true},{"type":4000,"cells":[1]},{"type":2000,"lines":[]}`), "[] [] []"},
	{madeWith(`{"type":1000,"definition":{"name":"Mine"}},{"type":2002,"symbols":[[1,1]]},{"type":405}`), "[] [Mine drawings type 405] []"},
	{madeWith(`{"type":200,"clues":[{"edge":1,"value":1}],"negative":[1]}`), "[difference] [negative] []"},
	{madeWith(`{"type":300,"slow":true,"thermometers":[[0,1]]}`), "[slow-thermometer] [] []"},
	{madeWith(`{"type":404,"singleRegionTotals":true,"lines":[[1,2]]}`), "[] [singleRegionTotals] []"},
	{madeWith(`{"type":502,"clues":[{"outerCell":1}]}`), "[] [] []"},
	{madeWith(`{"type":500,"clues":[{"outerCell":0,"value":9,"diagonal":-1}]},{"type":303,"clues":[{"corner":0,"digits":[1]}]}`), "[little-killer quadruple] [] []"},
	{madeWith(`{"type":500,"clues":[{"outerCell":0,"value":9,"diagonal":1}]}`), "leads into the board"},
	{madeWith(`{"type":503,"clues":[{"outerCell":7,"value":1}]}`), "is not a place beside"},
	{madeWith(`{"type":201,"clues":[{"edge":0,"value":2}]}`), "is not an edge between two cells"},
	{madeWith(`{"type":400,"lines":[[0,16]]}`), "is not a cell of the 4x4 board"},
	{strings.Replace(madeWith(`{"type":12}`), `"type":1,`, `"type":1,"disabled":true,`, 1), "[anti-king no-boxes] [] []"},
	{strings.Replace(madeWith(`{"type":12}`), `"cells"`, `"comment":"Prose","cells"`, 1), "[anti-king] [written rules] []"},
	{strings.Replace(madeWith(`{"type":12}`), `"cells"`, `"type":"custom","cells"`, 1), "a custom grid without the Sudoku rules"},
	{strings.Replace(madeWith(`{"type":12},{"type":2003}`), `"cells"`, `"type":"custom","cells"`, 1), "[anti-king] [] []"},
	{strings.Replace(madeWith(`{"type":2003,"solverIgnored":true}`), `"cells"`, `"type":"custom","cells"`, 1), "a custom grid without the Sudoku rules"},
	{madeWith(`{"type":2003,"areas":[{"x":0,"y":0,"width":2,"height":2}]}`), "[] [areas] []"},
	{madeWith(`{"type":13,"solverIgnored":true},{"type":12,"solverIgnored":false}`), "[anti-king] [drawings] []"},
	{madeWith(`{"type":13,"solverIgnored":true,"disabled":true}`), "[] [] []"},
	{strings.Replace(madeWith(`{"type":12}`), ",{}", ",null", 7), "[anti-king] [] []"},
	{strings.Replace(madeWith(`{"type":12}`), `"cells"`, `"minDigit":0,"cells"`, 1), "minDigit"},
}

func TestReadingSudokuMaker(t *testing.T) {
	for _, c := range makerCases {
		if f, ok := readJSON(c[0]); !ok || !strings.Contains(outcome(f), c[1]) {
			t.Errorf("%s:\ngot %s, want %s", c[0], outcome(f), c[1])
		}
		words := Words("https://sudokumaker.app/?puzzle="+strings.ReplaceAll(pack(c[0]), "/", "-"), &cells.Options{})
		if len(words) != 1 || !strings.Contains(outcome(words[0].Found), c[1]) {
			t.Errorf("%s: its link gives %v", c[0], words)
		}
	}
}

const labelled = ".Shape~4x4.Pair~P~_it's%20(mine)~R1C1~R1C2.AntiKing"

var stringCases = map[string]string{
	labelled:                   "[anti-king pair]",
	"Try (" + labelled + ").":  "[anti-king pair]",
	"puzzle=.Cage~3~r1c1~r1c2": "[cage]",
	"https://example.org/?q=" + url.QueryEscape(labelled) + "&mode=1": "[anti-king pair]",
	"https://example.org/?q=.AntiKnight":                              "[anti-knight]",
	".Shape~16x16.XSum~c16~20~.Skyscraper~R10~~3":                     "[skyscraper x-sum]",
	".Sandwich~3~R10": "is not a row or column",
	".Shape~7x7":      "[no-boxes]",
	".NoBoxes.Shape~4x4.Jigsaw~0001001122132233":   "more than one region",
	".NoBoxes.Shape~4x4.Jigsaw~0001021123312233":   "[jigsaw]",
	".Shape~4x4.Jigsaw~0001021123312233":           "[extra-region]",
	".shape~4x4.cage~3~r1c1~r1c2":                  "[cage] []",
	".Cag~3~R1C1~R1C2":                             "[] [Cag]",
	".Var~A.Or.~VA_1.~R1C1_1.End.Thermo~R1C1~R1C2": "[thermometer] [Var]",
	"age~3~R1C1.Cage~3~R2C1":                       "starts with a dot",
	".Cage~3~R1C1~R1C":                             "is not a cell of the 9x9 board",
	".Cage~3":                                      "is cut short",
	".~R1C1_10":                                    "digits of the 9x9 board",
	".Shape~4x6":                                   "want a square one",
	".Shape~9x9~0-8":                               "digits from 1",
	".Shape~11x11":                                 "not 11",
	".Or.~R1C1_1":                                  "has no .End",
	".~R1C1_1.End":                                 "closes no group",
	".WhiteDot~R1C1~R2C2":                          "share a side",
	".NFA~CUqjAlp~R1C1":                            "cut short",
	".Regex~%281~R1C1":                             "is damaged",
	".Regex~%281%7B99%7D%29%7B99%7D~R1C1":          "1,000 times",
	".Replicate~AE.Thermo~R1C1~R1C2.End":           "moves r1c2 off the board",
	".Shape~16x16.CountDistinct" + strings.Repeat("~R1C1", 12): "which is the limit",

	strings.Repeat(".Or", 33) + ".~R1C1_1" + strings.Repeat(".End", 33):                                            "nested more than 32 deep",
	strings.Repeat(".Replicate~D", 30) + strings.Repeat(".And.End", 9) + ".Shape~4x4" + strings.Repeat(".End", 30): "which is the limit",
}

func TestConstraintStrings(t *testing.T) {
	for line, want := range stringCases {
		if words := Words(line, &cells.Options{}); len(words) != 1 {
			t.Errorf("%s: found %d words", line, len(words))
		} else if got := outcome(words[0].Found); !strings.Contains(got, want) {
			t.Errorf("%s:\ngot %s, want %s", line, got, want)
		}
	}
	for _, prose := range []string{".button", ".env~", "notes.txt~1", ".AntiKnight", "cd ~/.config", "?q=.net", "mod.X~y", "a.Sum~total"} {
		if words := Words(prose, &cells.Options{}); words != nil {
			t.Errorf("%s is read as %s", prose, outcome(words[0].Found))
		}
	}
}

func TestAFaultInAFileHasItsPlace(t *testing.T) {
	const text = "# A title\n.Shape~4x4\n.Cage~3\n  ~R1C1~R1C5\n"
	if f := ReadStringFile(text, &cells.Options{}); f.Fault == nil || f.Fault.At != strings.Index(text, ".Cage") {
		t.Errorf("got %+v", f.Fault)
	}
}

func TestASectionOfAFileMayBeAClassicBoard(t *testing.T) {
	const items, clues = ".Cage~3~R1C1~R1C2\n", "1......2.1..4..."
	for _, text := range []string{
		clues + "\n\n" + items,
		"# A title\r" + clues + "\r\r" + items,
		items + "\r\n# The clues\r\n10|00\r\n00|02\r\n--+--\r\n01|00\r\n40|00",
		".Shape~4x4\n \n1...\n...2\n.1..\n4...\n\n" + items,
	} {
		f := ReadStringFile(text, &cells.Options{})
		if !IsStringFile(text) || f.Fault != nil || f.Board.String() != clues || !strings.Contains(outcome(f), "[cage] []") || text[f.Positions[12]] != '4' {
			t.Errorf("%q: got %v, %s", text, f.Board, outcome(f))
		}
	}
	if f := ReadStringFile(".Shape~6x6\n\n"+clues, &cells.Options{}); !strings.Contains(outcome(f), "two shapes") {
		t.Errorf("a board of another size: got %s", outcome(f))
	}
}

func FuzzConstraintString(f *testing.F) {
	for line := range stringCases {
		f.Add(line)
	}
	f.Add(".Shape~4x4.Or.XSum~R1~3~4.Lunchbox~2~R1C1~R2C2~R3C3.End.Regex~LipbMTJdLio~R2C1~R1C1.SumLine~5~R1C1~R1C1~LOOP.EqualSum~R1C1~-~R2C2")
	f.Add(".Shape~4x4.NFA~CUqjAlptR2MGgw3FWwBiMUdDAqNx2VMCSxHZYA~R1C2~-~R1C3.PillArrow~2~R1C1~R1C2~R2C2.Quad~R1C1~1~2.Indexing~C~R1C1.~R1C1_1")
	f.Fuzz(func(t *testing.T, line string) {
		for _, word := range Words(line, &cells.Options{}) {
			judgeFuzzed(t, word.Found)
		}
		if IsStringFile(line) {
			judgeFuzzed(t, ReadStringFile(line, &cells.Options{}))
		}
	})
}
