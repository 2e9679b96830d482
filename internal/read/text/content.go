package text

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/read/variant"
	"github.com/sudoku/sudoku/internal/record"
)

// Content is what a value holds.
type Content struct {
	Boards []cells.Found // and what is nearly one
	Prose  bool          // there are words beside them. A code fence and "board =" are none.
}

// deepestString bounds JSON in a string in JSON, and so on.
const deepestString = 3

// BoardsIn finds the boards of a value. A string is read as free text.
func (s *Scanner) BoardsIn(v *value.Value) Content { return s.BoardsLike(v, nil) }

// BoardsLike is BoardsIn for a value in a column of boards with the given
// alphabet, where a word that is too short is one of them that was cut.
func (s *Scanner) BoardsLike(v *value.Value, usual *cells.Alphabet) (c Content) {
	if v.IsContainer() {
		s.Options.Usual = usual
		return Content{Boards: s.appendBoards(nil, v)}
	}
	board, plain := s.Options.Plain(v.Text, 0, cells.Alone)
	switch {
	case v.Kind == value.Cells:
		c.Boards = []cells.Found{s.readCodes(v, usual)}
	case v.Kind != value.String && v.Kind != value.Number, s.depth == deepestString:
	case plain && board.Size() >= usual.Size():
		c.Boards = []cells.Found{board}
	case usual == nil && isScore(v.Text):
	case s.Options.MayHoldBoard(v.Text) || variant.MayHold(v.Text, &s.Options):
		c = s.scanString(v.Text, usual)
	default:
		if rounded, ok := cells.Rounded(v.String(), 0, cells.AmongWords); ok && rounded.Evidence != cells.None {
			c.Boards = []cells.Found{rounded}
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

// isScore recognises a number as programs print them, such as 0.8267500000000001.
func isScore(text string) bool {
	const longest = 24
	return len(text) >= cells.Fewest && len(text) <= longest && isDecimal(text)
}

func (s *Scanner) readCodes(v *value.Value, usual *cells.Alphabet) cells.Found {
	options := s.Options
	options.Usual = usual
	if board, ok := options.Plain(v.Text, 0, cells.Alone); ok {
		board.Evidence = cells.Strong
		return board
	}
	list := make([]cells.Cell, len(v.Text))
	for i := range list {
		list[i].Code = v.Text[i]
		if number := (value.Value{Kind: value.Number, Number: v.Number}); !cells.IsDigit(v.Text[i]) {
			if cells.IsNumeral(v.Text[i]) {
				number.Number = float64(cells.Standard(25).Digit(v.Text[i]))
			}
			list[i].Text = number.String()
		}
	}
	board := options.Read(list, options.Boxes(cells.SizeOf(len(list))), cells.Alone)
	board.Evidence = cells.Strong // the array's shape says that it is a board
	return board
}

func (s *Scanner) scanString(text string, usual *cells.Alphabet) (c Content) {
	if s.inner == nil {
		s.inner = &Scanner{Options: s.Options, depth: s.depth + 1}
	}
	inner := s.inner
	inner.Reset(text, true)
	for at := 0; at < len(text); {
		// Each board of a string is read as if it were the only one.
		inner.Context = Context{Usual: usual, InLines: usual != nil && at == 0 && len(lineOf(text)) == len(text)}
		f := inner.Next(at)
		switch f.Kind {
		case Boards:
			c.Boards = append(c.Boards, f.Boards...)
		case Brackets:
			c.Boards = inner.appendBoards(c.Boards, &f.Value)
		case Prose, LongLine:
			line := strings.TrimSpace(text[at:f.End])
			f.Words = isProse(line) && !strings.HasPrefix(line, "```") && !strings.HasSuffix(line, "=")
			if f.Note != "" { // a model's "## Answer: ..." is a heading, and no comment
				c.Boards = append(c.Boards, inner.words(text[at:at+len(lineOf(text[at:]))], at, f.End).Boards...)
			}
		}
		c.Prose, at = c.Prose || f.Words, f.End
	}
	return c
}

// appendBoards appends every board in a value.
func (s *Scanner) appendBoards(boards []cells.Found, v *value.Value) []cells.Found {
	if !v.IsContainer() {
		return append(boards, s.BoardsIn(v).Boards...)
	}
	if board := s.Array(v); board.Evidence != cells.None {
		return append(boards, board)
	}
	for i := range v.Items {
		boards = s.appendBoards(boards, &v.Items[i])
	}
	return boards
}

// NotABoard says why a value that should be a board, and holds nothing like one, is not.
func (s *Scanner) NotABoard(v *value.Value, usual *cells.Alphabet) cells.Found {
	text := strings.TrimSpace(v.String())
	if rounded, ok := cells.Rounded(text, v.At, cells.Alone); ok {
		return rounded
	}
	switch {
	case variant.NamesSite(text):
		return cells.Missing(v.At, variant.ShortLink)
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
	case usual != nil && len(text) <= 2*usual.Size()*usual.Size() && s.isCellWord(text) && !json.IsOpener(text[0]):
		f, options := s.fold(text, 0), s.Options
		options.Usual = usual
		board := options.Read(f.appendCharacters(nil, span{0, len(f.text)}), options.Boxes(usual.Size()), cells.AmongBoards)
		if board.Evidence != cells.None {
			explainLength(&board, text)
			board.Pin(v.At)
			return board
		}
	}
	return cells.Missing(v.At, "%s is not a board", record.Quote(text))
}
