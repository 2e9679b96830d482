package source

import (
	"errors"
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

// Take takes about so many bytes from Keep on, and reports whether it could. Cut returns the length of the lines at the
// start of a text that can be read without those after them. If it needs only the last few to tell, a file's text is left unread.
func (s *Source) Take(into *Stretch, length int, cut func(text string) int, needsOnlyEnd bool) bool {
	s.forgetBefore(s.Keep)
	*into = Stretch{Start: s.Keep, Lines: s.last.lines, buffer: slices.Grow(into.buffer[:0], length+probeLength)}
	rest := s.From(s.Keep)
	if s.file != nil && needsOnlyEnd && len(rest) < length && s.Keep+length+probeLength < int(s.file.Size()) {
		read, _ := s.file.ReadAt(into.buffer[:probeLength], int64(s.Keep+length)) // an error comes again when the text is read
		partial, lines, _ := strings.Cut(AsString(into.buffer[:read]), "\n")
		if cut(lines) == 0 {
			return false
		}
		into.End, into.file, rest = s.Keep+length+len(partial)+1+cut(lines), s.file, ""
		_, s.Err = s.file.Seek(int64(into.End), io.SeekStart)
	} else {
		text := append(into.buffer, rest[:min(len(rest), length)]...)
		if !s.isOver && len(text) < length && (s.file != nil || !strings.Contains(rest, "\n")) {
			text = s.read(text[:len(text):length])
			rest = AsString(text)
		}
		into.End = s.Keep + cut(AsString(text))
		if rest = rest[into.End-s.Keep:]; len(rest) <= length {
			rest = strings.Clone(rest)
		}
	}
	s.Keep, s.base, s.text, s.room = into.End, into.End, rest, nil
	s.last = mark{into.End, into.End, into.Lines}
	s.marks[0] = s.last
	return into.End > into.Start
}

var errShrank = errors.New("the file shrank while it was being read")

// Text returns the lines, which last until the stretch is used again.
func (t *Stretch) Text() (string, error) {
	text := t.buffer[:t.End-t.Start]
	if t.file == nil {
		return AsString(text), nil
	}
	length, err := t.file.ReadAt(text, int64(t.Start))
	if errors.Is(err, io.EOF) {
		err = errShrank
	}
	return AsString(text[:length]), err
}
