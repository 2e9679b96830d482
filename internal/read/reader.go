package read

import (
	"errors"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/read/variant"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// position is how far into the input a reader has come.
type position struct {
	offset         int64
	lines, records int // before this point
	column         int // bytes of this line before this point
}

// mode is all that the frames so far mean for the next. Two readers at the same offset and in the same mode read alike.
type mode struct {
	context text.Context
	sure    bool // the input has a board beyond doubt, so weak evidence is enough
	begun   bool // the table or rows that were planned have started
	titles  int  // lines still to pass over above the first answer

	inCSV bool
	rows  sequence
	level *level // the innermost open bracket of a document that is read an item at a time
	drop  dropping
}

type state struct {
	position
	mode
}

// needMore is what a framer returns in place of an offset when the text so far does not settle the frame.
const needMore = -1

// reader cuts text into frames, and makes records of them. It is for one goroutine.
type reader struct {
	*settings
	plan *plan
	state

	scanner text.Scanner
	tables  table.Reader
	fast    fastPath
	fields  []value.Value
	added   *rules.Rules // the options' rules, for the last classic board's shape

	text  string
	final bool
	out   *record.Batch
	frame frame
	probe *probe // set while planning

	locate func(position int) record.Place // for input that is not text
}

// frame is what is known of the frame being read.
type frame struct {
	start   int
	kind    record.FrameKind
	layout  string
	inTable bool
	isGrid  bool
	extent  record.Extent
	notes   int

	lineStarts []int // after each of its line ends, as far as they were looked for
	searched   int
}

func newReader(s *settings, p *plan) *reader {
	r := &reader{settings: s, plan: p}
	r.scanner.Options, r.scanner.Documents = s.cells, true
	r.tables.Scanner, r.tables.Sink = &r.scanner, r
	if only, narrowed := map[Kind]cells.Layout{Lines: cells.Word, Grids: cells.Grid}[s.Kind]; narrowed {
		r.scanner.Only = &only
	}
	return r
}

// read appends the records in source to out, and returns how many bytes it used. The caller
// offers the rest again with more. With final set, no more comes. It stops early if out is full.
func (r *reader) read(source string, final bool, out *record.Batch) (used int, err error) {
	r.text, r.final, r.out = source, final, out
	r.scanner.Reset(source, final)
	r.fast.forgetText()
	for used < len(source) && !out.Full() && err == nil && (r.probe == nil || !r.probe.done) {
		used = r.repeat(used)
		if used == len(source) {
			break
		}
		listed, skipped, before := len(out.Records), out.SkippedLines, r.state
		r.frame = frame{start: used, lineStarts: r.frame.lineStarts[:0], searched: used}
		r.scanner.Context = r.context
		var end int
		if end, err = r.next(used); end == needMore {
			r.mode = before.mode
			break
		}
		if len(out.Records) > listed {
			r.frame.kind = record.Listed
		}
		r.advance(end)
		r.frame.extent = r.extentSince(&before, end)
		r.addFrame(record.Frame{Kind: r.frame.kind, Extent: r.frame.extent, Length: end - used, Records: len(out.Records) - listed})
		r.learn(end, len(out.Records)-listed, out.SkippedLines-skipped)
		used = end
	}
	if final && used == len(source) && err == nil {
		r.frame = frame{start: used, lineStarts: r.frame.lineStarts[:0], searched: used}
		listed := len(out.Records)
		err = r.closeLevels(used)
		r.addFrame(record.Frame{Kind: record.Listed, Records: len(out.Records) - listed})
	}
	return used, err
}

// extentSince returns the extent of the frame that has just been read.
func (r *reader) extentSince(before *state, end int) record.Extent {
	endsLine := r.column == 0 || r.final && end == len(r.text) || r.drop != dropping{}
	switch lines := r.lines - before.lines + min(r.column, 1); {
	case r.records != before.records+1 || before.column != 0 || !endsLine || before.level != nil:
	case r.frame.isGrid:
		return record.WholeGrid
	case r.frame.inTable || lines <= 1:
		return record.WholeRow
	}
	return record.Embedded
}

func (r *reader) addFrame(f record.Frame) {
	if r.Frames && f.Length+f.Records > 0 {
		r.out.Frames = append(r.out.Frames, f)
	}
}

// next reads the frame that starts at an offset, and returns where it ends.
func (r *reader) next(at int) (end int, err error) {
	if !r.begun && r.offset >= r.plan.start {
		r.begun, r.inCSV, r.rows = true, r.plan.csv != nil, r.plan.rows
	}
	switch {
	case r.drop != dropping{}:
		return r.dropRest(at), nil
	case r.level != nil:
		return r.nextItem(at)
	case r.inCSV:
		return r.nextCSVRow(at)
	case r.Kind == JSONL:
		return r.nextJSONLine(at)
	}
	return r.nextInText(at)
}

func (r *reader) nextInText(at int) (end int, err error) {
	f := r.scanner.Next(at)
	switch f.Kind {
	case text.NeedMore:
		return needMore, nil
	case text.Brackets:
		return r.document(at, &f)
	case text.LongLine:
		return r.dropLine(at, f.End)
	}
	if isRow, err := r.brokenRow(at, &f); isRow {
		return f.End, err
	}
	return f.End, r.textFrame(r.text[at:f.End], &f)
}

// textFrame makes records of a frame of free text, or accounts for it as skipped.
func (r *reader) textFrame(written string, f *text.Frame) (err error) {
	if f.Note != "" {
		r.Leave(f.Note)
	}
	if f.Kind == text.Boards && r.needsTable() && r.records == 0 && r.probe == nil && f.Boards[0].Whole() && r.plan.csv == nil && r.plan.rows.Columns == nil {
		return errors.New("the boards are not in a table, so there are no columns to choose from")
	}
	listed := r.records
	r.frame.layout = "lines"
	switch boards := f.Boards; {
	case f.Kind != text.Boards:
	case f.Paired:
		row := table.Row{Puzzle: boards[0], Answers: boards[1:]}
		if r.NoAnswers || r.Puzzle != nil {
			r.Leave("answers")
			row.Answers = nil
		} else if len(boards) > 2 {
			row.Puzzle.Fail(boards[2].At, "the line has %d boards; want a puzzle and at most one answer", len(boards))
		}
		if r.Puzzle != nil {
			row.Puzzle = boards[len(boards)-1]
		}
		err = r.Record(&row)
	default:
		for i := 0; i < len(boards) && err == nil; i++ {
			err = r.Record(&table.Row{Puzzle: boards[i]})
		}
	}
	if listed == 0 && f.Kind == text.Boards && text.NamesRules(written) {
		r.Leave(text.Rules)
	}
	r.context.Pass(f)
	if r.records > listed || err != nil {
		return err
	}
	if r.Puzzle != nil && r.column == 0 && r.locate == nil {
		if isAnswer, err := r.missingAnswer(written); isAnswer {
			return err
		}
	}
	if word := strings.TrimSpace(written); r.sure && variant.NamesSite(word) && !text.IsComment(word) && !strings.Contains(word, " ") {
		return r.malformed(r.frame.start, variant.ShortLink)
	}
	if f.Kind != text.Space {
		r.skip(written)
	}
	if r.probe != nil && f.Kind == text.Boards && f.Boards[0].Layout == cells.Grid && f.Boards[0].Whole() {
		r.probe.skipped -= len(written) // the borders of a doubtful grid are no prose
	}
	return nil
}

// skip is the one place where text is passed over.
func (r *reader) skip(written string) {
	r.frame.kind = record.Skipped
	if r.probe != nil {
		r.probe.skipped += len(written)
	}
	isRest := r.column > 0 // of a line that has been accounted for
	for rest := written; rest != ""; isRest = false {
		line, next := text.LineAt(rest, 0, true)
		if note := text.NoteOn(line); note != "" {
			r.Leave(note)
		}
		if !isRest && strings.TrimSpace(line) != "" {
			r.out.SkippedLines++
		}
		if next < 0 {
			break
		}
		rest = rest[next:]
	}
}

// emptyLine is the problem with an answer that was left out.
const emptyLine = "the line is empty"

// IsEmptyLine reports whether an answer is malformed only for being an empty line.
func IsEmptyLine(e *record.Entry) bool { return e.Problem != nil && e.Problem.Message == emptyLine }

// missingAnswer makes a record of a line without a board, in a file that has an answer on every line.
func (r *reader) missingAnswer(written string) (isAnswer bool, err error) {
	line := strings.TrimSpace(written)
	switch {
	case !r.plan.everyLine, r.records == 0 && (text.IsComment(line) || table.IsHeading(line) && r.lines == 0):
		return false, nil
	case r.records == 0 && r.titles > 0:
		r.titles--
		return false, nil
	case line == "":
		return true, r.malformed(r.frame.start, emptyLine)
	}
	return true, r.malformed(r.frame.start, "%s is not a board", record.Quote(line))
}

// findLines extends the frame's list of line starts up to an offset.
func (r *reader) findLines(upTo int) {
	f := &r.frame
	for f.searched < upTo {
		line, next := text.LineAt(r.text[:min(upTo+1, len(r.text))], f.searched, true)
		f.searched += len(line)
		if next > f.searched && f.searched < upTo {
			f.lineStarts, f.searched = append(f.lineStarts, next), next
		}
	}
}

// Locate returns the place of a position in the frame being read.
func (r *reader) Locate(at int) record.Place {
	if r.locate != nil {
		return r.locate(at)
	}
	r.findLines(at)
	lines, _ := slices.BinarySearch(r.frame.lineStarts, at+1)
	if lines == 0 {
		return record.Place{Line: r.lines + 1, Column: r.column + at - r.frame.start + 1}
	}
	return record.Place{Line: r.lines + lines + 1, Column: at - r.frame.lineStarts[lines-1] + 1}
}

// advance moves past the frame being read.
func (r *reader) advance(end int) {
	place := r.Locate(end)
	r.offset, r.lines, r.column = r.offset+int64(end-r.frame.start), place.Line-1, place.Column-1
}
