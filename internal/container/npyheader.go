package container

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// npyHeader describes the array in a .npy file.
type npyHeader struct {
	kind    byte // 'i', 'u', 'f', or 'S' and 'U' for strings
	width   int  // of an element, in bytes
	order   binary.ByteOrder
	fortran bool
	shape   []int // without dimensions of 1
}

var errNpyHeader = errors.New("the npy file's header is damaged")

func readNpyHeader(file io.Reader) (h npyHeader, err error) {
	// After the magic and version comes the header's length: two bytes in version 1, and four since.
	var start [len(npyMagic) + 2 + 4]byte
	if _, err := io.ReadFull(file, start[:10]); err != nil {
		return h, errNpyHeader
	}
	if start[len(npyMagic)] > 1 {
		if _, err := io.ReadFull(file, start[10:]); err != nil {
			return h, errNpyHeader
		}
	}
	text := make([]byte, min(binary.LittleEndian.Uint32(start[8:]), 1<<16))
	if _, err := io.ReadFull(file, text); err != nil || len(text) == 1<<16 {
		return h, errNpyHeader
	}
	dictionary := strings.NewReplacer(" ", "", `"`, "'").Replace(string(text))
	between := func(before, after string) string {
		_, rest, _ := strings.Cut(dictionary, before)
		value, _, _ := strings.Cut(rest, after)
		return value
	}

	h.fortran = strings.Contains(dictionary, "'fortran_order':True")
	elements := 1.0
	for side := range strings.FieldsFuncSeq(between("'shape':(", ")"), func(r rune) bool { return r == ',' || r == 'L' }) {
		n, err := strconv.Atoi(side)
		if elements *= float64(n); err != nil || n < 0 || elements > 1<<40 || elements > math.MaxInt {
			return h, errNpyHeader
		}
		if n != 1 {
			h.shape = append(h.shape, n)
		}
	}
	return h, h.setType(between("'descr':'", "'"))
}

func (h *npyHeader) setType(descr string) error {
	if len(descr) >= 3 {
		h.kind, h.order = descr[1], binary.LittleEndian
		if h.width, _ = strconv.Atoi(descr[2:]); descr[0] == '>' {
			h.order = binary.BigEndian
		}
	}
	switch {
	case (h.kind == 'i' || h.kind == 'u') && slices.Contains([]int{1, 2, 4, 8}, h.width):
	case h.kind == 'f' && slices.Contains([]int{2, 4, 8}, h.width):
	case h.kind == 'S' && 0 < h.width && h.width <= 1024:
	case h.kind == 'U' && 0 < h.width && h.width <= 1024:
		h.width *= 4
	default:
		return fmt.Errorf("npy arrays of type %.20q are not read; save integers, floats or strings", descr)
	}
	return nil
}

func (h *npyHeader) holdsText() bool { return h.kind == 'S' || h.kind == 'U' }

func (h *npyHeader) number(element []byte) float64 {
	bits := uint64(element[0])
	switch h.width {
	case 2:
		bits = uint64(h.order.Uint16(element))
	case 4:
		bits = uint64(h.order.Uint32(element))
	case 8:
		bits = h.order.Uint64(element)
	}
	switch unused := 64 - 8*h.width; {
	case h.kind == 'u':
		return float64(bits)
	case h.kind == 'i':
		return float64(int64(bits<<unused) >> unused)
	case h.width == 2:
		return halfFloat(bits)
	case h.width == 4:
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}

func halfFloat(bits uint64) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&31), float64(bits&1023)
	switch {
	case exponent == 0:
		return sign * math.Ldexp(fraction, -24)
	case exponent == 31 && fraction != 0:
		return math.NaN()
	}
	return sign * math.Ldexp(1024+fraction, exponent-25)
}

func (h *npyHeader) text(element []byte) []byte {
	text := string(element)
	if h.kind == 'U' {
		var runes []rune
		for character := range slices.Chunk(element, 4) {
			runes = append(runes, rune(h.order.Uint32(character)))
		}
		text = string(runes)
	}
	return []byte(strings.TrimRight(text, "\x00"))
}
