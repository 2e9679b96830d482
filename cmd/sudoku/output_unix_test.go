//go:build unix

package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// manyBoards is more than a pipe holds, so writing it waits until the command is reading.
var manyBoards = strings.Repeat(strings.Repeat(".", 81)+"\n", 30000)

// oldOutput returns the name of a file, which must be unchanged and alone in its folder when the test ends.
func oldOutput(t *testing.T) string {
	name := filepath.Join(t.TempDir(), "out.txt")
	if err := os.WriteFile(name, []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		content, _ := os.ReadFile(name)
		if entries, _ := os.ReadDir(filepath.Dir(name)); string(content) != "old" || len(entries) != 1 {
			t.Errorf("the output has %d bytes, and the folder holds %v", len(content), entries)
		}
	})
	return name
}

func TestASignalLeavesNoHalfWrittenFile(t *testing.T) {
	// SIGINT is handled alike, but a shell's background job inherits it as ignored.
	command := exec.Command("sudoku", "filter", "-o", oldOutput(t))
	pipe, err := command.StdinPipe()
	if err = errors.Join(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	_, err = io.WriteString(pipe, manyBoards)
	if err = errors.Join(err, command.Process.Signal(syscall.SIGTERM)); err != nil {
		t.Error(err)
	}
	if status := exitStatus(command.Wait()); status != 128+int(syscall.SIGTERM) {
		t.Errorf("exit status %d", status)
	}
}

func TestAFullDiskLeavesNoHalfWrittenFile(t *testing.T) {
	command := exec.Command("sh", "-c", `ulimit -f 100 && exec sudoku filter -o "$0"`, oldOutput(t))
	command.Stdin = strings.NewReader(manyBoards)
	if said, err := command.CombinedOutput(); exitStatus(err) != 2 || !strings.Contains(string(said), "cannot write the output") {
		t.Errorf("got %v and %q", err, said)
	}
}
