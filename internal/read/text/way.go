package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
)

// way is one way to read a run as cells.
type way struct {
	split byte     // one of those below, or else the delimiter of its fields
	marks bool     // a mark such as _ or - is a blank, and no punctuation
	most  wordKind // that is cells
}

const (
	byWords      = 'w'
	byCharacters = 'c'
	byColumns    = ' ' // every other character between bars, where a space is a blank
)

const delimiters = "|;&,\t"

func (w way) isByFields() bool { return w.split != byWords && w.split != byCharacters }

// splitsFor appends the ways to split a run that may differ, those that find the most blanks first.
func splitsFor(splits []byte, l *line, run []word) []byte {
	const fewestDelimiters, shortestRow = 3, 4
	text, _ := l.around(run)
	if len(text) < fewestDelimiters {
		return splits
	}
	for _, delimiter := range []byte(delimiters) {
		if strings.Count(text, string(delimiter)) >= fewestDelimiters {
			splits = append(splits, delimiter)
		}
	}
	if strings.Contains(text, "|") {
		splits = append(splits, byColumns)
	}
	// In a list, a short word such as 12 or 0.8 is one number.
	isNumber := func(w word) bool { return w.cells < shortestRow && w.before.rank() == hasComma }
	if characters(run) > len(run) && !slices.ContainsFunc(run[1:], isNumber) {
		return append(splits, byWords, byCharacters)
	}
	return append(splits, byWords)
}

// around returns a run's text with the empty fields on both sides, and its position.
func (l *line) around(run []word) (text string, at int) {
	var start, end int
	if len(run) > 0 {
		start, end = run[0].at-l.at, run[len(run)-1].at+len(run[len(run)-1].text)-l.at
	} else {
		start = max(strings.IndexAny(l.text, delimiters), 0)
		end = start
	}
	start, end = l.reach(start-1, -1)+1, l.reach(end, 1)
	return l.text[start:end], l.at + start
}

// reach steps over empty fields from an offset on, and returns the first offset past them. A field with a word in it is not empty.
func (l *line) reach(at, step int) int {
	for last := at; uint(at) < uint(len(l.text)); at += step {
		switch b := l.text[at]; {
		case usualClasses[b] >= digit:
			return last
		case usualClasses[b] != space:
			return at
		case isDelimiter[b]:
			last = at
		}
	}
	return at
}

var isDelimiter = byteTable(map[string]bool{delimiters: true})

// read appends the cells of a run. It needs the line only for fields.
func (w way) read(d *cells.Draft, l *line, run []word) {
	if w.isByFields() {
		text, at := l.around(run)
		w.readFields(d, text, at)
		return
	}
	for i := range run {
		switch from := &run[i]; {
		case from.marks && !w.marks && strings.Trim(from.text, cells.Marks) == "":
		case len(from.text) == 1:
			d.Add(from.text[0], from.at)
		case w.split == byWords:
			addCell(d, from.text, from.at)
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

// addCell appends a word or a field as one cell. Stars around a digit are emphasis.
func addCell(d *cells.Draft, text string, at int) {
	start, end := 0, len(text)
	for start < end && isPadding[text[start]] {
		start++
	}
	for start < end && isPadding[text[end-1]] {
		end--
	}
	switch {
	case end == start+1:
		d.Add(text[start], at+start)
	case end > start:
		d.Add(cells.OfWord(text[start:end]), at+start)
	case strings.Contains(text, "*"):
		d.Add('*', at)
	default:
		d.Add(cells.Empty, at)
	}
}

var isPadding = byteTable(map[string]bool{" \t\"'*+;": true})

func (w way) readFields(d *cells.Draft, text string, at int) {
	if trimmed := strings.TrimLeft(text, " \t"); (w.split == '|' || w.split == byColumns) && strings.HasPrefix(trimmed, "|") {
		at += len(text) - len(trimmed) + 1
		text = strings.TrimSuffix(strings.TrimRight(trimmed[1:], " \t"), "|")
	}
	if w.split == byColumns {
		readColumns(d, text, at)
		return
	}
	for start, end := 0, 0; end <= len(text); end++ {
		if end == len(text) || text[end] == w.split {
			addCell(d, text[start:end], at+start)
			start = end + 1
		}
	}
}

// readColumns reads boxes such as " 5   3 | 7     ", in which every other character is a cell.
func readColumns(d *cells.Draft, text string, at int) {
	for box := range strings.SplitSeq(text, "|") {
		for offset, b := range []byte(box) {
			if b != ' ' {
				d.Add(b, at+offset)
			} else if offset%2 == 1 {
				d.Add(cells.Empty, at+offset)
			}
		}
		at += len(box) + 1
	}
}
