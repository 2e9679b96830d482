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
		s.remember()
	}
	return record.Place{Line: s.last.lines + 1, Column: max(at-s.last.lineStart, 0) + 1}
}

// Pass notes the line of an offset past the last that was placed, which saves counting. No lone CR may lie between them.
func (s *Source) Pass(at, line int) {
	if line > s.last.lines+1 {
		s.last.lineStart = s.base + strings.LastIndexByte(s.Text(s.base, at), '\n') + 1
	}
	s.last.at, s.last.lines = at, line-1
	s.remember()
}

func (s *Source) remember() {
	if s.last.at >= s.marks[len(s.marks)-1].at+bytesPerMark {
		s.marks = append(s.marks, s.last)
	}
}
