package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// This file is the one way from a value to a board.

// holding is what a value holds. It lasts until the next is asked for.
type holding struct {
	text.Content
	hasBoard bool
	hasParts bool // it has items, which are not laid out as a board
}

func (h holding) isBare() bool { return len(h.Boards) == 1 && !h.HasWords }

// anywhere returns what a value holds that would be a board wherever it stood.
func (r *Reader) anywhere(v *value.Value) holding { return r.holding(v, &r.Options) }

// expecting returns the options for a place where a board is expected, with the usual digits if they are known.
func (r *Reader) expecting(usual *cells.Alphabet) *cells.Options {
	r.expectation = r.Options
	r.expectation.Usual, r.expectation.IsExpected = usual, true
	return &r.expectation
}

func (r *Reader) holding(v *value.Value, o *cells.Options) (h holding) {
	const shortest = len(".~R1C1_1") // a constraint string with one clue
	switch {
	case variant.IsLevelField(v):
	case v.IsContainer() && !variant.IsDocument(v):
		h = r.holdingOfLeaves(v, o)
	case v.Long != nil:
		h.Boards = []cells.Found{cells.Missing(v.At, "the puzzle has too many values")}
	case v.IsContainer():
		h.Boards = []cells.Found{variant.ReadDocument(v, o)}
	case v.Kind == value.Cells:
		h.Boards = []cells.Found{o.ReadWord(&r.draft, v.Text, strconv.FormatFloat(v.Number, 'G', -1, 64))}
		place(&h.Boards[0], v, 0)
	case len(v.Text) >= shortest && (v.Kind == value.String || strings.Count(v.Text, ".") != 1): // not a decimal
		h.Content = r.Strings.Read(v.Text, o)
		h.HasWords = h.HasWords || strings.Contains(v.Text, "</answer>") // a board in such a tag is not bare
		for i := range h.Boards {
			place(&h.Boards[i], v, 0)
		}
	}
	h.hasBoard = len(h.Boards) > 0
	return h
}

// place turns positions that count from an offset in a string into those of the input.
func place(f *cells.Found, in *value.Value, offset int) {
	if in.Verbatim {
		f.Move(in.At + offset)
	} else {
		f.Pin(in.At)
	}
}

// holdingOfLeaves reads a container whose leaves, in order and whatever their keys, are a board's cells or rows.
// It writes them as an array on one line, and reads that as free text.
func (r *Reader) holdingOfLeaves(v *value.Value, o *cells.Options) (h holding) {
	const fewestLeaves = 3
	r.array, r.starts, r.leaves = r.array[:0], r.starts[:0], r.leaves[:0]
	// An object needs a member for each cell or for each row.
	count, isList := len(v.Items), v.Kind == value.List
	mayFit := count >= fewestLeaves && !v.Positional && (isList || cells.SizeOf(count)+cells.SizeOf(count*count) > 0)
	if !mayFit || !r.writeLeaves(v) || len(r.leaves) < fewestLeaves {
		return holding{hasParts: count > 0}
	}
	h.Content = r.Strings.Read(string(r.array), o)
	if len(h.Boards) == 0 {
		h.hasParts = !isList || v.IsTable() || !h.HasUnread && h.Named == nil
		return h
	}
	board := &h.Boards[0]
	takesAllLeaves := board.At < r.starts[1] && board.End > r.starts[len(r.starts)-1]
	if !takesAllLeaves || !isList && !board.HasAllCells {
		h.hasParts, h.Boards = true, nil
		return h
	}
	board.Relocate(func(at int) int {
		after, _ := slices.BinarySearch(r.starts, at+1)
		leaf := r.leaves[after-1]
		if !leaf.Verbatim {
			return leaf.At
		}
		return leaf.At + min(at-r.starts[after-1], len(leaf.Text))
	})
	return h
}

const longestRow = 3 * grid.MaxSize

// isLarge reports whether a member is too large for a cell's object, as the board in a step of a log is.
func isLarge(member value.Value) bool {
	return len(member.Text) > longestRow || len(member.Items) > 0 && member.Items[0].IsContainer()
}

// writeLeaves appends a value to the array, and reports whether it could be part of a board. A cell may be an object.
func (r *Reader) writeLeaves(v *value.Value) bool {
	isTooLong := v.Long != nil || len(v.Text) > longestRow || len(r.leaves) > 2*grid.MaxCells
	if isTooLong || v.Kind == value.Bool || v.Kind == value.Cells || variant.IsLevelField(v) {
		return false
	}
	if !v.IsContainer() {
		word, quote := v.String(), " "
		if v.Kind == value.Null || strings.TrimSpace(word) == "" {
			word = "null"
		} else if len(word) > 3 {
			quote = "'" // it may be a row
		}
		r.starts, r.leaves = append(r.starts, len(r.array)+1), append(r.leaves, v)
		r.array = append(append(append(append(r.array, quote...), word...), quote...), ',')
		return true
	}
	if cell := v.Member("value", "digit"); cell != nil && !slices.ContainsFunc(v.Items, isLarge) {
		return r.writeLeaves(cell)
	}
	r.array = append(r.array, '[')
	for i := range v.Items {
		if !r.writeLeaves(&v.Items[i]) {
			return false
		}
	}
	r.array = append(r.array, "],"...)
	return true
}

// notABoard says why a value in a column of boards is none.
func notABoard(v *value.Value) cells.Found {
	switch {
	case v.Kind == value.Unreadable:
		return cells.Missing(v.At, "%s", v.Text)
	case v.IsContainer():
		v = value.OfText(string(v.AppendJSON(nil)), v.At)
	case v.String() == "":
		return cells.Missing(v.At, "the field is empty")
	}
	return cells.Missing(v.At, "%s is not a board", record.QuoteUpTo(v.String(), 40))
}

// Holds reports whether there is a board anywhere in a value.
func (r *Reader) Holds(v *value.Value) bool {
	h := r.anywhere(v)
	return h.hasBoard || h.hasParts && r.firstHolder(v) != nil
}

// firstHolder returns the first of a container's sampled items that has a board anywhere in it, or nil.
func (r *Reader) firstHolder(v *value.Value) *value.Value {
	for _, item := range v.Sample() {
		if r.Holds(&item) {
			return &item
		}
	}
	return nil
}

// IsBareBoard reports whether a value is one board, or nearly one, and nothing else.
func (r *Reader) IsBareBoard(v value.Value) bool { return r.anywhere(&v).isBare() }
