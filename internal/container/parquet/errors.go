package parquet

import (
	"errors"

	"github.com/parquet-go/parquet-go/encoding"

	"github.com/sudoku/sudoku/internal/container/decode"
)

// The library panics on some damage, so every way into this package defers decode.Guard. Our own
// decoding of pages stops in the same way, as encoding/gob's does, and the guard returns its error.

// ErrEncrypted refuses a table with an encrypted footer or columns.
var ErrEncrypted = decode.Unsupported("Parquet encryption", "save the table without it")

var (
	errEncoding      = decode.Unsupported("the encoding of a Parquet column", "save the table with the default encodings")
	errHugePage      = decode.Unsupported("a Parquet page of more than 134,217,728 values", "save the table with smaller pages or row groups")
	errUnevenColumns = decode.Damage("Parquet", errors.New("a column does not have the rows that its row group should have"))
	errShortPage     = errors.New("a page holds less than its header says")
	errLongPage      = errors.New("a page holds more than its header says")
	errChecksum      = errors.New("a page does not match its checksum")
	errBadLevel      = errors.New("a page has a level that its column cannot have")
)

// need stops with an error unless something is so.
func need(isSo bool, otherwise error) {
	if !isSo {
		panic(otherwise)
	}
}

// check stops at an error of the library's.
func check(err error) {
	need(!errors.Is(err, encoding.ErrNotSupported), errEncoding)
	need(err == nil, err)
}

func must[T any](result T, err error) T {
	check(err)
	return result
}
