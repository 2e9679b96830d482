package npy

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/container/decode"
)

const utf32Width = 4

// toLittleEndian turns whole elements in place, so that nothing else has to know of byte order.
func (h *header) toLittleEndian(elements []byte) {
	unit := h.width
	if h.kind == 'U' {
		unit = utf32Width
	}
	if h.bigEndian && h.kind != 'S' {
		for number := range slices.Chunk(elements, unit) {
			slices.Reverse(number)
		}
	}
}

// number returns the first of some little-endian elements.
func (h *header) number(elements []byte) float64 {
	bits := uint64(elements[0])
	switch h.width {
	case 2:
		bits = uint64(binary.LittleEndian.Uint16(elements))
	case 4:
		bits = uint64(binary.LittleEndian.Uint32(elements))
	case 8:
		bits = binary.LittleEndian.Uint64(elements)
	}
	switch unused := 64 - 8*h.width; {
	case h.kind == 'i':
		return float64(int64(bits<<unused) >> unused)
	case h.kind != 'f':
		return float64(bits)
	case h.width == 2:
		return halfFloat(uint16(bits))
	case h.width == 4:
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}

func (h *header) numbers(elements []byte) []float64 {
	numbers := make([]float64, len(elements)/h.width)
	for i := range numbers {
		numbers[i] = h.number(elements[i*h.width:][:h.width])
	}
	return numbers
}

// halfFloat returns the value of an IEEE 754 number of 16 bits.
func halfFloat(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&31), float64(bits&1023)
	switch {
	case exponent == 0:
		return sign * math.Ldexp(fraction, -24)
	case exponent < 31:
		return sign * math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		return math.Inf(int(sign))
	}
	return math.NaN()
}

// text returns a string element as UTF-8 without its padding. It overwrites the
// element, which works because no character is longer in UTF-8 than in UTF-32.
func (h *header) text(element []byte) string {
	text := element
	if h.kind == 'U' {
		text = element[:0]
		for i := 0; i < len(element); i += utf32Width {
			text = utf8.AppendRune(text, rune(binary.LittleEndian.Uint32(element[i:])))
		}
	}
	return decode.Alias(bytes.TrimRight(text, "\x00"))
}
