//go:build amd64 && !purego

package classic

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/search"
)

const (
	maxLanes   = 32
	stackDepth = 512                   // boards; enough for all but nearly empty puzzles, which are given up
	stackRow   = stackDepth + maxLanes // a move touches a whole vector past the top
	allDigits  = 0x1FF

	// laneGuesses is how often the lanes guess for one puzzle before giving it up: a millisecond or two.
	laneGuesses = 4096
)

// lanes is a data-parallel depth-first search: many puzzles side by side, a board to a lane. The layout is
// drawn in tools/asmgen/lanes.go. All lanes deduce in step. One that is stuck
// guesses, and leaves the other branch on a stack that they all share. One that
// is done takes a board from that stack, or the next puzzle.
type lanes struct {
	// The vectors come first, since an allocation this large starts on a cache line.
	cells   [81][maxLanes]uint16
	scratch [99][maxLanes]uint16
	keys    [9][maxLanes]uint16
	stack   [81][stackRow]uint16

	width   int
	waitFor int    // the quarters of the busy lanes that must have stopped before they are attended to
	busy    uint32 // a bit for each lane with a board
	top     int

	// Which puzzle each board comes from.
	inLane  [maxLanes]int32
	inStack [stackRow]int32

	puzzles []progress
}

type progress struct {
	guesses int32
	closed  bool // its other boards are no longer needed
}

func newLanes(width int) *lanes {
	if width == maxLanes {
		return &lanes{width: width, waitFor: 2}
	}
	return &lanes{width: width, waitFor: 3}
}

var candidatesOf = func() (table [256]uint16) {
	table[grid.Blank] = allDigits
	for digit := range 9 {
		table['1'+digit] = 1 << digit
	}
	return table
}()

// stay is the sources of a move that changes nothing.
var stay = func() (sources [maxLanes]int16) {
	for lane := range sources {
		sources[lane] = -1
	}
	return sources
}()

func (l *lanes) tally(boards []grid.Board, limit int, withSolutions bool, tallies []Tally) (guesses int) {
	l.puzzles = append(l.puzzles[:0], make([]progress, len(boards))...)
	for next := 0; ; {
		l.resume()
		if l.top == 0 {
			next = l.start(boards, next, tallies)
		}
		if l.busy == 0 && l.top == 0 {
			return guesses
		}
		guesses += l.branch(l.deduce(), limit, withSolutions, tallies)
	}
}

// countAll adds the solutions of some parts of one puzzle to those found, and keeps none of them.
// If it returns ErrStalled it has added nothing.
func (l *lanes) countAll(budget *search.Budget, parts []bandBoard, found *search.Findings, guesses *int) (err error) {
	for i := range parts {
		for cell := range l.stack {
			l.stack[cell][i] = parts[i].candidates(cell)
		}
		l.inStack[i] = 0
	}
	l.top, l.puzzles = len(parts), append(l.puzzles[:0], progress{})
	tally := [1]Tally{{Count: found.Count, Known: true}}
	for rounds := 1; l.top > 0 || l.busy != 0; rounds++ {
		if rounds%search.StepsBetweenAsks == 0 {
			if err = budget.Err(); err != nil {
				l.top, l.busy = 0, 0
			}
		}
		before := tally[0].Count
		l.resume()
		*guesses += l.branch(l.deduce(), found.Limit, false, tally[:])
		if tally[0].Count > before {
			l.puzzles[0].guesses = 0 // only guesses that find nothing are limited
		}
	}
	if !tally[0].Known {
		return ErrStalled
	}
	found.Count = tally[0].Count
	return err
}

func (l *lanes) idle() uint32 { return ^l.busy & uint32(1<<l.width-1) }

// start gives idle lanes the puzzles from next on, and returns the first that is left.
func (l *lanes) start(boards []grid.Board, next int, tallies []Tally) int {
	for ; next < len(boards) && l.idle() != 0; next++ {
		if boards[next].Shape() != grid.Classic {
			continue
		}
		lane := bits.TrailingZeros32(l.idle()) % maxLanes
		cells := boards[next].Cells()[:81]
		for cell := 0; cell < 81; cell += 3 {
			three := (*[3][maxLanes]uint16)(l.cells[cell:])
			three[0][lane], three[1][lane], three[2][lane] = candidatesOf[cells[cell]], candidatesOf[cells[cell+1]], candidatesOf[cells[cell+2]]
		}
		l.busy, l.inLane[lane], tallies[next].Known = l.busy|1<<lane, int32(next), true
	}
	return next
}

// resume gives idle lanes the boards at the top of the stack.
func (l *lanes) resume() {
	for l.top > 0 && l.puzzles[l.inStack[l.top-1]].closed {
		l.top--
	}
	if l.top == 0 || l.idle() == 0 {
		return
	}
	sources, bottom := stay, max(l.top-l.width, 0)
	for l.top > bottom && l.idle() != 0 {
		l.top--
		if !l.puzzles[l.inStack[l.top]].closed {
			lane := bits.TrailingZeros32(l.idle())
			l.busy, l.inLane[lane], sources[lane] = l.busy|1<<lane, l.inStack[l.top], int16(l.top-bottom)
		}
	}
	l.move(&l.cells[0][0], 2*maxLanes, &l.stack[0][bottom], 2*stackRow, &sources)
}

// deduce sweeps until enough of the lanes have stopped, since attending to them
// costs more than a sweep. It frees those without a solution, and returns those that are stuck or solved.
func (l *lanes) deduce() (settled uint32) {
	enough := max(bits.OnesCount32(l.busy)*l.waitFor/4, 1)
	l.gather()
	for started := l.busy; started != 0; {
		changed, dead := l.sweep()
		l.busy &^= dead
		settled = l.busy &^ changed
		if bits.OnesCount32(started&^l.busy|settled) >= enough {
			break
		}
	}
	return settled
}

// branch counts the solved boards among the settled lanes, and guesses in the others.
func (l *lanes) branch(settled uint32, limit int, withSolutions bool, tallies []Tally) (guesses int) {
	if settled == 0 {
		return 0
	}
	unsolved := l.choose()
	for solved := settled &^ unsolved; solved != 0; solved &= l.busy {
		lane := bits.TrailingZeros32(solved) % maxLanes
		tally := &tallies[l.inLane[lane]]
		l.busy &^= 1 << lane
		if withSolutions && tally.Count == 0 {
			tally.Solution = l.solution(lane)
		}
		tally.Count++
		if tally.Count == limit {
			l.close(l.inLane[lane])
		}
	}
	sources := stay
	for stuck := settled & l.busy; stuck != 0; stuck &= (stuck - 1) & l.busy {
		lane := bits.TrailingZeros32(stuck) % maxLanes
		puzzle := l.inLane[lane]
		l.puzzles[puzzle].guesses++
		if l.puzzles[puzzle].guesses > laneGuesses || l.top+guesses == stackDepth {
			tallies[puzzle] = Tally{}
			l.close(puzzle)
		} else {
			sources[guesses], l.inStack[l.top+guesses] = int16(lane), puzzle
			guesses++
		}
	}
	if guesses > 0 {
		l.move(&l.stack[0][l.top], 2*stackRow, &l.cells[0][0], 2*maxLanes, &sources)
	}
	for i, lane := range sources[:guesses] {
		cell := l.keys[0][lane]
		digits := &l.cells[cell][lane]
		l.stack[cell][l.top+i], *digits = *digits&(*digits-1), *digits&-*digits
	}
	l.top += guesses
	return guesses
}

func (l *lanes) close(puzzle int32) {
	l.puzzles[puzzle].closed = true
	var others uint32
	for lane := maxLanes - 1; lane >= 0; lane-- {
		others = others<<1 | uint32((l.inLane[lane]^puzzle)-1)>>31 // 1 if they are equal, without a branch to mispredict
	}
	l.busy &^= others
}

func (l *lanes) solution(lane int) grid.Board {
	var cells [81]byte
	for cell := range cells {
		cells[cell] = '1' + byte(bits.TrailingZeros16(l.cells[cell][lane]))
	}
	return grid.NewBoard(grid.Classic, string(cells[:]))
}

// candidates returns the digits that a cell may hold, with bit 0 for the digit 1.
func (b *bandBoard) candidates(cell int) (digits uint16) {
	for digit, places := range b.places[cell/27*9:][:9] {
		digits |= uint16(places>>(cell%27)&1) << digit
	}
	return digits
}
