package pipeline

import (
	"errors"
	"io"
	"slices"

	"github.com/sudoku/sudoku/internal/layout"
)

// largestPiece stays in a core's own cache between being read and being checked.
const largestPiece = 256 << 10

// recordsPerPiece is enough to keep the solver's lanes full.
const recordsPerPiece = 512

var errShrank = errors.New("the file shrank while it was being read")

// source cuts an input into pieces. Only one goroutine at a time may call next.
type source struct {
	input     *layout.Input
	answers   *answers
	inTurn    bool // the input is parsed here, not by the workers
	skipValid bool

	stream io.Reader
	ranges *io.SectionReader
	offset int64
	ended  bool

	smallest, largest, workers int
}

func newSource(input, answerInput *layout.Input, workers int, skipValid, searches bool) *source {
	s := &source{input: input, workers: workers, skipValid: skipValid && input.CanSkip()}
	s.stream, s.ranges = input.Text()
	s.inTurn = answerInput != nil || input.NewLineReader(false) == nil
	if answerInput != nil {
		s.answers = &answers{input: answerInput}
	}
	fewest, most := recordsPerPiece, recordsPerPiece
	if searches && input.Shape().Size() > 9 {
		fewest, most = 8, 8
	} else if searches && workers > 1 {
		fewest = 64
	}
	s.smallest, s.largest = min(fewest*input.RecordBytes, largestPiece), min(most*input.RecordBytes, largestPiece)
	if s.skipValid && !s.inTurn {
		s.smallest, s.largest = largestPiece, largestPiece
	}
	return s
}

// newLineReader returns nil if the source does the parsing.
func (s *source) newLineReader() *layout.LineReader {
	if s.inTurn {
		return nil
	}
	return s.input.NewLineReader(s.skipValid)
}

// next claims the next piece, either as records in batch or as text. The text
// comes from calling fetch, which workers can do at the same time. The last
// piece has an error, which is io.EOF if all went well.
func (s *source) next(buffer *[]byte, batch *layout.Batch) (fetch func() ([]byte, error)) {
	var text []byte
	var err error
	switch {
	case s.inTurn:
		if err = s.input.Next(batch, s.largest); s.answers != nil {
			err = s.answers.attach(batch, err)
		}
	case s.ranges == nil:
		*buffer = slices.Grow((*buffer)[:0], s.largest)
		var n int
		n, err = s.stream.Read((*buffer)[:s.largest])
		text = (*buffer)[:n]
	default:
		return s.nextRange(buffer)
	}
	s.ended = err != nil
	return func() ([]byte, error) { return text, err }
}

func (s *source) nextRange(buffer *[]byte) (fetch func() ([]byte, error)) {
	// Pieces get smaller towards the end, so that the workers finish together.
	offset, left := s.offset, s.ranges.Size()-s.offset
	size := int(min(max(left/int64(4*s.workers), int64(s.smallest)), int64(s.largest), left))
	s.offset += int64(size)
	last := int64(size) == left
	s.ended = last
	return func() ([]byte, error) {
		*buffer = slices.Grow((*buffer)[:0], size)
		n, err := s.ranges.ReadAt((*buffer)[:size], offset)
		switch {
		case n < size && errors.Is(err, io.EOF):
			err = errShrank
		case n == size && last:
			err = io.EOF
		}
		return (*buffer)[:n], err
	}
}
