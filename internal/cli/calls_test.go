package cli

import (
	"bytes"
	"io"
	"runtime"
	"strings"
	"testing"
	"weak"
)

// One process serves all of a Python program's calls, so a run must leave nothing behind.
func TestARunIsCollected(t *testing.T) {
	for _, command := range []string{"check", "solve", "count"} {
		stdout := new(bytes.Buffer)
		Main([]string{command}, strings.NewReader("12..34..21..43.."), stdout, io.Discard)
		pointer := weak.Make(stdout)
		for i := 0; i < 100 && pointer.Value() != nil; i++ {
			runtime.GC() // its goroutines may not have ended yet
		}
		if pointer.Value() != nil {
			t.Errorf("%s: the output is still held", command)
		}
	}
}

func TestAShellCompletesTheWordsOfAFlag(t *testing.T) {
	for flag, want := range map[string]string{"--format": "canonical", "--require": "unique", "--color": "never"} {
		var stdout strings.Builder
		Main([]string{"__completeNoDesc", "check", flag, ""}, nil, &stdout, io.Discard)
		if !strings.Contains(stdout.String(), "\n"+want+"\n") {
			t.Errorf("%s: no %q in %q", flag, want, stdout.String())
		}
	}
}
