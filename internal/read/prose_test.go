package read_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
)

// linesWithDigits are prose and code that have many digits and no board.
var linesWithDigits = []string{
	"pi = 3.14159265358979323846264338327950288419716939937510",
	"Contents ........................................ 12",
	"0  00430020900500900107006004300600208719000740005...",
	"listOf(Note(3, 4, 5), Note(1, 2, 9), Note(0, 0, 7))",
	`set s to "12345" and i to 67`,
	`<path d="M12 2C6.48 2 2 6.48 2 12s4.48 10 10 10 10-4.48 10-10S17.52 2 12 2z"/>`,
	`<path d="M3.5.5.2.7 1.4.9.3.6c.1.4.8.2.5.9l-.3.7-.6.1.2.8.4.5zm4 1h2v6h-2z"/>`,
	`<svg viewBox="0 0 24 24" transform="matrix(1 0 0 1 4 2)">`,
	"\"node_modules/left\": {\n  \"version\": \"4.17.21\",\n  \"engines\": { \"node\": \"^12.22.0 || ^14.17.0 || >=16.0.0\" }\n},",
	"checksum = \"3f1a09c4721b58e6d0034a97715c2be8841d6f0a\"",
	"example.com/mod v0.0.0-20240115103000-1a2b3c4d5e6f h1:q7Zk31x0Pn4Vb8Ls2Yw6Rt9Jd5Hf0Gm1Ca3Ue7Io4K=",
	".cell { margin: 0 0 4px 2px; color: #123412; box-shadow: 0 1px 3px rgba(0, 0, 0, .12), 0 1px 2px rgba(0, 0, 0, .24); }",
	"a { transition: all .3s cubic-bezier(.4, 0, .2, 1); grid-area: 1 / 2 / 3 / 4; }",
	"2024-01-15 10:30:42.123456 INFO 10.0.2.1:8080 200 1234 0.004\n2024-01-15 10:30:43.654321 WARN 10.0.2.14:8080 404 312 0.012",
	"[   12.340021] pci 0000:00:04.1: reg 0x10: [mem 0x00000000-0x00003fff]",
	"| solver | easy | hard | worst |\n|---|---|---|---|\n| plain | 0.12 | 3.40 | 41.2 |\n| quick | 0.01 | 0.23 | 1.4 |",
	"| size | boxes | clues |\n|:-:|:-:|:-:|\n| 4 | 2 | 4 |\n| 6 | 3 | 8 |\n| 9 | 3 | 17 |",
	"val a = Note(3, 4, 5)\nval b = Note(1, 2, 9)\nval c = Note(0, 0, 7)",
	"set(0, 1, 5)\nset(0, 2, 3)\nset(4, 4, 7)\nset(8, 6, 1)\nset(2, 7, 6)",
	"steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
	"id: 123e4567-e89b-12d3-a456-426614174000, phone +1 (234) 312-4120",
	strings.Repeat("-", 81),
	"Version 1.24.3, 2024",
}

// textStyle returns a style for one board in free text.
func textStyle(random *rand.Rand, rules oracle.Rules) style {
	form := pick(random, "%s", "Try %s today.", `puzzle = "%s"`, "`%s`", "https://example.com/?p=%s", "<td>%s</td>")
	line := style{name: form, board: func(_ int, board string) string { return fmt.Sprintf(form, board) }}
	return pick(random, line, gridStyle(random, rules), arrayStyle(random, rules))
}

// plantAmong wants a board between two texts to be the only record. One board in fifty may only be named.
func plantAmong(t *testing.T, neighbours func(*rand.Rand) (before, after string)) {
	onlyNamed := uint64(0)
	forSeeds(t, func(random *rand.Rand) error {
		before, after := neighbours(random)
		rules := randomRules(random)
		boards := randomBoards(random, rules, 1)
		gap := pick(random, "\n", "\n\n")
		text := "Some notes\n" + before + gap + strings.TrimSuffix(textStyle(random, rules).write(boards), "\n") + gap + after + "\n\n" + prose
		out := readText(text, read.Options{})
		if len(out.Records) == 0 && len(out.Unread) > 0 && onlyNamed <= *seeds/50 {
			onlyNamed++
			return nil
		}
		return showing(text, out.wantOnly(boards...))
	})
}

func TestABoardAmongLinesWithDigitsIsOneRecord(t *testing.T) {
	plantAmong(t, func(random *rand.Rand) (before, after string) {
		some := func() string { return pick(random, linesWithDigits...) + "\n" + pick(random, linesWithDigits...) }
		return some(), some()
	})
}

// goTexts returns the lines of some of Go's own sources and docs.
func goTexts(t *testing.T) (texts [][]string) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Skip("Go's sources were not found:", err)
	}
	for _, pattern := range strings.Fields(`*.md doc/*.html doc/*.md lib/wasm/*.js src/*.bash src/go.sum src/bufio/*.go src/fmt/*.go
		src/encoding/csv/*.go src/flag/*.go src/image/*.go src/net/url/*.go src/sort/*.go src/text/tabwriter/*.go src/time/format*.go`) {
		names, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(root)), pattern)) // the patterns are sound
		for _, name := range names {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			texts = append(texts, strings.Split(string(text), "\n"))
		}
	}
	if texts == nil {
		t.Skip("Go's sources are not installed")
	}
	return texts
}

// isOutsideBlocks reports whether a line starts a paragraph, and is not indented.
func isOutsideBlocks(lines []string, at int) bool {
	return at == 0 || lines[at-1] == "" && strings.IndexAny(lines[at]+" ", " \t") > 0
}

func TestABoardAmongRealProseAndCodeIsOneRecord(t *testing.T) {
	texts := goTexts(t)
	plantAmong(t, func(random *rand.Rand) (before, after string) {
		const around = 20
		lines := pick(random, texts...)
		at := random.IntN(len(lines))
		for at < len(lines) && !isOutsideBlocks(lines, at) {
			at++
		}
		return strings.Join(lines[max(at-around, 0):at], "\n"), strings.Join(lines[at:min(at+around, len(lines))], "\n")
	})
}
