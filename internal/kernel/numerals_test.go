package kernel

import (
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
)

func TestNumeralsStopBeforeTheFirstOtherNumber(t *testing.T) {
	eachKernel(t, func(t *testing.T, kernel level) {
		random := oracle.Seeded(6)
		for range 2000 {
			offset, numbers := byte(random.IntN(2)), make([]byte, random.IntN(200))
			for i := range numbers {
				numbers[i] = byte(random.IntN(10)) + offset
			}
			good := random.IntN(2 * (len(numbers) + 1))
			if good < len(numbers) {
				numbers[good] = byte(10+random.IntN(246)) + offset
			}
			text, want := make([]byte, len(numbers)), min(good, len(numbers))/NumeralRun*NumeralRun
			if got := numerals(kernel, text, numbers, offset); got != want {
				t.Fatalf("%v less %d: wrote %d, want %d", numbers, offset, got, want)
			}
			for i, digit := range text[:want] {
				if digit != '0'+numbers[i]-offset {
					t.Fatalf("%v less %d became %q", numbers, offset, text)
				}
			}
		}
	})
}
