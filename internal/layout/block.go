package layout

import (
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
)

// This file divides a block of rows into boards. A row too many or too few
// must never shift the boards after it, so nothing is cut until it adds up.

func (r *gridReader) divide(rows []row) {
	if len(rows) == 0 {
		return
	}
	if r.isOneBoard(rows) || r.isOneSparseSheet(rows) {
		if shape, ok := r.shapeOf(rows, true); ok {
			r.add(r.boardOf(rows, shape))
			return
		}
	}
	rows = softToGaps(rows, isBorderIn(rows))
	if r.addArranged(rows) {
		return
	}
	// Rows that run on for longer than a band owe nothing to those beyond a gap.
	band := max(r.shape.BoxHeight(), r.shape.BoxWidth())
	start, previousRun := 0, 0
	for at := 0; at < len(rows); {
		run := 1
		for at+run < len(rows) && (!rows[at+run].gap.exists() || rows[at+run].gap.underHeader) {
			run++
		}
		if at > 0 && max(run, previousRun) > band {
			r.dividePiece(rows[start:at])
			start = at
		}
		at, previousRun = at+run, run
	}
	r.dividePiece(rows[start:])
}

// isOneSparseSheet is isOneBoard for a board whose blanks are empty fields, so that whole rows may be empty.
func (r *gridReader) isOneSparseSheet(rows []row) bool {
	var used markSet
	for i := range rows {
		if used |= rows[i].used; rows[i].count != r.size || !rows[i].sheet || i > 0 && rows[i].gap.exists() {
			return false
		}
	}
	return len(rows) == r.size && used&^digitMarks == 1<<empty && used != 1<<empty
}

func (r *gridReader) dividePiece(rows []row) {
	if len(rows) > 0 && !r.addArranged(rows) {
		r.salvage(rows)
	}
}

func isSoft(w row) bool { return w.isSoft() }

// isBorderIn returns a test for the soft rows whose blanks the block's other rows do not use.
func isBorderIn(rows []row) func(row) bool {
	var used markSet
	for _, w := range rows {
		if !w.isSoft() {
			used |= w.used
		}
	}
	if used&blankMarks&^(1<<empty) == 0 {
		used |= 1 << empty
	} else if !slices.ContainsFunc(rows, func(w row) bool { return !w.isSoft() && w.used&blankMarks == 1<<empty }) || used&(1<<dot|1<<zero) != 0 {
		used &^= 1 << empty
	}
	return func(w row) bool { return w.isSoft() && w.used&^used != 0 }
}

// softToGaps returns the rows without those that are borders. Padding in a
// sheet is dropped without a trace, since it may come anywhere.
func softToGaps(rows []row, isBorder func(row) bool) []row {
	if !slices.ContainsFunc(rows, isBorder) {
		return rows
	}
	var kept []row
	var pending gap
	for _, w := range rows {
		if isBorder(w) {
			pending.rules += uint8(btoi(pending.rules < 9 && (w.gap.exists() || w.sheet || w.used != 1<<empty)))
			continue
		}
		if !w.gap.exists() {
			w.gap = pending
		}
		kept, pending = append(kept, w), gap{}
	}
	return kept
}

// addArranged tries the ways in which rows could be whole boards, and takes the one with the most valid.
func (r *gridReader) addArranged(rows []row) bool {
	if len(rows) == 0 {
		return true
	}
	width := rows[len(rows)/2].count
	isExtra := func(rest []row) bool {
		w := rest[0]
		return w.count != width || r.isLabels(w) || len(rest) > 1 && rest[1].gap.underHeader
	}
	noExtras := func([]row) bool { return false }
	isPadding := func(rest []row) bool { return rest[0].isSoft() || isExtra(rest) }
	last := len(rows)
	for last > r.size && rows[last-1].isSoft() {
		last--
	}

	var best []Entry
	var bestShare float64
	var bestSkipped int
	for _, way := range []struct {
		rows     []row
		skip     func(rest []row) bool // what may stand between boards
		firmEnds bool                  // an empty row at the edge could be padding too
	}{
		{rows, noExtras, false},
		{rows, isExtra, false},
		{rows[:last], noExtras, false},
		{rows, isPadding, true},
		{softToGaps(rows, isSoft), isExtra, false},
	} {
		boards, skipped := r.arrange(way.rows, way.skip, way.firmEnds)
		valid := 0
		for _, e := range boards {
			valid += btoi(e.Problem == nil && e.Board.Valid())
		}
		if share := float64(valid) / float64(len(boards)); len(boards) > 0 && (best == nil || share > bestShare) {
			best, bestShare, bestSkipped = boards, share, skipped
		}
		if bestShare == 1 {
			break
		}
	}
	for _, e := range best {
		r.add(e)
	}
	r.out.Skipped += bestSkipped
	return best != nil
}

// arrange cuts rows into boards, or returns none if they do not come out even.
func (r *gridReader) arrange(rows []row, skip func(rest []row) bool, firmEnds bool) (boards []Entry, skipped int) {
	alone := len(rows) < 2*r.size
	for labels := 0; len(rows) > 0; {
		// One board's labels may follow another's, but any more such rows are cells.
		if isLabels := r.isLabels(rows[0]); skip(rows) && len(rows) != r.size && (!isLabels || labels < 2) {
			rows, labels, skipped = rows[1:], labels+btoi(isLabels), skipped+btoi(!rows[0].isSoft() && !isLabels)
			continue
		}
		labels = 0
		if len(rows) < r.size {
			return nil, 0
		}
		window := rows[:r.size]
		shape, ok := r.shapeOf(window, alone)
		allSoft := !slices.ContainsFunc(window, func(w row) bool { return !w.isSoft() })
		if !ok || firmEnds && (window[0].isSoft() || window[r.size-1].isSoft()) || allSoft && (!alone || r.found || len(rows) > r.size) {
			return nil, 0
		}
		boards, rows = append(boards, r.boardOf(window, shape)), rows[r.size:]
	}
	return boards, skipped
}

func (r *gridReader) isLabels(w row) bool {
	marks := r.list.marks[w.base : w.base+w.count]
	for len(marks) > r.size && marks[len(marks)-1] == empty {
		marks = marks[:len(marks)-1]
	}
	if len(marks) < r.size {
		return false
	}
	corner := marks[:len(marks)-r.size]
	return r.counts(marks[len(corner):]) && marksIn(corner)&digitMarks == 0
}

// shapeOf reports whether a board's gaps fall between bands or after every
// row, and returns the boxes that they and its bars draw. A board that has
// neighbours in its block needs a gap at every band or at none.
func (r *gridReader) shapeOf(rows []row, alone bool) (grid.Shape, bool) {
	shapes := [2]grid.Shape{r.shape, r.shape.Transposed()}
	if r.fixedShape {
		shapes[1] = r.shape
	} else if group := rows[len(rows)-1].group; group == r.shape.BoxHeight() {
		shapes[0], shapes[1] = shapes[1], shapes[0]
	}
	for _, shape := range shapes {
		gaps, atBands, headers := 0, 0, 0
		for i := 1; i < len(rows); i++ {
			if g := rows[i].gap; g.exists() {
				gaps++
				atBands += btoi(i%shape.BoxHeight() == 0)
				headers += btoi(i == 1 && g.underHeader)
			}
		}
		if gaps == len(rows)-1 || gaps == atBands+headers && (alone || atBands == 0 || atBands == shape.BoxWidth()-1) {
			return shape, true
		}
	}
	return r.shape, false
}

// boardOf reads as many rows as a board has.
func (r *gridReader) boardOf(rows []row, shape grid.Shape) Entry {
	if first, last := rows[0], rows[len(rows)-1]; last.base+last.count-first.base == r.cells && !slices.ContainsFunc(rows, func(w row) bool { return w.count != r.size }) {
		return r.list.entry(r.alphabet, shape, r.list.marks[first.base:][:r.cells], r.list.places[first.base:][:r.cells], r.keepPlaces)
	}
	columns, problem := r.columnsOf(rows, shape)
	if problem != nil {
		e := r.malformedRows(rows)
		e.Problem = problem
		return e
	}
	r.marks, r.places = r.marks[:0], r.places[:0]
	for _, w := range rows {
		for _, column := range columns {
			r.marks, r.places = append(r.marks, r.list.marks[w.base+column]), append(r.places, r.list.places[w.base+column])
		}
	}
	return r.list.entry(r.alphabet, shape, r.marks, r.places, r.keepPlaces)
}
