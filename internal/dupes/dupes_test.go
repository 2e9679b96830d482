package dupes

import (
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/rules"
)

var hashes = map[string]func(Puzzle) uint64{"real": new(Hasher).Hash, "constant": func(Puzzle) uint64 { return 7 }}

func puzzleOf(cells string) (p Puzzle) {
	p.Board, _ = grid.FromText(cells)
	return p
}

func placeOf(i int) Place { return Place{i % 3, i + 1, 1000 * i, i%200 + 1} }

// mixedPuzzles returns puzzles of every size in a random order, many with exact and disguised copies.
func mixedPuzzles() (puzzles []Puzzle) {
	random := oracle.Seeded(1)
	for _, r := range oracle.AllRules {
		for clues := range 12 {
			cells := r.Puzzle(random, clues*r.Size()*r.Size()/11)
			for range 1 + clues%4*3 {
				p := puzzleOf(cells)
				if random.IntN(5) == 0 {
					p.Rules = rules.Key{15: 1}
				}
				puzzles = append(puzzles, p)
				if random.IntN(2) == 0 {
					cells = r.Disguise(random, cells)
				}
			}
		}
	}
	random.Shuffle(len(puzzles), reflect.Swapper(puzzles))
	return puzzles
}

type listedGroup struct {
	members []Place
	copies  []Copy
}

// plainGroups compares every pair. The originals start at firstAgainst, unless that is 0.
func plainGroups(puzzles []Puzzle, firstAgainst int) (groups []listedGroup) {
	var forms []Puzzle
	for _, p := range puzzles {
		forms = append(forms, formOf(p))
	}
	for first, form := range forms {
		var group listedGroup
		for i := range forms {
			if forms[i] != form {
				continue
			}
			group.members = append(group.members, placeOf(i))
			originalsEnd := i
			if firstAgainst > 0 {
				originalsEnd = len(puzzles)
			}
			if i >= firstAgainst && firstAgainst > 0 {
				continue
			}
			if same := slices.Index(puzzles[firstAgainst:originalsEnd], puzzles[i]); same >= 0 {
				group.copies = append(group.copies, Copy{placeOf(i), placeOf(firstAgainst + same), true})
			} else if alike := slices.Index(forms[firstAgainst:originalsEnd], form); alike >= 0 {
				group.copies = append(group.copies, Copy{placeOf(i), placeOf(firstAgainst + alike), false})
			}
		}
		if group.copies != nil && slices.Index(forms, form) == first {
			groups = append(groups, group)
		}
	}
	return groups
}

func TestGroupsAreExactWhateverTheHash(t *testing.T) {
	puzzles := mixedPuzzles()
	for _, firstAgainst := range []int{0, 1, len(puzzles) / 2, len(puzzles) - 20} {
		want := plainGroups(puzzles, firstAgainst)
		for name, hash := range hashes {
			var c Collection
			for i, p := range puzzles {
				if i == firstAgainst && i > 0 {
					c.StartAgainst()
				}
				c.Add(p, placeOf(i), hash(p))
			}
			var got []listedGroup
			for _, group := range c.Groups(3) {
				got = append(got, listedGroup{slices.Collect(group.Members()), slices.Collect(group.Copies())})
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("with the %s hash and originals from %d:\n got %v\nwant %v", name, firstAgainst, got, want)
			}
		}
	}
}

func TestPuzzlesSurvivePacking(t *testing.T) {
	for _, p := range mixedPuzzles() {
		if got := unpack(appendPacked(nil, p)); got != p {
			t.Errorf("got %v, want %v", got, p)
		}
	}
}

func TestExactCopiesCostOnlyTheirPlaces(t *testing.T) {
	const members = 100_000
	var c Collection
	p := puzzleOf(oracle.Classic.FullGrid(oracle.Seeded(3)))
	for i := range members {
		c.Add(p, Place{Record: i, Line: i}, 7)
	}
	if each := c.store.end() / members; each > 12 {
		t.Errorf("%d bytes are stored for each copy", each)
	}

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	copies := 0
	for _, group := range c.Groups(1) {
		for range group.Copies() {
			copies++
		}
	}
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; copies != members-1 || allocated > members {
		t.Errorf("listing %d copies allocated %d bytes", copies, allocated)
	}
}
