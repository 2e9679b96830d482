package parquet

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math/bits"
	"slices"
	"sync"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/container/decode"
)

// entries is what a page holds.
type entries struct {
	count                    int
	definitions, repetitions []byte // empty if the column has none
	data                     pageData
}

// dataPage is a decoded page that has at least one entry.
type dataPage struct {
	entries

	// What those point into, for the next page to use again.
	stored, unpacked, decoded []byte
	offsets                   []uint32
	indexes                   []int32
}

var dataPages = sync.Pool{New: func() any { return new(dataPage) }}

// release gives up a page, which may be nil. No value may still point into it.
func (p *dataPage) release() {
	if p != nil {
		p.data = pageData{}
		dataPages.Put(p)
	}
}

func (p *dataPage) size() int { return len(p.stored) + len(p.unpacked) + len(p.decoded) }

// pageReader reads the pages of one column in one row group, with the library's codecs and encodings. The library's
// own reader fails on pages of version 2 that Arrow writes: empty ones, those that start within a row, and those
// whose header leaves empty lists out of the nulls. It also gives wrong values for DuckDB's 32-bit deltas.
type pageReader struct {
	column     *parquet.Column
	physical   parquet.Type
	codec      compress.Codec
	in         *bufio.Reader
	headers    *thrift.Decoder
	size       int64 // of all the pages
	dictionary pageData

	// The next page is decoded on another core while the last is being checked. Its error is set before it is sent.
	ahead chan *dataPage
	err   error
}

func newPageReader(file *parquet.File, column *parquet.Column, chunk *format.ColumnMetaData) *pageReader {
	start := chunk.DataPageOffset
	if chunk.DictionaryPageOffset > 0 {
		start = chunk.DictionaryPageOffset
	}
	r := &pageReader{column: column, codec: parquet.LookupCompressionCodec(chunk.Codec), size: min(chunk.TotalCompressedSize, file.Size())}
	r.physical = []parquet.Type{
		format.Boolean: parquet.BooleanType, format.Int32: parquet.Int32Type, format.Int64: parquet.Int64Type,
		format.Int96: parquet.Int96Type, format.Float: parquet.FloatType, format.Double: parquet.DoubleType,
		format.ByteArray: parquet.ByteArrayType, format.FixedLenByteArray: parquet.FixedLenByteArrayType(column.Type().Length()),
	}[chunk.Type]
	r.in = bufio.NewReader(io.NewSectionReader(file, start, r.size))
	r.headers = thrift.NewDecoder(new(thrift.CompactProtocol).NewReader(r.in))
	r.ahead = make(chan *dataPage, 1)
	go r.readAhead()
	return r
}

func (r *pageReader) readAhead() {
	var page *dataPage
	page, r.err = r.read()
	r.ahead <- page
}

// next returns the next page, or io.EOF after the last. It must not be called again after an error.
func (r *pageReader) next() (*dataPage, error) {
	page := <-r.ahead
	err := r.err
	if err == nil {
		go r.readAhead()
	}
	return page, err
}

func (r *pageReader) read() (_ *dataPage, err error) {
	defer decode.Guard("Parquet", &err)
	page := dataPages.Get().(*dataPage)
	for page.count = 0; page.count == 0; r.readInto(page) {
		if _, err := r.in.Peek(1); err != nil {
			return nil, decode.Damage("Parquet", err)
		}
	}
	return page, nil
}

func (r *pageReader) readInto(page *dataPage) {
	var header format.PageHeader
	check(r.headers.Decode(&header))
	size := int(header.CompressedPageSize)
	need(0 <= size && int64(size) <= r.size, errShortPage)
	page.stored, page.unpacked, page.decoded = slices.Grow(page.stored[:0], size)[:size], page.unpacked[:0], page.decoded[:0]
	must(io.ReadFull(r.in, page.stored))
	need(header.CRC == 0 || uint32(header.CRC) == crc32.ChecksumIEEE(page.stored), errChecksum)
	// The header's word is only a hint, so that a damaged one cannot take much memory.
	page.unpacked = slices.Grow(page.unpacked, min(max(int(header.UncompressedPageSize), 0), batchPageBytes))
	switch header.Type {
	case format.DictionaryPage:
		r.dictionary = r.decodeValues(page, r.unpack(page, page.stored), format.Plain, int(header.DictionaryPageHeader.V.NumValues))
		*page = dataPage{} // the dictionary keeps the buffers
	case format.DataPage:
		r.decodeVersion1(page, &header.DataPageHeader.V)
	case format.DataPageV2:
		r.decodeVersion2(page, &header.DataPageHeaderV2.V)
	default:
		panic(errEncoding)
	}
}

func (r *pageReader) unpack(page *dataPage, packed []byte) []byte {
	if len(packed) == 0 || r.codec.CompressionCodec() == format.Uncompressed {
		return packed
	}
	page.unpacked = must(r.codec.Decode(page.unpacked, packed))
	return page.unpacked
}

// decodeVersion1 is for a page that is compressed whole, in which each kind of level follows its length.
func (r *pageReader) decodeVersion1(page *dataPage, header *format.DataPageHeader) {
	body := r.unpack(page, page.stored)
	if header.NumValues == 0 {
		return
	}
	cutLevels := func(highest int, form format.Encoding) (levels []byte) {
		if highest > 0 {
			need(form == format.RLE, errEncoding)
			need(len(body) >= 4 && int64(binary.LittleEndian.Uint32(body)) <= int64(len(body)-4), errShortPage)
			end := 4 + binary.LittleEndian.Uint32(body)
			levels, body = body[4:end], body[end:]
		}
		return levels
	}
	repetitions := cutLevels(r.column.MaxRepetitionLevel(), header.RepetitionLevelEncoding)
	definitions := cutLevels(r.column.MaxDefinitionLevel(), header.DefinitionLevelEncoding)
	r.decodeEntries(page, int(header.NumValues), repetitions, definitions, body, header.Encoding)
}

// decodeVersion2 is for a page in which only the values may be compressed.
func (r *pageReader) decodeVersion2(page *dataPage, header *format.DataPageHeaderV2) {
	middle := int(header.RepetitionLevelsByteLength)
	end := middle + int(header.DefinitionLevelsByteLength)
	need(0 <= middle && middle <= end && end <= len(page.stored), errShortPage)
	values := page.stored[end:]
	if header.IsCompressed.V || !header.IsCompressed.Valid {
		values = r.unpack(page, values)
	}
	r.decodeEntries(page, int(header.NumValues), page.stored[:middle], page.stored[middle:end], values, header.Encoding)
}

func (r *pageReader) decodeEntries(page *dataPage, count int, repetitions, definitions, values []byte, form format.Encoding) {
	need(count >= 0, errShortPage)
	need(count <= mostPageEntries, errHugePage)
	need(valuesFit(values, form, count), errLongPage)
	defined := r.column.MaxDefinitionLevel()
	page.count = count
	page.repetitions = decodeLevels(page.repetitions, repetitions, r.column.MaxRepetitionLevel(), count)
	page.definitions = decodeLevels(page.definitions, definitions, defined, count)
	if defined > 0 {
		count = bytes.Count(page.definitions, []byte{byte(defined)})
	}
	if !isIndexed(form) {
		page.data = r.decodeValues(page, values, form, count)
		return
	}
	page.indexes = must(parquet.RLEDictionary.DecodeInt32(page.indexes[:0], values))
	need(len(page.indexes) >= count, errShortPage)
	for _, index := range page.indexes[:count] {
		need(0 <= index && int(index) < r.dictionary.count, errShortPage)
	}
	page.data = r.dictionary
	page.data.indexes, page.data.isDictionary = page.indexes, true
}

func decodeLevels(buffer, encoded []byte, highest, count int) []byte {
	if highest == 0 || count == 0 {
		return buffer[:0]
	}
	width := bits.Len(uint(highest))
	need(runsFit(encoded, width, count), errLongPage)
	levels := must((&rle.Encoding{BitWidth: width}).DecodeLevels(buffer[:0], encoded))
	need(len(levels) >= count, errShortPage)
	need(int(slices.Max(levels[:count])) <= highest, errBadLevel)
	return levels[:count]
}

// decodeValues decodes so many values, which are not indexes into a dictionary.
func (r *pageReader) decodeValues(page *dataPage, encoded []byte, form format.Encoding, count int) pageData {
	var values encoding.Values
	switch decoder := parquet.LookupEncoding(form); {
	case count == 0:
		return pageData{}
	case form == format.DeltaBinaryPacked && r.physical.Kind() == parquet.Int32:
		values = decodeDeltas32(encoded)
	case decoder.CanDecodeInPlace():
		values = must(r.physical.Decode(r.physical.NewValues(encoded, page.offsets), encoded, decoder))
		_, page.offsets = values.Data()
	default:
		values = must(r.physical.Decode(r.physical.NewValues(page.decoded, page.offsets), encoded, decoder))
		page.decoded, page.offsets = values.Data()
	}
	data := dataOf(values, r.physical.Length())
	need(0 <= count && count <= data.count, errShortPage)
	data.count = count
	return data
}

// decodeDeltas32 works in 64 bits, since DuckDB's deltas may have 33. For other writers' the low 32 bits come out the same.
func decodeDeltas32(encoded []byte) encoding.Values {
	wide := must(parquet.DeltaBinaryPacked.DecodeInt64(nil, encoded))
	narrow := make([]int32, len(wide))
	for i, integer := range wide {
		narrow[i] = int32(integer)
	}
	return encoding.Int32Values(narrow)
}
