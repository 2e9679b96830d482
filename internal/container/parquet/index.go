package parquet

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/container/decode"
)

const pandasKey = "pandas"

// rangeIndex is a pandas index that is stored only in the metadata, as a range.
// Once rows are dropped, it takes a column to say which labels are left.
type rangeIndex struct {
	Kind              string
	Name              json.RawMessage
	Start, Stop, Step int64

	column string
}

// metadataValue returns the value of a key in a footer, or nil.
func metadataValue(footer *format.FileMetaData, key string) *string {
	for i, pair := range footer.KeyValueMetadata {
		if pair.Key == key {
			return &footer.KeyValueMetadata[i].Value
		}
	}
	return nil
}

// addRangeIndexes gives a footer a column for each range index that needs one, and returns those.
func addRangeIndexes(footer *format.FileMetaData, file *parquet.File) (added []rangeIndex) {
	text := metadataValue(footer, pandasKey)
	if text == nil {
		return nil
	}
	errUnread := decode.Unsupported("copying a Parquet table with this pandas metadata", "save the table with index=True and no attrs")
	parse := func(text []byte, into any) { need(json.Unmarshal(text, into) == nil, errUnread) }
	var pandas map[string]json.RawMessage
	var levels, columns []json.RawMessage
	parse([]byte(*text), &pandas)
	parse(pandas["index_columns"], &levels)
	parse(pandas["columns"], &columns)
	var names []string
	for _, column := range file.Root().Columns() {
		names = append(names, column.Name())
	}
	for level, description := range levels {
		if description[0] == '"' { // a column's name
			continue
		}
		index := rangeIndex{Name: json.RawMessage("null")}
		parse(description, &index)
		need(index.Kind == "range" && index.Step != 0, errUnread)
		if len(levels) == 1 && index.onlyNumbersRows() {
			continue
		}
		if !index.hasLength(file.NumRows()) {
			// pandas ignores such a range, and must not find that it fits the rows that are kept.
			levels[level] = json.RawMessage(`{"kind":"range","name":null,"start":0,"stop":0,"step":1}`)
			continue
		}
		index.column = index.columnName(level, names)
		added, names = append(added, index), append(names, index.column)
		levels[level] = jsonOf(index.column)
		columns = append(columns, jsonOf(map[string]any{
			"name": index.Name, "field_name": index.column, "pandas_type": "int64", "numpy_type": "int64", "metadata": nil,
		}))
	}
	if slices.Equal(jsonOf(levels), jsonOf(pandas["index_columns"])) {
		return nil
	}
	pandas["index_columns"], pandas["columns"] = jsonOf(levels), jsonOf(columns)
	*text = string(jsonOf(pandas))
	for _, index := range added {
		footer.Schema[0].NumChildren.V++
		footer.Schema = append(footer.Schema, format.SchemaElement{
			Name: index.column, Type: thrift.New(format.Int64), RepetitionType: thrift.New(format.Required),
		})
	}
	extendArrowSchema(footer, added, *text)
	return added
}

// jsonOf is for strings and for JSON that has been parsed, which cannot fail.
func jsonOf(v any) json.RawMessage { return must(json.Marshal(v)) }

func (r rangeIndex) onlyNumbersRows() bool {
	return r.Start == 0 && r.Step == 1 && string(r.Name) == "null"
}

// hasLength reports whether the range has so many labels. Its ends may be more than an int64 apart.
func (r rangeIndex) hasLength(rows int64) bool {
	span := new(big.Int).Sub(big.NewInt(r.Stop), big.NewInt(r.Start))
	length, rest := new(big.Int).QuoRem(span, big.NewInt(r.Step), new(big.Int))
	if rest.Sign() != 0 {
		rows--
	}
	return length.Cmp(big.NewInt(rows)) == 0
}

// columnName returns the index's own name if that is free, or else one that pandas knows for an index.
func (r rangeIndex) columnName(level int, taken []string) (name string) {
	_ = json.Unmarshal(r.Name, &name) // a name that is not a string is left empty
	for ; name == "" || slices.Contains(taken, name); level++ {
		name = fmt.Sprintf("__index_level_%d__", level)
	}
	return name
}

// chunk returns the labels of the kept rows of a row group that has so many rows before it.
func (r rangeIndex) chunk(first int64, kept []bool) *chunkWriter {
	chunk := &chunkWriter{metadata: format.ColumnMetaData{Type: format.Int64, PathInSchema: []string{r.column}, Codec: format.Snappy}}
	var label [8]byte
	for row, isKept := range kept {
		if isKept {
			binary.LittleEndian.PutUint64(label[:], uint64(r.Start+(first+int64(row))*r.Step))
			chunk.add(0, 0, label[:])
		}
	}
	return chunk
}
