package container

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/sudoku/sudoku/internal/layout"
)

// parquetText writes each row as a JSON object, a row group at a time.
type parquetText struct {
	columns []parquetColumn
	groups  []parquet.RowGroup
	rows    parquet.Rows
	buffer  [256]parquet.Row
}

type parquetColumn struct {
	key   string // quoted, with its colon
	depth int    // of lists
}

func openParquet(file io.Reader) (_ []Part, err error) {
	defer guard("Parquet", &err)
	section, err := randomAccess(file)
	if err != nil {
		return nil, err
	}
	opened, err := parquet.OpenFile(section, section.Size(), parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return nil, fmt.Errorf("the Parquet file is damaged or cut off: %w", err)
	}
	p := &parquetText{groups: opened.RowGroups()}
	for _, path := range opened.Schema().Columns() {
		leaf, _ := opened.Schema().Lookup(path...)
		name := strings.Join(path, ".")
		if leaf.MaxRepetitionLevel > 0 {
			name, _, _ = strings.Cut(name, ".list.") // the format's own levels of a list
		}
		p.columns = append(p.columns, parquetColumn{strconv.Quote(name) + ":", leaf.MaxRepetitionLevel})
	}
	return recordsPart(p.more), nil
}

func (p *parquetText) more(text []byte) (_ []byte, err error) {
	defer guard("Parquet", &err)
	if p.rows == nil {
		if len(p.groups) == 0 {
			return text, io.EOF
		}
		p.rows, p.groups = p.groups[0].Rows(), p.groups[1:]
	}
	n, err := p.rows.ReadRows(p.buffer[:])
	for _, row := range p.buffer[:n] {
		text = append(p.appendRow(append(text, '{'), row), "}\n"...)
	}
	if errors.Is(err, io.EOF) {
		err, p.rows = p.rows.Close(), nil
	} else if n == 0 && err == nil {
		err = io.ErrNoProgress
	}
	return text, damage("Parquet", err)
}

func (p *parquetText) appendRow(text []byte, row parquet.Row) []byte {
	for index, values := range row.Range {
		column := p.columns[index]
		if index > 0 {
			text = append(text, ',')
		}
		text = append(text, column.key...)
		for i, value := range values {
			// A value's repetition level is the depth of the list that it continues.
			restarted := column.depth - value.RepetitionLevel()
			if i > 0 {
				text = append(append(text, strings.Repeat("]", restarted)...), ',')
			}
			text = appendValue(append(text, strings.Repeat("[", restarted)...), value)
		}
		text = append(text, strings.Repeat("]", column.depth)...)
	}
	return text
}

func appendValue(text []byte, value parquet.Value) []byte {
	switch kind := value.Kind(); {
	case value.IsNull():
		return append(text, "null"...)
	case kind == parquet.ByteArray || kind == parquet.FixedLenByteArray:
		// No board is this long, and an image in another column must not push the row past the limit.
		return appendString(text, value.ByteArray()[:min(len(value.ByteArray()), layout.MaxRecord/64)])
	case kind == parquet.Int32 || kind == parquet.Int64:
		return strconv.AppendInt(text, value.Int64(), 10)
	case kind == parquet.Float:
		return strconv.AppendFloat(text, float64(value.Float()), 'G', -1, 32)
	case kind == parquet.Double:
		return strconv.AppendFloat(text, value.Double(), 'G', -1, 64)
	}
	return strconv.AppendQuote(text, value.String())
}

func appendString(text, contents []byte) []byte {
	for _, b := range contents {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			return strconv.AppendQuote(text, string(contents))
		}
	}
	return append(append(append(text, '"'), contents...), '"')
}
