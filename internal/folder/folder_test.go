package folder_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/folder"
)

func write(t *testing.T, files map[string]string) {
	t.Helper()
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

// walk returns the files to search, and what was left out with its reason.
func walk(root string, excludes ...string) (files, leftOut []string) {
	for entry := range folder.Walk(root, excludes) {
		switch name := filepath.ToSlash(entry.Path); {
		case entry.Err != nil:
			leftOut = append(leftOut, "error")
		case entry.LeftOut != "":
			leftOut = append(leftOut, name+" "+string(entry.LeftOut))
		default:
			files = append(files, name)
		}
	}
	return files, leftOut
}

func TestPatternsMeanWhatTheyMeanToGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is the oracle, and is not installed")
	}
	t.Chdir(t.TempDir())
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	if said, err := exec.Command("git", "init", "--template=").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	folders := []string{".", "a", "a/b", "a/b/test", "test", "test/a"}
	var all []string
	for _, in := range folders {
		for _, name := range []string{"x.txt", "bad_test.py", "#1", "!y", "two words", "b1"} {
			all = append(all, path.Join(in, name))
			write(t, map[string]string{path.Join(in, name): ""})
		}
	}
	parts := []string{"a", "b", "test", "*", "**", "**", "*.txt", "*_test.py", "?.txt", "[a-c]", "[!a]*", "b[[:digit:]]", `\#1`, "#1", `\!y`, `two\ words`, "x.txt "}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		patterns := map[string]string{}
		for _, in := range folders {
			var lines string
			for range random.IntN(3) {
				lines += pick("", "", "!") + pick("", "", "/") + pick("", "", pick(parts...)+"/") + pick(parts...) + pick("", "", "/", "/**") + pick("\n", "\r\n")
			}
			patterns[in+"/.gitignore"], patterns[in+"/.sudokuignore"] = lines, lines
		}
		write(t, patterns)
		git := exec.Command("git", "check-ignore", "--no-index", "-z", "--stdin")
		git.Stdin = strings.NewReader(strings.Join(all, "\x00"))
		said, err := git.Output()
		if err != nil && git.ProcessState.ExitCode() != 1 { // which is for none
			t.Fatal(err)
		}
		ignored := strings.Split(string(said), "\x00")
		want := slices.DeleteFunc(slices.Sorted(slices.Values(all)), func(name string) bool { return slices.Contains(ignored, name) })
		got, _ := walk(".")
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("seed %d, with %q:\ngot  %q\nwant %q", seed, patterns, got, want)
		}
	}
}

func TestWhatIsLeftOut(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, map[string]string{
		".sudokuignore":                 "*", // above the repository
		"app/.git":                      "",
		"app/.sudokuignore":             "\uFEFF/levels/old.txt\ntests/\n!/vendor\n",
		"app/.gitignore":                "levels\n",
		"app/env/pyvenv.cfg":            "",
		"app/levels/new.txt":            "",
		"app/levels/old.txt":            "",
		"app/levels/node_modules/a.txt": "",
		"app/tests/bad.txt":             "",
		"app/vendor/a.txt":              "",
	})
	for _, c := range []struct{ root, excludes, files, leftOut string }{
		{"app", "", "app/levels/new.txt app/vendor/a.txt", "app/env dependency, app/levels/node_modules dependency, app/levels/old.txt .sudokuignore, app/tests .sudokuignore"},
		{"app/levels", "", "app/levels/new.txt", "app/levels/node_modules dependency, app/levels/old.txt .sudokuignore"},
		{"app/levels", "/new.txt !old.txt", "app/levels/old.txt", "app/levels/new.txt --exclude, app/levels/node_modules dependency"},
		{"app/levels", "app/levels/n*", "", "app/levels/new.txt --exclude, app/levels/node_modules --exclude, app/levels/old.txt .sudokuignore"},
		{"app/tests", "tests", "app/tests/bad.txt", ""},
		{"app/levels/node_modules", "", "app/levels/node_modules/a.txt", ""},
		{"app", "[[:nothing:]]", "", "error"},
	} {
		files, leftOut := walk(c.root, strings.Fields(c.excludes)...)
		if strings.Join(files, " ") != c.files || strings.Join(leftOut, ", ") != c.leftOut {
			t.Errorf("%s without %q: got %q and %q", c.root, c.excludes, files, leftOut)
		}
	}
}
