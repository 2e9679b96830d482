package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// Header names the fields of a CSV's or a sheet's rows. Its zero value stands for no header.
type Header struct {
	Names []string
	runs  []run
}

// run is adjacent columns that are the cells of one board, such as c0 to c80.
type run struct {
	start, end int
	name       string
}

// NewHeader returns the header with the given names.
func NewHeader(names []string) (h Header) {
	for _, name := range names {
		h.Names = append(h.Names, plainName(name))
	}
	for start, end := 0, 0; start < len(names); start = end {
		for end = start + 1; end < len(names) && areNumberedAlike(names[start], names[end]); {
			end++
		}
		// Those of a puzzle and its answer may be numbered alike.
		if half := (end - start) / 2; cells.SizeOf(half) != 0 && start+2*half == end {
			end -= half
		}
		if cells.SizeOf(end-start) != 0 {
			h.runs = append(h.runs, run{start, end, h.Names[start] + ".." + h.Names[end-1]})
		}
	}
	return h
}

// areNumberedAlike reports whether two names have digits, and as many other characters, as c0 and c80 or A1 and I9 do.
func areNumberedAlike(a, b string) bool {
	others := func(name string) int { return len(strings.Join(strings.FieldsFunc(name, unicode.IsDigit), "")) }
	return others(a) == others(b) && others(a) < min(len(a), len(b))
}

// HasCells reports whether the header has a column for each cell of a board.
func (h *Header) HasCells() bool { return h.runs != nil }

// Row names some fields, and gathers the cells of a board into one list.
func (h *Header) Row(fields []value.Value) value.Value {
	for i := range min(len(fields), len(h.Names)) {
		fields[i].Key = h.Names[i]
	}
	row := value.Value{Kind: value.Object, Positional: true, At: fields[0].At, Items: fields}
	for _, r := range slices.Backward(h.runs) {
		if r.start < len(fields) {
			// A row with too few fields has lost cells, and what follows them must not move up.
			lost := max(len(h.Names)-len(fields), 0)
			board := value.Value{Kind: value.List, Key: r.name, At: fields[r.start].At, Items: fields[r.start:max(r.end-lost, r.start+1)]}
			row.Items = slices.Concat(row.Items[:r.start], []value.Value{board}, row.Items[min(r.end, len(row.Items)):])
		}
	}
	return row
}

// IsRepeatedBy reports whether a row is the header again, as in files that were joined.
func (h *Header) IsRepeatedBy(fields []value.Value) bool {
	return slices.EqualFunc(h.Names, fields, func(name string, field value.Value) bool {
		return name == plainName(field.Text)
	})
}

func plainName(name string) string { return strings.Trim(name, "# \t*`'\uFEFF") }

// IsEmpty reports whether a row has nothing in it, or is the rule under a Markdown table's header.
func IsEmpty(fields []value.Value) bool {
	return !slices.ContainsFunc(fields, func(f value.Value) bool {
		return f.Text != "" && (len(fields) < 3 || strings.Trim(f.Text, "-: ") != "")
	})
}

// IsName reports whether a field is empty or a name of a few words, and no number, tag or piece of code.
func IsName(f value.Value) bool {
	const mostWords = 4
	isNumber := f.Kind == value.Number && f.Text != "0" && f.Text != "1" // pandas names its first columns so
	isCode := strings.ContainsAny(f.Text, "([{") != strings.ContainsAny(f.Text, ")]}") || strings.ContainsAny(f.Text, "\"`<")
	return !isNumber && !isCode && strings.Count(f.Text, " ") < mostWords
}
