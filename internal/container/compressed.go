package container

import (
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// zstdWindowLimit is what the zstd command allows unless told otherwise.
const zstdWindowLimit = 128 << 20

func openGzip(file io.Reader) (io.Reader, error) {
	r, err := gzip.NewReader(file)
	return unpacked{r, "gzip"}, damage("gzip", err)
}

func openZstd(file io.Reader) (io.Reader, error) {
	// With one thread the decoder starts no goroutines, and so needs no closing.
	r, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(zstdWindowLimit))
	return unpacked{r, "zstd"}, damage("zstd", err)
}

// unpacked words a decompressor's errors for the user.
type unpacked struct {
	io.Reader
	format string
}

func (u unpacked) Read(into []byte) (int, error) {
	n, err := u.Reader.Read(into)
	return n, damage(u.format, err)
}

func damage(format string, err error) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the %s data is cut off, so the rest could not be checked", format)
	case err == nil || errors.Is(err, io.EOF):
		return err
	}
	return fmt.Errorf("the %s data is damaged: %w", format, err)
}
