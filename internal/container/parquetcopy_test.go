package container

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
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
	for part := range Parts(bytes.NewReader(file), nil) {
		table := must(NewParquetCopy(&part, out))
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
	return must(parquet.OpenFile(bytes.NewReader(file), int64(len(file)))).Metadata()
}

func rowsOfCopy(file []byte) []copiedRow {
	return must(parquet.Read[copiedRow](bytes.NewReader(file), int64(len(file))))
}

func TestACopyHasExactlyTheChosenRows(t *testing.T) {
	file := parquetOf(rowsToCopy(2000), parquet.MaxRowsPerRowGroup(600), parquet.PageBufferSize(512),
		parquet.Compression(&parquet.Zstd), parquet.KeyValueMetadata("origin", "a test"))
	rows, random := rowsOfCopy(file), seeded(1)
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
		must(0, copyRows(file, &out, numbers...))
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
	file := withFooter(parquetOf(rowsToCopy(10)), func(footer *format.FileMetaData) {
		id := &footer.Schema[1]
		*id = format.SchemaElement{Name: id.Name, Type: id.Type, RepetitionType: id.RepetitionType}
		footer.RowGroups[0].Columns[0].MetaData.Encoding = []format.Encoding{format.RLE, format.Plain}
	})
	var out bytes.Buffer
	must(0, copyRows(file, &out, 8))
	if got, want := rowsOfCopy(out.Bytes()), rowsOfCopy(file)[7:8]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := footerOf(out.Bytes()).Schema, footerOf(file).Schema; !reflect.DeepEqual(got, want) {
		t.Errorf("the schema is %v, want %v", got, want)
	}
}

func TestACopyReportsItsFailures(t *testing.T) {
	file := parquetOf(rowsToCopy(10))
	if err := copyRows(file, io.Discard, 11); err == nil {
		t.Error("a row past the end was copied")
	}
	_, closed := io.Pipe()
	must(0, closed.Close())
	if err := copyRows(file, closed, 1); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("writing to a closed pipe gave %v", err)
	}
}
