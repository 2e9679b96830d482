package report

import (
	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// AppendJSON appends a record's line of JSON.
func AppendJSON(text []byte, source *Source, r *record.Record, v *judge.Verdict) []byte {
	o := object(text).record(source, r)
	if v.Status == judge.Valid && v.Grade == nil && r.Puzzle.Rules == nil && r.Kept == nil {
		return append(o, `,"ok":true,"status":"valid"}`+"\n"...) // nearly every line of a large file
	}
	f := findingOf(source, r, v)
	return append(o.finding(&f).kept(source, r).close(), '\n')
}

// AppendCountJSON appends a record's line of JSON for a count that stops at a limit.
func AppendCountJSON(text []byte, source *Source, r *record.Record, v *judge.Verdict, limit int) []byte {
	o := object(text).record(source, r)
	if v.IsUnknown() {
		o = o.plain("status", v.Status.String()).problem(r.Puzzle.Problem)
	} else {
		o = o.number("count", v.Count).truth("capped", v.Count == limit)
	}
	return append(o.rules(r.Puzzle.Rules.Names(), r.Puzzle.Rules.Unchecked()).kept(source, r).close(), '\n')
}

// record opens a record's object.
func (o object) record(source *Source, r *record.Record) object {
	o = object(append(o, source.jsonStart()...)).digits(r.Number)
	o = object(append(o, `,"line":`...)).digits(r.Puzzle.Line)
	if r.Sample > 0 {
		o = o.number("sample", r.Sample)
	}
	if board := r.Puzzle.Board; r.Puzzle.Problem == nil {
		o = object(append(o, `,"size":`...)).digits(board.Shape().Size())
		o = append(append(append(o, `,"board":"`...), board.String()...), '"')
	}
	return o
}

func (o object) kept(source *Source, r *record.Record) object {
	if r.Kept == nil || source.KeptColumns == nil {
		return o
	}
	return o.columns("kept", source.KeptColumns, r.Kept)
}

// columns appends an object of at least one column, whose values are JSON already.
func (o object) columns(key string, names, values []string) object {
	o = o.key(key).open()
	for i, name := range names {
		o = append(append(o.quoted(name), ':').inert(values[i]), ',')
	}
	return o[:len(o)-1].close()
}

// jsonStart returns what each of the source's records starts with, up to its number.
func (s *Source) jsonStart() []byte {
	s.startOnce.Do(func() { s.start = object(nil).open().source(s).key("record") })
	return s.start
}

func (o object) origin(source *Source, number, line int) object {
	return o.source(source).number("record", number).number("line", line)
}

func (o object) source(source *Source) object {
	return o.textIfAny("file", source.File).textIfAny("sheet", source.Sheet)
}

func (o object) problem(p *record.Problem) object {
	if p == nil {
		return o
	}
	return o.key("error").open().number("line", p.Line).number("column", p.Column).text("message", Advice(p)).close()
}

func (o object) cells(name string, shape grid.Shape, cells []int) object {
	return list(o, name, cells, func(o object, cell int) object { return append(shape.AppendCellName(append(o, '"'), cell), '"') })
}

func (o object) rules(read, unread []string) object {
	return list(list(o, "rules", read, object.quoted), "unchecked", unread, object.quoted)
}
