package table

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
)

// Header names the fields of a CSV's or a sheet's rows. Its zero value stands for no header.
type Header struct {
	Names []string
	runs  []run
}

// run is adjacent columns that are the cells of one board, such as c0 to c80.
type run struct {
	start, length int
	name          string
}

// NewHeader returns the header with the given names.
func NewHeader(names []string) (h Header) {
	for _, name := range names {
		h.Names = append(h.Names, strings.Clone(strings.Trim(name, "# \t*`'")))
	}
	isNumbered := func(name string) bool { return strings.ContainsAny(name, "0123456789") }
	for start := 0; start < len(names); start++ {
		length := 0
		for start+length < len(names) && isNumbered(names[start+length]) {
			length++
		}
		boards := 1
		if cells.SizeOf(length) == 0 {
			boards = 2
		}
		for i := 0; i < boards && cells.SizeOf(length/boards) != 0 && length%boards == 0; i++ {
			first := start + i*length/boards
			h.runs = append(h.runs, run{first, length / boards, h.Names[first] + ".." + h.Names[first+length/boards-1]})
		}
		start += length
	}
	return h
}

// HasCells reports whether the header has a column for each cell of a board.
func (h *Header) HasCells() bool { return h.runs != nil }

// Row names some fields, and gathers the cells of a board into one list.
func (h *Header) Row(fields []value.Value) value.Value {
	for i := range min(len(fields), len(h.Names)) {
		fields[i].Key = h.Names[i]
	}
	row := value.Value{Kind: value.Object, Positional: true, Items: fields}
	if len(fields) > 0 {
		row.At = fields[0].At
	}
	for _, r := range slices.Backward(h.runs) {
		if r.start >= len(fields) {
			continue
		}
		// A row with too few fields has lost cells, and what follows them must not move up.
		end := max(min(r.start+r.length, len(fields), r.start+r.length+len(fields)-len(h.Names)), r.start+1)
		board := value.Value{Kind: value.List, Key: r.name, At: fields[r.start].At, Items: fields[r.start:end]}
		row.Items = slices.Concat(row.Items[:r.start], []value.Value{board}, row.Items[min(r.start+r.length, len(row.Items)):])
	}
	return row
}

// IsRepeatedBy reports whether a row is the header again, as in files that were joined.
func (h *Header) IsRepeatedBy(fields []value.Value) bool {
	return slices.EqualFunc(h.Names, fields, func(name string, field value.Value) bool {
		return name == strings.Trim(field.String(), "# \t*`'\uFEFF")
	})
}

// NamesIn returns the text of each field.
func NamesIn(fields []value.Value) (names []string) {
	for i := range fields {
		names = append(names, fields[i].String())
	}
	return names
}

// IsEmpty reports whether a row has nothing in it, or is the rule under a Markdown table's header.
func IsEmpty(fields []value.Value) bool {
	return !slices.ContainsFunc(fields, func(f value.Value) bool {
		return f.Kind == value.Unreadable || f.String() != "" && (len(fields) < 3 || len(f.Text) < 3 || strings.Trim(f.Text, "-:+= ") != "")
	})
}

// HeaderScore says how much a row looks like the header of a table whose first row with a board is given.
// It is 0 for one that cannot be, and above 1 if it has a name that boards often have or the user has asked for.
func HeaderScore(fields, first []value.Value, boardColumn int, q *Query) (score int) {
	if boardColumn >= len(fields) || IsEmpty(fields) {
		return 0
	}
	names, numbers := 0, 0
	for i, name := range NamesIn(fields) {
		name = strings.Trim(name, "# ")
		switch words := len(strings.Fields(name)); {
		case strings.Count(name, "(")+strings.Count(name, "[")+strings.Count(name, "{") != strings.Count(name, ")")+strings.Count(name, "]")+strings.Count(name, "}"):
			return 0 // a line of code
		case name != "" && (strings.EqualFold(name, q.Puzzle.Text) || strings.EqualFold(name, q.Answer.Text)):
			score += 8
		case len(first) == 1 && IsHeading(name), len(first) > 1 && len(fields) > 1 && words <= 3 && roleOf(name) >= labelRole:
			score += 2
		}
		if fields[i].Kind == value.Number && name != "0" && name != "1" || text.IsComment(fields[i].Text) && name != "" {
			numbers++
		} else if name != "" {
			names++
		}
	}
	if names > 1 && numbers == 0 && len(fields) >= len(first)-1 && len(fields) <= len(first)+1 && fields[boardColumn].Kind != value.Null &&
		(fields[0].Kind != value.Number || first[0].Kind != value.Number) {
		score++
	}
	return score
}
