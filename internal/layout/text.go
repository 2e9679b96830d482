package layout

import (
	"strings"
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
