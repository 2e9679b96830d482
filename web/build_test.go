package main

import (
	"regexp"
	"sync"
	"testing"
)

var builtSite = sync.OnceValues(build)

func TestTheDownloadIsSmall(t *testing.T) {
	site, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	const limit = 2_000_000
	if size := sizeOf(site); size > limit {
		t.Errorf("the page is %d bytes, want at most %d", size, limit)
	}
}

func TestTheSourceNeedsNothingNewerThanSafari16(t *testing.T) {
	site, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	// The type checker's library holds the scripts to ES2023. These are what it does not see.
	newer := regexp.MustCompile(`light-dark\(|text-wrap|@scope|@starting-style|\bfrom (var\(|#)|(?m)^\s*& |checkVisibility|popover`)
	for name, file := range site {
		if found := newer.Find(file.Data); found != nil && name != "sudoku.wasmz" {
			t.Errorf("%s uses %s", name, found)
		}
	}
}
