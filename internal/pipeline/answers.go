package pipeline

import (
	"errors"
	"fmt"
	"io"

	"github.com/sudoku/sudoku/internal/layout"
)

// answers reads a file of answers in step with the puzzles.
type answers struct {
	input   *layout.Input
	batch   layout.Batch
	waiting []layout.Record
	err     error
	used    int
}

// next returns the next answer, or nil at the end.
func (a *answers) next() *layout.Entry {
	for len(a.waiting) == 0 && a.err == nil {
		a.err = a.input.Next(&a.batch, 32<<10)
		a.input.Cursor.Advance(&a.batch)
		a.waiting = a.batch.Records
	}
	if len(a.waiting) == 0 {
		return nil
	}
	answer := a.waiting[0].Puzzle
	a.waiting, a.used = a.waiting[1:], a.used+1
	return &answer
}

// attach gives each puzzle its answer. It takes the puzzles' error, and returns the one that ends the job.
func (a *answers) attach(batch *layout.Batch, puzzleErr error) error {
	const advice = "each puzzle needs one answer, in the same order"
	for i := range batch.Records {
		record, answer := &batch.Records[i], a.next()
		if answer == nil {
			batch.Records = batch.Records[:i]
			if !errors.Is(a.err, io.EOF) {
				return fmt.Errorf("answers: %w", a.err)
			}
			return fmt.Errorf("the answers end after %d, but there are more puzzles; %s", a.used, advice)
		}
		if record.Answer = nil; record.Puzzle.Problem == nil {
			record.Answer = answer
		}
	}
	if !errors.Is(puzzleErr, io.EOF) {
		return puzzleErr
	}
	puzzles := a.used
	for answer := a.next(); answer != nil; answer = a.next() {
		if !answer.IsEmptyLine() {
			return fmt.Errorf("the puzzles end after %d, but there is another answer on line %d; %s", puzzles, answer.Line, advice)
		}
	}
	if !errors.Is(a.err, io.EOF) {
		return fmt.Errorf("answers: %w", a.err)
	}
	return io.EOF
}
