package read_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/sudoku/sudoku/internal/oracle"
)

// style writes boards as some person or program would.
type style struct {
	name               string
	head, between, end string
	board              func(number int, board string) string
}

func (s style) write(boards []string) string {
	var parts []string
	for i, board := range boards {
		parts = append(parts, s.board(i+1, board))
	}
	return s.head + strings.Join(parts, s.between) + s.end
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// spell returns each cell as it is written.
func spell(board, blank string, numerals bool) (cells []string) {
	for _, symbol := range board {
		switch {
		case symbol == '.':
			cells = append(cells, blank)
		case numerals:
			cells = append(cells, strconv.Itoa(strings.IndexRune(oracle.Symbols, symbol)))
		default:
			cells = append(cells, string(symbol))
		}
	}
	return cells
}

func joinEvery(count int, parts []string, separator string) (groups []string) {
	for group := range slices.Chunk(parts, count) {
		groups = append(groups, strings.Join(group, separator))
	}
	return groups
}

func lineStyle(random *rand.Rand, rules oracle.Rules) style {
	blank := "."
	if rules.Size() <= 9 {
		blank = pick(random, ".", "0", ".", "0", "_", "x")
	}
	form := pick(random,
		[2]string{"", "%[2]s"},
		[2]string{"# my puzzles\n\n", "%[2]s"},
		[2]string{"Daily puzzles, 2024\n", "%[2]s  7.2/1.2 hard"},
		[2]string{"", "00f3a%[1]d7bc21 %[2]s 8.3"},
		[2]string{"", "https://example.com/play?id=%[1]d&p=%[2]s"},
		[2]string{"<opensudoku>\n", `  <game data="%[2]s" />`},
		[2]string{"id,puzzle,rating\n", "%[1]d,%[2]s,3.5"},
		[2]string{"Exported puzzles\n\nNo;Quiz;Level\n", `%[1]d;"%[2]s";easy`},
		[2]string{"source\tquestion\n", "book %[1]d\t%[2]s"},
		[2]string{"", "%[2]s,%[1]d"},
		[2]string{"", `{"id": %[1]d, "puzzle": "%[2]s", "tags": ["a", "b"]}`},
		[2]string{"", `{"doc":{"name":"no. %[1]d","quiz":"%[2]s"},"seen":true}`},
		[2]string{"| no | puzzle |\n|---|---|\n", "| %[1]d | `%[2]s` |"},
		[2]string{"", "Puzzle %[1]d\n%[2]s\n"},
	)
	return style{"lines " + form[1], form[0], "\n", pick(random, "\n", "", "\n\n"), func(number int, board string) string {
		return fmt.Sprintf(form[1], number, strings.ReplaceAll(board, ".", blank))
	}}
}

func gridStyle(random *rand.Rand, rules oracle.Rules) style {
	type frame struct{ left, cell, box, right, rule, border string }
	f := pick(random,
		frame{},
		frame{cell: " ", box: " "},
		frame{cell: " ", box: "  ", rule: "\n"},
		frame{box: "|", rule: "---+---+---\n"},
		frame{cell: " ", box: " | ", rule: "------+-------+------\n"},
		frame{"| ", " ", " | ", " |", "+-------+-------+-------+\n", "+-------+-------+-------+\n"},
		frame{"│ ", " ", " │ ", " │", "├───────┼───────┼───────┤\n", "─────────────────────────\n"},
		frame{"| ", " ", " | ", " |", ":-------+-------+-------:\n", ".-------.-------.-------.\n"},
		frame{cell: ",", box: ","},
		frame{cell: ";", box: ";"},
		frame{cell: "\t", box: "\t"},
		frame{left: "// ", cell: " ", box: " "},
		frame{left: "> ", cell: " ", box: " "},
		frame{left: "  <row>", right: "</row>"},
		frame{cell: " & ", box: " & ", right: ` \\`, rule: "\\hline\n"},
		frame{left: "[", cell: " ", box: "] [", right: "]"},
		frame{left: `    "`, right: `" +`},
	)
	blank, numerals := pick(random, ".", "0", ".", "0", "_", "*"), rules.Size() > 9 && f.cell != "" && random.IntN(2) == 0
	if strings.ContainsAny(f.cell, ",;\t") {
		blank = pick(random, "0", ".", "")
	} else if rules.Size() > 9 {
		blank = "."
	}
	title, between := pick(random, "", "", "Grid %02d\n", "Puzzle %d (hard)\n"), pick(random, "\n", "\n\n")
	if title != "" || f.rule == "" && blank != "" && rules.Size() > 4 {
		between = pick(random, between, "")
	}
	return style{fmt.Sprintf("grid %q", f), "", between, "", func(number int, board string) (text string) {
		if title != "" {
			text = fmt.Sprintf(title, number)
		}
		rows := joinEvery(rules.Height, joinEvery(rules.Width, spell(board, blank, numerals), f.cell), f.box)
		for i := range rows {
			rows[i] = f.left + rows[i] + f.right + "\n"
		}
		return text + f.border + strings.Join(joinEvery(rules.Height, rows, ""), f.rule) + f.border
	}}
}

func arrayStyle(random *rand.Rand, rules oracle.Rules) style {
	brackets, comma, newline := pick(random, "[]", "[]", "{}"), pick(random, ",", ", "), pick(random, "", "\n    ")
	open, shut := brackets[:1], brackets[1:]
	cell, blank := pick(random, "%s", "%s", `"%s"`, "'%s'", "%s.0"), "0"
	if cell == "%s" {
		blank = pick(random, "0", "0", "null", "None", "-1")
	} else if cell != "%s.0" {
		blank = pick(random, ".", "")
	}
	flat := random.IntN(5) == 0 && rules.Size() > 4
	wrapper, head := pick(random, "%s", "%s", `{"level": 3, "grid": %s}`), pick(random, "", "boards = ")
	if wrapper != "%s" && (brackets != "[]" || cell == "'%s'") {
		head = "boards = " // or it would be JSON that does not parse
	}
	return style{"array " + brackets + cell + blank, head + "[", "," + newline, "]\n", func(_ int, board string) string {
		cells := spell(board, blank, true)
		for i := range cells {
			cells[i] = fmt.Sprintf(cell, cells[i])
		}
		text := open + strings.Join(joinEvery(rules.Size(), cells, comma), shut+comma+newline+open) + shut
		if flat {
			text = strings.Join(cells, comma)
		}
		return fmt.Sprintf(wrapper, open+text+shut)
	}}
}

func randomStyle(random *rand.Rand, rules oracle.Rules) style {
	return pick(random, lineStyle, gridStyle, arrayStyle)(random, rules)
}

// randomBoards returns puzzles that use most of the digits, and the highest, without which no reader could know their size.
func randomBoards(random *rand.Rand, rules oracle.Rules, count int) (boards []string) {
	full := rules.FullGrid(random)
	for len(boards) < count {
		board := oracle.Thin(random, rules.Disguise(random, full), len(full)/4+1+random.IntN(len(full)/2))
		lacking := slices.DeleteFunc([]rune(rules.Digits()), func(digit rune) bool { return strings.ContainsRune(board, digit) })
		if strings.Contains(board, rules.Digits()[rules.Size()-1:]) && 2*len(lacking) < rules.Size() {
			boards = append(boards, board)
		}
	}
	return boards
}

// encode saves text with random line ends and encoding.
func encode(random *rand.Rand, text string) string {
	text = strings.ReplaceAll(text, "\n", pick(random, "\n", "\n", "\r\n", "\r"))
	switch random.IntN(8) {
	case 0:
		return "\uFEFF" + text
	case 1:
		var wide []byte
		for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		return string(wide)
	}
	return text
}

func randomRules(random *rand.Rand) oracle.Rules {
	nine := oracle.Classic
	return pick(random, nine, nine, nine, nine, pick(random, oracle.AllRules[:len(oracle.AllRules)-1]...))
}

// damage loses, adds or spoils a cell, a line or the end of a text.
func damage(random *rand.Rand, text string) string {
	var digits []int
	for at := range len(text) {
		if '1' <= text[at] && text[at] <= '9' {
			digits = append(digits, at)
		}
	}
	if digits == nil {
		return text
	}
	at := pick(random, digits...)
	start, end := strings.LastIndexByte(text[:at], '\n')+1, at+strings.IndexByte(text[at:]+"\n", '\n')
	return pick(random,
		text[:at]+text[at+1:],
		text[:at+1]+text[at:],
		text[:at]+pick(random, "a", "O", "l", "#", "é", "\x00", "$", "%")+text[at+1:],
		text[:start]+text[min(end+1, len(text)):],
		text[:end]+"\n"+text[start:],
		text[:at]+"\n"+text[at:],
		text[:at],
	)
}
