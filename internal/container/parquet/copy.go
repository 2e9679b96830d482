package parquet

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
)

const magic = "PAR1"

// Copy writes some of a Parquet table's rows, with all its columns, as a table with the same schema and metadata.
// It moves stored values a column at a time and never interprets them, so it copies every logical type alike.
// The library's writer would rebuild the schema from the types that it knows, and reorder a column's categories.
type Copy struct {
	file        *parquet.File
	columns     []*parquet.Column // the leaves
	categorical []bool            // for each of them
	indexes     []rangeIndex      // written after them

	out     *bufio.Writer // it keeps its first error
	written int64
	footer  format.FileMetaData

	group int    // the input's row group that rows are being chosen from
	first int64  // rows before it
	kept  []bool // for its rows, up to the last that is chosen
}

// NewCopy starts a copy of a table, or returns nil if the rows did not come from Open.
func NewCopy(rows value.Rows, out io.Writer) (_ *Copy, err error) {
	table, ok := rows.(*reader)
	if !ok {
		return nil, nil
	}
	defer decode.Guard("Parquet", &err)
	input := table.file.Metadata()
	c := &Copy{file: table.file, columns: leafColumns(table.file.Root()), out: bufio.NewWriter(out)}
	c.write([]byte(magic))
	c.footer = format.FileMetaData{
		Version:          input.Version,
		Schema:           slices.Clone(input.Schema),
		KeyValueMetadata: slices.Clone(input.KeyValueMetadata),
		CreatedBy:        "sudoku",
	}
	c.categorical = categoricalLeaves(&c.footer, len(c.columns))
	c.indexes = addRangeIndexes(&c.footer, table.file)
	return c, nil
}

func leafColumns(group *parquet.Column) (leaves []*parquet.Column) {
	for _, column := range group.Columns() {
		if column.Leaf() {
			leaves = append(leaves, column)
		}
		leaves = append(leaves, leafColumns(column)...)
	}
	return leaves
}

// Copy copies a row, by its number from 1. Numbers must rise.
func (c *Copy) Copy(number int) (err error) {
	defer decode.Guard("Parquet", &err)
	groups := c.file.RowGroups()
	for c.group < len(groups) && int64(number) > c.first+groups[c.group].NumRows() {
		if err := c.writeGroup(); err != nil {
			return err
		}
		c.first, c.kept = c.first+groups[c.group].NumRows(), c.kept[:0]
		c.group++
	}
	need(c.group < len(groups), errUnevenColumns)
	dropped := int(int64(number)-1-c.first) - len(c.kept)
	c.kept = append(append(c.kept, make([]bool, dropped)...), true)
	return nil
}

// writeGroup writes the chosen rows of the current row group, if it has any.
func (c *Copy) writeGroup() error {
	if len(c.kept) == 0 {
		return nil
	}
	var group format.RowGroup
	for i, column := range c.columns {
		c.writeChunk(&group, c.copyColumn(column, c.categorical[i]))
	}
	for _, index := range c.indexes {
		c.writeChunk(&group, index.chunk(c.first, c.kept))
	}
	c.footer.RowGroups = append(c.footer.RowGroups, group)
	c.footer.NumRows += group.NumRows
	return c.out.Flush()
}

func (c *Copy) copyColumn(column *parquet.Column, isCategorical bool) *chunkWriter {
	leaf := newLeaf(column, leafType{})
	defer leaf.close()
	leaf.open(c.file, c.group)
	leaf.need(leaf.more())
	input := &c.file.Metadata().RowGroups[c.group].Columns[column.Index()].MetaData
	chunk := &chunkWriter{
		metadata:      format.ColumnMetaData{Type: input.Type, PathInSchema: input.PathInSchema, Codec: input.Codec},
		maxRepetition: byte(column.MaxRepetitionLevel()),
		maxDefinition: leaf.defined,
	}
	// Readers know no dictionary of booleans.
	if input.Type != format.Boolean && (leaf.data.isDictionary || isCategorical) {
		chunk.positions, chunk.isIndexed, chunk.isCategorical = map[string]int32{}, true, isCategorical
	}
	// Readers take a column's categories, and their order, from its dictionary. Other columns keep nothing of dropped rows.
	if chunk.isCategorical && leaf.data.isDictionary {
		for i := range leaf.data.count {
			chunk.position(leaf.data.stored(i))
		}
	}
	for row := range c.file.RowGroups()[c.group].NumRows() {
		leaf.need(leaf.more() && leaf.repetition() == 0)
		isKept := row < int64(len(c.kept)) && c.kept[row]
		for more := true; more; more = leaf.repetition() != 0 {
			if isKept {
				chunk.add(leaf.repetition(), leaf.definition(), leaf.stored())
			} else if chunk.isCategorical && leaf.definition() == leaf.defined {
				chunk.position(leaf.stored())
			}
			leaf.skip()
		}
		leaf.releaseUsed()
	}
	leaf.need(!leaf.more() && !leaf.broken())
	return chunk
}

func (c *Copy) writeChunk(group *format.RowGroup, chunk *chunkWriter) {
	dictionary, pages := chunk.finish()
	if len(dictionary) > 0 {
		chunk.metadata.DictionaryPageOffset = c.written
	}
	chunk.metadata.DataPageOffset = c.written + int64(len(dictionary))
	group.Columns = append(group.Columns, format.ColumnChunk{MetaData: chunk.metadata})
	group.NumRows = chunk.rows
	group.TotalByteSize += chunk.metadata.TotalUncompressedSize
	c.write(dictionary)
	c.write(pages)
}

func (c *Copy) write(data []byte) {
	count, _ := c.out.Write(data) // Flush returns the error
	c.written += int64(count)
}

// Close writes the rest of the table.
func (c *Copy) Close() (err error) {
	defer decode.Guard("Parquet", &err)
	if err := c.writeGroup(); err != nil {
		return err
	}
	footer := must(thrift.Marshal(new(thrift.CompactProtocol), &c.footer))
	c.write(binary.LittleEndian.AppendUint32(footer, uint32(len(footer))))
	c.write([]byte(magic))
	return c.out.Flush()
}
