//go:build linux

// Command bench measures the sudoku command against its peers, and prints
// Markdown tables. Run it from the repository's root; its arguments are files of puzzles.
// docs/performance.md explains the method and the flags.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	only     = flag.String("only", "", "the `sections` to run, with commas between them (default all)")
	runs     = flag.Int("runs", 9, "how often to time each command")
	baseline = flag.String("baseline", "", "another sudoku `program`, such as an earlier release, to be a peer in each row")
)

// bench is a built command and a directory for its inputs.
type bench struct{ directory, sudoku string }

func main() {
	if len(os.Args) == 3 && os.Args[1] == timingMode {
		printTimings(os.Args[2])
		return
	}
	flag.Parse()
	b := &bench{directory: must(os.MkdirTemp("", "sudoku-bench"))}
	defer func() { check(os.RemoveAll(b.directory)) }()
	b.sudoku = b.build("sudoku", "./cmd/sudoku")
	fmt.Print(b.ours("", "--version").output())

	for _, section := range []struct {
		name string
		run  func()
	}{
		{"kernels", goBenchmarks("./internal/kernel", "Kernels")},
		{"files", b.files},
		{"irregular", b.irregular},
		{"folders", b.folders},
		{"parquet", goBenchmarks("./internal/container", "Parquet$")},
		{"startup", b.startup},
		{"unique", b.unique},
		{"count", b.count},
		{"variants", b.variants},
		{"hard", b.hard},
		{"stalls", goBenchmarks("./internal/solver", "Stalls|Sizes")},
		{"dupes", b.dupes},
		{"extract", b.extract},
		{"python", b.python},
		{"filter", b.filter},
	} {
		if *only == "" || slices.Contains(listed(*only), section.name) {
			fmt.Printf("\n## %s\n\n", section.name)
			section.run()
		}
	}
}

// listed returns the items of a flag, which has commas between them.
func listed(items string) []string {
	return strings.FieldsFunc(items, func(r rune) bool { return r == ',' })
}

// build builds a program as the release does, without cgo.
func (b *bench) build(name string, args ...string) string {
	path := filepath.Join(b.directory, name)
	command{args: append([]string{"env", "CGO_ENABLED=0", "go", "build", "-o", path}, args...)}.output()
	return path
}

// goBenchmarks returns a section that runs a package's own benchmarks.
func goBenchmarks(pkg, pattern string) func() {
	return func() {
		fmt.Print(command{args: []string{"go", "test", "-run", "^$", "-bench", pattern, pkg}}.output())
	}
}

// check panics, so that the inputs are still removed.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
