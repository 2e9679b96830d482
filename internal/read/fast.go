package read

import (
	"bytes"
	"encoding/binary"
	"unsafe"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/source"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/record"
)

// fastPath takes runs of records that are written like one which the general reader has
// just read. It is never a second opinion: it stops at any record that it cannot prove to pass.
type fastPath struct {
	template *template
	misses   int // records in a row that the general reader has read

	// What has been read since the end of the last record.
	start   int // -1 if that is not known
	records int // and anything else that a template would leave out
	last    table.Row
}

// Skip is skip for the items of a long JSON list. An offset of -1 says that the records to come are of another table.
func (r *reader) Skip(after int) int {
	if after < 0 {
		r.fast.template, r.fast.start, r.fast.misses = nil, -1, 0
		return after
	}
	return r.skip(r.base+after) - r.base
}

// skip is given the offset after a record, and returns the one after the next records that fit a template and pass.
// It makes a template of the record now and then.
func (r *reader) skip(after int) int {
	if r.NoFastPath || r.Puzzle != nil {
		return after
	}
	f := &r.fast
	f.misses++
	// Trying ever more rarely keeps an input that fits no template from paying for them.
	isDue := f.misses&(f.misses-1) == 0 && (f.misses > 1 || f.template == nil)
	if isDue && f.start >= r.src.Keep && f.records == 1 {
		f.learn(r, after)
	}
	for f.template != nil && r.err == nil {
		if r.isFull() {
			r.flush()
		}
		line := r.src.Place(after).Line
		length, count := r.repeat(f.template, after)
		if count == 0 {
			break
		}
		if !r.SkipValid {
			r.list(f.template, count, after, line)
		}
		after, f.misses = after+length, 0
		r.src.Pass(after, line+count*f.template.lines)
	}
	f.start, f.records = after, 0
	return after
}

// repeat proves some records that fit a template from an offset on, and returns their length and number.
func (r *reader) repeat(t *template, start int) (length, count int) {
	const longest = 1 << 30 // the kernels count in 32 bits
	rest, f := r.src.From(start), &r.fitted
	text := unsafe.Slice(unsafe.StringData(rest), len(rest))
	if t.isBareLine && r.SkipValid {
		count, length = kernel.ValidLines(text)
		for at, stride := 0, length/max(count, 1); at < length; at += stride {
			r.noteFullness((*[kernel.Cells]byte)(text[at:]))
		}
		return length, r.countPassed(count, false)
	}
	count = f.Fit(text[:min(len(text), longest)], 0, t.steps, kernel.Batch)
	if t.isGrid {
		count = max(count-1, 0) // what follows a grid may change its meaning, so it must fit too
	}
	for i := range count {
		for which, offsets := range t.boards {
			if offsets != nil {
				gather(f.Board(i, which), text[f.Places[i].Starts[which]:], offsets)
			}
		}
		// A first row that counts may be labels, a full grid has no answer in free text, and a row with few clues gets a digest.
		if board := f.Board(i, 0); t.isGrid && bytes.Contains([]byte("0123456789"), board[:9]) || !t.isRow && len(t.boards) == 2 && !hasBlank(board) ||
			t.isRow && !r.SkipValid && hasTooFewClues(9, kernel.Cells-bytes.Count(board[:], []byte("."))-bytes.Count(board[:], []byte("0"))) {
			count = i
			break
		}
	}
	count = r.prove(count, len(t.boards) == 2)
	if count == 0 {
		return 0, 0
	}
	return int(f.Places[count-1].End), count
}

// cellLike is the bytes that may be cells.
var cellLike = setOf("0123456789._-*?xXO")

func setOf(members string) (set kernel.ByteSet) {
	for _, b := range []byte(members) {
		set.Add(b)
	}
	return set
}

// prove counts the fitted records in a row, up to most, that pass.
func (r *reader) prove(most int, haveAnswers bool) (count int) {
	if haveAnswers {
		return r.countPassed(r.fitted.Solved(most), true)
	}
	count = r.fitted.Valid(most)
	for i := range count {
		r.noteFullness(r.fitted.Board(i, 0))
	}
	return r.countPassed(count, false)
}

// countPassed adds to the records that are not listed, unless all are.
func (r *reader) countPassed(count int, haveAnswers bool) int {
	if p := r.piece; r.SkipValid {
		p.Passed, p.count = p.Passed+count, p.count+count
		if haveAnswers {
			p.PassedAnswers += count
		}
	}
	return count
}

// gather copies the cells that stand at some offsets of a text.
func gather(board *[kernel.Cells]byte, written []byte, offsets *[kernel.Cells]int) {
	for cell, offset := range offsets {
		board[cell] = written[offset]
	}
}

// hasBlank reports whether a valid board has a blank. Both kinds sort below '1'.
func hasBlank(board *[kernel.Cells]byte) bool {
	const ones = 0x0101010101010101
	for at := 0; at < kernel.Cells-1; at += 8 {
		if ^(binary.LittleEndian.Uint64(board[at:])+(0x80-'1')*ones)&(0x80*ones) != 0 {
			return true
		}
	}
	return board[kernel.Cells-1] < '1'
}

// noteFullness notes whether a valid board without an answer has blanks.
func (r *reader) noteFullness(board *[kernel.Cells]byte) {
	if hasBlank(board) {
		r.piece.HasPuzzle = true
	} else {
		r.piece.HasFullGrid = true
	}
}

// list adds the first records that were fitted from an offset on, which is on a line.
func (r *reader) list(t *template, count, offset, line int) {
	p := r.piece
	texts := make([][kernel.Cells]byte, count*len(t.boards)) // in one allocation
	for i, place := range r.fitted.Places[:count] {
		entry := func(which int) record.Entry {
			text, fitted := texts[which*count+i][:], r.fitted.Board(i, which)[:]
			copy(text, fitted)
			if bytes.IndexByte(fitted, '0') >= 0 {
				for cell, code := range text {
					text[cell] = textForm[code]
				}
			}
			return record.Entry{
				Board:    grid.NewBoard(grid.Classic, source.AsString(text)),
				Place:    r.src.Place(offset + int(place.Starts[which])),
				Symbols:  &cells.Standard(9).Names,
				Adjacent: t.boards[which] == nil,
			}
		}
		p.count++
		next := record.Record{Number: p.count, Puzzle: entry(0)}
		if len(t.boards) == 2 {
			next.Answer = new(entry(1))
		}
		r.src.Pass(offset+int(place.End), line+(i+1)*t.lines)
		p.Records = append(p.Records, next)
	}
}

// textForm is the text form of each cell of a valid board.
var textForm = func() (form [256]byte) {
	copy(form['0':], grid.Symbols[:10])
	form['.'] = grid.Blank
	return form
}()
