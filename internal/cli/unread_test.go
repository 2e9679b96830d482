package cli_test

import (
	"slices"
	"strings"
	"testing"
)

// sideBySide is nine lines in a layout that is not read. The second grid has a conflict.
func sideBySide() (text string) {
	right := slices.Collect(strings.Lines(asGrid(conflicting)))
	for i, left := range strings.Split(strings.TrimSpace(asGrid(puzzle)), "\n") {
		text += left + "     " + right[i]
	}
	return text
}

// post is 40 lines of prose, with unread cells on lines 2-10.
var post = "Here are two more:\n" + sideBySide() + strings.Repeat("They took me all of the afternoon, and most of the evening too.\n", 30)

func TestUnreadLinesAreNamed(t *testing.T) {
	check(t, map[string]string{
		"one.md": post + lines(puzzle), "five.md": strings.Repeat(post, 5) + lines(puzzle),
		"in/good.txt": lines(puzzle), "in/post.md": post, "in/note.py": "# " + conflicting + "\n",
		"answers.md": post + asGrid(solution),
	},
		run{"one place", "check one.md", "", 0, "", "...not checked: cells on lines 2-10\n"},
		run{"the first few and a count", "check five.md", "", 0, "", "...cells on lines 82-90,\n  2 more such places\n"},
		run{"all of them as JSON", "check --format summary five.md", "", 0,
			`"not_checked":["lines 2-10","lines 42-50","lines 82-90","lines 122-130","lines 162-170"]`, "...2 more such places"},
		run{"among several files", "check one.md in/good.txt", "", 0, "", "...cells on lines 2-10 of one.md"},
		run{"in files without a record", "check --format summary in", "", 0,
			`"not_checked":["boards in comments in in`, "...not checked: boards in comments in in/note.py, cells on lines 2-10 of in/post.md"},
		run{"in the only file", "check --allow-no-board in/post.md", "", 0, "", "...cells on lines 2-10 of in/post.md"},
		run{"in a file of answers", "check in/good.txt --answers answers.md", "", 0, "", "...cells on lines 2-10 of answers.md"},
	)
}

func TestWorkBesideUnreadLinesIsDoneButNotVouchedFor(t *testing.T) {
	const named = "...cells on lines 2-10"
	check(t, map[string]string{
		"post.md": post + lines(puzzle, conflicting), "twice.md": post + lines(puzzle, puzzle),
		"test.txt": lines(puzzle, solution), "in/good.txt": lines(puzzle), "in/post.md": post,
	},
		run{"filter", "filter post.md", "", 2, post + lines(puzzle), named},
		run{"filter to a file", "filter post.md -o out.md", "", 2, "", named},
		run{"that file was written", "check out.md", "", 0, "", "...1 board: 1 valid"},
		run{"dupes", "dupes twice.md", "", 2, "exact copy of twice.md:41", named},
		run{"filter --against", "filter test.txt --against twice.md", "", 2, lines(solution), "...not checked in --against: cells on lines 2-10"},
		run{"dupes --against", "dupes test.txt --against twice.md", "", 2, "test.txt:1", named + " of twice.md"},
		run{"a file without a record is only named", "dupes in", "", 0, "", named},
	)
}

func TestIgnoredBoardsAreCounted(t *testing.T) {
	check(t, map[string]string{
		"in/list.txt":   lines(puzzle, conflicting+" # sudoku:ignore", "# sudoku:ignore", conflicting),
		"in/fixture.py": lines(`bad = "` + conflicting + `"  # sudoku:ignore`),
	},
		run{"in a file", "check in/list.txt", "", 0, "", "...not checked: 2 boards marked sudoku:ignore\n"},
		run{"in a file with no other board too", "check --format summary in", "", 0, `"ignored":3`, "...not checked: 3 boards marked sudoku:ignore\n"},
	)
}

func TestLooseRowsInAListAreNoSilentPass(t *testing.T) {
	var rows []string
	for row := range slices.Chunk(strings.Split(conflicting, ""), 9) {
		rows = append(rows, `["`+strings.Join(row, `","`)+`"]`)
	}
	list := withBoards.Replace(`["GOOD", ` + strings.Join(rows, ",") + `, "GOOD"]`)
	check(t, nil, run{"named", "check", list, 0, "", "...not checked: "})
}
