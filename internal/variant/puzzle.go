package variant

import (
	"errors"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// puzzle gathers what a variant's format says.
type puzzle struct {
	values
	shape      grid.Shape
	clues      []uint8
	positions  []int // of the cells
	figures    []rules.Figure
	places     []int // of the figures
	answer     *cells.Found
	notChecked []record.Note
}

// IsDocument reports whether a value is a puzzle of f-puzzles or Sudoku Maker.
func IsDocument(v *value.Value) bool { return isFPuzzles(v) || isMaker(v) }

// ReadDocument reads a value for which IsDocument is true.
func ReadDocument(v *value.Value, o *cells.Options) (f cells.Found) {
	if isMaker(v) {
		f = readMaker(v, o)
	} else {
		f = readFPuzzles(v, o)
	}
	f.Layout = cells.Array
	return f
}

// setSize reports whether a side is one that a variant may have.
func (p *puzzle) setSize(at *value.Value, size int, o *cells.Options) bool {
	if _, err := grid.VariantShape(size); err != nil {
		p.fail(at, "%v", err)
		return false
	}
	p.size, p.shape = size, o.Boxes(size)
	return true
}

// add adds a figure, unless it lies on no cells and its rule wants some.
func (p *puzzle) add(at *value.Value, f rules.Figure) {
	if len(f.Cells) > 0 || rules.Named(f.Rule).Cells.Least == 0 {
		p.figures, p.places = append(p.figures, f), append(p.places, at.At)
	}
}

// unread notes a value that may state a rule.
func (p *puzzle) unread(rule, name string, v *value.Value) {
	p.add(v, rules.Figure{Rule: rule, Label: strings.Clone(name), Text: string(v.AppendJSON(nil))})
}

func (p *puzzle) leave(kind record.NoteKind) {
	if note := (record.Note{Kind: kind}); !slices.Contains(p.notChecked, note) {
		p.notChecked = append(p.notChecked, note)
	}
}

// found returns the board with its rules, or else the first fault, which is then taken to start at a position.
func (p *puzzle) found(format string, at int, o *cells.Options) cells.Found {
	var r *rules.Rules
	if p.fault == nil {
		var err error
		r, err = rules.Build(p.shape, p.withSolution())
		if wrong, ok := errors.AsType[*rules.FigureError](err); ok {
			p.fault = &cells.Fault{At: p.places[min(wrong.Index, len(p.places)-1)], Message: wrong.Message}
		}
	}
	if p.fault != nil {
		f := failed(format, at, "")
		f.Fault = p.fault
		return f
	}
	f := found(format, p.positions[0], grid.FromDigits(p.shape, p.clues), r)
	f.Alphabet, f.Positions = cells.Numerals(p.size), p.positions
	f.Variant.Answer, f.Variant.NotChecked = p.answer, p.notChecked
	o.RefuseOtherSize(&f)
	return f
}

// withSolution returns the figures, and the setter's solution if it has unread rules to vouch for.
func (p *puzzle) withSolution() []rules.Figure {
	isUnread := func(f rules.Figure) bool { return rules.Named(f.Rule).Look == rules.NotRead }
	if p.answer == nil || p.answer.Fault != nil || !slices.ContainsFunc(p.figures, isUnread) {
		return p.figures
	}
	solution := rules.Figure{Rule: rules.Solution}
	for cell := range p.shape.Cells() {
		solution.Numbers = append(solution.Numbers, p.answer.Board.At(cell))
	}
	return append(p.figures, solution)
}

// setRegions takes each cell's region, of which 0 is none.
func (p *puzzle) setRegions(at *value.Value, regionOf []int) {
	if jigsaw, ok := rules.Regions(p.shape, regionOf); ok {
		p.add(at, jigsaw)
	}
}

// addForBoard adds a rule of the whole board. Disjoint groups follow the regions, where those are boxes of another shape.
func (p *puzzle) addForBoard(at *value.Value, rule *rules.Rule) {
	f := rules.Figure{Rule: rule.Name}
	if i := slices.IndexFunc(p.figures, func(f rules.Figure) bool { return f.Rule == rules.Jigsaw }); i >= 0 && rule.Name == "disjoint" {
		f.Numbers = rules.BoxHeightOf(p.size, p.figures[i].Numbers)
	}
	p.add(at, f)
}

// lineBeside returns the row or column that a place just outside the board looks along, from there inwards.
func (p *puzzle) lineBeside(at *value.Value, row, column int) []int {
	inwards := func(index int) int { return map[int]int{-1: 1, p.size: -1}[index] }
	down, right := inwards(row), inwards(column)
	p.countCells(at, p.size*p.size) // a sandwich's table has about so many rows
	if (down == 0) != (right == 0) {
		if line := rules.Ray(p.shape, row+down, column+right, down, right); line != nil {
			return line
		}
	}
	p.wrong(at, "a place beside a row or column, such as R0C3")
	return nil
}
