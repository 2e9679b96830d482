package classic

import (
	"math/bits"
	"sync"
)

// bandTables turn deductions about one digit in one band into lookups. A triad
// is the three cells that a row shares with a box; a band has nine.
type bandTables struct {
	triadsOfRow [512]uint8  // a row's cells to its three triads
	usable      [512]uint32 // the triads that have the digit, to the cells of those that can
	otherBands  [512]uint32 // the columns that have the digit, to where other bands may have it
	ifSingle    [512]uint16 // a row's cells, if there is just one
	neighbours  [27]struct{ band, above, below uint8 }
}

var loadBandTables = sync.OnceValue(func() *bandTables {
	t := new(bandTables)
	for set := range uint32(512) {
		t.otherBands[set] = wholeBand
		for box := range 3 {
			inBox := set & (7 << (3 * box))
			if inBox != 0 {
				t.triadsOfRow[set] |= 1 << box
			}
			if bits.OnesCount32(inBox) == 1 {
				t.otherBands[set] &^= inBox * firstColumn
			}
		}
		if bits.OnesCount32(set) == 1 {
			t.ifSingle[set] = uint16(set)
		}
		// The digit takes one triad in each row and box, which leaves six layouts.
		for _, boxOfRow := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			var triads, cells uint32
			for row, box := range boxOfRow {
				triads, cells = triads|1<<(3*row+box), cells|7<<(9*row+3*box)
			}
			if set&triads == triads {
				t.usable[set] |= cells
			}
		}
	}
	for word := range uint8(27) {
		n := &t.neighbours[word]
		n.band, n.above, n.below = word/9, (word+18)%27, (word+9)%27
	}
	return t
})

// peersInBand is the row and box of each of a band's cells.
var peersInBand = func() (peers [32]uint32) {
	for i := range 27 {
		peers[i] = firstRow<<(i/9*9) | firstBox<<(i%9/3*3)
	}
	return peers
}()
