package archive_test

import (
	"archive/zip"
	"bytes"
	"testing"

	"github.com/klauspost/compress/zstd"

	. "github.com/sudoku/sudoku/internal/container/tests"
)

func TestCompressedText(t *testing.T) {
	text := []byte(Puzzle)
	packed := Must(zstd.NewWriter(nil)).EncodeAll(text, nil)
	WantParts(t, append(Gzipped(text[:30]), Gzipped(text[30:])...), Content{Place: "||gzip", Rows: []string{Puzzle}})
	WantParts(t, Gzipped(packed), Content{Place: "||zstd in gzip", Rows: []string{Puzzle}})
}

func TestAWrongChecksumIsAnError(t *testing.T) {
	array := NpyFile("|u1", false, "81,", Digits(Puzzle, 0))
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		for _, member := range []string{Puzzle, string(array), string(Gzipped([]byte(Puzzle)))} {
			file := Zipped(method, "a", member)
			const crcInDirectory = 16
			file[bytes.LastIndex(file, []byte("PK\x01\x02"))+crcInDirectory]++
			WantRefusal(t, file, "the zip data is damaged")
		}
	}
	file := Gzipped(array)
	file[len(file)-5]++
	WantRefusal(t, file, "the gzip data is damaged")
}

func TestRefusals(t *testing.T) {
	WantRefusal(t, Zipped(zip.Store), "no board")
	WantRefusal(t, Zipped(zip.Store, "xl/workbook.bin", ""), "xlsb workbook is not supported")
	WantRefusal(t, Zipped(zip.Store, "word/document.xml", ""), "docx document is not supported")
	WantRefusal(t, Zipped(zip.Store, "META-INF/manifest.xml", ""), "(ods, odt) is not supported")
	WantRefusal(t, ZippedHeader(zip.FileHeader{Name: "a", Method: 14}), "LZMA is not supported")
	WantRefusal(t, ZippedHeader(zip.FileHeader{Name: "a", Flags: 1}), "encrypted zip member is not supported")
	WantRefusal(t, ZippedHeader(zip.FileHeader{Name: "a", CompressedSize64: 1000}), "damaged: its members are larger")
}
