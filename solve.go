package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/solver"
)

// judges saves setting up the engines for each call.
var judges = sync.Pool{New: func() any { return new(judge.Judge) }}

// Solutions returns up to limit of the board's solutions; two are enough to
// tell whether it has exactly one. A board with conflicts has none. If ctx ends
// first, it returns those found so far and the context's error. A limit below 1 is an error.
func (b Board) Solutions(ctx context.Context, limit int) ([]Board, error) {
	return Variant{board: b}.Solutions(ctx, limit)
}

// Solutions is [Board.Solutions] under the variant's rules. It is an error if some were not read.
func (v Variant) Solutions(ctx context.Context, limit int) ([]Board, error) {
	_, solutions, err := v.search(ctx, limit, limit)
	return boards(solutions), err
}

// Count counts the board's solutions, and stops at limit. If ctx ends first, it
// returns the count so far and the context's error. A limit below 1 is an error.
func (b Board) Count(ctx context.Context, limit int) (int, error) {
	return Variant{board: b}.Count(ctx, limit)
}

// Count is [Board.Count] under the variant's rules. It is an error if some were not read.
func (v Variant) Count(ctx context.Context, limit int) (int, error) {
	count, _, err := v.search(ctx, limit, 0)
	return count, err
}

func (v Variant) search(ctx context.Context, limit, keep int) (int, []grid.Board, error) {
	if limit < 1 {
		return 0, nil, fmt.Errorf("sudoku: the limit is %d; want 1 or more, or math.MaxInt for every solution", limit)
	}
	if err := cmp.Or(v.wantAllRead(), ctx.Err()); err != nil {
		return 0, nil, err
	}
	j := judges.Get().(*judge.Judge)
	defer judges.Put(j)
	return j.Solver.SolveUnder(&solver.Budget{Context: ctx}, v.board.grid, v.rules, limit, keep)
}

func boards(grids []grid.Board) []Board {
	return convert(grids, func(g grid.Board) Board { return Board{g} })
}
