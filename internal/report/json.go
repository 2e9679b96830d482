package report

import (
	"encoding/json"
	"strconv"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// AppendJSON appends a record's line of JSON.
func AppendJSON(text []byte, source *Source, r *record.Record, v *judge.Verdict) []byte {
	puzzle := &r.Puzzle
	shape := puzzle.Board.Shape()
	o := object(text).open().origin(source, r.Number, puzzle.Line)
	if r.Sample > 0 {
		o = o.number("sample", r.Sample)
	}
	if puzzle.Problem == nil {
		o = o.number("size", shape.Size()).text("board", puzzle.Board.String())
	}
	o = o.truth("ok", v.OK()).text("status", v.Status.String()).problem(puzzle.Problem).conflicts(shape, v.Conflicts)
	if len(v.Solutions) == 1 {
		o = o.text("solution", v.Solutions[0].String())
	} else {
		o = list(o, "solutions", v.Solutions, func(o object, b grid.Board) object { return o.quoted(b.String()) })
	}
	o = o.cells("redundant", shape, v.Redundant)
	if e := v.Explanation; e != nil {
		o = o.text("reason", e.Reason(puzzle.Symbol)).cells("core", shape, e.Core)
		o = list(o, "repairs", e.Repairs, func(o object, r judge.Repair) object {
			return o.open().text("cell", shape.CellName(r.Cell)).number("from", r.From).number("to", r.To).close()
		})
		o = o.truth("explained", e.Complete)
	}
	if g := v.Grade; g != nil {
		o = o.key("answer").open().text("status", g.Status.String()).problem(g.Problem)
		if g.Problem == nil {
			o = o.text("board", g.Board.String())
		}
		o = o.cells("changed", shape, g.Changed).conflicts(shape, g.Conflicts).cells("wrong", shape, g.Wrong).close()
	}
	return append(o.close(), '\n')
}

// object is JSON being written. Building it by hand is several times faster than reflection.
type object []byte

func (o object) open() object  { return append(o, '{') }
func (o object) close() object { return append(o, '}') }

func (o object) key(name string) object {
	if o[len(o)-1] != '{' {
		o = append(o, ',')
	}
	return append(append(append(o, '"'), name...), `":`...)
}

func (o object) number(name string, n int) object {
	return strconv.AppendInt(o.key(name), int64(n), 10)
}
func (o object) truth(name string, b bool) object { return strconv.AppendBool(o.key(name), b) }
func (o object) text(name, text string) object    { return o.key(name).quoted(text) }

func (o object) quoted(text string) object {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b > '~' || b == '"' || b == '\\' {
			escaped, _ := json.Marshal(text) // a string always marshals
			return append(o, escaped...)
		}
	}
	return append(append(append(o, '"'), text...), '"')
}

// list leaves the key out when there are no items.
func list[T any](o object, name string, items []T, item func(object, T) object) object {
	if len(items) == 0 {
		return o
	}
	o = append(o.key(name), '[')
	for _, each := range items {
		o = append(item(o, each), ',')
	}
	return append(o[:len(o)-1], ']')
}

func (o object) origin(source *Source, number, line int) object {
	o = o.text("file", source.File)
	if source.Sheet != "" {
		o = o.text("sheet", source.Sheet)
	}
	return o.number("record", number).number("line", line)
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

func (o object) conflicts(shape grid.Shape, conflicts []grid.Conflict) object {
	return list(o, "conflicts", conflicts, func(o object, c grid.Conflict) object {
		return o.open().number("digit", c.Digit).text("unit", c.Unit.Kind.String()).number("index", c.Unit.Index+1).cells("cells", shape, c.Cells).close()
	})
}
