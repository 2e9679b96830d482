package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

const root = "../.."

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// Each command in a console block must print what follows it there.
func TestOutputInTheDocs(t *testing.T) {
	pages, _ := filepath.Glob(root + "/docs/*.md")
	commands := 0
	for _, page := range append(pages, root+"/README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
			for _, run := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				line, want, _ := strings.Cut(run, "\n")
				args := strings.Fields(line)
				command := exec.Command(args[0], args[1:]...)
				command.Dir = root
				got, err := command.CombinedOutput()
				if commands++; exitStatus(err) < 0 || strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
					t.Errorf("%s: %s: %v\n%s\nbut the page shows:\n%s", page, line, err, got, want)
				}
			}
		}
	}
	if commands == 0 {
		t.Error("the docs show no commands")
	}
}

// The recipe waits for each verdict before it writes the next line, so it ends only if they are flushed.
func TestThePythonRecipe(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("needs python3")
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	got, err := exec.CommandContext(ctx, "python3", root+"/examples/reward.py").CombinedOutput()
	if want := "1.0 1.0 0.0 0.0"; err != nil || strings.Join(strings.Fields(string(got)), " ") != want {
		t.Errorf("got %q, %v; want %s", got, err, want)
	}
}
