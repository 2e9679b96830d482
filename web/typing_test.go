package main

import (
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
