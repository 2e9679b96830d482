package npy_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "github.com/sudoku/sudoku/internal/container/npy"
	. "github.com/sudoku/sudoku/internal/container/tests"
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

func TestEveryTypeOrderAndSizeAgreesWithOfNumber(t *testing.T) {
	for name, encoder := range Encoders {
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
			random, boards := Seeded(size), 3
			if size == 4 {
				boards = BlockRecords + 3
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
				want = append(want, Show(board))
			}
			flat, square := fmt.Sprint(boards, ",", size*size), fmt.Sprint(boards, ",", size, ",", size)
			WantRows(t, name+" "+flat, NpyFile("<"+name, false, flat, encoder(binary.LittleEndian, numbers)), want...)
			WantRows(t, name+" "+square, NpyFile(">"+name, true, square, encoder(binary.BigEndian, Reversed(numbers, boards, size, size))), want...)
		}
	}
}

func TestUnsignedAndHalfFloats(t *testing.T) {
	rest := strings.Repeat("0", 12)
	WantRows(t, "u1", NpyFile("|u1", false, "16,", append([]byte{1, 2, 3, 255}, make([]byte, 12)...)), `cells255"123\xff`+rest+`"`)
	halves := Encode[uint16](binary.LittleEndian, append([]float64{0x3C00, 0xBC00, 0x7E00, 0x7C00}, make([]float64, 12)...))
	WantRows(t, "f2", NpyFile("<f2", false, "4, 4", halves), Show(value.Value{Kind: value.Cells, Number: math.Inf(1), Text: string([]byte{'1', cells.MinusOne, cells.Empty, cells.Foreign}) + rest}))
}

func TestShapes(t *testing.T) {
	one, two := []string{AsCells(Puzzle)}, []string{AsCells(Puzzle), AsCells(Answer)}
	pair := "{puzzle:" + two[0] + " answer:" + two[1] + "}"
	for shape, want := range map[string][]string{
		"81,": one, "9, 9": one, "1, 9, 9, 1": one, "1L, 81L": one,
		"2, 81": two, "2, 9, 9": two, "2, 1, 81": two,
		"1, 2, 81": {pair}, "1, 2, 9, 9": {pair}, "2, 2, 81": {pair, pair}, "3, 1, 2, 9, 9": {pair, pair, pair},
	} {
		lengths := Must(ParseShape(strings.ReplaceAll(shape, " ", "")))
		data := bytes.Repeat(Digits(Puzzle+Answer, 0), 3)[:Product(lengths)]
		WantRows(t, shape, NpyFile("|u1", false, shape, data), want...)
		numbers := Floats(data)
		WantRows(t, shape+" in Fortran order", NpyFile("|i1", true, shape, Encode[int8](binary.LittleEndian, Reversed(numbers, lengths...))), want...)
	}
	const small = "1030041221004321"
	sixteen := strings.Repeat(small, 16)
	WantRows(t, "sixteen 4x4", NpyFile("|u1", false, "16, 16", Digits(sixteen, 0)), slices.Repeat([]string{AsCells(small)}, 16)...)
	WantRows(t, "one 16x16", NpyFile("|u1", false, "16, 16", Digits(sixteen[1:]+"6", 0)), AsCells(sixteen[1:]+"6"))
}

func TestMostBoardsDecideWhetherOneWasAdded(t *testing.T) {
	array := func(boards ...[]byte) []byte {
		data := slices.Concat(boards...)
		return NpyFile("|u1", false, fmt.Sprint(len(data)/81, ", 81"), data)
	}
	plain, added, padding := Digits(Puzzle, 0), Digits(Puzzle, 1), make([]byte, 81)
	first := func(cell byte, board []byte) []byte { return append([]byte{cell}, board[1:]...) }
	good, foreign := AsCells(Puzzle), AsCells(strings.Repeat("\xff", 81))
	WantRows(t, "added", array(added), good)
	WantRows(t, "added to a full grid", array(Digits(Answer, 1)), AsCells(Answer))
	WantRows(t, "a stray 10", array(first(10, plain), plain), AsCells("\x8a"+Puzzle[1:]), good)
	WantRows(t, "a stray 10 in a full grid", array(first(10, Digits(Answer, 0))), AsCells("\x8a"+Answer[1:]))
	WantRows(t, "a stray 0", array(first(0, added)), AsCells("\xff"+Puzzle[1:]))
	WantRows(t, "padding", array(padding, padding, added), foreign, foreign, good)
	WantRows(t, "only ones", array(bytes.Repeat([]byte{1}, 81)), AsCells(strings.Repeat("1", 81)))
	late := ContentsOf(t, array(bytes.Repeat(plain, VotingBoards), bytes.Repeat(added, 2*VotingBoards)))
	if late[0].Rows[0] != good {
		t.Errorf("later boards changed the first to %s", late[0].Rows[0])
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
		return Must(binary.Append(nil, order, []rune(string(data))))
	}
	var rows []string
	for row := range slices.Chunk([]byte(Puzzle), 9) {
		rows = append(rows, string(row))
	}
	single, quoted := strings.Split(Puzzle, ""), strconv.Quote(Puzzle)
	WantRows(t, "bytes", NpyFile("|S90", false, "2,", padded(90, Puzzle, "x")), quoted, `"x"`)
	WantRows(t, "no dimensions", NpyFile(">U81", false, "", wide(binary.BigEndian, []byte("·"+Puzzle[1:]))), `"·`+quoted[2:])
	WantRows(t, "nine boards", NpyFile("|S81", false, "9,", bytes.Repeat([]byte(Puzzle), 9)), slices.Repeat([]string{quoted}, 9)...)
	WantRows(t, "a pair", NpyFile("|S81", false, "1, 2", []byte(Puzzle+Answer)), fmt.Sprintf("{puzzle:%q answer:%q}", Puzzle, Answer))
	WantRows(t, "rows", NpyFile("<U9", false, "1, 9", wide(binary.LittleEndian, []byte(Puzzle))), fmt.Sprintf("%q", rows))
	WantRows(t, "padded cells", NpyFile("<U21", false, "9, 9", wide(binary.LittleEndian, padded(21, single...))), fmt.Sprintf("%q", single))
}

func TestRowsComeBeforeAnError(t *testing.T) {
	file := NpyFile("|u1", false, "2, 81", Digits(Puzzle+Answer, 0))
	WantParts(t, file[:len(file)-1], Content{Place: "||npy", Rows: []string{AsCells(Puzzle)}, Err: fmt.Errorf("the npy data is cut off, so the rest could not be checked")})
	WantParts(t, append(file, 0), Content{Place: "||npy", Rows: []string{AsCells(Puzzle), AsCells(Answer)}, Err: ErrAfterArray})
}

func TestRefusals(t *testing.T) {
	bits := bytes.Repeat([]byte{0, 0, 1}, 1000)
	for _, shape := range []string{"3, 9, 9, 9", "3, 81, 9", "3, 81, 10", "3, 10, 9, 9", "3, 9, 81"} {
		WantRefusal(t, NpyFile("|u1", false, shape, bits), "one-hot array of shape ("+shape+") is not supported")
	}
	WantRefusal(t, NpyFile("|O", false, "3,", nil), "Python objects is not supported")
	WantRefusal(t, NpyFile("<c8", false, "3, 81", nil), `type "<c8" is not supported`)
	WantRefusal(t, bytes.Replace(NpyFile("(a)", false, "3,", nil), []byte("'(a)'"), []byte("[(a)]"), 1), "structured type is not supported")
	WantRefusal(t, NpyFile("|u1", false, "3, 80", bits), "no board found in an array of shape (3, 80)")
	WantRefusal(t, NpyFile("|u1", false, "0, 81", nil), "no board")
	WantRefusal(t, NpyFile("|b1", false, "3, 81", bits), "no board")
	WantRefusal(t, NpyFile("|u1", false, "99999999999, 99999999999, 81", nil), "header is damaged")
}

func FuzzNumpy(f *testing.F) {
	for _, descr := range []string{"|u1", ">i2", "<i8", "<f2", "<f4", "|S81", "<U9"} {
		for _, shape := range []string{"81,", "2, 9, 9", "1, 2, 16", "16, 16"} {
			f.Add(NpyFile(descr, len(shape)%2 == 0, shape, Digits(Puzzle+Answer, 0))[len(Magic):])
		}
	}
	f.Fuzz(func(t *testing.T, rest []byte) {
		if got := ContentsOf(t, append([]byte(Magic), rest...)); len(got) != 1 || len(got[0].Rows) == 0 && got[0].Err == nil {
			t.Errorf("got %v, want rows or an error", got)
		}
	})
}
