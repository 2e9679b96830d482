package container

import (
	"bytes"
	"fmt"
	"io"
	"unsafe"

	"github.com/sudoku/sudoku/internal/section"
)

// memoryLimit bounds what is held whole: an unpacked workbook, or a piped file that must be read out of order.
const memoryLimit = 64 << 20

// randomAccess returns the rest of the file as something that can be read at any offset.
func randomAccess(file io.Reader, format string) (*io.SectionReader, error) {
	if whole := section.Of(file); whole != nil {
		return whole, nil
	}
	content, err := io.ReadAll(io.LimitReader(file, memoryLimit+1))
	if len(content) > memoryLimit {
		err = fmt.Errorf("%s from a pipe or a compressed file is read only up to %d MiB; save it as a file of its own first", format, memoryLimit>>20)
	}
	return io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), err
}

// alias returns a string that shares the bytes' memory, and so changes with them.
func alias(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
