//go:build browser

package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPastingAndUploading(t *testing.T) {
	p := open(t, "")
	p.paste("board = [[1, 0, 0, 0],\n[0, 1, 0, 0],\n[0, 0, 0, 0],\n[0, 0, 0, 0]]")
	p.says("#verdict", "1 appears twice in box 1")
	file, err := filepath.Abs("../examples/conflict.txt")
	if err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	p.says("#verdict", "5 appears twice in box 1: r1c1, r3c3")
}

func TestAReadErrorGoesWhenTheTextIsCorrected(t *testing.T) {
	p := open(t, "#"+typo)
	p.paste(puzzle[:80] + "l")
	p.says("#problem", `Line 1, column 81: "l" is not a cell`)
	p.shows(dots(81))
	p.click("#text")
	p.press(kb.End + kb.Backspace + "9")
	p.says("#verdict", sound)
	p.hides("#problem")
	p.hides("#editor")

	p.press("x")
	p.says("#problem", "Line 1")
	p.run(`$("#text").select()`)
	p.press(kb.Backspace)
	p.hides("#report")
	p.click("#undo")
	p.click("#undo")
	p.shows(typo)
}

func TestACollection(t *testing.T) {
	p := open(t, "")
	p.paste("id,puzzle\n1," + puzzle + "\n2,55" + puzzle[2:] + "\n3,<img src=x>\n" + strings.Repeat("4,"+puzzle+"\n", 600))
	p.says("#tally", "603 boards: 601 with exactly one solution, 1 unreadable, 1 with a repeated digit.")
	p.says("#findings", `"<img src=x>" is not a board`)
	p.click("#findings li:last-child button")
	p.is(`$$("#report img").length + $("#underlay mark")?.textContent`, "0<")
	p.click("#findings button")
	p.says("#verdict", "Change r1c2 from 5 to 3")
}

func TestAFileOfAnswers(t *testing.T) {
	p := open(t, "")
	p.drop("puzzle,answer\n" + puzzle + "," + solution + "\n" + puzzle + ",531" + solution[3:] + "\n" + puzzle + ",oops\n")
	p.says("#tally", "3 answers: 1 correct, 1 unreadable, 1 with a repeated digit.")
	p.says("#findings", "Answer with a repeated digit")
	p.click("#findings button")
	p.says("#verdict", "Answer with a repeated digit")
	p.click("#check")
	p.marks("wrong", "2")
	p.click("#findings li:last-child button")
	p.says("#editor", "Line 4")

	p.drop(solution + "\n" + solution + "\n1" + solution[1:] + "\n")
	p.says("#tally", "3 boards: 2 filled in correctly, 1 with a repeated digit.")
}

func TestAnAmbiguousTextOffersChoices(t *testing.T) {
	p := open(t, "")
	row := puzzle + "," + solution + ",531" + solution[3:] + "\n"
	for header, other := range map[string]string{"puzzle,a,b\n": "a", "": "column 2"} {
		p.paste(header + row + row)
		p.says("#problem", "answer could be in")
		p.is(`/--|Options/.test($("#report").innerText)`, "false")
		p.click(".choice:nth-child(2)")
		p.says("#tally", "2 answers: 2 with a repeated digit.")
		p.says("#notes", "Not checked: "+other)
		p.click("#notes button")
		p.click(".choice:nth-child(3)")
		p.says("#tally", "2 boards: 2 with exactly one solution.")
	}

	p.paste(`{"first":["` + puzzle + `","` + puzzle + `"],"second":["` + typo + `","` + typo + `"],"solutions":["` + solution + `","` + solution + `"]}`)
	p.says("#choices", "first[]")
	p.click(".choice")
	p.says("#tally", "2 answers: 2 correct.")

	// Where there are no names to offer, one can be typed.
	p.paste(`{"puzzles":["` + puzzle + `","` + puzzle + `"],"solutions":["` + solution + `"],"tries":["none","none"]}`)
	p.click("#choices input")
	p.press("tries[]" + kb.Enter)
	p.says("#tally", "2 answers: 2 unreadable.")

	fromZero := strings.Map(func(r rune) rune {
		if r == '.' {
			return r
		}
		return r - 1
	}, puzzle)
	p.paste(fromZero)
	p.says("#problem", `"0" is not a cell`)
	p.click("#report summary")
	p.click("#read-symbols")
	p.press("012345678" + kb.Enter)
	p.says("#verdict", sound)
	p.shows(fromZero)
}

func TestWhatWasNotCheckedIsShown(t *testing.T) {
	p := open(t, "")
	p.paste("My puzzles\n" + puzzle + "\n# " + typo + "\n")
	p.says("#verdict", sound)
	p.says("#verdict", "Not checked: boards in comments")

	p.do(chromedp.EmulateViewport(360, 640))
	p.drop(strings.Repeat(puzzle+"\n", 50)+"# "+typo+"\n", puzzle+"\n# "+typo+"\n")
	p.says("#notes", "Not checked: boards in comments")
	p.says("#files li:last-child", "Not checked: boards in comments")
	p.settle()
	p.isOnScreen("#tally")
	p.isOnScreen("#notes .unchecked")
}

func TestUnreadLinesAreNamed(t *testing.T) {
	const unread = "Losses, as they were logged:\n" + "12 7 33 41 5 18 60 2 29 14 8 77 3 51 26 9 44 10 6 38 1 22 70 4\n"
	twoLines := unread + unread[strings.IndexByte(unread, '\n')+1:]
	p := open(t, "")
	p.paste(puzzle + "\n" + twoLines)
	p.says("#verdict", sound)
	p.says("#notes", "Not checked: cells on lines 3-4")
	p.drop(strings.Repeat(puzzle+"\n"+twoLines, 10))
	p.says("#tally", "10 boards")
	p.says("#notes", "cells on lines 31-32, 2 more such places")
}

func TestEveryFindingCanBeReached(t *testing.T) {
	p := open(t, "")
	p.drop(strings.Repeat("55"+puzzle[2:]+"\n", 700) + typo + "\n" + puzzle + "\n")
	p.says("#filter", "All that fail (701)")
	p.run(`$("#page").select()`)
	p.press("4")
	p.says("#findings li:last-child", "Line 701")
	p.click("#page-back")
	p.says("#findings li", "Line 401")
	p.click("#findings button")
	p.click("#previous")
	p.says("#finding", "Line 400")
	p.choose("#filter", "Boards with no solution")
	p.is(`$$("#findings b").map(line => line.textContent)`, "Line 701")
	p.click("#next")
	p.shows(typo)
}

func TestEachOfSeveralFilesIsChecked(t *testing.T) {
	p := open(t, "")
	p.drop(typo, puzzle+"\n55"+puzzle[2:], "nothing")
	p.says("#files li:nth-child(2)", "2 boards: 1 with exactly one solution, 1 with a repeated digit.")
	p.says("#files li:nth-child(3)", "No board found")
	p.says("#verdict", "No board is open")
	p.click("#files button")
	p.click(".repair")
	p.click("#files li:nth-child(2) button")
	p.says("#tally", "2 boards")
	p.says("#files li", "1 board: 1 with exactly one solution")
	p.click("#files button")
	p.says("#report", "a.txt holds one board")
	p.saves(puzzle)
}

func TestASecondPasteReplacesTheFirst(t *testing.T) {
	p := open(t, "")
	p.pasteInBox(typo)
	p.press(kb.Enter)
	p.pasteInBox("1234" + dots(12))
	p.pasteInBox(puzzle)
	p.says("#verdict", sound)
	p.is(`$("#text").value`, puzzle)

	// Rows can still be pasted one by one.
	p.run(`$("#text").select()`)
	for row := range 9 {
		p.pasteInBox(typo[9*row : 9*row+9])
		p.press(kb.Enter)
	}
	p.shows(typo)
}

func TestASwitchedRuleOutlastsAPaste(t *testing.T) {
	p := open(t, "")
	p.click("#rule-diagonal")
	p.paste(puzzle)
	p.says("#verdict", "has no solution")
	p.says("#hint", "Still switched on under Rules: diagonal")
	p.paste(puzzle + "\n" + puzzle)
	p.says("#tally", "2 with no solution")
	p.click("#rule-diagonal")
	p.says("#tally", "2 with exactly one solution")
}

func TestAPastedDocumentIsLeftToTheCommand(t *testing.T) {
	p := open(t, "")
	other := strings.NewReplacer("1", "2", "2", "1").Replace(solution)
	for _, level := range []string{
		"- puzzle: %s\n  solution: %s\n",
		"- Puzzle: %s\n  Solution: %s\n",
		"[[level]]\ngivens = '%s'\nsolved = '%s'\n",
		"<level>\n<p>%s</p>\n<s>%s</s>\n</level>\n",
	} {
		for _, levels := range []string{
			fmt.Sprintf(level, puzzle, solution) + fmt.Sprintf(level, puzzle, other),
			fmt.Sprintf(level, puzzle, solution[:80]+"."),
		} {
			p.paste(levels)
			p.settle()
			p.says("#verdict", "run sudoku check --require unique")
			p.hides("#browsing")
			p.click(".choice")
			p.says("#notes", "Read as: 9×9 lines")
		}
	}
	p.paste("Source: a paper\n" + puzzle + "\n<p>" + typo + "\n")
	p.says("#tally", "2 boards")
}

func TestAPastedPuzzleAndFullGridAreCompared(t *testing.T) {
	p := open(t, "")
	p.paste(puzzle + "\n" + solution)
	p.says("#entries", "the answer is correct")
	p.is(`$$(".unchecked").length`, "0")
	p.paste(puzzle + "\n531" + solution[3:])
	p.says("#verdict", "the answer that comes with it fails")
}

func TestOnlyAWholeWordIsOfferedAsAJigsaw(t *testing.T) {
	const word = "1....1..........AAABCABBCCDBCDDD"
	p := open(t, "")
	p.paste(word)
	p.says("#choices", "jigsaw")
	p.paste("https://example.com/" + strings.Repeat("word", 8) + "/\n" + puzzle)
	p.says("#verdict", sound)
	p.hides("#choices")
}
