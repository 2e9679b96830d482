package search

import "github.com/sudoku/sudoku/internal/grid"

// Findings counts the solutions of a search up to Limit, and holds the first Keep of them.
type Findings struct {
	Limit, Keep int
	Count       int
	Solutions   []grid.Board
}

// Add counts a solution, which it asks for only if it is kept, and reports whether more are wanted.
func (f *Findings) Add(solution func() grid.Board) bool {
	if f.Count < min(f.Keep, f.Limit) {
		f.Solutions = append(f.Solutions, solution())
	}
	f.Count = min(f.Count, f.Limit-1) + 1
	return f.Count < f.Limit
}

// AddAll adds the findings of a search of other branches.
func (f *Findings) AddAll(other *Findings) {
	f.Count += min(other.Count, f.Limit-f.Count)
	f.Solutions = append(f.Solutions, other.Solutions[:min(len(other.Solutions), min(f.Keep, f.Count)-len(f.Solutions))]...)
}

// Reset forgets what was found.
func (f *Findings) Reset() { f.Count, f.Solutions = 0, nil }
