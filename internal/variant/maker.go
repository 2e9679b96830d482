package variant

import (
	"fmt"
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file reads the JSON of Sudoku Maker.

func isMaker(v *value.Value) bool {
	if v.Member("formatVersion") == nil {
		return false
	}
	puzzle := v.Member("puzzle")
	return puzzle != nil && puzzle.Member("cells") != nil
}

// The types of constraint that are no rule of the table.
const (
	makerGivens                 = 0
	makerFalling, makerRising   = 10, 11
	makerScript                 = 1000
	firstDrawing, lastDrawing   = 2000, 2002
	makerRowsAndColumns         = 2003
	makerFog, makerFogsClearing = 4000, 4001
)

type maker struct{ puzzle }

func readMaker(document *value.Value, o *cells.Options) cells.Found {
	m, v := new(maker), document.Member("puzzle")
	m.object(document)
	m.object(v)
	list := m.list(v.Member("cells"))
	if m.readSize(v, len(list), o) {
		m.readConstraints(v, list)
	}
	return m.found("Sudoku Maker", v.At, o)
}

func (m *maker) readSize(v *value.Value, count int, o *cells.Options) bool {
	or := func(key string, usual int) int {
		if isEmpty(v.Member(key)) {
			return usual
		}
		return m.number(v.Member(key))
	}
	size := or("width", or("size", int(math.Sqrt(float64(count)))))
	switch {
	case or("height", size) != size:
		m.fail(v.Member("height"), "the grid is not square: its height differs from its width")
	case or("minDigit", 1) != 1 || or("maxDigit", size) != size:
		m.fail(v, "the digits are not 1 to %d: minDigit or maxDigit differs", size)
	case count != size*size:
		m.fail(v, "the grid has %s, but a %dx%[2]d board has %d", record.Plural(count, "cell"), size, size*size)
	}
	return m.fault == nil && m.setSize(v, size, o)
}

func (m *maker) readConstraints(v *value.Value, cellList []value.Value) {
	byType := map[int][]*value.Value{}
	var types []int
	for i, list := 0, m.list(v.Member("constraints")); i < len(list) && m.fault == nil; i++ {
		switch m.object(&list[i]); {
		case m.isOn(list[i].Member("disabled")):
		case m.isOn(list[i].Member("solverIgnored")):
			m.unread(rules.Drawings, "", &list[i])
		default:
			kind := m.number(m.needed(&list[i], "type"))
			byType[kind], types = append(byType[kind], &list[i]), append(types, kind)
		}
	}
	if kind := v.Member("type"); kind != nil && kind.Text == "custom" && byType[makerRowsAndColumns] == nil {
		m.fail(kind, "a custom grid without the Sudoku rules is not read, since its rows and columns may repeat digits")
	}
	m.readCells(cellList, byType[makerGivens] != nil)
	if comment := v.Member("comment"); !isEmpty(comment) {
		m.unread(rules.WrittenRules, "", comment)
	}
	if byType[rules.Named(rules.Jigsaw).Maker] == nil {
		m.add(v, rules.Figure{Rule: rules.NoBoxes})
	}
	// The regions have the lowest type, and other rules depend on them.
	for _, kind := range slices.Compact(slices.Sorted(slices.Values(types))) {
		for _, constraint := range byType[kind] {
			if m.countConstraint(constraint) {
				m.readConstraint(constraint, kind)
			}
		}
	}
}

func (m *maker) readCells(list []value.Value, cluesApply bool) {
	var solution []uint8
	for i := range list {
		if list[i].Kind != value.Null {
			m.object(&list[i])
		}
		digit, clue := 0, 0
		if v := list[i].Member("value"); !isEmpty(v) {
			digit = m.digit(v)
			solution = append(solution, uint8(digit))
		}
		if cluesApply && m.isOn(list[i].Member("given")) {
			clue = digit
		}
		m.clues, m.positions = append(m.clues, uint8(clue)), append(m.positions, list[i].At)
	}
	switch isGiven := len(slices.DeleteFunc(slices.Clone(m.clues), func(clue uint8) bool { return clue == 0 })) == len(solution); {
	case len(solution) == len(list):
		m.answer = &cells.Found{Board: grid.FromDigits(m.shape, solution), Alphabet: cells.Numerals(m.size), At: list[0].At, Positions: slices.Clone(m.positions)}
	case !isGiven:
		m.leave(record.Entries)
	}
}

func (m *maker) readConstraint(v *value.Value, kind int) {
	rule := rules.Find(func(r *rules.Rule) bool { return r.Maker == kind })
	switch {
	case kind == makerRowsAndColumns && !isEmpty(v.Member("areas")):
		m.unread(rules.OtherBoard, "areas", v) // the rows and columns may hold in a part of the grid only
	case kind == makerGivens, kind == makerRowsAndColumns, kind == makerFog, kind == makerFogsClearing:
	case kind == makerFalling, kind == makerRising:
		m.add(v, rules.Diagonal(m.shape, kind == makerRising))
	case firstDrawing <= kind && kind <= lastDrawing:
		if slices.ContainsFunc(v.Items, func(member value.Value) bool { return member.Kind == value.List && len(member.Items) > 0 }) {
			m.unread(rules.Drawings, "", v)
		}
	case kind == makerScript:
		name := "a script"
		if definition := v.Member("definition"); definition != nil && !isEmpty(definition.Member("name")) {
			name = definition.Member("name").String()
		}
		m.unread(rules.UnknownRule, name, v)
	case rule == nil:
		m.unread(rules.UnknownRule, fmt.Sprint("type ", kind), v)
	case m.isOn(v.Member("singleRegionTotals")):
		m.unread(rules.UnknownRule, "singleRegionTotals", v)
	case rule.Name == rules.Jigsaw:
		m.readRegions(m.needed(v, "regions"))
	default:
		if negative := v.Member("negative"); !isEmpty(negative) {
			m.unread(rules.UnknownRule, "negative", v)
		}
		m.readFigures(v, rule)
	}
}

func (m *maker) readRegions(v *value.Value) {
	regionOf := m.numbers(v, func(region *value.Value) int {
		if region.String() == "-1" {
			return 0
		}
		return 1 + m.number(region)
	})
	if len(regionOf) != m.shape.Cells() {
		m.fail(v, "there are regions for %s, but the board has %d", record.Plural(len(regionOf), "cell"), m.shape.Cells())
		return
	}
	m.setRegions(v, regionOf)
}

// readFigures reads a constraint by its rule's look.
func (m *maker) readFigures(v *value.Value, rule *rules.Rule) {
	f := rules.Figure{Rule: rule.Name}
	switch rule.Name {
	case "global-groups", "grouped-line":
		f.Numbers = m.numbersBelow(m.needed(v, "groups"), 2<<m.size, "a group of this board's digits")
	case "whisper":
		f.Numbers = []int{m.number(m.needed(v, "minDifference"))}
	}
	switch {
	case rule.Name == "global-groups":
		m.add(v, f)
	case rule.Look == rules.WholeBoard:
		m.addForBoard(v, rule)
	case rule.Name == "cage":
		m.each(v, "cages", func(cage *value.Value) {
			f.Cells, f.Numbers = m.cellList(m.needed(cage, "cells")), nil
			if total, _ := m.optional(cage); total > 0 {
				f.Numbers = []int{total}
			}
			m.add(cage, f)
		})
	case rule.Name == "arrow":
		m.each(v, "bulbsWithArrows", func(bulb *value.Value) {
			f.Others, f.Numbers = m.cellList(m.needed(bulb, "bulbCells")), []int{1}
			m.addLines(bulb, "arrows", f, 1)
		})
	case rule.Name == "thermometer":
		if m.isOn(v.Member("slow")) {
			f.Rule = "slow-thermometer"
		}
		m.addLines(v, "thermometers", f, 0)
	case rule.Look == rules.OnLine:
		m.addLines(v, "lines", f, 0)
	case rule.Look == rules.OnCells:
		for f.Cells = range slices.Chunk(m.cellList(m.needed(v, "cells")), min(rule.Cells.Most, mostCellNames)) {
			m.add(v, f)
		}
	default:
		m.each(v, "clues", func(clue *value.Value) { m.readClue(clue, rule) })
	}
}

func (m *maker) each(v *value.Value, key string, read func(*value.Value)) {
	for i, list := 0, m.list(m.needed(v, key)); i < len(list) && m.countConstraint(&list[i]); i++ {
		read(&list[i])
	}
}

// addLines adds a figure for each line, less so many cells at its start.
func (m *maker) addLines(v *value.Value, key string, f rules.Figure, start int) {
	m.each(v, key, func(line *value.Value) {
		f.Cells = m.cellList(line)
		f.Cells = f.Cells[min(start, len(f.Cells)):]
		m.add(line, f)
	})
}

func (m *maker) cellList(v *value.Value) []int {
	m.countCells(v, len(v.Items))
	return m.numbersBelow(v, m.shape.Cells(), "a cell of the "+m.shape.Dimensions()+" board")
}

func (m *maker) numbersBelow(v *value.Value, limit int, what string) []int {
	return m.numbers(v, func(item *value.Value) int { return m.numberBelow(item, limit, what) })
}

// readClue reads a clue on an edge, on a corner or outside the board.
func (m *maker) readClue(v *value.Value, rule *rules.Rule) {
	f, n := rules.Figure{Rule: rule.Name}, m.size
	number, hasNumber := m.optional(v)
	f.Numbers = []int{number}
	switch {
	case rule.Look == rules.OnCorner:
		corner := m.numberBelow(m.needed(v, "corner"), (n+1)*(n+1), "a corner of the board")
		f.Numbers = m.numbers(m.needed(v, "digits"), m.digit)
		for around := range 4 {
			if row, column := corner/(n+1)-1+around/2, corner%(n+1)-1+around%2; m.isInside(row+1) && m.isInside(column+1) {
				f.Cells = append(f.Cells, row*n+column)
			}
		}
	case rule.Look == rules.OnEdge:
		at := m.needed(v, "edge")
		m.needed(v, "value")
		edge := m.numberBelow(at, (2*n-1)*n, "an edge of the board")
		cell := edge/n/2*n + edge%n
		if f.Cells = []int{cell - 1, cell}; edge/n%2 == 1 {
			f.Cells = []int{cell, cell + n}
		} else if edge%n == 0 {
			m.wrong(at, "an edge between two cells")
		}
	case hasNumber:
		at := m.needed(v, "outerCell")
		outer := m.numberBelow(at, (n+2)*(n+2), "a place outside the board")
		if row, column := outer/(n+2)-1, outer%(n+2)-1; rule.Name == "little-killer" {
			f.Cells = m.diagonal(m.needed(v, "diagonal"), row, column)
		} else {
			f.Cells = m.lineBeside(at, row, column)
		}
	}
	m.add(v, f)
}

// diagonal returns the cells on a diagonal through a place outside the board, from there inwards.
func (m *maker) diagonal(slope *value.Value, row, column int) []int {
	if right, ok := map[string]int{"-1": 1, "1": -1}[slope.String()]; ok && !(m.isInside(row+1) && m.isInside(column+1)) {
		for _, way := range []int{1, -1} {
			if ray := rules.Ray(m.shape, row+way, column+way*right, way, way*right); ray != nil {
				return ray
			}
		}
	}
	m.wrong(slope, "1 or -1 for a diagonal that leads into the board")
	return nil
}
