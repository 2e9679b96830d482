// Package swarm searches a model depth-first, with a branch in each vector lane.
package swarm

import (
	"math"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/search"
	"github.com/sudoku/sudoku/internal/solver/swarm/steps"
)

// swarm is a depth-first search of one board with a branch in each vector lane. All lanes deduce in step. One that
// is stuck guesses, and leaves the other side on a stack that they share. One that is done takes the top of that stack.
// It learns nothing, but it ends a branch in about a thirtieth of the engine's time. It branches by dom/wdeg.
type swarm struct {
	*compiler
	machine steps.Machine

	busy     uint32 // a bit for each lane with a branch
	branches [steps.MostLanes]branch
	waiting  []branch
	stack    []uint16 // the values of the branches that wait

	found    search.Findings
	deadEnds int
	depth    float64 // the mean of the recent dead ends
	share    float64 // of the whole search that has been finished here, if each guess halves it

	weights []float32 // for each cell, the dead ends that it was part of; recent ones count more
	reward  float32
}

type branch struct {
	depth   uint8
	guessed int16 // the cell, or none on the other side of a guess
}

// newSwarm returns a swarm for a program, with nothing to search.
func newSwarm(c *compiler, lanes int, weights []float32, reward float32) *swarm {
	s := &swarm{compiler: c, machine: steps.NewMachine(lanes, c.rows), weights: slices.Clone(weights), reward: reward}
	for lane := range lanes {
		s.machine.Rows[c.allDigits][lane], s.machine.Rows[c.everything][lane] = uint16(c.All>>1), math.MaxUint16
	}
	return s
}

// drop gives up all branches, and what was found in them.
func (s *swarm) drop(wanted search.Findings) {
	s.stack, s.waiting, s.busy, s.share, s.found = s.stack[:0], s.waiting[:0], 0, 0, wanted
}

// begin adds the whole search as a branch.
func (s *swarm) begin(domains []grid.DigitSet) {
	s.waiting = append(s.waiting, branch{guessed: model.None})
	for _, digits := range domains[:s.Cells] {
		s.stack = append(s.stack, s.bitsOf(digits))
	}
}

func (s *swarm) isIdle() bool { return s.busy == 0 && len(s.waiting) == 0 }

// giveTo hands the branch that has waited longest to another swarm. It is likely to be the largest.
func (s *swarm) giveTo(other *swarm) {
	other.waiting, other.stack = append(other.waiting, s.waiting[0]), append(other.stack, s.stack[:s.Cells]...)
	s.waiting, s.stack = append(s.waiting[:0], s.waiting[1:]...), append(s.stack[:0], s.stack[s.Cells:]...)
}

// advance runs the program so many times, or until it has no branch left or enough solutions.
func (s *swarm) advance(shape grid.Shape, rounds int) {
	rows := s.machine.Rows
	for ; rounds > 0 && !s.isIdle() && s.found.Count < s.found.Limit; rounds-- {
		s.fillLanes()
		s.setKeys()
		clear(rows[s.paired:][:s.Cells])
		alive := s.machine.Run(&s.round, &s.tables, s.busy, s.blameStep)
		for ended := s.busy &^ alive; ended != 0; ended &= ended - 1 {
			s.noteDeadEnd(bits.TrailingZeros32(ended))
		}
		for ; alive != 0; alive &= alive - 1 {
			switch lane := bits.TrailingZeros32(alive) % steps.MostLanes; {
			case rows[s.changed][lane] != 0:
			case rows[s.best][lane] != 0:
				s.guess(lane, int(rows[s.best][lane]&0xFF))
			default:
				s.finish(lane)
				s.found.Add(func() grid.Board { return s.solution(shape, lane) })
			}
		}
	}
}

func (s *swarm) fillLanes() {
	rows := s.machine.Rows[:s.Cells]
	for idle := ^s.busy & uint32(uint64(1)<<s.machine.Lanes-1); idle != 0 && len(s.waiting) > 0; idle &= idle - 1 {
		lane, top := bits.TrailingZeros32(idle)%steps.MostLanes, len(s.waiting)-1
		for row, word := range s.stack[top*len(rows):][:len(rows)] {
			rows[row][lane] = word
		}
		s.branches[lane], s.busy = s.waiting[top], s.busy|1<<lane
		s.stack, s.waiting = s.stack[:top*len(rows)], s.waiting[:top]
	}
}

// guess tries a digit that has just two places in a unit, if the cell has more than two digits, or else its highest.
func (s *swarm) guess(lane, cell int) {
	rows := s.machine.Rows[:s.Cells]
	digits := rows[cell][lane]
	if paired := s.machine.Rows[s.paired+cell][lane]; paired != 0 && bits.OnesCount16(digits) > 2 {
		digits = paired
	}
	digit := uint16(1) << (bits.Len16(digits) - 1)
	start := len(s.stack)
	s.stack = append(s.stack, make([]uint16, len(rows))...)
	other := s.stack[start:][:len(rows)]
	for row := range other {
		other[row] = rows[row][lane%steps.MostLanes]
	}
	rows[cell][lane] = digit
	other[cell] &^= digit
	depth := min(s.branches[lane].depth, math.MaxUint8-1) + 1
	s.branches[lane], s.waiting = branch{depth, int16(cell)}, append(s.waiting, branch{depth, model.None})
}

func (s *swarm) finish(lane int) {
	s.busy &^= 1 << lane
	s.share += 1 / float64(uint64(1)<<min(s.branches[lane].depth, 63))
}

func (s *swarm) solution(shape grid.Shape, lane int) grid.Board {
	digits := make([]grid.DigitSet, s.Cells)
	for cell := range digits {
		digits[cell] = grid.DigitSet(s.machine.Rows[cell][lane]) << 1
	}
	return model.BoardFrom(shape, digits)
}

const (
	recentDeadEnds = 2048
	heaviestReward = 1e15   // far enough from the end of a float32 for sums
	weightGrowth   = 1.0003 // so a dead end counts twice as much as one 2,300 before it
	guessBlame     = 0.125  // for the cell of the last guess, where the cells of the step that failed share 1
)

func (s *swarm) noteDeadEnd(lane int) {
	if cell := s.branches[lane].guessed; cell != model.None {
		s.weights[cell] += s.reward * guessBlame
	}
	s.finish(lane)
	s.deadEnds++
	s.depth += (float64(s.branches[lane].depth) - s.depth) / recentDeadEnds
	s.reward *= weightGrowth
}

// blameStep shares some dead ends among the cells of the step that met them.
func (s *swarm) blameStep(tag, lanes int) {
	cells := s.blamed[tag]
	for _, cell := range cells {
		s.weights[cell] += s.reward * float32(lanes) / float32(len(cells))
	}
}

// setKeys gives the program each cell's weight on a scale of logarithms, with the cell in the low byte.
func (s *swarm) setKeys() {
	if s.reward > heaviestReward {
		s.reward /= heaviestReward
		for cell := range s.weights {
			s.weights[cell] /= heaviestReward
		}
	}
	var top uint32
	for _, weight := range s.weights {
		top = max(top, math.Float32bits(weight))
	}
	for cell, weight := range s.weights {
		// The bits of a positive float32 are near its logarithm, with 1<<23 to a doubling.
		below := min((top-math.Float32bits(weight))/(1<<23/keysPerDoubling), math.MaxUint8-mostPenalty-1)
		s.machine.Rows[s.keys+cell/steps.MostLanes][uint(cell)%steps.MostLanes] = uint16(math.MaxUint8-below)<<8 | uint16(cell)
	}
}
