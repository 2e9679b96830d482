package container

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

const (
	puzzle = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
	answer = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// show writes a value so that its kind and every field that is set can be seen.
func show(v value.Value) string {
	text := map[value.Kind]string{value.Null: "null", value.Cells: "cells", value.Unreadable: "unreadable"}[v.Kind]
	switch v.Kind {
	case value.List:
		text = "[" + showAll(v.Items) + "]"
	case value.Object:
		text = "{" + showAll(v.Items) + "}"
	case value.Bool:
		text, v.Text = v.Text, ""
	}
	if v.Kind == value.Number || v.Number != 0 {
		text += fmt.Sprint(v.Number)
	}
	if v.Kind == value.String || v.Text != "" {
		text += strconv.Quote(v.Text)
	}
	if v.At != 0 {
		text += fmt.Sprint("@", v.At)
	}
	if v.Key != "" {
		text = v.Key + ":" + text
	}
	return text
}

func showAll(values []value.Value) string {
	var texts []string
	for _, v := range values {
		texts = append(texts, show(v))
	}
	return strings.Join(texts, " ")
}

// content is all that a part held.
type content struct {
	place string   // member|sheet|format
	rows  []string // as show writes them, or the whole text
	err   error
}

func (c content) String() string { return fmt.Sprint(c.place, c.rows, c.err) }

// readAll reads each part, with so many rows to a call.
func readAll(t testing.TB, file io.Reader, most int, needed func(string, int) bool) (contents []content) {
	for part := range Parts(file, needed) {
		set := []bool{part.Text != nil, part.Rows != nil, part.Cells != nil, part.Err != nil}
		if len(slices.DeleteFunc(set, func(isSet bool) bool { return !isSet })) != 1 {
			t.Fatalf("not exactly one content in %+v", part)
		}
		c := content{place: part.Member + "|" + part.Sheet + "|" + part.Format, err: part.Err}
		if part.Text != nil {
			text, err := io.ReadAll(part.Text)
			c.rows, c.err = []string{string(text)}, err
		}
		for _, row := range part.Cells {
			c.rows = append(c.rows, showAll(row))
		}
		for part.Rows != nil && c.err == nil {
			var rows []value.Value
			rows, c.err = part.Rows.Read(most)
			if len(rows) > most {
				t.Fatalf("got %d rows, asked for %d", len(rows), most)
			}
			for _, row := range rows {
				c.rows = append(c.rows, show(row))
			}
		}
		if part.Rows != nil && c.err == io.EOF {
			c.err = nil
		}
		contents = append(contents, c)
	}
	return contents
}

// contentsOf checks that a file and a slow pipe give the same parts, and returns them.
func contentsOf(t testing.TB, file []byte) []content {
	t.Helper()
	fromFile := readAll(t, bytes.NewReader(file), 1000, nil)
	fromPipe := readAll(t, iotest.DataErrReader(iotest.HalfReader(bytes.NewBuffer(file))), 3, nil)
	if fmt.Sprint(fromFile) != fmt.Sprint(fromPipe) {
		t.Fatalf("a file gives %.500v\nbut a pipe %.500v", fromFile, fromPipe)
	}
	return fromFile
}

func wantRows(t *testing.T, name string, file []byte, want ...string) {
	t.Helper()
	got := contentsOf(t, file)
	if len(got) != 1 || got[0].err != nil || !slices.Equal(got[0].rows, want) {
		t.Errorf("%s:\n got %.2000v\nwant %.2000v", name, got, want)
	}
}

func wantParts(t *testing.T, file []byte, want ...content) {
	t.Helper()
	if got := contentsOf(t, file); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("\n got %v\nwant %v", got, want)
	}
}

// wantRefusal checks that a file is one part, with an error that has the given words and claims no other damage.
func wantRefusal(t *testing.T, file []byte, words string) {
	t.Helper()
	got := contentsOf(t, file)
	if len(got) != 1 || got[0].err == nil {
		t.Errorf("got %.500v, want an error with %q", got, words)
		return
	}
	message := got[0].err.Error()
	if !strings.Contains(message, words) || strings.Contains(message, "damaged") != strings.Contains(words, "damaged") ||
		errors.Is(got[0].err, record.ErrNoBoard) != strings.Contains(words, "no board") {
		t.Errorf("got %q, want %q", message, words)
	}
}

func gzipped(content []byte) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	must(w.Write(content))
	must(0, w.Close())
	return file.Bytes()
}

// zipped makes an archive of names and contents by turns.
func zipped(method uint16, members ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for member := range slices.Chunk(members, 2) {
		must(io.WriteString(must(archive.CreateHeader(&zip.FileHeader{Name: member[0], Method: method})), member[1]))
	}
	must(0, archive.Close())
	return file.Bytes()
}

// zippedHeader makes an archive with one member that has no bytes, whatever its header says.
func zippedHeader(header zip.FileHeader) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	must(archive.CreateRaw(&header))
	must(0, archive.Close())
	return file.Bytes()
}

func TestPlainTextIsHandedBack(t *testing.T) {
	for _, text := range []string{"", "P", "PK", "PARENTS' PUZZLES\n", "BZh9", puzzle} {
		wantParts(t, []byte(text), content{"||", []string{text}, nil})
	}
	file := strings.NewReader(puzzle)
	if parts := slices.Collect(Parts(file, nil)); len(parts) != 1 || parts[0].Text != file || file.Len() != len(puzzle) {
		t.Errorf("got %+v, want the reader itself, unread", parts)
	}
}

func TestPeekingWaitsForNoMoreThanItNeeds(t *testing.T) {
	for _, start := range []string{"5", "Pu", "PART"} {
		pipe := io.MultiReader(iotest.OneByteReader(strings.NewReader(start)), iotest.ErrReader(errors.New("read too far")))
		if parts := slices.Collect(Parts(pipe, nil)); len(parts) != 1 || parts[0].Text == nil {
			t.Errorf("%q: got %+v", start, parts)
		}
	}
}

func TestCompressedText(t *testing.T) {
	text := []byte(puzzle)
	packed := must(zstd.NewWriter(nil)).EncodeAll(text, nil)
	wantParts(t, append(gzipped(text[:30]), gzipped(text[30:])...), content{"||gzip", []string{puzzle}, nil})
	wantParts(t, gzipped(packed), content{"||zstd in gzip", []string{puzzle}, nil})
}

func TestEachMemberIsAFile(t *testing.T) {
	array := npyFile("|u1", false, "81,", digits(puzzle, 0))
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		wantParts(t, zipped(method,
			"sets/", "",
			"sets/a.txt", puzzle,
			"__MACOSX/sets/._a.txt", "\x00\x05",
			"empty.txt", "",
			"b.gz", string(gzipped([]byte(answer))),
			"bad.npy", npyMagic,
			"c.npz", string(zipped(method, "train.npy", string(array))),
			"d.xlsx", string(workbookOf(`<row><c><v>5</v></c></row>`)),
		),
			content{"sets/a.txt||zip", []string{puzzle}, nil},
			content{"empty.txt||zip", []string{""}, nil},
			content{"b.gz||gzip in zip", []string{answer}, nil},
			content{"bad.npy||npy in zip", nil, cutOff("npy", io.EOF)},
			content{"c.npz/train.npy||npy in zip in zip", []string{asCells(puzzle)}, nil},
			content{"d.xlsx|S1|xlsx in zip", []string{"5"}, nil},
		)
	}
}

func TestPartsStopWhenAsked(t *testing.T) {
	inner := zipped(zip.Deflate, "a", string(workbookOf("", "")), "b", puzzle)
	next := 0
	Parts(bytes.NewReader(gzipped(zipped(zip.Store, "in", string(inner), "c", puzzle))), nil)(func(Part) bool {
		next++
		return false
	})
	if next != 1 {
		t.Errorf("got %d parts", next)
	}
}

func TestAWrongChecksumIsAnError(t *testing.T) {
	array := npyFile("|u1", false, "81,", digits(puzzle, 0))
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		for _, member := range []string{puzzle, string(array), string(gzipped([]byte(puzzle)))} {
			file := zipped(method, "a", member)
			const crcInDirectory = 16
			file[bytes.LastIndex(file, []byte("PK\x01\x02"))+crcInDirectory]++
			wantRefusal(t, file, "the zip data is damaged")
		}
	}
	file := gzipped(array)
	file[len(file)-5]++
	wantRefusal(t, file, "the gzip data is damaged")
}

func TestACutOffFileIsAnError(t *testing.T) {
	array := npyFile("|u1", false, "2, 81", digits(puzzle+answer, 0))
	for name, file := range map[string][]byte{
		"gzip":        gzipped([]byte(puzzle)),
		"zstd":        must(zstd.NewWriter(nil)).EncodeAll([]byte(puzzle), nil),
		"zip":         zipped(zip.Deflate, "a", puzzle),
		"npy":         array,
		"Fortran npy": npyFile("|u1", true, "2, 81", digits(puzzle+answer, 0)),
		"npy in gzip": gzipped(array),
		"Parquet":     parquetOf([]struct{ Puzzle string }{{puzzle}}),
		"xlsx":        workbookOf(`<row><c><v>5</v></c></row>`),
	} {
		for length := len(npyMagic); length < len(file); length++ {
			got := readAll(t, bytes.NewReader(file[:length]), 10, nil)
			if len(got) != 1 || got[0].err == nil || !strings.Contains(got[0].err.Error(), "cut off") {
				t.Fatalf("%s cut to %d of %d bytes: got %v", name, length, len(file), got)
			}
		}
	}
}

func TestArchiveRefusals(t *testing.T) {
	packed, archived := []byte(puzzle), []byte(puzzle)
	for range mostLayers {
		packed, archived = gzipped(packed), zipped(zip.Store, "a", string(archived))
	}
	wantRows(t, "gzip at the limit", packed, puzzle)
	wantRows(t, "zip at the limit", archived, puzzle)
	wantRefusal(t, gzipped(packed), "more than 4 layers")
	wantRefusal(t, gzipped(archived), "more than 4 layers")
	wantRefusal(t, zipped(zip.Store, slices.Repeat([]string{"a", ""}, mostMembers+1)...), "more than 100000 members")
	wantRefusal(t, zipped(zip.Store), "no board")
	wantRefusal(t, zipped(zip.Store, "xl/workbook.bin", ""), "xlsb workbook is not supported")
	wantRefusal(t, zipped(zip.Store, "word/document.xml", ""), "docx document is not supported")
	wantRefusal(t, zipped(zip.Store, "META-INF/manifest.xml", ""), "(ods, odt) is not supported")
	wantRefusal(t, zippedHeader(zip.FileHeader{Name: "a", Method: 14}), "LZMA is not supported")
	wantRefusal(t, zippedHeader(zip.FileHeader{Name: "a", Flags: 1}), "encrypted zip member is not supported")
	wantRefusal(t, zippedHeader(zip.FileHeader{Name: "a", CompressedSize64: 1000}), "damaged: its members are larger")
}
