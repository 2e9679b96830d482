package solver

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// relation is the rule between two cells.
type relation rules.Pairs

func partners(of *[grid.MaxSize + 1]values, digits values) (allowed values) {
	for ; digits != 0; digits &= digits - 1 {
		allowed |= of[lowest(digits)]
	}
	return allowed
}

func (r *relation) filter(f *frame) bool {
	f.has[1] &= partners(&r[0], f.has[0])
	f.has[0] &= partners(&r[1], f.has[1])
	return f.has[0] != 0
}

func (r *relation) refute(f *frame) {
	f.wide[0] &^= partners(&r[1], f.has[1])
	f.wide[1] &^= partners(&r[0], f.wide[0])
}

// different is the rule that no digit repeats, for cells that are not each other's peers because it is only an option.
type different struct{}

func (different) filter(f *frame) bool {
	var placed values
	for _, digits := range f.has {
		if placed&ifSingle(digits) != 0 {
			return false
		}
		placed |= ifSingle(digits)
	}
	for i, digits := range f.has {
		if f.has[i] = digits&^placed | ifSingle(digits); f.has[i] == 0 {
			return false
		}
	}
	return true
}

func (different) refute(f *frame) { copy(f.wide, f.has) }
