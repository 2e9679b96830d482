// Package kernel decides whether 9x9 boards are valid, as fast as the CPU allows.
//
// A board is 81 bytes, each '1' to '9' or a blank, '.' or '0'. Any other byte
// makes it invalid. The kernels say only yes or no; package grid finds out why.
package kernel

import (
	"unsafe"
)

// Cells is the length of a board.
const Cells = 81

// level is a set of CPU features with a kernel of its own.
type level int

const (
	pureGo level = iota
	avx2
	avx512
)

func (l level) String() string { return [...]string{"pure Go", "AVX2", "AVX-512"}[l] }

// Name returns the kernel in use on this CPU.
func Name() string { return best.String() }

// ending is what the last four bytes of a line must be, where mask covers them.
type ending struct{ mask, want uint32 }

var (
	lf   = ending{0xFF000000, '\n' << 24}
	crlf = ending{0xFFFF0000, '\n'<<24 | '\r'<<16}
)

// Valid reports whether a board is valid.
func Valid(board *[Cells]byte) bool { return run(best, board[:], Cells, ending{}) == 1 }

// ValidString is Valid for a board held in a string.
func ValidString(board string) bool {
	return len(board) == Cells && Valid((*[Cells]byte)(unsafe.Pointer(unsafe.StringData(board))))
}

// ValidLines counts the lines at the start of text that hold a valid board and
// nothing else, and end as the first does. It returns their number and length.
func ValidLines(text []byte) (lines, length int) {
	stride, end := Cells+1, lf
	if len(text) > Cells && text[Cells] == '\r' {
		stride, end = Cells+2, crlf
	}
	lines = run(best, text, stride, end)
	return lines, lines * stride
}
