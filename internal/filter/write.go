package filter

import (
	"bufio"
	"errors"

	"github.com/sudoku/sudoku/internal/record"
)

// ErrEmbedded is the error for records that cannot be deleted by themselves.
var ErrEmbedded = errors.New("a record can be deleted only if it has its own lines, a row of CSV or Parquet, or an element of a JSON list, and is not in code; use --print board")

// ErrMixed is the error for records that share their text, but not their fate.
var ErrMixed = errors.New("a row or line has several puzzles, of which only some would go; use --print board")

// Writer writes the chosen records of each batch in turn.
type Writer interface {
	Write(*record.Batch, *Work) error
	Close() error // after the last batch of a whole input
}

// Forms writes a line with the form of each record. It leaves a failed write for Out to report.
type Forms struct{ Out *bufio.Writer }

func (f Forms) Write(batch *record.Batch, w *Work) error {
	for i, o := range w.outcomes {
		if o.isChosen && !batch.Records[i].Repeats() {
			_, _ = f.Out.WriteString(o.form + "\n")
		}
	}
	return nil
}

// Close has nothing left to write.
func (Forms) Close() error { return nil }

// Table is a binary table that is being copied.
type Table interface {
	Copy(row int) error // by its number from 1
	Close() error
}

// Rows copies the rows of a binary table.
type Rows struct{ Table }

func (r *Rows) Write(batch *record.Batch, w *Work) error {
	return w.eachSpan(batch, true, func(first *record.Record) error { return r.Copy(first.Puzzle.Line) })
}

// eachSpan calls use with the first record of each span that is chosen, or else of each that is not.
func (w *Work) eachSpan(batch *record.Batch, chosen bool, use func(first *record.Record) error) (err error) {
	for i := 0; i < len(batch.Records) && err == nil; i++ {
		switch r := &batch.Records[i]; {
		case r.Span == nil:
			err = ErrEmbedded
		case i > 0 && r.Span == batch.Records[i-1].Span:
			if w.outcomes[i].isChosen != w.outcomes[i-1].isChosen {
				err = ErrMixed
			}
		case w.outcomes[i].isChosen == chosen:
			err = use(r)
		}
	}
	return err
}
