package canon

import (
	"math/bits"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
)

// Lines are numbered with the rows first, and then the columns if the boxes are square.
const maxLines = 2 * MaxSize

// lineSet has a bit for each line.
type lineSet uint32

func (s lineSet) first() uint8 { return uint8(bits.TrailingZeros32(uint32(s))) }

// columnSet has a bit for each cell of a line, or for each position.
type columnSet uint32

func (s columnSet) first() uint8 { return uint8(bits.TrailingZeros32(uint32(s))) }

// maxBoxSide is the longest side of a box, and so also the most stacks, up to MaxSize.
const maxBoxSide = 4

// layout is what the search needs to know of a shape.
type layout struct {
	size, lineCount int
	views           []lineSet // all the rows, and all the columns if they are lines too
	bandOf          [maxLines]lineSet
	stackOf         [16]columnSet
	stackStarts     columnSet
	allSwaps        []swap // sorts within each stack, and then the stacks

	// emptiness scores a line by its clues: a higher score makes a lesser first row.
	emptiness [1 << MaxSize]uint16
}

// layouts has the layout for each height and width of box.
var layouts = sync.OnceValue(func() *[maxBoxSide + 1][maxBoxSide + 1]*layout {
	var all [maxBoxSide + 1][maxBoxSide + 1]*layout
	for height := 2; height <= maxBoxSide; height++ {
		for width := 2; height*width <= MaxSize; width++ {
			all[height][width] = newLayout(height, width)
		}
	}
	return &all
})

func layoutOf(shape grid.Shape) *layout { return layouts()[shape.BoxHeight()][shape.BoxWidth()] }

func newLayout(height, width int) *layout {
	size, stacks := height*width, height
	l := &layout{size: size, lineCount: size, views: []lineSet{1<<size - 1}}
	if height == width {
		l.lineCount *= 2
		l.views = append(l.views, l.views[0]<<size)
	}
	for line := range l.lineCount {
		l.bandOf[line] = (1<<height - 1) << (line - line%height)
	}
	for column := range size {
		l.stackOf[column] = (1<<width - 1) << (column - column%width)
	}
	for start := 0; start < size; start += width {
		l.stackStarts |= 1 << start
		l.allSwaps = appendSwaps(l.allSwaps, start, width, 1)
		// The first row has its emptiest stacks first, so a stack must outweigh all
		// those with more clues. There are fewer than eight, so a clue costs three bits.
		for clues := range 1 << size {
			count := bits.OnesCount(uint(clues) & uint(l.stackOf[start]))
			l.emptiness[clues] += 1 << (3 * (maxBoxSide - count))
		}
	}
	l.allSwaps = appendSwaps(l.allSwaps, 0, stacks, width)
	return l
}
