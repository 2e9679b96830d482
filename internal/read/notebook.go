package read

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

func isNotebook(v *value.Value) bool {
	cells := v.Member("cells")
	return v.Member("nbformat") != nil || cells != nil && cells.IsTable() && cells.Items[0].Member("cell_type") != nil
}

// readNotebook reads each cell's source and each text output of a Jupyter notebook as free text. Adjacent streams are one text.
func (r *reader) readNotebook(v *value.Value) {
	var stream []value.Value
	for item := range v.All {
		if text := item.Member("text"); text != nil && v.Key == "outputs" {
			stream = append(stream, stringsIn(text)...)
			continue
		}
		parts := stringsIn(item)
		r.readJoined(stream)
		stream = nil
		switch {
		case item.Key == "source" || item.Key == "text/plain":
			r.readJoined(parts)
		case slices.Contains([]string{"", "cells", "outputs", "data"}, item.Key) && item.IsContainer():
			r.readNotebook(item)
		case !strings.HasPrefix(item.Key, "image/") && (r.tables.Holds(item) || r.holdsBoard(item.Key+"\n"+joined(parts))):
			r.Leave(record.Note{Kind: record.Part, Name: "the notebook's " + item.Key})
		}
	}
	r.readJoined(stream)
}

// stringsIn returns the parts of a text, which is a string or a list of them.
func stringsIn(v *value.Value) []value.Value {
	if v.Kind == value.String {
		return []value.Value{*v}
	}
	return v.List()
}

func joined(parts []value.Value) string {
	var text strings.Builder
	for _, part := range parts {
		text.WriteString(part.Text)
	}
	return text.String()
}

// readJoined reads some strings as one text. A position in it has the place of its string in the file.
func (r *reader) readJoined(parts []value.Value) {
	starts := make([]int, len(parts)+1)
	for i, part := range parts {
		starts[i+1] = starts[i] + len(part.Text)
	}
	r.readApart(joined(parts), func(at int) record.Place {
		after, _ := slices.BinarySearch(starts[:len(parts)], at+1)
		return r.src.Place(r.base + parts[after-1].At + min(at-starts[after-1], len(parts[after-1].Text)))
	})
}
