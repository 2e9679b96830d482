// Package section finds out whether an input can be read at any offset.
package section

import (
	"io"
	"io/fs"
)

// Of returns the rest of a regular file or an in-memory reader, which can be read at any offset.
func Of(source io.Reader) *io.SectionReader {
	file, ok := source.(interface {
		io.ReaderAt
		io.Seeker
	})
	if !ok {
		return nil
	}
	var size int64
	switch sized := source.(type) {
	case interface{ Size() int64 }:
		size = sized.Size()
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := sized.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil || size <= start {
		return nil
	}
	return io.NewSectionReader(file, start, size-start)
}
