package parquet_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/container"
	. "github.com/sudoku/sudoku/internal/container/parquet"
	. "github.com/sudoku/sudoku/internal/container/tests"
)

type copiedRow struct {
	ID     int32
	Puzzle string
	Level  string `parquet:",dict"`
	Rating *float64
	Price  int64     `parquet:",decimal(2:12)"`
	Grid   [][]int32 `parquet:",list"`
	Chat   []struct {
		Role string
		Seen bool
	} `parquet:",list"`
}

func rowsToCopy(count int) []copiedRow {
	rows := make([]copiedRow, count)
	for i := range rows {
		r := &rows[i]
		r.ID, r.Puzzle, r.Level, r.Price = int32(i), fmt.Sprint("puzzle ", i), fmt.Sprint(i%3), int64(i)
		r.Grid, r.Chat = [][]int32{{1, int32(i)}, {}, {3}}[:i%4], make([]struct {
			Role string
			Seen bool
		}, i%3)
		if i%2 == 0 {
			r.Rating = new(float64(i))
		}
	}
	return rows
}

// copyRows copies the rows with the given numbers.
func copyRows(file []byte, out io.Writer, numbers ...int) (err error) {
	for part := range container.Parts(bytes.NewReader(file), nil) {
		table := Must(NewCopy(part.Rows, out))
		for _, number := range numbers {
			if err := table.Copy(number); err != nil {
				return err
			}
		}
		err = table.Close()
	}
	return err
}

func footerOf(file []byte) *format.FileMetaData {
	return Must(parquet.OpenFile(bytes.NewReader(file), int64(len(file)))).Metadata()
}

func rowsOfCopy(file []byte) []copiedRow {
	return Must(parquet.Read[copiedRow](bytes.NewReader(file), int64(len(file))))
}

func TestACopyHasExactlyTheChosenRows(t *testing.T) {
	file := ParquetOf(rowsToCopy(2000), parquet.MaxRowsPerRowGroup(600), parquet.PageBufferSize(512),
		parquet.Compression(&parquet.Zstd), parquet.KeyValueMetadata("origin", "a test"))
	rows, random := rowsOfCopy(file), Seeded(1)
	for name, isChosen := range map[string]func(int) bool{
		"all":        func(int) bool { return true },
		"none":       func(int) bool { return false },
		"some":       func(int) bool { return random.IntN(3) == 0 },
		"first":      func(i int) bool { return i == 0 },
		"last":       func(i int) bool { return i == len(rows)-1 },
		"group ends": func(i int) bool { return i%600 == 0 || i%600 == 599 },
	} {
		numbers, want := []int{}, []copiedRow{}
		for i, row := range rows {
			if isChosen(i) {
				numbers, want = append(numbers, i+1), append(want, row)
			}
		}
		var out bytes.Buffer
		Must(0, copyRows(file, &out, numbers...))
		if got := rowsOfCopy(out.Bytes()); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %d rows that are not the %d chosen", name, len(got), len(want))
		}
		before, after := footerOf(file), footerOf(out.Bytes())
		if !reflect.DeepEqual(after.Schema, before.Schema) || !reflect.DeepEqual(after.KeyValueMetadata, before.KeyValueMetadata) {
			t.Errorf("%s: the schema or the metadata has changed", name)
		}
		for _, group := range after.RowGroups {
			for _, column := range group.Columns {
				if column.MetaData.Codec != format.Zstd {
					t.Errorf("%s: %v has the codec %v", name, column.MetaData.PathInSchema, column.MetaData.Codec)
				}
			}
		}
	}
}

func TestACopyOfAnotherWritersFile(t *testing.T) {
	// As Arrow writes without dictionaries: RLE is listed first, and plain integers have no annotation.
	file := withFooter(ParquetOf(rowsToCopy(10)), func(footer *format.FileMetaData) {
		id := &footer.Schema[1]
		*id = format.SchemaElement{Name: id.Name, Type: id.Type, RepetitionType: id.RepetitionType}
		footer.RowGroups[0].Columns[0].MetaData.Encoding = []format.Encoding{format.RLE, format.Plain}
	})
	var out bytes.Buffer
	Must(0, copyRows(file, &out, 8))
	if got, want := rowsOfCopy(out.Bytes()), rowsOfCopy(file)[7:8]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := footerOf(out.Bytes()).Schema, footerOf(file).Schema; !reflect.DeepEqual(got, want) {
		t.Errorf("the schema is %v, want %v", got, want)
	}
}

func TestACopyReportsItsFailures(t *testing.T) {
	file := ParquetOf(rowsToCopy(10))
	if err := copyRows(file, io.Discard, 11); err == nil {
		t.Error("a row past the end was copied")
	}
	_, closed := io.Pipe()
	Must(0, closed.Close())
	if err := copyRows(file, closed, 1); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("writing to a closed pipe gave %v", err)
	}
}

func testTable(name string) []byte { return Must(os.ReadFile("testdata/" + name + ".parquet")) }

func copyOf(file []byte, numbers ...int) []byte {
	var out bytes.Buffer
	Must(0, copyRows(file, &out, numbers...))
	return out.Bytes()
}

func TestARangeIndexBecomesAColumn(t *testing.T) {
	file := copyOf(testTable("ids"), 1, 3)
	type row struct {
		ID int64 `parquet:"id"`
	}
	if got := Must(parquet.Read[row](bytes.NewReader(file), int64(len(file)))); !slices.Equal(got, []row{{100}, {102}}) {
		t.Errorf("the labels are %v", got)
	}
	pandas, arrowPandas, arrowFields := IndexMetadata(footerOf(file))
	if !strings.Contains(pandas, `"index_columns":["id"]`) {
		t.Errorf("the pandas metadata is %s", pandas)
	}
	if arrowFields != 2 || arrowPandas != pandas {
		t.Error("the Arrow schema does not have the index")
	}
}

func TestWhichRangesBecomeColumns(t *testing.T) {
	file := ParquetOf([]struct{ A string }{{"a"}, {"b"}, {"c"}})
	for index, want := range map[string]string{
		`"name":null,"start":0,"stop":3,"step":1`:   `{A:"c"}`,
		`"name":null,"start":5,"stop":6,"step":1`:   `{A:"c"}`, // not this table's
		`"name":"id","start":0,"stop":3,"step":1`:   `{A:"c" id:2}`,
		`"name":"A","start":0,"stop":5,"step":2`:    `{A:"c" __index_level_0__:4}`,
		`"name":null,"start":1,"stop":-8,"step":-3`: `{A:"c" __index_level_0__:-5}`,
	} {
		pandas := `{"columns":[],"index_columns":[{"kind":"range",` + index + `}]}`
		indexed := withFooter(file, func(m *format.FileMetaData) { m.KeyValueMetadata = []format.KeyValue{{Key: PandasKey, Value: pandas}} })
		got := ReadAll(t, bytes.NewReader(copyOf(indexed, 3)), 1, everyColumn)
		if !slices.Equal(got[0].Rows, []string{want}) {
			t.Errorf("%s: got %v, want %s", index, got, want)
		}
	}
}

func everyColumn(string, int) bool { return true }

func TestAColumnOfNullsKeepsItsType(t *testing.T) {
	note := footerOf(copyOf(testTable("null-column"), 1, 3)).RowGroups[0].Columns[1].MetaData
	if note.Type != format.Int32 || note.NumValues != 2 || note.Statistics.NullCount != 2 {
		t.Errorf("got %+v", note)
	}
}

func TestDeltasOf33BitsAreCopied(t *testing.T) {
	file := copyOf(testTable("duckdb-v2"), 2, 3, 10)
	type row struct {
		Seed uint32 `parquet:"seed"`
	}
	want := []row{{3770736848}, {1609286226}, {1886080033}} // as DuckDB reads them
	if got := Must(parquet.Read[row](bytes.NewReader(file), int64(len(file)))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyCategoriesOutliveTheirRows(t *testing.T) {
	file := copyOf(testTable("categories"), 1)
	for text, want := range map[string]bool{"unused": true, "easy": true, "kept": true, "dropped": false} {
		if bytes.Contains(file, []byte(text)) != want {
			t.Errorf("%q is in the copy: %v", text, !want)
		}
	}
}

// pyarrow wrote the same table in both files, the second in pages of 64 bytes.
func TestArrowsPagesOfVersion2(t *testing.T) {
	want := ContentsOf(t, testTable("lists-v1"))[0].Rows
	WantRows(t, "read", testTable("lists-v2"), want...)
	WantRows(t, "copied", copyOf(testTable("lists-v2"), 2, 5, 12), want[1], want[4], want[11])
}

// A table that can be copied has a copy with the same first row.
func FuzzCopy(f *testing.F) {
	for _, name := range []string{"ids", "null-column", "duckdb-v2", "categories", "lists-v2"} {
		f.Add(testTable(name))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if !bytes.HasPrefix(file, []byte(Magic)) {
			return
		}
		for part := range container.Parts(bytes.NewReader(file), nil) {
			var out bytes.Buffer
			table, err := NewCopy(part.Rows, &out)
			if table == nil || err != nil || table.Copy(1) != nil || table.Close() != nil {
				return
			}
			before, err := Must(Open(bytes.NewReader(file), everyColumn)).Read(1)
			if err != nil {
				return
			}
			after := Must(Must(Open(&out, everyColumn)).Read(1))
			if got, want := ShowAll(after[0].Items[:len(before[0].Items)]), ShowAll(before[0].Items); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	})
}
