package canon

import "encoding/binary"

// lines is what the search needs to know of a board.
type lines struct {
	symbols  [maxLines][16]byte // 0 beyond the board's size, which reads as a blank
	emptiest lineSet            // the lines that make the least first row
	isFull   bool

	// Empty lines of a band are interchangeable, and so are empty bands. Only one
	// order is tried: each waits until the earlier ones have been used.
	waitsFor [maxLines]lineSet
}

func (b *lines) load(l *layout, cells string) {
	*b = lines{}
	size := l.size
	columns := (*[MaxSize][16]byte)(b.symbols[size:])
	for i := range min(size, MaxSize) { // min spares the bounds checks
		row := &b.symbols[i]
		copy(row[:size], cells[i*size:])
		columns[0][i], columns[1][i], columns[2][i] = row[0], row[1], row[2]
		columns[3][i], columns[4][i], columns[5][i] = row[3], row[4], row[5]
		columns[6][i], columns[7][i], columns[8][i] = row[6], row[7], row[8]
	}

	var empty, emptiest lineSet
	var best uint16
	for line := range l.lineCount {
		clues, bit := cluesOf(&b.symbols[line]), lineSet(1)<<(line&31)
		score := l.emptiness[clues]
		if score > best {
			emptiest = 0
		}
		best = max(best, score)
		if score == best {
			emptiest |= bit
		}
		if clues == 0 {
			empty |= bit
		}
	}
	b.emptiest, b.isFull = emptiest, best == l.emptiness[1<<size-1]
	b.orderEmptyLines(l, empty)
}

// cluesOf finds a line's clues by bit 4, which "1" to "9" have and "." does not.
// The product gathers that bit of the first eight symbols in its top byte.
func cluesOf(symbols *[16]byte) columnSet {
	eight := binary.LittleEndian.Uint64(symbols[:]) >> 4 & 0x0101010101010101
	return columnSet(eight*0x0102040810204080>>56) | columnSet(symbols[8]>>4&1)<<8
}

func (b *lines) orderEmptyLines(l *layout, empty lineSet) {
	var inEmptyBands lineSet
	for rest := empty; rest != 0; rest &= rest - 1 {
		line := rest.first()
		band := l.bandOf[line]
		b.waitsFor[line] = empty &^ rest & band
		if band&^empty == 0 {
			b.waitsFor[line] |= inEmptyBands
			inEmptyBands |= 1 << line
		}
	}
}
