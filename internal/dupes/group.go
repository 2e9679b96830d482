package dupes

import (
	"iter"
	"slices"
)

// Group is puzzles that are the same up to disguise.
type Group struct {
	collection *Collection
	members    []entry
}

// Members yields where the group's puzzles came from, in the order in which they were added.
func (g Group) Members() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for _, m := range g.members {
			if !yield(g.collection.store.place(m.at)) {
				return
			}
		}
	}
}

// Copy is a member of a group that repeats another.
type Copy struct {
	Place
	Original Place // the first that it copies exactly, or else the group's first original
	IsExact  bool
}

// Copies yields the members after the first or, in a collection with two sides,
// those from before StartAgainst.
func (g Group) Copies() iter.Seq[Copy] {
	return func(yield func(Copy) bool) {
		store, first := &g.collection.store, slices.IndexFunc(g.members, g.collection.mayBeOriginal)
		copies := g.members[1:]
		if g.collection.hasAgainst {
			copies = g.members[:first]
		}
		firstOriginal := store.place(g.members[first].at)
		for _, m := range copies {
			c := Copy{Place: store.place(m.at), Original: firstOriginal}
			if same := position(m.key); same != nowhere && same != m.at {
				c.Original, c.IsExact = store.place(same), true
			}
			if !yield(c) {
				return
			}
		}
	}
}
