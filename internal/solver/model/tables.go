package model

import (
	"slices"

	"github.com/sudoku/sudoku/internal/rules"
)

// Table is the rule that some variables fit one of its rows.
type Table struct {
	rows  []rules.Row
	total int       // of a row's span
	spans []*Family // for each length of span, the sets that make the total, or nil if there are too many
}

func (b *Builder) addTable(part *rules.Part, guard int32) {
	if len(part.Cells) == 1 && len(part.Rows) == 1 && part.Total == 0 {
		b.require(guard, Literal{int32(part.Cells[0]), part.Rows[0].Digits[0]})
		return
	}
	t := &Table{rows: part.Rows, total: part.Total}
	for length := 0; length <= len(part.Cells) && part.Total > 0; length++ {
		t.spans = append(t.spans, b.making(length, part.Total))
	}
	b.addCheck(t, variablesOf(part.Cells), guard, 2*b.Size+len(part.Rows)*len(part.Cells))
}

func (t *Table) Filter(f *Frame) bool {
	f.rows = Zeroed(f.rows, 2*len(f.Has))
	has := f.Has
	allowed, fitted := f.rows[:len(has)], f.rows[len(has):][:len(has)]
nextRow:
	for i := range t.rows {
		row := &t.rows[i]
		for at, digits := range row.Digits[:len(has)] {
			if fitted[at] = has[at] & digits; fitted[at] == 0 {
				continue nextRow
			}
		}
		if row.Start < row.End && !t.fitSpan(row, fitted) {
			continue
		}
		for at := range allowed {
			allowed[at] |= fitted[at]
		}
	}
	copy(has, allowed)
	return has[0] != 0
}

// fitSpan narrows a row's digits by its span, whose cells differ from all others and make the total.
func (t *Table) fitSpan(row *rules.Row, fitted []values) bool {
	span := Frame{Has: fitted[row.Start:row.End]}
	if sets := t.spans[len(span.Has)]; sets != nil && !sets.Filter(&span) {
		return false
	}
	least, most := 0, 0
	for _, digits := range span.Has {
		least, most = least+Lowest(digits), most+Highest(digits)
	}
	for at := range fitted {
		if at < row.Start || at >= row.End {
			fitted[at] &^= span.Needed
		}
	}
	return least <= t.total && t.total <= most && !slices.Contains(fitted, 0)
}

func (t *Table) Refute(f *Frame) {
nextRow:
	for i := range t.rows {
		row, missed := &t.rows[i], None
		for at, digits := range row.Digits {
			if f.Wide[at]&digits == 0 {
				continue nextRow
			} else if f.Has[at]&digits == 0 && missed == None {
				missed = at
			}
		}
		if missed == None {
			copy(f.Wide, f.Has) // it failed by its span
			return
		}
		f.Wide[missed] &^= row.Digits[missed]
	}
}

// PlainRows returns the table with a row for each set that a span may hold, unless that makes too many.
func (t *Table) PlainRows(all values, most int) (rows [][]values, ok bool) {
	for _, row := range t.rows {
		if row.Start == row.End {
			rows = append(rows, row.Digits)
			continue
		}
		sets := t.spans[row.End-row.Start]
		if sets == nil || len(rows) > most {
			return nil, false
		}
		for _, set := range sets.Sets {
			digits := slices.Clone(row.Digits)
			for at := range digits {
				if row.Start <= at && at < row.End {
					digits[at] &= set
				} else {
					digits[at] &^= set
				}
			}
			if !slices.Contains(digits, 0) {
				rows = append(rows, digits)
			}
		}
	}
	return rows, true
}
