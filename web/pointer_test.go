//go:build browser

package main

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAResultWaitsWhileAControlIsPressed(t *testing.T) {
	p, release := openHeld(t, "sudoku.wasmz", "")
	p.says("#verdict", "Checking")
	p.drop(typo, puzzle+"\n"+puzzle)
	x, y := p.aim("#files li:nth-child(2) button")
	p.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	release()
	p.is(`calls.size > 2`, "true")
	p.settle()
	p.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	p.says("#tally", "2 boards")
}
