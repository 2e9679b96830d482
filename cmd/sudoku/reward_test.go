package main

import (
	"os/exec"
	"testing"
)

// The Python tests find this build of the command on the PATH.
func TestTheRewardFunction(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("needs python3")
	}
	output, err := exec.CommandContext(t.Context(), "python3", "-B", root+"/examples/reward_test.py").CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
