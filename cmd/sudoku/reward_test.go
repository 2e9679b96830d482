//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The package is laid out as in its wheel, with this build of the command inside.
func TestThePythonPackage(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("needs python3")
	}
	site := t.TempDir()
	folder := filepath.Join(site, "sudoku_check")
	program, err := exec.LookPath("sudoku")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(folder, os.DirFS(root+"/python/sudoku_check")); err != nil {
		t.Fatal(err)
	}
	// An editable install leaves its own build there.
	if err := os.RemoveAll(filepath.Join(folder, "sudoku")); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(program, filepath.Join(folder, "sudoku")); err != nil {
		t.Fatal(err)
	}
	tests := exec.CommandContext(t.Context(), "python3", "-B", "-m", "unittest", "discover", root+"/python/tests")
	tests.Env = append(os.Environ(), "PYTHONPATH="+site)
	if output, err := tests.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
