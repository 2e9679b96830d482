package kernel

import (
	"encoding/binary"
)

// NumeralRun is how many numbers Numerals tests at once.
const NumeralRun = 32

// Numerals takes an offset of 0 or 1 from each number, and writes it as a digit. It stops at the first
// run that is not whole, or that has a number which is no digit, and returns how many it wrote.
func Numerals(text, numbers []byte, offset byte) int {
	return numerals(best, text[:len(numbers)], numbers, offset)
}

func numeralsPureGo(text, numbers []byte, offset byte) (done int) {
	const (
		each     = 0x0101010101010101
		highBits = 0x80 * each
		pastNine = (0x80 - 10) * each // adding this sets the high bit of each byte from 10 to 127
		zeros    = '0' * each
	)
	offsets, order := uint64(offset)*each, binary.LittleEndian
	for ; done+NumeralRun <= len(numbers); done += NumeralRun {
		from, to := (*[NumeralRun]byte)(numbers[done:done+NumeralRun]), (*[NumeralRun]byte)(text[done:done+NumeralRun])
		a, b := order.Uint64(from[0:])-offsets, order.Uint64(from[8:])-offsets
		c, d := order.Uint64(from[16:])-offsets, order.Uint64(from[24:])-offsets
		if (a|b|c|d|(a+pastNine)|(b+pastNine)|(c+pastNine)|(d+pastNine))&highBits != 0 {
			break
		}
		order.PutUint64(to[0:], a|zeros)
		order.PutUint64(to[8:], b|zeros)
		order.PutUint64(to[16:], c|zeros)
		order.PutUint64(to[24:], d|zeros)
	}
	return done
}
