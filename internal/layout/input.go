package layout

import (
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// ErrNoBoard is the error for an input with neither a board nor a malformed record.
var ErrNoBoard = errors.New("no board found")

// Input is a text whose layout is known.
type Input struct {
	Description string   // how it is read, as in "9x9 grid"
	Notes       []string // what it holds that is not checked
	Skipped     int      // lines of text before the first record
	Preamble    int      // lines before an answers file's first board, which may be a title or answers
	RecordBytes int      // about how long a record is
	Cursor      Cursor   // at the first record

	reading *reading
	rest    io.Reader
	ranges  *io.SectionReader

	reader reader
	buffer []byte
}

// Open looks at the start of a text and decides how to read it.
func Open(source io.Reader, o Options) (*Input, error) {
	alphabets, err := o.alphabets()
	if err != nil {
		return nil, err
	}
	whole := SectionOf(source)
	s, offset := decode(source, whole == nil)
	best, err := chooseReading(s, alphabets, o)
	if err != nil {
		return nil, err
	}
	in := &Input{Description: best.describe(), Notes: unchecked(s.text), reading: best, rest: s, reader: best.newReader(o)}
	in.RecordBytes, best.records = max(len(s.text)/max(len(best.records), 1), best.cells), nil
	if plan := best.lines; plan != nil {
		in.Skipped, in.Preamble, in.Cursor.lines = plan.headerSkipped, plan.preamble, plan.headerLines
		s.text = s.text[plan.headerBytes:]
		if start := int64(offset + plan.headerBytes); whole != nil && offset >= 0 {
			in.ranges = io.NewSectionReader(whole, start, whole.Size()-start)
		}
	}
	return in, nil
}

// SectionOf returns the rest of a regular file or an in-memory reader, which can be read at any offset.
func SectionOf(source io.Reader) *io.SectionReader {
	file, ok := source.(interface {
		io.ReaderAt
		io.Seeker
	})
	if !ok {
		return nil
	}
	var size int64
	switch sized := source.(type) {
	case interface{ Size() int64 }:
		size = sized.Size()
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := sized.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil || size <= start {
		return nil
	}
	return io.NewSectionReader(file, start, size-start)
}

// NewLineReader returns a reader for part of the text, or nil if the layout
// must be read from its start with [Input.Next]. With skipValid, the reader may
// count valid boards and correct answers without listing them.
func (in *Input) NewLineReader(skipValid bool) *LineReader {
	plan := in.reading.lines
	if plan == nil {
		return nil
	}
	r := newLineReader(plan)
	r.bounded, r.skipValid = true, skipValid && in.CanSkip()
	return r
}

// CanSkip reports whether the kernel can read the input's lines.
func (in *Input) CanSkip() bool {
	plan := in.reading.lines
	return plan != nil && plan.kind != JSONL && plan.isClassic() && (plan.kind == CSV || plan.answer >= 0 || plan.puzzle == 0)
}

// Shape returns the shape that the input's boards have unless they say otherwise.
func (in *Input) Shape() grid.Shape { return in.reading.shape }

// Symbols returns the digits as the input writes them.
func (in *Input) Symbols() string { return strings.Join(in.reading.symbols, "") }

// Text returns the text from the first record on, for line readers to share.
// If it can be read at any offset, ranges is that same text.
func (in *Input) Text() (stream io.Reader, ranges *io.SectionReader) { return in.rest, in.ranges }

// Next waits for up to size more bytes, and puts the records that they complete
// in out. At the end of the input it returns io.EOF with the last records.
func (in *Input) Next(out *Batch, size int) error {
	out.Reset()
	held := len(in.buffer)
	in.buffer = slices.Grow(in.buffer, max(size, held))
	n, readErr := in.rest.Read(in.buffer[held : held+max(size, held)])
	in.buffer = in.buffer[:held+n]
	used, err := in.reader.read(in.buffer, readErr != nil, out)
	in.buffer = slices.Delete(in.buffer, 0, used)
	if err != nil {
		return err
	}
	return readErr
}
