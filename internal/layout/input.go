package layout

import (
	"bytes"
	"errors"
	"fmt"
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

// chooseReading samples more and more of the input until a reading finds a board.
func chooseReading(s *sampler, alphabets []*alphabet, o Options) (*reading, error) {
	if o.conversational() {
		return conversation(s, alphabets, o)
	}
	var best *reading
	for size := sampleSize; ; {
		complete := s.fill(size)
		if err := refuseByStart(s.text); err != nil {
			return nil, err
		}
		sample := s.text
		last := complete && (s.err != nil || size >= sampleLimit)
		if cut := afterLines(sample, sampleLines); cut < len(sample) {
			sample, last = sample[:cut], true
		}
		if cut := bytes.LastIndexByte(sample, '\n') + 1; !errors.Is(s.err, io.EOF) && (!complete || cut*2 > len(sample)) {
			sample = sample[:cut]
		}
		var err error
		best, err = detect(sample, alphabets, o)
		// A few short lines could be the first rows of a large grid.
		sure := best != nil && best.boards > 0 && (complete || best.size == 9 || best.kind != Lines || len(alphabets) == 1 || o.Kind == Lines)
		// A line that is cut off by the end of the sample may hold more than it shows.
		sure = sure && (best.lines == nil || isLineEnd(sample[len(sample)-1]) || !complete || len(best.records) > 1)
		if errors.Is(err, errTooDeep) || err != nil && (sure || last) {
			return nil, err
		}
		if sure || last && best != nil && best.boards > 0 {
			return best, nil
		}
		if err := refuseByContent(sample); err != nil && complete {
			return nil, err
		}
		if last || best != nil && complete && len(best.records) > 100 {
			break
		}
		if complete {
			size = min(size*8, sampleLimit)
		}
	}
	if best != nil {
		return best, nil
	}
	if s.err != nil && !errors.Is(s.err, io.EOF) {
		return nil, s.err
	}
	if len(s.text) == 0 && !o.AnswersFile {
		return nil, fmt.Errorf("%w: the input is empty", ErrNoBoard)
	}
	return fallback(s, alphabets[0], o)
}

// fallback reads an input whose start shows no board, in case one comes later.
func fallback(s *sampler, a *alphabet, o Options) (*reading, error) {
	if o.Kind == Grids || o.Kind == Arrays {
		return &reading{alphabet: a, kind: o.Kind}, nil
	}
	if s.err != nil && !o.AnswersFile && len(s.text) <= MaxRecord && afterLines(s.text, sampleLines) == len(s.text) {
		return nil, ErrNoBoard
	}
	sample := s.text[:afterLines(s.text, sampleLines)]
	if s.err == nil {
		sample = sample[:bytes.LastIndexByte(sample, '\n')+1]
	}
	plan, _ := planWords(sample, a, Options{AnswersFile: o.AnswersFile, TitleLines: o.TitleLines, NoAnswers: o.NoAnswers})
	return &reading{alphabet: a, kind: Lines, lines: plan}, nil
}

// conversation plans JSON Lines with a named puzzle column without waiting for a second line.
func conversation(s *sampler, alphabets []*alphabet, o Options) (*reading, error) {
	for s.err == nil && len(s.text) < sampleLimit && (bytes.IndexByte(s.text, '\n') < 0 || !s.live && len(s.text) < sampleSize) {
		s.readOnce(sampleSize, false)
	}
	sample := s.text
	if end := bytes.IndexByte(sample, '\n'); s.live && end >= 0 {
		sample = sample[:end]
	}
	plan := &linePlan{alphabet: alphabets[0], kind: JSONL, answer: -1, everyLine: true, anySize: alphabets}
	plan.keys = keyPlan{puzzle: o.PuzzleColumn, answer: o.AnswerColumn}
	// The first line turns numbers into names, and shows an answer that was not named.
	if seen, err := detect(sample, alphabets, o); seen != nil && seen.lines != nil {
		if err != nil && (!s.live || o.AnswerColumn == "") {
			return nil, err
		} else if err == nil {
			plan.keys = seen.lines.keys
		}
	}
	return &reading{alphabet: alphabets[0], kind: JSONL, lines: plan}, nil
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
