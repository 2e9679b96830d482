package text

import (
	"slices"

	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/read/value"
)

// Regroup makes each board inside a value a value of its own, so that whatever walks through it finds them all.
func (s *Scanner) Regroup(v *value.Value) {
	for i := range v.Items {
		s.Regroup(&v.Items[i])
	}
	s.gatherRows(v)
	s.liftKey(v)
}

// liftKey turns a member whose key is a board, as in {"53..7": "53467"}, into a pair of that board and its value.
func (s *Scanner) liftKey(v *value.Value) {
	if key := (value.Value{Kind: value.String, Text: v.Key, At: v.At}); s.Options.MayHoldBoard(v.Key) && s.Holds(&key) {
		v.Key = ""
		*v = value.Value{Kind: value.List, Tuple: true, At: v.At, Items: []value.Value{key, *v}}
	}
}

// gatherRows puts brackets around a board's rows that stand among other items of a list, as when its opening line is lost.
func (s *Scanner) gatherRows(v *value.Value) {
	if v.Kind != value.List || len(v.Items) <= threshold.FewestFields {
		return
	}
	var gathered []value.Value
	done := 0
	for start := 0; start < len(v.Items); start++ {
		end := start
		for end < len(v.Items) && isListOfScalars(&v.Items[end]) {
			end++
		}
		if height := end - start; threshold.FewestFields <= height && height < len(v.Items) {
			// At matches no element of the list, so filter refuses the file. Otherwise it would delete just the first row.
			rows := value.Value{Kind: value.List, At: v.Items[start].At + 1, Items: v.Items[start:end]}
			if board := s.Array(&rows); board.IsSure() {
				gathered, done = append(append(gathered, v.Items[done:start]...), rows), end
			}
		}
		start = end
	}
	if gathered == nil {
		return
	}
	if whole := s.Array(v); !whole.IsSure() {
		v.Items = append(gathered, v.Items[done:]...)
	}
}

func isListOfScalars(v *value.Value) bool {
	return v.Kind == value.List && !slices.ContainsFunc(v.Items, func(item value.Value) bool { return item.IsContainer() })
}
