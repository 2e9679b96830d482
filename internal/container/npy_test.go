package container

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

func npyFile(descr string, fortran bool, shape string, data []byte) []byte {
	order := map[bool]string{false: "False", true: "True"}[fortran]
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n", descr, order, shape)
	return slices.Concat(binary.LittleEndian.AppendUint16([]byte(npyMagic+"\x01\x00"), uint16(len(header))), []byte(header), data)
}

// digits returns the boards' cells as numbers of one byte.
func digits(boards string, added byte) []byte {
	numbers := []byte(boards)
	for i := range numbers {
		numbers[i] += added - '0'
	}
	return numbers
}

func asCells(board string) string { return "cells" + strconv.Quote(board) }

func encode[T int8 | int16 | int32 | int64 | uint16 | float32 | float64](order binary.ByteOrder, numbers []float64) []byte {
	typed := make([]T, len(numbers))
	for i, number := range numbers {
		typed[i] = T(number)
	}
	return must(binary.Append(nil, order, typed))
}

var encoders = map[string]func(binary.ByteOrder, []float64) []byte{
	"i1": encode[int8], "i2": encode[int16], "i4": encode[int32], "i8": encode[int64], "f4": encode[float32], "f8": encode[float64],
}

// reversed returns elements of the given shape in Fortran order.
func reversed(numbers []float64, shape ...int) []float64 {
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

func TestEveryTypeOrderAndSizeAgreesWithOfNumber(t *testing.T) {
	for name, encoder := range encoders {
		strays := []float64{-1, -2, 26, 127, -128}
		if name != "i1" {
			strays = append(strays, 256, 261)
		}
		if name[0] == 'f' {
			strays = append(strays, 0.5, math.NaN(), math.Inf(1))
		}
		for i, size := range slices.Concat(grid.Sizes, grid.Sizes) {
			if i == len(grid.Sizes) {
				strays = []float64{26, 127} // wide integers that all fit in a byte take a path of their own
			}
			random, boards := seeded(size), 3
			if size == 4 {
				boards = npyBlockRecords + 3
			}
			var numbers []float64
			var want []string
			for range boards {
				board := value.Value{Kind: value.Cells}
				for range size * size {
					number := float64(max(random.IntN(2*size)-size+1, 0))
					if random.IntN(size*size) == 0 {
						number = strays[random.IntN(len(strays))]
					}
					code := cells.OfNumber(number)
					if math.IsNaN(number) {
						code = cells.Empty
					}
					if code == cells.Foreign && board.Number == 0 {
						board.Number = number
					}
					numbers, board.Text = append(numbers, number), board.Text+string([]byte{code})
				}
				want = append(want, show(board))
			}
			flat, square := fmt.Sprint(boards, ",", size*size), fmt.Sprint(boards, ",", size, ",", size)
			wantRows(t, name+" "+flat, npyFile("<"+name, false, flat, encoder(binary.LittleEndian, numbers)), want...)
			wantRows(t, name+" "+square, npyFile(">"+name, true, square, encoder(binary.BigEndian, reversed(numbers, boards, size, size))), want...)
		}
	}
}

func TestUnsignedAndHalfFloats(t *testing.T) {
	rest := strings.Repeat("0", 12)
	wantRows(t, "u1", npyFile("|u1", false, "16,", append([]byte{1, 2, 3, 255}, make([]byte, 12)...)), `cells255"123\xff`+rest+`"`)
	halves := encode[uint16](binary.LittleEndian, append([]float64{0x3C00, 0xBC00, 0x7E00, 0x7C00}, make([]float64, 12)...))
	wantRows(t, "f2", npyFile("<f2", false, "4, 4", halves), `cells+Inf"1\x82\x80\xff`+rest+`"`)
}

func TestShapes(t *testing.T) {
	one, two := []string{asCells(puzzle)}, []string{asCells(puzzle), asCells(answer)}
	pair := "{puzzle:" + two[0] + " answer:" + two[1] + "}"
	for shape, want := range map[string][]string{
		"81,": one, "9, 9": one, "1, 9, 9, 1": one, "1L, 81L": one,
		"2, 81": two, "2, 9, 9": two, "2, 1, 81": two,
		"1, 2, 81": {pair}, "1, 2, 9, 9": {pair}, "2, 2, 81": {pair, pair}, "3, 1, 2, 9, 9": {pair, pair, pair},
	} {
		var header npyHeader
		must(0, header.setShape(strings.ReplaceAll(shape, " ", "")))
		data := bytes.Repeat(digits(puzzle+answer, 0), 3)[:product(header.shape)]
		wantRows(t, shape, npyFile("|u1", false, shape, data), want...)
		numbers := (&npyHeader{kind: 'u', width: 1}).numbers(data)
		wantRows(t, shape+" in Fortran order", npyFile("|i1", true, shape, encode[int8](binary.LittleEndian, reversed(numbers, header.shape...))), want...)
	}
	const small = "1030041221004321"
	sixteen := strings.Repeat(small, 16)
	wantRows(t, "sixteen 4x4", npyFile("|u1", false, "16, 16", digits(sixteen, 0)), slices.Repeat([]string{asCells(small)}, 16)...)
	wantRows(t, "one 16x16", npyFile("|u1", false, "16, 16", digits(sixteen[1:]+"6", 0)), asCells(sixteen[1:]+"6"))
}

func TestMostBoardsDecideWhetherOneWasAdded(t *testing.T) {
	array := func(boards ...[]byte) []byte {
		data := slices.Concat(boards...)
		return npyFile("|u1", false, fmt.Sprint(len(data)/81, ", 81"), data)
	}
	plain, added, padding := digits(puzzle, 0), digits(puzzle, 1), make([]byte, 81)
	first := func(cell byte, board []byte) []byte { return append([]byte{cell}, board[1:]...) }
	good, foreign := asCells(puzzle), asCells(strings.Repeat("\xff", 81))
	wantRows(t, "added", array(added), good)
	wantRows(t, "added to a full grid", array(digits(answer, 1)), asCells(answer))
	wantRows(t, "a stray 10", array(first(10, plain), plain), asCells("\x8a"+puzzle[1:]), good)
	wantRows(t, "a stray 10 in a full grid", array(first(10, digits(answer, 0))), asCells("\x8a"+answer[1:]))
	wantRows(t, "a stray 0", array(first(0, added)), asCells("\xff"+puzzle[1:]))
	wantRows(t, "padding", array(padding, padding, added), foreign, foreign, good)
	wantRows(t, "only ones", array(bytes.Repeat([]byte{1}, 81)), asCells(strings.Repeat("1", 81)))
	late := contentsOf(t, array(bytes.Repeat(plain, votingBoards), bytes.Repeat(added, 2*votingBoards)))
	if late[0].rows[0] != good {
		t.Errorf("later boards changed the first to %s", late[0].rows[0])
	}
}

func TestStrings(t *testing.T) {
	padded := func(width int, texts ...string) (data []byte) {
		for _, text := range texts {
			data = append(append(data, text...), make([]byte, width-len(text))...)
		}
		return data
	}
	wide := func(order binary.ByteOrder, data []byte) []byte {
		return must(binary.Append(nil, order, []rune(string(data))))
	}
	var rows []string
	for row := range slices.Chunk([]byte(puzzle), 9) {
		rows = append(rows, string(row))
	}
	single, quoted := strings.Split(puzzle, ""), strconv.Quote(puzzle)
	wantRows(t, "bytes", npyFile("|S90", false, "2,", padded(90, puzzle, "x")), quoted, `"x"`)
	wantRows(t, "no dimensions", npyFile(">U81", false, "", wide(binary.BigEndian, []byte("·"+puzzle[1:]))), `"·`+quoted[2:])
	wantRows(t, "nine boards", npyFile("|S81", false, "9,", bytes.Repeat([]byte(puzzle), 9)), slices.Repeat([]string{quoted}, 9)...)
	wantRows(t, "a pair", npyFile("|S81", false, "1, 2", []byte(puzzle+answer)), fmt.Sprintf("{puzzle:%q answer:%q}", puzzle, answer))
	wantRows(t, "rows", npyFile("<U9", false, "1, 9", wide(binary.LittleEndian, []byte(puzzle))), fmt.Sprintf("%q", rows))
	wantRows(t, "padded cells", npyFile("<U21", false, "9, 9", wide(binary.LittleEndian, padded(21, single...))), fmt.Sprintf("%q", single))
}

func TestRowsComeBeforeAnError(t *testing.T) {
	file := npyFile("|u1", false, "2, 81", digits(puzzle+answer, 0))
	wantParts(t, file[:len(file)-1], content{"||npy", []string{asCells(puzzle)}, fmt.Errorf("the npy data is cut off, so the rest could not be checked")})
	wantParts(t, append(file, 0), content{"||npy", []string{asCells(puzzle), asCells(answer)}, errAfterArray})
}

func TestNpyRefusals(t *testing.T) {
	bits := bytes.Repeat([]byte{0, 0, 1}, 1000)
	for _, shape := range []string{"3, 9, 9, 9", "3, 81, 9", "3, 81, 10", "3, 10, 9, 9", "3, 9, 81"} {
		wantRefusal(t, npyFile("|u1", false, shape, bits), "one-hot array of shape ("+shape+") is not supported")
	}
	wantRefusal(t, npyFile("|O", false, "3,", nil), "Python objects is not supported")
	wantRefusal(t, npyFile("<c8", false, "3, 81", nil), `type "<c8" is not supported`)
	wantRefusal(t, bytes.Replace(npyFile("(a)", false, "3,", nil), []byte("'(a)'"), []byte("[(a)]"), 1), "structured type is not supported")
	wantRefusal(t, npyFile("|u1", false, "3, 80", bits), "no board found in an array of shape (3, 80)")
	wantRefusal(t, npyFile("|u1", false, "0, 81", nil), "no board")
	wantRefusal(t, npyFile("|b1", false, "3, 81", bits), "no board")
	wantRefusal(t, npyFile("|u1", false, "99999999999, 99999999999, 81", nil), "header is damaged")
}

func FuzzNumpy(f *testing.F) {
	for _, descr := range []string{"|u1", ">i2", "<i8", "<f2", "<f4", "|S81", "<U9"} {
		for _, shape := range []string{"81,", "2, 9, 9", "1, 2, 16", "16, 16"} {
			f.Add(npyFile(descr, len(shape)%2 == 0, shape, digits(puzzle+answer, 0))[len(npyMagic):])
		}
	}
	f.Fuzz(func(t *testing.T, rest []byte) {
		if got := contentsOf(t, append([]byte(npyMagic), rest...)); len(got) != 1 || len(got[0].rows) == 0 && got[0].err == nil {
			t.Errorf("got %v, want rows or an error", got)
		}
	})
}
