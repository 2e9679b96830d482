package solver

// activity is VSIDS: a heap of choices, with the one most involved in recent conflicts on top.
type activity struct {
	scores   []float64
	heap     []int32
	position []int32 // in the heap, or -1
	reward   float64 // grows, so that old conflicts count for less
}

func (a *activity) reset(choices int, score func(choice int) float64) {
	*a = activity{a.scores[:0], a.heap[:0], a.position[:0], 1}
	for choice := range choices {
		a.scores, a.position = append(a.scores, score(choice)), append(a.position, -1)
		a.push(int32(choice))
	}
}

func (a *activity) bump(choice int32) {
	a.scores[choice] += a.reward
	if a.position[choice] >= 0 {
		a.rise(choice, a.position[choice])
	}
}

func (a *activity) decay() {
	const fade, tooLarge = 0.95, 1e100 // the usual values, as in MiniSat
	a.reward /= fade
	if a.reward > tooLarge {
		a.reward /= tooLarge
		for choice := range a.scores {
			a.scores[choice] /= tooLarge
		}
	}
}

func (a *activity) push(choice int32) {
	if a.position[choice] < 0 {
		a.heap = append(a.heap, choice)
		a.rise(choice, int32(len(a.heap)-1))
	}
}

func (a *activity) put(choice, at int32) { a.heap[at], a.position[choice] = choice, at }

func (a *activity) rise(choice, at int32) {
	for ; at > 0 && a.scores[a.heap[(at-1)/2]] < a.scores[choice]; at = (at - 1) / 2 {
		a.put(a.heap[(at-1)/2], at)
	}
	a.put(choice, at)
}

func (a *activity) pop() int32 {
	top, size := a.heap[0], int32(len(a.heap)-1)
	last, at := a.heap[size], int32(0)
	for child := int32(1); child < size; at, child = child, 2*child+1 {
		if child+1 < size && a.scores[a.heap[child+1]] > a.scores[a.heap[child]] {
			child++
		}
		if a.scores[a.heap[child]] <= a.scores[last] {
			break
		}
		a.put(a.heap[child], at)
	}
	a.put(last, at)
	a.heap, a.position[top] = a.heap[:size], -1
	return top
}
