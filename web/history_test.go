package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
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
