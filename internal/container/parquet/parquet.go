// Package parquet reads the rows of a Parquet table as typed values, and copies chosen rows to a new table.
// It decodes the pages itself. In its code, the name parquet is the library parquet-go.
package parquet

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
)

// One Read ends early past either of these, so that memory stays flat whatever a row holds.
const (
	batchValues    = 32 << 10
	batchPageBytes = 16 << 20
)

// reader reads a table's rows, a page of each decoded column at a time.
type reader struct {
	file    *parquet.File
	columns []*node
	flat    []int // the decoded columns that are one leaf, by index
	nested  []int // the other decoded columns
	leaves  []*leaf

	group int   // the next one to open
	left  int64 // rows in the open group
	err   error

	rows      []value.Value
	fields    []value.Value // of all rows; keys and placeholders are set once
	assembler assembler
}

// Open returns a table's rows. needed, which may be nil, reports whether a top-level
// column must be decoded even though it cannot hold a board. Its index counts from 0.
func Open(file io.Reader, needed func(name string, index int) bool) (_ value.Rows, err error) {
	defer decode.Guard("Parquet", &err)
	whole, err := decode.RandomAccess(file, "Parquet")
	if err != nil {
		return nil, err
	}
	opened, err := parquet.OpenFile(whole, whole.Size(), parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		if strings.Contains(err.Error(), "DecryptionConfig") { // the library has no error value for this
			return nil, ErrEncrypted
		}
		return nil, fmt.Errorf("the Parquet file is damaged or cut off: %v", err)
	}
	p := &reader{file: opened, columns: readSchema(opened, needed)}
	for i, column := range p.columns {
		p.leaves = append(p.leaves, column.leaves...)
		switch {
		case len(column.leaves) == 0:
		case column.form == leafForm:
			p.flat = append(p.flat, i)
		default:
			p.nested = append(p.nested, i)
		}
	}
	return p, nil
}

func (p *reader) Read(most int) ([]value.Value, error) {
	if p.err != nil {
		return nil, p.err
	}
	count, err := p.read(most)
	p.err = err
	return p.rows[:count:count], p.err
}

// read fills the first rows, and returns how many are whole.
func (p *reader) read(most int) (_ int, err error) {
	defer decode.Guard("Parquet", &err)
	for _, leaf := range p.leaves {
		leaf.releaseUsed()
	}
	for p.left == 0 {
		if !p.nextGroup() {
			return 0, io.EOF
		}
	}
	width := len(p.columns)
	count := int(min(p.left, int64(min(most, max(batchValues/max(width, 1), 1)))))
	for _, column := range p.flat {
		leaf := p.columns[column].leaves[0]
		leaf.need(leaf.more())
		count = min(count, leaf.count-leaf.at)
	}
	p.makeRows(count)
	if len(p.nested) > 0 {
		count, err = p.readNested(count)
	}
	for _, column := range p.flat {
		p.columns[column].leaves[0].takeRun(p.fields[min(column, len(p.fields)):], width, count)
	}
	p.left -= int64(count)
	return count, err
}

// readNested fills the nested columns of up to count rows, and returns how many are whole.
func (p *reader) readNested(count int) (whole int, err error) {
	defer decode.Guard("Parquet", &err)
	p.assembler.items = p.assembler.items[:0]
	for held := 0; whole < count && len(p.assembler.items) <= batchValues && held <= batchPageBytes; whole++ {
		held = 0
		for _, column := range p.nested {
			p.assembler.readColumn(p.columns[column], &p.rows[whole].Items[column])
			for _, leaf := range p.columns[column].leaves {
				held += leaf.usedBytes
			}
		}
	}
	return whole, nil
}

// makeRows makes sure that there are so many rows to fill.
func (p *reader) makeRows(count int) {
	if count <= len(p.rows) {
		return
	}
	width := len(p.columns)
	p.rows, p.fields = make([]value.Value, count), make([]value.Value, count*width)
	for row := range p.rows {
		fields := slices.Clip(p.fields[row*width:][:width])
		for i, column := range p.columns {
			fields[i] = column.placeholder
		}
		p.rows[row] = value.Value{Kind: value.Object, Items: fields}
	}
}

// nextGroup checks that the open row group is used up, and opens the next, if there is one.
func (p *reader) nextGroup() bool {
	for _, leaf := range p.leaves {
		leaf.need(!leaf.more() && !leaf.broken())
		leaf.close()
	}
	groups := p.file.RowGroups()
	// The columns of an empty group may point at no valid page.
	for p.group < len(groups) && groups[p.group].NumRows() == 0 {
		p.group++
	}
	if p.group == len(groups) {
		return false
	}
	p.left = groups[p.group].NumRows()
	need(p.left >= 0, errUnevenColumns)
	for _, leaf := range p.leaves {
		leaf.open(p.file, p.group)
	}
	p.group++
	return true
}
