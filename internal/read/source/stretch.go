package source

import (
	"io"
	"slices"
	"strings"
)

// Stretch is some whole lines that are taken out of a source, for another goroutine to read.
type Stretch struct {
	Start, End int
	Lines      int // that the source has counted before them; it does not count these

	buffer []byte
	file   *io.SectionReader // if the text is still to be read into the buffer
}

// probeLength holds several records of one line.
const probeLength = 2 << 10

// Take takes the whole lines in about so many bytes from Keep on, if they pass a test, and reports whether it did.
// The test is given them, and the last one trimmed. If it needs only that, a file's text is left unread.
func (s *Source) Take(into *Stretch, length int, canCut func(text, last string) bool, needsOnlyLast bool) bool {
	*into = Stretch{Start: s.Keep, End: s.Keep, Lines: s.Place(s.Keep).Line - 1, buffer: slices.Grow(into.buffer[:0], length+probeLength)}
	cut := func(text string) int {
		text = text[:strings.LastIndexByte(text, '\n')+1]
		above := strings.LastIndexByte(strings.TrimSuffix(text, "\n"), '\n')
		if above < 0 || !canCut(text, strings.TrimSpace(text[above:])) {
			return 0
		}
		return len(text)
	}
	rest, probed := s.From(s.Keep), 0
	if s.file != nil && needsOnlyLast && len(rest) < length && s.Keep+length+probeLength < int(s.file.Size()) {
		read, _ := s.file.ReadAt(into.buffer[:probeLength], int64(s.Keep+length)) // an error comes again when the text is read
		probed = cut(AsString(into.buffer[:read]))
	}
	if probed > 0 {
		into.End, into.file, rest = s.Keep+length+probed, s.file, ""
		_, s.Err = s.file.Seek(int64(into.End), io.SeekStart)
	} else {
		text := append(into.buffer, rest[:min(len(rest), length)]...)
		// A pipe is not waited for while a whole line is at hand.
		if s.stream != nil && len(text) < length && (s.file != nil || !strings.Contains(rest, "\n")) {
			text = s.read(text[:len(text):length])
			rest = AsString(text)
		}
		into.End += cut(AsString(text))
		if rest = rest[into.End-s.Keep:]; len(rest) <= length {
			rest = strings.Clone(rest)
		}
	}
	s.text, s.room = rest, nil
	s.restart(into.End, into.Lines)
	return into.End > into.Start
}

// Text returns the lines, which last until the stretch is used again.
func (t *Stretch) Text() (_ string, err error) {
	text := t.buffer[:t.End-t.Start]
	length := len(text)
	if t.file != nil {
		length, err = t.file.ReadAt(text, int64(t.Start))
	}
	if err == io.EOF {
		err = errShrank
	}
	return AsString(text[:length]), err
}
