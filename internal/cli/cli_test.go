package cli_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudoku/sudoku/internal/cli"
)

const (
	puzzle      = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution    = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	conflicting = "53..7...56..195....98....6.8...6...34..8.3..17...2...6.6....28....419.......8..79"

	conflict      = "5 appears twice in row 1: r1c1, r1c9"
	onlyValidity  = "\nsolvability not checked (use --require unique)"
	onlyTheAnswer = "\nuniqueness not checked (use --require unique)"
)

// run is a command line, and what must come of it.
type run struct {
	name, args, stdin string
	status            int
	stdout            string // a part of it; "" if there must be none
	stderr            string // all of it, or a part if this starts with "..."
}

// check does each run in a folder that holds the files.
func check(t *testing.T, files map[string]string, runs ...run) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	for _, r := range runs {
		t.Run(r.name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			if status := cli.Main(strings.Fields(r.args), strings.NewReader(r.stdin), &stdout, &stderr); status != r.status {
				t.Errorf("exit status %d, want %d", status, r.status)
			}
			if got := filepath.ToSlash(stdout.String()); !strings.Contains(got, r.stdout) || r.stdout == "" && got != "" {
				t.Errorf("printed %q, want %q", got, r.stdout)
			}
			got := filepath.ToSlash(stderr.String())
			if part, isPart := strings.CutPrefix(r.stderr, "..."); isPart && !strings.Contains(got, part) || !isPart && got != r.stderr+"\n" {
				t.Errorf("said %q, want %q", got, r.stderr)
			}
		})
	}
}

func lines(each ...string) string { return strings.Join(each, "\n") + "\n" }

// zipped makes an archive of names and contents, in turns.
func zipped(t *testing.T, members ...string) string {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for i := 0; i < len(members); i += 2 {
		member, err := writer.Create(members[i])
		if err == nil {
			_, err = io.WriteString(member, members[i+1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.String()
}

func gzipped(t *testing.T, text string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := io.WriteString(writer, text); errors.Join(err, writer.Close()) != nil {
		t.Fatal("cannot compress the text")
	}
	return packed.String()
}

func TestExitStatuses(t *testing.T) {
	check(t, map[string]string{"good.txt": lines(puzzle), "bad.txt": lines(puzzle, conflicting), "prose.txt": "No puzzle today.\n"},
		run{"a valid board", "check good.txt", "", 0, "", "1 board: 1 valid; read as 9x9 lines" + onlyValidity},
		run{"a conflict", "check bad.txt", "", 1, "bad.txt:2:9: " + conflict, "2 boards: 1 valid, 1 with conflicts; read as 9x9 lines"},
		run{"quiet", "check --quiet bad.txt", "", 1, "", "2 boards: 1 valid, 1 with conflicts; read as 9x9 lines"},
		run{"a malformed board", "check", lines(puzzle, puzzle[:80]), 1, "-:2:1: ", "2 boards: 1 valid, 1 malformed; read as 9x9 lines"},
		run{"a board as an argument", "check good.txt " + conflicting, "", 1, "arg:2:1:9: " + conflict, "...2 boards"},
		run{"a requirement", "check --require solved good.txt", "", 1, "not solved", "1 board: 1 incomplete; read as 9x9 lines"},
		run{"no board", "check prose.txt", "", 2, "", "sudoku: prose.txt: no board found"},
		run{"empty input", "check", "", 2, "", "...the input is empty"},
		run{"2 wins over 1, and the next file is read", "check missing.txt bad.txt", "", 2, conflict, "...sudoku: missing.txt: "},
		run{"a solution", "solve good.txt", "", 0, solution + "\n", "1 board: 1 unique; read as 9x9 lines"},
		run{"an empty line for no solution", "solve bad.txt", "", 1, solution + "\n\n", "..." + conflict},
		run{"no copies", "dupes good.txt", "", 0, "", "1 board: no duplicates; read as 9x9 lines"},
		run{"a copy", "dupes", lines(puzzle, puzzle), 1, "-:2:1: exact copy of -:1", "...1 duplicate in 1 group"},
		run{"a board that cannot be compared", "dupes bad.txt", "", 2, "", "...not compared: 1 with conflicts"},
	)
}

func TestAShortLinkGetsItsHintAsAnArgumentToo(t *testing.T) {
	const link = "https://sudokupad.app/h7k2m9qx"
	for _, arg := range []string{"-", link} {
		var output strings.Builder
		status := cli.Main([]string{"check", arg}, strings.NewReader(link), &output, &output)
		if status == 0 || !strings.Contains(output.String(), "short link") {
			t.Errorf("%s: got status %d and %q", arg, status, &output)
		}
	}
}

func TestAMistypedNameIsAMissingFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"puzzles", "data/train", "levels/2024-01-15.txt"} {
		_, missing := os.Open(name)
		want := "sudoku: " + name + ": " + errors.Unwrap(missing).Error() + "\n"
		for _, flags := range []string{"", "--input csv", "--input jsonl", "--puzzle-column quiz", "--box 2x3", "--rules diagonal", "--extract"} {
			var stderr strings.Builder
			if status := cli.Main(strings.Fields("check "+name+" "+flags), nil, io.Discard, &stderr); status != 2 || stderr.String() != want {
				t.Errorf("%s %s: got status %d and %q", name, flags, status, &stderr)
			}
		}
	}
}

func TestBadCommandLines(t *testing.T) {
	check(t, nil,
		run{"no command", "", puzzle, 2, "", "...Usage:"},
		run{"a mistyped command", "chekc", puzzle, 2, "", "...did you mean 'sudoku check'?"},
		run{"an unknown flag", "check --fast", puzzle, 2, "", "...--fast"},
		run{"an unknown requirement", "check --require easy", puzzle, 2, "", "...unique or minimal"},
		run{"negative jobs", "check --jobs -1", puzzle, 2, "", "...--jobs must be"},
		run{"standard input twice", "check --answers -", puzzle, 2, "", "...cannot both come from standard input"},
	)
}

func TestTheSummaryNamesWhatWasReadAndWhatWasNot(t *testing.T) {
	table := lines("quiz,key,try", puzzle+","+solution+","+solution)
	check(t, nil,
		run{"named columns", "check --answer-column key", table, 0, "",
			lines("1 of 1 answer correct (100%)", `1 board: 1 valid; read as 9x9 table; puzzles in "quiz", answers in "key"`) + "not checked: try" + onlyTheAnswer},
		run{"ignored answers", "check --no-answers", table, 0, "", lines(`1 board: 1 valid; read as 9x9 table; puzzles in "quiz"`) + "not checked: key, try" + onlyValidity},
		run{"columns in doubt", "check", table, 2, "", "...use --answer-column or --no-answers"},
		run{"no header", "check", lines("7," + puzzle + "," + solution), 0, "", "...puzzles in column 2, answers in column 3"},
		run{"prose", "check", lines("Today's puzzle:", puzzle, "Good luck!"), 0, "", "1 board: 1 valid; read as 9x9 lines\n2 lines of text skipped" + onlyValidity},
		run{"a comment", "check", lines(puzzle, "# "+conflicting), 0, "", "...not checked: boards in comments"},
		run{"two sizes", "check", lines(puzzle, "", "12..", "34..", "21..", "43.."), 0, "", "2 boards: 2 valid; read as 9x9 lines, 4x4 grid" + onlyValidity},
	)
}

func TestPuzzlesWithoutAnAnswer(t *testing.T) {
	answered := puzzle + " " + solution
	check(t, nil,
		run{"some", "check --format summary", lines(answered, puzzle+" FAILED"), 0, `"solved":1,"unanswered":1,`,
			"...1 of 1 answer correct (100%, not counting 1 unanswered puzzle)\n2 boards: 2 valid"},
		run{"all", "check --format summary", lines(puzzle, puzzle), 0, `"solved":0,"files"`, "2 boards: 2 valid; read as 9x9 lines" + onlyValidity},
		run{"a malformed row is not one", "check --format summary", lines("quiz,key", puzzle+","+solution, puzzle[:80]+","+solution), 1, `"solved":1,"files"`,
			"...1 of 1 answer correct (100%)\n2 boards: 1 valid, 1 malformed"},
	)
}

func TestAnswersInAFileOfTheirOwn(t *testing.T) {
	titled := lines("My answers", solution, solution)
	const tooMany = "sudoku: puzzles.txt: the puzzles end after 2, but there is another answer on line 3; each puzzle needs one answer, in the same order"
	const title = "; line 1 of the answers is no board, so it is probably a title: delete it\n"
	check(t, map[string]string{"puzzles.txt": lines(puzzle, puzzle), "titled.txt": titled, "garbage.txt": lines("no idea", solution)},
		run{"a column's name", "check puzzles.txt --answers -", lines("solution", solution, solution), 0, "", "...2 of 2 answers correct"},
		run{"a title", "check puzzles.txt --answers titled.txt", "", 2, "titled.txt:1:1: answer: ", "..." + tooMany + title},
		run{"a title in a pipe", "check puzzles.txt --answers -", titled, 2, "-:1:1: answer: ", "..." + tooMany + title},
		run{"too many", "check -q puzzles.txt --answers -", lines(solution, "no idea", solution), 2, "", "..." + tooMany + "\n"},
		run{"garbage shifts nothing", "check puzzles.txt --answers garbage.txt", "", 1, "garbage.txt:1:1: answer: ", "...1 of 2 answers correct (50%), 1 malformed"},
		run{"too few", "check puzzles.txt --answers -", lines(solution), 2, "", "...each puzzle needs one answer"},
	)
}

func TestFolders(t *testing.T) {
	check(t, map[string]string{
		"good/a.txt": puzzle, "good/deep/b.txt": puzzle, "good/README": "Two puzzles.\n", "good/.hidden": conflicting, "good/.git/c.txt": conflicting,
		"bad/b.txt": conflicting, "bad/a.txt": conflicting,
		"prose/README": "Nothing yet.\n",
		"lfs/a.txt":    puzzle, "lfs/b.csv": "version https://git-lfs.github.com/spec/v1\n",
	},
		run{"hidden entries are left out", "check good", "", 0, "", "2 boards: 2 valid; read as 9x9 lines\n1 file without a board" + onlyValidity},
		run{"what was passed over", "check --format summary good", "", 0, `"files_without_board":1,"passed_over":["good`, "...1 file without a board"},
		run{"a hidden folder that is named", "check good/.git", "", 1, conflict, "...1 with conflicts"},
		run{"name order", "dupes good", "", 1, "good/deep/b.txt:1:1: exact copy of good/a.txt:1", "...2 boards"},
		run{"findings name the file", "check bad", "", 1, "bad/b.txt:1:9: " + conflict, "2 boards: 2 with conflicts; read as 9x9 lines"},
		run{"no board in any file", "check prose", "", 2, "", "sudoku: prose: no board found in the folder"},
		run{"a file that cannot be read", "check lfs", "", 2, "", "...it is a Git LFS pointer"},
	)
}

func TestAllowingNoBoard(t *testing.T) {
	const allowing = "check --allow-no-board "
	check(t, map[string]string{
		"good.txt": puzzle, "damaged.txt": puzzle[:80], "package.json": `{"name": "app"}`, "empty.txt": "", "prose/README": "Nothing yet.\n",
		"lfs.csv": "version https://git-lfs.github.com/spec/v1\n",
	},
		run{"some have one", allowing + "package.json good.txt", "", 0, "", "1 board: 1 valid; read as 9x9 lines\n1 file without a board" + onlyValidity},
		run{"none has one", allowing + "--format summary package.json empty.txt", "", 0, `"passed_over":["package.json","empty.txt"]`, "no boards\n2 files without a board"},
		run{"a folder", allowing + "prose", "", 0, "", "no boards\n1 file without a board"},
		run{"a damaged board", allowing + "package.json damaged.txt", "", 1, "damaged.txt:1:1: ", "...1 malformed"},
		run{"a refusal", allowing + "good.txt lfs.csv", "", 2, "", "...it is a Git LFS pointer"},
		run{"a missing file", allowing + "missing.txt", "", 2, "", "...sudoku: missing.txt: "},
		run{"no answers", allowing + "good.txt --answers empty.txt", "", 2, "", "...answers in empty.txt: no board found"},
	)
}

func TestArchives(t *testing.T) {
	good, packed := zipped(t, "a.txt", puzzle, "README", "One puzzle.\n"), gzipped(t, strings.Repeat(lines(puzzle), 1000))
	check(t, map[string]string{
		"good.zip":   good,
		"bad.zip":    zipped(t, "a.txt", puzzle, "in/b.txt", conflicting),
		"nested.zip": zipped(t, "inner.zip", zipped(t, "a.gz", gzipped(t, conflicting))),
		"prose.zip":  zipped(t, "README", "Nothing yet.\n"),
		"broken.zip": zipped(t, "a.gz", packed[:len(packed)-4], "b.txt", conflicting),
		"escape.zip": zipped(t, "\x1b[2J.txt", conflicting),
	},
		run{"a member without a board", "check good.zip", "", 0, "", "1 board: 1 valid; read as 9x9 lines in zip\nnot checked: good.zip/README" + onlyValidity},
		run{"from a pipe", "check", good, 0, "", "...1 board: 1 valid; read as 9x9 lines in zip"},
		run{"findings name the member", "check bad.zip", "", 1, "bad.zip/in/b.txt:1:9: " + conflict, "...1 valid, 1 with conflicts"},
		run{"each member counts its records", "check --format json bad.zip", "", 1, `{"file":"bad.zip/in/b.txt","record":1,`, "...2 boards"},
		run{"nested", "check nested.zip", "", 1, "nested.zip/inner.zip/a.gz:1:9: ", "...9x9 lines in gzip in zip in zip"},
		run{"no board in any member", "check prose.zip", "", 2, "", "sudoku: prose.zip: no board found"},
		run{"a bad member does not stop the next", "check broken.zip", "", 2, "broken.zip/b.txt:1:9: ", "...broken.zip/a.gz: the gzip data is cut off"},
		run{"a member's name is escaped", "check escape.zip", "", 1, filepath.ToSlash(`escape.zip/\x1b[2J.txt:1:9: `), "...1 with conflicts"},
		run{"cut off", "check", good[:len(good)/2], 2, "", "...cut off"},
	)
}

func TestAFailedReadIsNeverAPass(t *testing.T) {
	var stderr strings.Builder
	stdin := io.MultiReader(strings.NewReader(lines(puzzle, puzzle)), iotest.ErrReader(errors.New("the disk is gone")))
	if status := cli.Main([]string{"check"}, stdin, io.Discard, &stderr); status != 2 || !strings.Contains(stderr.String(), "the disk is gone") {
		t.Errorf("got status %d and %q", status, &stderr)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

// writing lists commands that print something for two copies of a puzzle.
var writing = []string{"check --format json", "check --require solved", "solve", "dupes"}

func TestAFailedWriteIsNeverAPass(t *testing.T) {
	for _, args := range writing {
		var stderr strings.Builder
		status := cli.Main(strings.Fields(args), strings.NewReader(lines(puzzle, puzzle)), fullDisk{}, &stderr)
		if want := "sudoku: cannot write the output: the disk is full\n"; status != 2 || stderr.String() != want {
			t.Errorf("%s: got status %d and %q", args, status, &stderr)
		}
	}
	if status := cli.Main([]string{"check"}, strings.NewReader(puzzle), io.Discard, fullDisk{}); status != 2 {
		t.Errorf("got status %d when the summary could not be written", status)
	}
}

// The pipe is a real one, so that each system gives its own error.
func TestAClosedPipeIsQuietAndNeverAPass(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	for _, args := range writing {
		for _, boards := range []int{2, 5000} { // within the output's buffer, and past it
			var stderr strings.Builder
			if status := cli.Main(strings.Fields(args), strings.NewReader(strings.Repeat(lines(puzzle), boards)), writer, &stderr); status != 2 || stderr.Len() > 0 {
				t.Errorf("%s on %d boards: got status %d and %q", args, boards, status, &stderr)
			}
		}
	}
}
