package parquet

import (
	"io"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
)

var codecs = []format.CompressionCodec{format.Uncompressed, format.Snappy, format.Gzip, format.Brotli, format.Zstd, format.Lz4Raw}

// leaf walks the entries of one leaf column in one row group. An entry is a
// value, or a null or empty list on the path to it; its definition level tells which.
type leaf struct {
	column  *parquet.Column
	typ     leafType
	defined byte // the definition level of an entry that has a value

	pages *pageReader
	page  *dataPage
	err   error // why there are no more pages; io.EOF at the end of the row group

	entries     // of the current page
	at      int // the next entry
	next    int // the next value

	// Finished pages, which values may point into until the next Read.
	used      []*dataPage
	usedBytes int
}

func newLeaf(column *parquet.Column, typ leafType) *leaf {
	return &leaf{column: column, typ: typ, defined: byte(column.MaxDefinitionLevel()), err: io.EOF}
}

// open starts on a row group. If that cannot be read, the leaf is broken.
func (l *leaf) open(file *parquet.File, group int) {
	chunk := &file.Metadata().RowGroups[group].Columns[l.column.Index()]
	switch codec := chunk.MetaData.Codec; {
	case !slices.Contains(codecs, codec):
		l.err = decode.Unsupported("the Parquet codec "+codec.String(), "save the table with snappy, gzip or zstd")
	case chunk.FilePath != "":
		l.err = decode.Unsupported("a Parquet file whose columns are in other files", "check those files instead")
	default:
		l.pages, l.err = newPageReader(file, l.column, &chunk.MetaData), nil
	}
}

// close gives the pages' buffers back. No value may still point into them.
func (l *leaf) close() {
	l.releaseUsed()
	l.page.release()
	if l.pages != nil && l.err == nil {
		(<-l.pages.ahead).release()
	}
	l.pages, l.page, l.at, l.count = nil, nil, 0, 0
}

func (l *leaf) releaseUsed() {
	for _, page := range l.used {
		page.release()
	}
	clear(l.used)
	l.used, l.usedBytes = l.used[:0], 0
}

// more reports whether the row group has another entry.
func (l *leaf) more() bool { return l.at < l.count || l.nextPage() }

func (l *leaf) nextPage() bool {
	for l.at == l.count && l.err == nil {
		if l.page != nil {
			l.used, l.usedBytes = append(l.used, l.page), l.usedBytes+l.page.size()
		}
		if l.page, l.err = l.pages.next(); l.err != nil {
			break
		}
		l.entries, l.at, l.next = l.page.entries, 0, 0
	}
	return l.at < l.count
}

// broken reports whether a page could not be read.
func (l *leaf) broken() bool { return l.err != nil && l.err != io.EOF }

// need stops unless something is so: with the page's error, or else for too few entries or too many.
func (l *leaf) need(isSo bool) {
	if !isSo {
		need(!l.broken(), l.err)
		panic(errUnevenColumns)
	}
}

// definition returns how many optional or repeated fields on the path to the next entry are present.
func (l *leaf) definition() byte {
	if l.defined == 0 {
		return 0
	}
	return l.definitions[l.at]
}

// repetition returns the depth of the list that the next entry continues. It is 0 for a new row, and at the end.
func (l *leaf) repetition() byte {
	if l.column.MaxRepetitionLevel() == 0 || !l.more() {
		return 0
	}
	return l.repetitions[l.at]
}

// runLength returns how many entries of the current page, from the next on, are items of one list at the given depth.
func (l *leaf) runLength(repetition byte) int {
	end := l.at + 1
	for end < l.count && l.repetitions[end] == repetition {
		end++
	}
	return end - l.at
}

// take sets the kind and contents of v from the next entry, which must exist.
func (l *leaf) take(v *value.Value) {
	v.Kind, v.Text, v.Number = value.Null, "", 0
	if l.definition() == l.defined {
		l.typ.set(v, &l.data, l.data.index(l.next))
		l.next++
	}
	l.at++
}

// takeRun takes count entries of the current page, for every stride'th of the fields.
func (l *leaf) takeRun(fields []value.Value, stride, count int) {
	if l.typ.class != textClass || l.data.offsets == nil {
		for i := range count {
			l.take(&fields[i*stride])
		}
		return
	}
	// Strings are the usual case, and this loop makes no calls.
	all, offsets, next := decode.Alias(l.data.bytes), l.data.offsets, l.next
	for i := range count {
		v := &fields[i*stride]
		if l.defined > 0 && l.definitions[l.at+i] != l.defined {
			v.Kind, v.Text = value.Null, ""
			continue
		}
		index := l.data.index(next)
		decode.SetString(v, all[offsets[index]:offsets[index+1]])
		next++
	}
	l.at, l.next = l.at+count, next
}

// stored returns the next entry's value as the file stores it, or nil if it has none.
func (l *leaf) stored() []byte {
	if l.definition() != l.defined {
		return nil
	}
	return l.data.stored(l.data.index(l.next))
}

// skip passes over the next entry, which must exist.
func (l *leaf) skip() {
	if l.definition() == l.defined {
		l.next++
	}
	l.at++
}
