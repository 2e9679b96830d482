package tests

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/parquet-go/parquet-go"

	"github.com/sudoku/sudoku/internal/container/npy"
	"github.com/sudoku/sudoku/internal/record"
)

func Gzipped(data []byte) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	Must(w.Write(data))
	Must(0, w.Close())
	return file.Bytes()
}

// Zipped makes an archive of names and contents by turns.
func Zipped(method uint16, members ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for member := range slices.Chunk(members, 2) {
		Must(io.WriteString(Must(archive.CreateHeader(&zip.FileHeader{Name: member[0], Method: method})), member[1]))
	}
	Must(0, archive.Close())
	return file.Bytes()
}

// ZippedHeader makes an archive with one member that has no bytes, whatever its header says.
func ZippedHeader(header zip.FileHeader) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	Must(archive.CreateRaw(&header))
	Must(0, archive.Close())
	return file.Bytes()
}

func NpyFile(descr string, fortran bool, shape string, data []byte) []byte {
	order := map[bool]string{false: "False", true: "True"}[fortran]
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n", descr, order, shape)
	return slices.Concat(binary.LittleEndian.AppendUint16([]byte(npy.Magic+"\x01\x00"), uint16(len(header))), []byte(header), data)
}

// Digits returns the boards' cells as numbers of one byte.
func Digits(boards string, added byte) []byte {
	numbers := []byte(boards)
	for i := range numbers {
		numbers[i] += added - '0'
	}
	return numbers
}

func AsCells(board string) string { return "cells" + strconv.Quote(board) }

func Encode[T int8 | int16 | int32 | int64 | uint16 | float32 | float64](order binary.ByteOrder, numbers []float64) []byte {
	typed := make([]T, len(numbers))
	for i, number := range numbers {
		typed[i] = T(number)
	}
	return Must(binary.Append(nil, order, typed))
}

var Encoders = map[string]func(binary.ByteOrder, []float64) []byte{
	"i1": Encode[int8], "i2": Encode[int16], "i4": Encode[int32], "i8": Encode[int64], "f4": Encode[float32], "f8": Encode[float64],
}

// Reversed returns elements of the given shape in Fortran order.
func Reversed(numbers []float64, shape ...int) []float64 {
	result := make([]float64, len(numbers))
	for i, number := range numbers {
		index, rest := 0, i
		for _, length := range slices.Backward(shape) {
			index, rest = index*length+rest%length, rest/length
		}
		result[index] = number
	}
	return result
}

// Floats returns each byte as a number.
func Floats(data []byte) (numbers []float64) {
	for _, b := range data {
		numbers = append(numbers, float64(b))
	}
	return numbers
}

func ParquetOf[Row any](rows []Row, options ...parquet.WriterOption) []byte {
	var file bytes.Buffer
	Must(0, parquet.Write(&file, rows, options...))
	return file.Bytes()
}

// LongString, among a sheet's rows, asks for a shared string 1 that is as long as a string may be.
const LongString = "<!--long-->"

const (
	relationships = "http://schemas.openxmlformats.org/package/2006/relationships"
	document      = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	spreadsheet   = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
)

// WorkbookOf makes a workbook from each sheet's rows as XML.
func WorkbookOf(sheets ...string) []byte {
	return Zipped(zip.Deflate, WorkbookMembers("", sheets...)...)
}

func WorkbookMembers(calculation string, sheets ...string) []string {
	shared := `<si><r><t>a_x000D_</t></r><r><t>b</t></r><rPh><t>c</t></rPh></si>`
	if strings.Contains(strings.Join(sheets, ""), LongString) {
		shared += "<si><t>" + strings.Repeat("x", record.Limit) + "</t></si>"
	}
	members := []string{"xl/sharedStrings.xml", `<sst xmlns="` + spreadsheet + `">` + shared + "</sst>"}
	var index, targets string
	for i, rows := range sheets {
		index += fmt.Sprintf(`<sheet name="S%d" r:id="id%d"/>`, i+1, i)
		targets += fmt.Sprintf(`<Relationship Id="id%d" Target="/xl/worksheets/sheet%d.xml"/>`, i, i)
		members = append(members, fmt.Sprintf("xl/worksheets/sheet%d.xml", i), `<worksheet xmlns="`+spreadsheet+`"><sheetData>`+rows+"</sheetData></worksheet>")
	}
	return append(members,
		"_rels/.rels", `<Relationships xmlns="`+relationships+`"><Relationship Type="`+document+`/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml", `<?xml version="1.0" encoding="ISO-8859-1"?><workbook xmlns="`+spreadsheet+`" xmlns:r="`+document+`"><sheets>`+index+"</sheets>"+calculation+"</workbook>",
		"xl/_rels/workbook.xml.rels", `<Relationships xmlns="`+relationships+`">`+targets+"</Relationships>")
}
