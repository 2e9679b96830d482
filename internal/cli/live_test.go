package cli_test

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/cli"
)

// A command that holds a result back never ends this test, which then fails at the test binary's timeout.
// A grid is known to be whole at the line after it.
func TestALivePipeGetsEachResultAtOnce(t *testing.T) {
	reply := func(text string) string { return lines(object("puzzle", puzzle, "reply", text)) }
	type exchange struct{ written, want string }
	const valid, invalid = `"status":"valid"`, `"status":"conflict"`
	for name, c := range map[string]struct {
		args      string
		exchanges []exchange
	}{
		"lines":      {"check --format json", []exchange{{lines(puzzle), valid}, {lines(conflicting), invalid}, {lines(puzzle), valid}}},
		"grids":      {"check --format json", []exchange{{asGrid(puzzle) + "\n", valid}, {asGrid(conflicting) + "\n", invalid}}},
		"solutions":  {"solve", []exchange{{lines(puzzle), solution}, {lines(puzzle), solution}}},
		"filter":     {"filter", []exchange{{lines(puzzle), puzzle}, {lines(conflicting, solution), solution}}},
		"JSON Lines": {"check --format json", []exchange{{lines(object("puzzle", puzzle)), valid}, {lines(object("puzzle", conflicting)), invalid}}},
		"replies": {"check --format json --extract", []exchange{
			{reply("I give up."), `"status":"malformed"`}, {reply("It is " + solution), `"status":"correct"`}, {reply(puzzle), `"status":"incomplete"`},
		}},
	} {
		for _, jobs := range []string{"1", "4"} {
			t.Run(name+"/"+jobs, func(t *testing.T) {
				stdin, input := io.Pipe()
				output, stdout := io.Pipe()
				go func() {
					defer stdout.Close()
					defer stdin.Close()
					cli.Main(strings.Fields(c.args+" --jobs "+jobs), stdin, stdout, io.Discard)
				}()
				results := bufio.NewReader(output)
				for _, e := range c.exchanges {
					if _, err := io.WriteString(input, e.written); err != nil {
						t.Fatal(err)
					}
					if got, err := results.ReadString('\n'); !strings.Contains(got, e.want) {
						t.Errorf("got %q for %q, want %s: %v", got, e.written, e.want, err)
					}
				}
				input.Close()
				if rest, _ := io.ReadAll(results); len(rest) > 0 {
					t.Errorf("printed %q at the end", rest)
				}
			})
		}
	}
}
