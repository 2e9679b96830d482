package container

import (
	"errors"
	"io"

	"github.com/parquet-go/parquet-go"
)

// ParquetCopy writes some of a Parquet table's rows, with all its columns, as a table with the same schema and metadata.
type ParquetCopy struct {
	writer *parquet.Writer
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
	options := []parquet.WriterOption{table.file.Schema()}
	for _, pair := range table.file.Metadata().KeyValueMetadata {
		options = append(options, parquet.KeyValueMetadata(pair.Key, pair.Value))
	}
	const rowsAtOnce = 256
	return &ParquetCopy{writer: parquet.NewWriter(out, options...), groups: table.file.RowGroups(), buffer: make([]parquet.Row, rowsAtOnce)}, nil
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
	return c.writer.Close()
}
