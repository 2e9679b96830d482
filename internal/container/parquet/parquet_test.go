package parquet_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/container/decode"
	. "github.com/sudoku/sudoku/internal/container/parquet"
	. "github.com/sudoku/sudoku/internal/container/tests"
	"github.com/sudoku/sudoku/internal/record"
)

// withFooter returns a file with changed metadata.
func withFooter(file []byte, change func(*format.FileMetaData)) []byte {
	metadata := Must(parquet.OpenFile(bytes.NewReader(file), int64(len(file)))).Metadata()
	change(metadata)
	footer := Must(thrift.Marshal(new(thrift.CompactProtocol), metadata))
	end := len(file) - 8 - int(binary.LittleEndian.Uint32(file[len(file)-8:]))
	return slices.Concat(file[:end], footer, binary.LittleEndian.AppendUint32(nil, uint32(len(footer))), []byte("PAR1"))
}

func TestNestedColumns(t *testing.T) {
	type message struct {
		Role  string
		Score float32
	}
	type row struct {
		Name  *string
		Meta  *message
		Grid  [][]int32 `parquet:",list"`
		Chat  []message `parquet:",list"`
		Flags []bool
		ByID  map[int64]string
	}
	name := "a"
	WantRows(t, "nested", ParquetOf([]row{
		{&name, &message{"m", 2}, [][]int32{{1, 2}, {}, {3}}, []message{{"u", 0.5}, {"v", 1}}, []bool{true, false}, map[int64]string{1e6: "x"}},
		{},
	}),
		`{Name:"a" Meta:{Role:"m" Score:0} Grid:[[1 2] [] [3]] Chat:[{Role:"u" Score:0.5} {Role:"v" Score:1}] Flags:[true false] ByID:{1000000:"x"}}`,
		`{Name:null Meta:null Grid:[] Chat:[] Flags:[] ByID:{}}`)
}

func TestOnlyNeededLeavesAreDecoded(t *testing.T) {
	type row struct {
		ID     int64
		Hash   uint64
		Solved bool
		Price  int32 `parquet:",decimal(2:9)"`
		Image  []byte
		Bytes  []byte
	}
	file := ParquetOf([]row{{-1<<53 - 1, math.MaxUint64, true, 150, []byte("\x89PNG"), []byte("12")}})
	WantRows(t, "none", file, `{ID:0 Hash:0 Solved:false Price:null Image:null Bytes:"12"}`)
	got := ReadAll(t, bytes.NewReader(file), 1, func(name string, index int) bool { return name == "Image" || index < 4 })
	want := `{ID:-9.007199254740992e+15"-9007199254740993" Hash:1.8446744073709552e+19"18446744073709551615" Solved:true Price:unreadable"the Parquet type DECIMAL is not supported" Image:"\x89PNG" Bytes:"12"}`
	if !slices.Equal(got[0].Rows, []string{want}) {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestSmallBoardsStoredAsIntegersAreDecoded(t *testing.T) {
	WantRows(t, "4x4", ParquetOf([]struct{ ID, Puzzle int64 }{{7, 1234341221434321}}), `{ID:0 Puzzle:1.234341221434321e+15"1234341221434321"}`)
	WantRows(t, "unsigned", ParquetOf([]struct{ Puzzle uint64 }{{1234341221434321}}), `{Puzzle:1.234341221434321e+15"1234341221434321"}`)
}

func TestAColumnForEachCellIsDecoded(t *testing.T) {
	for columns, want := range map[int]int{15: 0, 16: 7} {
		group, row, shown := parquet.Group{}, map[string]any{}, []string{}
		for i := range columns {
			name := fmt.Sprintf("c%02d", i)
			group[name], row[name], shown = parquet.Int(32), int32(7), append(shown, fmt.Sprint(name, ":", want))
		}
		WantRows(t, "cells", ParquetOf([]map[string]any{row}, parquet.NewSchema("", group)), "{"+strings.Join(shown, " ")+"}")
	}
}

func TestLongValuesAreUnreadable(t *testing.T) {
	type row struct {
		Text string
		List []int32
	}
	WantRows(t, "long", ParquetOf([]row{{strings.Repeat("x", record.Limit+1), make([]int32, MostItems)}, {"a", []int32{1}}}),
		fmt.Sprintf("{Text:unreadable%q List:unreadable%[1]q}", decode.TooLong), `{Text:"a" List:[1]}`)
}

func TestRowGroups(t *testing.T) {
	file := ParquetOf([]struct{ A string }{{"a"}, {"b"}, {"c"}}, parquet.MaxRowsPerRowGroup(1))
	rowsInSecond := func(count int64) []byte {
		return withFooter(file, func(m *format.FileMetaData) { m.RowGroups[1].NumRows = count })
	}
	WantRows(t, "an empty group", rowsInSecond(0), `{A:"a"}`, `{A:"c"}`)
	WantRows(t, "no groups", ParquetOf([]struct{ A string }{}))
	WantParts(t, rowsInSecond(2), Content{Place: "||Parquet", Rows: []string{`{A:"a"}`, `{A:"b"}`}, Err: decode.Damage("Parquet", ErrUnevenColumns)})
}

func TestRefusals(t *testing.T) {
	file := ParquetOf([]struct{ A string }{{"a"}, {"b"}})
	WantRefusal(t, withFooter(file, func(m *format.FileMetaData) { m.RowGroups[0].Columns[0].MetaData.Codec = format.LZO }), "codec LZO is not supported")
	WantRefusal(t, withFooter(file, func(m *format.FileMetaData) { m.RowGroups[0].NumRows = 1 }), "damaged")
	WantRefusal(t, []byte("PARE\x40\x00\x00\x00"), "encryption is not supported")
}

func TestChangedBytesNeverPanic(t *testing.T) {
	file := ParquetOf([]struct {
		Text string    `parquet:",dict"`
		Grid [][]int32 `parquet:",list"`
	}{{"a", [][]int32{{1}, {2, 3}}}, {"b", nil}})
	for i := len("PAR1"); i < len(file); i++ {
		changed := bytes.Clone(file)
		changed[i] ^= 2
		if got := ReadAll(t, bytes.NewReader(changed), 10, nil); len(got) != 1 {
			t.Errorf("byte %d: got %v", i, got)
		}
	}
}

// annotated is a group marked as a LIST or MAP, whatever its fields are.
type annotated struct {
	parquet.Group
	typ parquet.Type
}

func (a annotated) Type() parquet.Type { return a.typ }

// randomField is a field of a random schema. write adds a random value's entries to
// the columns, starting at the given levels, and returns it as show would.
type randomField struct {
	node   parquet.Node
	leaves int
	write  func(columns []parquet.Row, repetition, definition int) string
}

// absent writes the one entry that each leaf has for a null or an empty list.
func absent(columns []parquet.Row, repetition, definition int) {
	for i := range columns {
		columns[i] = append(columns[i], parquet.NullValue().Level(repetition, definition, 0))
	}
}

type schemaMaker struct{ *rand.Rand }

// nullable returns a field that may be optional. It lies within so many lists.
func (m schemaMaker) nullable(depth, lists int) randomField {
	field := m.required(depth, lists)
	if m.IntN(2) == 0 {
		return field
	}
	return randomField{parquet.Optional(field.node), field.leaves, func(columns []parquet.Row, repetition, definition int) string {
		if m.IntN(4) == 0 {
			absent(columns, repetition, definition)
			return "null"
		}
		return field.write(columns, repetition, definition+1)
	}}
}

func (m schemaMaker) required(depth, lists int) randomField {
	list := func(name string, repeated parquet.Node, item randomField) randomField {
		node := annotated{parquet.Group{name: parquet.Repeated(repeated)}, parquet.List(parquet.String()).Type()}
		return m.repeating(node, item, lists, "[%s]")
	}
	if depth == 0 {
		return m.leaf(lists)
	}
	switch m.IntN(8) {
	case 0:
		return m.leaf(lists)
	case 1:
		return m.group("a", m.nullable(depth-1, lists), "b", m.nullable(depth-1, lists))
	case 2: // a repeated field without annotation
		item := m.required(depth-1, lists+1)
		return m.group("a", m.leaf(lists), "b", m.repeating(parquet.Repeated(item.node), item, lists, "[%s]"))
	case 3: // two levels: the repeated field is the item
		item := m.required(depth-1, lists+1)
		return list("array", item.node, item)
	case 4:
		item := m.group("a", m.nullable(depth-1, lists+1), "b", m.leaf(lists+1))
		return list("element", item.node, item)
	case 5:
		pair := m.group("key", m.leaf(0), "value", m.nullable(depth-1, lists+1))
		node := annotated{parquet.Group{"key_value": parquet.Repeated(pair.node)}, parquet.Map(parquet.String(), parquet.String()).Type()}
		return m.repeating(node, randomField{nil, pair.leaves, func(columns []parquet.Row, repetition, definition int) string {
			key, item, _ := strings.Cut(pair.write(columns, repetition, definition), `" value:`)
			return strings.TrimPrefix(key, `{key:"`) + ":" + strings.TrimSuffix(item, "}")
		}}, lists, "{%s}")
	}
	item := m.nullable(depth-1, lists+1)
	return list("bag", parquet.Group{"item": item.node}, item)
}

func (m schemaMaker) leaf(lists int) randomField {
	node, isNumber := parquet.String(), lists > 0 && m.IntN(2) == 0
	if isNumber {
		node = parquet.Int(64)
	}
	node = parquet.Encoded(node, &parquet.Plain)
	if m.IntN(2) == 0 {
		node = parquet.Encoded(node, &parquet.RLEDictionary)
	}
	return randomField{node, 1, func(columns []parquet.Row, repetition, definition int) string {
		number := m.IntN(1000)
		stored, shown := parquet.ValueOf(strconv.Itoa(number)), fmt.Sprintf(`"%d"`, number)
		if isNumber {
			stored, shown = parquet.ValueOf(int64(number)), strconv.Itoa(number)
		}
		columns[0] = append(columns[0], stored.Level(repetition, definition, 0))
		return shown
	}}
}

func (m schemaMaker) group(firstName string, first randomField, secondName string, second randomField) randomField {
	node := parquet.Group{firstName: first.node, secondName: second.node}
	return randomField{node, first.leaves + second.leaves, func(columns []parquet.Row, repetition, definition int) string {
		return fmt.Sprintf("{%s:%s %s:%s}", firstName, first.write(columns[:first.leaves], repetition, definition),
			secondName, second.write(columns[first.leaves:], repetition, definition))
	}}
}

func (m schemaMaker) repeating(node parquet.Node, item randomField, lists int, brackets string) randomField {
	return randomField{node, item.leaves, func(columns []parquet.Row, repetition, definition int) string {
		items := make([]string, m.IntN(4))
		if len(items) == 0 {
			absent(columns, repetition, definition)
		}
		for i := range items {
			items[i], repetition = item.write(columns, repetition, definition+1), lists+1
		}
		return fmt.Sprintf(brackets, strings.Join(items, " "))
	}}
}

func TestRandomSchemasAreAssembled(t *testing.T) {
	for seed := range 200 {
		m := schemaMaker{Seeded(seed)}
		root := m.group("a", m.nullable(4, 0), "b", m.nullable(seed%2, 0))
		var file bytes.Buffer
		writer := parquet.NewWriter(&file, parquet.NewSchema("", root.node),
			parquet.PageBufferSize(64), parquet.MaxRowsPerRowGroup(25), parquet.DataPageVersion(1+m.IntN(2)))
		var want []string
		for range 40 {
			columns := make([]parquet.Row, root.leaves)
			want = append(want, root.write(columns, 0, 0))
			var row parquet.Row
			for i, column := range columns {
				for _, entry := range column {
					row = append(row, entry.Level(entry.RepetitionLevel(), entry.DefinitionLevel(), i))
				}
			}
			Must(writer.WriteRows([]parquet.Row{row}))
		}
		Must(0, writer.Close())
		WantRows(t, fmt.Sprint("seed ", seed), file.Bytes(), want...)
	}
}
