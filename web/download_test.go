//go:build browser

package main

import (
	"net/http"
	"sync/atomic"
	"testing"
)

func TestALoadedPageNeedsNoServer(t *testing.T) {
	p := open(t, "")
	p.server.Close()
	// Leaving a slow search ends its worker, so the next one needs a new worker.
	p.paste(slow)
	p.says("#verdict", "Looking for solutions")
	p.paste(puzzle)
	p.says("#verdict", sound)
	p.typeAt(2, "1")
	p.click("#check")
	p.marks("wrong", "2")
	p.drop(puzzle + "\n" + typo + "\n")
	p.says("#tally", "2 boards: 1 with exactly one solution, 1 with no solution.")
}

func TestAFailedDownloadSaysToReload(t *testing.T) {
	var isUp atomic.Bool
	site := siteHandler(t)
	p := openFrom(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/sudoku.wasmz" && !isUp.Load() {
			http.Error(w, "busy", http.StatusServiceUnavailable)
			return
		}
		site.ServeHTTP(w, r)
	}), "#"+typo)
	p.says("#verdict", "Reload the page")
	p.paste(puzzle)
	isUp.Store(true)
	p.reload()
	p.shows(puzzle)
}
