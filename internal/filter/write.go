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
	for i, isChosen := range w.chosen {
		if isChosen && !batch.Records[i].Repeats() {
			_, _ = f.Out.WriteString(w.forms[i])
			_ = f.Out.WriteByte('\n')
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
type Rows struct {
	Table

	lastRow  int
	keptLast bool
}

func (r *Rows) Write(batch *record.Batch, w *Work) error {
	for i := range batch.Records {
		next := &batch.Records[i]
		isSameRow := next.Puzzle.Line == r.lastRow
		if isSameRow && w.chosen[i] != r.keptLast {
			return ErrMixed
		}
		r.lastRow, r.keptLast = next.Puzzle.Line, w.chosen[i]
		if isSameRow || !w.chosen[i] {
			continue
		}
		if err := r.Copy(r.lastRow); err != nil {
			return err
		}
	}
	return nil
}
