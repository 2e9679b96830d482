package model

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// Relation is the rule between two cells.
type Relation rules.Pairs

// addRelation leaves out the pairs of equal digits if the cells see each other.
func (b *Builder) addRelation(part *rules.Part, guard int32) {
	r := Relation(*part.Pairs)
	if b.allDiffer(part.Cells) {
		for digit := 1; digit <= b.Size; digit++ {
			r[0][digit] &^= 1 << digit
			r[1][digit] &^= 1 << digit
		}
	}
	b.addCheck(&r, variablesOf(part.Cells), guard, b.Size/2)
}

// Partners returns the digits that any of some digits is related to.
func Partners(of *[grid.MaxSize + 1]values, digits values) (allowed values) {
	for ; digits != 0; digits &= digits - 1 {
		allowed |= of[Lowest(digits)]
	}
	return allowed
}

func (r *Relation) Filter(f *Frame) bool {
	f.Has[1] &= Partners(&r[0], f.Has[0])
	f.Has[0] &= Partners(&r[1], f.Has[1])
	return f.Has[0] != 0
}

func (r *Relation) Refute(f *Frame) {
	f.Wide[0] &^= Partners(&r[1], f.Has[1])
	f.Wide[1] &^= Partners(&r[0], f.Wide[0])
}

// different is the rule that no digit repeats, for cells that are not each other's peers because it is only an option.
type different struct{}

func (different) Filter(f *Frame) bool {
	var placed values
	for _, digits := range f.Has {
		if placed&IfSingle(digits) != 0 {
			return false
		}
		placed |= IfSingle(digits)
	}
	for i, digits := range f.Has {
		if f.Has[i] = digits&^placed | IfSingle(digits); f.Has[i] == 0 {
			return false
		}
	}
	return true
}

func (different) Refute(f *Frame) { copy(f.Wide, f.Has) }
