package read

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// This file frames JSON and pasted code. A value is read whole where it fits
// the limit for one record, and a long list or a larger value an item at a time.

// sequence is values that follow each other outside any bracket, as in JSON Lines.
type sequence struct {
	table.Table
	objects  int  // how many of its rows were objects, up to two
	isTitled bool // prose has come before it, so it may be just a part of a text
}

// isStrict reports whether any other text must be a broken row.
func (s *sequence) isStrict() bool { return s.objects > 1 || s.objects == 1 && !s.isTitled }

// level is an open bracket. It is shared between readers, and so is copied to be changed.
type level struct {
	outer  *level
	depth  int
	object bool
	table  table.Table
	query  table.Query

	hasPuzzles, hasAnswers bool
}

// document reads a value that starts outside any bracket.
func (r *reader) document(at int, f *text.Frame) (end int, err error) {
	t := &table.Table{Kind: table.Loose}
	if f.Leads {
		t = &r.rows.Table
	}
	isObject := text.IsObject(r.text[f.Start:])
	if f.Outcome == json.Whole || f.Outcome == json.Broken {
		// The rest of a row's line belongs to it, if that is only punctuation.
		const longestRest = 16
		rest, next := text.LineAt(r.text[:min(f.End+longestRest, len(r.text))], f.End, r.final && len(r.text) <= f.End+longestRest)
		if isEmpty := strings.Trim(rest, " \t,;") == ""; isEmpty && next >= 0 && f.Outcome == json.Whole {
			f.End = next
		} else if isEmpty && next < 0 && len(r.text) <= f.End+longestRest {
			return needMore, nil
		}
	}
	if f.Outcome == json.TooDeep && !isObject {
		return f.End, &record.Problem{Place: r.Locate(f.End), Message: tooDeep}
	}
	if r.probe != nil && !r.probe.found {
		if r.probe.document = int(r.offset); f.Leads {
			r.probe.rowsFrom(r.offset)
		}
	}
	listed := r.records
	end, err = r.value(f, t, &r.query)
	r.context = text.Context{Usual: r.context.Usual}
	switch {
	case end == needMore || r.level != nil || err != nil:
	case r.records == listed:
		r.skip(r.text[at:end])
	case isObject && f.Leads:
		r.rows.objects = min(r.rows.objects+1, 2)
	}
	return end, err
}

var tooDeep = fmt.Sprintf("brackets are nested more than %d deep, which is the limit", json.MaxDepth)

// value reads a parsed value as a row of a table, or opens it, and returns where its frame ends.
func (r *reader) value(f *text.Frame, t *table.Table, q *table.Query) (end int, err error) {
	v := &f.Value
	r.frame.layout = "JSON"
	if f.Outcome == json.Whole && r.scanner.CommentsHoldBoard() {
		r.Leave(text.Commented)
	}
	tooLong := f.Outcome == json.Unfinished && r.scanner.IsTooLong(f.Start)
	switch {
	case r.isLongList(v, f.Outcome):
		return r.open(f, q)
	case f.Outcome == json.Unfinished && !r.scanner.IsOver(f.Start):
		return needMore, nil
	case f.Outcome == json.Whole:
		if r.records == 0 && text.NamesRules(r.text[f.Start:f.End]) {
			r.Leave(text.Rules)
		}
		r.fast.noteRow(v)
		_, err = r.tables.Member(t, v, q)
		return f.End, err
	case r.holdsRows(v, t, q, tooLong):
		return r.open(f, q)
	case tooLong:
		r.drop = dropping{value: true, nested: r.level != nil}
		return f.Start, r.malformed(f.Start, "the value is longer than 1 MiB, the limit for one record")
	}
	return r.broken(f, t)
}

// isLongList reports whether a list starts with so many boards that it need not be held whole.
func (r *reader) isLongList(v *value.Value, outcome json.Outcome) bool {
	const items = table.Surveyed + 1 // the last that was parsed may be unfinished
	if v.Kind != value.List || len(v.Items) <= items || outcome == json.TooDeep || r.query.Puzzle.Text != "" && !strings.HasPrefix(strings.TrimPrefix(r.query.Puzzle.Text, "."), "[]") && strings.Contains(r.query.Puzzle.Text, "[") {
		return false
	}
	first := value.Value{Kind: value.List, Items: v.Items[:items]}
	return r.scanner.Array(&first).Alphabet == nil && !slices.ContainsFunc(first.Items, func(item value.Value) bool { return !r.scanner.Holds(&item) })
}

// holdsRows reports whether a value that could not be read whole is worth opening, since it is no single row.
func (r *reader) holdsRows(v *value.Value, t *table.Table, q *table.Query, tooLong bool) bool {
	last := v
	for len(last.Items) > 0 {
		last = &last.Items[len(last.Items)-1]
	}
	if !v.IsContainer() || r.scanner.Array(v).Evidence != cells.None || t.Columns != nil && !t.Columns.Several && t.Columns.Puzzle.Find(v) != nil && len(t.Columns.Puzzle) > 0 {
		return false
	}
	own, _ := r.tables.Choose([]value.Value{*v}, q, false) // a doubt about the answers means that it is a row
	several := own != nil && (own.Several || v.Kind == value.List) || own == nil && q.Puzzle.IsSet() && r.scanner.Holds(v)
	return several || tooLong && len(last.Text) < record.Limit/2
}

func (r *reader) open(f *text.Frame, q *table.Query) (end int, err error) {
	v := &f.Value
	inner := &level{outer: r.level, depth: 1, object: v.Kind == value.Object, query: *q}
	if r.level != nil {
		inner.depth += r.level.depth
	}
	each := q.Enter(v, value.Step{Kind: value.Each})
	if !inner.object {
		inner.query = each
	}
	// The last item is cut short, and would only mislead.
	first := *v
	if f.Outcome != json.Whole {
		first.Items = v.Items[:max(len(v.Items)-1, 0)]
	}
	if inner.table, err = r.tables.NewTable(&first, &each); inner.object && len(first.Items) < table.Surveyed {
		inner.table, err = table.Table{Kind: table.Loose}, nil
	}
	r.level = inner
	return v.At + 1, err
}

// nextItem reads the next thing inside an open bracket.
func (r *reader) nextItem(at int) (end int, err error) {
	parser, l := &r.scanner.Parser, *r.level
	start := parser.SkipSpace(r.text, at)
	if (start < len(r.text) || r.final) && r.scanner.CommentsHoldBoard() {
		r.Leave(text.Commented)
	}
	switch {
	case start == len(r.text) && !r.scanner.IsOver(at):
		return needMore, nil
	case start == len(r.text) && !r.final:
		return at + record.Limit/2, nil // only a very long run of spaces gets here
	case start == len(r.text):
		return start, nil
	case r.text[start] == ',':
		return start + 1, nil
	case json.IsCloser(r.text[start]):
		r.level = l.outer
		return start + 1, nil
	}
	key, keyed := "", false
	if l.object {
		if key, keyed = parser.Key(r.text, start); keyed {
			start = parser.SkipSpace(r.text, parser.End)
		}
		if parser.Outcome == json.Unfinished && !r.scanner.IsOver(at) {
			return needMore, nil
		}
	}
	f, q := r.scanner.Parse(start, l.depth), l.query
	if f.Value.Key = key; l.object && !keyed && f.Outcome == json.Whole {
		f.End, f.Outcome, f.Value = start, json.Broken, value.Value{}
	} else if l.object {
		q = q.Enter(&value.Value{}, value.Step{Key: strings.Clone(key)})
	}
	if f.Outcome == json.Unfinished && !r.scanner.IsOver(start) && !r.isLongList(&f.Value, f.Outcome) {
		return needMore, nil
	}
	if l.object && r.scanner.Holds(&f.Value) && !r.NoAnswers && !r.namesColumns() {
		isAnswer := table.NamesAnswers(key) && !r.tables.HasPuzzles(&f.Value)
		l.hasAnswers, l.hasPuzzles = l.hasAnswers || isAnswer, l.hasPuzzles || !isAnswer
		if l.hasAnswers && l.hasPuzzles {
			return at, &record.Problem{Place: r.Locate(start), Remedies: []record.Remedy{{Setting: record.NoAnswers}},
				Message: "puzzles and answers are in separate lists of an object that is cut off, or longer than the 1 MiB that can be paired; save each pair as a row"}
		}
	}
	hadColumns, opened := l.table.Columns != nil, r.level
	if l.object && r.NoAnswers && table.NamesAnswers(key) && f.Outcome != json.Whole && !r.tables.HasPuzzles(&f.Value) {
		r.Leave(key)
		r.drop = dropping{value: true, nested: true}
		return start, nil
	}
	end, err = r.value(&f, &l.table, &q)
	if changed := !hadColumns && l.table.Columns != nil || l.hasPuzzles != opened.hasPuzzles || l.hasAnswers != opened.hasAnswers; changed && r.level == opened {
		r.level = new(l)
	} else if changed && r.level != nil {
		r.level.outer = new(l) // the level inside it is new, and not yet shared
	}
	return end, err
}

// closeLevels ends the input. A list that is still open was cut off.
func (r *reader) closeLevels(end int) error {
	if r.level == nil {
		return nil
	}
	if r.level = nil; r.records == 0 {
		return nil
	}
	r.frame.layout = "JSON"
	return r.malformed(end, "the input ends inside a list of boards")
}

// broken makes a record of a value that breaks the grammar, and finds where reading can go on.
func (r *reader) broken(f *text.Frame, t *table.Table) (end int, err error) {
	line, next := text.LineAt(r.text, f.Start, r.final)
	isRow := r.level == nil && f.End <= f.Start+len(line) && len(line) <= record.Limit
	if isRow && (next < 0 || next == len(r.text) && !r.final && t.Columns == nil) {
		return needMore, nil
	}
	if t.Columns == nil && r.level == nil && !r.scanner.Holds(&f.Value) && !r.scanner.Holds(&value.Value{Kind: value.String, Text: line[1:min(len(line), record.Limit)]}) {
		if isRow {
			return next, nil
		}
		return f.Start + 1, nil // what is inside it is read as free text
	}
	end = min(max(f.End, f.Start), len(r.text))
	if r.level == nil {
		end = max(end, f.Start+1)
	}
	if isRow && (t.Columns != nil || strings.HasPrefix(r.text[next:], "{")) {
		end = next
	}
	row := table.Row{Puzzle: cells.Missing(min(f.End, end), "%s", r.syntaxError(f))}
	// Code is often no JSON, and is a record only if there are boards in it or around it.
	if row.Puzzle.Evidence = cells.Weak; r.scanner.HoldsSure(&f.Value) || text.IsObject(r.text[f.Start:]) && isRow && r.scanner.HoldsSure(&value.Value{Kind: value.String, Text: line[1:]}) {
		row.Puzzle.Evidence = cells.Strong
	}
	r.level = nil
	return end, r.Record(&row)
}

func (r *reader) syntaxError(f *text.Frame) string {
	rest, _ := text.LineAt(r.text, f.End, true)
	switch {
	case f.Outcome == json.TooDeep:
		return tooDeep
	case rest == "" || f.Outcome == json.Unfinished:
		return "the JSON is cut off here"
	}
	return "the JSON is broken here"
}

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
