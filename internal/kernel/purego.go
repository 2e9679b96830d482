package kernel

import "encoding/binary"

// counters maps each digit to a 4-bit counter of its own, and a stray byte to
// the counter above those, so that adding up a unit counts everything at once.
var counters = func() (table [256]uint64) {
	for b := range table {
		switch {
		case '1' <= b && b <= '9':
			table[b] = 1 << (4 * (b - '1'))
		case b != '.' && b != '0':
			table[b] = 1 << 36
		}
	}
	return table
}()

// tooMany covers a count above 1 for a digit, and any count of stray bytes.
const tooMany = 0xF_EEEEEEEEE

func runPureGo(text []byte, stride int, end ending) (passed int) {
	for ; len(text) >= stride; text = text[stride:] {
		if binary.LittleEndian.Uint32(text[stride-4:])&end.mask != end.want || !validPureGo((*[Cells]byte)(text)) {
			break
		}
		passed++
	}
	return passed
}

func validPureGo(board *[Cells]byte) bool {
	var sums uint64
	var columns [9]uint64
	for band := 0; band < Cells; band += 27 {
		var row0, row1, row2 uint64
		for left := 0; left < 9; left += 3 {
			box := (*[21]byte)(board[band+left:])
			a, b, c := counters[box[0]], counters[box[1]], counters[box[2]]
			d, e, f := counters[box[9]], counters[box[10]], counters[box[11]]
			g, h, i := counters[box[18]], counters[box[19]], counters[box[20]]
			top, middle, bottom := a+b+c, d+e+f, g+h+i
			row0, row1, row2 = row0+top, row1+middle, row2+bottom
			sums |= top + middle + bottom
			columns[left] += a + d + g
			columns[left+1] += b + e + h
			columns[left+2] += c + f + i
		}
		sums |= row0 | row1 | row2
	}
	sums |= columns[0] | columns[1] | columns[2] | columns[3] | columns[4] | columns[5] | columns[6] | columns[7] | columns[8]
	return sums&tooMany == 0
}

// fillsPureGo reports whether answer has no blank, and keeps every clue of puzzle.
func fillsPureGo(puzzle, answer *[Cells]byte) bool {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	// differs sets the top bit of each byte in which a and b differ.
	differs := func(a, b uint64) uint64 { return (a^b)&^tops + 0x7F*ones | (a ^ b) }
	var faults uint64
	for next := 0; next < Cells; next += 8 {
		at := min(next, Cells-8)
		p, a := binary.LittleEndian.Uint64(puzzle[at:]), binary.LittleEndian.Uint64(answer[at:])
		faults |= differs(p, a) & differs(p, '.'*ones) & differs(p, '0'*ones)
		// Both blanks sort below '1'. Bytes that would carry are stray, and fail as invalid.
		faults |= ^(a + (0x80-'1')*ones)
	}
	return faults&tops == 0
}
