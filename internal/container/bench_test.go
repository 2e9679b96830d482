package container_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"

	"github.com/sudoku/sudoku/internal/container"
	. "github.com/sudoku/sudoku/internal/container/tests"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

const (
	benchRows = 1_000_000
	benchMost = 1024
)

// countRows reads a table or an array to its end.
func countRows(t testing.TB, file []byte) (count int) {
	for part := range container.Parts(bytes.NewReader(file), nil) {
		err := part.Err
		for err == nil {
			rows, cause := part.Rows.Read(benchMost)
			count, err = count+len(rows), cause
		}
		if err != io.EOF {
			t.Fatal(err)
		}
	}
	return count
}

// shuffledTable has an ID and a column of different valid boards, stored as pyarrow stores them.
func shuffledTable(count int, codec compress.Codec) []byte {
	type row struct {
		ID     int64
		Puzzle string `parquet:",optional,plain"`
	}
	rows, random := make([]row, count), oracle.Seeded(1)
	full := oracle.Classic.FullGrid(random)
	for i := range rows {
		rows[i] = row{int64(i), oracle.Thin(random, full, 27)}
	}
	return ParquetOf(rows, parquet.Compression(codec), parquet.PageBufferSize(1<<20), parquet.DataPageVersion(1))
}

func TestRowsAreNotAllocatedOneByOne(t *testing.T) {
	const count, rowsPerAllocation = 50_000, 50
	type lists struct {
		Grid [][]int32 `parquet:",list"`
	}
	for name, file := range map[string][]byte{
		"Parquet": shuffledTable(count, &parquet.Snappy),
		"lists":   ParquetOf(slices.Repeat([]lists{{[][]int32{{1, 2}, {3, 4}}}}, count)),
		"npy":     NpyFile("|u1", false, fmt.Sprint(count, ", 81"), bytes.Repeat(Digits(Puzzle, 0), count)),
	} {
		if got := testing.AllocsPerRun(1, func() { countRows(t, file) }); got > count/rowsPerAllocation {
			t.Errorf("%s: %v allocations for %d rows", name, got, count)
		}
	}
}

func benchmarkRows(b *testing.B, name string, want int, read func() int) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			if got := read(); got != want {
				b.Fatalf("got %d rows, want %d", got, want)
			}
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(want), "ns/row")
	})
}

// countValid checks a table as the command does.
func countValid(t testing.TB, file []byte) (count int) {
	for part := range container.Parts(bytes.NewReader(file), nil) {
		job := pipeline.Check(Must(read.OpenRows(part.Rows, "Parquet", read.Options{SkipValid: true})), judge.Options{Detail: judge.ForNone}, 0, nil)
		job.Consume = func(batch *record.Batch, judged *pipeline.Judged) error {
			count += batch.Passed
			for i := range judged.Verdicts {
				if judged.Verdicts[i].OK() {
					count++
				}
			}
			return nil
		}
		if err := job.Run(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	return count
}

// BenchmarkParquet sets the whole check beside the library's time to decode the same column's pages, and do nothing with them.
func BenchmarkParquet(b *testing.B) {
	for _, codec := range []compress.Codec{&parquet.Uncompressed, &parquet.Snappy, &parquet.Zstd} {
		file := shuffledTable(benchRows, codec)
		benchmarkRows(b, codec.String()+"/library", benchRows, func() (count int) {
			pages := Must(parquet.OpenFile(bytes.NewReader(file), int64(len(file)))).Root().Column("Puzzle").Pages()
			defer pages.Close()
			for page, err := pages.ReadPage(); err == nil; page, err = pages.ReadPage() {
				count += int(page.NumValues())
				parquet.Release(page)
			}
			return count
		})
		benchmarkRows(b, codec.String()+"/check", benchRows, func() int { return countValid(b, file) })
	}
}

func BenchmarkParquetLists(b *testing.B) {
	const count = benchRows / 10
	file := ParquetOf(slices.Repeat([]struct{ Cells []int32 }{{make([]int32, 81)}}, count))
	benchmarkRows(b, "int32", count, func() int { return countRows(b, file) })
}

func BenchmarkNpy(b *testing.B) {
	numbers := Floats(Digits(Puzzle, 0))
	for _, name := range []string{"i1", "i2", "i4", "i8", "f4"} {
		data := bytes.Repeat(Encoders[name](binary.LittleEndian, numbers), benchRows)
		file := NpyFile("<"+name, false, fmt.Sprint(benchRows, ", 81"), data)
		benchmarkRows(b, name, benchRows, func() int { return countRows(b, file) })
	}
}
