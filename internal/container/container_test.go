package container

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"

	"github.com/sudoku/sudoku/internal/layout"
	"github.com/sudoku/sudoku/internal/oracle"
)

var puzzles = []string{oracle.Classic.Puzzle(oracle.Seeded(1), 40), oracle.Classic.Puzzle(oracle.Seeded(2), 40), oracle.Classic.Puzzle(oracle.Seeded(3), 40)}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func digitOf(puzzle string, cell int) int { return strings.IndexByte(oracle.Symbols, puzzle[cell]) }

// boardsIn returns each record's board, or else its problem.
func boardsIn(file io.Reader) (boards []string, err error) {
	parts, err := Open(file)
	for _, part := range parts {
		var records []layout.Record
		records, err = layout.ReadAll(part.Text, layout.Options{Kind: part.Kind}, 1000)
		for _, record := range records {
			if problem := record.Puzzle.Problem; problem != nil {
				boards = append(boards, problem.Message)
			} else {
				boards = append(boards, record.Puzzle.Board.String())
			}
		}
	}
	return boards, err
}

func gzipped(content []byte) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	must(w.Write(content))
	must(0, w.Close())
	return file.Bytes()
}

func npyFile(descr, fortran, shape string, data []byte) []byte {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n", descr, fortran, shape)
	return slices.Concat(binary.LittleEndian.AppendUint16([]byte(npyMagic+"\x01\x00"), uint16(len(header))), []byte(header), data)
}

// elements encodes the puzzles' cells, with the first index fastest if fortran is set.
func elements[T uint8 | int16 | int64 | float32 | float64](order binary.ByteOrder, added T, fortran bool) []byte {
	var values []T
	for i := range 3 * 81 {
		puzzle, cell := i/81, i%81
		if fortran {
			puzzle, cell = i%3, i/3%9*9+i/27
		}
		values = append(values, T(digitOf(puzzles[puzzle], cell))+added)
	}
	return must(binary.Append(nil, order, values))
}

func parquetFile[Row any](row func(puzzle string) Row, options ...parquet.WriterOption) []byte {
	var file bytes.Buffer
	must(0, parquet.Write(&file, []Row{row(puzzles[0]), row(puzzles[1]), row(puzzles[2])}, options...))
	return file.Bytes()
}

// workbook puts each puzzle on a sheet of its own, from the cell C4.
func workbook() []byte {
	book := excelize.NewFile()
	must(0, book.SetSheetName("Sheet1", "0"))
	for i, puzzle := range puzzles {
		sheet := fmt.Sprint(i)
		must(book.NewSheet(sheet))
		must(0, book.SetCellValue(sheet, "A1", "Puzzle of the day"))
		for cell := range 81 {
			if digit := digitOf(puzzle, cell); digit != 0 {
				must(0, book.SetCellValue(sheet, must(excelize.CoordinatesToCellName(3+cell%9, 4+cell/9)), digit))
			}
		}
	}
	return must(book.WriteToBuffer()).Bytes()
}

func samples() map[string][]byte {
	type textRow struct {
		ID     int64
		Puzzle string
	}
	type listRow struct {
		Grid [][]int32 `parquet:"grid,list"`
	}
	lines, little := []byte(strings.Join(puzzles, "\n")+"\n"), binary.LittleEndian
	return map[string][]byte{
		"gzip":             gzipped(lines),
		"gzip, in members": append(gzipped(lines[:100]), gzipped(lines[100:])...),
		"zstd":             must(zstd.NewWriter(nil)).EncodeAll(lines, nil),
		"npy of bytes":     npyFile("|u1", "False", "3, 81", elements[uint8](little, 0, false)),
		"npy, big-endian":  npyFile(">i2", "False", "3, 9, 9", elements[int16](binary.BigEndian, 0, false)),
		"npy, plus one":    npyFile("<i8", "False", "3, 81", elements[int64](little, 1, false)),
		"npy, Fortran":     npyFile("<f8", "True", "3, 9, 9", elements[float64](little, 0, true)),
		"npy of strings":   npyFile("|S81", "False", "3,", []byte(strings.Join(puzzles, ""))),
		"npy in gzip":      gzipped(npyFile("<f4", "False", "3, 1, 9, 9", elements[float32](little, 0, false))),
		"Parquet":          parquetFile(func(p string) textRow { return textRow{7, p} }, parquet.MaxRowsPerRowGroup(2), parquet.Compression(&parquet.Snappy)),
		"Parquet of lists": parquetFile(func(p string) (row listRow) {
			row.Grid = make([][]int32, 9)
			for cell := range 81 {
				row.Grid[cell/9] = append(row.Grid[cell/9], int32(digitOf(p, cell)))
			}
			return row
		}),
		"xlsx": workbook(),
	}
}

func TestFormatsAreReadFromFilesAndPipes(t *testing.T) {
	for name, file := range samples() {
		for _, source := range []io.Reader{bytes.NewReader(file), bytes.NewBuffer(file)} {
			if got, err := boardsIn(source); err != nil || !slices.Equal(got, puzzles) {
				t.Errorf("%s from a %T: got %q, %v", name, source, got, err)
			}
		}
	}
}

func TestACutOffFileIsAnError(t *testing.T) {
	for name, file := range samples() {
		for _, length := range []int{9, len(file) * 3 / 4, len(file) - 1} {
			if got, err := boardsIn(bytes.NewReader(file[:length])); err == nil {
				t.Errorf("%s cut to %d of %d bytes: got %q", name, length, len(file), got)
			}
		}
	}
}

func zipWith(name string, size int) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	must(archive.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: uint64(size)}))
	must(0, archive.Close())
	return file.Bytes()
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for want, file := range map[string][]byte{
		"more than 64 MiB":  zipWith("xl/worksheets/sheet1.xml", math.MaxInt32),
		"not an xlsx":       zipWith("puzzles.txt", 0),
		"again and again":   gzipped(gzipped(gzipped(gzipped([]byte(puzzles[0]))))),
		`type "|O"`:         npyFile("|O", "False", "3,", nil),
		"shape [3 80]":      npyFile("|u1", "False", "3, 80", nil),
		"header is damaged": npyFile("|u1", "False", "99999999999, 99999999999, 81", nil),
	} {
		if _, err := boardsIn(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzNumpy(f *testing.F) {
	for _, file := range samples() {
		if rest, ok := bytes.CutPrefix(file, []byte(npyMagic)); ok {
			f.Add(rest)
		}
	}
	f.Fuzz(func(t *testing.T, rest []byte) {
		file := append([]byte(npyMagic), rest...)
		fromFile, fileErr := boardsIn(bytes.NewReader(file))
		fromPipe, pipeErr := boardsIn(bytes.NewBuffer(file))
		if !slices.Equal(fromFile, fromPipe) || (fileErr == nil) != (pipeErr == nil) {
			t.Errorf("a file gives %q, %v, but a pipe %q, %v", fromFile, fileErr, fromPipe, pipeErr)
		}
	})
}
