package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// This file finds the boards of a typed value. A string is read as free text.

// Content is what a value holds.
type Content struct {
	Boards []cells.Found // and what is nearly one
	Prose  bool          // there are words beside them. A code fence and "board =" are none.
}

// deepestString bounds JSON in a string in JSON, and so on.
const deepestString = 3

// BoardsIn finds the boards of a value in which none is expected.
func (s *Scanner) BoardsIn(v *value.Value) Content { return s.inValue(v, nil, nil) }

// BoardsAt finds the boards of a value that should have one with the given alphabet, or of any size if that is nil.
func (s *Scanner) BoardsAt(v *value.Value, usual *cells.Alphabet) Content {
	c := s.inValue(v, usual, func(f *cells.Found) bool { return f.Size() == usual.Size() || usual == nil && f.IsMost() })
	if len(c.Boards) == 0 {
		if hint := variant.Unread(v.Text); hint != "" {
			c.Boards = []cells.Found{unread(v.At, hint)}
		}
	}
	return c
}

// Holds reports whether there is a board, or nearly one, anywhere in a value.
func (s *Scanner) Holds(v *value.Value) bool {
	if !v.IsContainer() {
		return len(s.BoardsIn(v).Boards) > 0
	}
	if s.Array(v).Ground == cells.ByContent {
		return true
	}
	for i := range v.Items {
		if s.Holds(&v.Items[i]) {
			return true
		}
	}
	return false
}

// TextHolds is Holds for a text.
func (s *Scanner) TextHolds(text string) bool {
	return s.Holds(&value.Value{Kind: value.String, Text: text})
}

func (s *Scanner) inValue(v *value.Value, usual *cells.Alphabet, isExpected func(*cells.Found) bool) Content {
	if !v.IsContainer() {
		return s.inString(v, usual, isExpected)
	}
	s.Options.Usual = usual
	return Content{Boards: s.inCode(nil, v, func(f *cells.Found) bool { return isExpected != nil && isExpected(f) })}
}

func (s *Scanner) inString(v *value.Value, usual *cells.Alphabet, isExpected func(*cells.Found) bool) (c Content) {
	text := v.String()
	switch board, isPlain := s.Options.Plain(text, 0, cells.Alone); {
	case v.Kind == value.Cells:
		c.Boards = []cells.Found{s.readCodes(v, usual)}
	case v.Kind != value.String && v.Kind != value.Number, s.depth == deepestString:
	case isPlain && board.IsSure():
		c.Boards = []cells.Found{board}
	case usual == nil && !s.mayHoldBoard(text):
	default:
		if board, isPlain = s.plainGrid(text); isPlain {
			c.Boards = []cells.Found{board}
		} else {
			c = s.scanString(text, usual, isExpected)
		}
	}
	for i := range c.Boards {
		if v.Verbatim {
			c.Boards[i].Move(v.At)
		} else {
			c.Boards[i].Pin(v.At)
		}
	}
	return c
}

// mayHoldBoard is false for most text that has no board among its words, and is much quicker than reading it.
func (s *Scanner) mayHoldBoard(text string) bool {
	return s.Options.MayHoldBoard(text) || variant.MayHold(text, &s.Options) || strings.Contains(text, "+")
}

// readCodes reads the cells of a binary array, whose shape says that they are a board.
func (s *Scanner) readCodes(v *value.Value, usual *cells.Alphabet) cells.Found {
	options := s.Options
	options.Usual = usual
	board, ok := options.Plain(v.Text, 0, cells.Alone)
	if !ok {
		list := make([]cells.Cell, len(v.Text))
		for i, code := range []byte(v.Text) {
			number := value.Value{Kind: value.Number, Number: v.Number} // the first that is no cell
			if cells.IsNumeral(code) {
				number.Number = float64(cells.Standard(grid.MaxSize).Digit(code))
			}
			list[i] = cells.Cell{Code: code, Text: string(code)}
			if !cells.IsDigit(code) {
				list[i].Text = number.String()
			}
		}
		board = options.Read(list, options.Boxes(cells.SizeOf(len(list))), cells.Alone)
	}
	board.Ground = cells.ByContent
	return board
}

// plainGrid is scanString made quick for a text that is only nine plain rows, as most answers in a tag are.
func (s *Scanner) plainGrid(text string) (board cells.Found, ok bool) {
	const size = 9
	var word [size * size]byte
	var positions [size * size]int
	count, at := 0, len(text)-len(strings.TrimLeft(text, "\n"))
	for line := range strings.Lines(strings.TrimRight(text[at:], "\n")) {
		row := strings.TrimRight(line, " \n")
		step := (len(row) + 1) / size
		if count == len(word) || len(row) != size && (len(row) != 2*size-1 || strings.Count(row, " ") != size-1) {
			return board, false
		}
		for i := 0; i < len(row); i += step {
			word[count], positions[count] = row[i], at+i
			count++
		}
		at += len(line)
	}
	if count < len(word) {
		return board, false
	}
	if board, ok = s.Options.Plain(string(word[:]), positions[0], cells.InRows); !ok || board.Blanks > 0 {
		return board, false // with blanks, rows may be labels, rules or decimals
	}
	board.Layout, board.Adjacent, board.Positions = cells.Grid, false, slices.Clone(positions[:])
	return board, board.IsSure()
}

func (s *Scanner) scanString(text string, usual *cells.Alphabet, isExpected func(*cells.Found) bool) (c Content) {
	if s.inner == nil {
		s.inner = &Scanner{Options: s.Options, depth: s.depth + 1, isInString: true}
	}
	inner := s.inner
	inner.Reset(text, true)
	inner.isExpected = isExpected
	for at := 0; at < len(text); {
		inner.Context = Context{Usual: usual} // each board of a string is read as if it were the only one
		f := inner.Next(at)
		if f.Kind == Prose || f.Kind == LongLine {
			line := strings.TrimSpace(text[at:f.End])
			f.Words = isProse(line) && !strings.HasPrefix(line, "```") && !strings.HasSuffix(line, "=")
		}
		c.Boards, c.Prose, at = append(c.Boards, f.Boards...), c.Prose || f.Words, f.End
	}
	return c
}

// NotABoard says why a value that should be a board, and holds nothing like one, is not.
func (s *Scanner) NotABoard(v *value.Value) cells.Found {
	text := strings.TrimSpace(v.String())
	if rounded, ok := cells.Rounded(text, v.At, cells.Alone); ok {
		return rounded
	}
	switch {
	case v.Kind == value.Unreadable:
		return cells.Missing(v.At, "%s", v.Text)
	case v.IsContainer():
		if board := s.Array(v); board.Size() != 0 {
			return board
		}
		return cells.Missing(v.At, "these brackets hold no board")
	case text == "" && v.Kind != value.Null:
		return cells.Missing(v.At, "the field is empty")
	case text == "":
		return cells.Missing(v.At, "there is no board here")
	}
	return cells.Missing(v.At, "%s is not a board", record.Quote(text))
}
