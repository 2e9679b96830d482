//go:build browser

package main

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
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

// The taps carry their own times, so a slow machine does not part them.
func TestADoubleTapPressesOneControl(t *testing.T) {
	p := open(t, "#"+puzzle)
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch))
	p.typeAt(2, "46")
	at := time.Now()
	tap := func(x, y float64, after time.Duration) {
		at = at.Add(after)
		for _, touch := range []input.DispatchTouchEventParams{
			{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
			{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
		} {
			touch.Timestamp = input.TimeSinceEpoch(float64(at.UnixMilli()) / 1000)
			call(p, input.DispatchTouchEvent, touch)
		}
	}
	p.run(`window.taps = 0; addEventListener("mouseup", () => setTimeout(() => taps++))`)

	// "Clear entries" turns into "Clear", which would take the puzzle.
	x, y := p.aim("#clear")
	tap(x, y, time.Second)
	tap(x, y, 200*time.Millisecond)
	p.is(`taps`, "2")
	p.shows(puzzle)
	tap(x, y, time.Second)
	p.shows(dots(81))

	// A control that stays takes both taps.
	x, y = p.aim("#undo")
	tap(x, y, time.Second)
	tap(x, y, 200*time.Millisecond)
	p.shows("5346")

	p.run(`$("#mode-swap").click()`)
	x, y = p.aim("#swapped")
	tap(x, y, time.Second)
	tap(x, y, 200*time.Millisecond)
	p.is(`taps`, "7")
	p.says("#entries", "All 2 entries are right")
	p.shows("5346" + puzzle[4:])
}

func TestADoubleClickPressesOneControl(t *testing.T) {
	p := open(t, "#123434..214343..")
	p.settle()
	for i, selector := range []string{".repair", "#rule-diagonal"} {
		x, y := p.aim(selector)
		p.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(i+1)))
		p.says("#verdict", sound)
	}
	p.is(`$("#rule-diagonal").checked`, "false")
}
