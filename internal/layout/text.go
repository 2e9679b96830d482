package layout

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Classes of byte, in folded text.
const (
	spaceClass = 1 << iota
	delimiterClass
	barClass
	quoteClass
	wordClass // could be part of a board, or stuck to one
	digitClass
	letterClass
	wideClass // needs folding
)

var classOf = func() (classes [256]uint8) {
	for class, members := range map[uint8]string{
		spaceClass:     " \t\f\v",
		delimiterClass: ",;\t",
		barClass:       "|:/",
		quoteClass:     "\"'`",
		digitClass:     "0123456789",
		letterClass:    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
	} {
		for _, b := range []byte(members) {
			classes[b] |= class
		}
	}
	for b := range classes {
		if classes[b]&spaceClass == 0 && !strings.ContainsRune("!\"#$%&'()+,/:;<=>@[\\]^`{|}~\r\n", rune(b)) {
			classes[b] |= wordClass
		}
		if b >= utf8.RuneSelf {
			classes[b] |= wideClass
		}
	}
	return classes
}()

func classesIn(text []byte) (classes uint8) {
	for _, b := range text {
		classes |= classOf[b]
	}
	return classes
}

// span is a stretch of some text.
type span struct{ start, end int }

func (s span) len() int              { return s.end - s.start }
func (s span) of(text []byte) []byte { return text[s.start:s.end] }

// trim takes bytes of the given classes off both ends.
func (s span) trim(text []byte, classes uint8) span {
	for s.start < s.end && classOf[text[s.start]]&classes != 0 {
		s.start++
	}
	for s.start < s.end && classOf[text[s.end-1]]&classes != 0 {
		s.end--
	}
	return s
}

func trimmed(text []byte) span { return span{0, len(text)}.trim(text, spaceClass) }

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
		if c := text[from]; c == '\n' || c == '\r' || c == a || c == b {
			return from
		}
		from++ // another control character
	}
	for ; from < len(text); from++ {
		if c := text[from]; c == '\n' || c == '\r' || c == a || c == b {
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

// What characters outside ASCII fold to, besides their ASCII look-alikes.
const (
	foldedMiddleDot = 0x80
	foldedWide      = 0x81 // and up, for the alphabet's own symbols
	foldedOther     = 0xFF
)

// folded is text with one byte for each character, so that the readers need
// not know about full-width digits, no-break spaces or box drawing.
type folded struct {
	text, source []byte
	offsets      []int // of each byte of text in source, and of the end; empty when they are the same
	buffer       []byte
}

func (f *folded) set(source []byte, classes uint8, a *alphabet) {
	f.text, f.source, f.offsets = source, source, f.offsets[:0]
	if classes&wideClass == 0 {
		return
	}
	f.buffer = f.buffer[:0]
	for at := 0; at < len(source); {
		r, width := utf8.DecodeRune(source[at:])
		f.buffer, f.offsets = append(f.buffer, a.fold(r)), append(f.offsets, at)
		at += width
	}
	f.text, f.offsets = f.buffer, append(f.offsets, len(source))
}

// offset maps an offset in the folded text to the source.
func (f *folded) offset(at int) int {
	if len(f.offsets) == 0 {
		return at
	}
	return f.offsets[at]
}

func (f *folded) original(s span) span { return span{f.offset(s.start), f.offset(s.end)} }

func (a *alphabet) fold(r rune) byte {
	switch {
	case r < utf8.RuneSelf:
		return byte(r)
	case slices.Contains(a.wide, r):
		return foldedWide + byte(slices.Index(a.wide, r))
	case '！' <= r && r <= '～':
		return byte(r - '！' + '!')
	case r == '│' || r == '┃' || r == '║' || r == '¦' || r == '╎' || r == '┆' || r == '┊':
		return '|'
	case '─' <= r && r <= '╿':
		return '='
	case r == '·' || r == '•' || r == '∙' || r == '⋅' || r == '・':
		return foldedMiddleDot
	case r == '−' || r == '–' || r == '—':
		return '-'
	case r == '“' || r == '”':
		return '"'
	case r == '‘' || r == '’':
		return '\''
	case unicode.IsSpace(r) || r == '\uFEFF':
		return ' '
	}
	return foldedOther
}
