//go:build browser

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestEveryChangeCanBeUndone(t *testing.T) {
	p := open(t, "#"+typo)
	steps := []struct {
		change func()
		shows  string
	}{
		{func() {}, typo},
		{func() { p.typeAt(2, "4") }, "534" + typo[3:]},
		{func() { p.click(".repair") }, "534" + puzzle[3:]},
		{func() { p.click("#clear") }, puzzle},
		{func() { p.click("#clear") }, dots(81)},
		{func() { p.drop(solution) }, solution},
		{func() { p.chooseSize(16) }, ". . ."},
		{func() { p.paste("1234" + dots(12)) }, "1234."},
		{func() { p.click("#examples a") }, puzzle},
	}
	for _, step := range steps {
		step.change()
		p.shows(step.shows)
	}
	for _, way := range []struct{ undo, redo func() }{
		{func() { p.click("#undo") }, func() { p.click("#redo") }},
		{func() { p.press("z", chromedp.ModifierCtrl) }, func() { p.press("y", chromedp.ModifierCtrl) }},
		{func() { p.press("z", chromedp.ModifierMeta) }, func() { p.press("Z", chromedp.ModifierMeta) }},
	} {
		for i := len(steps) - 2; i >= 0; i-- {
			way.undo()
			p.shows(steps[i].shows)
		}
		p.is(`$("#undo").disabled`, "true")
		for _, step := range steps[1:] {
			way.redo()
			p.shows(step.shows)
		}
		p.is(`$("#redo").disabled`, "true")
	}
}

func TestBackReturnsToTheBoardBefore(t *testing.T) {
	p := open(t, "#"+puzzle)
	entries := p.value(`history.length`)
	p.typeAt(2, "46")
	p.chooseSize(4)
	p.typeAt(0, "12")
	p.is(`history.length - 1`, entries)
	p.run(`history.back()`)
	p.shows("53467")
	p.run(`history.forward()`)
	p.shows("12..")

	p.is(`location.hash`, "#b=2x2&p=12n")
	p.reload()
	p.shows("12..")
	p.is(`$("#mode-clues").checked`, "true")
	p.run(`history.back()`)
	p.shows("53467")
	p.says("#entries", "2 entries")
}

func TestTheAddressIsWrittenSparingly(t *testing.T) {
	p := open(t, "")
	// No timer can fire in the middle of a script, however slow the machine is.
	p.run(`let writes = 0; const write = history.replaceState;
		history.replaceState = (...args) => { writes++; write.apply(history, args) };
		$("#grid input").focus();
		for (const digit of "` + solution + `") document.execCommand("insertText", false, digit);
		window.writesWhileTyping = writes`)
	p.is(`writesWhileTyping <= 1`, "true")
	p.is(`location.hash`, "#b=3x3&p="+solution)
}

func TestARefusalToWriteTheAddressIsSurvived(t *testing.T) {
	p := open(t, "")
	p.run(`history.replaceState = history.pushState = () => { throw new DOMException("too often", "SecurityError") }`)
	p.typeAt(0, "55")
	p.says("#verdict", "5 appears twice")
	p.paste(puzzle)
	p.says("#verdict", sound)
	p.is(`location.hash`, "")
	p.run(`delete history.replaceState; delete history.pushState`)
	p.await(`location.hash`, "#b=3x3&p=53b7", strings.HasPrefix)
}

func TestEveryKeyThatWasShownSurvives(t *testing.T) {
	p, _ := openHeld(t, "sudoku.wasmz", "#b=2x2&p=1o")
	p.shows("1...")
	p.is(`$("#board").inert`, "false")
	// Each script types and leaves with no moment between, and the checker never arrives.
	typing := func(cell int, keys string) string {
		return fmt.Sprintf(`$$("#grid input")[%d].focus(); for (const key of %q) document.execCommand("insertText", false, key);`, cell, keys)
	}
	p.leave(typing(1, "23") + `location.reload()`)
	p.shows("123.")
	p.chooseSize(6)
	p.run(typing(0, "456") + `history.back()`)
	p.shows("123.")
	p.run(typing(3, "43") + `history.forward()`)
	p.shows("456.")
	p.leave(`location.reload()`)
	p.shows("456.")
	p.run(`history.back()`)
	p.shows("12343.")
}

func TestATextWaitsForThePage(t *testing.T) {
	for _, file := range []string{"app.js", "sudoku.wasmz"} {
		p, release := openHeld(t, file, "")
		p.run(`$("#text").focus(); document.execCommand("insertText", false, "` + puzzle + `")`)
		if file != "app.js" {
			p.is(`history.state != null`, "true")
			p.leave(`location.reload()`)
		}
		release()
		p.shows(puzzle)
		p.is(`$("#text").value`, puzzle)
	}
}

func TestALinkThatIsStillLoadingTakesNoKeys(t *testing.T) {
	p, release := openHeld(t, "sudoku.wasmz", "#"+puzzle)
	p.is(`$("#board").inert`, "true")
	release()
	p.shows(puzzle)
	p.typeAt(2, "4")
	p.shows("534")
}

func TestEntriesOutlastChangesToTheText(t *testing.T) {
	p := open(t, "")
	p.paste(typo)
	p.shows(typo)
	p.typeAt(2, "46")
	p.click("#text")
	p.press(kb.End + kb.Enter)
	p.says("#report", "holds one board")
	p.run(`$("#text").setSelectionRange(36, 36)`)
	p.press(kb.Backspace)
	p.says("#problem", "80 cells")
	p.press("3")
	p.shows("5346" + puzzle[4:])
	p.run(`$("#text").select()`)
	p.press("1" + dots(80))
	p.shows("1" + dots(80))
}

func TestClearTakesTheEntriesFirstInAnyMode(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.typeAt(2, "4")
	p.click("#modes .clue")
	p.click("#clear")
	p.shows(puzzle)
}

func TestTheOfferOfASolutionGoesWithItsPuzzle(t *testing.T) {
	p := open(t, "")
	solved := fpuzzles(4, `"odd":[{"cell":"R1C1"}],"solution":"1234341221434321"`)
	for _, files := range [][]string{{solved}, {solved, typo}} {
		p.drop(files...)
		if len(files) > 1 {
			p.click("#files button")
		}
		p.says("#verdict", "Fill it in")
		p.click("#examples a")
		p.shows(puzzle)
		p.is(`$("#side").innerText.includes("Fill it in")`, "false")
	}
}
