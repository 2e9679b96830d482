package layout

import (
	"errors"
	"io"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
)

// Parse reads a text that must hold exactly one board.
func Parse(text string) (grid.Board, *Problem) {
	if board, ok := grid.FromText(text); ok {
		return board, nil
	}
	records, err := ReadAll(strings.NewReader(text), Options{}, 2)
	switch {
	case len(records) > 0 && records[0].Puzzle.Problem != nil:
		return grid.Board{}, records[0].Puzzle.Problem
	case err != nil:
		return grid.Board{}, &Problem{Place{1, 1}, err.Error()}
	case records[0].Answer != nil:
		return grid.Board{}, &Problem{records[0].Answer.Place, "a second board starts here; want one"}
	case len(records) > 1:
		return grid.Board{}, &Problem{records[1].Puzzle.Place, "a second board starts here; want one"}
	}
	return records[0].Puzzle.Board, nil
}

// ReadAll returns the records of a text, stopping once it has at least limit.
func ReadAll(source io.Reader, o Options, limit int) (records []Record, err error) {
	in, err := Open(source, o)
	if err != nil {
		return nil, err
	}
	var batch Batch
	for err == nil && len(records) < limit {
		err = in.Next(&batch, sampleSize)
		in.Cursor.Advance(&batch)
		records = append(records, batch.Records...)
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return records, err
	case len(records) == 0:
		return nil, ErrNoBoard
	}
	return records, nil
}
