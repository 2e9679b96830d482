//go:build browser

package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestTyping(t *testing.T) {
	p := open(t, "")
	for _, c := range []struct {
		size        int
		keys, shows string
	}{
		{9, "5x 5.0" + "1", "5.5..1."},
		{9, "1" + kb.Enter + "2" + kb.Enter + kb.Enter + "3", "12.3."},
		{9, "123" + kb.Backspace + kb.Backspace + "4", "14.."},
		{9, "123" + kb.Home + "4" + kb.Backspace, ".23"},
		{4, "15" + kb.ArrowDown + "2" + kb.ArrowLeft + kb.Delete + "3", "1....3."},
		{9, "53..7...." + kb.Enter + "6..195..." + kb.Enter + "0" + kb.Enter + " " + kb.Enter + "8", "53..7....6..195.....8."},
		{9, "12" + kb.ArrowRight + kb.ArrowLeft + kb.Backspace, "12."},
		{4, "1234341221434321 .0", "1234341221434321"},
		{4, "1234341221434321" + kb.Backspace + ".", "123434122143432."},
		{16, "1 . . 12 0 3 " + kb.Enter + "4", "1 . . 12 . 3 4 ."},
		{16, "1 12 3" + kb.Backspace + kb.Backspace + "5", "1 5 ."},
		{16, "10216", "10 2 16 ."},
		{16, "1 2 12  3", "1 2 12 . 3 ."},
		{16, "1" + kb.Enter + "1" + kb.Enter + "12" + kb.Enter + "3", "1 1 12 3 ."},
		{16, "171.2", "1 7 1 . 2 ."},
		{16, "1" + kb.ArrowRight + kb.ArrowLeft + "2", "2 ."},
		{25, "2526", "25 2 6 ."},
	} {
		p.chooseSize(c.size)
		p.typeAt(0, c.keys)
		p.shows(c.shows)
	}
}

func TestANumberIsOneStepOfUndo(t *testing.T) {
	p := open(t, "")
	p.chooseSize(16)
	p.typeAt(0, "312")
	p.click("#undo")
	p.shows("3 . .")
}

func TestABoardKeepsItsSymbols(t *testing.T) {
	p := open(t, "")
	p.paste("0123456789ABCDE" + dots(241))
	p.shows("0 1 2 3 4 5 6 7 8 9 A B C D E .")
	p.typeAt(15, "f0")
	p.shows("0 1 2 3 4 5 6 7 8 9 A B C D E F 0 .")
	p.says("#entries", "0 appears twice in column 1")
}

func TestBackspaceOnAClueErasesNothing(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.typeAt(2, "46")
	p.typeAt(4, kb.Backspace)
	p.says("#hint", "r1c5 is a clue")
	p.shows("53467")
}

func TestBoxesAndSymbolsCanBeChosen(t *testing.T) {
	p := open(t, "#1"+dots(12)+"1"+dots(22))
	p.says("#verdict", "solutions")
	p.choose("#box", "3x2")
	p.says("#verdict", "1 appears twice in box 1")
	p.choose("#symbols", "A B C D E F")
	p.says("#verdict", "A appears twice in box 1")
	p.is(`location.hash`, "#b=3x2&s=A-F&p=1l1v")

	p.paste("Wo.." + "..Wz" + dots(7) + "x")
	p.click("#report summary")
	p.click("#read-symbols")
	p.run(`document.execCommand("insertText", false, "W, o, x, z")`)
	p.press(kb.Enter)
	p.shows("Wo....Wz")
	p.typeAt(2, "X")
	p.is(`location.hash`, "#b=2x2&s=Woxz&p=12d14g3&e=b3m")
	p.visit(p.value(`location.hash`))
	p.shows("Wox...Wz")
	p.visit("#b=2x2&s=Wox%C3%A9&p=12d14g3&e=b3m") // a link may have any letters
	p.shows("Wox...Wé")

	p.paste(strings.Repeat("1"+dots(12)+"1"+dots(22)+"\n", 2))
	p.says("#tally", "2 with several solutions")
	p.click("#report summary")
	p.choose("#read-box", "3x2")
	p.click("#reading button")
	p.says("#tally", "2 with a repeated digit")
}
