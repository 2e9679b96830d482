// Package canon tells whether two boards are the same in disguise.
//
// A disguise relabels the digits, reorders bands, stacks, or the rows and
// columns inside them, or transposes a board with square boxes. A line is a row
// of the board or of its transpose. A position is a column of the disguise.
package canon

import (
	"math/bits"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
)

// MaxSize is the largest board whose disguises can all be tried.
const MaxSize = 9

// Form returns the disguise of a valid board whose text form is least. The
// board's size must be at most MaxSize.
//
// It is a breadth-first search with partition refinement. The form is built from
// the top, keeping only the drafts whose rows so far are least. Columns that are
// blank in all those rows are left unordered, and sorted when a row tells them
// apart. So the search branches only where new digits tie.
func Form(board grid.Board) grid.Board {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.start(board)
	for s.done < s.size {
		s.addRow()
	}
	return grid.NewBoard(board.Shape(), string(s.text[:s.size*s.size]))
}

// searches saves allocating the lists of drafts for each board.
var searches = sync.Pool{New: func() any { return new(search) }}

// A draft is a disguise whose top rows have been chosen.
type draft struct {
	labels  labels
	columns packed  // the board's column at each position
	unused  lineSet // the lines that can still become rows
	last    uint8   // the line that became the latest row
}

// labels holds the label of each digit, and 0 for a blank, by the low four bits of its symbol.
type labels [16]uint8

// unlabelled marks a digit that no row has shown yet. Digits are numbered as they
// appear, so it will get a label above all others, and sorts last.
const unlabelled = 15

var noLabels = labels{0, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled}

// A choice is a line as the next row of a draft.
type choice struct {
	unsorted packed // the line as the draft reads it
	draft    int32
	line     uint8
}

type search struct {
	*layout
	lines

	text      [MaxSize * MaxSize]byte // of the form
	done      int                     // rows of text
	lastLabel uint8

	// All drafts have the same text, so the same positions are unordered in each.
	swaps         []swap // between those positions
	drafts, spare []draft
	choices       []choice
}

// start loads a board, and finds the first row of its form.
func (s *search) start(board grid.Board) {
	s.layout = layoutOf(board.Shape())
	s.load(s.layout, board.Cells())
	s.done, s.lastLabel = 0, 0
	s.drafts, s.choices = s.drafts[:0], s.choices[:0]
	if s.isFull {
		s.startFullGrid()
		return
	}
	for i, view := range s.views {
		s.drafts = append(s.drafts, draft{labels: noLabels, columns: inOrder, unused: view})
		for rest := s.emptiest & view; rest != 0; rest &= rest - 1 {
			if line := rest.first(); s.waitsFor[line]&view == 0 {
				s.choices = append(s.choices, choice{s.read(&s.drafts[i], line), int32(i), line})
			}
		}
	}
	s.swaps = append(s.swaps[:0], s.allSwaps...)
	s.extend(s.choices[0].unsorted.sorted(s.swaps))
}

// addRow finds the least row that any draft can take next, and keeps the drafts that can.
func (s *search) addRow() {
	least, choices := ^packed(0), s.choices
	for i := range s.drafts {
		d := &s.drafts[i]
		next := d.unused & s.bandOf[d.last]
		if next == 0 {
			next = d.unused
		}
		for ; next != 0; next &= next - 1 {
			line := next.first()
			if s.waitsFor[line]&d.unused != 0 {
				continue
			}
			unsorted := s.read(d, line)
			row := unsorted.sorted(s.swaps)
			if row < least {
				least, choices = row, choices[:0]
			}
			if row == least {
				choices = append(choices, choice{unsorted, int32(i), line})
			}
		}
	}
	s.choices = choices
	s.extend(least)
}

// read returns a line with a draft's labels and order of columns.
func (s *search) read(d *draft, line uint8) packed {
	symbols, labels, columns := &s.symbols[line], &d.labels, d.columns
	at := func(shift uint) packed { return packed(labels[symbols[columns>>shift&15]&15]) << shift }
	// Unrolled, because this is the innermost loop.
	return at(32) | at(28) | at(24) | at(20) | at(16) | at(12) | at(8) | at(4) | at(0)
}

// extend replaces the drafts with those that the choices lead to. Each choice gives the same row.
func (s *search) extend(row packed) {
	drafts := s.spare[:0]
	for _, c := range s.choices {
		drafts = append(drafts, s.drafts[c.draft])
		d := &drafts[len(drafts)-1]
		d.unused, d.last = d.unused&^(1<<c.line), c.line
		if c.unsorted != row {
			d.columns = d.columns.sortedBy(c.unsorted, s.swaps)
		}
	}
	s.drafts, s.spare = drafts, s.drafts
	if row != 0 {
		s.branchOnTies(row)
	}
	s.write(s.label(row))
}

// branchOnTies adds a draft for each order of the columns or stacks in which a
// row has the same pattern of new digits. It keeps only the swaps between blanks.
func (s *search) branchOnTies(row packed) {
	var later packed
	var kept, before int
	swaps := s.swaps
	for _, swap := range swaps {
		left, right := swap.sides(row)
		swaps[kept] = swap
		if left|right == 0 {
			kept++
		}
		if left == 0 || left != right {
			continue
		}
		// The orders of n things are those of the first n-1, with the last left alone or swapped with one of them.
		if swap.right != later {
			later, before = swap.right, len(s.drafts)
		}
		s.drafts = append(s.drafts, s.drafts[:before]...)
		added := s.drafts[len(s.drafts)-before:]
		for i := range added {
			added[i].columns = swap.apply(added[i].columns)
		}
	}
	s.swaps = swaps[:kept]
}

// label numbers the new digits of the latest row from the left, in the row and in each draft.
func (s *search) label(row packed) packed {
	// Labels end at 9, so only unlabelled has both of a position's top bits set.
	for fresh := row >> 3 & (row >> 2) & ones; fresh != 0; {
		shift := uint(bits.Len64(uint64(fresh))-1) & 63
		fresh &^= 1 << shift
		s.lastLabel++
		row ^= packed(unlabelled^s.lastLabel) << shift
		for i := range s.drafts {
			d := &s.drafts[i]
			d.labels[s.symbols[d.last][d.columns>>shift&15]&15] = s.lastLabel
		}
	}
	return row
}

// write adds a row to the text.
func (s *search) write(row packed) {
	row.putText(s.text[s.done*s.size:])
	s.done++
}
