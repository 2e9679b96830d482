package value

import (
	"math"
	"testing"
)

func TestBinaryNumbersAsJSON(t *testing.T) {
	for number, want := range map[float64]string{1234567: "1234567", -1e15: "-1000000000000000", 0.25: "0.25", math.NaN(): "null", math.Inf(1): "null"} {
		if got := (&Value{Kind: Number, Number: number}).AppendJSON(nil); string(got) != want {
			t.Errorf("%v is written as %s, want %s", number, got, want)
		}
	}
}
