package npy

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/record"
)

// Magic is how an npy file starts.
const Magic = "\x93NUMPY"

const (
	longestHeader = 1 << 16 // only a structured type needs more
	mostElements  = min(1<<40, math.MaxInt)
	typeHint      = "save integers, floats or strings"
)

// header describes the array in a .npy file.
type header struct {
	kind      byte // 'i', 'u', 'f', 'b' for booleans, or 'S' and 'U' for strings
	width     int  // of an element, in bytes
	bigEndian bool
	fortran   bool
	shape     []int
}

var errHeader = errors.New("the npy file's header is damaged")

func readHeader(file io.Reader) (h header, err error) {
	// After the magic and version comes the header's length: two bytes in version 1, and four since.
	var start [len(Magic) + 2 + 4]byte
	_, err = io.ReadFull(file, start[:10])
	if err == nil && start[len(Magic)] > 1 {
		_, err = io.ReadFull(file, start[10:])
	}
	if err != nil {
		return h, decode.CutOff("npy", err)
	}
	text := make([]byte, min(binary.LittleEndian.Uint32(start[8:]), longestHeader))
	if _, err := io.ReadFull(file, text); err != nil {
		return h, decode.CutOff("npy", err)
	}
	dictionary := strings.NewReplacer(" ", "", `"`, "'").Replace(string(text))
	if strings.Contains(dictionary, "'descr':[") {
		return h, decode.Unsupported("an npy array of a structured type", "save each field as an array of its own")
	}
	between := func(before, after string) (string, bool) {
		_, rest, _ := strings.Cut(dictionary, before)
		inside, _, found := strings.Cut(rest, after)
		return inside, found
	}
	descr, hasType := between("'descr':'", "'")
	shape, hasShape := between("'shape':(", ")")
	if !hasType || !hasShape || len(text) == longestHeader {
		return h, errHeader
	}
	h.fortran = strings.Contains(dictionary, "'fortran_order':True")
	if err := h.setShape(shape); err != nil {
		return h, err
	}
	return h, h.setType(descr)
}

func (h *header) setShape(shape string) error {
	elements := 1.0
	// Python 2 wrote an L after each number.
	for field := range strings.FieldsFuncSeq(shape, func(r rune) bool { return r == ',' || r == 'L' }) {
		length, err := strconv.Atoi(field)
		elements *= float64(length)
		if err != nil || length < 0 || elements > mostElements {
			return errHeader
		}
		h.shape = append(h.shape, length)
	}
	return nil
}

func (h *header) setType(descr string) error {
	if name := strings.TrimLeft(descr, "<>|="); name != "" {
		h.kind, h.bigEndian = name[0], descr[0] == '>'
		h.width, _ = strconv.Atoi(name[1:]) // 0 is refused below
	}
	switch {
	case (h.kind == 'i' || h.kind == 'u') && slices.Contains([]int{1, 2, 4, 8}, h.width):
	case h.kind == 'f' && slices.Contains([]int{2, 4, 8}, h.width):
	case h.kind == 'b' && h.width == 1:
	case h.kind == 'S' && 0 < h.width && h.width <= record.Limit:
	case h.kind == 'U' && 0 < h.width && h.width <= record.Limit:
		h.width *= utf32Width
	case h.kind == 'O':
		return decode.Unsupported("an npy array of pickled Python objects", typeHint)
	case h.kind == 'M' || h.kind == 'm':
		return fmt.Errorf("%w: the array holds dates or times", record.ErrNoBoard)
	default:
		return decode.Unsupported("an npy array of type "+record.Quote(descr), typeHint)
	}
	return nil
}

func (h *header) holdsText() bool { return h.kind == 'S' || h.kind == 'U' }

// shapeText returns the shape as numpy prints it.
func (h *header) shapeText() string {
	text := strings.ReplaceAll(strings.Trim(fmt.Sprint(h.shape), "[]"), " ", ", ")
	if len(h.shape) == 1 {
		text += ","
	}
	return "(" + text + ")"
}
