package read

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/record"
)

// sequence is values that follow each other outside any bracket, as in JSON Lines.
type sequence struct {
	table.Table
	objects  int  // how many of its rows were objects, up to two
	isTitled bool // prose has come before it, so it may be just a part of a text
}

// isStrict reports whether any other text must be a broken row.
func (s *sequence) isStrict() bool { return s.objects > 1 || s.objects == 1 && !s.isTitled }

// brokenRow makes a record of a line that stands where the next row of a sequence should, and is none.
func (r *reader) brokenRow(at int, f *text.Frame) (isRow bool, err error) {
	line := strings.TrimSpace(r.text[at:f.End])
	if line == "" || text.IsComment(line) || r.column > 0 && f.Kind != text.Boards && strings.Trim(line, ",;)]}") == "" {
		return false, nil
	}
	isValue := r.column == 0 && (line == "null" || json.IsOpener(line[0]) && json.IsCloser(line[len(line)-1]) && f.Kind != text.Boards)
	switch {
	case r.rows.Columns != nil && (isValue || r.rows.isStrict() && !strings.HasPrefix(line, "```") && (f.Kind != text.Boards || f.Words)):
		r.frame.layout = "JSON"
		return true, r.malformed(at, "%s is not a row with a board", record.Quote(line))
	case isValue && r.probe != nil:
		r.probe.rowsFrom(r.offset)
	case f.Kind != text.Boards && r.column == 0 || !r.rows.isStrict():
		r.rows = sequence{isTitled: true}
		if r.probe != nil {
			r.probe.rowsEnd()
		}
	}
	return false, nil
}

// nextJSONLine reads a line as exactly one row, whatever it holds.
func (r *reader) nextJSONLine(at int) (end int, err error) {
	line, next := text.LineAt(r.text, at, r.final)
	switch {
	case len(line) > record.Limit:
		return r.dropLine(at, at+record.Limit)
	case next < 0:
		return needMore, nil
	case !r.isConversation() && r.Puzzle == nil && (strings.TrimSpace(line) == "" || text.IsComment(line)):
		r.skip(line)
		return next, nil
	}
	r.frame.layout, r.frame.inTable = "JSON", true
	parser := &r.scanner.Parser
	parser.Reset()
	v := parser.Parse(r.text[:at+len(line)], at, 0)
	f := text.Frame{End: parser.End, Outcome: parser.Outcome}
	if f.Outcome == json.Whole && strings.Trim(r.text[f.End:at+len(line)], " \t,") != "" {
		f.Outcome = json.Broken
	}
	if f.Outcome != json.Whole && v.IsContainer() {
		return next, r.malformed(f.End, "%s", r.syntaxError(&f))
	}
	r.tables.LiftKeys(&v)
	r.fast.noteRow(&v)
	listed := r.records
	if f.Outcome == json.Whole {
		_, err = r.tables.Row(&r.rows.Table, &v, &r.query)
	}
	if r.records == listed && err == nil && (r.sure || r.probe == nil) {
		err = r.Record(&table.Row{Puzzle: cells.Missing(at, "%s is not a row with a board", record.Quote(line))})
	}
	return next, err
}
