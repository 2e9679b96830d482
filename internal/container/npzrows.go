package container

import (
	"fmt"
	"io"
	"path"
	"slices"

	"github.com/sudoku/sudoku/internal/container/archive"
	"github.com/sudoku/sudoku/internal/container/npy"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// mostPaired bounds the arrays that are open at once, each with its own buffers.
const mostPaired = 32

var errTooManyPaired = fmt.Errorf("more than %d arrays hold the same puzzles or their answers, which is the limit; save fewer in one file", mostPaired)

// openPaired yields some arrays as one table, with a column for each.
func (w *walker) openPaired(arrays []npzArray, whole io.ReaderAt, from origin) bool {
	name := arrays[0].Name
	if len(arrays) > mostPaired {
		return w.fail(from.at(name), errTooManyPaired)
	}
	for _, array := range arrays[1:] {
		name += "+" + path.Base(array.Name)
	}
	from = from.at(name).in("npy")
	paired := new(pairedRows)
	for _, array := range arrays {
		if first := arrays[0]; array.records != first.records {
			return w.fail(from, fmt.Errorf("the arrays pair by position, but differ in length: %s has %d and %s has %d",
				record.Quote(arrayName(first.File)), first.records, record.Quote(arrayName(array.File)), array.records))
		}
		stream, err := archive.Unzip(array.File)
		if err != nil {
			return w.fail(from, err)
		}
		defer stream.Close()
		content, err := archive.ContentOf(array.File, stream, whole)
		if err != nil {
			return w.fail(from, err)
		}
		rows, err := npy.Open(content)
		if err != nil {
			return w.fail(from, err)
		}
		paired.columns = append(paired.columns, pairedColumn{key: arrayName(array.File), rows: rows})
	}
	return w.emit(from, Part{Rows: paired})
}

// pairedRows reads arrays of one length side by side.
type pairedRows struct {
	columns []pairedColumn
	rows    []value.Value
}

type pairedColumn struct {
	key    string
	rows   value.Rows
	unread []value.Value // the arrays' blocks differ in length, so one may be ahead
	err    error         // what follows the unread values
}

func (p *pairedRows) Read(most int) ([]value.Value, error) {
	count, ended := most, 0
	for i := range p.columns {
		c := &p.columns[i]
		if len(c.unread) == 0 && c.err == nil {
			c.unread, c.err = c.rows.Read(most)
		}
		count = min(count, len(c.unread))
		switch {
		case len(c.unread) > 0 || c.err == nil:
		case c.err == io.EOF:
			ended++
		default:
			return nil, c.err
		}
	}
	if ended == len(p.columns) {
		return nil, io.EOF
	}
	p.makeRows(count)
	for i := range p.columns {
		c := &p.columns[i]
		for row := range count {
			field := &p.rows[row].Items[i]
			*field = c.unread[row]
			field.Key = c.key
		}
		c.unread = c.unread[count:]
	}
	return p.rows[:count:count], nil
}

// makeRows makes sure that there are so many rows to fill.
func (p *pairedRows) makeRows(count int) {
	width := len(p.columns)
	for fields := range slices.Chunk(make([]value.Value, max(count-len(p.rows), 0)*width), width) {
		p.rows = append(p.rows, value.Value{Kind: value.Object, Items: fields})
	}
}
