// Package rules holds the rules of variants. Each is an entry of one table (table.go), and is built
// of six primitives (part.go), which are all that the judge and the solver know.
package rules

import (
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// Rules is what a variant asks of a board, besides no repeat in a row or column. It does not change
// once it has been read. Methods take nil for a classic board.
type Rules struct {
	Shape       grid.Shape
	Figures     []Figure // as a setter gave them
	Constraints []Constraint
	Own         bool // some came with the board, and not from the user's options

	// Solution is the setter's own, if any. Where it meets the rules that were read, it is taken to meet the others.
	Solution *grid.Board

	noBoxes      bool
	unread       []string // the sorted names of what may state a rule, and was not read
	isOtherBoard bool     // one of those may change the board itself
	ignores      bool     // the user wants a verdict in spite of them

	key func() Key // worked out on first use
}

// Figure is one cage, line or the like, or a rule of the whole board. The table says what each rule keeps where.
type Figure struct {
	Rule     string
	Cells    []int
	Others   []int // an arrow's circle, or a clone's copies
	Numbers  []int // such as a sum, or a quadruple's digits
	Children []Figure

	Label string // the setter's name for it
	Text  string // of what was not read, which keeps two puzzles from being taken for copies
}

// Constraint is what one figure asks, or one of several such things.
type Constraint struct {
	Rule   string // its rule's name, such as "cage"
	Figure int    // its index among the figures
	Cells  []int  // in reading order
	Parts  []Part // all of which must hold
	Sum    int    // the one that it states, if it can be restated

	// Demand follows its name, as "must rise" does. It is empty where the name says it all, as "the cage of 12" does.
	Demand string

	// CanMeet, if it is not nil, reports without a search whether some way to fill the blank cells meets it.
	CanMeet func(grid.Board) bool

	name    string // with %s for its cells, if it lists them
	onBoard []Part
	shows   func(grid.Board) string // the arithmetic of its digits, once it has them all
	restate func(c *Constraint, sum int)
}

// OnBoard returns parts that ask the same of a board with no repeat in a row, column or box, and may be quicker to search.
func (c *Constraint) OnBoard() []Part {
	if c.onBoard != nil {
		return c.onBoard
	}
	return c.Parts
}

// HasSum reports whether the constraint states a sum, which could be mistyped.
func (c *Constraint) HasSum() bool { return c.restate != nil }

// WithSum returns the constraint with another sum.
func (c *Constraint) WithSum(sum int) Constraint {
	other := *c
	other.Sum = sum
	c.restate(&other, sum)
	return other
}

// Says returns what the constraint asks, as in "the cage of 12 at r1c1, r1c2" or "the X at r1c1 and r1c2 must add up to 10".
func (c *Constraint) Says(cells string) string {
	return strings.TrimSpace(strings.Replace(c.name, "%s", cells, 1) + " " + c.Demand)
}

// Shows returns what the constraint's digits come to, as in "it sees 3", or "" if it has blanks or no such arithmetic.
func (c *Constraint) Shows(board grid.Board) string {
	if c.shows == nil || slices.Contains(digitsOf(board, c.Cells), 0) {
		return ""
	}
	return c.shows(board)
}

// IsClassic reports whether no rule that was read adds to the classic ones.
func (r *Rules) IsClassic() bool { return r == nil || len(r.Constraints) == 0 && !r.noBoxes }

// HasBoxes reports whether the regular boxes count.
func (r *Rules) HasBoxes() bool { return r == nil || !r.noBoxes }

// Unchecked returns the names of the rules that were not read.
func (r *Rules) Unchecked() []string {
	if r == nil {
		return nil
	}
	return r.unread
}

// IsPartial reports whether a verdict must allow for rules that were not read.
func (r *Rules) IsPartial() bool { return r != nil && r.unread != nil && !r.ignores }

// IsOtherBoard reports whether such a rule may change the board itself, so that not even a failure is sure.
func (r *Rules) IsOtherBoard() bool { return r.IsPartial() && r.isOtherBoard }

// IgnoringUnread returns the rules, to be judged as if those that were read were all.
func (r *Rules) IgnoringUnread() *Rules {
	if !r.IsPartial() {
		return r
	}
	other := *r
	other.ignores = true
	return &other
}

// Names returns the sorted names of the rules that were read.
func (r *Rules) Names() (names []string) {
	if r == nil {
		return nil
	}
	for i := range r.Constraints {
		if name := r.Constraints[i].Rule; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if r.noBoxes && !slices.Contains(names, Jigsaw) {
		names = append(names, NoBoxes)
	}
	slices.Sort(names)
	return names
}

// Conflicts is the board's, but for those in boxes that do not count.
func (r *Rules) Conflicts(board grid.Board) []grid.Conflict {
	if board.Valid() {
		return nil
	}
	conflicts := slices.DeleteFunc(board.Conflicts(), func(c grid.Conflict) bool { return c.Unit.Kind == grid.Box && !r.HasBoxes() })
	if len(conflicts) == 0 {
		return nil
	}
	return conflicts
}

// Only returns the rules with other constraints, for a search.
func (r *Rules) Only(constraints []Constraint) *Rules {
	if r == nil {
		return nil
	}
	return &Rules{Shape: r.Shape, noBoxes: r.noBoxes, Constraints: constraints}
}

// Without returns the rules less one figure, and a constraint that stands for all that the figure asked.
// That is nil if it asked nothing, or if it is the board's regions.
func (r *Rules) Without(index int) (rest *Rules, dropped *Constraint) {
	own := slices.DeleteFunc(slices.Clone(r.Constraints), func(c Constraint) bool { return c.Figure != index })
	rule := Named(r.Figures[index].Rule)
	if len(own) == 0 || rule.Name == Jigsaw {
		return r, nil
	}
	dropped = &own[0]
	if len(own) > 1 {
		dropped = &Constraint{Rule: own[0].Rule, Figure: index, name: "the rule " + rule.Name}
		if rule.Look != WholeBoard {
			dropped.Cells, dropped.name = inOrder(r.Figures[index].Cells), dropped.name+" at %s"
		}
	}
	rest, _ = Build(r.Shape, slices.Delete(slices.Clone(r.Figures), index, index+1)) // fewer figures are as sound
	return rest, dropped
}

// Key is a hash that is equal for equal rules, in whatever order they were written. It is zero
// for a classic board, and means nothing in another process.
type Key [16]byte

var keySeeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// Key returns the rules' key.
func (r *Rules) Key() Key {
	if r == nil {
		return Key{}
	}
	return r.key()
}

func (r *Rules) hash() Key {
	var lines []string
	for _, f := range r.Figures {
		if Named(f.Rule).Look == NotRead {
			lines = append(lines, f.Rule+f.Label+f.Text)
		}
	}
	for _, c := range r.Constraints {
		for _, part := range c.Parts {
			lines = append(lines, c.Rule+part.text())
		}
	}
	return KeyOf(fmt.Sprint(r.noBoxes, inOrder(lines)))
}

// KeyOf returns the key of whatever rules a text may state.
func KeyOf(text string) (key Key) {
	for i, seed := range keySeeds {
		binary.LittleEndian.PutUint64(key[8*i:], maphash.String(seed, text))
	}
	return key
}
