//go:build browser

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const casesFolder = "../cmd/sudoku/testdata/cases"

// outcome is what the page makes of the one file that was dropped on it.
const outcome = `JSON.stringify({
	passes: $("#tally").textContent
		? !$("#problem").textContent && !$("#filter").textContent.includes("All that fail")
		: $("#verdict").dataset.tone == "good",
	problem: $("#problem").textContent,
	records: [...$("#filter").textContent.matchAll(/All that \w+ \(([\d,]+)/g)].reduce((sum, [, count]) => sum + +count.replaceAll(",", ""), 0) || 1,
	notChecked: $("#notes .unchecked")?.textContent ?? "",
})`

func TestThePageAndTheCommandAgree(t *testing.T) {
	command := filepath.Join(t.TempDir(), "sudoku")
	if output, err := exec.Command("go", "build", "-o", command, "../cmd/sudoku").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	groups, err := os.ReadDir(casesFolder)
	if err != nil || len(groups) == 0 {
		t.Fatal("no cases: ", err)
	}
	for _, group := range groups {
		if !group.IsDir() {
			continue
		}
		t.Run(group.Name(), func(t *testing.T) {
			p := open(t, "")
			err := filepath.WalkDir(filepath.Join(casesFolder, group.Name()), func(file string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() {
					p.agreesWith(command, file)
				}
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func (p page) agreesWith(command, file string) {
	content, err := os.ReadFile(file)
	if err != nil {
		p.Fatal(err)
	}
	p.dropNamed(path.Base(file), string(content))
	output, err := exec.Command(command, "check", "--require", "unique", "--format", "summary", file).Output()
	exit, hasFailed := errors.AsType[*exec.ExitError](err)
	if err != nil && !hasFailed {
		p.Fatal(err)
	}
	var summary struct {
		Records int
		Files   []struct {
			NotChecked []string `json:"not_checked"`
		}
	}
	if err := json.Unmarshal(output, &summary); err != nil && !(hasFailed && exit.ExitCode() == 2) {
		p.Fatalf("%s: %v", file, err)
	}
	p.settle()
	var got struct {
		Passes              bool
		Records             int
		Problem, NotChecked string
	}
	if err := json.Unmarshal([]byte(p.value(outcome)), &got); err != nil {
		p.Fatal(err)
	}
	if strings.Contains(got.Problem, fmt.Sprintf("sudoku check --require unique '%s'", path.Base(file))) && !got.Passes {
		if !commandOnly.MatchString(file) {
			p.Errorf("%s: the page leaves it to the command", file)
		}
		return
	}
	if got.Passes == hasFailed || commandOnly.MatchString(file) || got.Problem == "" && got.Records != summary.Records {
		p.Errorf("%s: the page has %+v, and the command %v with %s", file, got, err, output)
	}
	for _, one := range summary.Files {
		for _, name := range one.NotChecked {
			if got.Problem == "" && !strings.Contains(got.NotChecked, name) {
				p.Errorf("%s: the page does not name %q as not checked, but %q", file, name, got.NotChecked)
			}
		}
	}
}

var commandOnly = regexp.MustCompile(`\.(ya?ml|toml|xml|xlsx|parquet|np[yz]|gz|zst|zip)$`)
