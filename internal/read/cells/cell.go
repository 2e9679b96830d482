// Package cells makes boards of cells, however they are written, and says whether they look like a puzzle.
//
// A cell is one byte, its code: an ASCII character, or one of the codes below.
package cells

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/grid"
)

// The codes of cells that are not one printed character of ASCII.
const (
	Empty       = 0x7F // an empty field, or null
	MinusOne    = 0x81
	PencilMarks = 0x84 // rising digits, such as 147
	numerals    = 0x80 // plus a number from 10 to 25
	Foreign     = 0xFF
)

// Smallest is the cells of a 4x4 board.
const Smallest = 16

// Marks are the blanks that are punctuation in most text.
const Marks = "_-*?xX"

// blanks are all the codes that can mark a blank.
const blanks = ".0\x7F\x81" + Marks

// IsDigit reports whether a code is "0" to "9".
func IsDigit(code byte) bool { return code-'0' <= 9 }

// IsLetter reports whether a code is an ASCII letter.
func IsLetter(code byte) bool { return (code|0x20)-'a' < 26 }

// Fold returns the code of a character outside ASCII. Look-alikes of ASCII, such as full-width
// digits, no-break spaces and box drawing, get the code of what they look like.
func Fold(r rune) byte {
	switch {
	case '！' <= r && r <= '～':
		return byte(r - '！' + '!')
	case strings.ContainsRune("│┃║¦╎┆┊", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '='
	case strings.ContainsRune("·•∙⋅・□■▢◻◼⬜⬛☐○◯〇░", r):
		return '_'
	case strings.ContainsRune("−–—", r):
		return '-'
	case unicode.IsLetter(r) || r == utf8.RuneError:
		return Foreign
	}
	return ' '
}

// OfWord returns the code of a cell that stands apart from its neighbours, such as 5, 12, 5.0, "5,0" or null.
func OfWord(word string) byte {
	switch {
	case word == "" || IsNull(word):
		return Empty
	case len(word) == 1 || len(word) == 2 && word[0] == word[1] && !IsDigit(word[0]):
		return word[0] // a blank may be as wide as two digits
	case len(word) == 2 && word[0] != '.' || strings.IndexAny(word, ".,+") > 0:
		if number, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64); err == nil {
			return OfNumber(number)
		}
	case word[0] > '0' && word[len(word)-1] <= '9' && slices.IsSorted([]byte(word)):
		return PencilMarks
	}
	return Foreign
}

// IsNull reports whether a word is some language's name for no value.
func IsNull(word string) bool {
	switch word {
	case "null", "None", "nil", "NULL", "NaN", "nan", "NA", "undefined":
		return true
	}
	return false
}

// OfNumber returns the code of a number.
func OfNumber(number float64) byte {
	switch {
	case number == -1:
		return MinusOne
	case !(0 <= number && number <= grid.MaxSize) || number != float64(int(number)):
		return Foreign
	case number <= 9:
		return '0' + byte(number)
	}
	return numerals + byte(number)
}

// SizeOf returns the side of a board with so many cells, or 0 if there is none.
func SizeOf(count int) int {
	for _, size := range grid.Sizes {
		if size*size == count {
			return size
		}
	}
	return 0
}
