//go:build browser

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

// killer has a cage for each clue of puzzle, and for each run of up to three of its blanks in a row.
// The sum of the cage at r2c2 is too large by slip.
func killer(slip int) string {
	text := "3x3::k:"
	for start := 0; start < 81; {
		end := start + 1
		for puzzle[start] == '.' && end%9 != 0 && end < start+3 && puzzle[end] == '.' {
			end++
		}
		sum := 0
		for _, digit := range solution[start:end] {
			sum += int(digit - '0')
		}
		if start == 10 {
			sum += slip
		}
		text += strings.Repeat(fmt.Sprint(sum*256+start, ":"), end-start)
		start = end
	}
	return text
}

// fpuzzles writes an empty board with some members. In them, 'R1C1 R1C2' stands for a list of cells.
func fpuzzles(size int, members string) string {
	parts := strings.Split(members, "'")
	for i := 1; i < len(parts); i += 2 {
		parts[i] = `["` + strings.ReplaceAll(parts[i], " ", `","`) + `"]`
	}
	row := "[" + strings.Repeat("{},", size-1) + "{}]"
	return fmt.Sprintf(`{"size":%d,"grid":[%s],%s}`, size, strings.Repeat(row+",", size-1)+row, strings.Join(parts, ""))
}

func everyRule() string {
	return strings.Replace(fpuzzles(9, `"diagonal+":true, "extraregion":[{"cells":'R8C8 R8C9 R9C8 R9C9'}],
		"killercage":[{"cells":'R1C2 R1C3 R2C2',"value":"14"}], "littlekillersum":[{"cells":'R3C9 R2C8 R1C7',"value":"20"}],
		"sandwichsum":[{"cell":"R0C5","value":"12"},{"cell":"R6C0","value":"0"}],
		"arrow":[{"cells":'R3C1',"lines":['R3C1 R4C2 R4C3']},{"cells":'R9C4 R9C5',"lines":['R9C5 R8C6 R9C7']}],
		"thermometer":[{"lines":['R1C4 R1C5 R2C6']}], "whispers":[{"lines":['R2C4 R3C4 R3C5']}], "renban":[{"lines":['R5C1 R6C1 R6C2']}],
		"palindrome":[{"lines":['R5C3 R5C4 R4C4']}], "betweenline":[{"lines":['R4C7 R4C8 R5C9']}],
		"difference":[{"cells":'R7C1 R7C2'},{"cells":'R7C1 R8C1',"value":3}], "ratio":[{"cells":'R9C2 R9C3'}], "xv":[{"cells":'R8C3 R8C4',"value":"X"}],
		"odd":[{"cell":"R5C6"}], "even":[{"cell":"R5C7"}], "minimum":[{"cell":"R7C7"}], "maximum":[{"cell":"R7C9"}],
		"quadruple":[{"cells":'R6C4 R6C5 R7C4 R7C5',"values":[1,2,7]}], "clone":[{"cells":'R2C7',"cloneCells":'R6C8'}]`),
		"{}", `{"givenPencilMarks":[1,5,9]}`, 1)
}

// verdictOn is what the page should say of a 4x4 variant, by the library's count.
func verdictOn(t *testing.T, text string, names ...string) string {
	entry, problem := read.ParseUnder(text, names)
	if problem != nil {
		t.Fatal(problem)
	}
	count, _, err := new(solver.Solver).SolveUnder(&solver.Budget{Context: t.Context()}, entry.Board, entry.Rules, 1000, 0)
	switch {
	case err != nil:
		t.Fatal(err)
	case count == 0:
		return "has no solution"
	case count == 1:
		return sound
	}
	return fmt.Sprintf("has %d solutions", count)
}

func TestEachRuleIsDrawnAndChecksTheSameFromItsLink(t *testing.T) {
	p := open(t, "")
	for _, c := range []struct{ rule, link, members string }{
		{"diagonal", "diagonal-41", `"diagonal+":true`},
		{"extra-region", "extraregion-222333", `"extraregion":[{"cells":'R2C2 R2C3 R3C3'}]`},
		{"cage", "cage-1223n5-3243", `"killercage":[{"cells":'R1C2 R2C3',"value":5},{"cells":'R3C2 R4C3'}]`},
		{"little-killer", "littlekiller-122334n5", `"littlekillersum":[{"cells":'R1C2 R2C3 R3C4',"value":5}]`},
		{"arrow", "arrow-2233x11", `"arrow":[{"cells":'R1C1',"lines":['R1C1 R2C2 R3C3']}]`},
		{"sandwich", "sandwich-12223242n5", `"sandwichsum":[{"cell":"R0C2","value":5}]`},
		{"thermometer", "thermometer-332211", `"thermometer":[{"lines":['R3C3 R2C2 R1C1']}]`},
		{"whisper", "whisper-1223n3", `"whispers":[{"lines":['R1C2 R2C3'],"value":3}]`},
		{"renban", "renban-231213", `"renban":[{"lines":['R2C3 R1C2 R1C3']}]`},
		{"palindrome", "palindrome-122334", `"palindrome":[{"lines":['R1C2 R2C3 R3C4']}]`},
		{"between", "between-332211", `"betweenline":[{"lines":['R3C3 R2C2 R1C1']}]`},
		{"difference", "difference-1112n2", `"difference":[{"cells":'R1C1 R1C2',"value":2}]`},
		{"ratio", "ratio-1112n4.allratios-n4", `"ratio":[{"cells":'R1C1 R1C2',"value":4}],"negative":["ratio"]`},
		{"xv", "allxv.xv-1112n5-1314n5-2122n5-2324n5", `"negative":["xv"],"xv":[{"cells":'R1C1 R1C2',"value":"V"},
			{"cells":'R1C3 R1C4',"value":"V"},{"cells":'R2C1 R2C2',"value":"V"},{"cells":'R2C3 R2C4',"value":"V"}]`},
		{"odd", "odd-11-23", `"odd":[{"cell":"R1C1"},{"cell":"R2C3"}]`},
		{"even", "even-11", `"even":[{"cell":"R1C1"}]`},
		{"minimum", "minimum-111221", `"minimum":[{"cell":"R1C1"},{"cell":"R1C2"},{"cell":"R2C1"}]`},
		{"maximum", "maximum-22", `"maximum":[{"cell":"R2C2"}]`},
		{"quadruple", "quadruple-22233233n1n1", `"quadruple":[{"cells":'R2C2 R2C3 R3C2 R3C3',"values":[1,1]}]`},
		{"clone", "clone-1112x3334", `"clone":[{"cells":'R1C1 R1C2',"cloneCells":'R3C3 R3C4'}]`},
		{"candidates", "candidates-11n1n2n4", `"title":"marks"`},
	} {
		text := fpuzzles(4, c.members)
		if c.rule == "candidates" {
			text = strings.Replace(text, "{}", `{"givenPencilMarks":[1,2,4]}`, 1)
		}
		fragment := "#b=2x2&r=" + c.link + "&p=p"
		for _, arrive := range []func(){func() { p.paste(text) }, func() { p.run(`location.hash = "` + fragment + `&e=p"`) }} {
			before := p.value(`history.state.id`)
			arrive()
			p.is(`history.state && history.state.id != "`+before+`" && location.hash`, fragment)
			p.says("#verdict", verdictOn(t, text))
			p.is(`$("#grid svg .`+c.rule+`").getBBox().width > 0 && $$("#legend li").length > 0`, "true")
		}
	}
}

func TestAMistypedSumIsRepaired(t *testing.T) {
	p := open(t, "")
	p.paste(killer(1))
	p.says("#verdict", "has no solution")
	p.says("#verdict", "Change the cage of 10 at r2c2 and r2c3 to 9")
	p.marks("suspect", "10,11")
	p.click(".repair")
	p.says("#verdict", sound)
	p.click("#undo")
	p.says("#verdict", "has no solution")
}

func TestAWrongDotIsSuspected(t *testing.T) {
	text, err := os.ReadFile("../examples/wrong-dot.iss")
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, "")
	p.paste(string(text))
	p.says("#tally", "6 boards")
	p.says("#choices", "Read it as one puzzle")
	p.click(".choice")
	p.says("#verdict", "There is a solution without this, so it may be mistyped:")
	p.says("#verdict", "the ratio dot at r1c1 and r2c1")
	p.marks("suspect", "0,6")
	p.marks("core", "")
}

func TestEntriesAreCheckedUnderTheRules(t *testing.T) {
	p := open(t, "")
	p.paste(killer(0))
	p.says("#verdict", sound)
	p.typeAt(10, "27")
	p.says("#entries", "2 entries, and no rule is broken")
	p.click("#check")
	p.marks("wrong", "10,11")
	p.typeAt(10, "13")
	p.says("#entries", "the cage of 9 at r2c2 and r2c3 adds up to 4")
	p.marks("violation", "10,11")
	p.is(`location.hash.includes("e=j13")`, "true")
	p.reload()
	p.marks("violation", "10,11")
	p.says("#verdict", sound)

	p.paste(killer(0) + "\n" + solution)
	p.says("#entries", "the answer is correct")
	p.click("#rule-diagonal")
	p.says("#entries", "An entry breaks a rule")
}

func TestEachSimpleRuleHasASwitch(t *testing.T) {
	p := open(t, "#1"+dots(15))
	for _, name := range rules.Simple {
		if name == "windoku" {
			p.is(`$("#rule-windoku").disabled`, "true")
			continue
		}
		p.click("#rule-" + name)
		p.says("#verdict", verdictOn(t, "1"+dots(15), name))
		p.click("#rule-" + name)
		p.is(`location.hash`, "#b=2x2&p=1o")
	}

	p.paste(puzzle)
	p.says("#verdict", sound)
	p.click("#rule-windoku")
	p.says("#verdict", "the extra region at r2c2")
	p.marks("involved", "10,11,12,19,20,21,28,29,30")
	const windows = `$("#rule-windoku").checked + " " + $$("#grid .edge").length`
	p.is(windows, "true 4")
	p.click("#undo")
	p.is(windows, "false 0")
	p.click("#redo")
	p.is(windows, "true 4")
	p.run(`history.back()`)
	p.is(windows, "false 0")
	p.says("#verdict", sound)
}

func TestAJigsawHasWallsInPlaceOfBoxes(t *testing.T) {
	p := open(t, "")
	const jigsaw = "1....1.........." + "AAABCABBCCDBCDDD"
	p.paste(jigsaw)
	p.click(".choice")
	p.says("#verdict", "the jigsaw region at r1c1, r1c2, r1c3, r2c2 repeats 1")
	p.is(`$$("[role=gridcell]").slice(0, 8).map(cell => +cell.matches(".wall-left")).join("")`, "10011110")

	p.drop(killer(0) + "\n" + strings.Replace(jigsaw, "1....1", "1.....", 1) + "\n")
	p.click(".choice")
	p.says("#tally", "2 boards")
	p.click("#findings button")
	p.says("#legend", "Jigsaw")
	p.shows("1" + dots(15))
}

func TestRulesThatAreNotCheckedAreNamed(t *testing.T) {
	p := open(t, "")
	p.paste(fpuzzles(4, `"<b>fog</b>":[1],"ruleset":"Be kind.","circle":[{"cells":'R1C1'}]`))
	p.says("#verdict", "Undecided")
	p.typeAt(0, "1234341221434321")
	p.is(`location.hash.includes("e=1234341221434321")`, "true")
	p.reload()
	p.says("#verdict", "Not read: the rule “<b>fog</b>”, written rules, drawings.")
	p.visit(p.value(`location.hash`))
	p.says("#verdict blockquote", "Be kind.")
	p.says("#entries", "Undecided")
	p.click(".ignore")
	p.says("#verdict", "has 288 solutions")
	p.reload()
	p.says("#entries", "the answer is correct")

	p.paste(fpuzzles(4, `"ruleset":"Be kind.","solution":"1234341221434321"`))
	p.says("#verdict", "There are several solutions under the rules that were read")
	p.click(".fill")
	p.says("#entries", "the answer is correct")
}

func TestARuleWithNoPainterIsDrawnByItsLook(t *testing.T) {
	p := open(t, "")
	for text, label := range map[string]string{
		".Shape~4x4.Sum~-1_=_1_-2~R1C1~R2C3":                                            "Sum -1",
		".Shape~4x4.Regex~LipbMTJdLio~R2C1~R1C1.Zipper~R3C1~R3C2~R3C3":                  "Zipper",
		".Shape~5x5.Skyscraper~C2~~5.XSum~R1~1.~R3C3_1":                                 "Skyscraper",
		".Shape~4x4.Or.~R1C1_1.And.Thermo~R1C1~R2C3.Or.X~R4C1~R4C2.~R4C4_2.End.End.End": "Choice",
	} {
		p.paste(text)
		for range 2 {
			p.is(`$$("#grid .plain text").some(words => words.textContent == "`+label+`")`, "true")
			p.says("#verdict", verdictOn(t, text))
			p.says("#legend", strings.Fields(label)[0])
			p.reload()
		}
	}
}

func TestTheSettersSolutionIsKeptOffTheGrid(t *testing.T) {
	p := open(t, "")
	p.paste(fpuzzles(4, `"odd":[{"cell":"R1C1"}],"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]`))
	p.says("#verdict", "It comes with a solution: correct.")
	p.shows(dots(16))
	p.click(".fill")
	p.says("#entries", "the answer is correct")
}

func TestASettersWrongSolutionIsNoPass(t *testing.T) {
	p := open(t, "")
	text := fpuzzles(4, `"odd":[{"cell":"R1C1"}],"solution":"1234341221434322"`)
	for _, digit := range "123434122143432" {
		text = strings.Replace(text, "{}", fmt.Sprintf(`{"value":%c,"given":true}`, digit), 1)
	}
	p.paste(text)
	p.says("#verdict", "the answer that comes with it fails")
	p.typeAt(15, "1")
	p.says("#entries", "the answer is correct")
	p.is(`$("#verdict").dataset.tone`, "bad")
}

func TestAnAnswerIsJudgedUnderTheRulesOnScreen(t *testing.T) {
	// The puzzle has two solutions, and the second is the one with sound diagonals.
	const twofold, plain, diagonal = "1234.4.2.3.1.1.3", "1234341223414123", "1234341243212143"
	p := open(t, "")
	for answer, verdict := range map[string]string{plain: "the answer that comes with it fails", diagonal: sound} {
		p.drop("puzzle,answer\n" + twofold + "," + answer + "\n")
		p.click("#rule-diagonal")
		p.says("#verdict", verdict)
		p.click("#rule-diagonal")
	}

	p.paste(fpuzzles(4, `"odd":[{"cell":"R1C1"}],"solution":"`+plain+`"`))
	p.says("#verdict", "It comes with a solution: correct.")
	p.click("#rule-diagonal")
	p.says("#verdict", "It comes with a solution.")
}

func TestClonesOfClonesShareALetter(t *testing.T) {
	p := open(t, "#b=2x2&r=clone-11x23-32x44-23x32-12x24&p=p")
	p.is(`$$("#grid .clone text").map(letter => letter.textContent).join("")`, "AAAABB")
}
