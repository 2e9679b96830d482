package steps

import "math/bits"

// MostMapped is how many values a row may have to be looked up in a table.
const MostMapped = 12

// Tables holds the tables of some programs.
type Tables struct {
	bytes []byte
	known map[[MostMapped]uint16]Table
}

// Table is a place among the Tables.
type Table uint32

// Map returns the table that gives a set for each value.
func (t *Tables) Map(sets [MostMapped]uint16) Table {
	table, isKnown := t.known[sets]
	if isKnown {
		return table
	}
	table = Table(len(t.bytes))
	for nibble := range MostMapped / 4 {
		var low, high [16]byte
		for values := 1; values < 16; values++ {
			set, rest := sets[4*nibble+bits.TrailingZeros(uint(values))], values&(values-1)
			low[values], high[values] = low[rest]|byte(set), high[rest]|byte(set>>8)
		}
		t.bytes = append(append(t.bytes, low[:]...), high[:]...)
	}
	if t.known == nil {
		t.known = map[[MostMapped]uint16]Table{}
	}
	t.known[sets] = table
	return table
}

// Inverse returns the table that gives for each value the indexes of the sets that have it.
func (t *Tables) Inverse(sets [MostMapped]uint16) Table {
	var indexes [MostMapped]uint16
	for index, set := range sets {
		for ; set != 0; set &= set - 1 {
			indexes[bits.TrailingZeros16(set)] |= 1 << index
		}
	}
	return t.Map(indexes)
}

// Bytes returns a table of penalties, of which the first must be 0.
func (t *Tables) Bytes(penalties [16]byte) Table {
	t.bytes = append(t.bytes, penalties[:]...)
	return Table(len(t.bytes) - len(penalties))
}

// Family is the tables of some sets.
type Family struct{ meeting, values, lacking Table }

// Family returns the tables of some sets, of which those that are not used are empty.
func (t *Tables) Family(sets [MostMapped]uint16) Family {
	lacking := sets
	for i := range lacking {
		lacking[i] = ^sets[i]
	}
	return Family{t.Inverse(sets), t.Map(sets), t.Map(lacking)}
}
