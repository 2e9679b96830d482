package parquet

import (
	"encoding/binary"
	"math/bits"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// A page ends, and a dictionary stops growing, at the first row past these. They are Arrow's defaults.
const (
	pageBytes       = 1 << 20
	pageEntries     = 20_000
	dictionaryBytes = 1 << 20
)

// chunkWriter encodes one leaf column of one row group in the forms that every reader knows:
// data pages of version 1 that start at a row, with plain values or indexes into a dictionary.
type chunkWriter struct {
	metadata                     format.ColumnMetaData
	maxRepetition, maxDefinition byte
	rows                         int64
	pages                        []byte // the finished ones

	// The dictionary.
	positions     map[string]int32
	dictionary    []byte
	isIndexed     bool // the current page uses it
	isCategorical bool // every page must use it

	// The current page.
	repetitions, definitions []byte
	values                   []byte
	indexes                  []int32
}

// position returns a value's place in the dictionary, and adds it if it is new.
func (w *chunkWriter) position(stored []byte) int32 {
	position, found := w.positions[string(stored)]
	if !found {
		position = int32(len(w.positions))
		w.positions[string(stored)] = position
		w.dictionary = w.appendPlain(w.dictionary, stored)
	}
	return position
}

func (w *chunkWriter) appendPlain(values, stored []byte) []byte {
	if w.metadata.Type == format.ByteArray {
		values = binary.LittleEndian.AppendUint32(values, uint32(len(stored)))
	}
	return append(values, stored...)
}

// add adds an entry. Its value counts only at the highest definition level.
func (w *chunkWriter) add(repetition, definition byte, stored []byte) {
	if repetition == 0 {
		w.startRow()
	}
	w.repetitions, w.definitions = append(w.repetitions, repetition), append(w.definitions, definition)
	switch {
	case definition != w.maxDefinition:
	case w.isIndexed:
		w.indexes = append(w.indexes, w.position(stored))
	default:
		w.values = w.appendPlain(w.values, stored)
	}
}

func (w *chunkWriter) startRow() {
	w.rows++
	if w.isIndexed && !w.isCategorical && len(w.dictionary) > dictionaryBytes {
		w.endPage()
		w.isIndexed = false
	}
	if len(w.values) > pageBytes || len(w.definitions) > pageEntries {
		w.endPage()
	}
}

func (w *chunkWriter) endPage() {
	header := format.DataPageHeader{
		NumValues:               int32(len(w.definitions)),
		RepetitionLevelEncoding: format.RLE,
		DefinitionLevelEncoding: format.RLE,
	}
	for _, level := range w.definitions {
		if level != w.maxDefinition {
			header.Statistics.NullCount++
		}
	}
	body := appendLevels(nil, w.repetitions, w.maxRepetition)
	body = appendLevels(body, w.definitions, w.maxDefinition)
	switch {
	case w.isIndexed && len(w.positions) > 0:
		header.Encoding = format.RLEDictionary
		width := max(bits.Len(uint(len(w.positions)-1)), 1)
		body = append(append(body, byte(width)), must((&rle.Encoding{BitWidth: width}).EncodeInt32(nil, w.indexes))...)
	case w.metadata.Type == format.Boolean:
		body = append(body, packBits(w.values)...)
	default:
		body = append(body, w.values...)
		w.isIndexed = false // readers expect no indexes after plain values
	}
	w.pages = w.appendPage(w.pages, format.PageHeader{Type: format.DataPage, DataPageHeader: thrift.New(header)}, body)
	w.metadata.NumValues += int64(header.NumValues)
	w.metadata.Statistics.NullCount += header.Statistics.NullCount
	w.repetitions, w.definitions, w.values, w.indexes = w.repetitions[:0], w.definitions[:0], w.values[:0], w.indexes[:0]
}

func packBits(booleans []byte) []byte {
	packed := make([]byte, (len(booleans)+7)/8)
	for i, bit := range booleans {
		packed[i/8] |= bit << (i % 8)
	}
	return packed
}

func appendLevels(body, levels []byte, highest byte) []byte {
	if highest == 0 {
		return body
	}
	encoded := must((&rle.Encoding{BitWidth: bits.Len8(highest)}).EncodeLevels(nil, levels))
	return append(binary.LittleEndian.AppendUint32(body, uint32(len(encoded))), encoded...)
}

func (w *chunkWriter) appendPage(pages []byte, header format.PageHeader, body []byte) []byte {
	compressed := must(parquet.LookupCompressionCodec(w.metadata.Codec).Encode(nil, body))
	header.UncompressedPageSize, header.CompressedPageSize = int32(len(body)), int32(len(compressed))
	encoded := must(thrift.Marshal(new(thrift.CompactProtocol), &header))
	w.metadata.TotalUncompressedSize += int64(len(encoded) + len(body))
	w.metadata.TotalCompressedSize += int64(len(encoded) + len(compressed))
	return append(append(pages, encoded...), compressed...)
}

// finish returns the dictionary's page, if there is one, and the data pages. It completes the metadata but for the offsets.
func (w *chunkWriter) finish() (dictionary, pages []byte) {
	w.endPage()
	w.metadata.Encoding = []format.Encoding{format.Plain, format.RLE}
	if len(w.positions) > 0 {
		header := format.DictionaryPageHeader{NumValues: int32(len(w.positions)), Encoding: format.Plain}
		dictionary = w.appendPage(nil, format.PageHeader{Type: format.DictionaryPage, DictionaryPageHeader: thrift.New(header)}, w.dictionary)
		w.metadata.Encoding = append(w.metadata.Encoding, format.RLEDictionary)
	}
	return dictionary, w.pages
}
