package layout

import (
	"io"
	"time"
)

const (
	sampleSize  = 16 << 10      // what detection looks at first
	sampleLimit = 2 * MaxRecord // and at most, while it finds nothing
	sampleLines = 20000         // also at most, since each reader tries each line at each size
	pause       = 100 * time.Millisecond
)

// sampler reads ahead for detection, then hands the same bytes on.
type sampler struct {
	source  io.Reader
	live    bool // a read may wait for a person or another program
	text    []byte
	err     error
	pending chan readResult // a read that was still waiting when sampling paused
}

type readResult struct {
	text []byte
	err  error
}

// fill reads until there are size bytes or the input ends. It also returns, with
// false, when a live input that has given something new then pauses.
func (s *sampler) fill(size int) (complete bool) {
	for before := len(s.text); len(s.text) < size && s.err == nil; {
		if !s.readOnce(size-len(s.text), len(s.text) > before) {
			return false
		}
	}
	return true
}

func (s *sampler) readOnce(most int, mayPause bool) bool {
	read := func() readResult {
		buffer := make([]byte, min(most, 64<<10))
		n, err := s.source.Read(buffer)
		return readResult{buffer[:n], err}
	}
	var result readResult
	if s.pending == nil && s.live && mayPause {
		pending := make(chan readResult, 1)
		s.pending = pending
		go func() { pending <- read() }()
	}
	if s.pending == nil {
		result = read()
	} else {
		var paused <-chan time.Time
		if mayPause {
			paused = time.After(pause)
		}
		select {
		case result = <-s.pending:
			s.pending = nil
		case <-paused:
			return false
		}
	}
	s.text, s.err = append(s.text, result.text...), result.err
	return true
}

// Read gives the sampled bytes, and then the rest of the input.
func (s *sampler) Read(buffer []byte) (int, error) {
	if len(s.text) == 0 && s.pending != nil {
		s.readOnce(len(buffer), false)
	}
	if len(s.text) > 0 {
		n := copy(buffer, s.text)
		s.text = s.text[n:]
		return n, nil
	}
	if s.err != nil {
		return 0, s.err
	}
	return s.source.Read(buffer)
}
