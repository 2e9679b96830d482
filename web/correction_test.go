//go:build browser

package main

import (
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
		p.is(`$("#underlay mark").textContent + document.activeElement.id`, "llines")
		p.press("7")
		p.saves(file(puzzle, typo))

		// The correction is checked along with the next finding.
		p.click("#findings li:last-child button")
		p.says("#tally", "73 boards: 72 with exactly one solution, 1 with no solution.")
		p.click(".repair")
		p.saves(file(puzzle, puzzle))
		p.says("#tally", "73 boards: 73 with exactly one solution.")
		p.click("#undo")
		p.says("#tally", "1 with no solution")
	}
}

func TestAChangeOnTheGridReachesTheText(t *testing.T) {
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
		p.visit("")
		p.drop(write("12.43..22.4.4..1"))
		p.shows("12.43")
		p.click("#modes .clue")
		p.typeAt(0, "4.3")
		p.saves(write("4.343..22.4.4..1"))
	}
}

func TestAnAnswerIsCorrectedOnTheGrid(t *testing.T) {
	p := open(t, "")
	file := func(answer string) string {
		return "puzzle,answer\n" + puzzle + "," + solution + "\n" + puzzle + "," + answer + "\n"
	}
	p.drop(file("131" + solution[3:]))
	p.click("#findings button")
	p.click(".restore")
	p.typeAt(2, "4")
	p.saves(file(solution))
	p.click("#clear")
	p.saves(file(solution))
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
	p.says("#unwritten", "not in the text")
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
	p.click(".lines")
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
	p.press("5")
	p.is(asks, "true")

	// If the user reloads all the same, a small file is still there.
	p.reload()
	p.is(asks, "true")
	p.saves(puzzle + "\n" + puzzle + "\n")
	p.is(asks, "false")
}
