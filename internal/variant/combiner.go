package variant

import (
	"slices"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/rules"
)

// Combiner puts together a puzzle's own rules, those that are named beside it, and the user's. It is for one goroutine.
type Combiner struct {
	Added []string // to every board, as rules.ParseNames returns them

	classic *rules.Rules // those alone, for the last classic board's shape
}

// Rules returns a puzzle's rules, and those that it has if a prompt's mentions count too.
// It makes the puzzle malformed if they do not fit it.
func (c *Combiner) Rules(puzzle *cells.Found, named []Name) (stated, mentioned *rules.Rules) {
	if !puzzle.Whole() || puzzle.Variant == nil && named == nil && c.Added == nil {
		return nil, nil
	}
	isMention := func(n Name) bool { return n.isMention }
	if slices.ContainsFunc(named, isMention) {
		mentioned = c.with(puzzle, named)
	}
	return c.with(puzzle, slices.DeleteFunc(slices.Clone(named), isMention)), mentioned
}

func (c *Combiner) with(puzzle *cells.Found, named []Name) (all *rules.Rules) {
	var err error
	shape := puzzle.Board.Shape()
	if puzzle.Variant != nil {
		all = puzzle.Variant.Rules
	}
	if figures := settle(named, shape, append(all.Names(), c.Added...)); figures != nil {
		if all != nil {
			figures = slices.Concat(all.Figures, figures)
		}
		all, err = rules.Build(shape, figures)
	}
	switch isClassic := all == nil; {
	case err != nil || c.Added == nil:
	case slices.Contains(c.Added, rules.Jigsaw) && puzzle.Variant == nil && all.HasBoxes():
		puzzle.Fail(puzzle.At, "a jigsaw needs a symbol for each cell's region, straight after its cells")
		return nil
	case isClassic && c.classic != nil && c.classic.Shape == shape:
		return c.classic
	default:
		if all, err = rules.With(all, shape, c.Added); isClassic {
			c.classic = all
		}
	}
	if err != nil {
		puzzle.Fail(puzzle.At, "%v", err)
	}
	return all
}
