//go:build browser

package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sudoku/sudoku/internal/oracle"
)

func TestARepairIsOffered(t *testing.T) {
	p := open(t, "#"+typo)
	p.says("#verdict", "the puzzle has no solution")
	p.says("#verdict", "If all were printed: row 5 has no place for a 7.")
	p.marks("core", "4,35,39,41,45")
	p.click(".repair")
	p.says("#verdict", sound)
	p.shows(puzzle)
}

func TestTheSolutionIsShownOnRequest(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.says("#verdict", sound)
	p.shows(puzzle)
	p.click("#reveal")
	p.shows(solution)
	p.click("#reveal")
	p.shows(puzzle)
}

func TestSolutionsAreCounted(t *testing.T) {
	p := open(t, "#123434..214343..")
	p.says("#verdict", "has 2 solutions")
	p.marks("differs", "6,7,14,15")
	several := dots(9) + puzzle[9:]
	p.paste(several)
	p.says("#verdict", fmt.Sprintf("has %d solutions", len(oracle.Classic.Solutions(several, 1000))))
	p.paste("1" + dots(80))
	p.says("#verdict", "has at least 1,000 solutions")
}

func TestTheExamplesAreWhatTheySay(t *testing.T) {
	p := open(t, "")
	for i, want := range []string{sound, "a clue repeats", "has no solution", " solutions.", sound, "7 entries"} {
		p.click(fmt.Sprintf("#examples a:nth-child(%d)", i+1))
		p.says("#side", want)
	}
}

func TestASlowSearchHoldsNothingUp(t *testing.T) {
	p := open(t, "#"+slow)
	p.says("#verdict", "Looking for solutions")
	p.clickNow("#modes .clue")
	p.typeAt(0, "5")
	p.says("#verdict", "5 appears twice in column 1")
	p.press(kb.Backspace)
	p.says("#verdict", "Looking for solutions")
	p.run(`$("#examples a").click()`)
	p.says("#verdict", sound)
}

func TestTheCluesThatMakeAPuzzleUniqueAreOffered(t *testing.T) {
	p := open(t, "#123434..214343..")
	p.says("#verdict", "Each of these clues leaves exactly one solution")
	p.is(`$$(".repair").length`, "8")
	p.says(".repair", "Add 1 at r2c3")
	p.click(".repair")
	p.says("#verdict", sound)
}

func TestALostClueIsOfferedAmongManySolutions(t *testing.T) {
	p := open(t, "#8...........6......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	p.says("#verdict", "at least 1,000 solutions")
	p.says("#verdict", "Add 3 at r2c3")
}
