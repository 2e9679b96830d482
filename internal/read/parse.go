package read

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
)

// Parse reads a text that must hold exactly one board.
func Parse(text string) (grid.Board, *record.Problem) {
	if board, ok := grid.FromText(text); ok {
		return board, nil
	}
	records, err := First(text, Options{}, 2)
	const second = "a second board starts here; want one"
	switch problem, isProblem := errors.AsType[*record.Problem](err); {
	case len(records) > 0 && records[0].Puzzle.Problem != nil:
		return grid.Board{}, records[0].Puzzle.Problem
	case isProblem && problem.Line > 0:
		return grid.Board{}, problem
	case err != nil:
		return grid.Board{}, &record.Problem{Place: record.Place{Line: 1, Column: 1}, Message: err.Error()}
	case records[0].Answer != nil:
		return grid.Board{}, &record.Problem{Place: records[0].Answer.Place, Message: second}
	case len(records) > 1:
		return grid.Board{}, &record.Problem{Place: records[1].Puzzle.Place, Message: second}
	}
	return records[0].Puzzle.Board, nil
}

// First returns the records of a text, stopping once it has at least limit.
func First(text string, o Options, limit int) (records []record.Record, err error) {
	in, err := Open(strings.NewReader(text), o)
	var batch record.Batch
	for share := in.NewShare(); err == nil && len(records) < limit; {
		err = share.Next(context.Background(), &batch)
		records = append(records, batch.Records...)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return records, err
}
