// Package container opens compressed and binary files as plain text, for the
// readers in package layout. The heavy dependencies live here, out of the
// library's reach.
package container

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/layout"
)

// Part is a text within a file. Only a workbook has more than one.
type Part struct {
	Text   io.Reader
	Format string // what it came out of, such as "gzip"; "" for plain text
	Sheet  string
	Kind   layout.Kind // if the format settles it

	// Locate, if set, turns a place in the text into one in the file.
	Locate func(layout.Place) layout.Place
}

const (
	gzipMagic    = "\x1F\x8B"
	zstdMagic    = "\x28\xB5\x2F\xFD"
	pzstdMagic   = "\x50\x2A\x4D\x18" // a skippable frame, with which pzstd starts
	parquetMagic = "PAR1"
	npyMagic     = "\x93NUMPY"
	zipMagic     = "PK\x03\x04"
)

var magics = []string{gzipMagic, zstdMagic, pzstdMagic, parquetMagic, npyMagic, zipMagic}

// Open returns a file's texts. It goes by content, never by name.
func Open(file io.Reader) (parts []Part, err error) {
	const deepest = 4
	var layers []string
	for range deepest {
		var magic, layer string
		if file, magic, err = peek(file); err != nil {
			return nil, err
		}
		switch magic {
		case gzipMagic:
			layer = "gzip"
			file, err = openGzip(file)
		case zstdMagic, pzstdMagic:
			layer = "zstd"
			file, err = openZstd(file)
		case parquetMagic:
			layer = "Parquet"
			parts, err = openParquet(file)
		case npyMagic:
			layer = "npy"
			parts, err = openNumpy(file)
		case zipMagic:
			layer = "xlsx"
			parts, err = openWorkbook(file)
		default:
			parts = []Part{{Text: file}}
		}
		if err != nil {
			return nil, err
		}
		if layer != "" {
			layers = slices.Insert(layers, 0, layer)
		}
		for i := range parts {
			parts[i].Format = strings.Join(layers, " in ")
		}
		if parts != nil {
			return parts, nil
		}
	}
	return nil, errors.New("the file is compressed again and again; unpack it first")
}

// peek returns the magic that the file starts with, and a reader of the whole
// file. It waits for no more input than it needs to rule them all out.
func peek(file io.Reader) (_ io.Reader, magic string, err error) {
	start := make([]byte, 0, 8)
	if section := layout.SectionOf(file); section != nil {
		n, _ := section.ReadAt(start[:cap(start)], 0) // the reader meets any error again
		start = start[:n]
	} else {
		undecided := func(magic string) bool { return len(start) < len(magic) && strings.HasPrefix(magic, string(start)) }
		for err == nil && slices.ContainsFunc(magics, undecided) {
			var n int
			n, err = file.Read(start[len(start):cap(start)])
			start = start[:len(start)+n]
		}
		if errors.Is(err, io.EOF) {
			file, err = bytes.NewReader(start), nil
		} else {
			file = io.MultiReader(bytes.NewReader(start), file)
		}
	}
	for _, magic := range magics {
		if bytes.HasPrefix(start, []byte(magic)) {
			return file, magic, err
		}
	}
	return file, "", err
}

// memoryLimit bounds what is held whole: an unpacked workbook, or a piped file that must be read out of order.
const memoryLimit = 64 << 20

// randomAccess returns the file as something that can be read at any offset.
func randomAccess(file io.Reader) (*io.SectionReader, error) {
	if section := layout.SectionOf(file); section != nil {
		return section, nil
	}
	content, err := io.ReadAll(io.LimitReader(file, memoryLimit+1))
	if len(content) > memoryLimit {
		err = errors.New("from a pipe or an archive this format is read only up to 64 MiB; save it as a file first")
	}
	return io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), err
}

// guard turns a library's panic on a damaged file into an error.
func guard(format string, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the %s file is damaged: %v", format, cause)
	}
}

// rendering is text that is written as it is read.
type rendering struct {
	more   func(text []byte) ([]byte, error) // appends the next lines
	buffer []byte
	unread []byte
	err    error
}

func (r *rendering) Read(into []byte) (int, error) {
	for len(r.unread) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		r.buffer, r.err = r.more(r.buffer[:0])
		r.unread = r.buffer
	}
	n := copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// recordsPart is a rendering with one JSON object a record, in which columns mean nothing.
func recordsPart(more func([]byte) ([]byte, error)) []Part {
	locate := func(p layout.Place) layout.Place { return layout.Place{Line: p.Line, Column: 1} }
	return []Part{{Text: &rendering{more: more}, Kind: layout.JSONL, Locate: locate}}
}
