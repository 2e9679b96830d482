package layout

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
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
	{"BZh9", "bzip2 data; unpack it first"},
	{"\xFD7zXZ", "xz data; unpack it first"},
	{"7z\xBC\xAF", "a 7-Zip archive; unpack it first"},
	{"SQLite format", "an SQLite database; export a table as CSV"},
	{"ARROW1", "an Arrow file; save it as Parquet or CSV"},
}

// refuseByStart recognises files that are sure not to be boards in text.
func refuseByStart(sample []byte) error {
	for _, s := range signatures {
		if bytes.HasPrefix(sample, []byte(s.magic)) {
			return fmt.Errorf("this binary file is not read: it is %s", s.what)
		}
	}
	if len(sample) > 262 && string(sample[257:262]) == "ustar" {
		return errors.New("this binary file is not read: it is a tar archive; unpack it first")
	}
	if bytes.HasPrefix(sample, []byte("version https://git-lfs.")) {
		return errors.New("this is a Git LFS pointer, not the file itself; fetch that with `git lfs pull`")
	}
	if bytes.Contains(sample[:min(len(sample), 256)], []byte("<ksudoku")) {
		return errors.New("KSudoku saves are not read; copy the board out as a grid")
	}
	return nil
}

// refuseByContent explains, if it can, why a sample holds no well-formed board.
func refuseByContent(sample []byte) error {
	text := strings.ToLower(string(sample[:min(len(sample), sampleSize)]))
	control := 0
	for _, b := range []byte(text) {
		control += btoi(b < '\t' || b > '\r' && b < ' ' && b != 0x1B)
	}
	switch {
	case control > 2 && control*50 > len(text):
		return errors.New("this is a binary file of a kind that is not read")
	case containsAny(text, "f-puzzles.com", "sudokupad.", "crackingthecryptic.com"):
		return errors.New("f-puzzles and SudokuPad links are not read; copy the board out as 81 characters")
	case hasPencilMarks(text):
		return errors.New("this looks like a grid of pencil marks or a player's moves, which is not read; keep only the clues")
	}
	return nil
}

func hasPencilMarks(text string) bool {
	rows := 0
	for line := range strings.Lines(text) {
		cells := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n|,;", r) })
		several := slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 })
		rows += btoi(len(cells) == 9 && several && strings.Trim(strings.Join(cells, ""), "123456789u*{}()") == "")
	}
	return rows >= 5
}

// unchecked names what a file holds besides boards, which a passing check says nothing about.
func unchecked(sample []byte) (notes []string) {
	text := strings.ToLower(string(sample[:min(len(sample), sampleSize)]))
	if containsAny(strings.NewReplacer("_", "", "-", "", " ", "").Replace(text),
		"antiking", "antiknight", "nonconsecutive", "killer", "cages", "thermo", "jigsaw", "sandwich", "kropki", "diagonal", "windoku") {
		notes = append(notes, "variant rules were not checked")
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		isMove := len(line) >= 4 && len(line) <= 6 && (line[0] == 'i' || line[0] == 'e') && strings.Trim(line[1:], "0123456789") == ""
		if isMove || line == "[pencilmarks]" {
			return append(notes, "a player's moves were not checked")
		}
	}
	return notes
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
