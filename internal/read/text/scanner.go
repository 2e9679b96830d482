// Package text finds the boards in free text: on lines, in grids and in brackets.
//
// A [Scanner] says where each frame ends and what it holds, and discards nothing.
// What it says depends only on the text from the frame's start on, and on its
// [Context], so text can be cut anywhere and offered again with more.
package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// Kind is what a frame holds.
type Kind uint8

// The kinds of frame.
const (
	NeedMore Kind = iota // the text so far does not settle it
	Space                // a blank line or a rule
	Prose
	Boards   // or what is left of them
	LongLine // the start of a line that is past the limit for a record
)

// Frame is a line, a grid or a value in brackets.
type Frame struct {
	Kind   Kind
	End    int
	Boards []cells.Found
	Words  bool              // there is prose beside the boards
	Notes  []record.NoteKind // what it holds that is not checked

	isList  bool // it is a list in brackets
	isTitle bool // it is prose that speaks of a solution
}

// Scanner cuts text into frames. It is for one goroutine.
type Scanner struct {
	Options cells.Options // but for Usual, which is the context's
	Context Context
	// Only, if set, settles text that could be sixteen 4x4 lines or one 16x16 grid.
	Only   *cells.Layout
	Parser json.Parser

	// The input.
	text  string
	final bool
	sheet [][]value.Value
	width int // of the sheet

	// The frame being read.
	starved    bool            // it needed text that has not come
	rows       map[rowKey]*row // kept, since a grid that fails is tried again from its next line
	bullet     byte            // that every row of the grid being tried starts with
	sawRegions bool
	glimpses   map[int]glimpse // of the frames after it

	// The scanners that this one uses, and what sets them apart.
	ahead          *Scanner // looks for the next board
	inner          *Scanner // reads the strings inside this text
	isLookingAhead bool
	isInString     bool
	isExpected     func(*cells.Found) bool // set if the text's own place calls for a board
	depth          int
}

// mostKept bounds the rows and the glimpses that a scanner keeps.
const mostKept = 256

// Reset gives the scanner a text. With final set, nothing comes after it.
func (s *Scanner) Reset(text string, final bool) {
	s.text, s.final = text, final
	s.Parser.Reset()
	clear(s.rows)
	clear(s.glimpses)
	if s.ahead != nil {
		s.ahead.Reset(text, final)
	}
}

// length returns the position after the input.
func (s *Scanner) length() int { return len(s.text) + len(s.sheet)*s.width }

// Next returns the frame that starts at a position before the end of the input.
func (s *Scanner) Next(at int) (f Frame) {
	s.Options.Usual, s.starved, s.sawRegions = s.Context.Usual, false, false
	if s.sheet != nil {
		return s.nextInSheet(at)
	}
	f = s.next(at)
	if s.starved {
		return Frame{}
	}
	if s.sawRegions {
		f.Notes = append(f.Notes, record.Regions)
	}
	if !s.isInString {
		s.noteSolutions(&f, at)
	}
	return f
}

// noteSolutions notes a full board that is called a solution, and stands apart from any puzzle.
func (s *Scanner) noteSolutions(f *Frame, at int) {
	if written := s.text[at:f.End]; f.Kind == Prose {
		f.isTitle = namesSolution(written) || s.Context.titled && !isProse(written)
	}
	loose := slices.IndexFunc(f.Boards, func(b cells.Found) bool { return b.Whole() && b.Blanks == 0 && !b.IsAnswer })
	if loose >= 0 && (s.Context.titled || namesSolution(s.text[at:f.Boards[loose].At])) {
		f.Notes = append(f.Notes, record.Uncompared)
	}
}

func (s *Scanner) next(at int) Frame {
	// In a string, a model's "## Answer: ..." is a heading, and no comment.
	isComment := IsComment(s.text[at:]) && !s.isInString
	if !isComment {
		if f, ok := s.brackets(at); ok {
			return s.orGrid(f, at)
		}
	}
	line, end := s.lineAt(at)
	switch {
	case len(line) > record.Limit:
		return Frame{Kind: LongLine, End: at + record.Limit}
	case s.starved:
		return Frame{}
	case strings.Trim(line, " ") == "":
		return Frame{Kind: Space, End: end}
	}
	// Most boards are a plain word on a line, and only sixteen cells could be the row of a grid.
	if board, ok := s.Options.Plain(line, at, cells.Alone); ok && board.IsSure() && (board.Cells > threshold.SmallestBoard || s.Context.isLike(&board)) {
		return Frame{Kind: Boards, End: end, Boards: []cells.Found{board}}
	}
	if f, ok := s.wrappedString(at); ok && !isComment {
		return f
	}
	if !isComment && !s.isInString {
		if f, ok := s.unreadForm(line, at, end); ok && !s.TextHolds(line) {
			return f
		}
	}
	if len(s.rowAt(at).cells) <= threshold.WidestRow || s.rowAt(at).fields {
		if f, ok := s.grid(at); ok {
			return f
		}
	}
	f := s.words(line, at, end)
	switch kind := s.rowAt(at).kind; {
	case f.Kind == Prose && (kind == gapLine || kind == rowOrRule):
		f.Kind = Space
	case f.Kind == Boards && isComment && !hasHashForCell(line, &f.Boards[0]):
		return Frame{Kind: Prose, End: end, Notes: []record.NoteKind{record.Commented}}
	}
	return f
}

// orGrid returns the grid that starts at a position if the list there is only its first row, and else the list's frame.
func (s *Scanner) orGrid(list Frame, at int) Frame {
	if list.isList && len(list.Boards) == 1 && list.Boards[0].Layout == cells.List && list.Boards[0].Cells <= grid.MaxSize {
		if f, ok := s.wholeGrid(at); ok {
			return f
		}
	}
	return list
}

// hasHashForCell reports whether a line is a board whose first cell has turned into "#", and so no comment.
func hasHashForCell(line string, board *cells.Found) bool {
	return !board.Whole() && line[0] == '#' && line[1] != ' ' && cells.SizeOf(board.Cells+1) != 0
}

// IsComment reports whether text starts with a comment's mark.
func IsComment(text string) bool {
	text = strings.TrimLeft(text, " \t")
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

// LineAt returns the line that starts at text[at], and the offset after its LF, CRLF or CR.
// That is -1 if the line may go on. It looks no further than is needed to show that a line is too long.
func LineAt(text string, at int, final bool) (line string, next int) {
	// Looking a little way at a time keeps a file with only one kind of line end from being searched again and again for the other.
	end := at
	for step := 128; end < len(text) && end-at <= record.Limit; step *= 2 {
		part := text[end:min(end+step, len(text))]
		length := len(part)
		for _, stop := range []byte("\n\r") {
			if i := strings.IndexByte(part[:length], stop); i >= 0 {
				length = i
			}
		}
		end += length
		if length < len(part) {
			break
		}
	}
	switch line, rest := text[at:end], text[end:]; {
	case len(line) > record.Limit:
		return line, -1
	case strings.HasPrefix(rest, "\r\n"):
		return line, end + 2
	case final || rest != "" && rest != "\r":
		return line, min(end+1, len(text))
	default:
		return line, -1
	}
}

func (s *Scanner) lineAt(at int) (line string, next int) {
	line, next = LineAt(s.text, at, s.final)
	s.starved = s.starved || next < 0 && len(line) <= record.Limit
	return line, next
}
