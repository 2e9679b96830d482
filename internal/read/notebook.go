package read

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

func isNotebook(v *value.Value) bool { return v.Member("nbformat") != nil }

// readNotebook reads each cell's source and each text output of a Jupyter notebook as free text. Adjacent streams are one text.
func (r *reader) readNotebook(v *value.Value) {
	var stream joined
	for item := range v.All {
		if text := item.Member("text"); text != nil && v.Key == "outputs" {
			stream.add(text)
			continue
		}
		r.readJoined(&stream)
		if slices.Contains([]string{"", "cells", "outputs", "data"}, item.Key) && item.IsContainer() {
			r.readNotebook(item)
			continue
		}
		var own joined
		switch own.add(item); {
		case item.Key == "source" || item.Key == "text/plain":
			r.readJoined(&own)
		case !strings.HasPrefix(item.Key, "image/") && (r.tables.Holds(item) || r.holdsBoard(item.Key+"\n"+string(own.text))):
			r.Leave(record.Part, "the notebook's "+item.Key)
		}
	}
	r.readJoined(&stream)
}

// readJoined reads some strings as one text, and empties it. A position in it has the place of its string in the file.
func (r *reader) readJoined(j *joined) {
	r.readApart(string(j.text), 0, func(at int) record.Place {
		part, offset := j.find(at)
		return r.src.Place(r.base + part + offset)
	})
	*j = joined{}
}

// joined is a text that is made of the strings of a notebook or the fields of a sheet.
type joined struct {
	text            []byte
	starts, origins []int // of each part, in the text and in the input
}

// add appends a string, or each of a list's.
func (j *joined) add(v *value.Value) {
	j.starts, j.origins = append(j.starts, len(j.text)), append(j.origins, v.At)
	j.text = append(j.text, v.Text...)
	for item := range v.All {
		j.add(item)
	}
}

// find returns the origin of the part at a position, and how far into it that is.
func (j *joined) find(at int) (origin, offset int) {
	after, _ := slices.BinarySearch(j.starts, at+1)
	return j.origins[after-1], at - j.starts[after-1]
}
