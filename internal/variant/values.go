package variant

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// The limits of one document. The largest published puzzles stay under a tenth of each.
const (
	mostConstraints = 5000
	mostCellNames   = 50_000
)

// values reads the typed values of a document. It keeps the first fault, and from then on returns what is harmless.
type values struct {
	size  int
	fault *cells.Fault

	constraints, cellNames int
}

func (d *values) fail(at *value.Value, format string, args ...any) {
	if d.fault == nil {
		d.fault = &cells.Fault{At: at.At, Message: fmt.Sprintf(format, args...)}
	}
}

func (d *values) wrong(v *value.Value, want string) {
	if d.fault != nil {
		return
	}
	written := v.String()
	if v.IsContainer() || written == "" {
		written = string(v.AppendJSON(nil))
	}
	d.fail(v, "%s is not %s", record.Quote(written), want)
}

// isEmpty reports whether a value is absent, or says no more than that would.
func isEmpty(v *value.Value) bool {
	return v == nil || v.Kind == value.Null || len(v.Items) == 0 && strings.TrimSpace(v.String()) == "" || v.Kind == value.Bool && v.Text[0]|0x20 == 'f'
}

func (d *values) isOn(v *value.Value) bool {
	if isEmpty(v) || v.Text == "false" || v.String() == "0" {
		return false
	}
	if v.Kind != value.Bool && v.Text != "true" && v.String() != "1" {
		d.wrong(v, "true or false")
	}
	return true
}

// object wants an object without a repeated key, since programs differ on which of the two counts.
func (d *values) object(v *value.Value) {
	if v.Kind != value.Object {
		d.wrong(v, "an object")
		return
	}
	seen := map[string]bool{}
	for i := range v.Items {
		member := &v.Items[i]
		if seen[member.Key] {
			d.fail(member, "the key %s appears twice", record.Quote(member.Key))
		}
		seen[member.Key] = true
	}
}

func (d *values) list(v *value.Value) []value.Value {
	if isEmpty(v) {
		return nil
	}
	if v.Kind != value.List {
		d.wrong(v, "a list")
		return nil
	}
	return v.Items
}

// number reads a whole number, which may be written as a string.
func (d *values) number(v *value.Value) int {
	const largest = 1_000_000
	return d.numberBelow(v, largest+1, "a whole number from 0 to 1,000,000")
}

func (d *values) numberBelow(v *value.Value, limit int, what string) int {
	number, err := strconv.ParseFloat(strings.TrimSpace(v.String()), 64)
	if err != nil || number != math.Trunc(number) || number < 0 || number >= float64(limit) {
		d.wrong(v, what)
		return 0
	}
	return int(number)
}

func (d *values) digit(v *value.Value) int {
	digit := d.number(v)
	if digit < 1 || digit > d.size {
		d.wrong(v, fmt.Sprintf("a digit from 1 to %d", d.size))
		return 1
	}
	return digit
}

// numbers reads each item of a list, up to any fault.
func (d *values) numbers(v *value.Value, read func(*value.Value) int) (numbers []int) {
	for i, list := 0, d.list(v); i < len(list) && d.fault == nil; i++ {
		numbers = append(numbers, read(&list[i]))
	}
	return numbers
}

// optional reads an item's "value", if it has one.
func (d *values) optional(item *value.Value) (number int, ok bool) {
	if v := item.Member("value"); !isEmpty(v) {
		return d.number(v), true
	}
	return 0, false
}

// place reads a name such as R1C2. It may lie outside the board.
func (d *values) place(v *value.Value) (row, column int) {
	d.countCells(v, 1)
	name, hasR := strings.CutPrefix(strings.ToUpper(v.Text), "R")
	r, c, _ := strings.Cut(name, "C")
	row, rowErr := strconv.Atoi(r)
	column, columnErr := strconv.Atoi(c)
	if !hasR || rowErr != nil || columnErr != nil {
		d.wrong(v, "a cell's name, such as R1C2")
	}
	return row, column
}

func (d *values) isInside(index int) bool { return 1 <= index && index <= d.size }

func (d *values) cellNamed(v *value.Value) int {
	row, column := d.place(v)
	if !d.isInside(row) || !d.isInside(column) {
		d.fail(v, "%s is off the %dx%[2]d board", record.Quote(v.Text), d.size)
		return 0
	}
	return (row-1)*d.size + column - 1
}

// needed returns a member that an item must have.
func (d *values) needed(item *value.Value, key string) *value.Value {
	v := item.Member(key)
	if v == nil || v.Kind == value.Null {
		d.fail(item, "this constraint has no %q", key)
		return &value.Value{}
	}
	return v
}

func (d *values) cell(item *value.Value) int { return d.cellNamed(d.needed(item, "cell")) }

func (d *values) cells(item *value.Value, key string) []int {
	return d.numbers(d.needed(item, key), d.cellNamed)
}

func (d *values) someCells(item *value.Value, fewest, most int) []int {
	cells := d.cells(item, "cells")
	if len(cells) < fewest || len(cells) > most {
		d.fail(item, "this constraint cannot have %s", record.Plural(len(cells), "cell"))
		return make([]int, fewest)
	}
	return cells
}

func (d *values) eachLine(item *value.Value, add func(line []int)) {
	for i, list := range d.list(d.needed(item, "lines")) {
		if line := d.numbers(&list, d.cellNamed); len(line) > 0 && (i == 0 || d.countConstraint(item)) && d.fault == nil {
			add(line)
		}
	}
}

func (d *values) countConstraint(at *value.Value) (isAllowed bool) {
	d.constraints++
	if d.constraints > mostConstraints {
		d.fail(at, "the puzzle has more than %d constraints, which is the limit", mostConstraints)
	}
	return d.fault == nil
}

func (d *values) countCells(at *value.Value, count int) {
	d.cellNames += count
	if d.cellNames > mostCellNames {
		d.fail(at, "the puzzle's constraints name more than %d cells, which is the limit", mostCellNames)
	}
}
