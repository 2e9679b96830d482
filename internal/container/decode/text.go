package decode

import (
	"unsafe"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// TooLong is the text of the Unreadable value that stands for one past record.Limit.
const TooLong = "the value is longer than 1 MiB, which is the limit"

// SetString makes v a String, or Unreadable if the text is too long.
func SetString(v *value.Value, text string) {
	if len(text) > record.Limit {
		v.Kind, v.Text = value.Unreadable, TooLong
		return
	}
	v.Kind, v.Text = value.String, text
}

// Alias returns a string that shares the bytes' memory, and so changes with them.
func Alias(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
