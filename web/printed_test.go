//go:build browser

package main

import "testing"

// halfFinished is puzzle with one wrong guess, and the moves that followed from it.
const (
	halfFinished = "53..7...267419583.1983...6.8.9.61..345.8.3.2171..24956.6...7284..2419..5345286.79"
	wrongMoves   = "11,15,16,37,43,51,65"
)

func TestTheOriginalPuzzleTellsCluesFromEntries(t *testing.T) {
	p := open(t, "")
	for _, texts := range [][]string{{halfFinished, puzzle}, {puzzle, halfFinished}} {
		p.visit("")
		p.pasteInBox(texts[0])
		p.shows(texts[0])
		p.pasteInBox(texts[1])
		p.marks("wrong", wrongMoves)
		p.says("#verdict", sound)
		p.is(`$("#text").value`, texts[1])
	}
	p.click("#hint button")
	p.says("#verdict", "Which digits were printed?")

	for _, text := range []string{halfFinished + "\n" + puzzle, puzzle + "\n" + halfFinished} {
		p.visit("")
		p.paste(text)
		p.marks("wrong", wrongMoves)
	}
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

func TestADraftWithSeveralSolutionsIsNotTakenForAPuzzle(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.paste(dots(9) + puzzle[9:])
	p.shows(dots(9))
	p.hides("#entries")
}
