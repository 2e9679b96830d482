package layout

import "slices"

// This file finds the boards among rows that do not come out even.

// sureRun is how many valid boards in a row show where boards start, when nothing stands between them.
const sureRun = 4

// malformedRows returns an entry for rows that make no board.
func (r *gridReader) malformedRows(rows []row) Entry {
	e := malformed(r.list.places[rows[0].base], "the grid has %s, but a %s board has %d", plural(len(rows), "row"), r.shape.Dimensions(), r.size)
	good := 0
	for _, w := range rows {
		if marks := r.list.marks[w.base:][:w.count]; !w.isSoft() {
			good += int(fitOf(w.count-countForeign(marks), w.count, r.size))
		}
	}
	e.fit, e.height = fitOf(good, min(len(rows), r.size)*r.size, r.cells), int32(rows[len(rows)-1].line-rows[0].line)
	return e
}

// fits reports whether the rows from at make a valid board that starts and ends where the block's gaps allow.
func (r *gridReader) fits(rows []row, at int) bool {
	if at < 0 || at+r.size > len(rows) {
		return false
	}
	window := rows[at : at+r.size]
	shape, ok := r.shapeOf(window, false)
	hasGaps := slices.ContainsFunc(window[1:], func(w row) bool { return w.gap.exists() })
	if !ok || hasGaps && (at > 0 && !window[0].gap.exists() || at+r.size < len(rows) && !rows[at+r.size].gap.exists()) {
		return false
	}
	e := r.boardOf(window, shape)
	return e.Problem == nil && e.Board.Valid() && e.Board.Blanks() < r.cells
}

// salvage keeps the valid boards at both ends of rows that do not come out
// even, and reports what lies between as one malformed record.
func (r *gridReader) salvage(rows []row) {
	isEvidence := func(w row) bool { return w.count == r.size && !w.isSoft() && !r.isLabels(w) && w.used>>foreign == 0 }
	firm := len(slices.DeleteFunc(slices.Clone(rows), isSoft))
	if firm*2 < r.size && (rows[0].prefix != 0 || !slices.ContainsFunc(rows, isEvidence)) {
		r.out.Skipped += firm
		return
	}
	front, back := 0, len(rows)
	for r.fits(rows, front) {
		front += r.size
	}
	for r.fits(rows, back-r.size) {
		back -= r.size
	}
	// A run of valid boards further in shows that there are faults on both sides of it.
	for at := front + 1; at+sureRun*r.size <= back; at++ {
		run := 0
		for run < sureRun && r.fits(rows, at+run*r.size) {
			run++
		}
		if cut := at + r.size; run == sureRun {
			r.dividePiece(rows[:cut])
			r.dividePiece(rows[cut:])
			return
		}
	}
	// Boards that overlap, or leave only a few rows between them, may each hold part of the damage.
	if (back-front)*2 < r.size {
		frontEnd, backStart := front, back
		for front > 0 && front > backStart-r.size/2 {
			front -= r.size
		}
		for back < len(rows) && back < frontEnd+r.size/2 {
			back += r.size
		}
	}
	addBoards := func(rows []row) {
		for window := range slices.Chunk(rows, r.size) {
			r.add(r.boardOf(window, first(r.shapeOf(window, false))))
		}
	}
	addBoards(rows[:front])
	middle := rows[front:back]
	e := r.malformedRows(middle)
	switch padded := slices.ContainsFunc(middle, isSoft); {
	case padded && len(middle) > r.size && firm < r.size:
		e.Problem.Message = "empty rows around the grid hide where it starts; write 0 in its blank cells"
	case len(middle) >= 2*r.size-1:
		e.Problem.Message = plural(len(middle), "row") + " do not divide into " + r.shape.Dimensions() + " boards"
	case len(middle) == r.size:
		e.Problem.Message = "a blank line or rule falls inside a band of the grid"
	}
	r.add(e)
	addBoards(rows[back:])
}

// safeCut returns a row near the end of a full block that starts a board and follows one.
func (r *gridReader) safeCut() int {
	even := (len(r.block)/r.size - 2) * r.size
	for cut := even; cut > even-8*r.size; cut-- {
		before := cut
		for before > 0 && (r.block[before-1].isSoft() || r.block[before-1].count != r.block[cut].count) {
			before--
		}
		if r.fits(r.block, cut) && r.fits(r.block, before-r.size) {
			return cut
		}
	}
	return even
}
