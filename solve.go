package sudoku

import (
	"context"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/solver"
)

// judges saves setting up the engines for each call.
var judges = sync.Pool{New: func() any { return new(judge.Judge) }}

// Solutions returns up to limit of the board's solutions; two are enough to
// tell whether it has exactly one. A board with conflicts has none. If ctx ends
// first, it returns those found so far and the context's error.
func (b Board) Solutions(ctx context.Context, limit int) ([]Board, error) {
	_, solutions, err := b.search(ctx, limit, limit)
	return boards(solutions), err
}

// Count counts the board's solutions, and stops at limit. If ctx ends first, it
// returns the count so far and the context's error.
func (b Board) Count(ctx context.Context, limit int) (int, error) {
	count, _, err := b.search(ctx, limit, 0)
	return count, err
}

func (b Board) search(ctx context.Context, limit, keep int) (int, []grid.Board, error) {
	if err := ctx.Err(); err != nil {
		return 0, nil, err
	}
	j := judges.Get().(*judge.Judge)
	defer judges.Put(j)
	return j.Solver.Solve(&solver.Budget{Context: ctx}, b.grid, limit, keep)
}

func boards(grids []grid.Board) []Board {
	return convert(grids, func(g grid.Board) Board { return Board{g} })
}
