package table

import (
	"slices"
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
	hasParts bool // it is a list or an object that is not laid out as a board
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
	case v.IsContainer() && variant.IsDocument(v):
		h.Boards = []cells.Found{variant.ReadDocument(new(v.Loaded()), o)}
		return h
	case v.IsContainer():
		return r.holdingOfLeaves(v, o)
	case v.Kind == value.Cells:
		h.Boards = []cells.Found{o.ReadWord(v.Text, (&value.Value{Kind: value.Number, Number: v.Number}).String())}
	case len(v.Text) >= shortest && (v.Kind == value.String || !strings.Contains(v.Text, ".")):
		h.Content = r.Strings.Read(v.Text, o)
	}
	for i := range h.Boards {
		place(&h.Boards[i], v, 0)
	}
	for _, answer := range h.Answers {
		if answer != nil {
			place(answer, v, 0)
		}
	}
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
	r.array, r.starts, r.leaves = r.array[:0], r.starts[:0], r.leaves[:0]
	if count := len(v.Items); count < 3 || v.Positional || v.Kind == value.Object && cells.SizeOf(count)+cells.SizeOf(count*count) == 0 || !r.writeLeaves(v) || len(r.leaves) < 3 {
		return holding{hasParts: true}
	}
	h.Content = r.Strings.Read(string(r.array), o)
	if len(h.Boards) != 1 || h.Boards[0].At >= r.starts[1] || h.Boards[0].End <= r.starts[len(r.starts)-1] || v.Kind == value.Object && !h.Boards[0].HasAllCells {
		h.hasParts, h.Boards = len(h.Boards) > 0 || v.Kind == value.Object || !h.HasUnread && h.Named == nil, nil
		return h
	}
	h.Boards[0].Relocate(func(at int) int {
		after, _ := slices.BinarySearch(r.starts, at+1)
		if leaf := r.leaves[after-1]; leaf.Verbatim {
			return leaf.At + at - r.starts[after-1]
		}
		return r.leaves[after-1].At
	})
	return h
}

// writeLeaves appends a value to the array, and reports whether it could be part of a board. A cell may be an object.
func (r *Reader) writeLeaves(v *value.Value) bool {
	const longestRow = 3 * grid.MaxSize
	for _, key := range [...]string{"value", "digit"} {
		if cell := v.Member(key); cell != nil {
			v = cell
		}
	}
	if v.Long != nil || v.Kind == value.Bool || v.Kind == value.Cells || len(v.Text) > longestRow || len(r.leaves) > 2*grid.MaxCells {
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
		return cells.Missing(v.At, "%s is not a board", record.Quote(string(v.AppendJSON(nil))))
	}
	return cells.Missing(v.At, "%s is not a board", record.QuoteUpTo(v.String(), 40))
}

// Holds reports whether there is a board anywhere in a value.
func (r *Reader) Holds(v *value.Value) bool {
	h := r.anywhere(v)
	return len(h.Boards) > 0 || h.hasParts && slices.ContainsFunc(v.First(value.MostSampled), func(item value.Value) bool { return r.Holds(&item) })
}

// IsBareBoard reports whether a value is one board, or nearly one, and nothing else.
func (r *Reader) IsBareBoard(v value.Value) bool { return r.anywhere(&v).isBare() }
