package layout

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"github.com/sudoku/sudoku/internal/grid"
)

// alphabet is a board's shape and the way its cells are written.
type alphabet struct {
	shape       grid.Shape
	size, cells int
	fixedShape  bool     // by the user, so a drawing cannot change it
	symbols     []string // the digits in order
	firstNumber int      // the number that stands for the first digit
	marks       [256]mark
	plain       [256]byte // the text form of each byte that is a cell wherever it stands, else 0
	wide        []rune    // symbols outside ASCII
}

func newAlphabet(shape grid.Shape, symbols string) *alphabet {
	a := &alphabet{shape: shape, size: shape.Size(), cells: shape.Cells(), firstNumber: 1}
	for b := range a.marks {
		a.marks[b] = foreign
	}
	for i, name := range blankNames {
		if len(name) == 1 {
			a.marks[name[0]] = dot + mark(i)
		}
	}
	a.marks['X'], a.marks[foldedMiddleDot] = cross, middleDot
	for i, symbol := range []rune(symbols) {
		a.symbols = append(a.symbols, string(symbol))
		if symbol >= utf8.RuneSelf {
			a.marks[foldedWide+len(a.wide)] = mark(i + 1)
			a.wide = append(a.wide, symbol)
			continue
		}
		for _, either := range []rune{unicode.ToLower(symbol), unicode.ToUpper(symbol)} {
			if either == symbol || !strings.ContainsRune(symbols, either) {
				a.marks[either] = mark(i + 1)
			}
		}
	}
	if symbols[0] == '0' {
		a.firstNumber = 0
	}
	for b, m := range a.marks[:utf8.RuneSelf] {
		// On large boards a 0 may be a digit of another alphabet, so it takes the careful path.
		if m <= dot || m == zero && a.size <= 9 {
			a.plain[b] = symbolOf[m]
		}
	}
	return a
}

// alphabets lists the alphabets that the options leave open, likeliest first.
func (o Options) alphabets() ([]*alphabet, error) {
	sizes := []int{9, 4, 6, 8, 10, 12, 16, 25}
	if o.Symbols != "" {
		if err := checkSymbols(o.Symbols); err != nil {
			return nil, err
		}
		sizes = []int{utf8.RuneCountInString(o.Symbols)}
	}
	if o.Shape != nil {
		if !slices.Contains(sizes, o.Shape.Size()) {
			return nil, fmt.Errorf("boxes of %v need %d symbols, not %d", o.Shape, o.Shape.Size(), sizes[0])
		}
		sizes = []int{o.Shape.Size()}
	}
	var all []*alphabet
	for _, size := range sizes {
		shape, err := grid.DefaultShape(size)
		if err != nil {
			return nil, fmt.Errorf("%d symbols: %w", size, err)
		}
		if o.Shape != nil {
			shape = *o.Shape
		}
		sets := []string{grid.Symbols[1:]}
		if o.Symbols != "" {
			sets = []string{o.Symbols}
		} else if size > 9 {
			sets = append(sets, "0"+grid.Symbols[1:], "ABCDEFGHIJKLMNOPQRSTUVWXY")
		}
		for _, set := range sets {
			a := newAlphabet(shape, string([]rune(set)[:size]))
			a.fixedShape = o.Shape != nil
			all = append(all, a)
		}
	}
	return all, nil
}

func checkSymbols(symbols string) error {
	for i, symbol := range symbols {
		if strings.IndexRune(symbols, symbol) != i {
			return fmt.Errorf("the symbol %q is given twice", symbol)
		}
		if !unicode.IsLetter(symbol) && !unicode.IsNumber(symbol) {
			return fmt.Errorf("symbols are letters or digits, and %q is neither", symbol)
		}
	}
	return nil
}

// isClassic reports whether the kernel reads cells as this alphabet does.
func (a *alphabet) isClassic() bool {
	return a.shape == grid.Classic && strings.Join(a.symbols, "") == "123456789"
}

// markOf reads one cell that stands apart from its neighbours, from folded text.
func (a *alphabet) markOf(token []byte) mark {
	if len(token) == 1 {
		return a.marks[token[0]]
	}
	if last := len(token) - 1; last > 0 && classOf[token[0]]&quoteClass != 0 && token[last] == token[0] {
		return a.markOf(bytes.TrimSpace(token[1:last]))
	}
	switch string(token) {
	case "", "null", "None", "nil", "NULL", "NaN", "nan", "NA":
		return empty
	}
	if a.size > 9 && len(token) == 2 && token[0] == token[1] && a.marks[token[0]] >= dot {
		return a.marks[token[0]] // a blank as wide as two digits
	}
	if first := token[0]; len(token) > 32 || first != '-' && (first < '0' || first > '9') {
		return foreign
	}
	value, err := strconv.ParseFloat(string(token), 64)
	if err != nil || value < -1 || value > grid.MaxSize || value != float64(int(value)) {
		return foreign
	}
	return a.markOfNumber(int(value))
}

func (a *alphabet) markOfNumber(number int) mark {
	switch digit := number - a.firstNumber + 1; {
	case number == -1:
		return minusOne
	case number <= 9:
		return a.marks['0'+number]
	case digit <= a.size && a.symbols[1] <= "2":
		return mark(digit)
	}
	return foreign
}

// symbolOf is the text form of each mark.
var symbolOf = func() (symbols [64]byte) {
	copy(symbols[:], grid.Symbols)
	for m := dot; m <= minusOne; m++ {
		symbols[m] = grid.Blank
	}
	return symbols
}()

// board makes a board of the right number of marks. If one of them cannot
// stand there, it returns that cell instead of -1.
func (a *alphabet) board(shape grid.Shape, marks []mark) (board grid.Board, stray int) {
	var used markSet
	cells := make([]byte, len(marks))
	for i, m := range marks {
		cells[i] = symbolOf[m&63]
		used |= 1 << (m & 63)
	}
	if used>>foreign != 0 {
		return board, slices.Index(marks, foreign)
	}
	blanks := used & blankMarks
	if bits.OnesCount64(uint64(blanks)) > 1 && (blanks&^usualBlanks != 0 || a.size > 9 && blanks&(1<<zero) != 0) {
		return board, slices.Index(marks, rarestBlank(marks))
	}
	return grid.NewBoard(shape, freeze(cells)), -1
}

// freeze makes a string without the copy that a conversion would cost each board.
// Nothing may write to cells afterwards.
func freeze(cells []byte) string { return unsafe.String(&cells[0], len(cells)) }

func rarestBlank(marks []mark) (rarest mark) {
	if slices.Contains(marks, unwritten) {
		return unwritten
	}
	var counts [64]int
	for _, m := range marks {
		counts[m]++
	}
	for m := dot; m <= minusOne; m++ {
		if counts[m] > 0 && (rarest == 0 || counts[m] <= counts[rarest]) {
			rarest = m
		}
	}
	return rarest
}

// isPlain reports whether text is a board with one unmistakable byte a cell.
func (a *alphabet) isPlain(text []byte) bool {
	return len(text) == a.cells && !slices.ContainsFunc(text, func(b byte) bool { return a.plain[b] == 0 })
}

// plainBoard reads text if it is plain, which nearly every line is.
func (a *alphabet) plainBoard(text []byte) (Entry, bool) {
	if len(text) != a.cells {
		return Entry{}, false
	}
	cells, plain := make([]byte, len(text)), &a.plain
	for i, b := range text {
		cells[i] = plain[b]
	}
	if bytes.IndexByte(cells, 0) >= 0 {
		return Entry{}, false
	}
	return Entry{Board: grid.NewBoard(a.shape, freeze(cells)), Place: Place{1, 1}, alphabet: a, adjacent: true}, true
}
