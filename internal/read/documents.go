package read

import (
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// This file frames JSON and pasted code. A value is read whole where it fits the limit for one record.

// document reads a value that starts outside any bracket.
func (r *reader) document(at int, f *text.Frame) (end int, err error) {
	t := &table.Table{Kind: table.Loose}
	if f.Leads {
		t = &r.rows.Table
	}
	isObject := text.IsObject(r.text[f.Start:])
	if !r.takeRestOfLine(f) {
		return needMore, nil
	}
	if f.Outcome == json.TooDeep && !isObject {
		return f.End, &record.Problem{Place: r.Locate(f.End), Message: tooDeep}
	}
	if r.probe != nil && !r.probe.found {
		r.probe.document = int(r.offset)
		if f.Leads {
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

// takeRestOfLine extends a value's frame over the rest of its line, if that is only punctuation.
// It reports whether there was enough text to tell.
func (r *reader) takeRestOfLine(f *text.Frame) (isSettled bool) {
	if f.Outcome != json.Whole && f.Outcome != json.Broken {
		return true
	}
	const longestRest = 16
	isAll := len(r.text) <= f.End+longestRest
	rest, next := text.LineAt(r.text[:min(f.End+longestRest, len(r.text))], f.End, r.final && isAll)
	if strings.Trim(rest, " \t,;") != "" {
		return true
	}
	if next >= 0 && f.Outcome == json.Whole {
		f.End = next
	}
	return next >= 0 || !isAll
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
		r.tables.LiftKeys(v)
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
	row.Puzzle.Evidence = cells.Weak
	isObjectLine := isRow && text.IsObject(r.text[f.Start:])
	if r.scanner.HoldsSure(&f.Value) || isObjectLine && r.scanner.HoldsSure(&value.Value{Kind: value.String, Text: line[1:]}) {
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
