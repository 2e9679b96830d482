package table

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// This file is the one way from a value to a board.

var extract = []record.Remedy{{Setting: record.Extract}}

// inTurn returns what was said in a turn if the value is a chat, and else the value.
func inTurn(v *value.Value, turn string) *value.Value {
	if said := (value.Path{{Kind: value.Turn, Key: turn}}).Find(v); said != nil {
		return said
	}
	return v
}

func (r *Reader) puzzle(v *value.Value, c *Columns, q *Query) cells.Found {
	v = inTurn(v, value.User)
	content := r.Scanner.BoardsLike(v, c.usual)
	if content.Prose && slices.ContainsFunc(content.Boards, isStrong) {
		content.Boards = slices.DeleteFunc(content.Boards, func(f cells.Found) bool { return !isStrong(f) && f.Cells*2 < f.Size()*f.Size() })
	}
	return r.only(v, content, c.usual, q.Extract, c.prompts)
}

func isStrong(f cells.Found) bool { return f.Evidence == cells.Strong }

// answer reads an answer to a puzzle with the given alphabet.
func (r *Reader) answer(v *value.Value, puzzle *cells.Alphabet, q *Query) cells.Found {
	v = inTurn(v, value.Assistant)
	if !q.Extract || v.Kind != value.String {
		return r.only(v, r.Scanner.BoardsLike(v, puzzle), puzzle, false, false)
	}
	reply := *v
	start, end, ok := answerPart(v.Text)
	if !ok {
		return cells.Missing(v.At, "the reply ends inside <think>, so it has no answer")
	}
	reply.Text = v.Text[start:end]
	if v.Verbatim {
		reply.At += start
	}
	content := r.Scanner.BoardsLike(&reply, puzzle)
	// A board that is cut or run on may have the cells of another size.
	whole := puzzle.Size() * puzzle.Size()
	content.Boards = slices.DeleteFunc(content.Boards, func(f cells.Found) bool {
		return puzzle != nil && f.Size() != puzzle.Size() && (f.Cells*2 < whole || f.Cells > whole*2)
	})
	return r.only(&reply, content, puzzle, true, true)
}

// answerPart returns the part of a reply that may hold its answer. The rule is fixed, so that scores compare across releases.
func answerPart(reply string) (start, end int, ok bool) {
	start = afterLast(reply, "</think>")
	if strings.Contains(reply[start:], "<think>") {
		return 0, 0, false
	}
	tagged := afterLast(reply[start:], "<answer>")
	start += tagged
	if length := strings.Index(reply[start:], "</answer>"); tagged > 0 && length >= 0 {
		return start, start + length, true
	}
	return start, len(reply), true
}

// afterLast returns the offset after the last of a tag, or 0. Searching forwards is the quicker way in Go.
func afterLast(reply, tag string) (offset int) {
	for {
		i := strings.Index(reply[offset:], tag)
		if i < 0 {
			return offset
		}
		offset += i + len(tag)
	}
}

// only returns the board of a value that should have just one.
func (r *Reader) only(v *value.Value, content text.Content, usual *cells.Alphabet, takeLast, amongProse bool) (f cells.Found) {
	switch boards := content.Boards; {
	case len(boards) == 0:
		return r.Scanner.NotABoard(v, usual)
	case takeLast:
		return boards[len(boards)-1]
	case len(boards) > 1:
		f = cells.Missing(v.At, "the text holds %d boards, and only one is wanted", len(boards))
	case content.Prose && !amongProse && boards[0].Whole():
		f = cells.Missing(v.At, "the board has other text around it")
	default:
		return boards[0]
	}
	f.Fault.Remedies, f.Evidence = extract, content.Boards[0].Evidence
	return f
}
