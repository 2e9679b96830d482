package cli_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/cli"
)

// output runs the command, and returns its exit status and what it wrote to each stream.
func output(args ...string) (status int, stdout, stderr string) {
	var out, said strings.Builder
	status = cli.Main(args, strings.NewReader(""), &out, &said)
	return status, out.String(), said.String()
}

func TestAFoundFileMayBeAnything(t *testing.T) {
	var jar bytes.Buffer
	archive := zip.NewWriter(&jar)
	member, _ := archive.Create("bad.txt")
	if _, err := member.Write([]byte(conflicting)); errors.Join(err, archive.Close()) != nil {
		t.Fatal(err)
	}
	const pointer, noise = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n", "\x00\x01\x02\x03\x04\x05\x06\x07"
	files := map[string]string{
		"app/a.jar": jar.String(), "app/a.db": "SQLite format 3\x00", "app/a.log": pointer, "app/a.log.gz": "\x1F\x8Bcut", "app/a.bin": noise,
		"app/node_modules/bad.txt": conflicting, "app/good.txt": puzzle,
		"zip/a.zip": jar.String(), "pointer/a.csv": pointer, "cut/a.txt.gz": "\x1F\x8Bcut", "noise/a.json": noise,
	}
	check(t, files,
		run{"others' files", "check app", "", 0, "", "...5 files without a board; not checked: node_modules/"},
		run{"for every command", "filter app --print board", "", 0, puzzle, "...5 files without a board"},
		run{"under the flag", "check --allow-no-board app/a.jar app/a.db", "", 0, "", "...2 files without a board"},
		run{"given", "check app/a.db", "", 2, "", "...SQLite"},
		run{"a given archive", "check app/a.jar", "", 1, conflict, "...1 with conflicts"},
		run{"our archive", "check zip", "", 1, conflict, "...1 with conflicts"},
		run{"a pointer to ours", "check pointer", "", 2, "", "...Git LFS"},
		run{"ours, cut off", "check cut", "", 2, "", "...cut/a.txt.gz"},
		run{"ours, and binary", "check noise", "", 2, "", "...noise/a.json: the file is binary"},
	)
}

func TestAFoundFileWithBoardsIsNeverPassedOver(t *testing.T) {
	var packed bytes.Buffer
	log := gzip.NewWriter(&packed)
	if _, err := log.Write([]byte(strings.Repeat(puzzle+"\n", 10))); errors.Join(err, log.Flush()) != nil {
		t.Fatal(err)
	}
	files := map[string]string{"code/a.txt": puzzle, "code/b.py": "p = '" + puzzle + "'\n", "cut/a.txt": puzzle, "cut/b.log.gz": packed.String()}
	check(t, files,
		run{"refused by filter", "filter code -o out/", "", 2, "", "...code/b.py: a record can be deleted only"},
		run{"cut off, in check", "check cut", "", 2, "", "...cut off"},
		run{"cut off, in filter", "filter cut --print board", "", 2, puzzle, "...cut off"},
		run{"cut off, in dupes", "dupes cut", "", 2, "cut/b.log.gz", "...cut off"},
	)
}

func TestWhatIsSetAsideIsCounted(t *testing.T) {
	marked := "# sudoku:ignore\nbad = [\n" + asGrid(conflicting) + "]\nalso = '" + conflicting + "'  # sudoku:ignore\ngood = '" + puzzle + "'\n"
	files := map[string]string{
		"app/.sudokuignore": "tests/\n*.bak\n", "app/tests/bad.txt": conflicting, "app/a.bak": conflicting, "app/old.txt": conflicting, "app/marked.py": marked,
		"reply.jsonl": `{"puzzle":"` + puzzle + `","reply":"# sudoku:ignore\n` + conflicting + `"}`,
	}
	check(t, files,
		run{"in words", "check app --exclude old.txt", "", 0, "", "...1 file and 1 folder left out by .sudokuignore,\n  1 file left out by --exclude, 2 boards marked sudoku:ignore"},
		run{"in JSON", "check app --exclude old.txt --format summary", "", 0, `"ignored":2,"left_out":[{"by":".sudokuignore","files":1,"folders":1},{"by":"--exclude","files":1,"folders":0}]`, "...1 valid"},
		run{"all of it", "dupes app --exclude *", "", 2, "", "...no board found in the folder; not checked: 3 files and 1 folder left out by --exclude"},
		run{"not a given file", "check app/a.bak --exclude *.bak", "", 1, conflict, "...1 with conflicts"},
		run{"not a reply", "check --extract reply.jsonl", "", 1, "answer:", "...0 of 1"},
	)
}

func TestAFolderGivesTheSameOnAnyNumberOfCores(t *testing.T) {
	files := map[string]string{}
	for i := range 300 {
		kinds := []string{puzzle, conflicting, "words", strings.Repeat(puzzle+"\n", 600) + conflicting, "\x1F\x8Bcut", puzzle[:80], solution}
		files[fmt.Sprintf("tree/%d/%d.txt", i%11, i)] = kinds[i%len(kinds)]
	}
	check(t, files)
	for _, args := range []string{"check", "check --format json", "check --format sarif", "check --format summary", "solve"} {
		on := func(cores string) string {
			return fmt.Sprint(output(append(strings.Fields(args), "-j", cores, "tree")...))
		}
		if one := on("1"); one != on("4") || !strings.Contains(one, "25,") {
			t.Errorf("%s differs on four cores, or has not read all:\n%.2000s", args, one)
		}
	}
}
