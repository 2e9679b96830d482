package main

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudoku/sudoku/internal/oracle"
)

var screenshots = flag.String("screenshots", "", "a folder to save pictures of the page in")

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

// page is a tab in a real browser.
type page struct {
	*testing.T
	tab context.Context
	url string
}

func get[T any](p page, action chromedp.Action[T]) T {
	p.Helper()
	value, err := chromedp.Run(p.tab, action)
	if err != nil {
		p.Fatal(err)
	}
	return value
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	get(p, chromedp.Steps(steps...))
}

// await waits for a script's value to hold some text. In the script, $ and $$ look elements up.
func (p page) await(script, want string) {
	p.Helper()
	var got string
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		got = get(p, chromedp.Evaluate[string](`{const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)]; "<" + (`+script+`) + ">"}`))
		if strings.Contains(got, want) {
			return
		}
	}
	p.Fatalf("%s is %q, want %q", script, got, want)
}

func (p page) says(want string) {
	p.Helper()
	p.await(`$("#verdict").textContent`, want)
}

func (p page) marks(kind, cells string) {
	p.Helper()
	p.await(`$$("[role=gridcell]").flatMap((cell, i) => cell.dataset.mark == "`+kind+`" ? [i] : [])`, "<"+cells+">")
}

func (p page) click(selector string) { p.do(chromedp.Click(chromedp.CSS(selector))) }

func (p page) paste(text string) {
	get(p, chromedp.Evaluate[bool](fmt.Sprintf(`{const clipboardData = new DataTransfer(); clipboardData.setData("text", %q);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))}`, text)))
}

func (p page) shoot(name string) {
	if *screenshots == "" {
		return
	}
	for _, screen := range []struct {
		scheme        string
		width, height int64
	}{{"dark", 375, 700}, {"light", 1040, 700}} {
		scheme := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: screen.scheme}}}
		if _, err := chromedp.Call(p.tab, emulation.SetEmulatedMedia, scheme); err != nil {
			p.Fatal(err)
		}
		p.do(chromedp.EmulateViewport(screen.width, screen.height))
		picture := get(p, chromedp.FullScreenshot(100))
		if err := os.WriteFile(filepath.Join(*screenshots, name+"-"+screen.scheme+".png"), picture, 0o644); err != nil {
			p.Fatal(err)
		}
	}
}

func TestPage(t *testing.T) {
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("needs chromium on the PATH")
	}
	site, err := build()
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.FileServerFS(site))
	defer server.Close()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	for name, test := range map[string]func(page){
		"typing": typing, "repairs": repairs, "solutions": solutions, "pasting": pasting, "collections": collections, "slow searches": slowSearches, "phones": phones,
	} {
		t.Run(name, func(t *testing.T) {
			tab, closeTab := chromedp.NewContext(allocator)
			defer closeTab()
			tab, cancel := context.WithTimeout(tab, 2*time.Minute)
			defer cancel()
			p := page{t, tab, server.URL + "/"}
			p.do(chromedp.EmulateViewport(1040, 700), chromedp.Navigate(p.url))
			p.says("The board is empty.")
			test(p)
			p.await(`performance.getEntriesByType("resource").filter(r => !r.name.startsWith(location.origin)).length`, "<0>")
		})
	}
}

func typing(p page) {
	p.do(chromedp.KeyEvent(kb.Tab + "5x 5"))
	p.says("5 appears twice in row 1: r1c1, r1c3")
	p.marks("conflict", "0,2")
	p.await(`$("input").ariaLabel`, "<Row 1, column 1, repeats>")
	p.do(chromedp.KeyEvent(kb.Backspace + kb.ArrowDown + "7"))
	p.says("several solutions")
	p.await(`location.hash`, "<#5..........7.....")

	p.do(chromedp.Navigate(p.url+"#G"+strings.Repeat(".", 255)), chromedp.Reload())
	p.says("several solutions")
	p.do(chromedp.KeyEvent(kb.Tab + kb.ArrowRight + "10216"))
	p.says("16 appears twice in row 1: r1c1, r1c4")
	p.await(`location.hash`, "<#GA2G.")
}

func repairs(p page) {
	p.click("nav a:nth-of-type(3)")
	p.says("Valid, but it has no solution.")
	p.says("Row 5 has no place for a 7.")
	p.marks("core", "4,35,39,41,45")
	p.shoot("typo")
	p.click(".repair")
	p.says("Valid, with exactly one solution.")
	p.await(`location.hash`, puzzle)
}

func solutions(p page) {
	const shown = `$$("#grid input").map(input => input.value || input.placeholder || ".").join("")`
	p.click("nav a:nth-of-type(1)")
	p.says("exactly one solution")
	p.await(shown, puzzle)
	p.click("#reveal")
	p.await(shown, oracle.Classic.Solutions(puzzle, 1)[0])

	p.do(chromedp.Navigate(p.url + "#123434..214343.."))
	p.says("several solutions")
	p.marks("differs", "6,7,14,15")
	p.await(shown, "123434..214343..")
	p.click("nav a:nth-of-type(4)")
	p.await(shown, "53..7")
	p.says("several solutions")
	p.click("#reveal")
	p.await(shown, "/")
	p.shoot("several")
}

func pasting(p page) {
	p.paste("board = [[1, 0, 0, 0],\n[0, 1, 0, 0],\n[0, 0, 0, 0],\n[0, 0, 0, 0]]")
	p.says("1 appears twice in box 1")
	p.paste(puzzle[:44] + "l" + puzzle[45:])
	p.says(`Line 1, column 45: "l" is not a cell`)
	p.shoot("unreadable")

	file, err := filepath.Abs("../examples/conflict.txt")
	if err != nil {
		p.Fatal(err)
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	p.says("5 appears twice in box 1: r1c1, r3c3")
	get(p, chromedp.Evaluate[bool](`{const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File(["`+puzzle+`"], "a.txt"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))}`))
	p.says("Valid, with exactly one solution.")
}

func collections(p page) {
	p.paste("id,puzzle\n1," + puzzle + "\n2,55" + puzzle[2:] + "\n3,<img src=x>\n" + strings.Repeat("4,"+puzzle+"\n", 600))
	p.await(`$("#tally").textContent`, "603 boards: 601 passed with exactly one solution, and 2 did not. Each list shows its first 500.")
	p.await(`$("#failed").textContent + $$("#failed img").length`, `Line 4 unreadable: "<img src=x>" is not a board0`)
	p.click("#failed a")
	p.says("Change r1c2 from 5 to 3")
	p.shoot("collection")
}

func slowSearches(p page) {
	// Ten cells of the first row share nine digits, which takes a search many seconds to find out.
	rest := strings.Repeat(".", 16)
	p.paste(strings.Repeat(".", 25) + "1234.5678" + rest + "5678.9ABC" + rest + "9ABC.DEFG" + rest + "DEFG.1234" + rest + strings.Repeat(".", 500))
	p.says("Looking for solutions")
	p.click("[role=gridcell] input")
	p.do(chromedp.KeyEvent("5"))
	p.says("5 appears twice in column 1")
	p.do(chromedp.KeyEvent(kb.Backspace))
	p.says("Looking for solutions")
	p.shoot("large")
	p.click("nav a:nth-of-type(1)")
	p.says("Valid, with exactly one solution.")
}

func phones(p page) {
	p.do(chromedp.EmulateViewport(320, 600))
	p.click("nav a:nth-of-type(2)")
	p.says("Not valid")
	p.await(`document.documentElement.scrollWidth <= innerWidth`, "true")
}
