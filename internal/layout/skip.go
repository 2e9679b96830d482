package layout

import (
	"github.com/sudoku/sudoku/internal/kernel"
)

// This file is the fast path. It only ever skips lines that it proves to pass,
// and stops at any other for the general reader to deal with.

// skipValidLines returns the length of the passing lines at the start of text.
func (r *LineReader) skipValidLines(text []byte, out *Batch) (used int) {
	plan, passed := r.plan, 0
	mayBeBare := plan.puzzle == 0 && plan.answer < 0
	for {
		if mayBeBare && used+kernel.Cells < len(text) && isLineEnd(text[used+kernel.Cells]) {
			lines, length := kernel.ValidLines(text[used:])
			passed, used = passed+lines, used+length
		}
		// Most lines start with a cell, which saves the call.
		if used == len(text) || plan.plain[text[used]] == 0 && startsComment(text[used:]) {
			break
		}
		var end int
		if plan.kind == CSV {
			end = r.validRow(text[used:])
		} else {
			end = r.validWords(text[used:])
		}
		if end < 0 || end > MaxRecord {
			break
		}
		if end += used; end < len(text) && text[end] == '\n' {
			used = end + 1
		} else if _, next := lineEnd(text, end, false); next >= 0 {
			used = next
		} else {
			break
		}
		passed++
	}
	out.lines += passed
	out.Passed += passed
	if plan.answer >= 0 {
		out.PassedAnswers += passed
	}
	return used
}

func boardAt(text []byte, at int) *[kernel.Cells]byte {
	if at+kernel.Cells >= len(text) { // the byte after a board is always looked at
		return nil
	}
	return (*[kernel.Cells]byte)(text[at:])
}

// validRow returns the length of a table's first row if it passes, or else -1.
func (r *LineReader) validRow(text []byte) int {
	plan := r.plan
	var puzzle, answer *[kernel.Cells]byte
	last := max(plan.puzzle, plan.answer)
	for column, at := 0, 0; at < len(text); column, at = column+1, at+1 {
		quoted := text[at] == '"'
		if quoted {
			at++
		}
		switch {
		case column == plan.puzzle:
			puzzle, at = boardAt(text, at), at+kernel.Cells
		case column == plan.answer:
			answer, at = boardAt(text, at), at+kernel.Cells
		case quoted || column > last:
			at = nextStop(text, at, '"', '"')
			if !quoted && at < len(text) && text[at] == '"' && text[at-1] == plan.delimiter {
				at-- // the quote opens the next field
			}
		default:
			at = nextStop(text, at, plan.delimiter, '"')
		}
		if quoted {
			if at >= len(text) || text[at] != '"' {
				return -1
			}
			at++
		}
		if at >= len(text) || text[at] != plan.delimiter {
			if at < len(text) && isLineEnd(text[at]) && column >= last && passes(puzzle, answer, plan) {
				return at
			}
			return -1
		}
	}
	return -1
}

func passes(puzzle, answer *[kernel.Cells]byte, plan *linePlan) bool {
	if plan.answer < 0 {
		return puzzle != nil && kernel.Valid(puzzle)
	}
	return puzzle != nil && answer != nil && kernel.Solves(puzzle, answer)
}

// validWords returns the length of the first line if it passes, or else -1.
func (r *LineReader) validWords(text []byte) int {
	first := r.findBoard(text, 0, r.offset)
	if first < 0 {
		return -1
	}
	r.offset = first
	boards := [2]*[kernel.Cells]byte{boardAt(text, first)}
	after := first + kernel.Cells
	if r.plan.answer >= 0 {
		second := r.findBoard(text, after, after+1)
		if second < 0 {
			return -1
		}
		boards[1], after = boardAt(text, second), second+kernel.Cells
		if !kernel.Solves(boards[r.plan.puzzle], boards[r.plan.answer]) {
			return -1
		}
	}
	end := nextStop(text, after, '\n', '\n')
	if !r.holdsNoBoard(text[after:end]) {
		return -1
	}
	return end
}

// findBoard returns where the line's first board-like word at or after from
// starts, if it is a valid board, or else -1. It tries the likely place first.
func (r *LineReader) findBoard(text []byte, from, likely int) int {
	isBoard := func(at int) bool {
		board := boardAt(text, at)
		return board != nil && classOf[text[at+kernel.Cells]]&wordClass == 0 &&
			(at == 0 || classOf[text[at-1]]&wordClass == 0) && kernel.Valid(board) &&
			(at == from || nextStop(text[:at+7], from, '\n', '\n') >= at) && r.holdsNoBoard(text[from:at])
	}
	if isBoard(likely) {
		return likely
	}
	line := text[:nextStop(text, from, '\n', '\n')]
	for word := nextWord(line, from); word.len() > 0; word = nextWord(line, word.end) {
		if word.len() == kernel.Cells && isBoard(word.start) {
			return word.start
		}
	}
	return -1
}

// holdsNoBoard proves that no word in text can count as a board beside a whole one.
func (r *LineReader) holdsNoBoard(text []byte) bool {
	shortest := kernel.Cells / 2
	if r.plan.answer < 0 && r.plan.offset == r.offset {
		shortest = kernel.Cells - kernel.Cells/10 // see dropIdentifiers
	}
	// Any stretch of that length has a break in it, looked for from the far end.
	for at := shortest - 1; at < len(text); at += shortest {
		for limit := at - shortest; classOf[text[at]]&wordClass != 0; {
			if at--; at == limit {
				return false
			}
		}
	}
	return true
}
