// Package text finds the boards in free text: on lines, in grids and in brackets.
//
// A [Scanner] says where each frame ends and what it holds, and discards nothing.
// What it says depends only on the text from the frame's start on, and on its
// [Context], so text can be cut anywhere and offered again with more.
package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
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
	Brackets // a value that holds boards, or a JSON object
	LongLine // the start of a line that is past the limit for a record
)

// Frame is a line, a grid or a value in brackets.
type Frame struct {
	Kind Kind
	End  int

	Boards []cells.Found
	Paired bool   // the two boards are a puzzle and its answer
	Words  bool   // there is prose beside the boards
	Note   string // what it holds that is not checked

	Value   value.Value // for Brackets; only its first part unless the outcome is json.Whole
	Outcome json.Outcome
	Start   int  // of the value
	Leads   bool // nothing but commas comes before it in the frame
}

func (f *Frame) hasSize(size int) bool { return f.Kind == Boards && f.Boards[0].Size() == size }

// Context is what the frames so far say about the next.
type Context struct {
	Usual    *cells.Alphabet // of the last whole board
	InLines  bool            // it was a word on a line, and only blank lines have come since
	InBoards bool            // the same, for any layout
	Touching bool            // it ended where the next frame starts
}

// Pass updates the context for a frame.
func (c *Context) Pass(f *Frame) {
	c.Touching = f.Kind == Boards
	if f.Kind != Boards && f.Kind != Space {
		c.InLines, c.InBoards = false, false
	}
	if f.Kind == Boards && f.Boards[0].Whole() && f.Boards[0].Evidence == cells.Strong {
		c.Usual, c.InLines, c.InBoards = f.Boards[0].Alphabet, f.Boards[0].Layout == cells.Word, true
	}
}

// Scanner cuts text into frames. It is for one goroutine.
type Scanner struct {
	Options cells.Options // but for Usual, which is the context's
	Context Context
	// Only, if set, settles text that could be sixteen 4x4 lines or one 16x16 grid.
	Only *cells.Layout
	// Documents makes a frame of JSON that is broken or too long, for the caller to recover from.
	Documents bool
	Parser    json.Parser

	text    string
	final   bool
	starved bool            // a frame needed text that has not come
	rows    map[rowKey]*row // kept, since a grid that fails is tried again from its next line
	bullet  byte            // that every row of the grid being tried starts with
	sheet   [][]value.Value
	width   int // of the sheet

	plainRows           []row
	plainCells, scratch []cells.Cell

	inner *Scanner // for the strings inside this text
	depth int
}

// Reset gives the scanner a text. With final set, nothing comes after it.
func (s *Scanner) Reset(text string, final bool) {
	s.text, s.final = text, final
	s.Parser.Reset()
	s.forgetRows()
}

// Next returns the frame that starts at an offset before the end of the text.
func (s *Scanner) Next(at int) Frame {
	s.Options.Usual, s.starved = s.Context.Usual, false
	const mostPlainRows = 128
	if len(s.plainRows) > mostPlainRows {
		s.forgetRows()
	}
	f := s.next(at)
	if s.starved {
		return Frame{}
	}
	return f
}

func (s *Scanner) next(at int) Frame {
	commented := IsComment(s.text[at:])
	if !commented {
		if f, ok := s.brackets(at); ok {
			if s.isBracketedRow(&f) {
				if grid, ok := s.grid(at); ok && grid.hasSize(len(f.Value.Items)) {
					return grid
				}
			}
			return f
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
	// A short row can be no board by itself, so it need not be read as words unless it starts no grid.
	if len(line) < 2*cells.Fewest && s.rowAt(at).isShort() {
		if grid, ok := s.wholeGrid(at); ok {
			return grid
		}
	}
	f := s.words(line, at, end)
	if s.mayBeRow(&f, at) {
		// A whole 4x4 board can only be a row of a 16x16.
		isWhole := f.Kind == Boards && f.Boards[0].Whole()
		if grid, ok := s.grid(at); ok && (!isWhole || grid.hasSize(16)) {
			return grid
		}
		if kind := s.rowAt(at).kind; f.Kind == Prose && (kind == gapLine || kind == softRow) {
			f.Kind = Space
		}
	}
	return f.outsideComment(commented, line)
}

// mayBeRow reports whether a line could belong to a grid, given what it holds by itself.
func (s *Scanner) mayBeRow(f *Frame, at int) bool {
	if f.Kind != Boards || f.Boards[0].Variant != nil {
		return f.Kind != Boards
	}
	if !slices.ContainsFunc(f.Boards, func(b cells.Found) bool { return b.Whole() }) {
		return f.Boards[0].Cells <= widestRow && len(f.Boards) == 1 || len(s.rowAt(at).cells) <= widestRow
	}
	amongLines := s.Context.InLines && s.Context.Usual.Size() == 4 || s.Only != nil && *s.Only == cells.Word
	return len(f.Boards) == 1 && f.Boards[0].Size() == 4 && !amongLines
}

// isBracketedRow reports whether a value is a list that has the length of a large board's row, and is no 4x4 board.
func (s *Scanner) isBracketedRow(f *Frame) bool {
	items := f.Value.Items
	if f.Kind != Brackets || f.Outcome != json.Whole || len(items) != 16 && len(items) != 25 || items[0].Kind != value.Number {
		return false
	}
	board := s.Array(&f.Value)
	return !board.Whole()
}

// outsideComment names the boards of a comment as not checked, instead of reading them.
func (f Frame) outsideComment(commented bool, line string) Frame {
	if !commented || f.Kind != Boards {
		return f
	}
	// A board whose first cell has turned into "#" is no comment.
	if board := &f.Boards[0]; !board.Whole() && line[0] == '#' && line[1] != ' ' && cells.SizeOf(board.Cells) != 0 {
		return f
	}
	return Frame{Kind: Prose, End: f.End, Note: Commented}
}

// IsComment reports whether text starts with a comment's mark.
func IsComment(text string) bool {
	for text != "" && (text[0] == ' ' || text[0] == '\t') {
		text = text[1:]
	}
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

// endsInside reports whether the input ends at an offset, with no line end before it.
func (s *Scanner) endsInside(end int) bool {
	return s.final && s.sheet == nil && end == len(s.text) && !s.isLineEnd(end)
}

func (s *Scanner) isLineEnd(end int) bool {
	return 0 < end && end <= len(s.text) && (s.text[end-1] == '\n' || s.text[end-1] == '\r')
}
