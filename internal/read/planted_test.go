package read_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/record"
)

// accountsFor reports whether a board was read or named, or else something failed.
func (o outcome) accountsFor(board string) bool {
	isOrFails := func(e *record.Entry) bool { return e != nil && (e.Problem != nil || e.Board.Cells() == board) }
	return o.err != nil || o.namesBoards() ||
		slices.ContainsFunc(o.Records, func(r record.Record) bool { return isOrFails(&r.Puzzle) || isOrFails(r.Answer) })
}

// A layout is a sound file, with $P for a puzzle, $S for its solution and $N for the row's number.
// Each place for a planted board is written «usual text→text with $B», or «usual text» if the board just replaces that.
type layout struct{ name, head, row, tail string }

var place = regexp.MustCompile(`«([^→»]*)(?:→([^»]*))?»`)

const (
	ownLine     = "«→$B\n»«→see $B too\n»"
	hashComment = "«→# $B\n»"
	aboveTable  = ownLine + hashComment + "«→Puzzles like $B\n\n»«→sep=,$B\n»"
	jsonMembers = `«→,"extra":"$B"»«→,"extra":"see $B too"»«→,"$B":1»«→,"a":{"b":[{"c":"$B"}]}»«→,"a":[1,["$B"]]»«→,"puzzle":"$B"»«→,"a":"{\"b\":\"$B\"}"»«→,"a":"# $B"»`
)

var layouts = []layout{
	{"header.csv", aboveTable + "«id»,puzzle,«level»«→,$B»\n", ownLine + hashComment + "«$N»,$P«→ $B»,«easy»«→ $B»«→,$B»«→,,,$B»\n", ownLine},
	{"answers.csv", "id,puzzle,solution,note\n", "«→#$N,$B,,\n»«$N»,«→$B »$P,$S«→ $B»,\"«fine»«→\n$B\n»«→\n```\n$B\n```»\"«→$B»«→,$B»\n", "«→total,,,$B\n»«→\"$B»"},
	{"headless.csv", aboveTable, ownLine + "«$N»,$P,«3.5»«→,$B»\n", hashComment},
	{"one-column.csv", aboveTable + "puzzle«→,$B»\n", hashComment + "$P«→,$B»«→ $B»«→;$B»\n", ""},
	{"semicolons", "Export«→ $B»;«»;«»\n\nNo;Quiz;«Level»\n", ownLine + "«$N»;\"$P\";«easy»«→;$B»«→,$B»\n«→;;$B\n»", ""},
	{"tabs.tsv", hashComment + "«source»\tquestion\tanswer\n", ownLine + "book «$N»\t$P\t$S«→\t$B»\n", "«→source\tquestion\tanswer\t$B\n»"},
	{"cells.csv", "id,$K,«level»\n", "«$N»,$C,«easy»«→,$B»\n" + hashComment, ownLine},
	{"rows.jsonl", ownLine + hashComment + "«→{\"meta\":\"$B\"}\n»", `{"id":"«$N»","puzzle":"$P«→ $B»"` + jsonMembers + "}«→ $B»«→ // $B»«→{\"a\":\"$B\"}»\n" + ownLine + hashComment, "«→[\"$B\"]\n»"},
	{"answers.jsonl", "", `{"doc":{"quiz":"$P"` + jsonMembers + `},"solution":"$S«→ $B»","tags":["«a»"]` + jsonMembers + "}\n", ""},
	{"lists.jsonl", "", `["«$N»","$P","$S"«→,"$B"»«→,["$B"]»]` + "\n", ""},
	{"rows.json", "«→// $B\n»" + `{"title":"«mine»"` + jsonMembers + `,"rows":[«→"$B",»`, `{"puzzle":"$P","solution":"$S","by":"«me»"` + jsonMembers + "},«→/* $B */»«→\"$B\",»«→[\"$B\"],»\n", `{"puzzle":"$P","solution":"$S"}]` + jsonMembers + "}«→ $B»\n" + ownLine},
	{"strings.json", `[`, `"$P«→ $B»«→\n$B»",«→{"a":"$B"},»«→["$B"],»`, `"$P"]«→,"$B"»`},
	{"map.json", `{`, `"«$N»":{"grid":"$P"` + jsonMembers + `},`, `"last":{"grid":"$P"}` + jsonMembers + `}`},
	{"pairs.json", `{"puzzles":["$P"«→,"$B"»],"solutions":["$S"«→,"$B"»],"names":[`, `"«name»",`, `"z"]` + jsonMembers + `}`},
	{"cell-objects.json", `[`, `{"board":[$O«→,"note":"$B"»}]` + jsonMembers + `},`, `{"board":[$O}]}]`},
	{"levels.yaml", hashComment + "title: «mine»\n«→$B: 1\n»«→text: |\n  see\n  $B\n»«→a: &x $B\n»levels:«→ # $B»\n", "  - id: «$N»\n    puzzle: \"$P\"«→ # $B»\n    solution: $S\n«→    a: {b: [$B]}\n»«→    puzzle: $B\n»«→  - $B\n»", "«→---\n$B\n»«→...\n# $B\n»«→$B\n»"},
	{"levels.toml", hashComment + "title = \"«mine»\"\n«→\"$B\" = 1\n»«→[\"$B\"]\n»«→text = '''\nsee\n$B\n'''\n»", "[[levels]]«→ # $B»\nid = '«$N»'\npuzzle = \"$P\"«→ # $B»\n«→a.b = [{c = \"$B\"}]\n»«→[levels.more]\nx = \"$B\"\n»«→x = [\n# $B\n]\n»", ownLine},
	{"levels.xml", "<?xml version=\"1.0\"?>\n«→<!-- $B -->»«→<?note $B?>»«→<!DOCTYPE a [<!ENTITY b \"$B\">]>»<levels by=\"«me»\"«→ xmlns=\"$B\"»>«»\n", "<level id=\"«$N»\">«»<puzzle«→ old=\"$B\"»>$P«→ $B»«→<b>$B</b>»</puzzle><solution>$S</solution>«→<a><b c=\"$B\"/></a>»«→<![CDATA[$B]]>»«→<!-- $B -->»</level>«»\n", "</levels>«»\n«→<more>$B</more>»"},
	{"work.ipynb", `{"cells":[`, `{"cell_type":"code","metadata":{},"source":["p = '$P'«→ # $B»\n","«→# $B\n»«→q = '$B'\n»print(p)"],"outputs":[{"output_type":"stream","name":"stdout","text":["«done»\n"]},{"output_type":"display_data","data":{"text/plain":["«table»"]«→,"text/html":["<td>$B</td>"]»«→,"application/json":{"a":"$B"}»}}]},{"cell_type":"markdown","source":"«Notes»«→\n# $B»"},`, `{"cell_type":"raw","source":["«»"]}],"metadata":{«→"a":"$B"»},"nbformat":4«→,"$B":1»}«→ $B»`},
	{"table.xlsx", ownLine + hashComment + "«→Title\t\t\t\t$B\n\n»«id»\tpuzzle\tsolution\t«note»«→\t$B»\n", ownLine + hashComment + "«$N»\t$P«→ $B»\t$S\t«fine»«→\t\t$B»\n", "«→\n\t\t\t\t\t$B\n»"},
	{"one-column.xlsx", aboveTable, "$P«→\t$B»«→ $B»\n" + hashComment, ""},
	{"grids.xlsx", "«Title»«→\t$B»\n", "«Puzzle $N»\n$1\n«→$B\n»$2\n$3\n«»\n", ""},
	{"list.txt", aboveTable, "«→$B »$P«→ $B»«→,$B»«→ # $B»«→ $S $B»«→ hard, unlike $B»«→$B»\n" + ownLine + hashComment + "«→// $B\n»", ""},
	{"grids.txt", ownLine, "Grid «$N»\n«→$B »$1«→ $B»«→ # $B»«→\t$B»\n«→---- $B ----\n»" + hashComment + "$2«→ | $B»\n«→$B\n»$3«→ $B»«→ // $B»\n«»\n", ""},
	{"post.md", "# «Puzzles»\n\n| no | puzzle | «note» |\n|---|---|---|«→ $B»\n", "| «$N» | `$P` | «easy» |«→ $B»\n", "\n```«»\n$P\n```«→ $B»\n«→[link](https://example.com/?p=$B)\n»«→<!-- $B -->\n»«→## $B\n»"},
	{"code.py", "«→\"\"\"$B\"\"\"\n»boards = [«→  # $B»\n", "    («→\"$B\", »\"$P\", \"$S\", \"«name»\"«→, {\"a\": \"$B\"}»),«→  # $B»\n«→    # $B\n»«→    f(\"$B\"),\n»", "]«→ + [\"$B\"]»«→  # $B»\n"},
	{"arrays.js", "", "const «a»«→ = \"$B\", b» = [«→ // $B\n»$A«→ /* $B */»«→, \"$B\"»];«→ // $B»«→ f(\"$B\");»\n", ""},
	{"wrapped.java", "", "String «a» = \"$H\" +«→ // $B»\n    «→/* $B */ »\"$T\";«→ // $B»\n", ""},
}

func (l layout) places() []string { return place.FindAllString(l.head+l.row+l.tail, -1) }

// write returns a layout's text, with a board at one of the places that it has in its head, its tail and one of its rows.
func (l layout) write(rows, plantedRow, plantedPlace int, board string) string {
	places := 0
	fill := func(template string, number int, isOpen bool) string {
		text := place.ReplaceAllStringFunc(template, func(written string) string {
			usual, form, hasForm := strings.Cut(strings.Trim(written, "«»"), "→")
			if isOpen {
				places++
			}
			switch {
			case !isOpen || places != plantedPlace+1:
				return usual
			case hasForm:
				return form
			}
			return board
		})
		return strings.NewReplacer("$B", board, "$N", fmt.Sprint(number)).Replace(text)
	}
	text := fill(l.head, 0, true)
	for row := range rows {
		text += fill(l.row, row+1, row == plantedRow)
	}
	return spellings.Replace(text + fill(l.tail, 0, true))
}

var spellings = func() *strings.Replacer {
	cells := spell(puzzle, "0", false)
	bands := joinEvery(3, joinEvery(9, cells, "\t"), "\n")
	var names []string
	for cell := range cells {
		names = append(names, fmt.Sprintf("r%dc%d", cell/9+1, cell%9+1))
	}
	return strings.NewReplacer("$K", strings.Join(names, ","), "$P", puzzle, "$S", solution, "$H", puzzle[:45], "$T", puzzle[45:],
		"$C", strings.Join(cells, ","), "$1", bands[0], "$2", bands[1], "$3", bands[2],
		"$A", "["+strings.Join(joinEvery(9, cells, ","), "],\n[")+"]",
		"$O", `{"value":`+strings.Join(cells, `},{"value":`))
}()

// plantedBoard returns a puzzle or a full grid, and how it is written.
func plantedBoard(random *rand.Rand) (board, written string) {
	board = oracle.Thin(random, oracle.Classic.Disguise(random, solution), pick(random, 25, 35, 81))
	return board, strings.ReplaceAll(board, ".", pick(random, ".", "0"))
}

func TestAPlantedBoardIsReadOrNamed(t *testing.T) {
	for _, l := range layouts {
		t.Run(l.name, func(t *testing.T) {
			t.Parallel()
			random := oracle.Seeded(1)
			// The last row of the longest table is past those that choose its columns.
			for _, size := range []struct{ rows, planted int }{{1, 0}, {3, 0}, {3, 1}, {3, 2}, {110, 109}} {
				if sound := readText(l.write(size.rows, 0, -1, ""), named(l.name)); sound.accountsFor("") || len(sound.Records) == 0 {
					t.Fatalf("%d rows without a planted board give %d records, %v, %v", size.rows, len(sound.Records), sound.NotCheckedNames(), sound.err)
				}
				for at, where := range l.places() {
					board, written := plantedBoard(random)
					text := l.write(size.rows, size.planted, at, written)
					if !readText(text, named(l.name)).accountsFor(board) {
						t.Errorf("place %d, %q, with row %d of %d: %s is lost", at, where, size.planted+1, size.rows, written)
					}
				}
			}
		})
	}
}
