package decode

import (
	"bytes"
	"fmt"
	"io"

	"github.com/sudoku/sudoku/internal/section"
)

// MemoryLimit bounds what is held whole: an unpacked workbook, or a piped file that must be read out of order.
const MemoryLimit = 64 << 20

// RandomAccess returns the rest of the file as something that can be read at any offset.
func RandomAccess(file io.Reader, format string) (*io.SectionReader, error) {
	if whole := section.Of(file); whole != nil {
		return whole, nil
	}
	content, err := io.ReadAll(io.LimitReader(file, MemoryLimit+1))
	if len(content) > MemoryLimit {
		err = fmt.Errorf("%s from a pipe or a compressed file is read only up to %d MiB; save it as a file of its own first", format, MemoryLimit>>20)
	}
	return io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), err
}
