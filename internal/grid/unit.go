package grid

import (
	"strconv"
	"sync/atomic"
)

// UnitKind tells rows, columns and boxes apart.
type UnitKind int

// The kinds of unit, in the order in which conflicts are listed.
const (
	Row UnitKind = iota
	Column
	Box
)

func (k UnitKind) String() string { return [...]string{"row", "column", "box"}[k] }

// Unit is a row, column or box.
type Unit struct {
	Kind  UnitKind
	Index int   // from 0; boxes count across
	Cells []int // in reading order
}

func (u Unit) String() string { return u.Kind.String() + " " + strconv.Itoa(u.Index+1) }

// Geometry lists a shape's units. It is shared, so callers must not change it.
type Geometry struct {
	Units   []Unit   // rows, then columns, then boxes
	UnitsOf [][3]int // for each cell, its row, column and box as indexes into Units
}

// No box has a side above 8, as in 2x8, except those of 25 cells, which are 5x5.
var geometries [9][9]atomic.Pointer[Geometry]

// Geometry returns the shape's units, built on first use.
func (s Shape) Geometry() *Geometry {
	slot := &geometries[s.BoxHeight()][s.BoxWidth()]
	if known := slot.Load(); known != nil {
		return known
	}
	size := s.Size()
	g := &Geometry{Units: make([]Unit, 3*size), UnitsOf: make([][3]int, s.Cells())}
	for cell := range g.UnitsOf {
		row, column := cell/size, cell%size
		box := row/s.BoxHeight()*s.BoxHeight() + column/s.BoxWidth()
		for kind, index := range []int{row, column, box} {
			unit := &g.Units[kind*size+index]
			*unit = Unit{UnitKind(kind), index, append(unit.Cells, cell)}
			g.UnitsOf[cell][kind] = kind*size + index
		}
	}
	slot.Store(g)
	return g
}
