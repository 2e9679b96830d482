package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// This file finds the boards in the brackets of pasted code.

// Parsed is a value in brackets.
type Parsed struct {
	Value      value.Value // only its first part, unless the outcome is json.Whole
	Start, End int
	Outcome    json.Outcome
}

// Parse reads the value at an offset, up to the limit for one record.
func (s *Scanner) Parse(at, depth int) Parsed {
	s.Parser.Reset()
	v := s.Parser.Parse(s.text[:min(at+record.Limit, len(s.text))], at, depth)
	p := Parsed{v, at, s.Parser.End, s.Parser.Outcome}
	mayGoOn := p.Outcome == json.Unfinished && !s.IsOver(at)
	if p.Outcome == json.Whole || depth > 0 || mayGoOn {
		return p
	}
	// If the next line starts with the same two marks, it is the next value, and this one was cut off.
	line, next := LineAt(s.text[:p.End], at, false)
	startsAlike := next >= 0 && strings.IndexByte(`[{("`, s.text[at+1]) >= 0 && strings.HasPrefix(s.text[next:], s.text[at:at+2])
	goesOn := p.Outcome == json.Unfinished && strings.HasSuffix(line, ",") || p.Outcome == json.TooDeep && !s.mayHoldBoard(line)
	if startsAlike && !goesOn {
		return Parsed{s.Parser.Parse(s.text[:at+len(line)], at, 0), at, at + len(line), json.Broken}
	}
	return p
}

// IsTooLong reports whether there is text past the limit for a record that starts at an offset.
func (s *Scanner) IsTooLong(at int) bool { return len(s.text)-at > record.Limit }

// IsOver reports whether a record that starts at an offset can get no more text.
func (s *Scanner) IsOver(at int) bool { return s.final || s.IsTooLong(at) }

// AfterValue returns where the frame of a whole value ends: with its line, if the rest of that is punctuation.
// It returns -1 if there is too little text to tell.
func (s *Scanner) AfterValue(end int) int {
	rest := strings.TrimLeft(s.text[end:], " \t,;")
	if rest != "" && rest[0] != '\n' && rest[0] != '\r' || len(s.text)-len(rest)-end > record.Limit {
		return end
	}
	_, next := LineAt(s.text, len(s.text)-len(rest), s.final)
	return next
}

// brackets looks for a value that holds boards and starts on the line at an offset.
func (s *Scanner) brackets(at int) (f Frame, ok bool) {
	for start := at; start < len(s.text) && start-at <= record.Limit && !s.starved; start++ {
		if s.text[start] == '\n' || s.text[start] == '\r' {
			break
		}
		if !json.IsOpener(s.text[start]) {
			continue
		}
		p := s.Parse(start, 0)
		if p.Outcome == json.Unfinished && !s.IsOver(start) {
			s.starved = true
		} else if f, ok = s.frameOf(&p); ok {
			before := s.text[at:start]
			if own := s.words(before, at, start); own.Kind == Boards {
				return own, true
			}
			f.Words = isProse(before) && !strings.Contains(before, "=") && !strings.HasSuffix(before, "array")
			return f, true
		} else if p.Outcome == json.Whole || !s.Holds(&p.Value) {
			// Nothing inside it holds a board either, as far as it was read.
			if end := s.afterOpeners(at, &p); end > at {
				return Frame{Kind: Prose, End: end}, true
			}
			start = max(start, start+len(lineOf(s.text[start:p.End]))-1)
		}
	}
	return Frame{}, s.starved
}

// afterOpeners returns the end of the lines that only open brackets, in a value that is nested too deep.
// They are one frame, or each would be the start of another such value.
func (s *Scanner) afterOpeners(at int, p *Parsed) int {
	for p.Outcome == json.TooDeep {
		line, next := LineAt(s.text[:p.End], at, false)
		if next < 0 || !strings.ContainsAny(line, "[{(") || s.mayHoldBoard(line) {
			break
		}
		at = next
	}
	return at
}

func lineOf(text string) string {
	line, _ := LineAt(text, 0, true)
	return line
}

// frameOf returns the frame of a value that holds boards, or that is a board whose brackets do not close.
func (s *Scanner) frameOf(p *Parsed) (f Frame, ok bool) {
	if written := s.text[p.Start:p.End]; written[0] == '{' && !strings.ContainsAny(written, ",:=") {
		return f, false // a block of code, whose lines are read one by one
	}
	f = Frame{Kind: Boards, End: p.End, isList: p.Value.Kind == value.List}
	if p.Outcome != json.Whole {
		board := s.Array(&p.Value)
		board.Fail(p.End, "the brackets of this board do not close")
		f.Boards = []cells.Found{board}
		return f, s.counts(&board, p.End)
	}
	if s.CommentsHoldBoard() {
		f.Notes = append(f.Notes, record.Commented)
	}
	s.Regroup(&p.Value)
	hasDoubts := false
	f.Boards = s.inCode(nil, &p.Value, func(*cells.Found) bool {
		hasDoubts = true
		return false
	})
	if sure := f.Boards; hasDoubts {
		f.Boards = s.inCode(nil, &p.Value, func(b *cells.Found) bool {
			isLike := func(other cells.Found) bool {
				return other.Size() == b.Size() && other.Layout == b.Layout && !b.IsRegions
			}
			return slices.ContainsFunc(sure, isLike) || s.counts(b, p.End)
		})
	}
	if f.Boards == nil && !s.sawRegions {
		return f, false
	} else if f.Boards == nil {
		f.Kind = Prose
	}
	f.End = s.AfterValue(p.End)
	s.starved = s.starved || f.End < 0
	return f, true
}

// inCode appends the boards of a value. Two that share a bracket are a puzzle and its answer, if one is full or named so.
func (s *Scanner) inCode(boards []cells.Found, v *value.Value, isExpected func(*cells.Found) bool) []cells.Found {
	if !v.IsContainer() {
		// A short string of digits is more often an ID than a quarter of a board.
		isEnough := func(f *cells.Found) bool { return (f.Layout == cells.Grid || f.IsMost()) && isExpected(f) }
		return append(boards, s.inString(v, nil, isEnough).Boards...)
	}
	if board := s.Array(v); board.IsSure() || board.Ground == cells.ByPlace && isExpected(&board) {
		return append(boards, board)
	}
	first, named := len(boards), -1
	for i := range v.Items {
		before := len(boards)
		boards = s.inCode(boards, &v.Items[i], isExpected)
		if len(boards) > before && namesSolution(v.Items[i].Key) {
			named = before - first
		}
	}
	if pair := boards[first:]; len(pair) == 2 && !pair[1].IsAnswer {
		if named == 0 || answers(&pair[0], &pair[1]) {
			slices.Reverse(pair)
		}
		pair[1].IsAnswer = named >= 0 || answers(&pair[1], &pair[0])
	}
	return boards
}

// answers reports whether a board is full and of the size of a puzzle that is not.
func answers(answer, puzzle *cells.Found) bool {
	return answer.Blanks == 0 && puzzle.Blanks > 0 && answer.Size() == puzzle.Size()
}

// CommentsHoldBoard reports whether the comments that the parser last passed over have a board, or nearly one.
func (s *Scanner) CommentsHoldBoard() bool {
	var lines []string
	for _, comment := range s.Parser.Comments {
		lines = append(lines, strings.Trim(comment, "#/"))
	}
	return lines != nil && s.TextHolds(strings.Join(lines, "\n"))
}
