package parquet_test

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	. "github.com/sudoku/sudoku/internal/container/parquet"
	. "github.com/sudoku/sudoku/internal/container/tests"
)

// withPage returns a file of one column, whose only page is replaced by one of version 2.
func withPage(column parquet.Node, entries int32, form format.Encoding, levels, values []byte) []byte {
	var file bytes.Buffer
	writer := parquet.NewWriter(&file, parquet.NewSchema("", parquet.Group{"a": column}))
	Must(writer.WriteRows([]parquet.Row{{parquet.ZeroValue(column.Type().Kind()).Level(0, 0, 0)}}))
	Must(0, writer.Close())

	size := int32(len(levels) + len(values))
	page := Must(thrift.Marshal(new(thrift.CompactProtocol), &format.PageHeader{
		Type: format.DataPageV2, CompressedPageSize: size, UncompressedPageSize: size,
		DataPageHeaderV2: thrift.New(format.DataPageHeaderV2{NumValues: entries, Encoding: form, DefinitionLevelsByteLength: int32(len(levels))}),
	}))
	page = slices.Concat(page, levels, values)
	rest := withFooter(file.Bytes(), func(m *format.FileMetaData) {
		m.RowGroups[0].Columns[0].MetaData.TotalCompressedSize = int64(len(page))
	})[len("PAR1"):]
	return slices.Concat([]byte("PAR1"), page, rest)
}

func TestFalseCountsInAPageTakeNoMemory(t *testing.T) {
	const many = 1 << 26
	repeated := func(count uint64) []byte { return append(binary.AppendUvarint(nil, count<<1), 0) }
	packed := binary.AppendUvarint(nil, many/8<<1|1)
	// Blocks of 65,536 values in one part, and then the count, the first value and the blocks.
	deltas := append(binary.AppendUvarint([]byte{0x80, 0x80, 4, 1}, many), make([]byte, 1+2*many>>16)...)
	text, optional := parquet.String(), parquet.Optional(parquet.String())
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"levels":         {withPage(optional, 1, format.Plain, repeated(many), nil), ErrLongPage.Error()},
		"many runs":      {withPage(optional, 1, format.Plain, bytes.Repeat(repeated(many>>10), 1<<10), nil), ErrLongPage.Error()},
		"indexes":        {withPage(text, 1, format.RLEDictionary, nil, append([]byte{1}, repeated(many)...)), ErrLongPage.Error()},
		"packed indexes": {withPage(text, 1, format.RLEDictionary, nil, append([]byte{0}, packed...)), ErrLongPage.Error()},
		"booleans":       {withPage(parquet.Leaf(parquet.BooleanType), 1, format.RLE, nil, append([]byte{6, 0, 0, 0}, repeated(many*8)...)), ErrLongPage.Error()},
		"deltas":         {withPage(parquet.Int(32), 1, format.DeltaBinaryPacked, nil, deltas), ErrLongPage.Error()},
		"delta lengths":  {withPage(text, 1, format.DeltaLengthByteArray, nil, deltas), ErrLongPage.Error()},
		"delta prefixes": {withPage(text, 1, format.DeltaByteArray, nil, deltas), ErrLongPage.Error()},
		"past the limit": {withPage(optional, MostPageEntries+1, format.Plain, repeated(MostPageEntries+1), nil), "smaller pages"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := ReadAll(t, bytes.NewReader(c.file), 1, func(string, int) bool { return true })
		runtime.ReadMemStats(&after)
		if len(got) != 1 || got[0].Err == nil || !strings.Contains(got[0].Err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, got, c.want)
		}
		if taken := after.TotalAlloc - before.TotalAlloc; taken > many/4 {
			t.Errorf("%s: %d bytes were allocated for a file of %d", name, taken, len(c.file))
		}
	}
}

func TestRunsMayBePadded(t *testing.T) {
	nulls := append([]byte{32<<1 | 1}, make([]byte, 32)...)
	WantRows(t, "256 levels", withPage(parquet.Optional(parquet.String()), 1, format.Plain, nulls, nil), "{a:null}")
}
