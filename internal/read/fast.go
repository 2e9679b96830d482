package read

import (
	"bytes"
	"slices"
	"strings"
	"unsafe"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// fastPath takes runs of records that are written like one which the general reader has
// just read. It is never a second opinion: it stops at any record that it cannot prove to pass.
type fastPath struct {
	template *template

	// What has been read since the end of the last record.
	start          int // -1 if that is not in this text
	before         state
	skipped, notes int

	// The last record.
	boards  []cells.Found
	chosen  []*value.Value
	columns *table.Columns
	row     *value.Value
	reading record.Reading

	misses int // records in a row that the general reader has read
}

func (f *fastPath) forgetText() { f.start = -1 }

func (f *fastPath) noteRow(row *value.Value) { f.row = row }

func (f *fastPath) note(row *table.Row, reading record.Reading) {
	f.boards = append(append(f.boards[:0], row.Puzzle), row.Answers...)
	f.chosen, f.columns, f.reading = row.Chosen, row.Columns, reading
	if row.Sampled || row.Kept != nil {
		f.boards = f.boards[:0]
	}
}

// learn is told of each frame that the general reader has read, and makes a template now and then.
func (r *reader) learn(end, records, skipped int) {
	f := &r.fast
	f.skipped, f.notes = f.skipped+skipped, f.notes+r.frame.notes
	if records == 0 {
		f.row = nil
		return
	}
	f.misses++
	// Trying ever more rarely keeps an input that fits no template from paying for them.
	isDue := f.misses&(f.misses-1) == 0 && (f.misses > 1 || f.template == nil) || f.misses%256 == 0
	if isDue && records == 1 && f.start >= 0 && f.notes == 0 && f.before.mode == r.mode && r.probe == nil && !r.NoFastPath && r.Puzzle == nil {
		if t := r.newTemplate(end); t != nil {
			f.template = t
		}
	}
	f.start, f.before, f.skipped, f.notes, f.row = end, r.state, 0, 0, nil
}

// repeat reads on from an offset for as long as records fit the template, and returns the offset after them.
func (r *reader) repeat(at int) int {
	t := r.fast.template
	if t == nil || t.mode != r.mode || t.lines > 0 && t.column != r.column || r.fast.start >= 0 && r.fast.start != at {
		return at
	}
	source := unsafe.Slice(unsafe.StringData(r.text), len(r.text))
	start, count := at, 0
	var m, ahead match
	for t.match(source, at, &m) && !r.out.Full() {
		if t.isBareLine && r.SkipValid {
			lines, length := kernel.ValidLines(source[at:])
			at, count = at+length, count+lines
			continue
		}
		// What follows a grid may change its meaning, so the last is left to the general reader.
		if t.isGrid && !t.fits(source, m.end, &ahead) {
			break
		}
		if !r.SkipValid {
			r.list(t, &m, start, at, count)
		}
		at, count = m.end, count+1
	}
	if count == 0 {
		return at
	}
	if r.SkipValid {
		r.out.Passed += count
		r.out.PassedAnswers += count * (len(t.boards) - 1)
		r.addFrame(record.Frame{Kind: record.Passed, Length: at - start})
	}
	r.out.SkippedLines += count * t.skipped
	r.out.Read(t.reading)
	r.offset, r.lines, r.records = r.offset+int64(at-start), r.lines+count*t.lines, r.records+count
	if t.lines == 0 {
		r.column += at - start
	} else {
		r.column = at - start - 1 - strings.LastIndexByte(r.text[start:at], '\n')
		t.column = r.column
	}
	f := &r.fast
	f.start, f.before, f.skipped, f.notes, f.misses = at, r.state, 0, 0, 0
	return at
}

// list adds the record of a match at an offset, which is some records after the start of the run.
func (r *reader) list(t *template, m *match, start, at, before int) {
	next := record.Record{Number: r.records + before + 1}
	for i, b := range t.boards {
		text := slices.Clone(m.cells[i][:])
		if bytes.IndexByte(text, '0') >= 0 {
			for cell, code := range text {
				text[cell] = plainCell[code]
			}
		}
		e := record.Entry{Board: grid.NewBoard(grid.Classic, unsafe.String(&text[0], len(text))), Symbols: &cells.Standard(9).Names, Adjacent: b.offsets == nil && !t.isSparse}
		e.Line, e.Column = r.lines+before*t.lines+b.line+1, m.starts[i]-start+1
		if lineEnd := strings.LastIndexByte(r.text[max(start, at-t.column-1):m.starts[i]], '\n'); t.lines > 0 && lineEnd >= 0 {
			e.Column = m.starts[i] - max(start, at-t.column-1) - lineEnd
		} else {
			e.Column += r.column
		}
		if i == 0 {
			next.Puzzle = e
		} else {
			next.Answer = new(e)
		}
	}
	r.out.Records = append(r.out.Records, next)
	r.addFrame(record.Frame{Kind: record.Listed, Length: m.end - at, Records: 1})
}

// plainCell is the text form of a digit, a dot or a zero.
var plainCell = [256]byte{'.': '.', '0': '.', '1': '1', '2': '2', '3': '3', '4': '4', '5': '5', '6': '6', '7': '7', '8': '8', '9': '9'}
