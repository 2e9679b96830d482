package read

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
)

// signatures are the first bytes of binary formats that may hold boards, with what to do about each.
var signatures = map[string]string{
	"\xD0\xCF\x11\xE0": "an old or encrypted Office file; save it as .xlsx or CSV",
	"PK\x03\x04":       "a zip archive or a workbook; use the command",
	"\x1F\x8B":         "gzip data; unpack it first",
	"\x28\xB5\x2F\xFD": "zstd data; unpack it first",
	"BZh":              "bzip2 data; unpack it first",
	"\xFD7zXZ":         "xz data; unpack it first",
	"7z\xBC\xAF":       "a 7-Zip archive; unpack it first",
	"PAR1\x15":         "Parquet; use the command",
	"\x93NUMPY":        "a NumPy array; use the command",
	"SQLite format":    "an SQLite database; export a table as CSV",
	"ARROW1":           "an Arrow file; save it as Parquet or CSV",
	"\xFF\xFF\xFF\xFF": "an Arrow stream; save it as Parquet or CSV",
	tarMagic:           "a tar archive; unpack it first",

	"version https://git-lfs.": "a Git LFS pointer, not the file itself; fetch that with `git lfs pull`",
}

// tarMagic comes after the name of an archive's first member.
const tarMagic = "\x00ustar"

// ErrBinary is the error for an input that is binary, and of no kind that holds boards.
var ErrBinary = fmt.Errorf("%w: this is an image or another binary file", record.ErrNoBoard)

// refusal recognises files that are no boards in text, by their first lines up to one that may hold a board.
func (r *reader) refusal(start int) error {
	const lines = 4
	end := start
	for range lines {
		var line string
		if line, end = r.src.Line(end); len(line) >= cells.Smallest && !isBinary(line) {
			break
		}
	}
	head := r.src.Text(start, end)
	for magic, what := range signatures {
		if strings.HasPrefix(head, magic) || magic == tarMagic && strings.Contains(head, magic) {
			return errors.New("this kind of file is not supported: it is " + what)
		}
	}
	if strings.HasPrefix(head, "%PDF-") || isBinary(head) && !r.holdsBoard(head) {
		return ErrBinary
	}
	return nil
}

func isBinary(sample string) bool {
	const bytesPerControl = 50 // random bytes have one in ten
	control := 0
	for _, b := range []byte(sample) {
		if b < '\t' || b > '\r' && b < ' ' && b != 0x1B {
			control++
		}
	}
	return control*bytesPerControl > max(len(sample), 2*bytesPerControl)
}

// whyNoBoard returns the error for an input in which nothing was found, given what it was seen to hold.
func (in *Input) whyNoBoard() error {
	if names := in.unread.NotCheckedNames(); names != nil {
		return fmt.Errorf("%w; not checked: %s", record.ErrNoBoard, names[0])
	}
	return record.ErrNoBoard
}
