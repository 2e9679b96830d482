//go:build !amd64 || purego

package classic

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/solver/search"
)

// Without vector code the lanes decide nothing, so every board goes on to the bands.
type lanes struct{}

func newLanes(int) *lanes { return nil }

func (*lanes) tally([]grid.Board, int, bool, []Tally) (guesses int) { return 0 }

func (*lanes) countAll(*search.Budget, []bandBoard, *search.Findings, *int) error { return ErrStalled }
