package read

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/variant"
	"github.com/sudoku/sudoku/internal/record"
)

var signatures = []struct{ magic, what string }{
	{"\x89PNG", "a PNG image"},
	{"\xFF\xD8\xFF", "a JPEG image"},
	{"GIF8", "a GIF image"},
	{"RIFF", "an image or media file"},
	{"%PDF-", "a PDF document"},
	{"\xD0\xCF\x11\xE0", "an old or encrypted Office file; save it as .xlsx or CSV"},
	{"PK\x03\x04", "a zip archive; unpack it first"},
	{"\x1F\x8B", "gzip data; unpack it first"},
	{"\x28\xB5\x2F\xFD", "zstd data; unpack it first"},
	{"BZh", "bzip2 data; unpack it first"},
	{"\xFD7zXZ", "xz data; unpack it first"},
	{"7z\xBC\xAF", "a 7-Zip archive; unpack it first"},
	{"PAR1\x15", "Parquet; save it as CSV"},
	{"\x93NUMPY", "a NumPy array; save it as CSV"},
	{"SQLite format", "an SQLite database; export a table as CSV"},
	{"ARROW1", "an Arrow file; save it as Parquet or CSV"},
	{"\xFF\xFF\xFF\xFF", "an Arrow stream; save it as Parquet or CSV"},
}

// hints say what to do with an input that has no board, by what it has instead.
var hints = map[string]string{
	text.PencilMarks: "this looks like a grid of pencil marks or a player's moves, which is not read; keep only the clues",
	text.PuzzleID:    "puzzle IDs of Simon Tatham's collection are not read; copy the board out as a grid",
	text.Link:        variant.ShortLink,
	text.Commented:   "the boards are in lines that start with # or //, which are comments",
}

// Unread is the error for an input that may hold boards, but is of a kind that is not read.
type Unread struct {
	Reason string
	Binary bool // nothing says that it has boards
}

func (u *Unread) Error() string { return u.Reason }

// Is makes an image and the like an input with no board.
func (u *Unread) Is(target error) bool { return target == record.ErrNoBoard && u.Binary }

// refuseByStart recognises files that are no boards in text, from what comes before their first board.
func refuseByStart(start string, isAll bool) error {
	for _, s := range signatures {
		if strings.HasPrefix(start, s.magic) {
			return &Unread{fmt.Sprintf("this binary file is not supported: it is %s", s.what), !strings.Contains(s.what, ";")}
		}
	}
	switch sample := start[:min(len(start), 16<<10)]; {
	case len(start) > 262 && start[257:262] == "ustar":
		return &Unread{Reason: "this binary file is not supported: it is a tar archive; unpack it first"}
	case strings.HasPrefix(start, "version https://git-lfs."):
		return &Unread{Reason: "this is a Git LFS pointer, not the file itself; fetch that with `git lfs pull`"}
	case strings.Contains(start[:min(len(start), 256)], "<ksudoku"):
		return &Unread{Reason: "KSudoku saves are not read; copy the board out as a grid"}
	case isBinary(sample) && (isAll || len(sample) > 256):
		return &Unread{"this is a binary file of a kind that is not read", isAll}
	}
	return nil
}

func isBinary(sample string) bool {
	control := 0
	for _, b := range []byte(sample) {
		if b < '\t' || b > '\r' && b < ' ' && b != 0x1B {
			control++
		}
	}
	return control > 2 && control*50 > len(sample)
}

func noSuchColumn(name string, others []string, lead string) error {
	message := "there is no column " + record.QuoteUpTo(name, 64)
	for i, other := range others[:min(len(others), 12)] {
		if i == 0 {
			message += "; " + lead
		} else {
			message += ","
		}
		message += " " + record.QuoteUpTo(other, 64)
	}
	return errors.New(message)
}

// whyNoBoard returns the error for an input in which nothing was found, given what it was seen to hold.
func whyNoBoard(s *settings, start string, notChecked []string) error {
	notChecked = slices.DeleteFunc(slices.Clone(notChecked), func(name string) bool { return name == doubtful })
	if start == "" {
		return fmt.Errorf("%w: the input is empty", record.ErrNoBoard)
	}
	for _, name := range notChecked {
		if hint := hints[name]; hint != "" {
			return fmt.Errorf("%w: %s", record.ErrNoBoard, hint)
		} else if strings.HasPrefix(name, "boards written as") {
			return fmt.Errorf("%w in the layout that was asked for, but there are %s", record.ErrNoBoard, name)
		}
	}
	if s.query.Puzzle.IsSet() && len(notChecked) > 0 {
		return noSuchColumn(s.query.Puzzle.Text, columnsAmong(notChecked), "boards are in")
	}
	return record.ErrNoBoard
}

// columnsAmong drops the notes from a list of what was not checked.
func columnsAmong(notChecked []string) []string {
	notes := []string{doubtful, text.Commented, text.Moves, text.Rules, text.PencilMarks, text.PuzzleID, text.Link, text.Binary}
	return slices.DeleteFunc(slices.Clone(notChecked), func(name string) bool { return slices.Contains(notes, name) })
}
