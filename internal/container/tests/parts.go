// Package tests makes files of each format and checks their parts, for the tests of container and the packages below it.
package tests

import (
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

	"github.com/sudoku/sudoku/internal/container"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

const (
	Puzzle = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
	Answer = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Show writes a value so that its kind and every field that is set can be seen.
func Show(v value.Value) string {
	text := map[value.Kind]string{value.Null: "null", value.Cells: "cells", value.Unreadable: "unreadable"}[v.Kind]
	switch v.Kind {
	case value.List:
		text = "[" + ShowAll(v.Items) + "]"
	case value.Object:
		text = "{" + ShowAll(v.Items) + "}"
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

func ShowAll(values []value.Value) string {
	var texts []string
	for _, v := range values {
		texts = append(texts, Show(v))
	}
	return strings.Join(texts, " ")
}

// Content is all that a part held.
type Content struct {
	Place string   // member|sheet|format
	Rows  []string // as Show writes them, or the whole text
	Err   error
}

func (c Content) String() string { return fmt.Sprint(c.Place, c.Rows, c.Err) }

// ReadAll reads each part, with so many rows to a call.
func ReadAll(t testing.TB, file io.Reader, most int, needed func(string, int) bool) (contents []Content) {
	for part := range container.Parts(file, needed) {
		set := []bool{part.Text != nil, part.Rows != nil, part.Cells != nil, part.Err != nil}
		if len(slices.DeleteFunc(set, func(isSet bool) bool { return !isSet })) != 1 {
			t.Fatalf("not exactly one content in %+v", part)
		}
		c := Content{Place: part.Member + "|" + part.Sheet + "|" + part.Format, Err: part.Err}
		if part.Text != nil {
			text, err := io.ReadAll(part.Text)
			c.Rows, c.Err = []string{string(text)}, err
		}
		for _, row := range part.Cells {
			c.Rows = append(c.Rows, ShowAll(row))
		}
		for part.Rows != nil && c.Err == nil {
			var rows []value.Value
			rows, c.Err = part.Rows.Read(most)
			if len(rows) > most {
				t.Fatalf("got %d rows, asked for %d", len(rows), most)
			}
			for _, row := range rows {
				c.Rows = append(c.Rows, Show(row))
			}
		}
		if part.Rows != nil && c.Err == io.EOF {
			c.Err = nil
		}
		contents = append(contents, c)
	}
	return contents
}

// ContentsOf checks that a file and a slow pipe give the same parts, and returns them.
func ContentsOf(t testing.TB, file []byte) []Content {
	t.Helper()
	fromFile := ReadAll(t, bytes.NewReader(file), 1000, nil)
	fromPipe := ReadAll(t, iotest.DataErrReader(iotest.HalfReader(bytes.NewBuffer(file))), 3, nil)
	if fmt.Sprint(fromFile) != fmt.Sprint(fromPipe) {
		t.Fatalf("a file gives %.500v\nbut a pipe %.500v", fromFile, fromPipe)
	}
	return fromFile
}

func WantRows(t *testing.T, name string, file []byte, want ...string) {
	t.Helper()
	got := ContentsOf(t, file)
	if len(got) != 1 || got[0].Err != nil || !slices.Equal(got[0].Rows, want) {
		t.Errorf("%s:\n got %.2000v\nwant %.2000v", name, got, want)
	}
}

func WantParts(t *testing.T, file []byte, want ...Content) {
	t.Helper()
	if got := ContentsOf(t, file); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("\n got %v\nwant %v", got, want)
	}
}

// WantRefusal checks that a file is one part, with an error that has the given words and claims no other damage.
func WantRefusal(t *testing.T, file []byte, words string) {
	t.Helper()
	got := ContentsOf(t, file)
	if len(got) != 1 || got[0].Err == nil {
		t.Errorf("got %.500v, want an error with %q", got, words)
		return
	}
	message := got[0].Err.Error()
	if !strings.Contains(message, words) || strings.Contains(message, "damaged") != strings.Contains(words, "damaged") ||
		errors.Is(got[0].Err, record.ErrNoBoard) != strings.Contains(words, "no board") {
		t.Errorf("got %q, want %q", message, words)
	}
}
