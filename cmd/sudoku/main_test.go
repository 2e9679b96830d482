package main

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the command on the PATH, so every test here runs it as a process.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"sudoku": main}) }

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -2
	}
	return 0
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/script",
		Setup: func(env *testscript.Env) error { return os.CopyFS(env.WorkDir, os.DirFS("../../examples")) },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS COMMAND... tells 1 from 2, which "! exec" cannot.
			"exits": func(script *testscript.TestScript, _ bool, args []string) {
				if status := exitStatus(script.Exec(args[1], args[2:]...)); strconv.Itoa(status) != args[0] {
					script.Fatalf("exit status %d, want %s", status, args[0])
				}
			},
		},
	})
}

func TestAClosedPipeEndsTheRunQuietly(t *testing.T) {
	var stderr strings.Builder
	command := exec.Command("sudoku", "check", "--format", "json")
	command.Stdin, command.Stderr = strings.NewReader(strings.Repeat(strings.Repeat(".", 81)+"\n", 20000)), &stderr
	pipe, err := command.StdoutPipe()
	if err = errors.Join(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	first, err := bufio.NewReader(pipe).ReadString('\n')
	if err = errors.Join(err, pipe.Close()); err != nil || !strings.Contains(first, `"valid"`) {
		t.Fatal(first, err)
	}
	if err := command.Wait(); err == nil || stderr.Len() > 0 {
		t.Errorf("got %v and %q, want a failure and no message", err, &stderr)
	}
}
