package solver

import "github.com/sudoku/sudoku/internal/grid"

// findings counts the solutions of a search up to limit, and holds the first keep of them.
type findings struct {
	limit, keep int
	count       int
	solutions   []grid.Board
}

// add counts a solution, which it asks for only if it is kept, and reports whether more are wanted.
func (f *findings) add(solution func() grid.Board) bool { return f.addCopies(1, solution) }

// addCopies is add for a solution that stands for several. It may stand for more than one only if none is kept.
func (f *findings) addCopies(copies int, solution func() grid.Board) bool {
	f.count += min(copies, f.limit-f.count)
	if f.count <= f.keep {
		f.solutions = append(f.solutions, solution())
	}
	return f.count < f.limit
}

func (f *findings) reset() { f.count, f.solutions = 0, nil }
