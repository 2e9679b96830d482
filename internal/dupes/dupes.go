// Package dupes finds the boards of a collection that are copies of each other.
package dupes

import (
	"cmp"
	"hash/maphash"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sudoku/sudoku/internal/canon"
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// Puzzle is a board, and what stands for its rules.
type Puzzle struct {
	Board grid.Board
	Rules rules.Key
}

// PuzzleOf returns what is compared of an entry.
func PuzzleOf(e *record.Entry) Puzzle { return Puzzle{e.Board, e.Rules.Key()} }

// IsExact reports whether only exact copies of the puzzle are found: it is too large, or has rules, which disguises do not keep.
func (p Puzzle) IsExact() bool {
	return p.Board.Shape().Size() > canon.MaxSize || p.Rules != rules.Key{}
}

// Member is a puzzle and where it came from.
type Member struct {
	Puzzle
	Source, Record, Line, Column int
}

// Hasher gives copies of a board the same hash. It is for one goroutine.
type Hasher struct{ symmetric canon.Hasher }

var seed = maphash.MakeSeed()

// Hash hashes a valid puzzle.
func (h *Hasher) Hash(p Puzzle) uint64 {
	if p.IsExact() {
		return maphash.Comparable(seed, p)
	}
	return h.symmetric.Hash(p.Board)
}

// formOf returns what a puzzle has in common with its copies, and with nothing else.
func formOf(p Puzzle) Puzzle {
	if !p.IsExact() {
		p.Board = canon.Form(p.Board)
	}
	return p
}

// Collection holds boards compactly until all are known. Its zero value is empty.
type Collection struct {
	store store
	// Splitting by hash keeps each sort small, and gives the cores something to share.
	buckets [1024][]entry
}

type entry struct {
	hash uint64
	at   position
}

// Add adds a valid board with its hash.
func (c *Collection) Add(m Member, hash uint64) {
	bucket := &c.buckets[hash%uint64(len(c.buckets))]
	*bucket = append(*bucket, entry{hash, c.store.add(m)})
}

// Group is boards that are the same up to disguise, in the order in which they were added.
type Group struct {
	store     *store
	positions []position
}

// Members returns the group's boards.
func (g Group) Members() []Member {
	members := make([]Member, len(g.positions))
	for i, at := range g.positions {
		members[i] = g.store.get(at)
	}
	return members
}

// Groups returns each group of two or more, in the order of their first members.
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
	slices.SortFunc(groups, func(a, b Group) int { return cmp.Compare(a.positions[0], b.positions[0]) })
	return groups
}

func (c *Collection) appendGroups(groups []Group, bucket []entry) []Group {
	slices.SortFunc(bucket, func(a, b entry) int {
		if a.hash != b.hash {
			return cmp.Compare(a.hash, b.hash)
		}
		return cmp.Compare(a.at, b.at)
	})
	for len(bucket) > 0 {
		run := 1
		for run < len(bucket) && bucket[run].hash == bucket[0].hash {
			run++
		}
		if run > 1 {
			groups = c.appendExact(groups, bucket[:run])
		}
		bucket = bucket[run:]
	}
	return groups
}

// appendExact splits boards with equal hashes by their canonical forms.
func (c *Collection) appendExact(groups []Group, suspects []entry) []Group {
	boards := make([]Puzzle, len(suspects))
	for i, e := range suspects {
		boards[i] = c.store.get(e.at).Puzzle
	}
	allAlike := !slices.ContainsFunc(boards, func(b Puzzle) bool { return b != boards[0] })
	forms, byForm := map[Puzzle]Puzzle{}, map[Puzzle][]position{}
	for i, board := range boards {
		form, known := forms[board]
		if !known {
			form = board
			if !allAlike {
				form = formOf(board)
			}
			forms[board] = form
		}
		byForm[form] = append(byForm[form], suspects[i].at)
	}
	for _, positions := range byForm {
		if len(positions) > 1 {
			groups = append(groups, Group{&c.store, positions})
		}
	}
	return groups
}
