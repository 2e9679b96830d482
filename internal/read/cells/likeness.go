package cells

import (
	"bytes"
	"math/bits"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// Slips is how many cells a damaged row may have lost or gained.
const Slips = 2

// Likeness is how much some cells are like a puzzle.
type Likeness struct {
	Cells, Blanks int
	Foreign       int // cells that are neither a digit nor a blank

	HasAllCells   bool // as many as a board, in rows of the right length, and none foreign
	HasOneBlank   bool // of the kinds of blank
	HasMostDigits bool
	// HasFewRepeats adds to HasOneBlank and HasMostDigits: hardly a foreign cell, and no more repeats than a few slips make.
	HasFewRepeats bool
	IsLikePuzzle  bool // that, with about a board's cells

	IsRegions bool
	IsRefused bool // it is a puzzle in a form that is known and not read, such as pencil marks
}

// IsSure reports whether it is whole, and looks like a puzzle.
func (l *Likeness) IsSure() bool { return l.IsLikePuzzle && l.HasAllCells }

// Outranks reports whether one reading of some text is better than another. Conflicts play no part.
func (l *Likeness) Outranks(other *Likeness) bool { return l.merit() > other.merit() }

func (l *Likeness) merit() (merit int) {
	for _, has := range [...]bool{l.IsSure(), l.IsLikePuzzle, l.IsRefused, l.HasAllCells} {
		merit *= 2
		if has {
			merit++
		}
	}
	return merit<<24 + l.Cells - l.Foreign
}

// IsRemnant reports whether it is mostly cells, and at least a quarter of a board of some size.
func (l *Likeness) IsRemnant(size int) bool {
	const cellsPerForeign, fewest = 6, 5
	return l.Cells >= max(size*size/4, fewest) && l.Foreign*cellsPerForeign <= l.Cells && l.Blanks < l.Cells
}

// IsMost reports whether it has at least seven ninths of the cells of a board of some size.
func (l *Likeness) IsMost(size int) bool { return 9*l.Cells >= 7*size*size }

// isNear reports whether a count is within two ninths of a board's cells.
func isNear(count, size int) bool { return 7*size*size <= 9*count && 9*count <= 11*size*size }

// Weigh works out a draft's digits for some boxes, and its likeness.
func (o *Options) Weigh(d *Draft, shape grid.Shape) {
	var codes census
	for _, code := range d.Codes {
		codes[code]++
	}
	size := shape.Size()
	d.Shape, d.alphabet = shape, o.alphabetFor(&codes, size)
	d.findDigits(&codes)
	d.ragged = slices.IndexFunc(d.Rows, func(length int) bool { return length != size })
	isShaped := d.Cells == size*size && d.ragged < 0
	d.HasAllCells = isShaped && d.stray < 0
	d.IsRefused = isShaped && size == 9 && int(codes[PencilMarks]) > size
	d.IsRegions = isShaped && d.isRegions(&codes)
	if d.HasAllCells {
		d.board = grid.FromDigits(shape, d.digits)
	}
	if !d.HasOneBlank || !d.HasMostDigits || d.Foreign > size/3 {
		return
	}
	repeats, soundStart := 0, d.Cells
	if !d.HasAllCells || !d.board.Valid() {
		repeats, soundStart = countRepeats(d.digits, shape)
	}
	band := size * shape.BoxHeight()
	switch {
	case !d.HasAllCells:
		// Damage shifts the cells after it, so the bands after it are counted from the end.
		slices.Reverse(d.digits)
		_, soundEnd := countRepeats(d.digits, shape)
		d.HasFewRepeats = soundStart == d.Cells || soundStart/band+soundEnd/band >= shape.BoxWidth()-1
	case size < 9:
		d.HasFewRepeats = repeats <= size/2
	default:
		d.HasFewRepeats = repeats <= 3+(d.Cells-d.Blanks)/8 // one wrong digit in a full grid makes three
	}
	d.IsLikePuzzle = d.HasFewRepeats && isNear(d.Cells, size)
}

// findDigits takes the commonest blank for the board's own, and counts the cells of each kind.
func (d *Draft) findDigits(codes *census) {
	digitOf, size, blank := &d.alphabet.digits, d.Shape.Size(), byte('.')
	d.Likeness = Likeness{Cells: len(d.Codes)}
	// An O in place of every blank is one mistake, so they count as blanks.
	for _, code := range []byte(blanks + "O") {
		if digitOf[code] == 0 {
			d.Blanks += int(codes[code])
			if codes[code] > codes[blank] {
				blank = code
			}
		}
	}
	digits, seen := append(d.digits[:0], d.Codes...), uint32(0)
	for i, code := range digits {
		digit := digitOf[code]
		digits[i], seen = digit, seen|1<<(digit&31)
	}
	others := d.Blanks - int(codes[blank])
	d.digits, d.Foreign, d.stray, d.HasMostDigits = digits, bytes.Count(digits, []byte{0})-d.Blanks, -1, bits.OnesCount32(seen&^1) > size/2
	d.HasOneBlank = others == 0 || others == 1 && d.Blanks > size // that one is a slip
	if d.Foreign+others > 0 || strings.IndexByte(blanks, blank) < 0 {
		// The usual blanks may be mixed, unless 0 could be a digit in place of the last.
		isUsual := func(code byte) bool {
			return code == '.' || code == Empty || code == '0' && size <= 9 && seen>>size != 0
		}
		d.stray = slices.IndexFunc(d.Codes, func(code byte) bool {
			return digitOf[code] == 0 && (code != blank || code == 'O') && !(isUsual(code) && isUsual(blank))
		})
	}
}

// countRepeats counts the digits that stand in a row, column or box for a second time, and the cells before the first of them.
func countRepeats(digits []uint8, shape grid.Shape) (repeats, sound int) {
	var seen [3 * grid.MaxSize]uint32
	units := shape.Geometry().UnitsOf
	sound = min(len(digits), shape.Cells())
	for cell, digit := range digits[:sound] {
		for _, unit := range units[cell] {
			if seen[unit]&^1&(1<<digit) != 0 {
				repeats, sound = repeats+1, min(sound, cell)
			}
			seen[unit] |= 1 << digit
		}
	}
	return repeats, sound
}

// isRegions reports whether the cells are a jigsaw's map: each symbol fills as many as a row has, mostly side by side.
func (d *Draft) isRegions(codes *census) bool {
	alike := 0
	for i, code := range d.Codes {
		if int(codes[code]) != d.Shape.Size() {
			return false
		}
		if i > 0 && code == d.Codes[i-1] {
			alike++
		}
	}
	return alike*3 > d.Cells
}
