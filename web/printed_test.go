//go:build browser

package main

import (
	"strings"
	"testing"
)

// halfFinished is puzzle with one wrong guess, and the moves that followed from it.
const (
	halfFinished = "53..7...267419583.1983...6.8.9.61..345.8.3.2171..24956.6...7284..2419..5345286.79"
	wrongMoves   = "11,15,16,37,43,51,65"
)

func TestTheOriginalPuzzleTellsCluesFromEntries(t *testing.T) {
	p := open(t, "")
	p.pasteInBox(halfFinished)
	p.click(".original")
	p.says("#verdict", "Paste the original puzzle.")
	p.pasteInBox(puzzle)
	p.marks("wrong", wrongMoves)
	p.says("#verdict", sound)

	for _, texts := range [][]string{{halfFinished, puzzle}, {puzzle, halfFinished}} {
		p.visit("")
		for _, text := range texts {
			p.pasteInBox(text)
			p.shows(text)
		}
		p.hides("#entries")
		p.click("#hint button")
		p.marks("wrong", wrongMoves)

		p.visit("")
		p.paste(strings.Join(texts, "\n"))
		p.marks("wrong", wrongMoves)
	}
}

func TestAPasteReplacesTheBoard(t *testing.T) {
	p := open(t, "")
	mended := "534" + puzzle[3:]
	for _, before := range []string{halfFinished, "5346" + puzzle[4:], puzzle + "\n5341" + puzzle[4:], mended + "\n5346" + puzzle[4:]} {
		p.paste(before)
		p.settle()
		p.paste(mended)
		p.shows(mended)
		p.says("#verdict", sound)
		p.hides("#entries")
	}
}

func TestAnOriginalThatDoesNotFitSaysWhere(t *testing.T) {
	p := open(t, "#"+halfFinished)
	p.click(".original")
	p.pasteInBox("1234" + dots(12))
	p.says("#verdict", "another size")
	p.pasteInBox(typo)
	p.says("#verdict", "r4c9 is 7 in the original, and 3 in the game")
	p.marks("changed", "35")
	p.shows(halfFinished)
	p.click(".alone")
	p.shows(typo)

	p.paste(halfFinished[:35] + "." + halfFinished[36:])
	p.click(".original")
	p.pasteInBox(puzzle)
	p.says("#verdict", "r4c9 is 3 in the original, and blank in the game")
	p.click("#modes .clue")
	p.typeAt(35, "3")
	p.click(".again")
	p.marks("wrong", wrongMoves)
}

func TestAPuzzleTypedAsEntriesBecomesClues(t *testing.T) {
	p := open(t, "")
	p.click("#modes .entry")
	p.typeAt(0, puzzle)
	p.click(".as-clues")
	p.says("#verdict", sound)
	p.shows(puzzle)
	p.hides("#entries")
}

func TestTheRepairComesBeforeTheQuestion(t *testing.T) {
	p := open(t, "#"+typo)
	p.is(`/no place for a 7.*Change r4c9.*Which digits were printed/.test($("#verdict").textContent)`, "true")
}

func TestTappingTellsCluesFromEntries(t *testing.T) {
	p := open(t, "")
	for _, answer := range []string{".printed", ".own"} {
		p.visit("")
		p.paste(halfFinished)
		p.says("#verdict", "Which digits were printed?")
		p.is(`$$(".repair, [data-mark=core]").length`, "0")
		p.click(answer)
		for cell := range puzzle {
			if isPrinted := puzzle[cell] != '.'; isPrinted == (answer == ".printed") {
				p.typeAt(cell, "")
			}
		}
		p.typeAt(0, " ") // the tap swaps it, and the key swaps it back
		p.click("#swapped")
		p.marks("wrong", wrongMoves)
		p.shows(halfFinished)
		p.is(`$("#text").value`, halfFinished)
	}
}

func TestAFullBoardOfCluesIsExplainedOnRequest(t *testing.T) {
	p := open(t, "#"+halfFinished)
	p.click(".all-printed")
	p.says("#verdict", "cannot stand together")
}
