package cells

import (
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
)

// This file is the one test for "nearly a board". Every layout hands its cells
// here, and has no threshold of its own.

// Evidence is how sure it is that some cells were meant as a board.
type Evidence uint8

// The degrees of evidence.
const (
	None   Evidence = iota // prose
	Weak                   // a record only in an input that has better ones, or little else
	Strong                 // a record wherever it stands
)

// Likeness is the outcome of the test.
type Likeness struct {
	Evidence Evidence
	Typical  bool // the digits are spread as a Sudoku's are, unlike those of a mask or a hash
	Marked   bool // its blanks are no zeros, so it is no number
	Cells    int
	Blanks   int
}

// Company is what stands around some cells. The less there is, the fewer cells it takes.
type Company uint8

// The kinds of company.
const (
	AmongWords  Company = iota // prose, code or other columns
	Alone                      // nothing else on their lines
	AmongBoards                // alone, and written as the board before is
	CutOff                     // as AmongBoards, and the input ends inside their line
)

const (
	// Fewest is the cells of the smallest board. Fewer are a date, a count or
	// an ID, unless they stand where the next board should.
	Fewest = 16
	// FewestDamaged is most of those: what a 4x4 board has left if it loses a row.
	FewestDamaged = 12
	// FewestLetters is the cells of the smallest board that can be written in letters alone.
	FewestLetters = 100
	// Half is the cells from which a word beside a whole 9x9 board is a second one.
	Half = 40
	// longestNumbering is the digits of a number that only counts the boards, such as 2024.
	longestNumbering = 4
	// slack is how many times too often a digit may appear in a mistyped board.
	slack = 2
)

// MayHoldBoard is false for text in which the test would find nothing, and is much quicker than reading it.
func (o *Options) MayHoldBoard(text string) bool { return o.mayHold(text, Fewest) }

// MayHoldMost is MayHoldBoard for a line, where most of a 4x4 board counts too.
func (o *Options) MayHoldMost(line string) bool { return o.mayHold(line, FewestDamaged) }

func (o *Options) mayHold(text string, fewest int) bool {
	if len(text) < fewest || len(text) >= FewestLetters || o.Jigsaw {
		return len(text) >= fewest
	}
	count := 0
	for _, b := range []byte(text) {
		if o.IsCellLike(b) {
			count++
		}
	}
	return count >= fewest
}

// IsCellLike reports whether a byte could be a cell or part of one, or stand for an empty one.
func (o *Options) IsCellLike(b byte) bool { return o.IsCell(b) || b >= 0x80 || b == ',' || b == '|' }

// tally is what the test needs to know of some cells.
type tally struct {
	size, total         int
	blanks, zeros       int
	distinct, commonest int // how many different digits there are, and how often the commonest appears
	strays, sameStray   int // cells that are neither digit nor blank, and how many of them are the commonest one
	ruleMarks           int // blanks such as "-" and "*", of which rules are made too
	mixedBlanks         bool
}

func (t *tally) addDigits(counts []int) {
	for _, count := range counts {
		t.distinct += min(count, 1)
		t.commonest = max(t.commonest, count)
	}
}

func tallyOf(codes *census, a *Alphabet) tally {
	t, blank := tally{size: a.Size()}, codes.commonestBlank(a)
	var digits [grid.MaxSize + 1]int
	for code, count := range codes[:] {
		if count == 0 {
			continue
		}
		t.total += count
		switch code := byte(code); {
		case a.digits[code] != 0:
			digits[a.digits[code]] += count
		case sameBlank(code, blank, t.size):
			t.blanks += count
		default:
			t.strays += count
			if code <= ' ' || blank == 0 && code != Foreign && !IsDigit(code) && !IsNumeral(code) {
				t.sameStray = max(t.sameStray, count)
			}
		}
	}
	t.mixedBlanks = t.blanks > codes[blank]
	if blank == '0' {
		t.zeros = t.blanks
	} else if blank != '.' {
		t.ruleMarks = t.blanks
	}
	t.addDigits(digits[1:])
	return t
}

// isTypical reports whether several digits appear, none far too often, and zeros are not just the tenth digit of a number.
func (t *tally) isTypical() bool {
	isSpread := t.commonest <= max(t.total/t.size, t.size/2)+slack
	zerosAreBlanks := t.zeros == 0 || t.zeros*5 >= t.total || t.commonest <= t.size
	return t.hasSeveralDigits() && isSpread && zerosAreBlanks
}

// hasSeveralDigits reports whether over half of the digits appear, or four of them in a part of a board.
func (t *tally) hasSeveralDigits() bool {
	return t.distinct > t.size/2 || t.distinct > 3 && t.total*2 < t.size*t.size
}

func (t tally) weigh(company Company) Likeness {
	if t.sameStray*8 >= t.total && t.hasSeveralDigits() {
		// One foreign mark all through the digits is a blank that we do not read, such as O.
		t.strays, t.blanks = t.strays-t.sameStray, t.blanks+t.sameStray
	}
	l := Likeness{Typical: t.isTypical(), Marked: t.blanks > t.zeros, Cells: t.total, Blanks: t.blanks}
	if t.total == t.size*t.size && t.strays == 0 {
		l.Evidence = t.weighWhole(company, l.Typical)
	} else {
		l.Evidence = t.weighDamaged(company, l.Typical)
	}
	return l
}

// weighWhole is wary of sizes other than 9x9, since matrices, IDs and hashes often have them.
func (t *tally) weighWhole(company Company, typical bool) Evidence {
	marksBlanks := t.blanks > t.zeros
	switch {
	case company == AmongWords && t.distinct == 0 && (t.size != 9 || t.ruleMarks > 0):
		return None
	case t.size > 9 && t.ruleMarks > 0 && t.commonest > 2*t.size:
		return None // such as a_b__a_
	case t.distinct == 0 && t.ruleMarks > 0:
		return Weak
	case t.size == 9, typical, marksBlanks && t.ruleMarks == 0 && !t.mixedBlanks:
		return Strong
	case company == AmongWords && t.size > 9:
		return None
	}
	return Weak
}

func (t *tally) weighDamaged(company Company, typical bool) Evidence {
	whole := t.size * t.size
	atMostTwo := t.total*10 <= whole*21        // boards run together
	most := t.total*10 >= whole*7 && atMostTwo // seven rows of ten
	manyBlanks, marksBlanks := t.blanks*4 >= t.total, t.blanks > t.zeros
	switch {
	case t.distinct == 0 && (t.ruleMarks > 0 || t.blanks == 0 || company == AmongWords):
		return None // a rule, or the dots before a page number
	case t.strays*4 > t.total, t.strays*8 > t.total && !manyBlanks, t.strays > 1 && t.total < whole/2:
		return None
	case t.size > 9 && !typical && company < AmongBoards:
		return None // these sizes have letters for digits, so any long word would do
	case t.size >= 9 && most && typical && (company != AmongWords || manyBlanks || t.blanks == 0):
		return Strong
	case company == CutOff, company == AmongBoards && t.total > min(longestNumbering, t.size-1):
		return Weak
	case t.size < 9 && (!most || company == AmongWords && !typical):
		return None // a 4x4 or 6x6 match must be almost complete, or a date would count as a damaged board
	case t.size < 9, company != AmongWords && t.total >= Fewest && (marksBlanks || t.distinct > 1):
		return Weak
	case company == Alone && t.total >= t.size && t.commonest == 1 && t.blanks*3 >= t.total && !t.mixedBlanks:
		return Weak // a board's first row, which a date such as 01.03.2004 is not
	case typical && (t.total >= whole/2 || t.total >= Fewest && manyBlanks):
		return Weak
	case t.total >= whole/2 && atMostTwo && t.blanks*2 >= t.total && t.distinct > 1:
		return Weak // mostly blanks, as a puzzle is
	}
	return None
}

// Rounded recognises a board that a spreadsheet has turned into a number such as 4.30021E+78.
func Rounded(word string, at int, company Company) (f Found, ok bool) {
	const longest = 32
	if len(word) > longest || !strings.Contains(word, "+") {
		return f, false
	}
	mantissa, exponent, _ := strings.Cut(strings.ToUpper(word), "E+")
	digits, err := strconv.Atoi(exponent)
	if err != nil || digits < 10 || mantissa == "" || strings.Trim(mantissa, "0123456789.,") != "" {
		return f, false
	}
	f = Missing(at, "%s is what a spreadsheet makes of a board, in scientific notation; its digits are lost, so export the column again as text", record.Quote(word))
	// Leading blanks are lost too, so the exponent may be some way short of 80.
	f.Alphabet, f.Cells = Standard(9), digits+1
	if Half < digits && digits <= 80 && len(mantissa) > 3 && (company != AmongWords || strings.Contains(word, "E")) {
		f.Evidence, f.Typical = Weak, true
	}
	return f, true
}
