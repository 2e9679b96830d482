//go:build browser

package main

import (
	"context"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	typo     = "53..7....6..195....98....6.8...6...74..8.3..17...2...6.6....28....419..5....8..79"
	sound    = "The puzzle is sound"
)

// slow is a large board with many rules and one clue, which a search does not decide in many seconds.
const slow = ".Shape~16x16.AntiKnight.AntiKing.AntiConsecutive.DisjointSets.~R9C1_5"

func dots(count int) string { return strings.Repeat(".", count) }

// chromium is the browser that all tests share.
var chromium context.Context

func TestMain(m *testing.M) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	browser, closeBrowser := chromedp.NewContext(allocator)
	defer closeBrowser()
	if err := chromedp.Do(browser); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	chromium = browser
	m.Run()
}

func siteHandler(t *testing.T) http.Handler {
	site, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store") // a cache would hide a need for the network
		http.FileServerFS(site).ServeHTTP(w, r)
	})
}

// page is a tab in a real browser, with a server of its own.
type page struct {
	*testing.T
	tab    context.Context
	server *httptest.Server
}

// open loads the page with a fragment, and waits until it is ready.
func open(t *testing.T, fragment string) page {
	p := openFrom(t, siteHandler(t), fragment)
	p.ready()
	return p
}

// openHeld loads the page while its server holds one file back, until release is called.
func openHeld(t *testing.T, file, fragment string) (p page, release func()) {
	site, gate := siteHandler(t), make(chan struct{})
	release = sync.OnceFunc(func() { close(gate) })
	p = openFrom(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/"+file {
			select {
			case <-gate:
			case <-r.Context().Done():
			}
		}
		site.ServeHTTP(w, r)
	}), fragment)
	t.Cleanup(release)
	return p, release
}

// openFrom waits for the page's HTML alone. The test fails if the page throws, or asks another host for anything.
func openFrom(t *testing.T, site http.Handler, fragment string) page {
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	tab, closeTab := chromedp.NewContext(chromium)
	t.Cleanup(closeTab)
	tab, cancel := context.WithTimeout(tab, 3*time.Minute)
	t.Cleanup(cancel)
	p := page{t, tab, server}
	p.do(chromedp.EmulateViewport(1040, 800))
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{
		Source: `window.errors = []; onerror = e => errors.push(e); onunhandledrejection = e => errors.push(e.reason);
			window.questions = []; window.agrees = true; confirm = question => (questions.push(question), agrees);` + "{" + countCalls + "}",
	})
	call(p, cdppage.Navigate, cdppage.NavigateParams{URL: server.URL + "/" + fragment})
	p.is(`$("#file") != null`, "true")
	t.Cleanup(func() {
		p.is(`errors`, "")
		p.is(`performance.getEntriesByType("resource").filter(r => !r.name.includes(location.origin)).length`, "0")
	})
	return p
}

// visit loads the page afresh, as a click on a link elsewhere would.
func (p page) visit(fragment string) {
	p.Helper()
	p.leave(`location.href = "about:blank"`)
	p.leave(fmt.Sprintf(`location.href = %q`, p.server.URL+"/"+fragment))
	p.ready()
}

func (p page) reload() {
	p.Helper()
	p.leave(`location.reload()`)
	p.ready()
}

// leave runs a script that leads to another document, whatever is unsaved, and waits for that document's HTML.
func (p page) leave(script string) {
	p.Helper()
	p.run(`window.isOld = true; Event.prototype.preventDefault = () => {};` + script)
	// A question that is asked while the document changes fails.
	for isThere := false; !isThere && p.tab.Err() == nil; {
		isThere, _ = chromedp.Run(p.tab, chromedp.Evaluate[bool](`!window.isOld && document.readyState != "loading"`))
	}
}

func (p page) ready() {
	p.Helper()
	p.is(`/^(Loading|Checking)/.test($("#verdict h2").textContent)`, "false")
}

func get[T any](p page, action chromedp.Action[T]) T {
	p.Helper()
	value, err := chromedp.Run(p.tab, action)
	if err != nil {
		p.Fatal(err)
	}
	return value
}

func call[Params, Result any](p page, method cdp.Command[Params, Result], params Params) {
	p.Helper()
	if _, err := chromedp.Call(p.tab, method, params); err != nil {
		p.Fatal(err)
	}
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	get(p, chromedp.Steps(steps...))
}

// In a script, $ and $$ look elements up.
const lookups = `const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];`

func (p page) run(script string) {
	p.Helper()
	get(p, chromedp.Evaluate[bool](`{`+lookups+script+`; true}`))
}

func (p page) value(expression string) string {
	p.Helper()
	return get(p, chromedp.Evaluate[string](`{`+lookups+`String(`+expression+`)}`))
}

func (p page) await(expression, want string, matches func(got, want string) bool) {
	p.Helper()
	var got string
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if got = p.value(expression); matches(got, want) {
			return
		}
	}
	p.Fatalf("%s is %q, want %q", expression, got, want)
}

// is waits for an expression to have a value.
func (p page) is(expression, want string) {
	p.Helper()
	p.await(expression, want, func(got, want string) bool { return got == want })
}

// says waits for some text to be visible in an element.
func (p page) says(selector, want string) {
	p.Helper()
	p.await(fmt.Sprintf(`$(%q)?.checkVisibility() ? $(%[1]q).innerText : "(hidden)"`, selector), want, strings.Contains)
}

func (p page) hides(selector string) {
	p.Helper()
	p.is(fmt.Sprintf(`$(%q).checkVisibility()`, selector), "false")
}

// shows waits for the grid to start with some cells, which are separated by nothing up to 9x9 and by spaces above.
func (p page) shows(cells string) {
	p.Helper()
	p.await(`$$("#grid input").map(input => input.value || input.placeholder || ".").join($("#size").value > 9 ? " " : "")`, cells, strings.HasPrefix)
}

func (p page) marks(kind, cells string) {
	p.Helper()
	p.is(`$$("[role=gridcell]").flatMap((cell, i) => cell.dataset.mark == "`+kind+`" ? [i] : [])`, cells)
}

// countCalls keeps, in window.calls, what each worker has yet to answer, and the files that are being read.
const countCalls = `window.calls = new Map();
	const count = (key, change) => calls.set(key, (calls.get(key) ?? 0) + change);
	window.Worker = class extends Worker {
		constructor(script) {
			super(script);
			this.addEventListener("message", ({data}) => data.progress || count(this, -1));
		}
		postMessage(message) { count(this, message.name ? 1 : 0); super.postMessage(message) }
		terminate() { calls.set(this, -Infinity); super.terminate() }
	};
	File.prototype.arrayBuffer = function () {
		count(this, 1);
		return Blob.prototype.arrayBuffer.call(this).finally(() => count(this, -1));
	};`

// settle waits until no result is still to come.
func (p page) settle() {
	p.Helper()
	p.is(`[...calls.values()].some(count => count > 0)`, "false")
}

// click lets the page settle first, since a result may move the element between the aim and the press.
func (p page) click(selector string) {
	p.Helper()
	p.settle()
	p.clickNow(selector)
}

// clickNow is for an element that no result moves.
func (p page) clickNow(selector string) {
	p.Helper()
	p.do(chromedp.MouseClickXY(p.aim(selector)))
}

// aim brings an element on screen, and returns its middle.
func (p page) aim(selector string) (x, y float64) {
	p.Helper()
	p.is(fmt.Sprintf(`$(%q)?.checkVisibility()`, selector), "true")
	middle := p.value(fmt.Sprintf(`(element => {
		element.scrollIntoViewIfNeeded();
		const {left, right, top, bottom} = element.getBoundingClientRect();
		const middle = [(Math.max(left, 0) + Math.min(right, innerWidth)) / 2, (top + bottom) / 2];
		return element.contains(document.elementFromPoint(...middle)) ? middle : "covered";
	})($(%q))`, selector))
	if _, err := fmt.Sscanf(middle, "%g,%g", &x, &y); err != nil {
		p.Fatalf("%s is %s", selector, middle)
	}
	return x, y
}

func (p page) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// typeAt finds a cell by its place, since its label changes when a verdict marks it.
func (p page) typeAt(cell int, keys string) {
	p.Helper()
	p.ready()
	size, _ := strconv.Atoi(p.value(`$$("#grid [role=row]").length`))
	p.clickNow(fmt.Sprintf("#grid > :nth-child(%d) > :nth-child(%d) > input", cell/size+1, cell%size+1))
	p.press(keys)
}

func (p page) choose(menu string, value any) {
	p.Helper()
	p.is(fmt.Sprintf(`$$("%s option").some(option => option.value == "%v")`, menu, value), "true")
	p.run(fmt.Sprintf(`$(%q).value = "%v"; $(%[1]q).dispatchEvent(new Event("change"))`, menu, value))
}

func (p page) chooseSize(size int) { p.choose("#size", size) }

// paste does what Ctrl+V does outside a text field, and pasteInBox in the text box.
func (p page) paste(text string) { p.run(pasting(text) + `document.body.dispatchEvent(paste)`) }

func (p page) pasteInBox(text string) {
	p.run(pasting(text) + `$("#text").focus(); if ($("#text").dispatchEvent(paste)) document.execCommand("insertText", false, text)`)
}

func pasting(text string) string {
	return fmt.Sprintf(`const text = %q, clipboardData = new DataTransfer(); clipboardData.setData("text", text);
		const paste = new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true});`, text)
}

// drop drops files with the given bytes, named a.txt, b.txt and so on.
func (p page) drop(contents ...string) {
	var files []string
	for i, content := range contents {
		files = append(files, fmt.Sprintf("%c.txt", 'a'+i), content)
	}
	p.dropNamed(files...)
}

// dropNamed takes each file's name and then its bytes.
func (p page) dropNamed(files ...string) {
	script := `const dataTransfer = new DataTransfer();`
	for file := range slices.Chunk(files, 2) {
		script += fmt.Sprintf(`dataTransfer.items.add(new File([Uint8Array.fromHex("%x")], %q));`, file[1], file[0])
	}
	p.run(script + `document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))`)
}

// saves presses Save, and waits for a download with exactly the given bytes.
func (p page) saves(want string) {
	p.Helper()
	p.run(`window.saved = undefined; HTMLAnchorElement.prototype.click = () => {};
		URL.createObjectURL = blob => void blob.bytes().then(bytes => window.saved = bytes.toHex())`)
	p.settle()
	p.says("#save", "Save")
	p.run(`$("#save").click()`)
	p.is(`window.saved != undefined`, "true")
	if got, _ := hex.DecodeString(p.value(`saved`)); string(got) != want {
		p.Fatalf("saved %q, want %q", got, want)
	}
}
