//go:build !amd64 || purego

package solver

import "github.com/sudoku/sudoku/internal/grid"

const bestLanes = noLanes

// Without vector code the lanes decide nothing, so every board goes on to the bands.
type lanes struct{}

func newLanes(laneSet) *lanes { return nil }

func (*lanes) tally([]grid.Board, int, bool, []Tally) (guesses int) { return 0 }

func (*lanes) countAll(*Budget, []bandBoard, *findings, *int) error { return errStalled }
