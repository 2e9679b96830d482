package model

import (
	"slices"

	"github.com/sudoku/sudoku/internal/rules"
)

// This file states an automaton. If it has few states, the state after each cell is a variable, so that a
// clause can say "the line cannot be in this state here", however it got there.

func (b *Builder) addAutomaton(part *rules.Part, guard int32) {
	if len(part.Layers) == 0 {
		return
	}
	if guard == None {
		b.Automata = append(b.Automata, part)
	}
	if guard != None || slices.ContainsFunc(part.Layers, func(layer rules.Layer) bool { return layer.States > mostValues }) {
		work := 0
		for _, layer := range part.Layers {
			work += familyWork + layer.States
		}
		b.addCheck(newAutomaton(part.Layers), variablesOf(part.Cells), guard, work)
		return
	}
	before := b.addState(1)
	for i, layer := range part.Layers {
		after := b.addState(layer.States)
		b.addCheck(Transition(layer.Edges), []int32{before, int32(part.Cells[i]), after}, None, b.Size+len(layer.Edges))
		before = after
	}
}

func (b *Builder) addState(states int) int32 {
	return b.addVariable(between(0, states-1))
}

// Transition is the rule between a state, a cell and the next state.
type Transition []rules.Edge

func (t Transition) Filter(f *Frame) bool {
	has := (*[3]values)(f.Has)
	var from, digits, to values
	for _, edge := range t {
		own := edge.Digits & has[1]
		fits := -(has[0] >> (uint(edge.From) % 32) & (has[2] >> (uint(edge.To) % 32)) & allIfAny(own) & 1)
		from, digits, to = from|1<<(uint(edge.From)%32)&fits, digits|own&fits, to|1<<(uint(edge.To)%32)&fits
	}
	*has = [3]values{from, digits, to}
	return from != 0
}

func (t Transition) Refute(f *Frame) {
	has, wide := (*[3]values)(f.Has), (*[3]values)(f.Wide)
	for _, edge := range t {
		from, to := values(1)<<edge.From, values(1)<<edge.To
		switch {
		case wide[0]&from == 0 || wide[1]&edge.Digits == 0 || wide[2]&to == 0:
		case has[0]&from == 0:
			wide[0] &^= from
		case has[2]&to == 0:
			wide[2] &^= to
		default:
			wide[1] &^= edge.Digits
		}
	}
}

// Automaton is the rule for all its cells at once.
type Automaton struct {
	layers []rules.Layer
	starts [][]int32 // for each layer, where each state's edges start, and where the last one's end
}

func newAutomaton(layers []rules.Layer) *Automaton {
	a, states := &Automaton{layers: layers}, 1
	for _, layer := range layers {
		starts := make([]int32, states+1)
		for _, edge := range layer.Edges {
			starts[edge.From+1]++
		}
		for state := range states {
			starts[state+1] += starts[state]
		}
		a.starts, states = append(a.starts, starts), layer.States
	}
	return a
}

// followed lists the edges that some digits lead along from the start, and where each layer's start among them.
// Its states are numbered in the order in which they were reached, through all layers, so the end is the last.
func (a *Automaton) followed(f *Frame, digits []values) (edges []rules.Edge, states int) {
	edges, reached := f.edges[:0], append(f.reached[:0], 0)
	f.firstEdges = f.firstEdges[:0]
	first := 0
	for i, layer := range a.layers {
		f.numbers, f.firstEdges = Zeroed(f.numbers, layer.States), append(f.firstEdges, len(edges))
		numbers, starts, own, end := f.numbers, a.starts[i], digits[i], len(reached)
		count := len(edges)
		edges, reached = slices.Grow(edges, len(layer.Edges)+1), slices.Grow(reached, layer.States)
		edges = edges[:cap(edges)]
		for from, state := range reached[first:] {
			for _, edge := range layer.Edges[starts[state]:starts[state+1]] {
				edges[count] = rules.Edge{From: int32(first + from), To: edge.To, Digits: edge.Digits & own}
				count += int(allIfAny(edge.Digits&own) & 1) // and else it is written over
			}
		}
		edges = edges[:count]
		for j := f.firstEdges[i]; j < count; j++ {
			to := edges[j].To
			if numbers[to] == 0 {
				numbers[to], reached = int32(len(reached)), append(reached, to)
			}
			edges[j].To = numbers[to]
		}
		first = end
	}
	f.edges, f.reached, f.firstEdges, f.Work = edges, reached, append(f.firstEdges, len(edges)), f.Work+2*len(edges)
	if first == len(reached) {
		return nil, 0
	}
	return edges, len(reached)
}

func (a *Automaton) Filter(f *Frame) bool {
	edges, states := a.followed(f, f.Has)
	if states == 0 {
		return false
	}
	f.marks = Zeroed(f.marks, states)
	reachesEnd := f.marks
	reachesEnd[states-1] = ^values(0)
	for i := len(a.layers) - 1; i >= 0; i-- {
		var kept values
		for _, edge := range edges[f.firstEdges[i]:f.firstEdges[i+1]] {
			reachesEnd[edge.From] |= reachesEnd[edge.To]
			kept |= edge.Digits & reachesEnd[edge.To]
		}
		f.Has[i] = kept
	}
	return true
}

// Refute goes forwards, and drops only the digits that would lead to a state from which f.Has reaches the end.
func (a *Automaton) Refute(f *Frame) {
	edges, states := a.followed(f, f.Wide)
	if states == 0 {
		return
	}
	f.marks = Zeroed(f.marks, 2*states)
	reachesEnd, isReached := f.marks[:states], f.marks[states:]
	reachesEnd[states-1], isReached[0] = ^values(0), ^values(0)
	for i := len(a.layers) - 1; i >= 0; i-- {
		for _, edge := range edges[f.firstEdges[i]:f.firstEdges[i+1]] {
			reachesEnd[edge.From] |= reachesEnd[edge.To] & allIfAny(edge.Digits&f.Has[i])
		}
	}
	for i := range a.layers {
		layer, wide := edges[f.firstEdges[i]:f.firstEdges[i+1]], f.Wide[i]
		for _, edge := range layer {
			wide &^= edge.Digits & isReached[edge.From] & reachesEnd[edge.To]
		}
		for _, edge := range layer {
			isReached[edge.To] |= isReached[edge.From] & allIfAny(edge.Digits&wide)
		}
		f.Wide[i] = wide
	}
}
