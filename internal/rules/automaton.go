package rules

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
)

// The limits of automata: the states after any one cell, and the edges of all of a puzzle's together.
const (
	MostStates = 1 << 14
	mostEdges  = 2_000_000
)

// Edge leads from a state before a cell to one after it, if the cell holds one of some digits.
type Edge struct {
	From, To int32
	Digits   grid.DigitSet
}

// Layer is the edges of an automaton at one of its cells. States are numbered from 0 in each layer.
type Layer struct {
	Edges  []Edge
	States int // after the cell
}

// unroll returns the automaton of a machine that reads some cells. Its moves append each state that a digit leads to.
func unroll[S comparable](b *builder, cells []int, start S, moves func(next []S, s S, index, digit int) []S, accepts func(S) bool) Part {
	key, edgesBefore := b.automatonKey(len(cells)), b.edges
	if known, isKnown := recall(key); isKnown && b.edges+known.edges <= mostEdges {
		b.edges += known.edges
		return Part{Kind: Automaton, Cells: cells, Layers: known.layers}
	}
	layers, states, numbers := make([]Layer, len(cells)), []S{start}, map[S]int32{}
	var after, next []S
	var edges []Edge
	var lastEdgeTo []int
	for index := 0; index < len(cells) && b.fault == ""; index++ {
		after, edges, lastEdgeTo = after[:0], edges[:0], lastEdgeTo[:0]
		clear(numbers)
		for from := 0; from < len(states) && b.fault == ""; from++ {
			for digit := 1; digit <= b.size; digit++ {
				next = moves(next[:0], states[from], index, digit)
				for _, state := range next {
					to, isKnown := numbers[state]
					if !isKnown {
						to, numbers[state], after, lastEdgeTo = int32(len(after)), int32(len(after)), append(after, state), append(lastEdgeTo, 0)
					}
					if !isKnown || edges[lastEdgeTo[to]].From != int32(from) {
						lastEdgeTo[to], edges = len(edges), append(edges, Edge{From: int32(from), To: to})
					}
					edges[lastEdgeTo[to]].Digits |= 1 << digit
				}
			}
			if len(after) > MostStates {
				b.fail("the rule %s needs an automaton of more than %d states, which is the limit", b.figure.Rule, MostStates)
			} else if b.edges+len(edges) > mostEdges {
				b.fail("the puzzle's automata have more than %d edges, which is the limit", mostEdges)
			}
		}
		layers[index] = Layer{slices.Clone(edges), len(after)}
		states, after, b.edges = after, states, b.edges+len(edges)
	}
	ends := make([]int32, len(states))
	for i, state := range states {
		if !accepts(state) {
			ends[i] = dead
		}
	}
	if b.fault == "" && len(cells) > 0 {
		reduce(layers, ends)
		remember(key, unrolled{layers, b.edges - edgesBefore})
	}
	return Part{Kind: Automaton, Cells: cells, Layers: layers}
}

const dead = -1

// reduce drops the states from which no accepted one is reached, and merges those with the same
// edges, from the last layer to the first. It takes each last state's new number, or dead.
func reduce(layers []Layer, numbers []int32) {
	known := map[string]int32{}
	var key []byte
	layers[len(layers)-1].States = 1
	for index := len(layers) - 1; index >= 0; index-- {
		before := []int32{dead}
		if index > 0 {
			before = slices.Repeat(before, layers[index-1].States)
		}
		clear(known)
		edges := layers[index].Edges
		kept := edges[:0]
		for start, end := 0, 0; start < len(edges); start = end {
			from := edges[start].From
			for end < len(edges) && edges[end].From == from {
				end++
			}
			own := renumbered(edges[start:end], int32(len(known)), numbers)
			key = key[:0]
			for _, e := range own {
				key = binary.LittleEndian.AppendUint64(key, uint64(e.To)<<32|uint64(e.Digits))
			}
			if twin, isKnown := known[string(key)]; isKnown {
				before[from] = twin
			} else if len(own) > 0 {
				before[from], known[string(key)], kept = own[0].From, own[0].From, append(kept, own...)
			}
		}
		layers[index].Edges, numbers = kept, before
		if index > 0 {
			layers[index-1].States = max(len(known), 1)
		}
	}
}

// renumbered gives one state's edges their new numbers, in place, and leaves one edge to each state that is not dead.
func renumbered(edges []Edge, from int32, numbers []int32) []Edge {
	for i := range edges {
		edges[i].From, edges[i].To = from, numbers[edges[i].To]
	}
	slices.SortFunc(edges, func(a, b Edge) int { return int(a.To - b.To) })
	kept := edges[:0]
	for _, e := range edges {
		if last := len(kept) - 1; last >= 0 && kept[last].To == e.To {
			kept[last].Digits |= e.Digits
		} else if e.To != dead {
			kept = append(kept, e)
		}
	}
	return kept
}

// automaton is unroll for a machine in which a digit leads to one state, or to none.
func automaton[S comparable](b *builder, cells []int, start S, move func(s S, index, digit int) (S, bool), accepts func(S) bool) Part {
	return unroll(b, cells, start, func(next []S, s S, index, digit int) []S {
		if after, ok := move(s, index, digit); ok {
			return append(next, after)
		}
		return next
	}, accepts)
}

// counting returns the part in which the count of a digit among some cells passes a test. Counts above most are all alike.
func (b *builder) counting(cells []int, digit, most int, isRight func(count int) bool) Part {
	return automaton(b, cells, 0, func(count, _, held int) (int, bool) {
		if held == digit {
			count = min(count+1, most+1)
		}
		return count, true
	}, isRight)
}

// NFA is a setter's own machine. Its symbols are the digits, and 0 for a break between cells.
type NFA struct {
	Breaks          []int // how many cells come before each break
	Starts, Accepts []int
	Moves           [][3]int // a state, a mask with a bit for each symbol, and the state that they lead to
}

// Numbers returns the machine as a figure holds it: the three lists, each after its length, and then the moves.
func (m *NFA) Numbers() (numbers []int) {
	for _, list := range [][]int{m.Breaks, m.Starts, m.Accepts} {
		numbers = append(append(numbers, len(list)), list...)
	}
	for _, move := range m.Moves {
		numbers = append(numbers, move[:]...)
	}
	return numbers
}

func nfaOf(numbers []int) (m NFA, ok bool) {
	for _, list := range []*[]int{&m.Breaks, &m.Starts, &m.Accepts} {
		if len(numbers) == 0 || numbers[0] >= len(numbers) {
			return m, false
		}
		*list, numbers = numbers[1:1+numbers[0]], numbers[1+numbers[0]:]
	}
	m.Moves = make([][3]int, 0, len(numbers)/3)
	for ; len(numbers) >= 3; numbers = numbers[3:] {
		m.Moves = append(m.Moves, [3]int(numbers))
	}
	return m, len(numbers) == 0
}

func (b *builder) machine(f *Figure) {
	m, ok := nfaOf(f.Numbers)
	if !b.need(ok && within(m.Breaks, 0, len(f.Cells)), "a whole machine") {
		return
	}
	// Machines with thousands of moves are common, and most are unrolled already, so the moves are indexed only when needed.
	movesOf := sync.OnceValue(func() map[int][][3]int {
		byState := map[int][][3]int{}
		for _, move := range m.Moves {
			byState[move[0]] = append(byState[move[0]], move)
		}
		return byState
	})
	accepts, breaks := inOrder(m.Accepts), make([]int, len(f.Cells)+1)
	for _, before := range m.Breaks {
		breaks[before]++
	}
	// feed appends the states that a symbol leads to. Its work counts against the limit, since few edges may come of it.
	feed := func(after, states []int, symbol int) []int {
		for _, state := range states {
			moves := movesOf()[state]
			for _, move := range moves {
				if move[1]>>symbol&1 != 0 {
					after = append(after, move[2])
				}
			}
			b.edges += len(moves) / (b.size * b.size)
		}
		return after
	}
	afterBreaks := func(states []int, before int) []int {
		for i := 0; i < breaks[before] && b.edges <= mostEdges; i++ {
			states, b.edges = feed(nil, inOrder(states), 0), b.edges+len(states)
		}
		return states
	}
	const start = -1
	starts := inOrder(afterBreaks(m.Starts, 0))
	part := unroll(b, f.Cells, start, func(next []int, state, index, digit int) []int {
		if state == start {
			return afterBreaks(feed(next, starts, digit), index+1)
		}
		return afterBreaks(feed(next, []int{state}, digit), index+1)
	}, func(state int) bool {
		_, isAccepted := slices.BinarySearch(accepts, state)
		return isAccepted
	})
	b.add(b.lineName(map[string]string{"automaton": "machine", "regex": "pattern"}[f.Rule]), "must accept its digits", part)
}
