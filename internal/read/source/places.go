package source

import (
	"sort"
	"strings"

	"github.com/sudoku/sudoku/internal/record"
)

// mark is an offset whose line is known.
type mark struct{ at, lineStart, lines int }

const bytesPerMark = 4 << 10

// Place returns the line and column of an offset.
func (s *Source) Place(at int) record.Place {
	if at < s.last.at || at > s.last.at+bytesPerMark {
		after := sort.Search(len(s.marks), func(i int) bool { return s.marks[i].at > at })
		s.last = s.marks[max(after-1, 0)]
	}
	for m := &s.last; m.at < at; {
		end := min(at, m.at+bytesPerMark)
		m.at += lineLength(s.Text(m.at, end))
		if m.at < end {
			if !strings.HasPrefix(s.From(m.at), "\r\n") {
				m.lines, m.lineStart = m.lines+1, m.at+1
			}
			m.at++
		}
		if m.at >= s.marks[len(s.marks)-1].at+bytesPerMark {
			s.marks = append(s.marks, *m)
		}
	}
	return record.Place{Line: s.last.lines + 1, Column: max(at-s.last.lineStart, 0) + 1}
}

// Pass notes how many line ends lie between two offsets, which saves counting them.
func (s *Source) Pass(start, end, lines int) {
	s.Place(start)
	s.last.at, s.last.lines = end, s.last.lines+lines
	if lines > 0 {
		s.last.lineStart = start + strings.LastIndexAny(s.Text(start, end), "\r\n") + 1
	}
	if end > s.marks[len(s.marks)-1].at {
		s.marks = append(s.marks, s.last)
	}
}

func (s *Source) forgetBefore(at int) {
	s.Place(at)
	s.marks = append(s.marks[:0], s.last)
}
