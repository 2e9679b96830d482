package variant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file turns the keys of f-puzzles into figures.

const usualRatio = 2

// readRule reads a member of the document that is not empty.
func (d *document) readRule(v *value.Value) {
	rule := rules.Find(func(r *rules.Rule) bool { return r.FPuzzles == v.Key && v.Key != "" })
	switch key := v.Key; {
	case key == "diagonal-" || key == "diagonal+":
		if d.isOn(v) {
			d.add(v, rules.Diagonal(d.shape, key == "diagonal+"))
		}
	case key == "negative":
		d.readNegatives(v)
	case rule == nil, d.size != 9 && (key == "lockout" || key == "entropicline"): // other sizes have no settled meaning
		d.unread(rules.UnknownRule, key, v)
	case rule.Look == rules.WholeBoard:
		if d.isOn(v) {
			d.addForBoard(v, rule)
		}
	default:
		d.readItems(v, rule)
	}
}

func (d *document) readNegatives(v *value.Value) {
	for _, name := range d.list(v) {
		switch name.Text {
		case "ratio":
			d.noOtherRatios = &name
		case "xv":
			d.add(&name, rules.Figure{Rule: "all-xv"})
		case "foglight":
		default:
			d.unread(rules.UnknownRule, v.Key, &name)
		}
	}
}

func (d *document) readItems(v *value.Value, rule *rules.Rule) {
	var marked []int // cells that make one figure together
	for i, list := 0, d.list(v); i < len(list) && d.fault == nil; i++ {
		item := &list[i]
		d.object(item)
		d.countConstraint(item)
		switch {
		case rule.Name == "minimum" || rule.Name == "maximum":
			marked = append(marked, d.cell(item))
		case rule.Numbers.Most > 0 && rule.Name != "xv" && isLabel(item.Member("value")):
			d.unread(rules.UnknownRule, v.Key, item)
		default:
			d.readItem(item, rule)
		}
	}
	if marked != nil {
		d.add(v, rules.Figure{Rule: rule.Name, Cells: marked})
	}
}

// isLabel reports whether a clue is no number, as "<18" and "?" are. The written rules then say what it means.
func isLabel(v *value.Value) bool {
	if isEmpty(v) || v.Kind != value.String {
		return false
	}
	_, err := strconv.ParseFloat(strings.TrimSpace(v.Text), 64)
	return err != nil
}

// readItem reads one item of a key's list, by its rule's look.
func (d *document) readItem(v *value.Value, rule *rules.Rule) {
	const mostAround = 4
	f := rules.Figure{Rule: rule.Name, Numbers: d.numbersOf(v, rule)}
	switch {
	case len(f.Numbers) < rule.Numbers.Least:
		return // the editor's place for a clue that was never typed
	case rule.Look == rules.OnLine:
		start := 0
		if rule.Name == "arrow" {
			f.Others, start = d.someCells(v, 1, mostAround), 1
		}
		d.eachLine(v, func(line []int) {
			f.Cells = line[start:]
			d.add(v, f)
		})
		return
	case rule.Look == rules.OnEdge:
		f.Cells = d.someCells(v, 2, 2)
	case rule.Look == rules.OnCorner:
		f.Cells = d.someCells(v, 1, mostAround)
	case rule.Name == "little-killer":
		f.Cells = d.diagonal(v)
	case rule.Look == rules.Outside:
		at := d.needed(v, "cell")
		row, column := d.place(at)
		f.Cells = d.lineBeside(at, row-1, column-1)
	case rule.Cells.Most == 1:
		f.Cells = []int{d.cell(v)}
	default:
		f.Cells = d.cells(v, "cells")
	}
	if rule.Name == "clone" {
		if f.Others = d.cells(v, "cloneCells"); len(f.Others) != len(f.Cells) {
			d.fail(v, "the two sides of the clone differ in length: %d and %d", len(f.Cells), len(f.Others))
		}
	}
	d.add(v, f)
}

func (d *document) numbersOf(item *value.Value, rule *rules.Rule) []int {
	v := item.Member("value")
	usual := map[string]int{"whisper": (d.size + 1) / 2, "difference": 1, "ratio": usualRatio, "lockout": 4, "modular": 3}[rule.Name]
	switch {
	case rule.Look == rules.OnCorner:
		digits := d.numbers(item.Member("values"), d.digit)
		if len(digits) > rule.Numbers.Most {
			d.fail(item, "a quadruple cannot have %d digits", len(digits))
		}
		return digits
	case rule.Numbers.Most == 0 || rule.Name == "arrow" || isEmpty(v) && usual == 0:
		return nil
	case isEmpty(v):
		return []int{usual}
	case rule.Name == "xv":
		sum, ok := map[string]int{"X": 10, "V": 5}[strings.ToUpper(v.Text)]
		if !ok {
			d.wrong(v, "X or V")
		}
		return []int{sum}
	}
	return []int{d.number(v)}
}

// diagonal returns a little killer's cells, which some tools leave to its place and direction.
func (d *document) diagonal(item *value.Value) []int {
	if !isEmpty(item.Member("cells")) {
		return d.cells(item, "cells")
	}
	at, direction := d.needed(item, "cell"), d.needed(item, "direction")
	step, ok := map[string][2]int{"DR": {1, 1}, "DL": {1, -1}, "UR": {-1, 1}, "UL": {-1, -1}}[strings.ToUpper(direction.Text)]
	if !ok {
		d.wrong(direction, "DR, DL, UR or UL")
		return nil
	}
	row, column := d.place(at)
	ray := rules.Ray(d.shape, row-1+step[0], column-1+step[1], step[0], step[1])
	if ray == nil {
		d.fail(at, "the little killer points away from the board")
	}
	return ray
}

func (d *document) addLastRules() {
	if d.noOtherRatios == nil {
		return
	}
	var ratios []int
	for _, f := range d.figures {
		if f.Rule == "ratio" && !slices.Contains(ratios, f.Numbers[0]) {
			ratios = append(ratios, f.Numbers[0])
		}
	}
	if ratios == nil {
		ratios = []int{usualRatio}
	}
	d.add(d.noOtherRatios, rules.Figure{Rule: "all-ratios", Numbers: ratios})
}
