package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
)

// way is one way to read a run as cells.
type way struct {
	byCharacters bool     // and not by words
	marks        bool     // an empty field, or a mark such as _ or -, is a blank and no punctuation
	most         wordKind // that is cells
}

// splitsFor returns the values of byCharacters that may give a run different cells.
// In a list, a short word such as 12 or 0.8 is one number.
func splitsFor(run []word) []bool {
	const shortestRow = 4
	isNumber := func(w word) bool { return w.cells > 0 && w.cells < shortestRow && w.before.rank() == hasComma }
	if characters(run) > len(run) && !slices.ContainsFunc(run[1:], isNumber) {
		return splits
	}
	return splits[:1]
}

var splits = []bool{false, true}

// read appends the cells of a run.
func (w way) read(d *cells.Draft, run []word) {
	for i := range run {
		switch from := &run[i]; {
		case from.marks && !w.marks && strings.Trim(from.text, cells.Marks+emptyField) == "":
		case len(from.text) == 1:
			d.Add(from.text[0], from.at)
		case !w.byCharacters:
			// Stars around a digit are emphasis, and a question mark after it is punctuation.
			cell := strings.Trim(from.text, "*+?")
			d.Add(cells.OfWord(cmp.Or(cell, from.text)), from.at+strings.Index(from.text, cell))
		case len(from.text) == int(from.cells) && (w.marks || !from.marks):
			d.AddWord(from.text, from.at)
		default:
			for offset, b := range []byte(from.text) {
				if b != filler && (w.marks || usualClasses[b] != mark || cells.IsLetter(b)) {
					d.Add(b, from.at+offset)
				}
			}
		}
	}
}
