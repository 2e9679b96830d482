package read_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// inLevels writes out the parts that the levels below share.
var inLevels = strings.NewReplacer(
	"$P", `"12..34..21..43.."`,
	"$F", `"1..............."`,
	"$S", `"1234341221434321"`,
	"$C", `[{"cells":[0,1],"sum":3}]`,
	"$R", `[[0,0,0,1],[0,2,1,1],[2,2,1,3],[2,3,3,3]]`,
)

// levelsIn describes each record by its number of clues, its rules, those that were not read, and whether it has an answer.
func levelsIn(out outcome) string {
	var all []string
	for _, r := range out.Records {
		words := []string{fmt.Sprint(len(r.Puzzle.Board.Clues()))}
		if r.Puzzle.Problem != nil {
			words[0] = "malformed"
		}
		words = append(words, r.Puzzle.Rules.Names()...)
		for _, name := range slices.Concat(r.Puzzle.Rules.Unchecked(), r.Puzzle.Mentioned.Unchecked()) {
			words = append(words, "?"+name)
		}
		if r.Answer != nil {
			words = append(words, "answered")
		}
		all = append(all, strings.Join(words, " "))
	}
	return strings.Join(all, "; ")
}

var levelCases = [][2]string{
	{`{"puzzle":$P,"cages":$C,"type":"killer"}`, "8 cage"},
	{`{"puzzle":$P,"cages":[{"id":"a","color":"red","cells":["r2c2","R2C3"],"total":null,"size":2}]}`, "8 cage"},
	{`{"puzzle":$P,"regions":$R,"variant":"jigsaw"}`, "8 jigsaw"},
	{`{"puzzle":$P,"regions":["AAAB","ACBB","CCBD","CDDD"],"cages":$C}`, "8 cage jigsaw"},
	{`{"puzzle":$P,"regions":"1122112233443344","variant":"jigsaw"}`, "8"},

	{`{"puzzle":$P,"cages":[{"cells":[0,1],"sum":3},{"cells":[1,2],"sum":5}]}`, "8 cage"},
	{`{"Grid":$F,"Cages":[{"Cells":[{"Row":0,"Col":1}],"targetSum":2}],"REGIONS":$R,"Solution":$S}`, "1 cage jigsaw answered"},
	{`{"puzzle":$P,"cages":[{"cells":["0","1"],"sum":"3"}]}`, "8 cage"},
	{`{"puzzle":$P,"cages":" [{\"cells\":[0,1],\"sum\":3}] "}`, "8 cage"},
	{`{"puzzle":$P,"cages":"null"}`, "8"},

	// Few clues, or none.
	{`{"board":$F,"cages":[]}`, "1"},
	{`{"board":$F,"cages":null,"id":5}`, "1"},
	{`{"grid":$F,"cages":$C,"solution":$S}`, "1 cage answered"},
	{`{"values":$F,"cages":$C,"solution":$S}`, "1 cage answered"},
	{`{"puzzleId":"0123456789abcdefg","givens":[],"cages":$C,"solution":$S}`, "0 cage answered"},
	{`{"levels":[{"cages":[{"cells":[0,15],"sum":5}]},{"regions":$R}]}`, "0 cage; 0 jigsaw"},
	{`{"puzzle":{"cages":$C,"board":$F},"solution":$S}`, "1 cage answered"},
	{"{\"cages\":$C,\"solution\":$S}\n{\"board\":$F,\"cages\":$C,\"solution\":$S}", "0 cage answered; 1 cage answered"},
	{`{"givens":[{"row":0,"col":0,"value":1}],"cages":$C,"solution":$S}`, "16 ?cages"},
	{`{"regions":$R,"cells":[[{},{"value":2}],[{},{}]],"lines":[{"wayPoints":[]}],"metadata":{"solution":$S}}`, "16 no-boxes ?regions"},

	// What is odd leaves the field unread.
	{`{"puzzle":$P,"cages":[{"cells":[0,1],"sum":3,"unique":false}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[0,1],"sum":3,"size":3}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[0,1],"sum":3,"total":4}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[0,1],"sum":0}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[0,1],"sum":"3+"}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[0,1],"sum":3},{"cells":[],"sum":3}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[0,1],"sum":3},{"cells":[2,2],"sum":6}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[0,16],"sum":3}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[[0,0],[0,4]],"sum":3}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[1,2],"sum":3}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[{"x":0,"y":0}],"sum":1}]}`, "8 ?cages"},
	{`{"puzzle":$P,"cages":[{"cells":[{"row":0,"col":0,"value":2}],"sum":1}]}`, "8 ?cages"},
	{`{"puzzle":$P,"regions":"AAAAACBBCCBDCDDD"}`, "8 no-boxes ?regions"},
	{`{"puzzle":$P,"regions":[[0,1,2,4],[3,6,7,10],[5,8,9,12],[11,13,14,14]]}`, "8 no-boxes ?regions"},
	{`{"puzzle":$P,"regions":[[0,1,2,4],[3,6,7,10],[5,8,9,12],[11,13,14,0]]}`, "8 no-boxes ?regions"},
	{`{"puzzle":$P,"regions":[[0,1,2,4],[3,6,7,10]]}`, "8 no-boxes ?regions"},

	// So does a place that is not beside the board.
	{`{"puzzle":$P,"other":{"cages":$C}}`, "8 ?cages"},
	{`{"cages":$C,"examples":[{"puzzle":$P}]}`, "8 ?cages"},
}

func TestLevels(t *testing.T) {
	for _, c := range levelCases {
		for _, isFound := range []bool{false, true} {
			out := readText(inLevels.Replace(c[0]), read.Options{Name: "level.json", IsFound: isFound})
			if got := levelsIn(out); got != c[1] || out.err != nil {
				t.Errorf("%s, found %v: got %q and %v, want %q", c[0], isFound, got, out.err, c[1])
			}
		}
	}
}

func TestLevelsInOtherFormats(t *testing.T) {
	for name, text := range map[string]string{
		"a.yaml": "puzzle: $P\nsolution: $S\ncages:\n  - cells: [r1c1, r1c2]\n    sum: 3\n",
		"a.toml": "puzzle = $P\nsolution = $S\n[[cages]]\ncells = [0, 1]\nsum = 3\n",
		"a.csv":  "puzzle,solution,cages\n$P,$S," + `"[{""cells"":[0,1],""sum"":3}]"`,
	} {
		out := readText(inLevels.Replace(text), named(name))
		if got := levelsIn(out); got != "8 cage answered" || out.NotCheckedNames() != nil {
			t.Errorf("%s: got %q, %v and %v", name, got, out.NotCheckedNames(), out.err)
		}
	}
}

// The first line fixes the columns and teaches the fast path, and neither may change how a later one is read.
func TestEachLineKeepsItsOwnRules(t *testing.T) {
	random := oracle.Seeded(1)
	full := oracle.Classic.FullGrid(random)
	in := strings.NewReplacer("$P", oracle.Thin(random, full, 30), "$S", full, "$C", `[{"cells":[0,1],"sum":3}]`)
	lines := map[string]string{
		`{"puzzle":"$P","answer":"$S"}`:                                          "30 answered",
		`{"puzzle":"$P","cages":$C,"answer":"$S"}`:                               "30 cage answered",
		`{"puzzle":{"board":"$P","cages":$C},"answer":"$S"}`:                     "30 cage answered",
		`{"puzzle":{"board":"$P","cages":[]},"answer":"$S"}`:                     "30 answered",
		`{"puzzle":{"cages":$C,"solution":"$S"},"answer":"$S"}`:                  "0 cage answered",
		`{"puzzle":"{\"board\":\"$P\",\"cages\":[{\"cells\":[0]}]}","answer":1}`: "30 cage answered",
		`{"puzzle":"Solve this normal one: $P","answer":"$S"}`:                   "30 answered",
		`{"puzzle":"Killer, r1c3+r2c3=4\n$P","answer":"$S"}`:                     "30 ?killer answered",
		`{"puzzle":"killer = $P","answer":"$S"}`:                                 "30 ?killer answered",
		`{"puzzle":"Solve this killer one: $P","answer":"$S"}`:                   "30 ?killer answered",
		`{"puzzle":"$P","answer":{"grid":"$S","cages":$C}}`:                      "30 ?cages answered",
	}
	for first, wantFirst := range lines {
		for last, want := range lines {
			const times = 8
			text := in.Replace(strings.Repeat(first+"\n", times) + last + "\n")
			out := readText(text, read.Options{Kind: read.JSONL, PuzzleColumn: "puzzle", AnswerColumn: "answer", Extract: true})
			if got := levelsIn(out); got != strings.Repeat(wantFirst+"; ", times)+want {
				t.Errorf("%s after %s: got %s", last, first, got)
			}
		}
	}
}

// Each way to write the cells of a random killer gives the cages that it was made of.
func TestCellsOfCages(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		size, first := []int{4, 6, 9, 16}[random.IntN(4)], random.IntN(2)
		form := []string{`%[3]d`, `[%[1]d,%[2]d]`, `{"row":%[1]d,"col":%[2]d}`, `{"column":%[2]d,"row":%[1]d}`, `"r%[1]dc%[2]d"`}[random.IntN(5)]
		var cages, want, got []string
		for cage := range slices.Chunk(random.Perm(size*size), 1+random.IntN(size)) {
			var cells []string
			for _, cell := range cage {
				cells = append(cells, fmt.Sprintf(form, first+cell/size, first+cell%size, first+cell))
			}
			sum := 1 + random.IntN(40)
			cages = append(cages, fmt.Sprintf(`{"sum":%d,"cells":[%s]}`, sum, strings.Join(cells, ",")))
			want = append(want, fmt.Sprint(slices.Sorted(slices.Values(cage)), sum))
		}
		text := `{"cages":[` + strings.Join(cages, ",") + `]}`
		puzzle, problem := read.ParseUnder(text, nil)
		if problem != nil || puzzle.Board.Shape().Size() != size {
			return showing(text, fmt.Errorf("got %v and %v", puzzle.Board, problem))
		}
		for _, c := range puzzle.Rules.Constraints {
			got = append(got, fmt.Sprint(c.Cells, c.Sum))
		}
		slices.Sort(got)
		slices.Sort(want)
		return showing(text, firstDifference(got, want))
	})
}

func TestParseOfALevel(t *testing.T) {
	for text, want := range map[string]string{
		`{"cages":$C,"solution":$S}`:                       "0 cage",
		"{\n \"board\": $F,\n \"regions\": $R\n}":          "1 jigsaw",
		`{"puzzle":$P,"cages":$C,"arrows":$C,"answer":$S}`: "8 cage ?arrows",
	} {
		text = inLevels.Replace(text)
		puzzle, problem := read.ParseUnder(text, nil)
		if got := levelsIn(outcome{Batch: record.Batch{Records: []record.Record{{Puzzle: puzzle}}}}); got != want || problem != nil {
			t.Errorf("%s: got %q and %v", text, got, problem)
		}
		if _, problem := read.Parse(text); problem == nil || !strings.Contains(problem.Message, "ParseVariant") {
			t.Errorf("%s: Parse gave %v", text, problem)
		}
	}
}

func TestParseOfAClassicLevel(t *testing.T) {
	for _, text := range []string{`{"puzzle":$P,"solution":$S}`, `{"board":$P,"cages":[]}`} {
		if puzzle, problem := read.ParseUnder(inLevels.Replace(text), nil); problem != nil || puzzle.Board.Blanks() != 8 {
			t.Errorf("%s: got %v and %v", text, puzzle.Board, problem)
		}
	}
}

// A level is read without a panic, and the same on the fast path.
func FuzzLevels(f *testing.F) {
	for _, c := range levelCases {
		f.Add(inLevels.Replace(c[0]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.Repeat(text+"\n", 3)
		fast, general := readText(text, read.Options{Kind: read.JSONL}), readText(text, read.Options{Kind: read.JSONL, NoFastPath: true})
		if got, want := levelsIn(fast), levelsIn(general); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
