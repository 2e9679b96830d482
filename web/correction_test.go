//go:build browser

package main

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/chromedp/kb"
)

func inUTF16(text string, isBigEndian bool) string {
	var content []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		if isBigEndian {
			unit = unit<<8 | unit>>8
		}
		content = append(content, byte(unit), byte(unit>>8))
	}
	return string(content)
}

func TestOnlyTheEditedBytesChange(t *testing.T) {
	p := open(t, "")
	for _, encode := range []func(string) string{
		func(text string) string { return text },
		func(text string) string { return "\uFEFF" + text },
		func(text string) string { return strings.ReplaceAll(text, "é", "\xE9") },
		func(text string) string { return inUTF16(text, false) },
		func(text string) string { return inUTF16(text, true) },
	} {
		file := func(first, second string) string {
			const name = "é😀\uF7E9\uFFFD,"
			return encode("name,puzzle\r\n" + strings.Repeat(name+puzzle+"\r\n", 70) + name + first + "\n" + name + puzzle + "\r\n" + name + second + "\n")
		}
		p.drop(file(puzzle[:4]+"l"+puzzle[5:], typo))
		p.says("#tally", "1 unreadable")
		p.click("#findings button")
		p.says("#editor", "Line 72")
		p.click("#edit")
		p.is(`$("#underlay mark").textContent + document.activeElement.id`, "llines")
		p.press("7")
		p.saves(file(puzzle, typo))

		p.click("#recheck")
		p.click("#findings button")
		p.says("#tally", "73 boards: 72 with exactly one solution, 1 with no solution.")
		p.click(".repair")
		p.saves(file(puzzle, puzzle))
		p.says("#tally", "73 boards: 73 with exactly one solution.")
		p.click("#undo")
		p.says("#tally", "1 with no solution")
	}
}

func TestARepairChangesOneCellOfTheText(t *testing.T) {
	p := open(t, "")
	rows := func(board, blank, between, end string) (text string) {
		for row := range 4 {
			text += strings.ReplaceAll(strings.Join(strings.Split(board[4*row:4*row+4], ""), between), ".", blank) + end
		}
		return text
	}
	for _, write := range []func(string) string{
		func(board string) string { return board },
		func(board string) string { return rows(board, "0", " ", "\r\n") },
		func(board string) string { return rows(board, "", ",", "\n") },
		func(board string) string {
			return "[[" + strings.TrimSuffix(rows(board, "null", ", ", "],\n["), ",\n[") + "]"
		},
		func(board string) string {
			return `[["` + strings.TrimSuffix(rows(board, ".", `","`, `"],["`), `,["`) + "]"
		},
		func(board string) string { return `{"id":1,"puzzle":"` + board + `"}` },
	} {
		for _, boards := range [][2]string{{"123434..214343..", "1234341.214343.."}, {"1.3..4.2.1.....2", "1.3..4.1.1.....2"}} {
			p.drop(write(boards[0]))
			p.click(".repair")
			p.says("#verdict", sound)
			p.saves(write(boards[1]))
		}
	}
}

func TestTypingOnARecordLeavesItsFileAlone(t *testing.T) {
	p := open(t, "")
	file := func(first string) string {
		return "puzzle,answer\n" + first + "," + solution + "\n" + puzzle + ",53." + solution[3:] + "\n"
	}
	p.drop(file(typo))
	p.click("#findings button")
	p.click(".repair")
	p.says("#tally", "2 puzzles: 2 with exactly one solution")
	p.click("#modes .clue")
	p.typeAt(0, kb.Delete)
	p.says("#finding", "A board of its own. Line 2 is unchanged.")
	p.saves(file(puzzle))

	p.click("#next")
	p.says("#verdict", "the answer that comes with it fails")
	p.typeAt(2, "4")
	p.says("#entries", "the answer is correct")
	p.says("#finding", "A board of its own. Line 3 is unchanged.")
	p.says("#tally", "1 incomplete")
	p.saves(file(puzzle))

	// A repair of a board of its own stays on the grid, too.
	p.click("#modes .clue")
	p.typeAt(35, "7")
	p.click(".repair")
	p.says("#verdict", sound)
	p.saves(file(puzzle))
	p.click("#reopen")
	p.shows("53.6")
	p.is(`$("#finding-line").textContent`, "Line 3")
}

func TestEditMarksWhatAnAnswerFailsFor(t *testing.T) {
	p := open(t, "")
	for answer, cell := range map[string]int{solution[:40] + "." + solution[41:]: 40, solution[:80] + "1": 80} {
		p.drop("puzzle,answer\n" + puzzle + "," + solution + "\n" + puzzle + "," + answer + "\n")
		p.click("#findings button")
		p.click("#edit")
		p.press(solution[cell : cell+1])
		p.click("#recheck")
		p.says("#tally", "2 answers: 2 correct")
	}
}

func TestAVerdictBelongsToWhatIsOnScreen(t *testing.T) {
	p := open(t, "")
	for _, c := range []struct {
		change func()
		says   string
	}{
		{func() { p.click("#edit"); p.press("l") }, "The text has changed"},
		{func() { p.click("#edit"); p.press("l"); p.click("#recheck") }, "The line could not be read"},
		{func() { p.drop(typo + "\n" + typo) }, "No board is open"},
		{func() { p.drop("nothing") }, "The text could not be read"},
		{func() { p.paste(puzzle[:80] + "l") }, "The text could not be read"},
		{func() { p.paste("https://example.com/#b=3x3&p=53b7") }, "cut short"},
		{func() { p.run(`location.hash = "b=3x3&p=53b7"`) }, "This link could not be opened"},
	} {
		p.drop("puzzle,answer\n" + strings.Repeat(puzzle+","+solution+"\n", 3))
		p.click("#findings li:last-child button")
		p.says("#verdict", sound)
		c.change()
		p.says("#verdict", c.says)
		p.hides("#entries")
		p.hides("#reveal")
	}
}

func TestTheListWaitsUntilAnEditIsChecked(t *testing.T) {
	p := open(t, "")
	repeat := "55" + puzzle[2:]
	p.drop(repeat + "\n" + typo + "\n" + puzzle + "\n")
	p.click("#findings button")
	p.click("#edit")
	p.run(`$("#lines").setSelectionRange(0, 82)`)
	p.press(kb.Delete)
	p.is(`$("#findings").inert && $("#next").disabled`, "true")
	p.is(`getComputedStyle($("#tally")).textDecorationLine`, "line-through")
	p.click(".again")
	p.says("#tally", "2 boards")
	p.says("#verdict", "No board is open")
	p.click("#findings button")
	p.shows(typo)
	p.is(`$("#finding-line").textContent`, "Line 1")
}

func TestTheEditorStaysInPlaceWhileItIsTypedIn(t *testing.T) {
	const top = `$("#editor").getBoundingClientRect().top - $("#report").getBoundingClientRect().top`
	p := open(t, "")
	p.drop(typo)
	p.click("#edit")
	before := p.value(top)
	p.press("1")
	p.says("#verdict", "The text has changed")
	p.is(top, before)
}

func TestAnEmptiedLineOpensNoOtherRecord(t *testing.T) {
	p := open(t, "")
	p.drop(typo + "\n" + puzzle + "\n" + puzzle + "\n")
	p.click("#findings button")
	p.click("#edit")
	p.run(`$("#lines").setSelectionRange(0, 81)`)
	p.press(kb.Delete)
	p.click("#recheck")
	p.says("#tally", "2 boards")
	p.says("#verdict", "No board is open")
}

func TestPreviousAndNextPassADamagedLine(t *testing.T) {
	p := open(t, "")
	p.drop(typo + "\nl" + puzzle[1:] + "\n55" + puzzle[2:] + "\n")
	p.click("#findings button")
	for _, step := range [][2]string{{"#next", "could not be read"}, {"#next", "a clue repeats"}, {"#previous", "could not be read"}, {"#previous", "no solution"}} {
		p.click(step[0])
		p.says("#verdict", step[1])
	}
}

func TestAnotherTextAsksBeforeItReplacesCorrections(t *testing.T) {
	p := open(t, "")
	for _, replace := range []func(){func() { p.drop(solution) }, func() { p.paste(solution) }, func() { p.click("#text"); p.press("5") }} {
		p.drop(typo)
		p.click(".repair")
		p.says("#verdict", sound)
		p.click("#examples a:nth-child(2)")
		p.run(`agrees = false; questions.length = 0`)
		replace()
		p.is(`questions`, "Your corrections to a.txt are not saved. Go on without them?")
		p.saves(puzzle)
		replace()
		p.hides("#save")
		p.is(`questions.length`, "1")
	}
}

// level is a 4x4 killer as an app stores it, with one solution if the sum is 3.
func level(sum int) string {
	return fmt.Sprintf(`{"id": 4, "cages": [{"cells": [14, 15], "sum": 3}, {"cells": [0, 1], "sum": %d}, {"cells": [4, 8], "sum": 5}],
		"grid": "1.3..4.2.1.....1", "solution": "1234341221434321"}`, sum)
}

func TestAnAppsLevelIsDrawnAndRepaired(t *testing.T) {
	p := open(t, "")
	p.paste(level(4))
	p.says("#legend", "Cage")
	p.click(".repair")
	p.says("#verdict", sound)
	p.is(`$("#text").value`, level(3))

	pack := func(sum int) string {
		return "[" + strings.Repeat(level(3)+",", 300) + level(sum) + "," + level(4) + "]"
	}
	for _, layout := range []*strings.Replacer{strings.NewReplacer(), strings.NewReplacer("\n", "")} {
		p.dropNamed("levels.json", layout.Replace(pack(4)))
		p.click("#findings button")
		p.click(".repair")
		p.saves(layout.Replace(pack(3)))
	}

	p.dropNamed("level.json", `{"board": "1....1..........", "regions": "AAABCABBCCDBCDDD"}`)
	p.says("#verdict", "the jigsaw region at r1c1, r1c2, r1c3, r2c2 repeats 1")
}

func TestARepairedSumReachesTheTextOrIsSaidNotTo(t *testing.T) {
	p := open(t, "")
	const cages = ".Shape~4x4.~R1C1_1~R2C1_3~R3C1_2~R1C3_3~R3C3_4.Cage~7~R4C1~R4C2.Cage~%s~R1C1~R1C2.Cage~3~R2C3~R2C4.Cage~2~R2C4"
	p.paste(strings.Replace(cages, "%s", "7", 1))
	p.click(".repair")
	p.is(`$("#text").value`, strings.Replace(cages, "%s", "3", 1))

	p.paste(killer(1))
	p.says("#verdict", "Change the cage of 10")
	p.click(".repair")
	p.says("#hint", "could not be written")
	p.says("#verdict", sound)
	p.is(`$("#text").value`, killer(1))
}

func TestAConflictsLineCanBeEdited(t *testing.T) {
	p := open(t, "")
	p.drop(puzzle + "\n55" + puzzle[2:] + "\n")
	p.click("#findings button")
	p.click("#edit")
	p.press("3")
	p.click("#recheck")
	p.says("#tally", "2 with exactly one solution")
	p.shows(puzzle)
	p.saves(puzzle + "\n" + puzzle + "\n")

	p.drop("# mine\r\n" + typo + "\r\n")
	p.click("#edit")
	p.press(kb.End + kb.Enter + "# yours")
	p.saves("# mine\r\n" + typo + "\r\n# yours\r\n")
}

func TestLeavingWithUnsavedCorrectionsAsks(t *testing.T) {
	const asks = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	p := open(t, "")
	p.drop(puzzle + "\nl" + puzzle[1:] + "\n")
	p.click("#findings button")
	p.says("#editor", "Line 2")
	p.is(asks, "false")
	p.click("#edit")
	p.press("5")
	p.is(asks, "true")

	// If the user reloads all the same, a small file is still there.
	p.reload()
	p.is(asks, "true")
	p.saves(puzzle + "\n" + puzzle + "\n")
	p.is(asks, "false")
}

func TestCorrectionsAreAskedAboutWhereverTheyAre(t *testing.T) {
	repairFirst := func(p page, list string) {
		p.click(list + " button")
		p.click(".repair")
		p.says("#verdict", sound)
	}
	for name, correct := range map[string]func(p page){
		"in a text that was typed on since": func(p page) {
			p.paste(typo + "\n" + solution + "\n" + puzzle)
			repairFirst(p, "#findings")
			p.click("#text")
			p.press(kb.End + " ")
			p.drop(solution)
		},
		"in a text too long for the box": func(p page) {
			p.paste(typo + strings.Repeat("\n"+puzzle, 2500))
			repairFirst(p, "#findings")
			p.click("#text")
			p.press("5")
		},
		"in another file, after a reload": func(p page) {
			p.drop(typo, solution)
			repairFirst(p, "#files")
			p.click("#files li:last-child button")
			p.says("#verdict", "Solved")
			p.reload()
			p.drop(solution)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "")
			correct(p)
			p.is(`questions.length`, "1")
		})
	}
}
