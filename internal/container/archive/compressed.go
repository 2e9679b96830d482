// Package archive unpacks gzip, zstd and the members of zip files, and compresses output.
package archive

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/sudoku/sudoku/internal/container/decode"
)

// zstdWindowLimit is what the zstd command allows unless told otherwise.
const zstdWindowLimit = 128 << 20

// With one thread the decoder starts no goroutines, and so needs no closing.
var zstdOptions = []zstd.DOption{zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(zstdWindowLimit)}

// Decompress returns the content of a file whose format is "gzip" or "zstd".
func Decompress(file io.Reader, format string) (content io.Reader, err error) {
	if format == "gzip" {
		content, err = gzip.NewReader(file)
	} else {
		content, err = zstd.NewReader(file, zstdOptions...)
	}
	return &unpacked{content: content, format: format}, decode.CutOff(format, err)
}

// unpacked words a decompressor's errors for the user, and repeats the first on every later read.
type unpacked struct {
	content io.Reader
	format  string
	err     error
}

func (u *unpacked) Read(into []byte) (int, error) {
	if u.err != nil {
		return 0, u.err
	}
	n, err := u.content.Read(into)
	if errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		err = decode.Unsupported(fmt.Sprintf("a zstd window above %d MiB", zstdWindowLimit>>20), "unpack the file first")
	} else if errors.Is(err, zstd.ErrUnknownDictionary) {
		err = decode.Unsupported("zstd with a dictionary", "unpack the file first")
	}
	u.err = decode.Damage(u.format, err)
	return n, u.err
}

// Compressor returns a writer that compresses as a file's name says, or nil if it does not say.
func Compressor(name string, out io.Writer) (io.WriteCloser, error) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".gz":
		return gzip.NewWriter(out), nil
	case ".zst", ".zstd":
		return zstd.NewWriter(out)
	}
	return nil, nil
}
