package container

import (
	"bytes"
	"errors"
	"io"

	"github.com/sudoku/sudoku/internal/container/npy"
	"github.com/sudoku/sudoku/internal/section"
)

const longestMagic = 8

// magics are the bytes with which each format starts. "?" stands for any byte.
var magics = []struct{ start, format string }{
	{"\x1F\x8B", "gzip"},
	{"\x28\xB5\x2F\xFD", "zstd"},
	{"\x50\x2A\x4D\x18", "zstd"}, // a skippable frame, with which pzstd starts
	{"PK\x03\x04", "zip"},
	{"PK\x05\x06", "zip"}, // without members
	{npy.Magic, "npy"},
	{"PAR1", "Parquet"},
	// Text can start with "PARE" too, so the start of the first page must follow, plain or encrypted.
	{"PARE\x15", "encrypted Parquet"},
	{"PARE??\x00\x00", "encrypted Parquet"},
}

// formatOf returns the format of a file that starts so, or "" for text.
// It is not settled while more bytes could complete a magic.
func formatOf(start []byte) (format string, settled bool) {
	settled = true
	for _, magic := range magics {
		same := 0
		for same < min(len(start), len(magic.start)) && (magic.start[same] == start[same] || magic.start[same] == '?') {
			same++
		}
		if same == len(magic.start) {
			return magic.format, true
		}
		settled = settled && same < len(start)
	}
	return "", settled
}

// Probe returns the format of a regular file by its first bytes, or "" for text, and its size. For a stream, it returns "" and 0.
func Probe(file io.Reader) (format string, size int64) {
	if whole := section.Of(file); whole != nil {
		_, format, _ = peek(whole)
		size = whole.Size()
	}
	return format, size
}

// peek returns a reader of the whole file, and its format. It waits for no more input than settles that.
func peek(file io.Reader) (_ io.Reader, format string, err error) {
	start := make([]byte, longestMagic)
	if whole := section.Of(file); whole != nil {
		length, _ := whole.ReadAt(start, 0) // the reader meets any error again
		format, _ = formatOf(start[:length])
		return file, format, nil
	}
	length := 0
	for settled := false; !settled && err == nil; {
		var more int
		more, err = file.Read(start[length:])
		length += more
		format, settled = formatOf(start[:length])
	}
	if errors.Is(err, io.EOF) {
		return bytes.NewReader(start[:length]), format, nil
	}
	return io.MultiReader(bytes.NewReader(start[:length]), file), format, err
}
