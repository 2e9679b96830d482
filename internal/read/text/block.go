package text

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/threshold"
)

// block is the rows from some line on, as a board of one size would see them.
// It reads them only when asked, so that a grid is settled by as little text as can be.
type block struct {
	*Scanner
	start        int
	size         int
	prefersRules bool

	rows  []blockRow
	next  int // the position of the first line that has not been looked at
	gap   gap // since the last row
	ended bool
}

type blockRow struct {
	*row
	at    int
	cells []cells.Cell
	gap   gap // between it and the row before
}

type gap struct {
	lines    int
	empty    int // how many of those lines are blank
	markdown bool
}

// isLike tells a blank line from a rule, since one may part two grids and the other two bands.
func (g gap) isLike(other gap) bool { return g.lines == other.lines && g.empty == other.empty }

func (s *Scanner) blockAt(at, size int) *block {
	return &block{Scanner: s, start: at, size: size, next: at}
}

// takingRowsForRules returns the same lines, with each row that may be a rule taken for one.
func (b *block) takingRowsForRules() *block {
	return &block{Scanner: b.Scanner, start: b.start, size: b.size, next: b.start, prefersRules: true}
}

func mayBeRule(r blockRow) bool { return r.kind == rowOrRule }

// row returns a row, or nil if the block ends before it.
func (b *block) row(index int) *blockRow { return b.load(index, threshold.WidestGap) }

// load is row, but gives up on a row that comes after more than some lines of gap.
func (b *block) load(index, mostGap int) *blockRow {
	for index >= len(b.rows) && !b.ended && b.gap.lines <= mostGap {
		r := b.rowAt(b.next)
		isCommentedApart := r.kind == cellRow && len(b.rows) > 0 && r.comment != b.rows[0].comment
		isRule := r.kind == rowOrRule && (b.prefersRules || !r.fits(b.size))
		switch {
		case r.kind == textLine, isCommentedApart:
			b.ended = true
		case r.kind == gapLine, isRule:
			b.gap.lines, b.gap.markdown, b.ended = b.gap.lines+1, r.markdown, len(b.rows) == 0
			if r.empty {
				b.gap.empty++
			}
		default:
			b.rows, b.gap = append(b.rows, blockRow{r, b.next, r.cellsOf(b.size), b.gap}), gap{}
		}
		b.next = r.end
	}
	if index >= len(b.rows) || b.rows[index].gap.lines > mostGap {
		return nil
	}
	return &b.rows[index]
}

// padding counts the rows at the start of the block that may be rules, up to a board's height.
func (b *block) padding() (rows int) {
	for rows < b.size && b.row(rows) != nil && mayBeRule(b.rows[rows]) {
		rows++
	}
	return rows
}

// hasRows reports whether there are a board's rows from first on, each wide enough.
func (b *block) hasRows(first int) bool {
	for i := first; i < first+b.size; i++ {
		if b.row(i) == nil || !b.rows[i].fits(b.size) {
			return false
		}
	}
	return true
}

// follower returns one of the rows after the board from first, counting from 0, or nil if something sets it apart from the board.
func (b *block) follower(first, index int) *blockRow {
	last := b.rows[first+b.size-1]
	r := b.load(first+b.size+index, last.gap.lines)
	if r == nil || r.gap.lines != last.gap.lines || b.isTitle(*r, last) {
		return nil
	}
	return r
}

// isTitle reports whether a row is too unlike its neighbour to be of the same board, as "2024" and "PUZZLE001" are.
func (b *block) isTitle(r, neighbour blockRow) bool {
	strays := map[byte]bool{}
	for _, c := range r.cells {
		if b.size <= 9 && !b.Options.IsCell(c.Code) {
			strays[c.Code] = true
		}
	}
	hasOwnWords := r.decorated && !neighbour.decorated // such as "Year: 2024", or a call with nine arguments
	return hasOwnWords || max(len(strays), distance(len(r.cells), len(neighbour.cells))) > threshold.SlipsInRow
}

// endsAt reports whether the board from first is the last of its rows, but for padding and a row of labels.
func (b *block) endsAt(first int) bool {
	r := b.follower(first, 0)
	return r == nil || mayBeRule(*r) || areLabels(r.cells, b.size) && b.follower(first, 1) == nil
}

// goesOn reports whether enough rows follow the board from first to be most of another.
// A row or two more means that this board has too many.
func (b *block) goesOn(first int) bool {
	for i := range b.size/2 + 1 {
		if b.follower(first, i) == nil {
			return false
		}
	}
	return true
}

// areLabels reports whether cells count 0, 1, 2..., or 1, 2, 3..., or A, B, C... up to a size, after any corner.
func areLabels(list []cells.Cell, size int) bool {
	list = withoutPadding(list, size)
	if len(list) == size+1 && cells.IsBlank(list[0].Code) {
		list = list[1:]
	}
	if len(list) != size || !strings.Contains("01Aa", string(list[0].Code)) {
		return false
	}
	for i, c := range list {
		want := list[0].Code + byte(i)
		if cells.IsDigit(list[0].Code) {
			want = cells.OfNumber(float64(want - '0'))
		}
		skipsI := want|0x20 == 'i' && c.Code == want+1 // which would look like 1
		if c.Code != want && !skipsI {
			return false
		}
	}
	return true
}

// withoutPadding takes a sheet's empty columns, and names beside the board, off a row that is wider than a size.
func withoutPadding(list []cells.Cell, size int) []cells.Cell {
	for len(list) > size && isFiller(list[len(list)-1]) {
		list = list[:len(list)-1]
	}
	for len(list) > size && isFiller(list[0]) {
		list = list[1:]
	}
	return list
}

// isFiller reports whether a field could be a sheet's padding, or a name beside the board.
func isFiller(c cells.Cell) bool { return c.Code == cells.Empty || c.Code == cells.Foreign }

func isWritten(c cells.Cell) bool { return c.Code != cells.Empty }

func countOf[T any](list []T, test func(T) bool) (passed int) {
	for _, item := range list {
		if test(item) {
			passed++
		}
	}
	return passed
}

func areMost[T any](list []T, test func(T) bool) bool { return countOf(list, test)*2 > len(list) }

func isForeign(c cells.Cell) bool { return c.Code == cells.Foreign }
