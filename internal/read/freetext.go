package read

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/record"
)

// freeText is the grammar of lists, posts and source code. It has boards wherever they stand, and no tables.
type freeText struct{}

func (freeText) next(r *reader, at int) (end int, err error) {
	listed := r.records
	end, err = r.nextInText(at)
	if r.records > listed && r.needsTable() {
		r.out.Records = r.out.Records[:0]
		return end, record.NoColumnError("the boards are not in a table, so there are no columns to choose from")
	}
	return end, err
}

// answerLines is the grammar of a file with an answer on each line, in which a line without a board must still count.
type answerLines struct{}

func (answerLines) next(r *reader, at int) (end int, err error) {
	listed := r.records
	end, err = freeText{}.next(r, at)
	if end == needMore || err != nil || r.records > listed || r.column > 0 {
		return end, err
	}
	switch line := strings.TrimSpace(r.text[at:end]); {
	case r.records == 0 && (text.IsComment(line) || r.lines == 0 && table.IsColumnName(line)):
		return end, nil
	case line == "":
		return end, r.emptyAnswer()
	default:
		r.out.SkippedLines-- // it is a record after all
		return end, r.malformed(at, "%s is not a board", record.Quote(line))
	}
}

// planFreeText tells a file with an answer on each line from one of grids, by its first board.
func (c *chooser) planFreeText() *plan {
	if c.Puzzle == nil {
		return &plan{grammar: freeText{}}
	}
	for at := 0; at < len(c.text); {
		f := c.scanner.Next(at)
		c.starved = c.starved || f.Kind == text.NeedMore
		if f.Kind == text.Boards && strings.ContainsAny(strings.TrimSpace(c.text[at:f.End]), "\r\n") {
			return &plan{grammar: freeText{}}
		}
		if f.Kind == text.Boards || c.starved {
			return &plan{grammar: answerLines{}}
		}
		at = f.End
	}
	c.starved = c.starved || !c.hasAll()
	return &plan{grammar: answerLines{}}
}

// nextInText reads a frame of free text.
func (r *reader) nextInText(at int) (end int, err error) {
	f := r.scanner.Next(at)
	return r.takeFrame(at, &f)
}

// takeFrame is nextInText for a frame that has been scanned already.
func (r *reader) takeFrame(at int, f *text.Frame) (end int, err error) {
	switch f.Kind {
	case text.NeedMore:
		return needMore, nil
	case text.LongLine:
		return r.dropLine(at, f.End)
	}
	return f.End, r.textFrame(r.text[at:f.End], f)
}

// textFrame makes records of a frame of free text, or accounts for it as skipped.
func (r *reader) textFrame(written string, f *text.Frame) (err error) {
	for _, kind := range f.Notes {
		if kind != record.Uncompared || r.Puzzle == nil {
			r.leave(kind)
		}
	}
	isClassic := func(board cells.Found) bool { return board.Variant == nil }
	if r.records == 0 && slices.ContainsFunc(f.Boards, isClassic) && text.NamesRules(written) {
		r.leave(record.VariantRules)
	}
	r.frame.layout = "lines"
	listed := len(r.out.Records)
	for _, row := range table.Pairs(f.Boards) {
		switch {
		case err != nil:
			continue
		case row.Answers != nil && r.Puzzle != nil:
			row = table.Row{Puzzle: row.Answers[0]}
			r.leave(record.Answers)
		case row.Answers != nil && r.NoAnswers:
			row.Answers = nil
			r.leave(record.Answers)
		}
		err = r.Record(&row)
	}
	if r.EveryBoard && len(f.Boards) > 1 {
		r.listBoards(f.Boards, listed)
	}
	r.context.Pass(f)
	if f.Kind == text.Prose {
		r.skip(written)
	}
	return err
}

// skip is the one place where text is passed over. Package text has found no board in it, or the user has set it aside.
func (r *reader) skip(written string) {
	r.frame.kind = record.Skipped
	isRest := r.column > 0 // of a line that has been accounted for
	for rest := written; rest != ""; isRest = false {
		line, next := text.LineAt(rest, 0, true)
		if kind, ok := text.NoteOn(line); ok {
			r.leave(kind)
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
