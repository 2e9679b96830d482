// Package steps draws conclusions about 16 or 32 boards at once, with AVX2 or AVX-512. A Row holds one set
// of up to 16 values for each board, such as the digits that a cell may have. A Program is a list of steps,
// each of which narrows some rows by one rule, and ends the boards that cannot meet it.
package steps

// MostLanes is how many boards a row has room for.
const MostLanes = 32

// Row has a set of values for each lane, as bits.
type Row = [MostLanes]uint16

const rowBytes = 2 * MostLanes

// The codes of the steps, in the order of tools/asmgen/steps.go.
const (
	stop = iota
	differ
	sets
	setToAll
	setToAny
	keepAny
	atMost
	lastPair
	lock
	mirror
	compare
	pairs
	best
)

// Program is some steps. They name rows by their indexes.
type Program struct {
	Tag   int // is given to the steps that are added, and comes back when one of them ends some lanes
	words []uint32
}

// Len returns the program's size, to which its time is roughly proportional.
func (p *Program) Len() int { return len(p.words) }

// Append adds another program's steps.
func (p *Program) Append(other *Program) { p.words = append(p.words, other.words...) }

func offset(row int) uint32 { return uint32(row * rowBytes) }

func (p *Program) start(code uint32, arguments ...uint32) {
	p.words = append(append(p.words, code, uint32(p.Tag)), arguments...)
}

// list adds the words of some items, of which there must be at least one.
func list[T any](p *Program, items []T, add func(words []uint32, item T) []uint32) {
	if len(items) == 0 {
		panic("steps: an empty list")
	}
	start := len(p.words)
	p.words = append(p.words, 0)
	for _, item := range items {
		p.words = add(p.words, item)
	}
	p.words[start] = uint32(4 * (len(p.words) - start - 1))
}

func (p *Program) rows(rows []int) {
	list(p, rows, func(words []uint32, row int) []uint32 { return append(words, offset(row)) })
}

// rowsWith lists each row with the one that lies some way after it.
func (p *Program) rowsWith(rows []int, after int) {
	list(p, rows, func(words []uint32, row int) []uint32 { return append(words, offset(row), offset(row+after)) })
}

// Differ says that no value repeats in some rows, and that they hold all those of the row needed.
func (p *Program) Differ(rows []int, needed int) {
	p.start(differ, offset(needed))
	p.rows(rows)
}

// Sets says that some rows, which differ, hold all of one of some sets. It writes the values that they must hold to needed.
func (p *Program) Sets(rows []int, family Family, needed int) {
	p.start(sets, uint32(family.meeting), uint32(family.values), uint32(family.lacking), offset(needed))
	p.rows(rows)
}

// Mapped is the union of what a table gives for each of a row's values.
type Mapped struct {
	Row   int
	Table Table
}

func (p *Program) sources(sources []Mapped) {
	list(p, sources, func(words []uint32, s Mapped) []uint32 { return append(words, offset(s.Row), uint32(s.Table)) })
}

// KeepAny gives a row the values of another, or itself, that any of some sources has. There must be such a value.
func (p *Program) KeepAny(row, within int, sources ...Mapped) {
	p.start(keepAny, offset(row), offset(within))
	p.sources(sources)
}

// SetToAny gives a row the values that any of some sources has.
func (p *Program) SetToAny(row int, sources ...Mapped) {
	p.start(setToAny, offset(row), 0)
	p.sources(sources)
}

// SetToAll gives a row the values that another row and all of some sources have.
func (p *Program) SetToAll(row, within int, sources ...Mapped) {
	p.start(setToAll, offset(row), offset(within))
	p.sources(sources)
}

// Lock takes from some targets the values of the row needed that none of some other rows has.
func (p *Program) Lock(needed int, others, targets []int) {
	p.start(lock, offset(needed))
	p.rows(others)
	p.rows(targets)
}

// Mirror is a row whose value v is 15-v in another. So an upper bound on mirrors is a lower bound on the rows.
type Mirror struct{ From, To, Within int }

// Mirror writes each From, mirrored, to To, without the values that Within lacks.
func (p *Program) Mirror(mirrors []Mirror) {
	p.start(mirror)
	list(p, mirrors, func(words []uint32, m Mirror) []uint32 {
		return append(words, offset(m.From), offset(m.To), offset(m.Within))
	})
}

// Term is a row of a sum. Those of a group stand together, and no value repeats among them.
type Term struct {
	Row, Mirror int
	Group       int // a row that only this group may write to
}

// Sum says that the terms' values make a total. It narrows both rows and mirrors.
func (p *Program) Sum(terms []Term, total int) {
	p.start(lastPair, uint32(total))
	list(p, terms, func(words []uint32, t Term) []uint32 { return append(words, offset(t.Row), offset(t.Mirror)) })
	for side, most := range [2]int{total, 15*len(terms) - total} {
		group := -1
		p.start(atMost, uint32(most))
		list(p, terms, func(words []uint32, t Term) []uint32 {
			var keepsTaken uint32
			if t.Group == group {
				keepsTaken = 0xFFFF
			}
			group = t.Group
			return append(words, offset([2]int{t.Row, t.Mirror}[side]), offset(t.Group), keepsTaken)
		})
	}
}

// Compare copies some rows to those that lie some way after them, and writes to changed what differed.
func (p *Program) Compare(rows []int, after, changed int) {
	p.start(compare, offset(changed))
	p.rowsWith(rows, after)
}

// Pairs finds the values that just two of some rows have, and adds each row's to the one that lies some way after it.
func (p *Program) Pairs(rows []int, after int) {
	p.start(pairs)
	p.rowsWith(rows, after)
}

// Best writes to a row the greatest key of any row with several values, or 0. A key's high byte is first lowered
// by a penalty for the number of values less one, unless the row that lies some way after has any value.
// The keys are in the lanes of the rows from keys on, in the order of the list.
func (p *Program) Best(to int, rows []int, after, keys int, penalties Table) {
	p.start(best, offset(to), uint32(penalties))
	key := offset(keys) - 2
	list(p, rows, func(words []uint32, row int) []uint32 {
		key += 2
		return append(words, offset(row), offset(row+after), key)
	})
}

// End must come after the last step of a program that is run.
func (p *Program) End() { p.words = append(p.words, stop) }
