package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// Answers reads a file of answers in step with the puzzles, or pairs them by a key.
type Answers struct {
	// Open is called once, with the first puzzle, since an answer is read as its puzzle is written.
	Open func(first *record.Entry, sizeByKey func(kept []string) int) (*read.Input, error)
	// Keys are the columns that may pair them, best first. Both files' records keep these last.
	Keys     []string
	KeyGiven bool // the user named the one key, so there is no pairing by position
	// Reread reads the puzzles from their start. It is not called after Paired.
	Reread func(use func(*read.Input) error) error
	// Paired is called once, with the key that pairs the files, or "" for their order.
	Paired func(key string)

	Account record.Account // of the file, once the job has ended

	started bool
	keyed   *keyed
	batches func() (*record.Batch, bool)
	stop    func()
	waiting []record.Record
	err     error
	used    int
	first   record.Entry
}

// fill reports whether an answer is waiting, and reads more if none is.
func (a *Answers) fill() bool {
	for len(a.waiting) == 0 && a.err == nil {
		if batch, ok := a.batches(); ok {
			a.waiting = batch.Records
			a.Account.Add(&batch.Account)
		}
	}
	return len(a.waiting) > 0
}

// pullFrom lets fill take the batches of an input one at a time.
func (a *Answers) pullFrom(input *read.Input) {
	a.batches, a.stop = iter.Pull(func(yield func(*record.Batch) bool) {
		a.err = cmp.Or(input.Each(func(batch *record.Batch) error {
			if !yield(batch) {
				return context.Canceled
			}
			return nil
		}), io.EOF)
	})
}

// next returns the next answer, or nil at the end.
func (a *Answers) next() *record.Entry {
	if !a.fill() {
		return nil
	}
	answer := a.waiting[0].Puzzle
	if a.used == 0 {
		a.first = answer
	}
	a.waiting, a.used = a.waiting[1:], a.used+1
	return &answer
}

func (a *Answers) failure() error {
	if errors.Is(a.err, io.EOF) || errors.Is(a.err, record.ErrNoBoard) && a.used > 0 {
		return nil
	}
	return &AnswersError{a.err}
}

// AnswersError is a failure to read the answers.
type AnswersError struct{ Err error }

func (e *AnswersError) Error() string { return "answers: " + e.Err.Error() }

const advice = "each puzzle needs one answer, in the same order"

// tooMany is the error for an answer that comes after the last puzzle's.
func (a *Answers) tooMany(puzzles int, extra *record.Entry) error {
	message := fmt.Sprintf("the puzzles end after %d, but there is another answer on line %d; %s", puzzles, extra.Line, advice)
	if a.first.Problem != nil {
		message += fmt.Sprintf("; line %d of the answers is no board, so it is probably a title: delete it", a.first.Problem.Line)
	}
	return errors.New(message)
}

// start opens the answers, and settles how they pair by the first of them.
func (a *Answers) start(puzzles []record.Record) (err error) {
	isChosen := false
	var input *read.Input
	input, a.err = a.Open(&puzzles[0].Puzzle, func(kept []string) int {
		if !isChosen {
			isChosen = true
			a.keyed, err = a.chooseKey(puzzles, kept)
		}
		if a.keyed == nil {
			return 0
		}
		return a.keyed.sizes[a.keyOf(kept, a.keyed.candidate)]
	})
	if a.err == nil {
		a.pullFrom(input)
	}
	hasAnswers := a.fill()
	if !isChosen && a.KeyGiven && hasAnswers {
		a.keyed, err = a.chooseKey(puzzles, nil)
	}
	isChosen = true
	if err == nil && a.keyed != nil {
		err = a.gather()
	}
	key := ""
	if a.keyed != nil {
		key = a.Keys[a.keyed.candidate]
	}
	a.Paired(key)
	return err
}

// Attach gives each puzzle its answers. It takes the puzzles' error, and returns the one that ends the job.
func (a *Answers) Attach(batch *record.Batch, puzzleErr error) (err error) {
	defer func() {
		if err != nil && a.stop != nil {
			a.stop()
		}
	}()
	if !a.started && len(batch.Records) > 0 {
		a.started = true
		if err := a.start(batch.Records); err != nil {
			batch.Records = nil
			return err
		}
	}
	if a.keyed == nil {
		return a.attachInOrder(batch, puzzleErr)
	}
	a.attachByKey(batch)
	if errors.Is(puzzleErr, io.EOF) && a.keyed.stray != nil {
		return a.keyed.stray
	}
	return puzzleErr
}

func (a *Answers) attachInOrder(batch *record.Batch, puzzleErr error) error {
	for i := range batch.Records {
		r, answer := &batch.Records[i], a.next()
		if answer == nil {
			batch.Records = batch.Records[:i]
			if err := a.failure(); err != nil {
				return err
			}
			return fmt.Errorf("the answers end after %d, but there are more puzzles; %s", a.used, advice)
		}
		if r.Puzzle.Problem == nil {
			r.Answer = answer
		}
	}
	if !errors.Is(puzzleErr, io.EOF) {
		return puzzleErr
	}
	puzzles := a.used
	for answer := a.next(); answer != nil; answer = a.next() {
		if answer.Problem == nil || !answer.Problem.IsEmptyLine {
			return a.tooMany(puzzles, answer)
		}
	}
	if err := a.failure(); err != nil {
		return err
	}
	return io.EOF
}
