package layout

import (
	"slices"
)

// bracket is a list or object that is still open. What it is shows when it
// closes: a row if it held a few cells, a board if it held rows or all the cells.
type bracket struct {
	opener byte
	start  Place
	base   int // where its cells start in the reader's list

	cells, rows, fullRows int
	ragged                *Problem // the first row of the wrong length
	boards                bool     // it holds boards, directly or deeper

	keyed          bool
	key            []byte
	puzzle, answer *Entry
}

func (r *arrayReader) top() *bracket { return &r.open[len(r.open)-1] }

func (r *arrayReader) push(opener byte, start Place) {
	var key []byte
	if len(r.open) < cap(r.open) {
		key = r.open[:len(r.open)+1][len(r.open)].key[:0]
	}
	r.open = append(r.open, bracket{opener: opener, start: start, base: len(r.list.marks), key: key})
	r.lineState |= sawBracket
}

func (r *arrayReader) setKey(key []byte) {
	top := r.top()
	top.keyed, top.key = true, append(top.key[:0], key...)
}

// addToken takes a string or bare word as a cell, a row or a board, by its length.
func (r *arrayReader) addToken(text []byte, at Place, quoted bool) {
	top := r.top()
	if len(text) >= r.cells/2 || top.boards && quoted && !top.keyed || r.isPlanned(top) {
		e := r.fields.readString(text)
		if e.moveTo(at); e.Problem == nil || int(e.fit)*4 >= r.cells || top.boards || top.keyed {
			r.seeKey(e, len(text))
			r.addValue(e, e.Problem == nil || int(e.fit)*4 >= r.cells)
			return
		}
	}
	switch {
	case top.keyed:
		r.seeKey(Entry{Problem: &Problem{}}, len(text))
	case top.boards:
		if r.markOf(text) == empty {
			r.addValue(malformed(at, "%s is not a board", quote(string(text))), false)
		}
	case quoted && len(text) > 2 && r.addRowString(text, at):
	case top.rows == 0:
		if top.cells++; top.cells <= 2*r.cells {
			r.rows.fold.set(text, classesIn(text), r.alphabet)
			cell := trimmed(r.rows.fold.text).of(r.rows.fold.text)
			r.list.addToken(r.markOf(cell), at, text)
		}
	}
}

func (r *arrayReader) addRowString(text []byte, at Place) bool {
	base := len(r.list.marks)
	row, kind := r.rows.split(text, at)
	if kind != cellsLine || row.count < 3 {
		r.list.truncate(base)
		return false
	}
	r.addRow(base, row.count, at)
	return true
}

// addRow gives the innermost bracket the row whose cells start at base.
func (r *arrayReader) addRow(base, count int, start Place) {
	top := r.top()
	if top.keyed || top.boards {
		r.list.truncate(base)
		r.addValue(malformed(start, "a list of %s is not a board", plural(count, "cell")), false)
		return
	}
	if top.rows == 0 && top.cells > 0 {
		// Loose words before the first row, such as a type's name, are not cells.
		strays := len(r.list.strays) - countForeign(r.list.marks[base:])
		r.list.strays = slices.Delete(r.list.strays, strays-countForeign(r.list.marks[top.base:base]), strays)
		r.list.marks = slices.Delete(r.list.marks, top.base, base)
		r.list.places = slices.Delete(r.list.places, top.base, base)
		base, top.cells = top.base, 0
	}
	top.rows, top.cells = top.rows+1, top.cells+count
	if count == r.size {
		top.fullRows++
	} else if top.ragged == nil {
		top.ragged = r.wrongRow(start, top.rows, count)
	}
	if top.cells > 2*r.cells {
		r.list.truncate(base)
	}
}

func (r *arrayReader) isPlanned(b *bracket) bool {
	return b.keyed && r.keys.puzzle != "" && (string(b.key) == r.keys.puzzle || r.keys.answer != "" && string(b.key) == r.keys.answer)
}

func (r *arrayReader) seeKey(e Entry, length int) {
	if r.survey != nil && len(r.open) > 0 && r.top().keyed {
		keyColumn(r.survey, r.top().key).see(e, length, r.cells)
	}
}

// addValue takes a finished value. One that is not like a board counts only
// where a board belongs: under a planned key, or in a list of boards.
func (r *arrayReader) addValue(e Entry, likeBoard bool) {
	if len(r.open) > 0 {
		switch top := r.top(); {
		case r.isPlanned(top) && string(top.key) == r.keys.puzzle:
			if top.puzzle != nil {
				r.finishObject(top)
			}
			top.puzzle = new(e)
			return
		case r.isPlanned(top):
			top.answer = new(e)
			return
		case top.keyed && r.keys.puzzle != "" && (e.Problem != nil || slices.Contains(r.keys.ignored, string(top.key))):
			return
		case top.boards && top.opener == '[':
			likeBoard = true
		}
	}
	if likeBoard {
		r.emit(e, nil)
	}
}

func (r *arrayReader) emit(puzzle Entry, answer *Entry) {
	r.out.add(puzzle, answer)
	if len(r.open) > 0 {
		r.top().boards = true
	}
}

func (r *arrayReader) finishObject(object *bracket) {
	switch {
	case object.puzzle == nil:
		object.puzzle = new(missingKey(object.start, r.keys.puzzle))
	case object.answer == nil && r.keys.answer != "":
		object.answer = new(missingKey(object.start, r.keys.answer))
	}
	r.emit(*object.puzzle, object.answer)
	object.puzzle, object.answer = nil, nil
}

func (r *arrayReader) closeBracket(closer byte) {
	for len(r.open) > 0 && closer != ')' && r.top().opener == '(' {
		r.pop()
	}
	if len(r.open) > 0 && (closer == ')') == (r.top().opener == '(') {
		r.pop()
	}
}

// closeAll ends the input. A list of boards that is still open was cut off.
func (r *arrayReader) closeAll(end Place) {
	cutOff, before := false, len(r.out.Records)
	for len(r.open) > 0 {
		cutOff = cutOff || r.top().boards && r.top().opener == '['
		r.pop()
	}
	if last := len(r.out.Records) - 1; cutOff && (last < before || r.out.Records[last].Puzzle.Problem == nil) {
		r.out.add(malformed(Place{end.Line - 1, end.Column}, "the input ends inside a list of boards"), nil)
	}
}

func (r *arrayReader) pop() {
	b := r.top()
	if b.puzzle != nil || b.answer != nil {
		r.finishObject(b)
	}
	r.open, r.lineState = r.open[:len(r.open)-1], r.lineState|sawBracket
	marks := r.list.marks[b.base:]
	isRow := !b.keyed && b.rows <= 1 && b.cells > 1 && b.cells <= r.cells/2
	if isRow && !b.boards && len(r.open) > 0 {
		r.addRow(b.base, b.cells, b.start)
		return
	}
	if b.boards && len(r.open) > 0 {
		r.top().boards = true
	}
	var e Entry
	likeBoard := !b.keyed && (b.cells > r.cells/2 || b.fullRows > 1) && countForeign(marks)*3 <= len(marks)
	switch {
	case !likeBoard && (b.boards || len(r.open) == 0 || b.opener == '(' || !r.top().boards && !r.isPlanned(r.top())):
		r.list.truncate(b.base)
		return
	case !likeBoard:
		e = malformed(b.start, "these brackets hold no board")
	case b.cells == r.cells && b.ragged == nil:
		e = r.list.entry(r.alphabet, r.shape, marks, r.list.places[b.base:], r.keepPlaces)
		r.stencil.note(r.list.places[b.base:])
	default:
		e = r.wrongShape(b)
	}
	r.list.truncate(b.base)
	r.seeKey(e, r.cells)
	r.addValue(e, likeBoard)
}

func (r *arrayReader) wrongShape(b *bracket) Entry {
	var e Entry
	if b.rows == 0 {
		e = malformed(b.start, "the list has %s, but a %s board has %d", plural(b.cells, "cell"), r.shape.Dimensions(), r.cells)
		e.fit = fitOf(b.cells, b.cells, r.cells)
	} else {
		e = malformed(b.start, "the array has %s, but a %s board has %d", plural(b.rows, "row"), r.shape.Dimensions(), r.size)
		e.fit = fitOf(max(b.fullRows*r.size, b.cells/2), b.cells, r.cells)
	}
	if b.ragged != nil {
		e.Problem = b.ragged
	}
	if len(r.list.places) > b.base {
		e.Place = r.list.places[b.base]
	}
	e.height = int32(r.line - e.Line)
	return e
}
