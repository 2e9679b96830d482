package layout

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// columnsOf finds which of the rows' cells are the board's, when the rows also
// hold a label or the empty columns of a sheet.
func (r *gridReader) columnsOf(rows []row, shape grid.Shape) ([]int, *Problem) {
	width := rows[0].count
	tooWide := func(w row, index int) *Problem {
		marks, places := r.list.marks[w.base:][:w.count], r.list.places[w.base:]
		if bad := slices.Index(marks, foreign); bad >= 0 {
			return r.list.strayProblem(r.alphabet, foreign, places[bad])
		}
		return r.wrongRow(places[0], index+1, w.count)
	}
	if width < r.size || slices.ContainsFunc(rows, func(w row) bool { return w.count != width }) {
		usual := r.size
		if counts := []int{rows[0].count, rows[1].count, rows[2].count}; slices.Min(counts) > r.size {
			slices.Sort(counts)
			usual = counts[1]
		}
		odd := max(slices.IndexFunc(rows, func(w row) bool { return w.count != usual }), 0)
		return nil, tooWide(rows[odd], odd)
	}

	var filled []int
	start := 0
	for column := range width {
		marks := make([]mark, len(rows))
		for i, w := range rows {
			marks[i] = r.list.marks[w.base+column]
		}
		switch {
		case len(filled) == 0 && start == 0 && width-column > r.size && r.counts(marks) && r.isFollowed(rows, column):
			start = column + 1
		case marksIn(marks)&^(1<<empty|1<<foreign) != 0:
			filled = append(filled, column)
		}
	}
	run := func(from int) (columns []int) {
		for column := range r.size {
			columns = append(columns, from+column)
		}
		return columns
	}
	switch {
	case width-start == r.size:
		return run(start), nil
	case !rows[0].sheet || len(filled) == 0:
	case len(filled) == r.size && gapsOnlyBetweenBoxes(filled, shape.BoxWidth()):
		return filled, nil
	case filled[len(filled)-1]-filled[0] == r.size-1:
		return run(filled[0]), nil
	case filled[0] == start && filled[len(filled)-1]-start < r.size:
		return run(start), nil
	case filled[len(filled)-1]-filled[0] < r.size:
		return nil, &Problem{r.list.places[rows[0].base], "empty columns around the grid hide where it starts; write 0 in its blank cells"}
	}
	return nil, tooWide(rows[0], 0)
}

// isFollowed reports whether a whole board's width comes after a column that
// could be a label. If not, it is the board's own first column.
func (r *gridReader) isFollowed(rows []row, column int) bool {
	return rows[0].count-column == r.size+1 && column == 0 && !r.endsInDelimiter(rows) || slices.ContainsFunc(rows, func(w row) bool {
		return r.list.marks[w.base+column+r.size] != empty
	})
}

// endsInDelimiter reports whether rows that write out their blanks all have an empty last field.
func (r *gridReader) endsInDelimiter(rows []row) bool {
	for _, w := range rows {
		if slices.Index(r.list.marks[w.base:][:w.count], empty) != w.count-1 {
			return false
		}
	}
	return true
}

func gapsOnlyBetweenBoxes(columns []int, boxWidth int) bool {
	step := columns[boxWidth] - columns[boxWidth-1]
	for i := 1; i < len(columns); i++ {
		if apart := columns[i] - columns[i-1]; i%boxWidth == 0 && apart != step || i%boxWidth != 0 && apart != 1 {
			return false
		}
	}
	return true
}

// counts reports whether marks run 0, 1, 2... or 1, 2, 3..., or are all words or letters, as labels do.
func (a *alphabet) counts(marks []mark) bool {
	for start := range 2 {
		run := 0
		for run < len(marks) && marks[run] == a.markOfNumber(start+run) {
			run++
		}
		if run == len(marks) {
			return true
		}
	}
	letters := 0
	for letters < len(marks) && marks[letters] == a.marks['A'+letters] {
		letters++
	}
	return letters == len(marks) || !slices.ContainsFunc(marks, func(m mark) bool { return m != foreign })
}
