package table

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// puzzleIn returns the puzzle among a value's boards: its only one, or else its one board with blanks that is no example.
func (r *Reader) puzzleIn(v *value.Value, h holding) cells.Found {
	boards := h.Boards
	switch len(boards) {
	case 0:
		return notABoard(v)
	case 1:
		return boards[0]
	}
	asked := askedFor(boards)
	if len(asked) != 1 || r.NoAnswers && !h.HasWords { // boards alone are no prompt, unless a reply shows that they were one
		return cells.Missing(v.At, "the text holds %d boards, and it is not clear which is the puzzle", len(boards))
	}
	if slices.ContainsFunc(boards, func(f cells.Found) bool { return f.Board != asked[0].Board }) {
		r.Leave(record.Examples, "")
	}
	return asked[0]
}

// askedFor returns the different boards of a prompt that have blanks, less the examples among several. An example
// is a puzzle whose own solution is the next board, or one that has conflicts or is no puzzle where another is sound.
func askedFor(boards []cells.Found) (asked []cells.Found) {
	isExample := map[grid.Board]bool{}
	for i, f := range boards {
		wasExample, isRepeated := isExample[f.Board]
		if f.Blanks > 0 && !isRepeated {
			asked = append(asked, f)
		}
		if f.Whole() {
			isExample[f.Board] = wasExample || i+1 < len(boards) && fills(&boards[i+1], f.Board)
		}
	}
	isOpen := func(f cells.Found) bool { return !isExample[f.Board] }
	isSound := func(f cells.Found) bool { return f.Whole() && f.Board.Valid() || !f.Whole() && f.IsLikePuzzle }
	if len(asked) > 1 {
		asked = those(asked, isOpen)
	}
	if len(asked) > 1 {
		asked = those(asked, isSound)
	}
	return asked
}

// fills reports whether a board is full, and has all of a puzzle's clues.
func fills(f *cells.Found, puzzle grid.Board) bool {
	isChanged := func(cell int) bool { return f.Board.At(cell) != puzzle.At(cell) }
	return f.IsFull() && f.Board.Shape() == puzzle.Shape() && !slices.ContainsFunc(puzzle.Clues(), isChanged)
}

// readReplies gives the row an answer for a reply, or for those inside a chat, an API's response or a list of samples.
func (r *Reader) readReplies(v *value.Value, puzzle *cells.Alphabet) {
	row := &r.row
	if v.IsContainer() && r.holding(v, r.expecting(puzzle)).hasParts {
		inner := cmp.Or(turn(v, assistant), v.Member("content", "text", "message", "choices", "body"))
		if inner == nil && v.Kind == value.List {
			row.Sampled = true
			for item := range v.All {
				r.readReplies(item, puzzle)
			}
			return
		}
		if inner = cmp.Or(inner, r.firstHolder(v)); inner != nil {
			r.readReplies(inner, puzzle)
			return
		}
	}
	row.Answers = append(row.Answers, r.AnswerIn(v, puzzle))
}

// AnswerIn reads an answer to a puzzle with the given alphabet.
func (r *Reader) AnswerIn(v *value.Value, puzzle *cells.Alphabet) cells.Found {
	if r.Extract && v.Kind == value.String {
		return r.extract(v, puzzle)
	}
	switch h := r.holding(v, r.expecting(puzzle)); {
	case !h.hasBoard:
		return notABoard(v)
	case len(h.Boards) == 1 && (!h.HasWords || !h.Boards[0].Whole()):
		return h.Boards[0]
	}
	f := cells.Missing(v.At, "the board has other text around it")
	f.Fault.Remedies = []record.Remedy{{Setting: record.Extract}}
	return f
}
