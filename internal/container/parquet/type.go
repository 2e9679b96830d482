package parquet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
)

// largestExact is the last of the integers that all fit in a float64.
const largestExact = 1 << 53

// leafClass decides whether a leaf is worth decoding.
type leafClass uint8

const (
	nullClass   leafClass = iota // it has no values
	scalarClass                  // numbers, booleans and times
	textClass
	binaryClass // bytes that may or may not be text
	otherClass  // a type that is not supported
)

// leafType is how a leaf's stored values become values.
type leafType struct {
	class       leafClass
	placeholder value.Value // stands for each value if the leaf is not decoded
	set         func(v *value.Value, data *pageData, index int)
}

// pageData is a page's values, without the nulls.
type pageData struct {
	encoding.Values
	count        int
	isDictionary bool
	indexes      []int32  // if the values are a dictionary's, which of them the page has
	bytes        []byte   // the values, end to end
	offsets      []uint32 // where each starts; nil if they have one size
	size         int
	int32s       []int32
	int64s       []int64
}

// dataOf takes the length of the values' type, which is in bytes for byte arrays and in bits for the rest.
func dataOf(values encoding.Values, length int) pageData {
	data := pageData{Values: values}
	data.bytes, _ = values.Data()
	switch data.Kind() {
	case encoding.ByteArray:
		data.bytes, data.offsets = data.ByteArray()
		data.count = len(data.offsets) - 1
		return data
	case encoding.FixedLenByteArray:
		length *= 8
	case encoding.Int32:
		data.int32s = data.Int32()
	case encoding.Int64:
		data.int64s = data.Int64()
	}
	data.size, data.count = length/8, int(int64(len(data.bytes))*8/int64(length))
	return data
}

// index returns where among the values the page's nth is.
func (d *pageData) index(n int) int {
	if d.isDictionary {
		return int(d.indexes[n])
	}
	return n
}

func (d *pageData) byteArray(index int) []byte {
	if d.offsets != nil {
		return d.bytes[d.offsets[index]:d.offsets[index+1]]
	}
	return d.bytes[index*d.size:][:d.size]
}

// stored returns a value's bytes, of any physical type. A boolean is one byte, 0 or 1.
func (d *pageData) stored(index int) []byte {
	if d.Kind() == encoding.Boolean {
		return []byte{d.bytes[index/8] >> (index % 8) & 1}
	}
	return d.byteArray(index)
}

// isConverted reports whether an element has one of the annotations that older writers use.
func isConverted(element *format.SchemaElement, types ...deprecated.ConvertedType) bool {
	return element.ConvertedType.Valid && slices.Contains(types, element.ConvertedType.V)
}

func typeOf(element *format.SchemaElement) leafType {
	isUnsigned := isConverted(element, deprecated.Uint32, deprecated.Uint64)
	switch logical := element.LogicalType.Value.(type) {
	case *format.NullType:
		return leafType{class: nullClass}
	case *format.StringType, *format.EnumType, *format.JsonType:
		return leafType{class: textClass, set: setBytes}
	case *format.DecimalType:
		return otherType("DECIMAL")
	case *format.Float16Type:
		return otherType("FLOAT16")
	case *format.IntType:
		isUnsigned = !logical.IsSigned
	case *format.UUIDType:
		return otherType("UUID")
	case *format.GeometryType, *format.GeographyType:
		return otherType("GEOMETRY or GEOGRAPHY")
	}
	switch physical := element.Type.V; {
	case isConverted(element, deprecated.UTF8, deprecated.Enum, deprecated.Json):
		return leafType{class: textClass, set: setBytes}
	case isConverted(element, deprecated.Decimal):
		return otherType("DECIMAL")
	case isConverted(element, deprecated.Interval):
		return otherType("INTERVAL")
	case physical == format.ByteArray || physical == format.FixedLenByteArray:
		return leafType{class: binaryClass, set: setBytes}
	case physical == format.Boolean:
		return leafType{scalarClass, value.Value{Kind: value.Bool, Text: "false"}, setBool}
	case isUnsigned:
		return numberType(setUnsigned)
	case physical == format.Int32:
		return numberType(func(v *value.Value, data *pageData, index int) { setNumber(v, float64(data.int32s[index])) })
	case physical == format.Int64:
		return numberType(setInteger)
	case physical == format.Int96:
		return otherType("INT96")
	case physical == format.Float:
		return numberType(func(v *value.Value, data *pageData, index int) { setNumber(v, float64(data.Float()[index])) })
	case physical == format.Double:
		return numberType(func(v *value.Value, data *pageData, index int) { setNumber(v, data.Double()[index]) })
	}
	return otherType(strconv.Itoa(int(element.Type.V)))
}

func numberType(set func(*value.Value, *pageData, int)) leafType {
	return leafType{scalarClass, value.Value{Kind: value.Number}, set}
}

func otherType(name string) leafType {
	text := "the Parquet type " + name + " is not supported"
	return leafType{class: otherClass, set: func(v *value.Value, _ *pageData, _ int) { v.Kind, v.Text = value.Unreadable, text }}
}

func setBytes(v *value.Value, data *pageData, index int) {
	decode.SetString(v, decode.Alias(data.byteArray(index)))
}

func setBool(v *value.Value, data *pageData, index int) {
	v.Kind, v.Text = value.Bool, strconv.FormatBool(data.Boolean()[index/8]>>(index%8)&1 != 0)
}

func setNumber(v *value.Value, number float64) { v.Kind, v.Number = value.Number, number }

func setInteger(v *value.Value, data *pageData, index int) {
	integer := data.int64s[index]
	setNumber(v, float64(integer))
	if integer > largestExact || integer < -largestExact || mayBeSmallBoard(integer) {
		v.Text = strconv.FormatInt(integer, 10)
	}
}

// mayBeSmallBoard reports whether an integer's digits could be a 4x4 board's, which alone fit in 64 bits.
func mayBeSmallBoard(integer int64) bool {
	const least, most = 1e13, 4444_4444_4444_4444 // two leading blanks may be lost; with three it could be a time in milliseconds
	return least <= integer && integer <= most && !strings.ContainsAny(strconv.FormatInt(integer, 10), "56789")
}

func setUnsigned(v *value.Value, data *pageData, index int) {
	if data.int32s != nil {
		setNumber(v, float64(uint32(data.int32s[index])))
	} else if integer := uint64(data.int64s[index]); integer > largestExact {
		v.Kind, v.Number, v.Text = value.Number, float64(integer), strconv.FormatUint(integer, 10)
	} else {
		setInteger(v, data, index)
	}
}
