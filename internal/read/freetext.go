package read

import (
	"regexp"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/source"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// freeText is the format of lists, posts and source code.
type freeText struct {
	setting   text.Setting
	judgement *text.Judgement // for the workers, once there is one
}

func (r *reader) readFreeText(at int, isCode bool) {
	r.src.LongestLine = text.LongestLine
	f := &freeText{setting: text.Setting{Options: r.cells, IsGiven: r.query.IsGiven && !isCode, WantsSpans: r.Spans && !isCode}}
	if r.Puzzle != nil {
		f.setting.Usual, f.setting.IsExpected = r.expected(nil), true
	}
	if r.Puzzle == nil || r.needsTable() || !r.readAnswerLines(at) {
		r.readLines(f, at)
	}
}

func (f *freeText) start(r *reader, at int) {
	r.text.Reset(&r.src, at, f.setting, r)
	if f.judgement != nil {
		r.text.Adopt(*f.judgement)
	}
}

func (f *freeText) step(r *reader, at int) (next int, isAfterRecord bool) {
	if offset, _ := r.text.Offset(); offset != at {
		r.text.MoveTo(at)
	}
	r.text.Step()
	next, isAfterRecord = r.text.Offset()
	// A rule that the first lines name beside a classic board is only mentioned.
	if f.judgement == nil && r.text.Needs() > 0 {
		f.judgement = new(r.text.Judgement)
		r.mentionRules(next)
	}
	if isAfterRecord {
		r.text.MoveTo(next)
	}
	r.keep(r.text.Needs())
	return next, isAfterRecord && f.judgement != nil
}

func (r *reader) mentionRules(end int) {
	const longestSearched = 16 << 10
	if r.hasClassic && r.skipped > 0 && variant.NamesRules(r.src.Text(0, min(end, longestSearched))) {
		r.Leave(record.VariantRules, "")
	}
}

// canCut reports true after a line with a whole puzzle, since no grid can go on past that, unless its brackets may hold its answer.
func (f *freeText) canCut(r *reader, _, last string) bool {
	boards := r.tables.Strings.Read(last, &f.setting.Options).Boards
	return len(boards) > 0 && boards[0].Whole() && boards[0].Cells-boards[0].Blanks > 4 && strings.TrimRight(last, ",[{(") == last
}

func (f *freeText) end(r *reader) {
	if r.text.Close(); f.judgement == nil {
		r.mentionRules(r.src.End())
	}
}

// readApart reads a text that is part of another format as free text, from an offset on.
func (r *reader) readApart(part string, at int, locate func(at int) record.Place) {
	var src source.Source
	src.Reset(part, 0, 0)
	layout, outer := r.layout, r.locate
	r.layout, r.locate = "", locate
	r.text.Reset(&src, at, text.Setting{Options: r.cells}, r)
	for r.text.Step() {
	}
	r.text.Close()
	r.layout, r.locate = layout, outer
}

// Board takes a record of free text.
func (r *reader) Board(puzzle, answer *cells.Found, span *record.Span) {
	if r.needsTable() {
		r.Stop(-1, record.NoColumnError("the boards are not in a table, so there are no columns to choose from"))
	}
	r.span = span
	r.Pair(&r.pair, puzzle, answer)
	if span != nil && puzzle.Adjacent {
		r.finished = span.End
	}
}

// SkipLines takes the number of some lines of free text without a record.
func (r *reader) SkipLines(count int) {
	r.piece.SkippedLines += count
	r.fast.records += count
	r.skipped += count
}

// SetAside takes a candidate of free text that is not checked.
func (r *reader) SetAside(kind record.NoteKind, f *cells.Found) {
	if kind == record.Ignored {
		r.piece.Ignored++
		r.fast.records++
	}
	r.Leave(kind, "", *f)
}

// Unread takes lines of free text that have many cells, and were not read.
func (r *reader) Unread(lines record.Lines) {
	r.piece.Unread = append(r.piece.Unread, lines)
	r.fast.records++ // so that no template leaves them out
}

// LineOf returns the number of the line at a position.
func (r *reader) LineOf(at int) int { return r.place(at).Line }

// readAnswerLines reads a file in which a line without a board must still count, or it would shift the rest.
// It reports false, and reads nothing, if the first line with a row's cells is too short for a board.
func (r *reader) readAnswerLines(start int) bool {
	size := r.Puzzle.Shape().Size()
	for at, lines := start, 0; lines < headLines && r.src.Has(at); lines++ {
		var line string
		line, at = r.src.Line(at)
		if count := len(digit.FindAllString(line, size*size)); 2*count >= size*size || len(line) >= size*size && !strings.Contains(line, " ") {
			break
		} else if count >= size || strings.TrimSpace(line) == "[" {
			return false
		}
	}
	for at := start; r.err == nil && r.src.Has(at); at = r.src.Keep {
		line, next := r.src.Line(at)
		switch trimmed := strings.TrimSpace(line); {
		case !r.hasRecord && (strings.HasPrefix(trimmed, "#") || at == start && table.IsColumnName(trimmed)):
		case trimmed == "":
			r.emptyAnswer(at)
		default:
			r.Record(&table.Row{Puzzle: r.tables.AnswerIn(&value.Value{Kind: value.String, Text: line, At: at, Verbatim: true}, r.expected(nil))})
		}
		r.src.Keep = next
	}
	return true
}

var digit = regexp.MustCompile(`\pN`)

func (r *reader) emptyAnswer(at int) {
	r.malformed(at, "the line is empty")
	if r.err == nil {
		r.piece.Records[len(r.piece.Records)-1].Puzzle.Problem.IsEmptyLine = true
	}
}
