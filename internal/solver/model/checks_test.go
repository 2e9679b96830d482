package model

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver/tests"
)

// supported returns the values that are in some assignment which meets a rule, by trying them all.
// The oracle's tests show that a filter is right when each variable has one value.
func supported(r Rule, domains []values) []values {
	support, f := make([]values, len(domains)), new(Frame)
	var try func(chosen []values)
	try = func(chosen []values) {
		if len(chosen) < len(domains) {
			for left := domains[len(chosen)]; left != 0; left &= left - 1 {
				try(append(chosen, left&-left))
			}
			return
		}
		if t, ok := r.(*Table); ok && t.total > 0 && len(slices.Compact(slices.Sorted(slices.Values(chosen)))) < len(chosen) {
			return // a table with spans comes with a part that says that its cells differ
		}
		f.Resize(len(chosen))
		copy(f.Has, chosen)
		for i := 0; i < len(chosen) && (i > 0 || r.Filter(f)); i++ {
			support[i] |= chosen[i]
		}
	}
	try(nil)
	return support
}

func randomSubset(random *rand.Rand, of values) (some values) {
	for some == 0 {
		some = of & values(random.Uint32()) & values(random.Uint32()|random.Uint32())
	}
	return some
}

func assignments(domains []values) int {
	count := 1
	for _, domain := range domains {
		count = min(count*CountOf(domain), 1<<20)
	}
	return count
}

func TestEachRuleFiltersAndRefutesSoundly(t *testing.T) {
	var b Builder
	var m Model
	random, filtered, refuted := oracle.Seeded(13), map[string]int{}, map[string]int{}
	for round := range 2000 {
		plain := []oracle.Rules{oracle.AllRules[0], oracle.AllRules[1], oracle.Classic}[round%3]
		full := tests.BoardOf(plain, plain.FullGrid(random))
		if err := b.Board(tests.Unlimited(), &m, full.Shape(), tests.RandomRules(random, full, tests.AllKinds)); err != nil {
			t.Fatal(err)
		}
		for _, c := range m.Checks {
			var has, wide []values
			for _, variable := range c.Variables {
				own := randomSubset(random, m.Initial[variable])
				has, wide = append(has, own), append(wide, own|randomSubset(random, m.Initial[variable]))
			}
			if c.Rule == nil || len(has) == 0 || assignments(wide) > 3000 {
				continue
			}
			name, support, f := fmt.Sprintf("%T", c.Rule), supported(c.Rule, has), &Frame{Has: slices.Clone(has), Wide: wide}
			fits := c.Rule.Filter(f)
			for i := range has {
				if support[i] != 0 && (!fits || support[i]&^f.Has[i] != 0) {
					t.Fatalf("round %d: a %s narrows %b to %b (%v), but %b meet it", round, name, has, f.Has, fits, support)
				}
			}
			filtered[name]++
			// As the engine does, ask why the first variable that was narrowed cannot have the values that it lost.
			for i := 0; fits && i < len(has); i++ {
				if lost := has[i] &^ f.Has[i]; lost != 0 {
					has[i], wide[i], fits = lost, lost, false
				}
			}
			if fits {
				continue
			}
			refuted[name]++
			copy(f.Has, has)
			c.Rule.Refute(f)
			for i, support := range supported(c.Rule, wide) {
				if support != 0 || has[i]&^wide[i] != 0 {
					t.Fatalf("round %d: a %s refutes %b by %b, which can meet it or lacks some of those", round, name, has, wide)
				}
			}
		}
	}
	for _, r := range []Rule{new(Relation), different{}, new(Family), new(Linear), new(Table), Transition{}, new(Automaton)} {
		if name := fmt.Sprintf("%T", r); filtered[name] < 50 || refuted[name] < 20 {
			t.Errorf("a %s was filtered %d times and refuted %d; want more", name, filtered[name], refuted[name])
		}
	}
}

func TestImpliedSumsHoldInTheGridThatGaveTheTotals(t *testing.T) {
	var b Builder
	var m Model
	random, implied, joined := oracle.Seeded(14), 0, 0
	for round := range 300 {
		plain := []oracle.Rules{oracle.AllRules[0], oracle.AllRules[1], oracle.Classic}[round%3]
		full, size := tests.BoardOf(plain, plain.FullGrid(random)), plain.Size()
		var figures []rules.Figure
		add := func(rule string, cells []int) {
			total := 0
			for _, cell := range cells {
				total += full.At(cell)
			}
			figures = append(figures, rules.Figure{Rule: rule, Cells: cells, Numbers: []int{total}})
		}
		for range 4 * size {
			ray := rules.Ray(full.Shape(), random.IntN(size), random.IntN(size), random.IntN(2), 1)
			add("little-killer", ray[:1+random.IntN(len(ray))])
			add("little-killer", rules.Ray(full.Shape(), random.IntN(size), 0, 1, 1))
			if round%2 == 0 {
				figures = figures[:len(figures)-1]
			}
		}
		r, err := rules.Build(full.Shape(), figures)
		if err != nil || b.Board(tests.Unlimited(), &m, full.Shape(), r) != nil {
			t.Fatal(err)
		}
		some, more := b.impliedSums(), b.joinedSums()
		implied, joined = implied+len(some), joined+len(more)
		for _, sum := range append(more, some...) {
			if !tests.Meets(full.Cells(), sum) {
				t.Fatalf("round %d: %v does not meet %+v", round, full, sum)
			}
		}
	}
	if min(implied, joined) < 100 {
		t.Errorf("%d implied and %d joined sums; want more of each", implied, joined)
	}
}
