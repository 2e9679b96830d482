// Package parquet reads the rows of a Parquet table as typed values, and copies chosen rows to a new table.
// It decodes the pages itself. In its code, the name parquet is the library parquet-go.
package parquet

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
)

// One Read ends early past either of these, so that memory stays flat whatever a row holds.
const (
	batchValues    = 32 << 10
	batchPageBytes = 16 << 20
)

// ErrEncrypted refuses a table with an encrypted footer or columns.
var ErrEncrypted = decode.Unsupported("Parquet encryption", "save the table without it")

var errUnevenColumns = errors.New("a column does not have the rows that its row group should have")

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
	p.err = pageFailure(err)
	return p.rows[:count:count], p.err
}

// pageFailure words an error from reading a column.
func pageFailure(err error) error {
	if errors.Is(err, encoding.ErrNotSupported) {
		return decode.Unsupported("the encoding of a Parquet column", "save the table with the default encodings")
	}
	return decode.Damage("Parquet", err)
}

// read fills the first rows, and returns how many are whole.
func (p *reader) read(most int) (_ int, err error) {
	defer decode.Guard("Parquet", &err)
	for _, leaf := range p.leaves {
		leaf.releaseUsed()
	}
	for p.left == 0 {
		if err := p.nextGroup(); err != nil {
			return 0, err
		}
	}
	width := len(p.columns)
	count := int(min(p.left, int64(min(most, max(batchValues/max(width, 1), 1)))))
	for _, column := range p.flat {
		leaf := p.columns[column].leaves[0]
		if !leaf.more() {
			return 0, leaf.failure()
		}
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
func (p *reader) readNested(count int) (int, error) {
	p.assembler.reset()
	for row := range count {
		held := 0
		for _, column := range p.nested {
			if err := p.assembler.readColumn(p.columns[column], &p.rows[row].Items[column]); err != nil {
				return row, err
			}
			for _, leaf := range p.columns[column].leaves {
				held += leaf.usedBytes
			}
		}
		if len(p.assembler.items) > batchValues || held > batchPageBytes {
			return row + 1, nil
		}
	}
	return count, nil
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

// nextGroup checks that the open row group is used up, and opens the next.
func (p *reader) nextGroup() error {
	for _, leaf := range p.leaves {
		if leaf.more() || leaf.broken() {
			return leaf.failure()
		}
		leaf.close()
	}
	groups := p.file.RowGroups()
	// The columns of an empty group may point at no valid page.
	for p.group < len(groups) && groups[p.group].NumRows() == 0 {
		p.group++
	}
	if p.group == len(groups) {
		return io.EOF
	}
	p.left = groups[p.group].NumRows()
	if p.left < 0 {
		return errUnevenColumns
	}
	for _, leaf := range p.leaves {
		if err := leaf.open(p.file, p.group); err != nil {
			return err
		}
	}
	p.group++
	return nil
}
