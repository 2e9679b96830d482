package cells

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
)

// Alphabet is the digits of a board of some size, as they are written.
type Alphabet struct {
	Names []string // of the digits, in order

	digits [256]uint8 // of each code; 0 if it is none
}

// Size returns the side of the alphabet's boards, or 0 if there is no alphabet.
func (a *Alphabet) Size() int {
	if a == nil {
		return 0
	}
	return len(a.Names)
}

// Range returns a phrase such as "0-F", or "" for digits that start at 1.
func (a *Alphabet) Range() string {
	if a.Names[0] == "1" {
		return ""
	}
	return a.Names[0] + "-" + a.Names[len(a.Names)-1]
}

// Has reports whether a code stands for a digit.
func (a *Alphabet) Has(code byte) bool { return a.digits[code] != 0 }

// NewAlphabet returns the alphabet with the given symbols, in order.
func NewAlphabet(symbols string) (*Alphabet, error) {
	for at, symbol := range []byte(symbols) {
		if strings.IndexByte(symbols, symbol) != at || !IsLetter(symbol) && !IsDigit(symbol) {
			return nil, errors.New("each symbol must be a letter or a digit of ASCII, and none may be given twice")
		}
	}
	if _, err := grid.DefaultShape(len(symbols)); err != nil {
		return nil, fmt.Errorf("%d symbols: %w", len(symbols), err)
	}
	return alphabetOf(symbols), nil
}

func alphabetOf(symbols string) *Alphabet {
	a := &Alphabet{Names: strings.Split(symbols, "")}
	// A letter counts in either case, unless both are symbols.
	for _, spelling := range []string{strings.ToLower(symbols), strings.ToUpper(symbols), symbols} {
		for i, symbol := range spelling {
			a.digits[symbol] = uint8(i + 1)
		}
	}
	// Numbers from 10 on continue symbols that start as 0123456789 or 123456789 do.
	if nine := int(a.digits['9']); nine == 9 || nine == 10 {
		for digit := nine + 1; digit <= a.Size(); digit++ {
			a.digits[numerals+9+digit-nine] = uint8(digit)
		}
	}
	return a
}

// The ways to write digits that are known without being told.
const (
	fromOne = iota
	fromZero
	fromA
	numbersFromOne
	numbersFromZero
)

var known = sync.OnceValue(func() [][numbersFromZero + 1]*Alphabet {
	alphabets := make([][numbersFromZero + 1]*Alphabet, grid.MaxSize+1)
	for _, size := range slices.Concat(grid.Sizes, grid.BoxlessSizes) {
		for way, symbols := range []string{grid.Symbols[1:], "0" + grid.Symbols[1:], "ABCDEFGHIJKLMNOPQRSTUVWXY"} {
			alphabets[size][way] = alphabetOf(symbols[:size])
		}
		for way := range fromA {
			numbers := &Alphabet{digits: alphabets[size][way].digits}
			for digit := range size {
				numbers.Names = append(numbers.Names, strconv.Itoa(digit+1-way))
			}
			alphabets[size][numbersFromOne+way] = numbers
		}
	}
	return alphabets
})

// Standard returns the alphabet of the text form.
func Standard(size int) *Alphabet { return known()[size][fromOne] }

// Numerals is Standard with 12 for C, as the formats of variants write digits and as sums need them.
func Numerals(size int) *Alphabet { return known()[size][numbersFromOne] }

// AlphabetOf returns the alphabet of a board that does not show its own.
func (o *Options) AlphabetOf(size int) *Alphabet {
	if o.Symbols.Size() == size {
		return o.Symbols
	}
	return Standard(size)
}

// census counts each code among some cells.
type census [256]int32

// sum counts the cells with a code from first to last.
func (c *census) sum(first, last byte) (total int32) {
	for _, count := range c[first : int(last)+1] {
		total += count
	}
	return total
}

// alphabetFor works out how a board's digits are written. One that does not show it is taken to be like the usual one.
func (o *Options) alphabetFor(codes *census, size int) *Alphabet {
	ways := &known()[size]
	switch {
	case o.Symbols.Size() == size:
		return o.Symbols
	case (size >= 9 || o.IsExpected) && o.startsAtA(codes, size):
		return ways[fromA]
	case size <= 9:
		return ways[fromOne]
	}
	way := fromOne
	if o.startsAtZero(codes, size) {
		way = fromZero
	}
	if codes.sum(numerals+10, numerals+grid.MaxSize) > 0 {
		way += numbersFromOne
	}
	return ways[way]
}

// startsAtA reports whether the digits are letters alone. A few that could as well follow 9 do not show it.
func (o *Options) startsAtA(codes *census, size int) bool {
	const lettersPerNumber = 8 // a number among so many letters is a slip
	among := func(first, last int) int32 {
		return codes.sum(byte('A'+first), byte('A'+last)) + codes.sum(byte('a'+first), byte('a'+last))
	}
	letters := among(0, size-1)
	if letters <= lettersPerNumber*codes.sum('1', '9') {
		return false
	}
	return among(max(size-9, 0), size-1) > 0 || letters > int32(size) || o.Usual == known()[size][fromA]
}

// startsAtZero reports whether 0 is a digit: the last digit from 1 is missing, and the zeros are not needed as blanks.
func (o *Options) startsAtZero(codes *census, size int) bool {
	last := grid.Symbols[size]
	switch {
	case codes[last]+codes[last|0x20]+codes[numerals+size] > 0:
		return false
	case codes['0'] == 0:
		return o.Usual != nil && o.Usual.Has('0')
	}
	return int(codes['0']) <= size+Slips || slices.ContainsFunc([]byte(blanks), func(b byte) bool { return b != '0' && codes[b] > 0 })
}
