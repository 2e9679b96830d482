package layout

import (
	"encoding/binary"
	"math/bits"
)

func isLineEnd(b byte) bool { return b == '\n' || b == '\r' }

// nextStop finds the first line end, a or b at or after from, eight bytes at a
// time. It returns the length of the text if there is none.
func nextStop(text []byte, from int, a, b byte) int {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	for from+8 <= len(text) {
		word := binary.LittleEndian.Uint64(text[from:])
		isA, isB := word^ones*uint64(a), word^ones*uint64(b)
		hits := ((word-ones*('\r'+1))&^word | (isA-ones)&^isA | (isB-ones)&^isB) & tops
		if hits == 0 {
			from += 8
			continue
		}
		from += bits.TrailingZeros64(hits) / 8
		if c := text[from]; isLineEnd(c) || c == a || c == b {
			return from
		}
		from++ // another control character
	}
	for ; from < len(text); from++ {
		if c := text[from]; isLineEnd(c) || c == a || c == b {
			break
		}
	}
	return from
}

// lineEnd returns where the line that holds from ends, and where the next
// starts. LF, CRLF and CR all end a line. Unless the text is final, next is -1
// for a line that may go on.
func lineEnd(text []byte, from int, final bool) (end, next int) {
	end = nextStop(text, from, '\n', '\n')
	switch {
	case end < len(text) && text[end] == '\n':
		return end, end + 1
	case end+1 < len(text) && text[end+1] == '\n':
		return end, end + 2
	case end+1 < len(text) || final:
		return end, min(end+1, len(text))
	}
	return end, -1
}

// afterLines returns the offset after some lines of text, or else its length.
func afterLines(text []byte, lines int) (offset int) {
	for ; lines > 0 && offset < len(text); lines-- {
		_, offset = lineEnd(text, offset, true)
	}
	return offset
}

// placeIn returns the place of an offset in text that starts at 1:1.
func placeIn(text []byte, offset int) Place {
	for line, start := 1, 0; ; line++ {
		end, next := lineEnd(text, start, true)
		if offset <= end || offset < next {
			return Place{line, offset - start + 1}
		}
		start = next
	}
}

// lineCutter hands out whole lines, and drops one that is too long without holding it.
type lineCutter struct{ dropping bool }

// cut returns the length of the first line of text, and the bytes that it
// uses up with its line end. When whole is false there is no line to hand out
// yet. A length above MaxRecord says that the line was dropped.
func (c *lineCutter) cut(text []byte, final bool) (length, used int, whole bool) {
	end, next := lineEnd(text, 0, final)
	if next < 0 {
		if c.dropping = c.dropping || end > MaxRecord; c.dropping {
			used = max(end-1, 0) // one byte stays, so that the line is still there to report at the end of the input
		}
		return 0, used, false
	}
	if c.dropping {
		c.dropping, end = false, MaxRecord+1
	}
	return end, next, true
}
