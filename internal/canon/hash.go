package canon

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/grid"
)

// A clue's colour sums up its surroundings in a way that no disguise changes.
type clue struct {
	colour                               uint64
	row, column, band, stack, box, digit uint8
}

// Hasher hashes boards of up to MaxSize. It holds scratch space for one goroutine.
type Hasher struct {
	shape grid.Shape
	cells []clue // of an empty board of that shape
	clues [MaxSize*MaxSize + 1]clue
}

// Hash returns a number that is the same for all disguises of a board, and
// seldom for other boards. Equal hashes prove nothing; compare forms.
//
// Each round gives every clue a new colour, made from the sums of the colours in
// its row, column, box, band, stack and digit. Rows and columns enter alike.
func (h *Hasher) Hash(board grid.Board) uint64 {
	clues := h.gather(board)
	rounds := 3
	if len(clues)*2 > len(h.cells) {
		h.colourByPairs(clues)
	} else if len(clues) > 20 {
		rounds = 2
	}
	var total uint64
	for range rounds {
		var rows, columns, bands, stacks, boxes, digits [16]uint64
		for i := range clues {
			c := &clues[i]
			rows[c.row&15] += c.colour
			columns[c.column&15] += c.colour
			boxes[c.box&15] += c.colour
			digits[c.digit&15] += c.colour
		}
		size, height, width := h.shape.Size(), h.shape.BoxHeight(), h.shape.BoxWidth()
		for i := range size {
			diagonal := &h.cells[i*size+i]
			bands[diagonal.band&15] += rows[i&15]
			stacks[diagonal.stack&15] += columns[i&15]
		}
		for i := range size {
			diagonal := &h.cells[i*size+i]
			rows[i&15] = mix(rows[i&15] + bands[diagonal.band&15]*0x632BE59BD9B4E019 + uint64(height))
			columns[i&15] = mix(columns[i&15] + stacks[diagonal.stack&15]*0x632BE59BD9B4E019 + uint64(width))
			digits[i&15] = mix(digits[i&15])
		}
		total = 0
		for i := range clues {
			c := &clues[i]
			c.colour = mix(c.colour + rows[c.row&15] + columns[c.column&15] + digits[c.digit&15] + boxes[c.box&15]<<7)
			total += c.colour
		}
	}
	return total
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0xA0761D6478BD642F, 0x9E3779B97F4A7C15)
	return high ^ low
}

func (h *Hasher) gather(board grid.Board) []clue {
	if shape := board.Shape(); h.cells == nil || shape != h.shape {
		h.shape, h.cells = shape, h.cells[:0]
		size, height, width := uint8(shape.Size()), uint8(shape.BoxHeight()), uint8(shape.BoxWidth())
		for cell := range size * size {
			row, column := cell/size, cell%size
			h.cells = append(h.cells, clue{1, row, column, row / height, column / width, row/height*height + column/width, 0})
		}
	}
	// Blanks are written too and then overwritten, which is faster than a branch that cannot be predicted.
	var filled [128]uint8
	cells, count := board.Cells(), 0
	for cell := range len(cells) {
		filled[count&127] = uint8(cell)
		count += int(cells[cell] >> 4 & 1)
	}
	for i, cell := range filled[:count] {
		h.clues[i] = h.cells[cell]
		h.clues[i].digit = cells[cell] - '1'
	}
	return h.clues[:count]
}

// colourByPairs tells the clues of a crowded board apart, where all units look
// alike, by how often each two digits share a box's row or a box's column.
func (h *Hasher) colourByPairs(clues []clue) {
	var together [2][MaxSize][MaxSize]uint64
	var mates [2][MaxSize * MaxSize]uint16 // the digits in each box's rows, and in its columns
	linesOf := func(c *clue) [2]uint8 { return [2]uint8{c.row*MaxSize + c.stack, c.column*MaxSize + c.band} }
	for i := range clues {
		for way, line := range linesOf(&clues[i]) {
			mates[way][line] |= 1 << clues[i].digit
		}
	}
	eachMate := func(visit func(c *clue, way, mate int)) {
		for i := range clues {
			c := &clues[i]
			for way, line := range linesOf(c) {
				for others := mates[way][line] &^ (1 << c.digit); others != 0; others &= others - 1 {
					visit(c, way, bits.TrailingZeros16(others))
				}
			}
		}
	}
	eachMate(func(c *clue, way, mate int) { together[way][c.digit][mate]++ })
	eachMate(func(c *clue, way, mate int) {
		c.colour += mix(together[way][c.digit][mate]<<8 | together[1-way][c.digit][mate])
	})
}
