package cli_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

var annotated = map[string]string{
	"app/a.txt":   puzzle + "\n" + conflicting + "\n",
	"app/b.csv":   "puzzle,solution\n" + puzzle + "," + puzzle + "\n",
	"app/c.log":   "loss\n" + strings.Repeat("0.125 0.25 0.5\n", 5),
	"app/d.json":  `{"puzzle": "` + puzzle + `",` + "\n]",
	"app/old.txt": conflicting,
}

func TestWorkflowCommands(t *testing.T) {
	const want = `::error file=app/a.txt,line=2,col=9,title=sudoku (conflict)::app/a.txt:2: ` + conflict + `
::error file=app/b.csv,line=2,col=85,title=sudoku (answer-incomplete)::app/b.csv:2: answer: 51 cells are blank, starting with r1c3
::notice file=app/c.log,line=2,col=1,title=sudoku (not-checked)::app/c.log:2: not checked: cells on lines 2-6
::error file=app/d.json,line=2,col=1,title=sudoku (unreadable)::app/d.json:2: the JSON does not parse
::notice title=sudoku (not-checked)::not checked: 1 file left out by --exclude
`
	check(t, annotated)
	status, got, _ := output("check", "--format", "github", "--exclude", "old.txt", "app")
	if got = regexp.MustCompile(`%0A.*|: want a key.*`).ReplaceAllString(strings.ReplaceAll(got, `\`, "/"), ""); status != 2 || got != want {
		t.Errorf("exit status %d, and:\n%s", status, got)
	}
}

// sarifLog is the parts of a SARIF log that the command fills in.
type sarifLog struct {
	Version string
	Runs    []struct {
		Results []sarifResult
		Tool    struct {
			Driver struct{ Rules []struct{ ID string } }
		}
		Invocations []struct {
			ExecutionSuccessful        bool
			ToolExecutionNotifications []sarifResult
		}
	}
}

type sarifResult struct {
	RuleID, Level string
	Locations     []struct {
		PhysicalLocation struct {
			ArtifactLocation struct{ URI string }
			Region           struct{ StartLine, StartColumn int }
		}
	}
}

func sarifOf(t *testing.T, args ...string) (log sarifLog) {
	t.Helper()
	_, text, _ := output(append([]string{"check", "--format", "sarif"}, args...)...)
	if err := json.Unmarshal([]byte(text), &log); err != nil || log.Version != "2.1.0" || len(log.Runs) != 1 {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return log
}

func TestSARIF(t *testing.T) {
	check(t, annotated)
	run := sarifOf(t, "--exclude", "old.txt", "app").Runs[0]
	const want = "[{conflict error [{{{app/a.txt} {2 9}}}]} {answer-incomplete error [{{{app/b.csv} {2 85}}}]} {not-checked note [{{{app/c.log} {2 1}}}]}] " +
		"{{[{conflict} {answer-incomplete} {not-checked}]}} [{false [{ error [{{{app/d.json} {2 1}}}]} { note []}]}]"
	if got := fmt.Sprint(run.Results, run.Tool, run.Invocations); got != want {
		t.Errorf("got %s", got)
	}
	if run = sarifOf(t, puzzle).Runs[0]; run.Results == nil || len(run.Results) > 0 || !run.Invocations[0].ExecutionSuccessful {
		t.Errorf("for a sound board, got %v", run)
	}
}

func TestNoNameOrTextCanStartACommand(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its files cannot have such names")
	}
	const odd = "::warning::%0A,line=9\r\n::add-mask::##[error] #?"
	key, _ := json.Marshal(odd)
	check(t, map[string]string{
		odd + ".txt":  conflicting,
		odd + ".json": `{"puzzle":"` + puzzle + `","answer":` + string(key) + `,` + string(key) + `:"a ` + puzzle + `"}`,
		odd + ".csv":  "version https://git-lfs.github.com/spec/v1\n",
	})
	_, stdout, stderr := output("check", "--format", "github", ".")
	command := regexp.MustCompile(`^::(error|notice) file=[^:,\r\n]+,(line=1,col=\d+,)?title=sudoku \([a-z-]+\)::[^\r\n]*$`)
	lines := strings.Split(strings.TrimSuffix(stdout, "\n"), "\n")
	if len(lines) < 3 || slices.ContainsFunc(lines, func(line string) bool { return !command.MatchString(line) || strings.Contains(line, "::%0A") }) {
		t.Errorf("printed:\n%s", stdout)
	}
	if regexp.MustCompile(`(?m)^\s*::|##\[|\r`).MatchString(stderr) {
		t.Errorf("said:\n%s", stderr)
	}
	uri, err := url.Parse(sarifOf(t, "./"+odd+".txt").Runs[0].Results[0].Locations[0].PhysicalLocation.ArtifactLocation.URI)
	if err != nil || strings.TrimPrefix(uri.Path, "./") != odd+".txt" {
		t.Errorf("the file's URI is %v, %v", uri, err)
	}
}

func TestColourCanBeChosen(t *testing.T) {
	for when, want := range map[string]bool{"always": true, "never": false, "auto": false} {
		if _, stdout, _ := output("check", "--color", when, conflicting); strings.Contains(stdout, "\x1B[") != want || stdout == "" {
			t.Errorf("with %s, printed %q", when, stdout)
		}
	}
}
