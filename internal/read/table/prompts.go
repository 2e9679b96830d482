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
	if len(h.Boards) == 0 {
		return notABoard(v)
	}
	if len(h.Boards) == 1 && (h.Answers == nil || h.Answers[0] == nil) {
		return h.Boards[0]
	}
	boards := h.all()
	asked := askedFor(boards)
	if len(asked) != 1 {
		return cells.Missing(v.At, "the text holds %d boards, and it is not clear which is the puzzle", len(boards))
	}
	if slices.ContainsFunc(boards, func(f cells.Found) bool { return f.Board != asked[0].Board }) {
		r.Sink.Leave(record.Note{Kind: record.Examples})
	}
	return asked[0]
}

// askedFor returns the different boards of a prompt that have blanks, less the examples among several. An example
// is a puzzle whose own solution is the next board, or one that has conflicts or is no puzzle where another is sound.
func askedFor(boards []cells.Found) (asked []cells.Found) {
	isExample := map[grid.Board]bool{}
	for i, f := range boards {
		_, isSeen := isExample[f.Board]
		if f.Blanks > 0 && !(isSeen && f.Whole()) {
			asked = append(asked, f)
		}
		if f.Whole() {
			isExample[f.Board] = isExample[f.Board] || i+1 < len(boards) && boards[i+1].IsFull() && fills(boards[i+1].Board, f.Board)
		}
	}
	for _, isBetter := range []func(cells.Found) bool{
		func(f cells.Found) bool { return !f.Whole() || !isExample[f.Board] },
		func(f cells.Found) bool { return !f.Whole() && f.IsLikePuzzle || f.Whole() && f.Board.Valid() },
	} {
		if slices.ContainsFunc(asked, isBetter) {
			asked = slices.DeleteFunc(asked, func(f cells.Found) bool { return !isBetter(f) })
		}
	}
	return asked
}

// fills reports whether a full board has all of a puzzle's clues.
func fills(full, puzzle grid.Board) bool {
	return full.Shape() == puzzle.Shape() && !slices.ContainsFunc(puzzle.Clues(), func(cell int) bool { return full.At(cell) != puzzle.At(cell) })
}

// appendReplies appends the replies in a value, with nil for one that is missing. It notes in the row if they are a list.
func (r *Reader) appendReplies(replies []*value.Value, v *value.Value, puzzle *cells.Alphabet) []*value.Value {
	if v == nil || !v.IsContainer() || !r.holding(v, r.expecting(puzzle)).hasParts {
		return append(replies, v)
	}
	if inner := cmp.Or(v.Turn(value.Assistant), v.Member("content"), v.Member("text"), v.Member("message"), v.Member("choices"), v.Member("body")); inner != nil {
		return r.appendReplies(replies, inner, puzzle)
	}
	if v.Kind == value.Object || len(v.Items) == 0 || v.Items[0].Kind == value.Number {
		if i := slices.IndexFunc(v.Items, func(member value.Value) bool { return r.Holds(&member) }); i >= 0 {
			return r.appendReplies(replies, &v.Items[i], puzzle)
		}
		return append(replies, v)
	}
	r.row.Sampled = true
	for item := range v.All {
		replies = r.appendReplies(replies, item, puzzle)
	}
	return replies
}

// AnswerIn reads an answer to a puzzle with the given alphabet.
func (r *Reader) AnswerIn(v *value.Value, puzzle *cells.Alphabet, q *Query) cells.Found {
	if q.Extract && v.Kind == value.String {
		return r.extract(v, puzzle)
	}
	h := r.holding(v, r.expecting(puzzle))
	switch boards := h.all(); {
	case len(boards) == 0:
		return notABoard(v)
	case len(boards) == 1 && (!h.HasWords || !boards[0].Whole()):
		return boards[0]
	}
	f := cells.Missing(v.At, "the board has other text around it")
	f.Fault.Remedies = []record.Remedy{{Setting: record.Extract}}
	return f
}
