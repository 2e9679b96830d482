// Package container tells a file's format by its content, and walks through compression and archives
// to the texts, tables and sheets inside. The arrays of an npz file are paired here, as members of an archive.
// The heavy dependencies live in this package and those below it, out of the library's reach.
package container

import (
	"fmt"
	"io"
	"iter"

	"github.com/sudoku/sudoku/internal/container/archive"
	"github.com/sudoku/sudoku/internal/container/npy"
	"github.com/sudoku/sudoku/internal/container/parquet"
	"github.com/sudoku/sudoku/internal/read/value"
)

// Part is a text, a table or a sheet within a file.
// Exactly one of Text, Rows, Cells and Err is set.
type Part struct {
	Member string // its path in a zip archive; those of nested archives are joined by "/", and paired arrays by "+"
	Sheet  string
	Format string // what it came out of, such as "gzip" or "npy in zip"; "" for plain text

	Text  io.Reader       // for a plain regular file, the caller's own reader
	Rows  value.Rows      // of Parquet or npy; the values are reused, so they must not be changed
	Cells [][]value.Value // of a sheet, from A1; rows may be short or nil
	Err   error           // why this part cannot be read; the others still are
}

// mostLayers bounds gzip, zstd and zip inside each other, since an archive can contain itself.
const mostLayers = 4

var errTooManyLayers = fmt.Errorf("the file has more than %d layers of archives and compression, which is the limit; unpack it first", mostLayers)

// Parts yields a file's parts in order. Each is valid until the next is asked for.
// The format is known by content, never by name.
//
// needed, which may be nil, reports whether a top-level Parquet column must be
// decoded even though it cannot hold a board. Its index counts from 0.
func Parts(file io.Reader, needed func(name string, index int) bool) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		w := walker{needed: needed, yield: yield}
		w.open(file, origin{})
	}
}

// walker visits the parts of one file. Its methods return false when no more parts are wanted.
type walker struct {
	needed  func(name string, index int) bool
	yield   func(Part) bool
	members int // of all archives so far
}

// origin is where in the outermost file some bytes came from.
type origin struct {
	member, format string
	layers         int
}

// in returns the origin of what is found by opening the given format.
func (o origin) in(format string) origin {
	if o.format != "" {
		format += " in " + o.format
	}
	return origin{o.member, format, o.layers + 1}
}

// at returns the origin of an archive's member.
func (o origin) at(member string) origin {
	if o.member != "" {
		o.member += "/"
	}
	o.member += member
	return o
}

func (w *walker) open(file io.Reader, from origin) bool {
	file, format, err := peek(file)
	if err != nil {
		return w.fail(from, err)
	}
	var rows value.Rows
	switch format {
	case "":
		return w.emit(from, Part{Text: file})
	case "gzip", "zstd":
		return w.openCompressed(file, format, from)
	case "zip":
		return w.openZip(file, from)
	case "npy":
		rows, err = npy.Open(file)
	case "Parquet":
		rows, err = parquet.Open(file, w.needed)
	case "encrypted Parquet":
		err = parquet.ErrEncrypted
	}
	if err != nil {
		return w.fail(from.in(format), err)
	}
	return w.emit(from.in(format), Part{Rows: rows})
}

func (w *walker) openCompressed(file io.Reader, format string, from origin) bool {
	if from.layers >= mostLayers {
		return w.fail(from, errTooManyLayers)
	}
	content, err := archive.Decompress(file, format)
	if err != nil {
		return w.fail(from.in(format), err)
	}
	return w.open(content, from.in(format))
}

func (w *walker) emit(from origin, part Part) bool {
	part.Member, part.Format = from.member, from.format
	return w.yield(part)
}

func (w *walker) fail(from origin, err error) bool { return w.emit(from, Part{Err: err}) }
