package rules

import (
	"encoding/binary"
	"slices"
	"sync"
)

// Automata take far longer to make than any other part, and the same ones are asked for again and again: by
// each skyscraper clue of a puzzle, and by each copy of it that lacks one rule. So the latest are remembered.

// unrolled is an automaton's layers, which no one changes, and what they count against a puzzle's limit.
type unrolled struct {
	layers []Layer
	edges  int
}

var remembered struct {
	sync.Mutex
	byKey map[string]unrolled
	size  int // of their edges and keys
}

// automatonKey is all that the next automaton of the figure that is being built may depend on.
func (b *builder) automatonKey(cells int) string {
	f, key := b.figure, append([]byte(b.figure.Rule), 0)
	b.automata++
	for _, numbers := range [][]int{{b.size, b.automata, cells, len(f.Cells), len(b.variety)}, b.variety, f.Numbers} {
		key = slices.Grow(key, 2*len(numbers))
		for _, number := range numbers {
			key = binary.AppendVarint(key, int64(number))
		}
	}
	return string(key)
}

func recall(key string) (u unrolled, isKnown bool) {
	remembered.Lock()
	defer remembered.Unlock()
	u, isKnown = remembered.byKey[key]
	return u, isKnown
}

func remember(key string, u unrolled) {
	remembered.Lock()
	defer remembered.Unlock()
	if remembered.byKey == nil || remembered.size > mostEdges {
		remembered.byKey, remembered.size = map[string]unrolled{}, 0
	}
	remembered.byKey[key], remembered.size = u, remembered.size+u.edges+len(key)
}
