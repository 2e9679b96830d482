package report

import (
	"strconv"
	"testing"
)

func TestDigitsAreStrconvs(t *testing.T) {
	for low := range 10_000 {
		for _, n := range []int{low, low*10_000 + low, low*10_000 + 9999 - low, 1e8 - 5000 + low, -low} {
			if got := string(object("x").digits(n)); got != "x"+strconv.Itoa(n) {
				t.Fatalf("%d is written as %s", n, got)
			}
		}
	}
}
