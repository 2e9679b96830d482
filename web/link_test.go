//go:build browser

package main

import (
	"net/url"
	"strings"
	"testing"
)

// These are promised for good.
func TestLinksOpenAndAreWrittenBack(t *testing.T) {
	p := open(t, "")
	for _, link := range []struct{ fragment, shows, says string }{
		{"b=2x2&p=1b4l&e=a2n", "12.4............", "1 entry"},
		{"b=2x2&p=1b4l&e=0b3l", "1..4............", "r1c1 is 1, but the answer has a blank"},
		{"b=3x2&p=1k1w", "1...........1...", "1 appears twice in box 1"},
		{"b=2x2&r=cage-1112n3-2122n7.antiking&p=4o", "4...", "the cage of 3 at r1c1 and r1c2"},
		{"b=2x2&r=arrow-1213x11.unknown-n102n111n103&p=p", "....", "Not read: the rule “fog”"},
		{"b=3x3&s=0-8&p=19zzza", "08.", "solutions"},
		{"b=4x4&p=1Gzzzzzzzzzt", "1 16 .", "solutions"},
		{"b=4x4&s=0-F&p=1Gzzzzzzzzzt", "0 F .", "solutions"},
		{"b=4x4&s=1-G&p=1Gzzzzzzzzzt", "1 G .", "solutions"},
		{"b=4x4&s=A-P&p=1Gzzzzzzzzzt", "A P .", "solutions"},
		{"b=4x4&s=0-15&p=1Gzzzzzzzzzt", "0 15 .", "solutions"},
	} {
		p.visit("#" + link.fragment)
		p.shows(link.shows)
		p.says("#side", link.says)
		p.is(`history.state && location.hash`, "#"+link.fragment)
	}
}

func TestLinksInPlainTextOpen(t *testing.T) {
	p := open(t, "")
	unusualBoxes := "3x2:1" + dots(12) + "1" + dots(22)
	for _, link := range []struct{ fragment, shows, says string }{
		{puzzle, puzzle, sound},
		{strings.ReplaceAll(puzzle, ".", "0"), puzzle, sound},
		{unusualBoxes, "1...", "1 appears twice in box 1"},
		{url.QueryEscape(unusualBoxes), "1...", "1 appears twice in box 1"},
		{url.PathEscape("1 2 . .\n. . . .\n. . . .\n. . . 1"), "12.............1", "solutions"},
		{"GA" + dots(254), "16 10 .", "solutions"},
		{killer(0), dots(81), sound},
		{puzzle + "," + solution, solution, "the answer is correct"},
	} {
		p.visit("#" + link.fragment)
		p.shows(link.shows)
		p.says("#side", link.says)
	}
}

func TestABadLinkSaysSo(t *testing.T) {
	p := open(t, "")
	for fragment, why := range map[string]string{
		puzzle[:79]:                       "79 cells",
		"%E0%A4%A":                        "damaged",
		"b=3x3&p=53b7":                    "cut short",
		"b=2x2&p=5o":                      "damaged",
		"b=99x99&p=a":                     "damaged",
		"b=2x2&p=1o&z=1":                  "does not know",
		"b=2x2&r=fog&p=1o":                "does not know",
		"b=2x2&r=cage-1112n3":             "cut short",
		"b=2x2&r=cage-1115n3&p=p":         "damaged",
		"b=2x2&r=ratio-11n2&p=p":          "damaged",
		"b=2x2&r=sandwich-11121321n2&p=p": "damaged",
		"b=2x2&r=quadruple-11n5&p=p":      "damaged",
		"top":                             "No board found",
		puzzle + "%0A" + typo:             "exactly one board",
	} {
		p.visit("#" + fragment)
		p.says("#verdict", why)
	}
	p.typeAt(0, "7")
	p.says("#verdict", "solutions")
	p.run(`location.hash = "nonsense"`)
	p.says("#verdict", "could not be opened")
	p.shows("7.")
}

func TestCopyLink(t *testing.T) {
	p := open(t, "#1"+dots(15))
	p.typeAt(1, "2")
	want := p.server.URL + "/#b=2x2&p=1o&e=a2n"
	p.run(`navigator.clipboard.writeText = async text => { window.copied = text }`)
	p.click("#copy")
	p.says("#hint", "Link copied")
	p.is(`copied`, want)

	p.run(`navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))`)
	p.click("#copy")
	p.is(`$("#hint input")?.value`, want)
}

func TestLinksOpenFromTheBoxAndFromASentence(t *testing.T) {
	p := open(t, "")
	for fragment, shows := range map[string]string{"b=2x2&r=antiking&p=1b4l&e=a2n": "12.4.", typo[:80] + ".": typo[:80] + "."} {
		for _, after := range []string{"", ".", ")", "%20", ")."} {
			p.visit("#" + fragment + after)
			p.shows(shows)
			p.chooseSize(6)
			p.pasteInBox("https://example.com/sudoku/#" + fragment + after)
			p.shows(shows)
		}
	}
	p.paste("Stuck (see https://example.com/#b=2x2&p=2o), any ideas?")
	p.shows("2...")
	p.paste("https://example.com/#b=3x3&p=53b7")
	p.says("#problem", "cut short")
	p.paste("https://example.com/#b=2x2&p=2o\n" + typo)
	p.says("#problem", "a link to this page and other boards")
}
