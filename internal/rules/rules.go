// Package rules holds the rules of variants. There are two dozen names but only four
// primitives (part.go), which are all that the judge and the solver know.
package rules

import (
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
)

// Rules is what a variant asks of a board, besides no repeat in a row or column. It does not change
// once it is built. Methods take nil for a classic board.
type Rules struct {
	Shape       grid.Shape
	Jigsaw      bool // regions, which are among the constraints, replace the boxes
	Constraints []Constraint
	Figures     []Figure // the same rules as a setter gave them, for drawing
	Unknown     []string // the sorted names of rules that are not checked
	Own         bool     // some came with the board, and not from the user's options

	unread []string // the text of whatever may state a rule, and is not checked
	marked map[markedPair]bool

	keyOnce sync.Once
	key     Key
}

// Constraint is one cage, line, dot or the like.
type Constraint struct {
	Rule  string // its rule's name, such as "cage"
	Cells []int  // in reading order
	Parts []Part // all of which must hold
	Sum   int    // the one that it states, if it can be restated

	// Demand follows its name, as "must rise" does. It is empty where the name says it all, as "the cage of 12" does.
	Demand string

	name    string // with %s for its cells, if it lists them
	restate func(sum int) Constraint
}

// Figure is what was given to the Builder for one cage, line or the like, or for a rule of the whole board.
// It keeps what constraints lose, such as the order of a line's cells.
type Figure struct {
	Rule    string
	Cells   []int
	Others  []int // an arrow's circle, or a clone's copies
	Numbers []int // such as a sum, or a quadruple's digits
}

// HasSum reports whether the constraint states a sum, which could be mistyped.
func (c *Constraint) HasSum() bool { return c.restate != nil }

// WithSum returns the constraint with another sum.
func (c *Constraint) WithSum(sum int) Constraint { return c.restate(sum) }

// Says returns what the constraint asks, as in "the cage of 12 at r1c1, r1c2" or "the X at r1c1 and r1c2 must add up to 10".
func (c *Constraint) Says(cells string) string {
	return strings.TrimSpace(strings.Replace(c.name, "%s", cells, 1) + " " + c.Demand)
}

// IsClassic reports whether no known rule adds to the classic ones.
func (r *Rules) IsClassic() bool { return r == nil || len(r.Constraints) == 0 && !r.Jigsaw }

// HasBoxes reports whether the regular boxes count.
func (r *Rules) HasBoxes() bool { return r == nil || !r.Jigsaw }

// Unchecked returns the names of the rules that are not known.
func (r *Rules) Unchecked() []string {
	if r == nil {
		return nil
	}
	return r.Unknown
}

// Names returns the sorted names of the known rules.
func (r *Rules) Names() (names []string) {
	if r == nil {
		return nil
	}
	if r.Jigsaw {
		names = append(names, Jigsaw)
	}
	for i := range r.Constraints {
		if name := r.Constraints[i].Rule; !slices.Contains(names, name) {
			names = append(names, name)
		}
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

// Only returns the rules with other constraints.
func (r *Rules) Only(constraints []Constraint) *Rules {
	return &Rules{Shape: r.Shape, Jigsaw: r.Jigsaw, Constraints: constraints}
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
	r.keyOnce.Do(func() {
		lines := slices.Clone(r.unread)
		for _, c := range r.Constraints {
			for _, part := range c.Parts {
				lines = append(lines, c.Rule+part.text())
			}
		}
		slices.Sort(lines)
		text := fmt.Sprint(r.Jigsaw, slices.Compact(lines))
		for i, seed := range keySeeds {
			binary.LittleEndian.PutUint64(r.key[8*i:], maphash.String(seed, text))
		}
	})
	return r.key
}
