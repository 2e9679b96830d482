package table

import (
	"slices"

	"github.com/sudoku/sudoku/internal/read/value"
)

// Remember notes a member of an object that is read a member at a time, for the
// records after it, if it is a column to keep. It reports whether it is one.
func (q *Query) Remember(member *value.Value) (isKept bool) {
	object := value.Value{Kind: value.Object, Items: []value.Value{*member}}
	for i, name := range q.Keep {
		if v := name.path.Find(&object); v != nil && len(name.path) > 0 && !name.path.Branches() {
			q.Keep, isKept = slices.Clone(q.Keep), true
			q.Keep[i].kept = string(v.AppendJSON(nil))
		}
	}
	return isKept
}
