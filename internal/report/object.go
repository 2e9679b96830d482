package report

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/bits"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// object is JSON being written. Building it by hand is several times faster than reflection.
type object []byte

func (o object) open() object  { return append(o, '{') }
func (o object) close() object { return append(o, '}') }

func (o object) key(name string) object {
	if o[len(o)-1] != '{' {
		o = append(o, ',')
	}
	return append(append(append(o, '"'), name...), `":`...)
}

func (o object) number(name string, n int) object { return o.key(name).digits(n) }

// digits appends a number. Up to eight digits are worked out side by side in one word.
// With strconv, a line's two numbers take a tenth of the whole time of --format json.
func (o object) digits(n int) object {
	if n <= 0 || n >= 1e8 {
		return strconv.AppendInt(o, int64(n), 10)
	}
	fours := uint64(n/1e4) | uint64(n%1e4)<<32
	hundreds := fours * 10486 >> 20 & 0x0000007F0000007F // each divided by 100
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000F000F000F000F // each divided by 10
	ones := tens | (twos-10*tens)<<8
	zeros := bits.TrailingZeros64(ones) / 8
	o = binary.LittleEndian.AppendUint64(o, (ones|0x3030303030303030)>>(8*zeros))
	return o[:len(o)-zeros]
}

func (o object) truth(name string, b bool) object { return strconv.AppendBool(o.key(name), b) }
func (o object) text(name, text string) object    { return o.key(name).quoted(text) }

func (o object) textIfAny(name, text string) object {
	if text == "" {
		return o
	}
	return o.text(name, text)
}

func (o object) share(name string, f float64) object {
	return strconv.AppendFloat(o.key(name), f, 'f', -1, 64)
}

// plain is text for what is known to need no escapes, such as a board.
func (o object) plain(name, text string) object {
	return append(append(append(o.key(name), '"'), text...), '"')
}

func (o object) quoted(text string) object {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b > '~' || b == '"' || b == '\\' {
			escaped, _ := json.Marshal(text) // a string always marshals
			return o.inert(string(escaped))
		}
	}
	return append(append(append(o, '"'), text...), '"')
}

// inert appends JSON with the controls escaped that encoding/json leaves: DEL and C1, which
// can command a terminal, and the bidirectional ones, which reorder the text around them.
func (o object) inert(text string) object {
	start := 0
	for at, r := range text {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			o = fmt.Appendf(append(o, text[start:at]...), `\u%04x`, r)
			start = at + utf8.RuneLen(r)
		}
	}
	return append(o, text[start:]...)
}

// list leaves the key out when there are no items.
func list[T any](o object, name string, items []T, item func(object, T) object) object {
	if len(items) == 0 {
		return o
	}
	o = append(o.key(name), '[')
	for _, each := range items {
		o = append(item(o, each), ',')
	}
	return append(o[:len(o)-1], ']')
}
