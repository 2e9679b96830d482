//go:build !purego

package classic

// gather must come between a change to the lanes' boards and the next sweep.
func (l *lanes) gather() {
	if l.width < maxLanes { // the other sweep does it each time
		gatherAVX2(&l.cells, &l.scratch)
	}
}

func (l *lanes) sweep() (changed, dead uint32) {
	if l.width == maxLanes {
		return sweepAVX512(&l.cells, &l.scratch)
	}
	return sweepAVX2(&l.cells, &l.scratch)
}

func (l *lanes) choose() (unsolved uint32) {
	if l.width == maxLanes {
		return chooseAVX512(&l.cells, &l.scratch, &l.keys)
	}
	return chooseAVX2(&l.cells, &l.scratch, &l.keys)
}

func (l *lanes) move(to *uint16, toStride int, from *uint16, fromStride int, sources *[maxLanes]int16) {
	if l.width == maxLanes {
		moveAVX512(to, toStride, from, fromStride, sources)
	} else {
		moveAVX2(to, toStride, from, fromStride, sources)
	}
}
