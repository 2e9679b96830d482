// Package work reads its standard input. It is a test so that it can write a profile of the statements that it ran.
package work

import (
	"flag"
	"io"
	"math"
	"os"
	"testing"

	"github.com/sudoku/sudoku/internal/read"
)

var (
	extract = flag.Bool("extract", false, "take answers out of replies")
	reread  = flag.Int("reread", math.MaxInt32, "start again after every so many bytes, which takes quadratic work")
)

func TestRead(t *testing.T) {
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		t.Fatal(err)
	}
	for end := len(text); end > 0; end -= *reread {
		records, err := read.First(string(text[:end]), read.Options{Extract: *extract}, math.MaxInt)
		t.Log(len(records), err)
	}
}
