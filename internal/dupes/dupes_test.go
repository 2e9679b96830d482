package dupes

import (
	"reflect"
	"testing"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/oracle"
)

func TestGroupsAreExactWhateverTheHash(t *testing.T) {
	random := oracle.Seeded(1)
	var members []Member
	var want [][]Member
	add := func(cells string) Member {
		board, _ := grid.FromText(cells)
		m := Member{Puzzle{Board: board}, len(members) % 3, len(members) + 1, 1000 * len(members), len(members)%200 + 1}
		members = append(members, m)
		return m
	}
	for _, rules := range oracle.AllRules {
		for clues := range 12 { // boards with different numbers of clues cannot be alike
			cells := rules.Puzzle(random, clues*rules.Size()*rules.Size()/11)
			group := []Member{add(cells)}
			if clues%3 == 0 {
				continue
			}
			if disguised := add(rules.Disguise(random, cells)); rules.Size() <= 9 {
				group = append(group, disguised)
			}
			want = append(want, append(group, add(cells)))
		}
	}
	for name, hash := range map[string]func(Puzzle) uint64{"real": new(Hasher).Hash, "constant": func(Puzzle) uint64 { return 7 }} {
		var c Collection
		for _, m := range members {
			c.Add(m, hash(m.Puzzle))
		}
		var got [][]Member
		for _, group := range c.Groups(3) {
			got = append(got, group.Members())
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("with the %s hash: %d groups, want %d:\n%v", name, len(got), len(want), got)
		}
	}
}
