package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/read/variant"
	"github.com/sudoku/sudoku/internal/record"
)

// brackets looks for a value that holds boards and starts on the line at an offset.
func (s *Scanner) brackets(at int) (f Frame, ok bool) {
	for start := at; start < len(s.text) && start-at <= record.Limit && !s.starved; start++ {
		if s.text[start] == '\n' || s.text[start] == '\r' {
			break
		}
		if !json.IsOpener(s.text[start]) {
			continue
		}
		before := s.text[at:start]
		f = s.Parse(start, 0)
		leads := start-at < 256 && strings.Trim(before, " \t,") == ""
		if s.isFrame(&f, start, leads) {
			if s.Options.MayHoldBoard(before) || variant.MayHold(before, &s.Options) {
				if own := s.words(before, at, start); own.Kind == Boards {
					return own, true
				}
			}
			f.Start, f.Leads = start, leads
			f.Words = isProse(before) && !strings.Contains(before, "=") && !strings.HasSuffix(before, "array")
			return f, true
		}
		// Lines of nothing but opening brackets are passed in large steps, or each would be parsed 64 times.
		if half := (start + f.End) / 2; f.Outcome == json.TooDeep && strings.Trim(s.text[at:f.End], "[{( \t\r\n") == "" {
			return Frame{Kind: Prose, End: half}, true
		}
		if f.Outcome == json.Unfinished && !s.IsOver(start) {
			s.starved = true
		} else if f.Outcome == json.Whole || !s.Holds(&f.Value) {
			// Nothing inside it holds a board either, as far as it was read.
			start = max(start, min(f.End, start+len(lineOf(s.text[start:f.End])))-1)
		}
	}
	return Frame{}, s.starved
}

func lineOf(text string) string {
	line, _ := LineAt(text, 0, true)
	return line
}

// Parse reads the value at an offset, up to the limit for one record.
func (s *Scanner) Parse(at, depth int) Frame {
	s.Parser.Reset()
	v := s.Parser.Parse(s.text[:min(at+record.Limit, len(s.text))], at, depth)
	return Frame{Kind: Brackets, Start: at, End: s.Parser.End, Value: v, Outcome: s.Parser.Outcome}
}

// CommentsHoldBoard reports whether the comments that the parser last passed over have a board, or nearly one.
func (s *Scanner) CommentsHoldBoard() bool {
	if len(s.Parser.Comments) == 0 {
		return false
	}
	var lines []string
	for _, comment := range s.Parser.Comments {
		lines = append(lines, strings.Trim(comment, "#/"))
	}
	return s.Holds(&value.Value{Kind: value.String, Text: strings.Join(lines, "\n")})
}

// IsTooLong reports whether there is text past the limit for a record that starts at an offset.
func (s *Scanner) IsTooLong(at int) bool { return len(s.text)-at > record.Limit }

// IsOver reports whether a record that starts at an offset can get no more text.
func (s *Scanner) IsOver(at int) bool { return s.final || s.IsTooLong(at) }

// isFrame reports whether a parsed value is one. It turns a board whose brackets do not close into a malformed one.
func (s *Scanner) isFrame(f *Frame, start int, leadsLine bool) bool {
	waits := f.Outcome == json.Unfinished && !s.IsOver(start)
	if line, ok := s.cutRow(start, f); ok && !waits {
		// What follows a row that was cut off is the next row, and not the rest of it.
		f.Value, f.End, f.Outcome = s.Parser.Parse(s.text[:start+len(line)], start, 0), start+len(line), json.Broken
	}
	isPastLimit := f.Outcome == json.TooDeep || f.Outcome == json.Unfinished && s.IsTooLong(start)
	if s.Documents && leadsLine && (isPastLimit || IsObject(s.text[start:])) {
		return true
	}
	if f.Outcome == json.Whole {
		return s.Holds(&f.Value)
	}
	if !waits && mayBeBoard(&f.Value) {
		if board := s.Array(&f.Value); board.Evidence != cells.None {
			board.Fail(f.End, "the brackets of this board do not close")
			f.Kind, f.Boards = Boards, []cells.Found{board}
			return true
		}
	}
	return s.Documents && s.text[start] == '[' && s.Holds(&f.Value)
}

// cutRow returns the first line of a broken value, if it ran on into a line that starts with the same two marks.
func (s *Scanner) cutRow(start int, f *Frame) (line string, ok bool) {
	if f.Outcome == json.Whole {
		return "", false
	}
	line, next := LineAt(s.text[:f.End], start, false)
	return line, next >= 0 && strings.IndexByte(`[{("`, s.text[start+1]) >= 0 && strings.HasPrefix(s.text[next:], s.text[start:start+2])
}

// IsObject reports whether text starts as a JSON object does, which a block of code does not.
func IsObject(text string) bool {
	inside, ok := strings.CutPrefix(text, "{")
	inside = strings.TrimLeft(inside, " \t\r\n")
	if !ok || !strings.HasPrefix(inside, `"`) {
		return false
	}
	for end := 1; end < len(inside) && inside[end] != '\n'; end++ {
		if inside[end] == '\\' {
			end++
		} else if inside[end] == '"' {
			return strings.HasPrefix(strings.TrimLeft(inside[end+1:], " \t\r\n"), ":")
		}
	}
	return false
}

// Holds reports whether there is a board, or nearly one, anywhere in a value.
func (s *Scanner) Holds(v *value.Value) bool {
	if !v.IsContainer() {
		return len(s.BoardsIn(v).Boards) > 0
	}
	if variant.IsFPuzzles(v) || mayBeBoard(v) && s.Array(v).Evidence != cells.None {
		return true
	}
	for i := range v.Items {
		if s.Holds(&v.Items[i]) {
			return true
		}
	}
	return false
}

// HoldsSure is Holds for boards that are records wherever they stand.
func (s *Scanner) HoldsSure(v *value.Value) bool {
	return slices.ContainsFunc(s.BoardsIn(v).Boards, func(f cells.Found) bool { return f.IsSure() })
}
