package filter

import (
	"bufio"
	"bytes"
	"errors"

	"github.com/sudoku/sudoku/internal/record"
)

// ErrEmbedded is the error for records that cannot be copied by themselves.
var ErrEmbedded = errors.New("only lines, CSV, JSON Lines, grids and Parquet can be written as they are, with one record to a line, row or grid")

// Writer writes the chosen records of each batch in turn.
type Writer interface {
	Write(*record.Batch, *Work) error
	Close() error // after the last batch of a whole input
}

// Forms writes a line with the form of each record. Like Text, it leaves a failed write for Out to report.
type Forms struct{ Out *bufio.Writer }

func (f Forms) Write(_ *record.Batch, w *Work) error {
	for i, isChosen := range w.chosen {
		if isChosen {
			_, _ = f.Out.WriteString(w.forms[i])
			_ = f.Out.WriteByte('\n')
		}
	}
	return nil
}

// Close has nothing left to write.
func (Forms) Close() error { return nil }

// Text copies records byte for byte. A table keeps its header, and a grid its title, borders and caption, and the gap after it.
type Text struct {
	Out    *bufio.Writer
	Invert bool

	title     []byte // the text since the last record, from the first line of prose or top border
	last      record.Frame
	wroteLast bool
	hasHeader bool
	midLine   bool
	touching  bool // no blank line has come since the last record
	closed    bool // a rule has come since the last record, so another is the next one's top border
}

// longestTitle keeps memory flat among prose. Longer text is no grid's title.
const longestTitle = 4096

func (t *Text) Write(batch *record.Batch, w *Work) error {
	text, chosen := w.Text, w.chosen
	for _, f := range batch.Frames {
		written := text[:f.Length]
		text = text[f.Length:]
		switch {
		case f.Kind == record.Header:
			t.start(f, written, !t.hasHeader)
			t.hasHeader = true
		case f.Kind == record.Passed || f.Records > 0:
			if f.Extent == record.Embedded {
				return ErrEmbedded
			}
			t.start(f, written, f.Kind == record.Passed && !t.Invert || f.Kind == record.Listed && chosen[0])
			chosen = chosen[f.Records:]
		case f.Kind == record.Listed:
			t.goOn(written) // the rest of a record that is too long to hold
		case f.Kind == record.Skipped:
			t.hold(written)
		default:
			for line := range bytes.Lines(written) {
				t.space(line)
			}
		}
	}
	return nil
}

// space deals with a blank line or a rule.
func (t *Text) space(line []byte) {
	isRule, afterGrid := len(bytes.TrimSpace(line)) > 0, t.last.Extent == record.WholeGrid
	if !isRule && t.touching && afterGrid {
		t.writeTitle() // text with a grid above it and a gap below is that grid's caption
	}
	switch {
	case len(t.title) > 0 || isRule && (!t.touching || t.closed):
		t.hold(line)
	case afterGrid, t.last.Kind == record.Header && bytes.Contains(line, []byte("-")):
		t.goOn(line) // a gap, a bottom border, or the rule under a Markdown header
	}
	t.touching, t.closed = t.touching && isRule, t.closed || isRule
}

// hold keeps text until it is known which grid it belongs to.
func (t *Text) hold(written []byte) {
	if len(t.title) <= longestTitle {
		t.title = append(t.title, written...)
	}
}

func (t *Text) writeTitle() {
	if len(t.title) <= longestTitle {
		t.goOn(t.title)
	}
	t.title = t.title[:0]
}

// Close writes the caption of the last grid.
func (t *Text) Close() error {
	if t.touching && t.last.Extent == record.WholeGrid {
		t.writeTitle()
	}
	return nil
}

// start writes a header or some records, if they are wanted.
func (t *Text) start(f record.Frame, written []byte, wanted bool) {
	t.last, t.wroteLast, t.touching, t.closed = f, wanted, true, false
	if t.midLine {
		t.goOn([]byte{'\n'})
	}
	if f.Extent == record.WholeGrid {
		t.writeTitle()
	}
	t.goOn(written)
	t.title = t.title[:0]
}

// goOn writes text that belongs to the last record, if that was written.
func (t *Text) goOn(written []byte) {
	if t.wroteLast && len(written) > 0 {
		_, _ = t.Out.Write(written)
		last := written[len(written)-1]
		t.midLine = last != '\n' && last != '\r'
	}
}

// Table is a binary table that is being copied.
type Table interface {
	Copy(row int) error // by its number from 1
	Close() error
}

// Rows copies the rows of a binary table.
type Rows struct {
	Table

	lastRow int
}

func (r *Rows) Write(batch *record.Batch, w *Work) error {
	for i := range batch.Records {
		next := &batch.Records[i]
		if next.Puzzle.Line == r.lastRow && !next.Repeats() {
			return ErrEmbedded
		}
		r.lastRow = next.Puzzle.Line
		if !w.chosen[i] {
			continue
		}
		if err := r.Copy(r.lastRow); err != nil {
			return err
		}
	}
	return nil
}
