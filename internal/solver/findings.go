package solver

import "github.com/sudoku/sudoku/internal/grid"

// findings counts the solutions of a search up to limit, and holds the first keep of them.
type findings struct {
	limit, keep int
	count       int
	solutions   []grid.Board
}

// add counts a solution, which it asks for only if it is kept, and reports whether more are wanted.
func (f *findings) add(solution func() grid.Board) bool {
	if f.count < min(f.keep, f.limit) {
		f.solutions = append(f.solutions, solution())
	}
	f.count = min(f.count, f.limit-1) + 1
	return f.count < f.limit
}

// addAll adds the findings of a search of other branches.
func (f *findings) addAll(other *findings) {
	f.count += min(other.count, f.limit-f.count)
	f.solutions = append(f.solutions, other.solutions[:min(len(other.solutions), min(f.keep, f.count)-len(f.solutions))]...)
}

func (f *findings) reset() { f.count, f.solutions = 0, nil }
