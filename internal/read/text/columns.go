package text

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
)

// cellsOfBoard returns the cells of a board's rows, without a column of labels or a sheet's empty columns.
// They last until it is called again.
func (b *block) cellsOfBoard(rows []blockRow, shape grid.Shape) (list []cells.Cell, problem *cells.Fault) {
	widths := make([]int, 0, grid.MaxSize)
	for _, r := range rows {
		widths = append(widths, len(r.cells))
	}
	slices.Sort(widths)
	width := max(widths[b.size/2], b.size)
	// The bars around every row of a narrower table are not two empty columns.
	if !slices.ContainsFunc(rows, func(r blockRow) bool { return !r.countsFrame() }) {
		f := cells.Found{Alphabet: cells.Standard(b.size)}
		b.failRow(&f, rows[0].cells[1].At, 0, len(rows[0].cells)-2)
		return nil, f.Fault
	}
	for i, r := range rows {
		// A row that has lost two fields between bars must not pass for one without a frame.
		if len(r.cells) != width || r.fields && rows[0].fields && len(r.row.cells) != len(rows[0].row.cells) {
			return nil, b.wrongWidth(rows, i)
		}
	}
	columns, problem := b.columnsOfBoard(rows, shape)
	list = b.scratch[:0]
	for _, r := range rows {
		for _, column := range columns {
			list = append(list, r.cells[column])
		}
	}
	b.scratch = list
	return list, problem
}

// countsFrame reports whether the nothing before a row's first bar is taken for a cell.
func (r *blockRow) countsFrame() bool { return r.framed && r.fields && &r.cells[0] == &r.row.cells[0] }

func (b *block) wrongWidth(rows []blockRow, index int) *cells.Fault {
	f := cells.Found{Alphabet: cells.Standard(b.size)}
	list := rows[index].cells
	if stray := slices.IndexFunc(list, func(c cells.Cell) bool { return c.Code == cells.Foreign }); stray >= 0 {
		return b.Options.Read(list[stray:stray+1], b.Options.Boxes(b.size), cells.Alone).Fault
	}
	b.failRow(&f, list[0].At, index, len(list))
	return f.Fault
}

func columnOf(rows []blockRow, column int) (list []cells.Cell) {
	for _, r := range rows {
		list = append(list, r.cells[column])
	}
	return list
}

// columnsOfBoard returns which columns of equally wide rows are the board's.
func (b *block) columnsOfBoard(rows []blockRow, shape grid.Shape) (columns []int, problem *cells.Fault) {
	n, width := b.size, len(rows[0].cells)
	start := 0
	var filled []int
	for column := 0; column < width && width > n; column++ {
		list := columnOf(rows, column)
		switch {
		case len(filled) == 0 && start == 0 && width-column > n && b.isLabelColumn(rows, column):
			start = column + 1
		case slices.ContainsFunc(list, func(c cells.Cell) bool { return !isFiller(c) }):
			filled = append(filled, column)
		}
	}
	switch {
	case width-start == n:
	case !rows[0].fields || len(filled) == 0:
		return nil, b.wrongWidth(rows, 0)
	case len(filled) == n && hasGapsOnlyBetweenBoxes(filled, shape.BoxWidth()):
		return filled, nil
	case filled[len(filled)-1]-filled[0] == n-1:
		start = filled[0]
	case filled[len(filled)-1]-filled[0] >= n:
		return nil, b.wrongWidth(rows, 0)
	case filled[0] != start:
		return nil, &cells.Fault{At: rows[0].cells[0].At, Message: "empty columns around the grid hide where it starts; write 0 in its blank cells"}
	}
	columns = make([]int, 0, n)
	for column := range n {
		columns = append(columns, start+column)
	}
	return columns, nil
}

// isLabelColumn reports whether a column counts the rows or names them.
func (b *block) isLabelColumn(rows []blockRow, column int) bool {
	list := columnOf(rows, column)
	if !slices.ContainsFunc(list, func(c cells.Cell) bool { return c.Code != cells.Foreign }) {
		return true
	}
	// Without a board's width after it, a column that counts is the board's own first one.
	isWritten := func(c cells.Cell) bool { return c.Code != cells.Empty }
	usesEmpty := slices.ContainsFunc(rows, func(r blockRow) bool {
		return slices.ContainsFunc(r.cells[column:][:b.size], func(c cells.Cell) bool { return !isWritten(c) })
	})
	return b.isLabels(list) && (slices.ContainsFunc(columnOf(rows, column+b.size), isWritten) || usesEmpty && len(rows[0].cells) == b.size+1)
}

func hasGapsOnlyBetweenBoxes(columns []int, boxWidth int) bool {
	step := columns[boxWidth] - columns[boxWidth-1]
	for i := 1; i < len(columns); i++ {
		if apart := columns[i] - columns[i-1]; i%boxWidth == 0 && apart != step || i%boxWidth != 0 && apart != 1 {
			return false
		}
	}
	return true
}
