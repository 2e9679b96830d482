package cli

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"

	"github.com/sudoku/sudoku/internal/section"
)

// rereader gives a file's bytes from the start once more, while the first reading goes on.
type rereader interface {
	reread() (io.Reader, error)
	// release says that no more rereading is needed.
	release()
}

// rereadable returns what to read in place of a file, and the means to read it again.
func rereadable(file io.Reader) (io.Reader, rereader) {
	if stored := section.Of(file); stored != nil {
		return file, storedFile{stored}
	}
	stream := &recordedStream{from: file}
	return stream, stream
}

type storedFile struct{ *io.SectionReader }

func (f storedFile) reread() (io.Reader, error) { return io.NewSectionReader(f, 0, f.Size()), nil }

func (storedFile) release() {}

// recordedStream keeps a pipe's bytes in memory until it is released.
type recordedStream struct {
	mutex    sync.Mutex
	from     io.Reader
	seen     []byte
	isWhole  bool        // seen has all of the stream
	released atomic.Bool // outside the mutex, which a read may hold for long
}

func (s *recordedStream) Read(buffer []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	count, err := s.from.Read(buffer)
	if !s.isWhole && !s.released.Load() {
		s.seen = append(s.seen, buffer[:count]...)
	}
	return count, err
}

func (s *recordedStream) reread() (io.Reader, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.isWhole {
		all := bytes.NewBuffer(s.seen)
		if _, err := all.ReadFrom(s.from); err != nil {
			return nil, err
		}
		s.from, s.seen, s.isWhole = bytes.NewReader(all.Bytes()[len(s.seen):]), all.Bytes(), true
	}
	return bytes.NewReader(s.seen), nil
}

func (s *recordedStream) release() { s.released.Store(true) }
