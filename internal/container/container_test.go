package container_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"

	"github.com/sudoku/sudoku/internal/container"
	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/container/npy"
	. "github.com/sudoku/sudoku/internal/container/tests"
)

func TestPlainTextIsHandedBack(t *testing.T) {
	for _, text := range []string{"", "P", "PK", "PARENTS' PUZZLES\n", "BZh9", Puzzle} {
		WantParts(t, []byte(text), Content{Place: "||", Rows: []string{text}})
	}
	file := strings.NewReader(Puzzle)
	if parts := slices.Collect(container.Parts(file, nil)); len(parts) != 1 || parts[0].Text != file || file.Len() != len(Puzzle) {
		t.Errorf("got %+v, want the reader itself, unread", parts)
	}
}

func TestPeekingWaitsForNoMoreThanItNeeds(t *testing.T) {
	for _, start := range []string{"5", "Pu", "PART"} {
		pipe := io.MultiReader(iotest.OneByteReader(strings.NewReader(start)), iotest.ErrReader(errors.New("read too far")))
		if parts := slices.Collect(container.Parts(pipe, nil)); len(parts) != 1 || parts[0].Text == nil {
			t.Errorf("%q: got %+v", start, parts)
		}
	}
}

func TestEachMemberIsAFile(t *testing.T) {
	array := NpyFile("|u1", false, "81,", Digits(Puzzle, 0))
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		WantParts(t, Zipped(method,
			"sets/", "",
			"sets/a.txt", Puzzle,
			"__MACOSX/sets/._a.txt", "\x00\x05",
			"empty.txt", "",
			"b.gz", string(Gzipped([]byte(Answer))),
			"bad.npy", npy.Magic,
			"c.npz", string(Zipped(method, "train.npy", string(array))),
			"d.xlsx", string(WorkbookOf(`<row><c><v>5</v></c></row>`)),
		),
			Content{Place: "sets/a.txt||zip", Rows: []string{Puzzle}},
			Content{Place: "empty.txt||zip", Rows: []string{""}},
			Content{Place: "b.gz||gzip in zip", Rows: []string{Answer}},
			Content{Place: "bad.npy||npy in zip", Err: decode.CutOff("npy", io.EOF)},
			Content{Place: "c.npz/train.npy||npy in zip in zip", Rows: []string{AsCells(Puzzle)}},
			Content{Place: "d.xlsx|S1|xlsx in zip", Rows: []string{"5"}},
		)
	}
}

func TestPartsStopWhenAsked(t *testing.T) {
	inner := Zipped(zip.Deflate, "a", string(WorkbookOf("", "")), "b", Puzzle)
	next := 0
	container.Parts(bytes.NewReader(Gzipped(Zipped(zip.Store, "in", string(inner), "c", Puzzle))), nil)(func(container.Part) bool {
		next++
		return false
	})
	if next != 1 {
		t.Errorf("got %d parts", next)
	}
}

func TestACutOffFileIsAnError(t *testing.T) {
	array := NpyFile("|u1", false, "2, 81", Digits(Puzzle+Answer, 0))
	for name, file := range map[string][]byte{
		"gzip":        Gzipped([]byte(Puzzle)),
		"zstd":        Must(zstd.NewWriter(nil)).EncodeAll([]byte(Puzzle), nil),
		"zip":         Zipped(zip.Deflate, "a", Puzzle),
		"npy":         array,
		"Fortran npy": NpyFile("|u1", true, "2, 81", Digits(Puzzle+Answer, 0)),
		"npy in gzip": Gzipped(array),
		"Parquet":     ParquetOf([]struct{ Puzzle string }{{Puzzle}}),
		"xlsx":        WorkbookOf(`<row><c><v>5</v></c></row>`),
	} {
		for length := len(npy.Magic); length < len(file); length++ {
			got := ReadAll(t, bytes.NewReader(file[:length]), 10, nil)
			if len(got) != 1 || got[0].Err == nil || !strings.Contains(got[0].Err.Error(), "cut off") {
				t.Fatalf("%s cut to %d of %d bytes: got %v", name, length, len(file), got)
			}
		}
	}
}

func TestLimitsOfLayersAndMembers(t *testing.T) {
	packed, archived := []byte(Puzzle), []byte(Puzzle)
	for range container.MostLayers {
		packed, archived = Gzipped(packed), Zipped(zip.Store, "a", string(archived))
	}
	WantRows(t, "gzip at the limit", packed, Puzzle)
	WantRows(t, "zip at the limit", archived, Puzzle)
	WantRefusal(t, Gzipped(packed), "more than 4 layers")
	WantRefusal(t, Gzipped(archived), "more than 4 layers")
	WantRefusal(t, Zipped(zip.Store, slices.Repeat([]string{"a", ""}, container.MostMembers+1)...), "more than 100000 members")
}
