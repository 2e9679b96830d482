// Package source hands out a text a line at a time, and waits for each line to arrive.
// It turns offsets, which count bytes of UTF-8 from the start of the text, into lines and columns.
package source

import (
	"cmp"
	"errors"
	"io"
	"runtime"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudoku/sudoku/internal/section"
)

// Source is a text. The strings that it returns stay valid.
type Source struct {
	// Keep is the first offset that is still needed. The text before it may be let go.
	Keep int
	// LongestLine, unless it is 0, cuts longer lines into parts of this length.
	LongestLine int
	// Mark is the byte order mark of a text that was UTF-16.
	Mark string
	// Err is why the text ended early.
	Err error

	text       string    // what is in memory
	base       int       // its offset
	room       []byte    // the same bytes, with space for more
	stream     io.Reader // nil once it has ended
	beforeWait func()
	file       *io.SectionReader // the whole stream, if it can be read at any offset

	// Marks keep the cost of finding a line from growing with the distance from the one before.
	last  mark
	marks []mark // in order
}

// Reset makes the source a text that is all in memory, and that starts at an offset and after some lines.
func (s *Source) Reset(text string, offset, lines int) {
	*s = Source{text: text, marks: s.marks}
	s.restart(offset, lines)
}

// restart says that the text in memory starts at an offset, which is after some lines.
func (s *Source) restart(offset, lines int) {
	s.Keep, s.base, s.last = offset, offset, mark{offset, offset, lines}
	s.marks = append(s.marks[:0], s.last)
}

// Open makes the source the text of a stream. UTF-8 is left as it is, so that a file can be read at any offset.
// It calls a function before each read that it waits for.
func (s *Source) Open(stream io.Reader, beforeWait func()) {
	s.Reset("", 0, 0)
	s.stream, s.file, s.beforeWait = stream, section.Of(stream), beforeWait
	if s.file != nil {
		s.stream = s.file
	}
	if s.Has(0) && s.Has(1) && (s.text[:2] == "\xFF\xFE" || s.text[:2] == "\xFE\xFF") {
		s.stream, s.Mark = transform.NewReader(s.all(), unicode.BOMOverride(transform.Nop)), s.text[:2]
		s.text, s.room, s.file = "", nil, nil
	}
}

// all returns a reader of the text in memory, and then of what is still to come.
func (s *Source) all() io.Reader {
	return io.MultiReader(strings.NewReader(s.text), cmp.Or(s.stream, io.MultiReader()))
}

// Start returns the offset of the first character, which is after any byte order mark.
func (s *Source) Start() int {
	if first, _ := s.Line(0); strings.HasPrefix(first, "\uFEFF") {
		s.last.lineStart = len("\uFEFF")
		s.marks[0] = s.last
	}
	return s.last.lineStart
}

// End returns the offset after the text that has arrived.
func (s *Source) End() int { return s.base + len(s.text) }

// Text returns the text between two offsets.
func (s *Source) Text(start, end int) string { return s.text[start-s.base : end-s.base] }

// From returns the text from an offset on, as far as it has arrived.
func (s *Source) From(start int) string { return s.text[start-s.base:] }

// Has reports whether the text goes on at an offset.
func (s *Source) Has(at int) bool { return at < s.End() || s.pull() }

// Line returns the line at an offset, without its LF, CRLF or CR, and the offset after it.
func (s *Source) Line(at int) (line string, next int) {
	for end := at; ; {
		end += lineLength(s.From(end))
		switch {
		case s.LongestLine > 0 && end-at >= s.LongestLine:
			return s.Text(at, at+s.LongestLine), at + s.LongestLine
		case end == s.End() && s.pull():
		case end < s.End() && s.From(end)[0] == '\r' && s.Has(end+1) && s.From(end)[1] == '\n':
			return s.Text(at, end), end + 2
		default:
			return s.Text(at, end), min(end+1, s.End())
		}
	}
}

// lineLength returns the offset of the first line end, or else the text's length.
func lineLength(text string) (length int) {
	const step = 512 // so that a text with only one kind of line end is not searched to its end for the other
	for ; ; length += step {
		part, _, _ := strings.Cut(text[length:min(length+step, len(text))], "\n")
		if part, _, _ = strings.Cut(part, "\r"); len(part) < step {
			return length + len(part)
		}
	}
}

// The sizes of the first read and of the largest.
const firstRead, largestRead = 16 << 10, 256 << 10

var errShrank = errors.New("the file shrank while it was being read")

// pull reads on, and reports whether there is more text.
func (s *Source) pull() bool {
	for before := s.End(); s.End() == before; {
		if s.stream == nil {
			if s.file != nil && int64(before) < s.file.Size() {
				s.Err = cmp.Or(s.Err, errShrank)
			}
			return false
		}
		s.beforeWait()
		if len(s.room) == cap(s.room) {
			// The text that is still needed moves to new memory, so that no string changes.
			s.Place(s.Keep)
			s.marks = append(s.marks[:0], s.last)
			kept := s.From(s.Keep)
			s.room = append(make([]byte, 0, len(kept)+max(len(kept), min(max(s.End(), firstRead), largestRead))), kept...)
			s.base = s.Keep
		}
		s.room = s.read(s.room)
		s.text = AsString(s.room)
	}
	return true
}

// read appends what one read of the stream gives, as far as there is room.
func (s *Source) read(text []byte) []byte {
	length, err := s.stream.Read(text[len(text):cap(text)])
	if err != nil {
		s.stream = nil
	}
	if err != io.EOF {
		s.Err = err
	}
	return text[:len(text)+length]
}

// largeText is a length at which a text is most of a process's memory.
const largeText = 16 << 20

// All returns the text from an offset to its end, unless that is longer than a limit.
func (s *Source) All(start, limit int) (text string, ok bool) {
	switch {
	case s.stream == nil:
	case s.file == nil:
		s.room, s.Err = io.ReadAll(io.LimitReader(s.all(), int64(start+limit)+1))
		s.text, s.stream = AsString(s.room), nil
		if len(s.text) > largeText {
			runtime.GC() // or ReadAll's parts would count as live, and memory could grow to four times the text
		}
	case s.file.Size() > int64(start+limit):
		return "", false
	default:
		s.room = append(make([]byte, 0, s.file.Size()+1), s.text...)
	}
	for s.pull() {
	}
	return s.From(start), s.End()-start <= limit
}

// AsString returns bytes that will not change as a string.
func AsString(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }
