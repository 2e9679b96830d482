//go:build linux

// Command bench measures the sudoku command against its peers, and prints
// Markdown tables. docs/performance.md explains the method and the flags.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var (
	solverPeer = flag.String("solver", "", "a `command` that counts to two solutions for each puzzle of the file it is given (default qqwing)")
	minlexPeer = flag.String("minlex", "", "a `command` that canonicalises the puzzles on its standard input")
	only       = flag.String("only", "", "the `sections` to run, with commas between them (default all)")
	runs       = flag.Int("runs", 9, "how often to time each command")
	baseline   = flag.String("baseline", "", "another sudoku `program`, such as an earlier release, to time on each row too")
	scale      = flag.Float64("scale", 1, "the `factor` by which to multiply the boards of each input in the files section")
	inputs     = flag.String("inputs", "", "a `pattern` for the rows of the files section to run (default all)")
)

// bench is a built command and a directory for its inputs.
type bench struct {
	directory, sudoku string
	sets              []string
}

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 && os.Args[1] == peakMode {
		printPeak(os.Args[2:])
		return
	}
	if len(os.Args) == 3 && os.Args[1] == timingMode {
		printTimings(os.Args[2])
		return
	}
	flag.Usage = func() {
		log.Print("usage, from the repository's root: go run ./internal/bench [flags] [PUZZLE SET]...")
		flag.PrintDefaults()
	}
	flag.Parse()
	b := &bench{directory: must(os.MkdirTemp("", "sudoku-bench")), sets: flag.Args()}
	defer func() { check(os.RemoveAll(b.directory)) }()
	b.sudoku = b.build("sudoku", "./cmd/sudoku")
	fmt.Print(string(must(exec.Command(b.sudoku, "--version").Output())))
	if *baseline != "" {
		fmt.Print("baseline: ", string(must(exec.Command(*baseline, "--version").Output())))
	}

	for _, section := range []struct {
		name string
		run  func()
	}{
		{"kernels", b.kernels}, {"files", b.files}, {"irregular", b.irregular}, {"parquet", b.parquet}, {"startup", b.startup},
		{"unique", b.unique}, {"count", b.count}, {"variants", b.variants}, {"hard", b.hard}, {"setters", b.setters},
		{"stalls", b.stalls}, {"dupes", b.dupes}, {"extract", b.extract}, {"filter", b.filter},
	} {
		if *only == "" || slices.Contains(strings.Split(*only, ","), section.name) {
			fmt.Printf("\n## %s\n\n", section.name)
			section.run()
		}
	}
}

// build builds a program as the release does, without cgo.
func (b *bench) build(name string, args ...string) string {
	path := filepath.Join(b.directory, name)
	build := exec.Command("go", append([]string{"build", "-o", path}, args...)...)
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(build.Run())
	return path
}

// goBenchmarks runs a package's own benchmarks.
func goBenchmarks(pkg, pattern string) {
	test := exec.Command("go", "test", "-run", "^$", "-bench", pattern, pkg)
	test.Stdout, test.Stderr = os.Stdout, os.Stderr
	check(test.Run())
}

func (b *bench) kernels() { goBenchmarks("./internal/kernel", "Kernels") }
func (b *bench) parquet() { goBenchmarks("./internal/container", "Parquet$") }
func (b *bench) stalls()  { goBenchmarks("./internal/solver", "Stalls|Sizes") }

func header(cells ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(cells, " | "), strings.Repeat("---|", len(cells)))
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
