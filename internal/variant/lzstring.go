package variant

import (
	"errors"
	"strings"
	"unicode/utf16"

	"github.com/sudoku/sudoku/internal/record"
)

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

var (
	errCutOff  = errors.New("is cut off")
	errDamaged = errors.New("is damaged")
	errTooLong = errors.New("unpacks to more than 1 MiB, the limit for one record")
)

// bitReader reads base64 text from the highest bit of each digit on.
type bitReader struct {
	text        string
	digit, left int
	err         error
}

// read returns a number whose lowest bit comes first, or 0 after an error.
func (r *bitReader) read(width int) (number int) {
	for bit := 0; bit < width && r.err == nil; bit++ {
		if r.left == 0 {
			if r.text == "" || r.text[0] == '=' {
				r.err = errCutOff
				break
			}
			r.digit, r.left, r.text = strings.IndexByte(base64Digits, r.text[0]), 6, r.text[1:]
			if r.digit < 0 {
				r.err = errDamaged
			}
		}
		r.left--
		number |= r.digit >> r.left & 1 << bit
	}
	return number
}

// unpack undoes lz-string's compressToBase64, which is LZW over UTF-16. Codes 0 and 1
// bring a new character of 8 or 16 bits, 2 is the end, and the others are phrases.
// It also returns what follows the end.
func unpack(packed string) (unpacked, rest string, err error) {
	const firstPhrase = 3
	type phrase struct{ start, end int } // in text
	var text []uint16
	var phrases []phrase
	var last phrase
	input := bitReader{text: packed}
	for {
		// The packer is one phrase ahead, except at the start.
		width, known := 2, firstPhrase+len(phrases)
		for len(text) > 0 && known >= 1<<width {
			width++
		}
		code, start := input.read(width), len(text)
		switch {
		case code < 2:
			text, phrases = append(text, uint16(input.read(8<<code))), append(phrases, phrase{start, start + 1})
		case code == 2 && input.err == nil:
			return string(utf16.Decode(text)), input.text, nil
		case code < known && code > 2:
			p := phrases[code-firstPhrase]
			text = append(text, text[p.start:p.end]...)
		case code == known && start > 0:
			text = append(append(text, text[last.start:last.end]...), text[last.start])
		case input.err == nil:
			return "", "", errDamaged
		}
		if input.err != nil {
			return "", "", input.err
		}
		if len(text) > record.Limit {
			return "", "", errTooLong
		}
		if start > 0 {
			phrases = append(phrases, phrase{last.start, last.end + 1})
		}
		last = phrase{start, len(text)}
	}
}
