//go:build !purego

package solver

import "golang.org/x/sys/cpu"

var bestLanes = func() laneSet {
	switch x := &cpu.X86; {
	case x.HasAVX2 && x.HasAVX512F && x.HasAVX512BW && x.HasAVX512BITALG:
		return avx512
	case x.HasAVX2:
		return avx2
	}
	return noLanes
}()

// gather must come between a change to the lanes' boards and the next sweep.
func (l *lanes) gather() {
	if l.set == avx2 { // the other sweep does it each time
		gatherAVX2(&l.cells, &l.scratch)
	}
}

func (l *lanes) sweep() (changed, dead uint32) {
	if l.set == avx512 {
		return sweepAVX512(&l.cells, &l.scratch)
	}
	return sweepAVX2(&l.cells, &l.scratch)
}

func (l *lanes) choose() (unsolved uint32) {
	if l.set == avx512 {
		return chooseAVX512(&l.cells, &l.scratch, &l.keys)
	}
	return chooseAVX2(&l.cells, &l.scratch, &l.keys)
}

func (l *lanes) move(to *uint16, toStride int, from *uint16, fromStride int, sources *[maxLanes]int16) {
	if l.set == avx512 {
		moveAVX512(to, toStride, from, fromStride, sources)
	} else {
		moveAVX2(to, toStride, from, fromStride, sources)
	}
}
