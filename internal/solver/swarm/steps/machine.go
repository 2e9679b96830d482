package steps

import (
	"math/bits"
	"unsafe"
)

// Machine runs programs on its rows.
type Machine struct {
	Lanes int // 16 for AVX2, or 32 for AVX-512; the CPU must have that
	Rows  []Row

	log [MostLanes + 1][2]uint32
}

// NewMachine returns a machine with so many empty rows. They start on a cache line, since each fills one.
func NewMachine(lanes, rows int) Machine {
	words := make([]uint16, (rows+1)*MostLanes)
	skipped := -uintptr(unsafe.Pointer(&words[0])) % rowBytes / 2
	return Machine{Lanes: lanes, Rows: unsafe.Slice((*Row)(words[skipped:]), rows)}
}

// Run runs a program, and returns which of some lanes, given as bits, it has not ended.
// It calls blame with the tag of each step that ended some, and how many.
func (m *Machine) Run(p *Program, t *Tables, alive uint32, blame func(tag, lanes int)) uint32 {
	left := m.run(unsafe.SliceData(p.words), unsafe.SliceData(t.bytes), alive)
	for i := 0; alive != left; i++ {
		alive &^= m.log[i][1]
		blame(int(m.log[i][0]), bits.OnesCount32(m.log[i][1]))
	}
	return left
}
