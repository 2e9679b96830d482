package layout

import (
	"bytes"
)

// linePlan is how a file with one record a line is read. It is fixed from the
// start of the file and then shared by all of its readers.
type linePlan struct {
	*alphabet
	kind Kind // Lines for boards among words, CSV or JSONL

	// Where the boards are: which field of a table, or which of a line's
	// board-like words. The answer is -1 when there is no such column.
	puzzle, answer int
	noAnswers      bool

	offset    int     // Lines: where the puzzle starts in every line seen, or -1
	delimiter byte    // CSV
	width     int     // CSV: fields in a usual row
	header    string  // CSV: the line that names the columns
	keys      keyPlan // JSONL

	everyLine bool        // a line without a board is a malformed record, never skipped
	anySize   []*alphabet // JSONL: each line may have a size of its own

	// What comes before the first record.
	headerBytes, headerLines, headerSkipped int
	preamble                                int // those of its lines that could be answers gone wrong
}

// LineReader reads lines and tables. It can start anywhere in a file, at the
// line that [LineReader.Start] finds, so several can share one file.
type LineReader struct {
	plan      *linePlan
	skipValid bool
	bounded   bool // it stops at a full batch

	cutter  lineCutter
	fields  fieldReader
	bySize  []fieldReader
	fold    folded
	spans   []span
	members []member
	offset  int // of the last board that the kernel found among words
}

func newLineReader(plan *linePlan) *LineReader {
	return &LineReader{plan: plan, fields: fieldReader{alphabet: plan.alphabet}, offset: max(plan.offset, 0)}
}

// Start returns the offset of the first line in text that is sure to start a
// record, whatever came before the text, or -1.
func (r *LineReader) Start(text []byte) int {
	_, start := lineEnd(text, 0, false)
	for start >= 0 && r.plan.kind == CSV {
		end, next := lineEnd(text, start, false)
		if next >= 0 && r.startsRow(text[start:end]) {
			break
		}
		start = next
	}
	return start
}

// Read appends the records in text to out, and returns how many bytes it used.
// With final set, no record goes on past the text. It stops early if out is full.
func (r *LineReader) Read(text []byte, final bool, out *Batch) (used int) {
	for used < len(text) && !(r.bounded && out.Full()) {
		if r.skipValid && !r.cutter.dropping {
			if used += r.skipValidLines(text[used:], out); used == len(text) {
				break
			}
		}
		rest := text[used:]
		length, next, whole := r.cutter.cut(rest, final)
		if !whole {
			return used + next
		}
		lines := 1
		if r.plan.kind == CSV && length <= MaxRecord && bytes.IndexByte(rest[:length], '"') >= 0 {
			if length, next, lines = r.rowEnd(rest, final); next < 0 {
				return used
			}
		}
		if length > MaxRecord {
			out.add(tooLong(out.lines+1), nil)
		} else {
			r.readRow(rest[:length], out)
		}
		out.lines += lines
		used += next
	}
	return used
}

func (r *LineReader) read(text []byte, final bool, out *Batch) (int, error) {
	return r.Read(text, final, out), nil
}

func (r *LineReader) readRow(row []byte, out *Batch) {
	var puzzle Entry
	var answer *Entry
	found := false
	switch {
	case r.isComment(row):
		if !r.plan.everyLine {
			out.Skipped++
			return
		}
	case r.plan.kind == CSV:
		puzzle, answer, found = r.readTableRow(row)
	case r.plan.kind == JSONL:
		puzzle, answer, found = r.readObject(row)
	default:
		puzzle, answer, found = r.readWords(row)
	}
	if !found {
		text := trimmed(row)
		switch {
		case r.plan.everyLine && text.len() == 0:
			puzzle = malformed(Place{1, 1}, emptyLine)
		case r.plan.everyLine:
			puzzle = malformed(Place{1, 1}, "%s is not a board", quote(string(text.of(row))))
		default:
			out.Skipped += min(text.trim(row, delimiterClass).len(), 1)
			return
		}
	}
	start := Place{out.lines + 1, 1}
	puzzle.moveTo(start)
	if answer != nil {
		answer.moveTo(start)
	}
	out.add(puzzle, answer)
}

// startsComment reports whether text starts with a comment's mark, a Markdown
// fence, or the line that tells Excel the delimiter.
func startsComment(text []byte) bool {
	for len(text) > 0 && classOf[text[0]]&spaceClass != 0 {
		text = text[1:]
	}
	starts := func(mark string) bool { return len(text) >= len(mark) && string(text[:len(mark)]) == mark }
	return starts("#") || starts("//") || starts("```") || starts("sep=")
}

func (r *LineReader) isComment(row []byte) bool {
	if !startsComment(row) {
		return false
	}
	text := trimmed(row).of(row)
	if r.plan.kind == CSV && r.plan.puzzle > 0 && text[0] == '#' && len(text) > 1 && classOf[text[1]]&digitClass != 0 {
		return false // a row numbered as "#12"
	}
	// A board whose first cell has turned into the mark must not vanish.
	return len(text) != r.plan.cells || r.plan.cellShare(text) != r.plan.cells-1
}

// readSpan reads part of a row as one board.
func (r *LineReader) readSpan(row []byte, s span) Entry {
	e := r.fields.read(s.of(row))
	start := Place{1, s.start + 1}
	if r.plan.kind == CSV {
		start = placeIn(row, s.start)
	}
	e.moveTo(start)
	return e
}
