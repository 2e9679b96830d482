package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// knownCase is a line of testdata/cases/expected.jsonl, whose results come from an independent solver.
type knownCase struct {
	Args      []string
	Stdin     string // a file
	Exit      []int
	Stdout    *string
	Says      string // a pattern
	Records   []any  // only the fields that are given are compared
	OrRefused bool   `json:"or_refused"`
}

func matches(want, got any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && matches(value, object[key])
		}
		return ok
	case []any:
		list, _ := got.([]any)
		return slices.EqualFunc(want, list, matches)
	}
	return want == got
}

func TestKnownCases(t *testing.T) {
	listing, err := os.ReadFile("testdata/cases/expected.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(listing) {
		var c knownCase
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		t.Run(strings.Join(c.Args, " "), c.run)
	}
}

func (c knownCase) run(t *testing.T) {
	t.Parallel()
	var stdout, stderr bytes.Buffer
	command := exec.Command("sudoku", c.Args...)
	command.Dir, command.Stdout, command.Stderr = "testdata/cases", &stdout, &stderr
	if c.Stdin != "" {
		fed, err := os.ReadFile(path.Join(command.Dir, c.Stdin))
		if err != nil {
			t.Fatal(err)
		}
		command.Stdin = bytes.NewReader(fed)
	}
	status := exitStatus(command.Run())
	said := stdout.String() + stderr.String()
	if c.OrRefused && status > 0 && said != "" && !strings.Contains(said, `"board":`) {
		return
	}
	for _, arg := range c.Args { // a file's name must not pass for the message
		if strings.Contains(arg, "/") {
			said = strings.ReplaceAll(said, arg, "")
		}
	}
	if !slices.Contains(c.Exit, status) || c.Stdout != nil && *c.Stdout != stdout.String() || !regexp.MustCompile("(?i)"+c.Says).MatchString(said) {
		t.Fatalf("exit status %d, with:\n%s\nwant %v and /%s/", status, said, c.Exit, c.Says)
	}
	if c.Records == nil {
		return
	}
	var got any
	objects := "[" + strings.ReplaceAll(strings.TrimSpace(stdout.String()), "\n", ",") + "]"
	if err := json.Unmarshal([]byte(objects), &got); err != nil || !matches(c.Records, got) {
		t.Errorf("got %s, %v\nwant %v", objects, err, c.Records)
	}
}
