package read_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// A line four times as long takes four times the work if that is linear, and sixteen if it is quadratic.
const shortLine, longLine, mostGrowth = 8 << 10, 32 << 10, 5.0

var longLines = []struct{ name, start, repeated string }{
	{"hex bytes", "", "0x1f, "},
	{"digits", "", "1234567"},
	{"digits with commas", "", "5,3,0,0,7,1,2,"},
	{"decimals", "", "0.25 1.5 "},
	{"rows in brackets", "x = [", "[5, 3, 0, 0, 7, 0, 0, 0, 0], "},
	{"nested brackets", "x = ", "[(1,{2}),[[3]]],"},
	{"brackets that never close", "x = ", "[1,("},
	{"quotes", "", `"1", '', "`},
	{"tags", "", "<td>5</td><td></td><br>"},
	{"tags that never close", "", "<a b 1 "},
	{"backslashes", "", `\hline 1 & 2 \\ \n\`},
	{"bars and stars", "", "| **5** | "},
	{"labels", "", "r1: 5 3 a=1 "},
	{"links", "", "https://example.com/?p=12&q="},
	{"one word", "", "sudoku"},
	{"spaces", "1", " "},
	{"prose with boards", "", "Try " + puzzle + " today, whose answer is " + solution + ". "},
	{"boards", "", puzzle + " "},
	{"halves of boards", "", solution[:40] + " "},
	{"boards in brackets", "x = [", `("` + puzzle + `", "` + solution + `"), `},
	{"marked answers", "", "<answer>" + solution[:40] + "</answer> <answer>"},
}

// Work is counted in statements. Those of the standard library's text packages count too, but its assembly cannot.
func TestWorkIsLinearInALinesLength(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "work.exe")
	build := exec.Command("go", "test", "-c", "-o", program, "-covermode=count", "-coverpkg=../...,bytes,slices,strings", "./testdata/work")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	growth := func(form, start, repeated string, flags ...string) float64 {
		work := func(length int) float64 {
			line := start + strings.Repeat(repeated, length/len(repeated))
			return statementsRun(t, program, fmt.Sprintf(form, line), flags)
		}
		return work(longLine) / work(shortLine)
	}
	for _, line := range longLines {
		if got := growth("%s\n", line.start, line.repeated); got > mostGrowth {
			t.Errorf("%s: the work grows %.1f times", line.name, got)
		}
		if got := growth(`{"puzzle":"`+puzzle+`","response":%q}`, line.start, line.repeated, "-extract"); got > mostGrowth {
			t.Errorf("%s in a reply: the work grows %.1f times", line.name, got)
		}
	}
	if got := growth("%s\n", "", "0x1f, ", "-reread=1024"); got <= mostGrowth {
		t.Errorf("quadratic work grows only %.1f times, so this test cannot see it", got)
	}
}

func statementsRun(t *testing.T, program, input string, flags []string) (total float64) {
	path := filepath.Join(filepath.Dir(program), "profile")
	run := exec.Command(program, append(flags, "-test.coverprofile="+path)...)
	run.Stdin = strings.NewReader(input)
	if output, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%v on %.60q: %s", err, input, output)
	}
	profile, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// After the first, each line has a block's place, its statements, and how often it ran.
	for _, line := range strings.Split(strings.TrimSpace(string(profile)), "\n")[1:] {
		fields := strings.Fields(line)
		statements, err1 := strconv.Atoi(fields[1])
		runs, err2 := strconv.Atoi(fields[2])
		if err1 != nil || err2 != nil {
			t.Fatalf("the profile has the line %q", line)
		}
		total += float64(statements) * float64(runs)
	}
	return total
}
