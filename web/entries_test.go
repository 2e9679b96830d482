//go:build browser

package main

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAWrongEntryLeavesThePuzzleSound(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.is(`$("#mode-entries").checked`, "true")
	p.typeAt(2, "16")
	p.says("#entries", "2 entries, and no digit repeats")
	p.says("#verdict", sound)
	p.is(`new Set([0, 2].map(i => getComputedStyle($$("#grid input")[i]).color)).size`, "2")
	p.marks("wrong", "")

	p.click("#check")
	p.says("#entries", "1 entry is wrong")
	p.marks("wrong", "2")
	p.is(`$$("#grid input")[2].ariaLabel`, "Row 1, column 3, entry, wrong")
	p.shows("5316" + puzzle[4:])

	// A second guess is not judged until the player asks again.
	p.typeAt(2, "2")
	p.says("#entries", "2 entries, and no digit repeats")
	p.marks("wrong", "")
	p.typeAt(2, "4")
	p.click("#check")
	p.says("#entries", "All 2 entries are right")
}

func TestAnEntryThatRepeatsIsMarkedAtOnce(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.typeAt(3, "3")
	p.says("#entries", "3 appears twice in row 1: r1c2, r1c4")
	p.says("#verdict", sound)
	p.marks("conflict", "1,3")
}

func TestCluesChangeOnlyUnderClues(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.typeAt(0, "1")
	p.says("#hint", "r1c1 is a clue")
	p.typeAt(0, kb.Delete)
	p.shows(puzzle)
	p.click("#modes .clue")
	p.typeAt(0, "3")
	p.says("#verdict", "a clue repeats")
	p.hides("#entries")
}

func TestEntriesAmongSeveralSolutions(t *testing.T) {
	// Row 2 ends in 1 2 or in 2 1, and row 4 the other way round.
	p := open(t, "#123434..214343..")
	for _, digit := range []string{"1", "2"} {
		p.typeAt(6, digit)
		p.click("#check")
		p.says("#entries", "Your entry fits some of the solutions")
	}
	p.typeAt(15, "1")
	p.typeAt(7, "3")
	p.says("#entries", "3 appears twice") // which moves the button
	p.click("#check")
	p.marks("wrong", "7")
	p.marks("clash", "6,15")
}

func TestEntriesWithoutASolutionAreNotBlamed(t *testing.T) {
	p := open(t, "#"+typo)
	p.typeAt(2, "4")
	p.says("#entries", "Your entries cannot be checked")
	p.hides("#check")
	p.click(".repair")
	p.click("#check")
	p.says("#entries", "Your entry is right")
}

func TestAPastedAnswer(t *testing.T) {
	p := open(t, "")
	for i, between := range []string{",", "\n"} {
		p.paste(puzzle + between + solution)
		p.says("#entries", "Solved: the answer is correct")
		p.says("#report", "a puzzle and its answer")
		p.paste(puzzle + between + []string{"531", "532"}[i] + puzzle[3:])
		p.says("#entries", "1 entry")
		p.marks("wrong", "2") // two boards are marked unasked
	}
	p.click(".choice")
	p.says("#tally", "2 boards")

	p.paste(puzzle + ",1" + solution[1:])
	p.says("#entries", "r1c1 is 5, but the answer has 1")
	p.marks("changed", "0")
	p.click(".restore")
	p.says("#entries", "Solved")
}

func TestAnAnswerThatChangesCluesHasOnlyItsOwnRepeats(t *testing.T) {
	p := open(t, "")
	p.paste(".3..1..4.1.3..2.,1234341221434321")
	p.says("#entries", "The answer changes")
	p.is(`$("#entries").innerText.includes("repeats")`, "false")
	p.marks("conflict", "")
}

func TestTheSolutionStandsInPlaceOfAWrongEntry(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.typeAt(2, "16")
	p.click("#reveal")
	p.shows(solution)
	p.marks("replaced", "2")
	p.click("#reveal")
	p.shows("5316")
}
