package layout

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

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
