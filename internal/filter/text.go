package filter

import (
	"bufio"
	"bytes"
	"errors"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/sudoku/sudoku/internal/record"
)

// Text writes its input, less the spans of the records that were not chosen.
type Text struct {
	Out    *bufio.Writer
	IsFile bool    // and so nobody is waiting for each record
	Mark   *string // the input's UTF-16 byte order mark, if any, once there is a batch

	cuts      []record.Range // in order; they may lie ahead of the text so far
	lastComma int            // the offset of the last one that was cut
	kept      []byte

	hasRecord, hasWritten bool
}

// firstWrite is how much of a file is held back, so that one that is refused further down has written nothing.
const firstWrite = 1 << 20

func (t *Text) Write(batch *record.Batch, w *Work) error {
	if err := w.eachSpan(batch, false, t.cut); err != nil {
		return err
	}
	t.hasRecord = t.hasRecord || len(batch.Records)+batch.Passed > 0
	t.copyUncut(batch.Text, batch.Offset)
	if (t.IsFile || !t.hasRecord) && !t.hasWritten && len(t.kept) < firstWrite {
		return nil
	}
	return t.Close()
}

// cut notes a span to leave out. An item of a list takes the comma before it along, or else the one after it.
func (t *Text) cut(r *record.Record) error {
	if span := r.Span; span.Before.End > 0 && span.Before.Start != t.lastComma {
		t.cuts = append(t.cuts, span.Before, span.Range)
	} else {
		t.cuts, t.lastComma = append(t.cuts, span.Range, span.After), span.After.Start
	}
	return nil
}

// copyUncut keeps the parts of a text, which starts at an offset, that lie in no cut.
func (t *Text) copyUncut(text string, offset int) {
	at, end, done := offset, offset+len(text), 0
	for _, cut := range t.cuts {
		t.kept = append(t.kept, text[at-offset:min(max(cut.Start, at), end)-offset]...)
		at = min(max(cut.End, at), end)
		if cut.End > end {
			break
		}
		done++
	}
	t.kept, t.cuts = append(t.kept, text[at-offset:]...), slices.Delete(t.cuts, 0, done)
}

// Close writes what is kept in the input's encoding. Like Forms, it leaves a failed write for Out to report.
func (t *Text) Close() error {
	encoded, mark := t.kept, *t.Mark
	if mark != "" {
		if bytes.ContainsRune(t.kept, utf8.RuneError) {
			return errors.New("the UTF-16 has a character that could not be decoded, and so cannot be copied exactly; use --print board")
		}
		isLittleEndian := unicode.Endianness(mark == "\xFF\xFE")
		encoded, _ = unicode.UTF16(isLittleEndian, unicode.IgnoreBOM).NewEncoder().Bytes(t.kept) // it has every character
	}
	if !t.hasWritten {
		_, _ = t.Out.WriteString(mark)
	}
	_, _ = t.Out.Write(encoded)
	t.kept, t.hasWritten = t.kept[:0], true
	return nil
}
