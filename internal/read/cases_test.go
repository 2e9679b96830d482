package read_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	conflict = "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	small    = "1..4341...4..1.3"
)

// prose is enough lines that a text with a few boards in it is no board file.
var prose = strings.Repeat("These are some words about the puzzles that I like best, and about where I found them.\n", 40)

// rowsOf writes each row of a 9x9 board, given as three boxes, in a format.
func rowsOf(board, format string) (text string) {
	for row := range slices.Chunk([]byte(board), 9) {
		text += fmt.Sprintf(format, row[:3], row[3:6], row[6:]) + "\n"
	}
	return text
}

func spread(row, between string) string { return strings.Join(strings.Split(row, ""), between) }

// A reading is a text, and its outcome as [outcome.String] writes it.
type reading struct{ name, text, want string }

func checkReadings(t *testing.T, o read.Options, readings []reading) {
	t.Helper()
	for _, r := range readings {
		if got := readText(spellings.Replace(r.text), o).String(); got != r.want {
			t.Errorf("%s: got %q, want %q", r.name, got, r.want)
		}
	}
}

var (
	boardNames = strings.NewReplacer(puzzle, "P", solution, "S", conflict, "conflict", small, "small")
	noteNames  = map[record.NoteKind]string{
		record.Commented: "comment", record.Ignored: "ignored", record.Regions: "regions", record.UnreadForm: "form",
		record.Uncompared: "uncompared", record.Answers: "answers", record.VariantRules: "rules",
	}
)

// String gives places and kinds, and no wording: each record's line with its puzzle and answer, what is named, and any error.
func (o outcome) String() string {
	var parts []string
	for _, r := range o.Records {
		text := fmt.Sprint(r.Puzzle.Line)
		for _, e := range []*record.Entry{&r.Puzzle, r.Answer} {
			if e != nil && e.Problem != nil {
				text += " malformed"
			} else if e != nil {
				text += " " + boardNames.Replace(e.Board.String())
			}
		}
		parts = append(parts, text)
	}
	for _, note := range o.NotChecked {
		parts = append(parts, "named "+cmp.Or(noteNames[note.Kind], "part"))
	}
	for _, lines := range o.Unread {
		parts = append(parts, fmt.Sprintf("unread %d-%d", lines.First, lines.Last))
	}
	if errors.Is(o.err, record.ErrNoBoard) {
		parts = append(parts, "no board")
	} else if o.err != nil {
		parts = append(parts, "error")
	}
	return strings.Join(parts, ", ")
}
