package parquet

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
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
)

var (
	errShortPage = errors.New("a page holds less than its header says")
	errChecksum  = errors.New("a page does not match its checksum")
	errBadLevel  = errors.New("a page has a level that its column cannot have")
)

// dataPage is a decoded page that has at least one entry.
type dataPage struct {
	count                    int    // of entries
	definitions, repetitions []byte // empty if the column has none
	data                     pageData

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
	return r
}

// read returns the next page, or io.EOF after the last.
func (r *pageReader) read() (*dataPage, error) {
	page := dataPages.Get().(*dataPage)
	for page.count = 0; page.count == 0; {
		if _, err := r.in.Peek(1); err != nil {
			return nil, err
		}
		if err := r.readInto(page); err == io.EOF {
			return nil, io.ErrUnexpectedEOF
		} else if err != nil {
			return nil, err
		}
	}
	return page, nil
}

func (r *pageReader) readInto(page *dataPage) error {
	var header format.PageHeader
	if err := r.headers.Decode(&header); err != nil {
		return err
	}
	size := int(header.CompressedPageSize)
	if size < 0 || int64(size) > r.size {
		return errShortPage
	}
	page.stored, page.unpacked, page.decoded = slices.Grow(page.stored[:0], size)[:size], page.unpacked[:0], page.decoded[:0]
	if _, err := io.ReadFull(r.in, page.stored); err != nil {
		return err
	}
	if header.CRC != 0 && uint32(header.CRC) != crc32.ChecksumIEEE(page.stored) {
		return errChecksum
	}
	// The header's word is only a hint, so that a damaged one cannot take much memory.
	page.unpacked = slices.Grow(page.unpacked, min(max(int(header.UncompressedPageSize), 0), batchPageBytes))
	switch header.Type {
	case format.DictionaryPage:
		return r.decodeDictionary(page, &header.DictionaryPageHeader.V)
	case format.DataPage:
		return r.decodeVersion1(page, &header.DataPageHeader.V)
	case format.DataPageV2:
		return r.decodeVersion2(page, &header.DataPageHeaderV2.V)
	}
	return encoding.ErrNotSupported
}

func (r *pageReader) unpack(page *dataPage, packed []byte) (_ []byte, err error) {
	if len(packed) == 0 || r.codec.CompressionCodec() == format.Uncompressed {
		return packed, nil
	}
	page.unpacked, err = r.codec.Decode(page.unpacked, packed)
	return page.unpacked, err
}

func (r *pageReader) decodeDictionary(page *dataPage, header *format.DictionaryPageHeader) error {
	body, err := r.unpack(page, page.stored)
	if err != nil {
		return err
	}
	r.dictionary, err = r.decodeValues(page, body, format.Plain, int(header.NumValues))
	*page = dataPage{} // the dictionary keeps the buffers
	return err
}

// decodeVersion1 is for a page that is compressed whole, in which each kind of level follows its length.
func (r *pageReader) decodeVersion1(page *dataPage, header *format.DataPageHeader) error {
	body, err := r.unpack(page, page.stored)
	if err != nil || header.NumValues == 0 {
		return err
	}
	cutLevels := func(highest int, form format.Encoding) (levels []byte) {
		switch {
		case highest == 0 || err != nil:
		case form != format.RLE:
			err = encoding.ErrNotSupported
		case len(body) < 4 || int64(binary.LittleEndian.Uint32(body)) > int64(len(body)-4):
			err = errShortPage
		default:
			end := 4 + binary.LittleEndian.Uint32(body)
			levels, body = body[4:end], body[end:]
		}
		return levels
	}
	repetitions := cutLevels(r.column.MaxRepetitionLevel(), header.RepetitionLevelEncoding)
	definitions := cutLevels(r.column.MaxDefinitionLevel(), header.DefinitionLevelEncoding)
	if err != nil {
		return err
	}
	return r.decodeEntries(page, int(header.NumValues), repetitions, definitions, body, header.Encoding)
}

// decodeVersion2 is for a page in which only the values may be compressed.
func (r *pageReader) decodeVersion2(page *dataPage, header *format.DataPageHeaderV2) (err error) {
	middle := int(header.RepetitionLevelsByteLength)
	end := middle + int(header.DefinitionLevelsByteLength)
	if middle < 0 || end < middle || end > len(page.stored) {
		return errShortPage
	}
	values := page.stored[end:]
	if header.IsCompressed.V || !header.IsCompressed.Valid {
		if values, err = r.unpack(page, values); err != nil {
			return err
		}
	}
	return r.decodeEntries(page, int(header.NumValues), page.stored[:middle], page.stored[middle:end], values, header.Encoding)
}

func (r *pageReader) decodeEntries(page *dataPage, count int, repetitions, definitions, values []byte, form format.Encoding) (err error) {
	switch {
	case count < 0:
		return errShortPage
	case count > mostPageEntries:
		return errHugePage
	case !valuesFit(values, form, count):
		return errLongPage
	}
	if page.repetitions, err = decodeLevels(page.repetitions, repetitions, r.column.MaxRepetitionLevel(), count); err != nil {
		return err
	}
	defined := r.column.MaxDefinitionLevel()
	if page.definitions, err = decodeLevels(page.definitions, definitions, defined, count); err != nil {
		return err
	}
	page.count, page.data = count, pageData{}
	if defined > 0 {
		count = bytes.Count(page.definitions, []byte{byte(defined)})
	}
	if !isIndexed(form) {
		page.data, err = r.decodeValues(page, values, form, count)
		return err
	}
	if page.indexes, err = parquet.RLEDictionary.DecodeInt32(page.indexes[:0], values); err != nil {
		return err
	}
	if len(page.indexes) < count {
		return errShortPage
	}
	for _, index := range page.indexes[:count] {
		if index < 0 || int(index) >= r.dictionary.count {
			return errShortPage
		}
	}
	page.data = r.dictionary
	page.data.indexes, page.data.isDictionary = page.indexes, true
	return nil
}

func decodeLevels(buffer, encoded []byte, highest, count int) ([]byte, error) {
	if highest == 0 || count == 0 {
		return buffer[:0], nil
	}
	width := bits.Len(uint(highest))
	if !runsFit(encoded, width, count) {
		return nil, errLongPage
	}
	levels, err := (&rle.Encoding{BitWidth: width}).DecodeLevels(buffer[:0], encoded)
	switch {
	case err != nil:
		return nil, err
	case len(levels) < count:
		return nil, errShortPage
	case int(slices.Max(levels[:count])) > highest:
		return nil, errBadLevel
	}
	return levels[:count], nil
}

// decodeValues decodes so many values, which are not indexes into a dictionary.
func (r *pageReader) decodeValues(page *dataPage, encoded []byte, form format.Encoding, count int) (data pageData, err error) {
	var values encoding.Values
	switch decoder := parquet.LookupEncoding(form); {
	case count == 0:
		return pageData{}, nil
	case form == format.DeltaBinaryPacked && r.physical.Kind() == parquet.Int32:
		values, err = decodeDeltas32(encoded)
	case decoder.CanDecodeInPlace():
		values, err = r.physical.Decode(r.physical.NewValues(encoded, page.offsets), encoded, decoder)
		_, page.offsets = values.Data()
	default:
		values, err = r.physical.Decode(r.physical.NewValues(page.decoded, page.offsets), encoded, decoder)
		page.decoded, page.offsets = values.Data()
	}
	if err != nil {
		return data, err
	}
	data = dataOf(values, r.physical.Length())
	if count < 0 || data.count < count {
		return data, errShortPage
	}
	data.count = count
	return data, nil
}

// decodeDeltas32 works in 64 bits, since DuckDB's deltas may have 33. For other writers' the low 32 bits come out the same.
func decodeDeltas32(encoded []byte) (encoding.Values, error) {
	wide, err := parquet.DeltaBinaryPacked.DecodeInt64(nil, encoded)
	narrow := make([]int32, len(wide))
	for i, integer := range wide {
		narrow[i] = int32(integer)
	}
	return encoding.Int32Values(narrow), err
}
