package layout

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode returns a sampler of UTF-8 without a byte order mark. The offset is
// where its text starts in the source, or -1 if the text is transcoded.
func decode(source io.Reader, live bool) (_ *sampler, offset int) {
	s := &sampler{source: source, live: live}
	for len(s.text) < 4 && s.err == nil && bytes.IndexByte(s.text, '\n') < 0 {
		s.readOnce(sampleSize, false)
	}
	start := string(s.text[:min(len(s.text), 4)]) + "    "
	order := unicode.LittleEndian
	switch {
	case start[:3] == "\uFEFF":
		s.text = s.text[3:]
		return s, 3
	case start[:2] == "\xFF\xFE", start[0] != 0 && start[1] == 0 && start[2] != 0 && start[3] == 0:
	case start[:2] == "\xFE\xFF", start[0] == 0 && start[1] != 0 && start[2] == 0 && start[3] != 0:
		order = unicode.BigEndian
	default:
		return s, 0
	}
	return &sampler{source: transform.NewReader(s, unicode.UTF16(order, unicode.UseBOM).NewDecoder()), live: live}, -1
}
