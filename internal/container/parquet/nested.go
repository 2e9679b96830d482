package parquet

import (
	"strconv"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// mostItems bounds the nested values in one column of one row. As text, that many would not fit in a record.
const mostItems = record.Limit / 2

// assembler builds nested values from their leaves' repetition and definition
// levels, which is the record assembly of Google's Dremel.
type assembler struct {
	items   []value.Value // of finished containers, each one's together
	pending []value.Value // of unfinished containers, the innermost's last
	room    int           // what is left of mostItems, or -1 once items are being dropped
	leaf    value.Value   // the latest one; a local variable would be allocated each time
}

// readColumn sets v to a top-level column's value in the next row.
func (a *assembler) readColumn(column *node, v *value.Value) {
	a.room = mostItems
	*v = a.read(column)
	if a.room < 0 {
		*v = value.Value{Key: column.key, Kind: value.Unreadable, Text: decode.TooLong}
	}
	for _, leaf := range column.leaves {
		// A list may go on in a page that could not be read.
		leaf.need(leaf.repetition() == 0 && !leaf.broken())
	}
}

// read takes a node's next value from its leaves.
func (a *assembler) read(node *node) value.Value {
	a.room = max(a.room-1, -1)
	if len(node.leaves) == 0 {
		return node.placeholder
	}
	v, first := value.Value{Key: node.key}, node.leaves[0]
	first.need(first.more())
	switch {
	case node.form == leafForm:
		first.take(&a.leaf)
		v.Kind, v.Text, v.Number = a.leaf.Kind, a.leaf.Text, a.leaf.Number
	case first.definition() < node.defined:
		node.skip()
	case node.form == structForm:
		start := len(a.pending)
		for _, field := range node.children {
			item := a.read(field)
			a.pending = append(a.pending, item)
		}
		v.Kind, v.Items = value.Object, a.finish(start)
	case first.definition() == node.defined:
		v.Kind = node.placeholder.Kind
		node.skip()
	case node.form == listForm && node.children[0].form == leafForm:
		v.Kind, v.Items = value.List, a.readLeaves(node, first)
	default:
		v.Kind, v.Items = node.placeholder.Kind, a.readItems(node, first)
	}
	return v
}

// skip passes over the one entry that each leaf has for a null or empty node.
func (node *node) skip() {
	for _, leaf := range node.leaves {
		leaf.need(leaf.more())
		leaf.skip()
	}
}

// readItems reads a list or map that is not empty.
func (a *assembler) readItems(node *node, first *leaf) []value.Value {
	start := len(a.pending)
	for more := true; more; more = first.repetition() == node.repeated {
		item := a.read(node.children[0])
		if node.form == mapForm {
			key := keyText(item)
			item = a.read(node.children[1])
			item.Key = key
		}
		if a.room >= 0 {
			a.pending = append(a.pending, item)
		}
	}
	return a.finish(start)
}

// readLeaves is readItems for the usual list of cells, whose items need not wait for inner containers.
func (a *assembler) readLeaves(list *node, leaf *leaf) []value.Value {
	start := len(a.items)
	for more := true; more; more = leaf.repetition() == list.repeated {
		count := leaf.runLength(list.repeated)
		a.room = max(a.room-count, -1)
		if a.room < 0 {
			for range count {
				leaf.skip()
			}
			continue
		}
		a.items = append(a.items, make([]value.Value, count)...)
		leaf.takeRun(a.items[len(a.items)-count:], 1, count)
	}
	return a.items[start:len(a.items):len(a.items)]
}

// finish returns the pending values from start on, as the items of one container.
func (a *assembler) finish(start int) []value.Value {
	first := len(a.items)
	if a.room >= 0 {
		a.items = append(a.items, a.pending[start:]...)
	}
	a.pending = a.pending[:start]
	return a.items[first:len(a.items):len(a.items)]
}

func keyText(key value.Value) string {
	switch {
	case key.Kind == value.Number && key.Text == "":
		return strconv.FormatFloat(key.Number, 'f', -1, 64)
	case key.IsContainer():
		container := key // only this copy goes to the heap
		return string(container.AppendJSON(nil))
	}
	return key.Text
}
