//go:build unix

package kernel

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/sudoku/sudoku/internal/oracle"
)

// A kernel that reads outside its buffer faults here, and so fails the test.
func TestReadsStayBetweenGuardPages(t *testing.T) {
	size := os.Getpagesize()
	pages, err := unix.Mmap(-1, 0, 3*size, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(pages) })
	page := pages[size : 2*size]
	if err := unix.Mprotect(page, unix.PROT_READ|unix.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	board := oracle.Classic.Puzzle(oracle.Seeded(5), 30)
	eachKernel(t, func(t *testing.T, kernel level) {
		rows := strings.Repeat("abc,"+board+"\n", 3)
		for length := range len(rows) + 1 {
			buffer := page[size-length:]
			copy(buffer, rows)
			if got, want := fit(kernel, buffer, 0, rowPattern(), new(Fitted), Batch), fitPureGo(buffer, 0, rowPattern(), new(Fitted), Batch); got != want {
				t.Fatalf("%d bytes: %d rows fit, want %d", length, got, want)
			}
		}
		for lineEnd, end := range map[string]ending{"": {}, "\n": lf, "\r\n": crlf} {
			text, stride := strings.Repeat(board+lineEnd, 3), Cells+len(lineEnd)
			for length := range len(text) + 1 {
				for _, buffer := range [][]byte{page[:length], page[size-length:]} {
					copy(buffer, text)
					if got := run(kernel, buffer, stride, end); got != length/stride {
						t.Fatalf("%d bytes: %d boards passed", length, got)
					}
				}
			}
		}
	})
}
