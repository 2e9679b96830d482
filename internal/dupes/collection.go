package dupes

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"iter"
	"slices"
	"sync"
	"sync/atomic"
)

// Collection holds boards compactly until all are known. Its zero value is empty.
type Collection struct {
	store store
	// Splitting by hash keeps each sort small, and gives the cores something to share.
	buckets [1024][]entry

	hasAgainst   bool
	firstAgainst position // 0 unless hasAgainst
}

// An entry stands for a member. Groups are made by sorting entries where they
// lie, by one key after another, so that a group needs no memory of its own.
type entry struct {
	key uint64 // the hash at first; in a Group, the position of the first original with the very same puzzle
	at  position
}

// Add adds a valid puzzle with its hash.
func (c *Collection) Add(p Puzzle, place Place, hash uint64) {
	bucket := &c.buckets[hash%uint64(len(c.buckets))]
	similar := nowhere
	if last := len(*bucket) - 1; last >= 0 && (*bucket)[last].key == hash {
		similar = (*bucket)[last].at
	}
	*bucket = append(*bucket, entry{hash, c.store.add(p, place, similar)})
}

// StartAgainst divides the collection in two. The puzzles so far are only to be
// looked for among those that are added from now on, which are the originals.
func (c *Collection) StartAgainst() { c.hasAgainst, c.firstAgainst = true, c.store.end() }

// Groups returns each group of two or more, in the order of their first members.
// After StartAgainst, those are the groups with members on both sides. It uses
// up the hashes, so it can be called only once.
func (c *Collection) Groups(workers int) []Group {
	found := make([][]Group, workers)
	var next atomic.Int32
	var done sync.WaitGroup
	for worker := range found {
		done.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(c.buckets); i = int(next.Add(1)) - 1 {
				found[worker] = c.appendGroups(found[worker], c.buckets[i])
			}
		})
	}
	done.Wait()
	groups := slices.Concat(found...)
	slices.SortFunc(groups, func(a, b Group) int { return cmp.Compare(a.members[0].at, b.members[0].at) })
	return groups
}

func (c *Collection) appendGroups(groups []Group, bucket []entry) []Group {
	slices.SortFunc(bucket, func(a, b entry) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return byPosition(a, b)
	})
	for suspects := range runs(bucket, haveSameKey) {
		if !c.areWorthReporting(suspects) {
			continue
		}
		c.sortByPuzzle(suspects)
		c.sortByForm(suspects)
		for members := range runs(suspects, haveSameKey) {
			c.findOriginals(members)
			slices.SortFunc(members, byPosition)
			if c.areWorthReporting(members) {
				groups = append(groups, Group{c, members})
			}
		}
	}
	return groups
}

// areWorthReporting reports whether entries, in order of position, would be a group if they were all alike.
func (c *Collection) areWorthReporting(entries []entry) bool {
	if c.hasAgainst {
		return entries[0].at < c.firstAgainst && entries[len(entries)-1].at >= c.firstAgainst
	}
	return len(entries) > 1
}

// sortByPuzzle brings exact copies together, in order of position.
func (c *Collection) sortByPuzzle(entries []entry) {
	// Sorting by a hash of the bytes saves most visits to the store.
	for i, e := range entries {
		entries[i].key = maphash.Bytes(seed, c.store.packed(e.at))
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return cmp.Or(bytes.Compare(c.store.packed(a.at), c.store.packed(b.at)), byPosition(a, b))
	})
}

// sortByForm brings disguised copies together too, with a key for each canonical
// form. Exact copies stay together, and their form is worked out only once.
func (c *Collection) sortByForm(entries []entry) {
	if c.haveSamePuzzle(entries[0], entries[len(entries)-1]) {
		return
	}
	keys := map[Puzzle]uint64{}
	for copies := range runs(entries, c.haveSamePuzzle) {
		form := formOf(c.store.puzzle(copies[0].at))
		key, known := keys[form]
		if !known {
			key = uint64(len(keys))
			keys[form] = key
		}
		setKeys(copies, key)
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
}

// findOriginals gives entries, in which exact copies are together, the keys that a Group has.
func (c *Collection) findOriginals(entries []entry) {
	for copies := range runs(entries, c.haveSamePuzzle) {
		original := nowhere
		if i := slices.IndexFunc(copies, c.mayBeOriginal); i >= 0 {
			original = copies[i].at
		}
		setKeys(copies, uint64(original))
	}
}

func (c *Collection) mayBeOriginal(e entry) bool { return e.at >= c.firstAgainst }

func (c *Collection) haveSamePuzzle(a, b entry) bool {
	return bytes.Equal(c.store.packed(a.at), c.store.packed(b.at))
}

func haveSameKey(a, b entry) bool { return a.key == b.key }
func byPosition(a, b entry) int   { return cmp.Compare(a.at, b.at) }

func setKeys(entries []entry, key uint64) {
	for i := range entries {
		entries[i].key = key
	}
}

// runs yields each stretch of entries that are alike. The caller may change the one it is given.
func runs(entries []entry, alike func(a, b entry) bool) iter.Seq[[]entry] {
	return func(yield func([]entry) bool) {
		for rest := entries; len(rest) > 0; {
			length := 1
			for length < len(rest) && alike(rest[0], rest[length]) {
				length++
			}
			if !yield(rest[:length]) {
				return
			}
			rest = rest[length:]
		}
	}
}
