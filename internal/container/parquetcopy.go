package container

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// ParquetCopy writes some of a Parquet table's rows, with all its columns, as a table with the same schema and metadata.
type ParquetCopy struct {
	writer *parquet.GenericWriter[any]
	out    *struct{ io.Writer } // what writer writes to, which Close diverts
	schema []format.SchemaElement
	groups []parquet.RowGroup // those not yet opened
	rows   parquet.Rows       // of the open one
	end    int64              // rows up to the end of the open one

	buffer, unread, wanted []parquet.Row
	read                   int64 // rows up to the first of unread
}

// NewParquetCopy starts a copy of a part, or returns nil if it is not Parquet.
func NewParquetCopy(part *Part, out io.Writer) (_ *ParquetCopy, err error) {
	table, ok := part.Rows.(*parquetRows)
	if !ok {
		return nil, nil
	}
	defer guard("Parquet", &err)
	options := []parquet.WriterOption{parquet.NewSchema(table.file.Root().Name(), writableColumn{table.file.Root()})}
	for _, pair := range table.file.Metadata().KeyValueMetadata {
		options = append(options, parquet.KeyValueMetadata(pair.Key, pair.Value))
	}
	// The library would order types that it does not know, such as float16, as bytes, and readers skip rows by those bounds.
	for _, path := range table.file.Schema().Columns() {
		leaf, _ := table.file.Schema().Lookup(path...)
		if typ := leaf.Node.Type(); typ.Kind() == parquet.FixedLenByteArray && typ.LogicalType() == nil {
			options = append(options, parquet.SkipPageBounds(path...), parquet.SkipPageStatistics(path...))
		}
	}
	const rowsAtOnce = 256
	c := &ParquetCopy{out: &struct{ io.Writer }{out}, schema: table.file.Metadata().Schema, groups: table.file.RowGroups()}
	c.writer, c.buffer = parquet.NewGenericWriter[any](c.out, options...), make([]parquet.Row, rowsAtOnce)
	return c, nil
}

// writableColumn is a column with an encoding that suits its values. The library takes one
// of those that the file lists, and that may be RLE, which is there only for the levels.
type writableColumn struct{ *parquet.Column }

func (c writableColumn) Encoding() encoding.Encoding {
	own := c.Column.Encoding()
	if own != nil && (own.Encoding() == format.RLE || own.Encoding() == format.BitPacked) {
		return &parquet.Plain
	}
	return own
}

func (c writableColumn) Fields() (fields []parquet.Field) {
	for _, column := range c.Columns() {
		fields = append(fields, writableColumn{column})
	}
	return fields
}

// Copy copies a row, by its number from 1. Numbers must rise.
func (c *ParquetCopy) Copy(number int) (err error) {
	defer guard("Parquet", &err)
	for c.read+int64(len(c.unread)) < int64(number) {
		if err := c.readMore(); err != nil {
			return err
		}
	}
	c.wanted = append(c.wanted, c.unread[int64(number)-1-c.read])
	return nil
}

func (c *ParquetCopy) readMore() error {
	// The rows' values last only until the next read.
	if _, err := c.writer.WriteRows(c.wanted); err != nil {
		return err
	}
	c.read, c.unread, c.wanted = c.read+int64(len(c.unread)), nil, c.wanted[:0]
	if c.read == c.end {
		return c.nextGroup()
	}
	count, err := c.rows.ReadRows(c.buffer)
	c.unread = c.buffer[:count]
	if errors.Is(err, io.EOF) && c.read+int64(count) != c.end {
		return errUnevenColumns
	} else if errors.Is(err, io.EOF) {
		return nil
	}
	return damage("Parquet", err)
}

// nextGroup also ends the group being written, so that no more than one is in memory.
func (c *ParquetCopy) nextGroup() error {
	if c.rows != nil {
		_ = c.rows.Close() // it was only read
		c.rows = nil
	}
	if len(c.groups) == 0 {
		return errUnevenColumns
	}
	if group := c.groups[0]; group.NumRows() > 0 {
		c.rows, c.end = group.Rows(), c.end+group.NumRows()
	}
	c.groups = c.groups[1:]
	return c.writer.Flush()
}

// Close writes the rest of the table.
func (c *ParquetCopy) Close() (err error) {
	defer guard("Parquet", &err)
	if _, err := c.writer.WriteRows(c.wanted); err != nil {
		return err
	}
	if err := c.writer.Flush(); err != nil {
		return err
	}
	var tail bytes.Buffer
	out := c.out.Writer
	c.out.Writer = &tail
	if err := c.writer.Close(); err != nil {
		return err
	}
	return c.writeTail(out, tail.Bytes())
}

// writeTail writes the end of the file with the input's own schema in its footer.
// The library's version of that loses some types, such as float16, and annotates others.
func (c *ParquetCopy) writeTail(out io.Writer, tail []byte) error {
	metadata := *c.writer.File().Metadata()
	metadata.Schema = c.schema
	footer, err := thrift.Marshal(new(thrift.CompactProtocol), &metadata)
	if err != nil {
		return err
	}
	const magic = "PAR1"
	end := len(tail) - len(magic) - 4 // the footer is followed by its length
	start := end - int(binary.LittleEndian.Uint32(tail[end:]))
	tail = binary.LittleEndian.AppendUint32(append(tail[:start], footer...), uint32(len(footer)))
	_, err = out.Write(append(tail, magic...))
	return err
}
