package cells

import (
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/record"
)

// This file is the one test for whether some cells are a board, nearly a board, or prose.

// Ground is the reason to take some cells for a board, whole or damaged.
type Ground uint8

// The grounds.
const (
	None      Ground = iota // they are prose
	ByPlace                 // only where a board of their size and layout is expected
	ByContent               // wherever they stand
)

// Likeness is the outcome of the test.
type Likeness struct {
	Company   Company
	Ground    Ground
	Typical   bool // the digits are spread as a Sudoku's are, unlike those of a mask, a hash or a map of regions
	Marked    bool // the blanks are no zeros, so it is no number
	IsRegions bool // it is a map of regions
	Cells     int
	Blanks    int
}

// Company is what stands around some cells.
type Company uint8

// The kinds of company.
const (
	AmongWords Company = iota // prose, code or other columns
	Alone                     // they have a line or a value to themselves
	InRows                    // they are laid out as a grid
)

// MayHoldBoard is false for text that has too few cells for any board among words, and is much quicker than reading it.
func (o *Options) MayHoldBoard(text string) bool {
	if len(text) >= threshold.SmallestLettered || o.Jigsaw {
		return true
	}
	count := 0
	for _, b := range []byte(text) {
		if o.IsCellLike(b) {
			count++
		}
	}
	return count >= threshold.FewestAmongWords
}

// IsCellLike reports whether a byte could be a cell or part of one, or stand for an empty one.
func (o *Options) IsCellLike(b byte) bool { return o.IsCell(b) || b >= 0x80 || b == ',' || b == '|' }

// tally is what the test needs to know of some cells.
type tally struct {
	size, total         int
	blank               byte // the commonest mark for blanks
	blanks              int
	otherBlanks         int  // those with another mark, as numbers have both 0 and "."
	distinct, commonest int  // how many different digits there are, and how often the commonest appears
	letters             int  // digits that are written as letters, other than the user's symbols
	foreign             int  // cells that are neither digit nor blank
	ownBlanks           int  // those of them that are one mark, in a board with no blank that we know
	hasBlankPair        bool // two blanks are neighbours
	isRegions           bool // it is a table of each cell's box, row or region, such as 000111222 000111222 and so on
}

func (t *tally) addDigit(count int) {
	t.distinct += min(count, 1)
	t.commonest = max(t.commonest, count)
}

func (o *Options) tallyOf(codes *census, a *Alphabet) tally {
	t := tally{size: a.Size(), blank: codes.commonestBlank(a)}
	var digits [grid.MaxSize + 1]int
	for i, count := range codes[:] {
		if count == 0 {
			continue
		}
		t.total += count
		switch code := byte(i); {
		case a.digits[code] != 0:
			digits[a.digits[code]] += count
			if IsLetter(code) && a != o.Symbols {
				t.letters += count
			}
		case sameBlank(code, t.blank, t.size):
			t.blanks += count
		default:
			t.foreign += count
			// A space or a run of NUL bytes may stand beside real blanks too.
			if code <= ' ' || t.blank == 0 && isOneMark(code) {
				t.ownBlanks = max(t.ownBlanks, count)
			}
		}
	}
	for _, count := range digits {
		t.addDigit(count)
	}
	t.otherBlanks = max(t.blanks-codes[t.blank], 0)
	return t
}

// isOneMark reports whether all cells with a code are the same character, and no number.
func isOneMark(code byte) bool { return code != Foreign && !IsDigit(code) && !IsNumeral(code) }

func (t *tally) isWhole() bool { return t.total == t.size*t.size && t.foreign == 0 }

// readOrder looks at which cells are neighbours, which a count of them does not show.
func (t *tally) readOrder(code func(cell int) byte) {
	hasEachEqually := t.commonest == t.size && t.blanks+t.foreign <= t.size && t.distinct >= t.size-1
	isEven := t.total == t.size*t.size && hasEachEqually
	if mayBeDecimals := t.blank == '.' && !t.isWhole(); !isEven && !mayBeDecimals {
		return
	}
	likeLeft, likeNeighbour := 0, 0
	for cell := 1; cell < t.total; cell++ {
		if code(cell) == code(cell-1) {
			likeLeft++
			t.hasBlankPair = t.hasBlankPair || code(cell) == t.blank
		}
		if code(cell) == code(cell-1) || cell >= t.size && code(cell) == code(cell-t.size) {
			likeNeighbour++
		}
	}
	// Rows that all count from 1 are rather someone's example of an invalid board.
	t.isRegions = isEven && likeNeighbour*2 >= t.total && likeLeft+t.blanks > 0
}

// hasSeveralDigits reports whether over half of the digits appear, or several of them in a part of a board.
func (t *tally) hasSeveralDigits() bool {
	return t.distinct > t.size/2 || t.distinct >= threshold.SeveralDigits && t.total < t.size*t.size
}

// isTypical reports whether several digits appear, none far too often, and zeros are not just the tenth digit of a number.
func (t *tally) isTypical() bool {
	share := (t.total + t.size - 1) / t.size // of each digit, if there are no blanks
	zerosAreBlanks := t.blank != '0' || t.blanks*threshold.CellsPerZero >= t.total || t.commonest <= share
	return t.hasSeveralDigits() && t.commonest <= share+threshold.ExtraCopies && zerosAreBlanks && !t.isRegions
}

func (t tally) weigh(company Company) Likeness {
	isWhole := t.isWhole()
	isRule := t.distinct == 0 && !IsUsualBlank(t.blank) // of dashes or stars
	if t.ownBlanks*threshold.CellsPerOwnBlank >= t.total && t.hasSeveralDigits() {
		t.foreign, t.blanks = t.foreign-t.ownBlanks, t.blanks+t.ownBlanks // such as O or a space
	}
	l := Likeness{Company: company, Typical: t.isTypical(), Marked: t.blanks > 0 && t.blank != '0', IsRegions: t.isRegions, Cells: t.total, Blanks: t.blanks}
	switch {
	case isRule && (!isWhole || company == AmongWords):
	case isWhole && t.isPlainlyBoard(company), !isWhole && t.hasPuzzleContent():
		l.Ground = ByContent
	case t.isMostlyCells() && t.isEnough(company):
		l.Ground = ByPlace
	}
	return l
}

// isPlainlyBoard is for a whole board. Matrices, IDs and hashes often have the other sizes, so those must look like puzzles.
func (t *tally) isPlainlyBoard(company Company) bool {
	switch {
	case t.size == 9:
		return !t.isRegions && (t.distinct > 0 || IsUsualBlank(t.blank))
	case t.blank == '.':
		return t.distinct > 0 || company != AmongWords
	}
	isSparse := t.distinct > 1 && t.commonest <= t.size && t.blanks*2 >= t.total
	return t.isTypical() || company == InRows && isSparse
}

// hasPuzzleContent is the ground of content.
func (t *tally) hasPuzzleContent() bool {
	hasClues := (t.total-t.blanks)*threshold.CellsPerClue >= t.total
	isEnough := t.total >= threshold.AboutHalf && (t.size == 9 || isMost(t.total, t.size))
	areDecimals := t.blank == '.' && t.blanks >= threshold.FewestLoneDots && !t.hasBlankPair
	return isEnough && hasFew(t.foreign+t.letters+t.otherBlanks, t.total) && hasClues && t.isTypical() && !areDecimals
}

func isMost(cells, size int) bool { return cells*100 >= size*size*threshold.PercentAmongWords }

func hasFew(foreign, cells int) bool { return foreign*threshold.CellsPerStray <= cells }

// isMostlyCells allows more foreign characters in most of a board than in a part, which may be a hash.
func (t *tally) isMostlyCells() bool {
	return hasFew(t.foreign, t.total) || isMost(t.total, t.size) && t.foreign*threshold.CellsPerForeign <= t.total
}

// isEnough reports whether there are enough cells for the ground of place, and not far too many.
func (t *tally) isEnough(company Company) bool {
	whole := t.size * t.size
	if company == AmongWords && t.size < 9 && !isMost(t.total, t.size) {
		return false
	}
	return t.total >= threshold.FewestAlone && t.total*100 >= whole*threshold.PercentAlone && t.total <= whole*threshold.MostRunTogether
}

// Rounded recognises a 9x9 board that a spreadsheet has turned into a number such as 4.30021E+78.
func Rounded(word string, at int, company Company) (f Found, ok bool) {
	mantissa, exponent, ok := strings.Cut(strings.Replace(word, "e+", "E+", 1), "E+")
	if !ok {
		return f, false
	}
	digits, err := strconv.Atoi(exponent)
	if err != nil || digits < threshold.FewestAmongWords || mantissa == "" || strings.Trim(mantissa, "0123456789.,") != "" {
		return f, false
	}
	f = Missing(at, "%s is what a spreadsheet makes of a board, in scientific notation; its digits are lost, so export the column again as text", record.Quote(word))
	f.Alphabet, f.Cells = Standard(9), digits+1
	if threshold.FewestRoundedDigits <= f.Cells && f.Cells <= grid.Classic.Cells() {
		f.Ground, f.Typical = ByPlace, true
		if company == Alone {
			f.Ground = ByContent
		}
	}
	return f, true
}
